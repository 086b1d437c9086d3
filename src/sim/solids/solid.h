/* Terrain, dogs, props and the line are all solids: rigid sets of capsules. */
#pragma once

#include "engine/engine.h"
#include "filter.h"
#include "savethedog/base/capsule_tree.h"

#define TOP_SPEED 900.0 /* units/s, of any point of anything */
#define SOLID_DRAG 0.22 /* share of speed lost a second; without it a ring rocks all round long */

enum neighbours { NEIGHBOURS_FIXED, NEIGHBOURS_MOVING, NEIGHBOUR_SORTS };

/* A solid on a nail can only turn, and one on several cannot move at all. */
enum solid_nails { NAILS_NONE, NAILS_ONE, NAILS_SEVERAL };

struct solid_part {
    struct engine_shape *shape; /* its owner is the solid */
    /* Lower bounds on its gap to earlier solids. While one is positive, nothing is tested. */
    double room[NEIGHBOUR_SORTS];
};

struct solid {
    enum sim_category category;
    size_t number; /* among all solids */
    int index;     /* among its own sort, such as dogs */
    /* About its pose: the centre of mass, or the nail that it turns on. */
    struct capsule_tree shape;
    struct solid_part *parts;
    struct engine_body *body;
    double mass, moment; /* no mass for a fixed solid; the moment is about its pose */
    vec2 centre;         /* of mass, about its pose */
    double reach;        /* of its spines from its pose */
    enum solid_nails nails;
    bool jointed;      /* on a pivot or a nail */
    bool tied;         /* to a rope */
    bool wakes_others; /* nothing rests on it: it moves, or it weighs its load and may break */

    struct pose pose;
    double angle;      /* radians */
    struct bounds box; /* holds all of it, with some to spare */
    vec2 force;        /* this and the torque last for one tick */
    double torque;
    bool gone; /* takes no further part */
    bool wet;
    int still_steps; /* in a row, with nothing but firm ground touching it */

    /* Of the latest substep. */
    struct pose before;
    double travel;     /* the farthest that any point moved */
    double time_share; /* of the move that the guard allowed */
    double overlap;    /* its deepest with another solid */
};

static inline bool solid_moves(const struct solid *solid)
{
    return solid->mass > 0;
}

/*
 * A solid that has lain quite still on firm ground rests: it feels no gravity, and the engine is
 * not told of its contacts with that ground. Any other touch or force wakes it in the same step.
 */
enum { SOLID_STEPS_TO_REST = 12 };
static inline bool solid_rests(const struct solid *solid)
{
    return solid->still_steps >= SOLID_STEPS_TO_REST;
}

static inline vec2 solid_centre_of_mass(const struct solid *solid)
{
    return pose_to_world(solid->pose, solid->centre);
}

/* A force at a world point, for this tick. */
static inline void solid_push(struct solid *solid, vec2 at, vec2 force)
{
    solid->force = vec_add(solid->force, force);
    solid->torque += vec_cross(vec_sub(at, solid->pose.position), force);
}

/* Units/s, of its fastest point. */
double solid_speed(const struct solid *solid);
vec2 solid_velocity_at(const struct solid *solid, vec2 point);

/* Where it will be if it keeps going. */
struct pose solid_pose_after(const struct solid *solid, double seconds);

struct bounds solid_bounds(const struct solid *solid);

static inline struct capsule solid_part_in_world(const struct solid *solid, size_t part)
{
    struct capsule local = solid->shape.capsules[part];
    return (struct capsule){pose_to_world(solid->pose, local.a),
                            pose_to_world(solid->pose, local.b), local.radius};
}

static inline struct capsule solid_to_local(const struct solid *solid, struct capsule capsule)
{
    return (struct capsule){pose_to_local(solid->pose, capsule.a),
                            pose_to_local(solid->pose, capsule.b), capsule.radius};
}
