/* The tag that tells of bees for which a heap has no room. */
#include <stdio.h>

#include "actors.h"
#include "savethedog/base/text.h"

static bool is_ground(const struct canvas *canvas, int column, int row)
{
    return canvas_layer_at(canvas, column, row) == LAYER_TERRAIN;
}

static bool is_on_outline(const struct canvas *canvas, int column, int row)
{
    return is_ground(canvas, column, row) &&
           !(is_ground(canvas, column, row - 1) && is_ground(canvas, column, row + 1) &&
             is_ground(canvas, column - 1, row) && is_ground(canvas, column + 1, row));
}

/* It lies in the air or well inside the ground, and on no body. */
static bool has_room_for_tag(const struct scene *scene, struct bounds tag)
{
    const struct canvas *canvas = scene->painter->canvas;
    struct cell_range cells = cells_under(scene->painter, tag);
    int row = cells.first_row;
    for (int column = cells.first_column; column < cells.end_column; column++)
        if (canvas_layer_at(canvas, column, row) >= LAYER_GUIDE ||
            is_on_outline(canvas, column, row))
            return false;
    for (size_t i = 0; i < scene->view->thing_count; i++) { /* portals are not yet drawn */
        const struct sim_thing *thing = &scene->view->things[i];
        if (thing->piece->kind == KIND_PORTAL &&
            bounds_overlap(tag, bounds_around(thing->pose.position, thing->pose.position,
                                              2 * thing->piece->radius)))
            return false;
    }
    struct words words = scene->moment.words;
    return !bounds_overlap(tag, words.outcome) && !bounds_overlap(tag, words.note);
}

void heap_draw_tag(const struct scene *scene, vec2 heap, int bees, bool shows_others)
{
    enum { MOST_STEPS = 16 };
    const double cost_of_wrong_side = 128; /* units; there they would seem to have got through */
    const struct painter *painter = scene->painter;
    char text[32];
    snprintf(text, sizeof text, "%s%d %s", shows_others ? "+" : "", bees,
             bees == 1 ? "bee" : "bees");
    double step = 2 * pixel_size(painter);
    vec2 half = {text_width(text) * step / 4 + 1, 0};
    struct bounds within = viewport_bounds(&painter->viewport);
    within = (struct bounds){vec_add(within.low, half), vec_sub(within.high, half)};
    /* In coarse steps, so that it does not follow every stir of the heap. */
    vec2 near =
        paint_snap(painter, heap, (struct samples){4 * CELL_SAMPLES_WIDE, 2 * CELL_SAMPLES_HIGH});
    vec2 best = near;
    double least = INFINITY;
    for (int y = -MOST_STEPS; y <= MOST_STEPS; y++)
        for (int x = -MOST_STEPS; x <= MOST_STEPS; x++) {
            vec2 at = vec_add_scaled(near, (vec2){x, y + 0.5}, step);
            double cost = vec_distance(at, near);
            if (cost >= least || !bounds_contain(within, at) ||
                !has_room_for_tag(scene, (struct bounds){vec_sub(at, half), vec_add(at, half)}))
                continue;
            cost += line_crosses(scene->view, heap, at) * cost_of_wrong_side;
            if (cost < least) {
                least = cost;
                best = at;
            }
        }
    draw_tag(painter, best, (struct brush){COLOUR_DARK, LAYER_MARK}, COLOUR_ACCENT, text);
}
