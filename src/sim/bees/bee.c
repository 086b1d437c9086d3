#include "bee.h"

#include <assert.h>

const char *sim_bee_state_name(enum sim_bee_state state)
{
    static const char *const names[] = {"seeking", "hit", "recovering", "probing"};
    return names[state];
}

void bee_place(struct bee *bee, vec2 position)
{
    bee->shown->position = position;
    engine_particle_place(bee->shape, position);
}

void bee_update_mask(struct bee *bee)
{
    unsigned spared = bee->shown->harmless_ticks > 0 ? MASK_OF(SIM_DOG) : 0;
    bee->shown->mask = filter_mask(SIM_BEE) & ~spared;
    engine_shape_set_mask(bee->shape, bee->shown->mask);
}

void bee_leave_route(struct bee *bee)
{
    if (bee->route != NULL)
        bee->route->taken = false;
    bee->route = NULL;
    bee->nearest = INFINITY;
    bee->held_ticks = 0;
}

void bee_choose_dog(const struct world *world, struct sim_bee *bee, double loyalty)
{
    if (world->dog_count == 1)
        return;
    double best = vec_distance(bee->position, world->dogs[bee->dog].position) * loyalty;
    for (size_t i = 0; i < world->dog_count; i++) {
        double distance = vec_distance(bee->position, world->dogs[i].position);
        if (distance < best) {
            best = distance;
            bee->dog = (int)i;
        }
    }
}

double shortcut_saving(struct shortcut shortcut, vec2 from, vec2 target)
{
    return vec_distance(from, target) - vec_distance(from, shortcut.entrance) -
           vec_distance(shortcut.exit, target) - HIVE_RADIUS;
}

vec2 bee_target(const struct world *world, const struct sim_bee *bee)
{
    const struct sim_dog *dog = &world->dogs[bee->dog];
    vec2 ahead =
        steer_predict(dog->position, dog->velocity, bee->tuning->value[TUNE_PREDICTION_SECONDS]);
    vec2 target = ahead;
    double most = 0;
    for (size_t i = 0; i < world->swarm.shortcut_count; i++) {
        double saving = shortcut_saving(world->swarm.shortcuts[i], bee->position, ahead);
        if (saving > most) {
            most = saving;
            target = world->swarm.shortcuts[i].entrance;
        }
    }
    return target;
}

void bee_halt(struct bee *bee)
{
    bee->velocity_change = (vec2){0, 0};
    engine_body_set_motion(bee->body, (struct motion){{0, 0}, 0});
}

void bee_come_out(struct world *world, struct bee *bee, vec2 position, int harmless_ticks)
{
    struct sim_bee *shown = bee->shown;
    shown->alive = true;
    shown->state = BEE_SEEKING;
    shown->state_ticks = shown->stuck_ticks = 0;
    shown->harmless_ticks = harmless_ticks;
    shown->velocity = (vec2){0, 0};
    bee_halt(bee);
    engine_body_take_move(bee->body); /* drops what was to ease it out of its old place */
    bee->room = 0;
    bee->lure = NULL;
    bee->anchor = shown->before = position;
    bee->touch_tick = bee->ram_tick = bee->member->pressed_tick = LONG_AGO;
    bee->stuck_distance = INFINITY;
    world->swarm.pairs_are_stale = true;
    bee_leave_route(bee);
    bee_place(bee, position);
    bee_update_mask(bee);
    bee_choose_dog(world, shown, 1);
    shown->steering.target = world->dogs[shown->dog].position;
}

void bee_retire(struct world *world, struct bee *bee)
{
    assert(bee->shown->alive);
    struct swarm *swarm = &world->swarm;
    swarm->going_home -= bee->going_home;
    bee->going_home = bee->shown->alive = false;
    bee_leave_route(bee);
    bee_halt(bee);
    swarm->vacant[swarm->vacant_count++] = (size_t)(bee - swarm->bees);
    swarm->pairs_are_stale = true;
}

void bee_kill(struct world *world, struct bee *bee, const struct level_piece *killer)
{
    bee_retire(world, bee);
    world_emit_for_bee(world, SIM_ZAP, bee->shown)->source = killer;
}

void bee_push(struct bee *bee, vec2 acceleration)
{
    bee->shown->push = vec_add(bee->shown->push, acceleration);
    bee->velocity_change = vec_add_scaled(bee->velocity_change, acceleration, SIM_TICK_SECONDS);
}

bool bee_sees(const struct world *world, const struct sim_bee *bee, const struct thing *thing)
{
    struct capsule sight = {bee->position, thing->shown->pose.position, 0};
    struct near_solids near = solids_near(&world->solids, bounds_around(sight.a, sight.b, 0));
    for (size_t i = 0; i < near.count; i++) {
        const struct solid *solid = near.items[i];
        if (solid->category != SIM_DOG && solid != thing->solid &&
            capsule_tree_gap(&solid->shape, solid_to_local(solid, sight), 1) <= 0)
            return false;
    }
    return true;
}
