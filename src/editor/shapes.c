#include "shapes.h"

#include <string.h>

#include "savethedog/level/ties.h"

#define TRACE_TOLERANCE 17.0 /* units; just over the stairs that a drag through cells makes */

#define SKYLINE_SPAN 0.75 /* the least share of a trace's width that lies between its ends */
#define LOOP_OVERRUN (6 * GRID)

/* A box's handles, clockwise. */
enum { TOP_LEFT, TOP, TOP_RIGHT, RIGHT, BOTTOM_RIGHT, BOTTOM, BOTTOM_LEFT, LEFT };

bool shape_is_under(const struct level_piece *piece, vec2 point, double reach)
{
    struct bounds box = level_piece_bounds(piece);
    if (!bounds_contain(bounds_around(box.low, box.high, reach), point))
        return false;
    return piece->shape == SHAPE_POINT ||
           level_piece_gap(piece, (struct capsule){point, point, 0}) <= reach;
}

void shape_move(struct level_piece *piece, vec2 by)
{
    for (size_t i = 0; i < piece->points.count; i++)
        piece->points.points[i] = vec_add(piece->points.points[i], by);
}

void shape_resize(struct level_piece *piece, vec2 size)
{
    struct bounds box = path_bounds(&piece->points);
    if (piece->shape == SHAPE_BOX) {
        level_piece_set_box(piece, box.low, size);
        return;
    }
    vec2 old = {real_max(box.high.x - box.low.x, 1), real_max(box.high.y - box.low.y, 1)};
    for (size_t i = 0; i < piece->points.count; i++) {
        vec2 offset = vec_sub(piece->points.points[i], box.low);
        piece->points.points[i] = vec_add(
            box.low, vec_round((vec2){offset.x * size.x / old.x, offset.y * size.y / old.y}));
    }
}

int shape_handle_count(const struct level_piece *piece)
{
    if (piece->shape == SHAPE_POINT)
        return piece->kind == KIND_BALLOON;
    if (piece->shape == SHAPE_LINE)
        return (int)piece->points.count;
    return piece->shape == SHAPE_CIRCLE ? 4 : 2 * (int)piece->points.count;
}

vec2 shape_handle(const struct level_piece *piece, int handle)
{
    static const vec2 compass[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    if (piece->shape == SHAPE_CIRCLE)
        return vec_add_scaled(piece->points.points[0], compass[handle], piece->radius);
    if (piece->shape == SHAPE_LINE)
        return piece->points.points[handle];
    if (piece->kind == KIND_BALLOON)
        return level_balloon_ring(piece);
    struct capsule side = polygon_edge(&piece->points, (size_t)handle / 2);
    return handle % 2 == 0 ? side.a : vec_round(vec_lerp(side.a, side.b, 0.5));
}

bool shape_handle_is_corner(const struct level_piece *piece, int handle)
{
    return piece->points.count < LEAST_CORNERS || handle % 2 == 0;
}

static void pull_box(struct level_piece *piece, int handle, vec2 to)
{
    struct bounds box = path_bounds(&piece->points);
    if (handle <= TOP_RIGHT)
        box.low.y = real_min(to.y, box.high.y - GRID);
    if (handle >= TOP_RIGHT && handle <= BOTTOM_RIGHT)
        box.high.x = real_max(to.x, box.low.x + GRID);
    if (handle >= BOTTOM_RIGHT && handle <= BOTTOM_LEFT)
        box.high.y = real_max(to.y, box.low.y + GRID);
    if (handle >= BOTTOM_LEFT || handle == TOP_LEFT)
        box.low.x = real_min(to.x, box.high.x - GRID);
    level_piece_set_box(piece, box.low, vec_sub(box.high, box.low));
}

int shape_pull_handle(struct level_piece *piece, int handle, vec2 to)
{
    struct path *corners = &piece->points;
    if (piece->shape == SHAPE_CIRCLE) {
        piece->radius = real_max(round(vec_distance(corners->points[0], to)), GRID / 2);
    } else if (piece->shape == SHAPE_BOX) {
        pull_box(piece, handle, to);
    } else if (piece->shape == SHAPE_LINE) {
        corners->points[handle] = to;
    } else if (piece->kind == KIND_BALLOON) {
        const struct level_number *string = &level_kinds[KIND_BALLOON].numbers[BALLOON_STRING];
        piece->numbers[BALLOON_STRING] =
            real_clamp(to.y - corners->points[0].y, string->least, string->most);
    } else {
        size_t corner = (size_t)(handle + 1) / 2;
        if (handle % 2 == 1) {
            path_append(corners, to);
            memmove(&corners->points[corner + 1], &corners->points[corner],
                    (corners->count - 1 - corner) * sizeof to);
        }
        corners->points[corner] = to;
        return 2 * (int)corner;
    }
    return handle;
}

void shape_remove_corner(struct level_piece *piece, int handle)
{
    struct path *corners = &piece->points;
    size_t corner = (size_t)handle / 2;
    memmove(&corners->points[corner], &corners->points[corner + 1],
            (--corners->count - corner) * sizeof *corners->points);
}

/* Whether a body, lowered by `drop`, would be in something solid. */
static bool would_touch(const struct level *level, const struct level_piece *piece, double drop)
{
    struct capsule parts[BODY_MOST_PARTS];
    size_t count = level_body_parts(level, piece, parts);
    struct bounds box = level_piece_bounds(piece);
    struct bounds near = bounds_around(box.low, box.high, fabs(drop));
    for (size_t section = 0; section < LEVEL_SECTION_COUNT; section++)
        for (size_t i = 0; i < level->sections[section].count; i++) {
            const struct level_piece *other = &level->sections[section].items[i];
            if (other == piece || level_kinds[other->kind].presence < PRESENCE_FIXED ||
                other->shape == SHAPE_POINT || !bounds_overlap(level_piece_bounds(other), near))
                continue;
            for (size_t part = 0; part < count; part++)
                if (level_piece_gap(other, capsule_moved(parts[part], (vec2){0, drop})) < -0.01)
                    return true;
        }
    return false;
}

void shape_stand(const struct level *level, struct level_piece *piece, double reach)
{
    if (level_kinds[piece->kind].presence != PRESENCE_MOVING || piece->points.count != 1 ||
        piece->kind == KIND_BALLOON)
        return;
    bool sunk = would_touch(level, piece, 0);
    for (int step = 1; step <= reach; step++)
        if (would_touch(level, piece, sunk ? -step : step) != sunk) {
            shape_move(piece, (vec2){0, sunk ? -step : step - 1});
            return;
        }
}

/* Appends the corners that matter after `first`, up to and including `last`. */
static void append_corners(struct path *corners, const vec2 *first, const vec2 *last)
{
    const vec2 *farthest = NULL;
    double most = TRACE_TOLERANCE;
    for (const vec2 *point = first + 1; point < last; point++) {
        double distance = segment_distance(*first, *last, *point);
        if (distance > most) {
            farthest = point;
            most = distance;
        }
    }
    if (farthest == NULL) {
        path_append(corners, *last);
        return;
    }
    append_corners(corners, first, farthest);
    append_corners(corners, farthest, last);
}

struct path shape_from_trace(const struct path *trace)
{
    struct path corners = {0};
    vec2 start = trace->points[0];
    vec2 end = trace->points[trace->count - 1];
    path_append(&corners, start);
    append_corners(&corners, trace->points, &trace->points[trace->count - 1]);
    struct bounds box = path_bounds(trace);
    bool is_skyline = fabs(end.x - start.x) > SKYLINE_SPAN * (box.high.x - box.low.x);
    if (is_skyline) {
        /* A stretch along the very bottom would lie on the polygon's own base. */
        for (size_t i = 1; i + 1 < corners.count; i++)
            corners.points[i].y = real_min(corners.points[i].y, WORLD_HEIGHT - GRID);
        if (end.y < WORLD_HEIGHT)
            path_append(&corners, (vec2){end.x, WORLD_HEIGHT});
        if (start.y < WORLD_HEIGHT)
            path_append(&corners, (vec2){start.x, WORLD_HEIGHT});
        return corners;
    }
    /* A hand that closes a loop runs a little past its start. */
    for (; corners.count > LEAST_CORNERS; corners.count--) {
        vec2 last = corners.points[corners.count - 1];
        bool overruns = vec_distance(last, start) < LOOP_OVERRUN &&
                        (vec_equal(last, start) || polygon_crosses_itself(&corners));
        if (!overruns)
            break;
    }
    return corners;
}
