/* What a walker feels under its feet, and sees ahead. `index` is that of a dog. */
#pragma once

#include "world.h"

#define WALKER_SHEER 0.78      /* the sine of 51 degrees; what is steeper is a wall */
#define WALKER_STALL_SPEED 5.0 /* units/s */

/* What it stands on, averaged by the weight that each touch bears. */
struct footing {
    const struct solid *dog;
    double load;
    vec2 up, velocity;
    bool on_line;
};

struct footing footing_of(const struct solid *dog);

static inline double heading_of(const struct sim_dog *dog)
{
    return dog->faces_left ? -1 : 1;
}

/* The unit vector along the ground, the way that it faces. */
static inline vec2 way_of(const struct sim_dog *dog, const struct footing *footing)
{
    return vec_scale((vec2){-footing->up.y, footing->up.x}, heading_of(dog));
}

static inline bool can_push(const struct solid *dog, const struct solid *other)
{
    return other->category == SIM_PROP && solid_moves(other) && other->mass < dog->mass;
}

/* It looks ahead, and so turns without knocking over what it turns at. */
bool walker_faces_wall(const struct world *world, size_t index, const struct footing *footing);

/*
 * The speed upwards that it needs now to get onto an end of the line, or 0. A bridge drawn by hand
 * often ends a row of cells too high for the skid.
 */
double walker_hop_speed(const struct world *world, size_t index);
