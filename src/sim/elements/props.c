/* Crates and boulders lie loose; seesaws and spinners are planks on a pivot. */
#include "element.h"

#define MOTOR_FORCE 60000.0 /* at a spinner's tip; about the weight of twelve dogs */
#define LEAST_REACH 24.0    /* units */
#define PROP_FRICTION 0.8

static struct solid *add_solid(struct world *world, struct thing *thing, double moment)
{
    struct solid_def def = {
        .category = SIM_PROP,
        .position = thing->shown->pose.position,
        .mass = thing->piece->numbers[PROP_MASS],
        .moment = moment,
        .friction = PROP_FRICTION,
    };
    struct capsule parts[PROP_MOST_PARTS];
    size_t count = level_prop_parts(thing->piece, parts);
    for (size_t i = 0; i < count; i++)
        capsule_tree_add(&def.shape, capsule_moved(parts[i], vec_scale(def.position, -1)));
    return thing_add_solid(thing, &world->solids, def);
}

void prop_build_upright(struct world *world, struct thing *thing)
{
    add_solid(world, thing, INFINITY);
}

void prop_build(struct world *world, struct thing *thing)
{
    vec2 size = vec_sub(thing->box.high, thing->box.low);
    double mass = thing->piece->numbers[PROP_MASS];
    bool is_round = thing->piece->shape == SHAPE_CIRCLE;
    struct solid *solid = add_solid(world, thing,
                                    is_round ? engine_moment_of_disc(mass, size.x / 2)
                                             : engine_moment_of_box(mass, size));
    /* Spin is limited by reach, or a stub of a plank could turn right round in a tick. */
    if (!is_round)
        solid->reach = real_max(solid->reach, LEAST_REACH);
}

static void build_seesaw(struct world *world, struct thing *thing)
{
    prop_build(world, thing);
    struct solid *plank = thing->solid;
    engine_add_pivot(world->engine, plank->body, plank->pose.position);
    plank->jointed = true;
}

static void build_spinner(struct world *world, struct thing *thing)
{
    build_seesaw(world, thing);
    struct solid *plank = thing->solid;
    /* A limit lets it stall against what it cannot move, rather than grind through. */
    engine_add_motor(world->engine, plank->body, thing->piece->numbers[SPINNER_SPEED],
                     MOTOR_FORCE * plank->reach);
}

const struct element_rules element_loose_prop = {.build = prop_build};
const struct element_rules element_seesaw = {.build = build_seesaw};
const struct element_rules element_spinner = {.build = build_spinner};
