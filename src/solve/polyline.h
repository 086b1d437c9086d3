/* A short stroke held by value, so that a search allocates nothing for the many that it tries. */
#pragma once

#include "savethedog/base/geometry.h"

enum { POLYLINE_MOST_POINTS = 24 };

struct polyline {
    vec2 points[POLYLINE_MOST_POINTS];
    size_t count;
};

/* Borrows the polyline's points: do not free it or add to it. */
static inline struct path polyline_path(struct polyline *polyline)
{
    return (struct path){polyline->points, polyline->count, 0};
}

static inline vec2 polyline_end(const struct polyline *polyline)
{
    return polyline->points[polyline->count - 1];
}

/* A full polyline stays as it is. */
void polyline_add(struct polyline *polyline, vec2 point);
void polyline_remove(struct polyline *polyline, size_t index);
void polyline_reverse(struct polyline *polyline);
void polyline_move(struct polyline *polyline, vec2 by);

/* Makes one polyline of two, neither of them empty, by the ends that are nearest. */
void polyline_join(struct polyline *polyline, struct polyline other);

/* Adds part of an ellipse as `segments` straight pieces. Angles run clockwise on screen. */
void polyline_add_arc(struct polyline *polyline, vec2 centre, vec2 radii, double from, double sweep,
                      int segments);

/* Goes on from the end at an angle to the last segment: a foot or a barb. Needs two points. */
void polyline_add_turn(struct polyline *polyline, double radians, double length);

/* Puts the points on cell centres, and drops those that then add nothing. */
void polyline_snap(struct polyline *polyline);

/* A stroke of any length, without the points that matter least. */
struct polyline polyline_of_path(const struct path *path);

/* The farthest that one of these points is from the line, which may not be empty. */
double polyline_farthest_point(const struct polyline *points, const struct polyline *line);

/* The farthest that a point of either is from the other's line. Neither may be empty. */
double polyline_distance(const struct polyline *first, const struct polyline *second);
