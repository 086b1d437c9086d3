/* Crates and boulders lie loose; seesaws and spinners are planks on a pivot. */
#include "../world.h"

#define MOTOR_FORCE 60000.0 /* at a spinner's tip; about the weight of twelve dogs */
#define LEAST_REACH 24.0    /* units */

void prop_build(struct world *world, struct thing *thing)
{
    vec2 size = vec_sub(thing->box.high, thing->box.low);
    double mass = thing->piece->numbers[PROP_MASS];
    struct solid_def def = {
        .category = SIM_PROP,
        .position = thing->shown->pose.position,
        .mass = mass,
        .moment = thing->piece->shape == SHAPE_CIRCLE
                      ? cpMomentForCircle(mass, 0, size.x / 2, cpvzero)
                      : cpMomentForBox(mass, size.x, size.y),
        .surface = {.friction = 0.8},
    };
    struct capsule parts[PROP_MOST_PARTS];
    size_t count = level_prop_parts(thing->piece, parts);
    for (size_t i = 0; i < count; i++)
        capsule_tree_add(&def.shape, capsule_moved(parts[i], vec_scale(def.position, -1)));
    thing->solid = solid_add(world, &def);
    /* Spin is limited by reach, and a stub of a plank could otherwise turn right round in a tick.
     */
    if (thing->piece->shape == SHAPE_BOX)
        thing->solid->reach = real_max(thing->solid->reach, LEAST_REACH);
}

static void build_seesaw(struct world *world, struct thing *thing)
{
    prop_build(world, thing);
    cpBody *plank = thing->solid->body;
    thing->joints[0] = cpSpaceAddConstraint(
        world->space, cpPivotJointNew(cpSpaceGetStaticBody(world->space), plank, plank->p));
}

static void build_spinner(struct world *world, struct thing *thing)
{
    build_seesaw(world, thing);
    thing->joints[1] = cpSpaceAddConstraint(
        world->space, cpSimpleMotorNew(thing->solid->body, cpSpaceGetStaticBody(world->space),
                                       thing->piece->numbers[SPINNER_SPEED]));
    /* A limit lets it stall against what it cannot move, rather than grind through. */
    cpConstraintSetMaxForce(thing->joints[1], MOTOR_FORCE * thing->solid->reach);
}

const struct element_rules element_loose_prop = {.build = prop_build};
const struct element_rules element_seesaw = {.build = build_seesaw};
const struct element_rules element_spinner = {.build = build_spinner};
