#include "stuck.h"

#define SLOW_SHARE 0.3                         /* of the speed that a free bee would have */
enum { WORKING_TICKS = SIM_TICKS_PER_SECOND }; /* how long a touch of the line or a prop is work */

static bool is_getting_on(const struct world *world, const struct bee *bee)
{
    const struct sim_bee *shown = bee->shown;
    const double *tuning = shown->tuning->value;
    if (world->tick - bee->member->pressed_tick < WORKING_TICKS || bee->going_home ||
        bee->lure != NULL)
        return true;
    double free_speed = real_min(tuning[TUNE_BEE_SPEED],
                                 tuning[TUNE_BEE_ACCELERATION] * tuning[TUNE_STUCK_SECONDS]);
    double slow = SLOW_SHARE * free_speed;
    if (vec_dot(shown->velocity, shown->velocity) > slow * slow)
        return true;
    vec2 dog = world->dogs[shown->dog].position;
    return vec_distance(shown->position, bee->anchor) > 2 * shown->radius ||
           vec_distance(shown->position, dog) < vec_distance(bee->anchor, dog) - shown->radius / 2;
}

static void start_sidestep(struct world *world, struct bee *bee)
{
    struct sim_bee *shown = bee->shown;
    bee->anchor = shown->position;
    bee->sidestep_side = random_below(&bee->random, 2) == 0 ? 1 : -1;
    shown->state = BEE_RECOVERING;
    shown->state_ticks = sim_ticks(shown->tuning->value[TUNE_SIDESTEP_SECONDS]) - 1;
    world_emit_for_bee(world, SIM_SIDESTEP, shown);
}

void stuck_watch(struct world *world, struct bee *bee)
{
    struct sim_bee *shown = bee->shown;
    if (is_getting_on(world, bee)) {
        bee->anchor = shown->position;
        shown->stuck_ticks = 0;
        return;
    }
    if (++shown->stuck_ticks < sim_ticks(shown->tuning->value[TUNE_STUCK_SECONDS]))
        return;
    shown->stuck_ticks = 0;
    double distance = vec_distance(shown->position, world->dogs[shown->dog].position);
    if (distance > bee->stuck_distance - shown->radius) {
        swarm_send_home(&world->swarm, bee); /* the last sidestep got it nowhere */
        return;
    }
    bee->stuck_distance = distance;
    start_sidestep(world, bee);
}

void stuck_end_sidestep(struct swarm *swarm, struct bee *bee)
{
    if (vec_distance(bee->shown->position, bee->anchor) < bee->shown->radius)
        swarm_send_home(swarm, bee);
}
