/* Arrows under what will drop, before the line is begun. */
#include "hud_parts.h"

static void mark_drop(const struct painter *painter, colour ink, vec2 feet)
{
    feet.y += 2.4 * pixel_size(painter); /* past the cell that its paws may be in */
    hud_label(painter, feet, ink, canvas_symbol(painter->canvas, "↓ ↓ ↓", "v v v"));
}

/* Against the far hills, a dog or a loose thing that is about to drop seems to be standing. */
void scene_mark_drops(const struct painter *painter, const struct level *level)
{
    if (level->tuning.value[TUNE_GRAVITY] <= 0)
        return;
    colour ink = theme_of_level(level)->ink;
    const struct level_pieces *dogs = &level->sections[LEVEL_DOGS];
    for (size_t i = 0; i < dogs->count; i++)
        if (level_dog_is_in_mid_air(level, &dogs->items[i]))
            mark_drop(painter, ink,
                      vec_add(dogs->items[i].points.points[0], (vec2){0, DOG_HALF_HEIGHT}));
    const struct level_pieces *props = &level->sections[LEVEL_PROPS];
    for (size_t i = 0; i < props->count; i++) {
        const struct level_piece *prop = &props->items[i];
        bool is_loose = prop->kind == KIND_BEAR || prop->kind == KIND_BOULDER ||
                        prop->kind == KIND_BOMB || prop->kind == KIND_CRATE;
        if (!is_loose || !level_dog_is_in_mid_air(level, prop))
            continue;
        double bottom = level_piece_bounds(prop).high.y;
        if (prop->kind == KIND_BEAR)
            bottom = level_piece_centre(prop).y + BEAR_HALF_HEIGHT;
        vec2 foot = {level_piece_centre(prop).x, bottom};
        if (!level_kind_contains(level, KIND_WATER, foot)) /* or it floats */
            mark_drop(painter, ink, foot);
    }
}
