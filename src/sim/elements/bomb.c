#include "bees/bee.h"
#include "element.h"
#include "force_field.h"

#define BLAST_SPEED 1400.0 /* units/s given to what is at the very centre, and none at the rim */

/* Terrain shields from the blast; the line and props only get thrown by it. */
static vec2 blast_at(const struct force_field *field, vec2 position, vec2 velocity)
{
    (void)velocity;
    vec2 centre = field->source->shown->pose.position;
    double share = 1 - vec_distance(centre, position) / field->source->piece->numbers[BOMB_REACH];
    if (share <= 0 || solids_touch(&field->world->solids, (struct capsule){centre, position, 0},
                                   MASK_OF(SIM_TERRAIN)))
        return (vec2){0, 0};
    /* A little upwards, as a blast on the ground throws. */
    vec2 outward = vec_unit(vec_add(vec_unit(vec_sub(position, centre)), (vec2){0, -0.5}));
    return vec_scale(outward, BLAST_SPEED * share * SIM_TICKS_PER_SECOND);
}

static bool is_harmed(const struct world *world, const struct thing *bomb, vec2 position)
{
    vec2 centre = bomb->shown->pose.position;
    return vec_distance(centre, position) < BOMB_HARM_SHARE * bomb->piece->numbers[BOMB_REACH] &&
           solids_in_sight(&world->solids, centre, position);
}

/* A balloon bursts anywhere in reach, unless terrain shields it. */
static bool pops(const struct world *world, const struct thing *bomb, vec2 position)
{
    struct force_field blast = {.source = bomb, .world = world};
    return !vec_equal(blast_at(&blast, position, (vec2){0, 0}), (vec2){0, 0});
}

static void burn_fuse(struct world *world, struct thing *bomb)
{
    int last_tick = sim_ticks(bomb->piece->numbers[BOMB_FUSE]);
    bomb->shown->strain = (double)world->tick / last_tick;
    if (world->tick < last_tick)
        return;
    thing_remove(bomb);
    vec2 centre = bomb->shown->pose.position;
    world_emit(world, SIM_BLAST, centre, bomb->piece)->speed = BLAST_SPEED;
    for (size_t i = 0; i < world->dog_count; i++)
        if (is_harmed(world, bomb, world->dogs[i].position))
            world_emit(world, SIM_HURT, world->dogs[i].position, bomb->piece)->dog = (int)i;
    for (size_t i = 0; i < world->swarm.count; i++)
        if (world->swarm.shown[i].alive && is_harmed(world, bomb, world->swarm.shown[i].position))
            bee_kill(world, &world->swarm.bees[i], bomb->piece);
    for (struct thing *balloon = world->first_of_kind[KIND_BALLOON]; balloon != NULL;
         balloon = balloon->next_of_kind)
        if (!balloon->shown->gone && pops(world, bomb, balloon->shown->pose.position))
            balloon_pop(world, balloon);
    struct bounds box = bounds_around(centre, centre, bomb->piece->numbers[BOMB_REACH]);
    force_field_apply(
        world, &(struct force_field){.box = box, .at = blast_at, .source = bomb, .world = world});
}

const struct element_rules element_bomb = {.build = prop_build, .before_step = burn_fuse};
