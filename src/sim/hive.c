#include "world.h"

#include <chipmunk/chipmunk_unsafe.h>

/* The bees that could be in the way of one that leaves a hive or a portal. */
struct doorstep {
    size_t hive;
    vec2 centre;
    size_t count;
    double needed; /* units between centres */
    int next_door;
};

static struct doorstep survey(struct world *world, size_t hive, vec2 centre)
{
    struct swarm *swarm = &world->swarm;
    const double *tuning = swarm->hives[hive].tuning.value;
    double radius = tuning[TUNE_BEE_RADIUS];
    /* A hive that is faster than its bees can clear pours them out overlapping. */
    double cleared = 1.6 * tuning[TUNE_BEE_SPEED] * tuning[TUNE_SPAWN_SECONDS];
    struct doorstep step = {
        .hive = hive, .centre = centre, .needed = real_clamp(cleared, 0.7 * radius, 2 * radius)};
    double reach = HIVE_RADIUS + step.needed;
    for (size_t i = 0; i < swarm->count; i++)
        if (swarm->shown[i].alive &&
            vec_distance_squared(swarm->shown[i].position, centre) < reach * reach)
            swarm->doorstep[step.count++] = swarm->shown[i].position;
    return step;
}

static vec2 door_offset(int door)
{
    if (door == 0)
        return (vec2){0, 0};
    double angle = door <= 6 ? door * PI / 3 : door * PI / 6;
    return vec_scale(vec_from_angle(angle), door <= 6 ? HIVE_RADIUS / 2 : HIVE_RADIUS);
}

static bool is_free(const struct world *world, const struct doorstep *step, vec2 spot)
{
    const struct swarm *swarm = &world->swarm;
    for (size_t i = 0; i < step->count; i++)
        if (vec_distance_squared(swarm->doorstep[i], spot) < step->needed * step->needed)
            return false;
    struct capsule body = {spot, spot, swarm->hives[step->hive].tuning.value[TUNE_BEE_RADIUS]};
    if (solids_gap(world, body, ~(1U << SIM_DOG), NULL, 0) < -0.25 * body.radius)
        return false;
    /* Only through the line's spine counts: a line lying across a hive does not seal it. */
    vec2 centre = step->centre;
    struct capsule way_out = {centre, spot, 0};
    return solids_in_sight(world, centre, spot) ||
           (solids_gap(world, way_out, ~(1U << SIM_DOG | 1U << SIM_LINE), NULL, 1) > 0 &&
            solids_gap(world, (struct capsule){centre, centre, 0}, 1U << SIM_LINE, NULL, 1) <= 0);
}

static bool find_spot(struct world *world, struct doorstep *step, vec2 *spot)
{
    struct swarm *swarm = &world->swarm;
    while (step->next_door < HIVE_DOORS) {
        *spot = vec_add(step->centre, door_offset(step->next_door++));
        if (is_free(world, step, *spot)) {
            swarm->doorstep[step->count++] = *spot;
            return true;
        }
    }
    return false;
}

static void hatch(struct world *world, size_t hive, vec2 spot)
{
    struct swarm *swarm = &world->swarm;
    size_t slot = swarm->vacant_count > 0 ? swarm->vacant[--swarm->vacant_count] : swarm->count++;
    struct bee *bee = &swarm->bees[slot];
    const struct tuning *tuning = &swarm->hives[hive].tuning;
    double radius = tuning->value[TUNE_BEE_RADIUS];
    *bee->shown = (struct sim_bee){
        .id = swarm->next_id++,
        .radius = radius,
        .separation_radius = 2 * radius * tuning->value[TUNE_SEPARATION_RANGE],
        .hive = (int)hive,
        .tuning = tuning,
    };
    swarm->crowd[slot].radius = radius;
    swarm->crowd[slot].separation_radius = bee->shown->separation_radius;
    cpCircleShapeSetRadius(bee->shape, radius);
    cpShapeSetElasticity(bee->shape, tuning->value[TUNE_BEE_BOUNCE]);
    const struct hive *home = &swarm->hives[hive];
    double weight = home->tactic->strength_is_mass ? home->piece->numbers[HIVE_STRENGTH] : 1;
    cpBodySetMass(bee->body, tuning->value[TUNE_BEE_MASS] * weight);
    bee->random = random_stream(world->seed, (uint64_t)bee->shown->id);
    bee->wander = steer_wander_start(&bee->random, tuning->value[TUNE_WANDER_SECONDS]);
    swarm->shown_hives[hive].bees_inside--;
    bee_leave_hive(world, bee, spot, 0);
    world_emit(world, (struct sim_event){SIM_SPAWN, (int)slot, -1, spot, 0});
}

static bool has_bee_due(const struct swarm *swarm, size_t hive)
{
    return swarm->hives[hive].seconds_to_next < 1e-9 && swarm->shown_hives[hive].bees_inside > 0 &&
           swarm->count - swarm->vacant_count < swarm->capacity;
}

static void release_from(struct world *world, size_t index)
{
    struct swarm *swarm = &world->swarm;
    struct hive *hive = &swarm->hives[index];
    struct doorstep step = survey(world, index, swarm->shown_hives[index].position);
    vec2 spot;
    for (size_t i = 0; i < swarm->count && swarm->going_home > 0; i++) {
        struct bee *bee = &swarm->bees[i];
        if (!bee->going_home || bee->shown->hive != (int)index || !find_spot(world, &step, &spot))
            continue;
        bee->going_home = false;
        swarm->going_home--;
        bee_leave_hive(world, bee, spot, sim_ticks(hive->tuning.value[TUNE_HARMLESS_SECONDS]));
        world_emit(world, (struct sim_event){SIM_RESPAWN, (int)i, -1, spot, 0});
    }
    while (has_bee_due(swarm, index) && find_spot(world, &step, &spot)) {
        hatch(world, index, spot);
        hive->seconds_to_next += hive->tuning.value[TUNE_SPAWN_SECONDS];
    }
}

void swarm_release(struct world *world)
{
    struct swarm *swarm = &world->swarm;
    for (size_t i = 0; i < swarm->hive_count; i++) {
        struct hive *hive = &swarm->hives[i];
        if (hive->tactic->prepare_hive != NULL)
            hive->tactic->prepare_hive(world, hive);
        if (world->tick <= swarm->shown_hives[i].opening_tick)
            continue;
        if (swarm->going_home > 0 || has_bee_due(swarm, i))
            release_from(world, i);
        /* A hive that had to wait does not make up for it in a burst. */
        hive->seconds_to_next = real_max(hive->seconds_to_next, 0) - SIM_TICK_SECONDS;
    }
}

bool swarm_warp(struct world *world, size_t slot, vec2 exit)
{
    struct bee *bee = &world->swarm.bees[slot];
    struct doorstep step = survey(world, (size_t)bee->shown->hive, exit);
    vec2 spot;
    if (!find_spot(world, &step, &spot))
        return false;
    bee_leave_hive(world, bee, spot, bee->shown->harmless_ticks);
    world_emit(world, (struct sim_event){SIM_WARP, (int)slot, -1, spot, 0});
    return true;
}
