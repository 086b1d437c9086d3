/* Spikes, lava and the zapper: they hurt a dog and pop a balloon, and differ in what else they
 * destroy. */
#include "bees/bee.h"
#include "element.h"

/* Gaps in units. */
#define TOUCHING 0.1
#define WADING (-1.0)
#define DIPPED (-3.0) /* more than a line sinks into the bank beside a pool */

/* Where a solid's surface comes within `margin` of a thing's piece, if it does. */
static bool find_touch(const struct thing *thing, const struct solid *solid, double margin,
                       vec2 *spot)
{
    if (!solid_moves(solid) || solid->gone ||
        !bounds_overlap(thing->box, bounds_around(solid->box.low, solid->box.high, TOUCHING)))
        return false;
    for (size_t i = 0; i < solid->shape.count; i++) {
        struct capsule part = solid_part_in_world(solid, i);
        if (!bounds_overlap(thing->box, bounds_around(part.a, part.b, part.radius + margin)) ||
            level_piece_gap(thing->piece, part) >= margin)
            continue;
        vec2 nearest = bounds_clamp(thing->box, part.b);
        *spot = bounds_clamp(thing->box, segment_nearest(part.a, part.b, nearest));
        return true;
    }
    return false;
}

static void hurt_dogs_and_balloons(struct world *world, struct thing *thing)
{
    /* Spikes are solid and can be touched at a gap of none; the rest lie flush with their banks. */
    double margin = thing->solid != NULL ? TOUCHING : WADING;
    vec2 spot;
    for (size_t i = 0; i < world->dog_count; i++)
        if (find_touch(thing, world->dog_solids[i], margin, &spot))
            world_emit(world, SIM_HURT, spot, thing->piece)->dog = (int)i;
    for (struct thing *balloon = world->first_of_kind[KIND_BALLOON]; balloon != NULL;
         balloon = balloon->next_of_kind)
        if (find_touch(thing, balloon->solid, margin, &spot))
            balloon_pop(world, balloon);
}

static void build_spikes(struct world *world, struct thing *thing)
{
    thing_add_fixed(thing, &world->solids, 1);
}

static void zap(struct world *world, struct thing *thing)
{
    hurt_dogs_and_balloons(world, thing);
    for (size_t i = 0; i < world->swarm.count; i++) {
        const struct sim_bee *bee = &world->swarm.shown[i];
        struct capsule body = {bee->position, bee->position, bee->radius};
        if (bee->alive && bounds_overlap(thing->box, bounds_around(body.a, body.b, body.radius)) &&
            level_piece_gap(thing->piece, body) < -bee->radius / 2)
            bee_kill(world, &world->swarm.bees[i], thing->piece);
    }
}

static void burn(struct world *world, struct thing *thing)
{
    zap(world, thing);
    vec2 spot;
    struct near_solids near = solids_near(&world->solids, thing->box);
    for (size_t i = 0; i < near.count; i++) {
        struct solid *solid = near.items[i];
        if (solid->category == SIM_DOG || !find_touch(thing, solid, DIPPED, &spot))
            continue;
        solid->gone = true;
        world->line_burnt |= solid == world->line;
        world_emit(world, SIM_SPLASH, spot, thing->piece)->speed = solid_speed(solid);
    }
}

const struct element_rules element_spikes = {.build = build_spikes,
                                             .after_step = hurt_dogs_and_balloons};
const struct element_rules element_zapper = {.after_step = zap};
const struct element_rules element_lava = {.after_step = burn};
