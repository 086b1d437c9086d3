#include "polyline.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "hand.h"
#include "savethedog/base/memory.h"

#define NEGLIGIBLE_BEND 4.0 /* units off the straight way */

void polyline_add(struct polyline *polyline, vec2 point)
{
    if (polyline->count < POLYLINE_MOST_POINTS)
        polyline->points[polyline->count++] = point;
}

void polyline_reverse(struct polyline *polyline)
{
    struct polyline forwards = *polyline;
    for (size_t i = 0; i < polyline->count; i++)
        polyline->points[i] = forwards.points[polyline->count - 1 - i];
}

void polyline_move(struct polyline *polyline, vec2 by)
{
    for (size_t i = 0; i < polyline->count; i++)
        polyline->points[i] = vec_add(polyline->points[i], by);
}

static double distance_to_an_end(vec2 point, const struct polyline *polyline)
{
    return real_min(vec_distance(point, polyline->points[0]),
                    vec_distance(point, polyline_end(polyline)));
}

void polyline_join(struct polyline *polyline, struct polyline other)
{
    assert(polyline->count > 0 && other.count > 0);
    if (distance_to_an_end(polyline->points[0], &other) <
        distance_to_an_end(polyline_end(polyline), &other))
        polyline_reverse(polyline);
    vec2 end = polyline_end(polyline);
    if (vec_distance(end, polyline_end(&other)) < vec_distance(end, other.points[0]))
        polyline_reverse(&other);
    for (size_t i = 0; i < other.count; i++)
        polyline_add(polyline, other.points[i]);
}

void polyline_add_arc(struct polyline *polyline, vec2 centre, vec2 radii, double from, double sweep,
                      int segments)
{
    for (int i = 0; i <= segments; i++) {
        vec2 way = vec_from_angle(from + sweep * i / segments);
        polyline_add(polyline, vec_add(centre, (vec2){way.x * radii.x, way.y * radii.y}));
    }
}

void polyline_add_turn(struct polyline *polyline, double radians, double length)
{
    assert(polyline->count >= 2);
    vec2 heading = vec_unit(vec_sub(polyline_end(polyline), polyline->points[polyline->count - 2]));
    vec2 way = vec_rotate(heading, vec_from_angle(radians));
    polyline_add(polyline, vec_add_scaled(polyline_end(polyline), way, length));
}

static void remove_point(vec2 *points, size_t *count, size_t index)
{
    assert(index < *count);
    --*count;
    memmove(&points[index], &points[index + 1], (*count - index) * sizeof *points);
}

void polyline_remove(struct polyline *polyline, size_t index)
{
    remove_point(polyline->points, &polyline->count, index);
}

/* How far a point is off the straight way between its neighbours, in units. */
static double bend_at(const vec2 *points, size_t index)
{
    return segment_distance(points[index - 1], points[index + 1], points[index]);
}

void polyline_snap(struct polyline *polyline)
{
    struct polyline loose = *polyline;
    polyline->count = 0;
    for (size_t i = 0; i < loose.count; i++) {
        vec2 centre = hand_snap(loose.points[i]);
        if (polyline->count == 0 || !vec_equal(centre, polyline_end(polyline)))
            polyline_add(polyline, centre);
        if (polyline->count > 2 && bend_at(polyline->points, polyline->count - 2) < 1)
            polyline_remove(polyline, polyline->count - 2);
    }
}

struct polyline polyline_of_path(const struct path *path)
{
    struct path kept = path_copy(path);
    double *bends = memory_new(kept.count, sizeof *bends);
    for (size_t i = 1; i + 1 < kept.count; i++)
        bends[i] = bend_at(kept.points, i);
    while (kept.count > 2) {
        size_t least = 1;
        for (size_t i = 2; i + 1 < kept.count; i++)
            if (bends[i] < bends[least])
                least = i;
        if (kept.count <= POLYLINE_MOST_POINTS && bends[least] > NEGLIGIBLE_BEND)
            break;
        remove_point(kept.points, &kept.count, least);
        memmove(&bends[least], &bends[least + 1], (kept.count - least) * sizeof *bends);
        for (size_t i = least - 1; i <= least; i++)
            if (i > 0 && i + 1 < kept.count)
                bends[i] = bend_at(kept.points, i);
    }
    free(bends);
    struct polyline polyline = {0};
    for (size_t i = 0; i < kept.count; i++)
        polyline_add(&polyline, kept.points[i]);
    path_free(&kept);
    return polyline;
}

double polyline_farthest_point(const struct polyline *points, const struct polyline *line)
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

double polyline_distance(const struct polyline *first, const struct polyline *second)
{
    assert(first->count > 0 && second->count > 0);
    return real_max(polyline_farthest_point(first, second), polyline_farthest_point(second, first));
}
