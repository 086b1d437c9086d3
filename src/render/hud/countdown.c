/* A round's last seconds, in large digits. */
#include <stdio.h>

#include "hud_parts.h"
#include "savethedog/base/memory.h"
#include "savethedog/canvas/lettering.h"
#include "savethedog/canvas/paint.h"

#define DEADLINE COLOUR_RGB(0xff4050, 203, RED + BRIGHT)
#define PLATE COLOUR_RGB(0x580c1c, 52, BLACK)
#define DIGIT_HEIGHT 96.0 /* units, as is the next */
#define MARGIN 16.0

/* Where the level leaves room for it: the line and the bees move, and it must not. */
static vec2 find_place(const struct painter *painter, const struct sim_view *view)
{
    static const double columns[] = {0.5, 0.7, 0.3, 0.9, 0.1};
    const struct level_pieces *hives = &view->level->sections[LEVEL_HIVES];
    const struct level_pieces *dogs = &view->level->sections[LEVEL_DOGS];
    const struct level_pieces *props = &view->level->sections[LEVEL_PROPS];
    vec2 size = lettering_size(painter, DIGIT_HEIGHT, "00");
    vec2 centre = {0, MARGIN + size.y / 2};
    for (size_t i = 0; i < COUNT_OF(columns); i++) {
        centre.x = columns[i] * WORLD_WIDTH;
        bool clear = true;
        /* A hive's cord goes all the way up. */
        for (size_t k = 0; k < hives->count; k++)
            clear &= fabs(hives->items[k].points.points[0].x - centre.x) > size.x * 0.7;
        for (size_t k = 0; k < dogs->count; k++)
            clear &= vec_distance(dogs->items[k].points.points[0], centre) > size.x;
        struct bounds room = bounds_around(centre, centre, size.x / 2);
        for (size_t k = 0; k < props->count; k++)
            clear &= !bounds_overlap(room, level_piece_bounds(&props->items[k]));
        if (clear)
            break;
    }
    return centre;
}

/* On whole rows: what passes behind half a cell would fill the other half. */
static void paint_plate(const struct painter *painter, struct bounds digits)
{
    double pixel = pixel_size(painter);
    struct bounds plate = bounds_around(digits.low, digits.high, pixel);
    plate.low.y = paint_snap(painter, vec_sub(plate.low, (vec2){0, pixel / 2}), WHOLE_CELL).y;
    plate.high.y = paint_snap(painter, vec_add(plate.high, (vec2){0, pixel / 2}), WHOLE_CELL).y;
    paint_figure(painter, figure_box(plate),
                 (struct paint){.colour = PLATE, .layer = LAYER_LETTERING});
}

void hud_countdown(const struct painter *painter, const struct sim_view *view)
{
    vec2 centre = find_place(painter, view);
    char digits[16];
    snprintf(digits, sizeof digits, "%d", hud_seconds_left(view));
    if (view->level->goal == GOAL_SURVIVE) {
        lettering_draw(painter, centre, DIGIT_HEIGHT, (struct brush){HUD_GOLD, LAYER_LETTERING},
                       digits);
        return;
    }
    /* With any other goal its end is a threat. Red needs a plate, since the ground may be red. */
    if (look_shows_grain(painter->canvas->look))
        paint_plate(painter, lettering_bounds(painter, centre, DIGIT_HEIGHT, digits));
    lettering_draw_flat(painter, centre, DIGIT_HEIGHT, (struct brush){DEADLINE, LAYER_LETTERING},
                        digits);
}
