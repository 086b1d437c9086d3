/* A landscape being built in the cells of 80x24, so that its edges are crisp at that size. */
#pragma once

#include "chance.h"
#include "polyline.h"
#include "savethedog/level/level.h"

enum { RIGHT = 80, BOTTOM = 22, HIGHEST_GROUND = 7 }; /* a column and two rows */

struct plan {
    struct level *level;
    struct random *stream;
    double hardness; /* from 0 to 1 */
    bool mirrored;
    struct polyline sketch; /* a rough answer, for the solver to start from; may stay empty */
    const char *tip;        /* the family's, unless the drawing calls for another */
    struct path outline;    /* of the polygon under way */
    int column, row;        /* of its latest corner */
};

/* From `least` to `most`, both included. */
int plan_random(struct plan *plan, int least, int most);
vec2 plan_point(const struct plan *plan, double column, double row);
void plan_corner(struct plan *plan, int column, int row);

/* Makes ground of the corners so far, and starts a new polygon. */
void plan_close(struct plan *plan);

/* Uneven ground from the latest corner rightwards to this one. */
void plan_hills_to(struct plan *plan, int column, int row);

/* Land that starts at the world's left edge, a little above or below where it is going. */
void plan_land_from_edge(struct plan *plan, int column, int row);

/* Goes on to the world's right edge, and closes the polygon. */
void plan_land_to_edge(struct plan *plan);
struct level_piece *plan_add(struct plan *plan, enum level_kind kind, enum level_shape shape,
                             vec2 at);
void plan_dog_on(struct plan *plan, int column, int row);

/* Up to `spread` columns to either side. */
void plan_hive_near(struct plan *plan, int column, int spread, int row, int bees);

/* Whether to do what only harder levels do: never up to this hardness, and soon always above. */
bool plan_dares(struct plan *plan, double hardness);

/* Adds the centre of a cell to the sketch. */
void plan_sketch(struct plan *plan, int column, int row);

struct level_piece *plan_box(struct plan *plan, enum level_kind kind, struct bounds cells);

/* A piece that is given as a point, with its feet on the ground at this row. */
struct level_piece *plan_stand(struct plan *plan, enum level_kind kind, int column, int row);

/*
 * From the latest corner, down into a pit of water, lava or spikes, or one with no bottom, and up
 * to this corner.
 */
void plan_pit_to(struct plan *plan, int column, int row);

/* The same with only lava or no bottom, from which no hull saves a dog. */
void plan_deadly_pit_to(struct plan *plan, int column, int row);

/* The same with a hazard of one's choice. */
void plan_pool_to(struct plan *plan, int column, int row, enum level_kind hazard);
