#include "sketch.h"

#include "savethedog/base/memory.h"
#include "savethedog/solve/hand.h"

#define NEGLIGIBLE_BEND 4.0 /* units off the straight way */

void sketch_add(struct sketch *sketch, vec2 point)
{
    if (sketch->count < SKETCH_MOST_POINTS)
        sketch->points[sketch->count++] = point;
}

void sketch_reverse(struct sketch *sketch)
{
    struct sketch forwards = *sketch;
    for (size_t i = 0; i < sketch->count; i++)
        sketch->points[i] = forwards.points[sketch->count - 1 - i];
}

void sketch_move(struct sketch *sketch, vec2 by)
{
    for (size_t i = 0; i < sketch->count; i++)
        sketch->points[i] = vec_add(sketch->points[i], by);
}

void sketch_add_arc(struct sketch *sketch, vec2 centre, vec2 radii, double from, double sweep,
                    int segments)
{
    for (int i = 0; i <= segments; i++) {
        vec2 way = vec_from_angle(from + sweep * i / segments);
        sketch_add(sketch, vec_add(centre, (vec2){way.x * radii.x, way.y * radii.y}));
    }
}

void sketch_add_turn(struct sketch *sketch, double radians, double length)
{
    vec2 heading = vec_unit(vec_sub(sketch_end(sketch), sketch->points[sketch->count - 2]));
    vec2 way = vec_rotate(heading, vec_from_angle(radians));
    sketch_add(sketch, vec_add_scaled(sketch_end(sketch), way, length));
}

static void remove_point(vec2 *points, size_t *count, size_t index)
{
    --*count;
    memmove(&points[index], &points[index + 1], (*count - index) * sizeof *points);
}

static double bend_at(const vec2 *points, size_t index)
{
    return segment_distance(points[index - 1], points[index + 1], points[index]);
}

void sketch_snap(struct sketch *sketch)
{
    struct sketch loose = *sketch;
    sketch->count = 0;
    for (size_t i = 0; i < loose.count; i++) {
        vec2 centre = hand_snap(loose.points[i]);
        if (sketch->count == 0 || !vec_equal(centre, sketch_end(sketch)))
            sketch_add(sketch, centre);
        if (sketch->count > 2 && bend_at(sketch->points, sketch->count - 2) < 1)
            remove_point(sketch->points, &sketch->count, sketch->count - 2);
    }
}

struct sketch sketch_of_path(const struct path *path)
{
    struct path kept = path_copy(path);
    while (kept.count > 2) {
        size_t least = 1;
        for (size_t i = 2; i + 1 < kept.count; i++)
            if (bend_at(kept.points, i) < bend_at(kept.points, least))
                least = i;
        if (kept.count <= SKETCH_MOST_POINTS && bend_at(kept.points, least) > NEGLIGIBLE_BEND)
            break;
        remove_point(kept.points, &kept.count, least);
    }
    struct sketch sketch = {0};
    for (size_t i = 0; i < kept.count; i++)
        sketch_add(&sketch, kept.points[i]);
    path_free(&kept);
    return sketch;
}

static double farthest_point(const struct sketch *points, const struct sketch *line)
{
    double farthest = 0;
    for (const vec2 *point = points->points; point < points->points + points->count; point++) {
        double nearest = vec_distance(line->points[0], *point);
        for (size_t i = 1; i < line->count; i++)
            nearest =
                real_min(nearest, segment_distance(line->points[i - 1], line->points[i], *point));
        farthest = real_max(farthest, nearest);
    }
    return farthest;
}

double sketch_distance(const struct sketch *first, const struct sketch *second)
{
    return real_max(farthest_point(first, second), farthest_point(second, first));
}

/* Usually a cell or two, and often along one axis only. */
static vec2 any_step(struct random *stream)
{
    vec2 step = chance_offset(stream, vec_scale(HAND_CELL, chance_small(stream, 1.2, 4)));
    if (chance(stream, 0.5))
        return step;
    return chance(stream, 0.6) ? (vec2){step.x, 0} : (vec2){0, step.y};
}

static void move_point(struct sketch *sketch, struct random *stream)
{
    vec2 *point = &sketch->points[chance_index(stream, sketch->count)];
    *point = vec_add(*point, any_step(stream));
}

static void move_run(struct sketch *sketch, struct random *stream)
{
    size_t first = chance_index(stream, sketch->count);
    size_t last = first + chance_index(stream, sketch->count - first);
    vec2 step = any_step(stream);
    for (size_t i = first; i <= last; i++)
        sketch->points[i] = vec_add(sketch->points[i], step);
}

static void move_whole(struct sketch *sketch, struct random *stream)
{
    sketch_move(sketch, any_step(stream));
}

static void stretch(struct sketch *sketch, struct random *stream)
{
    vec2 fixed = sketch->points[chance_index(stream, sketch->count)];
    vec2 scale = vec_add((vec2){0.92, 0.92}, chance_offset(stream, (vec2){0.25, 0.25}));
    for (size_t i = 0; i < sketch->count; i++) {
        vec2 arm = vec_sub(sketch->points[i], fixed);
        sketch->points[i] = vec_add(fixed, (vec2){arm.x * scale.x, arm.y * scale.y});
    }
}

static void drop_point(struct sketch *sketch, struct random *stream)
{
    if (sketch->count > 2)
        remove_point(sketch->points, &sketch->count, chance_index(stream, sketch->count));
}

/* Cuts a corner, or shortens an end. */
static void tighten(struct sketch *sketch, struct random *stream)
{
    size_t index = chance_index(stream, sketch->count);
    vec2 before = sketch->points[index > 0 ? index - 1 : index];
    vec2 after = sketch->points[index + 1 < sketch->count ? index + 1 : index];
    vec2 between = vec_lerp(before, after, random_between(stream, 0, 1));
    sketch->points[index] =
        vec_lerp(sketch->points[index], between, random_between(stream, 0.1, 0.7));
}

static void add_bend(struct sketch *sketch, struct random *stream)
{
    if (sketch->count < 2 || sketch->count == SKETCH_MOST_POINTS)
        return;
    vec2 *point = &sketch->points[1 + chance_index(stream, sketch->count - 1)];
    memmove(point + 1, point, (size_t)(sketch->points + sketch->count++ - point) * sizeof *point);
    vec2 on_segment = vec_lerp(point[-1], point[1], random_between(stream, 0.2, 0.8));
    *point = vec_add(on_segment, any_step(stream));
}

static void grow_end(struct sketch *sketch, struct random *stream)
{
    bool at_start = chance(stream, 0.5);
    if (at_start)
        sketch_reverse(sketch);
    double reach = chance_small(stream, 48, 200);
    sketch_add(sketch, vec_add(sketch_end(sketch), chance_offset(stream, (vec2){reach, reach})));
    if (at_start)
        sketch_reverse(sketch);
}

void sketch_vary(struct sketch *sketch, struct random *stream)
{
    static void (*const edits[])(struct sketch *, struct random *) = {
        move_point, move_point, move_point, move_run, move_run, move_whole, stretch,
        drop_point, tighten,    tighten,    add_bend, grow_end, grow_end,
    };
    edits[chance_index(stream, COUNT_OF(edits))](sketch, stream);
}
