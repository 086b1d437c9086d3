/* What a picture cannot tell, before the line is begun. */
#include "hud_parts.h"

/* Against the far hills, a dog that is about to drop seems to be standing. */
void scene_name_elements(const struct painter *painter, const struct level *level)
{
    const struct level_pieces *dogs = &level->sections[LEVEL_DOGS];
    double below = DOG_HALF_HEIGHT + 0.6 * CELL_DOTS_HIGH / painter->viewport.scale;
    for (size_t i = 0; i < dogs->count; i++) {
        vec2 at = dogs->items[i].points.points[0];
        if (level->tuning.value[TUNE_GRAVITY] > 0 &&
            level_dog_is_in_mid_air(level, &dogs->items[i]))
            hud_label(painter, (vec2){at.x, at.y + below}, COLOUR_STRONG,
                      canvas_symbol(painter->canvas, "↓ ↓ ↓", "v v v"));
    }
}
