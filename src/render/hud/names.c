/* What a picture cannot tell, before the line is begun. */
#include "hud_parts.h"

static void mark_drop(const struct painter *painter, vec2 feet)
{
    feet.y += 0.6 * CELL_DOTS_HIGH / painter->viewport.scale;
    hud_label(painter, feet, COLOUR_STRONG, canvas_symbol(painter->canvas, "↓ ↓ ↓", "v v v"));
}

/* Against the far hills, a dog or a bear that is about to drop seems to be standing. */
void scene_name_elements(const struct painter *painter, const struct level *level)
{
    if (level->tuning.value[TUNE_GRAVITY] <= 0)
        return;
    const struct level_pieces *dogs = &level->sections[LEVEL_DOGS];
    for (size_t i = 0; i < dogs->count; i++)
        if (level_dog_is_in_mid_air(level, &dogs->items[i]))
            mark_drop(painter,
                      vec_add(dogs->items[i].points.points[0], (vec2){0, DOG_HALF_HEIGHT}));
    const struct level_pieces *props = &level->sections[LEVEL_PROPS];
    for (size_t i = 0; i < props->count; i++)
        if (props->items[i].kind == KIND_BEAR && level_dog_is_in_mid_air(level, &props->items[i]))
            mark_drop(painter,
                      vec_add(props->items[i].points.points[0], (vec2){0, BEAR_HALF_HEIGHT}));
}
