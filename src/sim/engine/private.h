/*
 * The only door to Chipmunk's private structures. CMake checks that the version is 7.0.3, of which
 * we rely on all this:
 *
 * - The stages of cpSpaceStep can be called one by one, as step.c does. They need no body or shape
 *   to be in the space, but each shape needs a `hashid` of its own.
 * - cpArbiterPreStep takes the slop before the bias, whatever its declaration calls them.
 * - A body's list of arbiters is only ever walked forwards.
 * - Cached impulses are not applied on a first contact, while the records (jnAcc, jtAcc, jAcc) that
 *   bound what the solver takes back are left as they were.
 * - A disc meets anything in one contact. The solver parts them by its nMass, bias and bounce.
 * - A contact's impulse is (jnAcc, jtAcc) turned by the normal, on body b and opposite on a. So is
 *   a pivot's jAcc, and a motor's as a torque.
 * - A joint of our own class is prepared, started and solved along with Chipmunk's.
 * - A contact's tMass, set in its preStep, only scales each step of the solver's friction.
 * - The solver leaves overlap corrections in v_bias and w_bias, for the next move to use up.
 * - Collision reads a body's `p` and `transform`, a disc's `tc` and `bb`, and never an angle.
 * - Between steps, all that changes is in the bodies, shapes, joints and cachedArbiters. An arbiter
 *   keeps its address for the life of the space, in that set or in pooledArbiters.
 */
#pragma once

#include <chipmunk/chipmunk_private.h>

#include "engine.h"
#include "savethedog/base/memory.h"

struct momentum {
    vec2 linear;
    double angular;
};

/* Scratch for warm_start.c. */
struct warm_start {
    struct engine_body *leader; /* of its group of touching bodies, or one on the way there */
    struct momentum from_solids, from_outside; /* old impulses; outside are particles and motors */
    double belt_slope;                         /* of those impulses, against its moving surfaces */
    double slope, curve;                       /* a leader's, for its whole group */
};

enum body_role { BODY_FIXED, BODY_SOLID, BODY_PARTICLE };

struct engine_body {
    cpBody body; /* first, so that each pointer converts to the other */
    enum body_role role;
    bool only_turns;
    struct warm_start warm;
};

struct engine_rope {
    cpConstraint joint; /* first, so that each pointer converts to the other */
    cpVect anchor_a, anchor_b;
    double length;
    bool is_cut;
    /* Of the latest step. */
    cpVect arm_a, arm_b;
    cpVect inward; /* from b's end to a's, which is how b is pulled */
    double mass;
    double parting_speed; /* the most at which its ends may part: it uses up the slack */
    double easing_speed;  /* at which a stretch is taken back, apart from the bodies' motion */
    double impulse, easing_impulse;
};

struct pointer_list {
    void **items;
    size_t count, capacity;
};

struct engine {
    cpSpace *space;
    struct engine_hooks hooks;
    struct pointer_list bodies, shapes, joints, listeners; /* all that must be freed */
    struct pointer_list moving_solids;
    bool is_moving; /* during the `move` hook */
    double step_seconds;
    double eased_share;                  /* of an overlap, in a step that long */
    struct cpContact *restored_contacts; /* where arbiters find theirs after engine_restore */
};

static inline void pointer_list_add(struct pointer_list *list, void *item)
{
    list->items = memory_reserve(list->items, &list->capacity, list->count + 1, sizeof(void *));
    list->items[list->count++] = item;
}

static inline cpVect to_engine(vec2 v)
{
    return (cpVect){v.x, v.y};
}

static inline vec2 from_engine(cpVect v)
{
    return (vec2){v.x, v.y};
}

static inline struct engine_body *body_of(cpBody *body)
{
    return (struct engine_body *)body;
}

/* A struct engine_shape is a cpShape, under a name that tells nothing of its insides. */
static inline struct engine_shape *shape_from_engine(const cpShape *shape)
{
    return (struct engine_shape *)shape;
}

static inline cpShape *shape_to_engine(const struct engine_shape *shape)
{
    return (cpShape *)shape;
}

/* bodies.c */
void engine_add_joint(struct engine *engine, cpConstraint *joint);

/* particles.c: one iteration of the solver, where the first body is a particle. */
void particle_solve_contact(const cpArbiter *arbiter);

/* rope.c: NULL for any other joint. */
struct engine_rope *rope_of(cpConstraint *joint);

/* friction.c and warm_start.c: call each once every body has its new velocity, before the solver
 * starts. */
void friction_soften(struct engine *engine);
void warm_start_limit(struct engine *engine);
