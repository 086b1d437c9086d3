#include "corners.h"

#include <stdlib.h>

#include "savethedog/base/memory.h"
#include "savethedog/level/level.h"

/* In units. */
#define NARROWEST_CELL 4.0 /* the pen ignores smaller moves */
#define WIDEST_CELL 22.0   /* in the smallest window */

/* In cells, across a straight drag. A line between cell centres enters none that is over 0.5 off.
 */
#define SIDE_ERROR 0.55
#define STRAIGHT_ERROR 0.8 /* a real drag starts anywhere in its cell; a curve is 1 off */

enum { LONGEST_SIDE = 64 }; /* points; it bounds the work, and a longer side is fitted as several */

/*
 * The polygon that fits a curve's cells has sides that are either short or nearly in line. A turn
 * is the distance between two sides' unit vectors, which is about their angle in radians.
 */
#define CLEAR_BEND 9.5    /* the shorter side in cell widths, times the turn */
#define SQUARE_TURN 1.3   /* about 80 degrees */
#define MODEST_TURN 0.9   /* as a small ring's cells have too, so it counts only between corners */
#define SHORTEST_SIDE 2.9 /* cell widths; a shorter one may be a stair */

static bool is_on_edge(vec2 point)
{
    return point.x <= 1 || point.y <= 1 || point.x >= WORLD_WIDTH - 1 ||
           point.y >= WORLD_HEIGHT - 1;
}

vec2 corners_cell_size(const struct path *stroke)
{
    double width = WIDEST_CELL;
    for (size_t i = 1; i < stroke->count; i++) {
        if (is_on_edge(stroke->points[i - 1]) || is_on_edge(stroke->points[i]))
            continue; /* the step was cut short */
        vec2 step = vec_sub(stroke->points[i], stroke->points[i - 1]);
        if (step.x != 0)
            width = real_min(width, fabs(step.x));
        if (step.y != 0)
            width = real_min(width, fabs(step.y) / 2);
    }
    width = real_max(width, NARROWEST_CELL);
    return (vec2){width, 2 * width};
}

/* The directions from a point in which a straight line passes all of some cells. */
struct fan {
    vec2 left, right; /* both zero while any direction will do */
};

static bool fan_holds(struct fan fan, vec2 direction)
{
    return vec_cross(fan.left, direction) >= 0 && vec_cross(direction, fan.right) >= 0;
}

/* `half` is half the size of the cell at `offset`. */
static void fan_narrow(struct fan *fan, vec2 offset, vec2 half)
{
    if (fabs(offset.x) <= half.x && fabs(offset.y) <= half.y)
        return;
    struct fan own = {offset, offset};
    for (int corner = 0; corner < 4; corner++) {
        vec2 to =
            vec_add(offset, (vec2){corner & 1 ? half.x : -half.x, corner & 2 ? half.y : -half.y});
        if (vec_cross(own.left, to) < 0)
            own.left = to;
        if (vec_cross(to, own.right) < 0)
            own.right = to;
    }
    if (vec_cross(fan->left, own.left) >= 0)
        fan->left = own.left;
    if (vec_cross(own.right, fan->right) >= 0)
        fan->right = own.right;
}

/* Takes in one more point of a run. False if no straight line can go on through it. */
static bool fan_extend(struct fan *fan, const struct trail_point *first,
                       const struct trail_point *point, vec2 half)
{
    vec2 offset = vec_sub(point->at, first->at);
    fan_narrow(fan, offset, half);
    bool doubles_back = vec_dot(vec_sub(point->at, point[-1].at), offset) <= 0;
    return !doubles_back && vec_cross(fan->left, fan->right) >= 0;
}

bool corners_is_straight(const struct trail_point *first, const struct trail_point *last, vec2 cell)
{
    struct fan fan = {0};
    for (const struct trail_point *point = first + 1; point <= last; point++)
        if (!fan_extend(&fan, first, point, vec_scale(cell, STRAIGHT_ERROR)))
            return false;
    return fan_holds(fan, vec_sub(last->at, first->at));
}

/* The best polygon from the trail's start to one of its points. */
struct fit {
    size_t sides, previous;
    double length;
};

/* Fewest sides, and of those the longest, which goes right into each corner. The caller frees it.
 */
static struct fit *fit_polygon(const struct trail *trail, vec2 cell)
{
    struct fit *fits = memory_new(trail->count, sizeof *fits);
    for (size_t from = 0; from + 1 < trail->count; from++) {
        const struct trail_point *first = &trail->points[from];
        struct fan fan = {0};
        for (size_t to = from + 1; to < trail->count && to - from <= LONGEST_SIDE; to++) {
            if (!fan_extend(&fan, first, &trail->points[to], vec_scale(cell, SIDE_ERROR)))
                break;
            vec2 side = vec_sub(trail->points[to].at, first->at);
            struct fit fit = {fits[from].sides + 1, from, fits[from].length + vec_length(side)};
            bool is_better = fits[to].sides == 0 || fit.sides < fits[to].sides ||
                             (fit.sides == fits[to].sides && fit.length > fits[to].length);
            if (is_better && (to == from + 1 || fan_holds(fan, side)))
                fits[to] = fit;
        }
    }
    return fits;
}

enum bend { BEND_SLIGHT, BEND_MODEST, BEND_CLEAR };

static enum bend bend_of(vec2 before, vec2 at, vec2 after, double cell_width)
{
    vec2 in = vec_sub(at, before);
    vec2 out = vec_sub(after, at);
    double turn = vec_distance(vec_unit(in), vec_unit(out));
    double side = real_min(vec_length(in), vec_length(out)) / cell_width;
    if (side < SHORTEST_SIDE)
        return BEND_SLIGHT;
    if (turn >= SQUARE_TURN || side * turn >= CLEAR_BEND)
        return BEND_CLEAR;
    return turn >= MODEST_TURN ? BEND_MODEST : BEND_SLIGHT;
}

void corners_find(const struct trail *trail, vec2 cell, bool *is_corner)
{
    struct fit *fits = fit_polygon(trail, cell);
    /* From the end back. A row of modest bends stands or falls with the bends at its two ends. */
    size_t after = trail->count - 1;
    size_t row_start = after;
    bool row_follows_corner = true;
    while (after > 0) {
        size_t at = fits[after].previous;
        enum bend bend = BEND_CLEAR;
        if (at > 0)
            bend = bend_of(trail->points[fits[at].previous].at, trail->points[at].at,
                           trail->points[after].at, cell.x);
        after = at;
        if (bend == BEND_MODEST)
            continue;
        is_corner[at] = bend == BEND_CLEAR;
        for (size_t modest = fits[row_start].previous; modest > at; modest = fits[modest].previous)
            is_corner[modest] = row_follows_corner && is_corner[at];
        row_start = at;
        row_follows_corner = is_corner[at];
    }
    free(fits);
}
