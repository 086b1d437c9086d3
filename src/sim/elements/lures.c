/* The bear and the flower: upright things that draw the bees which see them (bees/terms/lure.c). */
#include "lures.h"

#include "bees/bee.h"
#include "element.h"

#define STING_REACH 1.0 /* units; a bee that has just been eased off the bear still touches it */

/* Adds one of `steps` equal shares. The last makes exactly 1. */
static void add_strain(struct sim_thing *thing, double steps)
{
    thing->strain = real_min((round(thing->strain * steps) + 1) / steps, 1);
}

/* A bee stings once, and that is the end of it. */
static void take_stings(struct world *world, struct thing *bear)
{
    const struct solid *solid = bear->solid;
    struct sim_thing *shown = bear->shown;
    for (size_t i = 0; i < world->swarm.count && shown->strain < 1; i++) {
        const struct sim_bee *bee = &world->swarm.shown[i];
        if (!bee->alive)
            continue;
        struct capsule body = {bee->position, bee->position, bee->radius};
        double gap = capsule_tree_gap(&solid->shape, solid_to_local(solid, body),
                                      real_max(shown->nearest, STING_REACH));
        shown->nearest = real_clamp(gap, 0, shown->nearest);
        if (gap >= STING_REACH || !bee_sees(world, bee, bear))
            continue;
        shown->nearest = 0;
        add_strain(shown, bear->piece->numbers[BEAR_STINGS]);
        world_emit_for_bee(world, SIM_BEAR_STING, bee)->source = bear->piece;
        bee_retire(world, &world->swarm.bees[i]);
    }
}

/* Its nectar goes for as long as any bee is drawn to it. */
static void give_nectar(struct world *world, struct thing *flower)
{
    for (size_t i = 0; i < world->swarm.count; i++)
        if (world->swarm.shown[i].alive && world->swarm.bees[i].lure == flower) {
            add_strain(flower->shown, sim_ticks(flower->piece->numbers[FLOWER_SECONDS]));
            return;
        }
}

void bears_notice_gone(struct world *world)
{
    for (const struct thing *bear = world->first_of_kind[KIND_BEAR]; bear != NULL;
         bear = bear->next_of_kind) {
        if (bear->shown->strain >= 1)
            continue;
        vec2 at = bear->shown->pose.position;
        if (bear->solid->gone || at.y > WORLD_HEIGHT + BEAR_HALF_HEIGHT)
            world_emit(world, SIM_BEAR_GONE, at, bear->piece);
    }
}

const struct element_rules element_bear = {.build = prop_build_upright, .after_step = take_stings};
const struct element_rules element_flower = {.build = prop_build_upright,
                                             .after_step = give_nectar};
