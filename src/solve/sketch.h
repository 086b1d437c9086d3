/* A short stroke held by value, and the edits that the search makes to one. */
#pragma once

#include "chance.h"
#include "savethedog/base/geometry.h"

enum { SKETCH_MOST_POINTS = 24 };

struct sketch {
    vec2 points[SKETCH_MOST_POINTS];
    size_t count;
};

/* Borrows the sketch's points: do not free it or add to it. */
static inline struct path sketch_path(struct sketch *sketch)
{
    return (struct path){sketch->points, sketch->count, 0};
}

static inline vec2 sketch_end(const struct sketch *sketch)
{
    return sketch->points[sketch->count - 1];
}

/* A full sketch stays as it is. */
void sketch_add(struct sketch *sketch, vec2 point);
void sketch_reverse(struct sketch *sketch);
void sketch_move(struct sketch *sketch, vec2 by);

/* Adds part of an ellipse as `segments` straight pieces. Angles run clockwise on screen. */
void sketch_add_arc(struct sketch *sketch, vec2 centre, vec2 radii, double from, double sweep,
                    int segments);

/* Goes on from the end at an angle to the last segment: a foot or a barb. Needs two points. */
void sketch_add_turn(struct sketch *sketch, double radians, double length);

/* Puts the points on cell centres, and drops those that then add nothing. */
void sketch_snap(struct sketch *sketch);

/* A stroke of any length, without the points that matter least. */
struct sketch sketch_of_path(const struct path *path);

/* The farthest that a point of either is from the other's line. Neither may be empty. */
double sketch_distance(const struct sketch *first, const struct sketch *second);

/* One small random change. The sketch must not be empty. */
void sketch_vary(struct sketch *sketch, struct random *stream);
