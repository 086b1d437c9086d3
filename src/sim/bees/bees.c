#include "bees.h"

#include <assert.h>

#include "bee.h"
#include "guard.h"
#include "hive.h"
#include "stuck.h"
#include "terms/lure.h"
#include "terms/probe.h"
#include "terms/terms.h"

#define DOG_LOYALTY 0.8 /* another dog must be this share of the distance to win a bee over */

static void feel_neighbours(struct swarm *swarm)
{
    if (swarm->pairs_are_stale)
        swarm_find_pairs(swarm);
    for (size_t i = 0; i < swarm->count; i++) {
        swarm->crowd[i].separation = (vec2){0, 0};
        swarm->crowd[i].neighbours = 0;
    }
    for (size_t i = 0; i < swarm->pairs.count; i++) {
        struct steer_pair pair = swarm->pairs.items[i];
        struct crowd_member *a = swarm->at_position[pair.first];
        struct crowd_member *b = swarm->at_position[pair.second];
        vec2 away = vec_sub(swarm->positions[pair.first], swarm->positions[pair.second]);
        double distance = vec_length(away);
        vec2 push = steer_separation(away, distance, a->separation_radius);
        a->separation = vec_add(a->separation, push);
        if (b->separation_radius != a->separation_radius)
            push = steer_separation(away, distance, b->separation_radius);
        b->separation = vec_sub(b->separation, push);
        a->neighbours += distance < a->separation_radius;
        b->neighbours += distance < b->separation_radius;
        if (!swarm->keeps_company ||
            distance < real_max(a->separation_radius, b->separation_radius))
            a->pressed_tick = b->pressed_tick = int_max(a->pressed_tick, b->pressed_tick);
    }
}

static void notice(struct bee *bee, const struct sim_bee *other)
{
    const double *tuning = bee->shown->tuning->value;
    vec2 offset = vec_sub(other->position, bee->shown->position);
    if (vec_dot(offset, offset) < tuning[TUNE_SIGHT] * tuning[TUNE_SIGHT])
        steer_company_add(&bee->company,
                          vec_scale(other->velocity, 1 / other->tuning->value[TUNE_BEE_SPEED]),
                          offset);
}

static void find_company(struct swarm *swarm)
{
    for (size_t i = 0; i < swarm->count; i++)
        swarm->bees[i].company = (struct steer_company){0};
    for (size_t i = 0; i < swarm->pairs.count; i++) {
        struct bee *first =
            &swarm->bees[swarm->at_position[swarm->pairs.items[i].first] - swarm->crowd];
        struct bee *second =
            &swarm->bees[swarm->at_position[swarm->pairs.items[i].second] - swarm->crowd];
        notice(first, second->shown);
        notice(second, first->shown);
    }
}

/* Timers run out before steering, so a bee is shown in the state that it was steered in. */
static void run_timers(struct swarm *swarm, struct bee *bee)
{
    struct sim_bee *shown = bee->shown;
    if (shown->harmless_ticks > 0)
        shown->harmless_ticks--;
    else if ((shown->mask & MASK_OF(SIM_DOG)) == 0)
        bee_update_mask(bee);
    if (shown->state_ticks > 0) {
        shown->state_ticks--;
        return;
    }
    if (shown->state == BEE_RECOVERING)
        stuck_end_sidestep(swarm, bee);
    shown->state = bee->route != NULL ? BEE_PROBING : BEE_SEEKING;
}

static void steer(struct world *world, struct bee *bee)
{
    struct sim_bee *shown = bee->shown;
    struct sim_steering *steering = &shown->steering;
    bee_choose_dog(world, shown, DOG_LOYALTY);
    steering->target = bee_target(world, shown);
    steering->neighbours = bee->member->neighbours;
    terms_steer(world, bee, NULL, NULL);
    if (!vec_equal(steering->line_force, (vec2){0, 0}))
        solid_push(world->line, steering->grip, steering->line_force);
}

static void head_for_desired(struct bee *bee)
{
    struct sim_bee *shown = bee->shown;
    struct sim_steering *steering = &shown->steering;
    const double *tuning = shown->tuning->value;
    struct steer_step step =
        steer_towards(shown->velocity, steering->desired,
                      tuning[TUNE_BEE_ACCELERATION] * SIM_TICK_SECONDS, tuning[TUNE_BEE_SPEED]);
    steering->velocity = step.velocity;
    steering->acceleration_clamped = step.acceleration_clamped;
    steering->speed_clamped = step.speed_clamped;
    bee->velocity_change = vec_sub(step.velocity, shown->velocity);
}

static void decide(struct world *world, struct bee *bee)
{
    struct sim_bee *shown = bee->shown;
    shown->before = shown->position;
    shown->push = (vec2){0, 0};
    lure_choose(world, bee);
    probe_update(world, bee);
    run_timers(&world->swarm, bee);
    if (shown->state == BEE_SEEKING)
        stuck_watch(world, bee);
    if (shown->state != BEE_HIT) {
        steer(world, bee);
        return;
    }
    /* The bounce owns its velocity. */
    shown->steering = (struct sim_steering){.target = shown->steering.target};
    bee->velocity_change = (vec2){0, 0};
}

void bees_before_step(struct world *world)
{
    struct swarm *swarm = &world->swarm;
    terms_prepare(world);
    hives_release(world);
    feel_neighbours(swarm);
    if (swarm->keeps_company)
        find_company(swarm);
    probe_send_one(world);
    for (size_t i = 0; i < swarm->count; i++)
        if (swarm->shown[i].alive)
            decide(world, &swarm->bees[i]);
    /* In a short loop of its own, the CPU works on several bees' square roots at once. */
    for (size_t i = 0; i < swarm->count; i++)
        if (swarm->shown[i].alive && swarm->shown[i].state != BEE_HIT)
            head_for_desired(&swarm->bees[i]);
}

static void collide_with_solid(struct world *world, struct bee *bee, struct engine_shape *shape)
{
    struct solid *solid = engine_shape_owner(shape);
    solid->still_steps = 0;
    if (solid->category == SIM_LINE || solid->category == SIM_PROP)
        bee->member->pressed_tick = world->tick;
    if (solid->category == SIM_LINE)
        bee->touch_tick = world->tick;
    engine_collide(world->engine, bee->shape, engine_shape_follow_body(shape));
}

/* The pairs come from the neighbour grid, which steering needs anyway. */
static void collide_with_each_other(struct swarm *swarm, struct engine *engine)
{
    swarm_find_pairs(swarm);
    for (size_t i = 0; i < swarm->pairs.count; i++) {
        struct steer_pair pair = swarm->pairs.items[i];
        const struct crowd_member *a = swarm->at_position[pair.first];
        const struct crowd_member *b = swarm->at_position[pair.second];
        double touching = a->radius + b->radius;
        double squared =
            vec_distance_squared(swarm->positions[pair.first], swarm->positions[pair.second]);
        if (squared < touching * touching)
            engine_collide(engine, a->shape, b->shape);
    }
}

void bees_move_and_collide(struct world *world, double seconds)
{
    struct swarm *swarm = &world->swarm;
    for (size_t i = 0; i < swarm->count; i++) {
        if (!swarm->shown[i].alive)
            continue;
        struct bee_touches touches;
        guard_move_bee(world, &swarm->bees[i], seconds, &touches);
        for (size_t touch = 0; touch < touches.count; touch++)
            collide_with_solid(world, &swarm->bees[i], touches.shapes[touch]);
    }
    collide_with_each_other(swarm, world->engine);
}

void bees_accelerate(struct swarm *swarm, double seconds)
{
    /* In each substep's share, so that the solver meets the same push every time. */
    double share = seconds * SIM_TICKS_PER_SECOND;
    for (size_t i = 0; i < swarm->count; i++) {
        struct bee *bee = &swarm->bees[i];
        struct motion motion = engine_body_motion(bee->body);
        motion.velocity = vec_add_scaled(motion.velocity, bee->velocity_change, share);
        engine_body_set_motion(bee->body, motion);
    }
}

static void take_hit(struct sim_bee *bee)
{
    int ticks = sim_ticks(bee->tuning->value[TUNE_HIT_SECONDS]);
    if (bee->state != BEE_HIT && ticks > 0) {
        bee->state = BEE_HIT;
        bee->state_ticks = ticks;
    }
}

void bees_after_step(struct world *world)
{
    struct swarm *swarm = &world->swarm;
    for (size_t i = 0; i < world->event_count; i++)
        if (world->events[i].kind == SIM_HIT)
            take_hit(&swarm->shown[swarm->slot_of_bee[world->events[i].bee]]);
    for (size_t i = 0; i < swarm->count; i++) {
        struct sim_bee *shown = &swarm->shown[i];
        struct engine_body *body = swarm->bees[i].body;
        double most = shown->state == BEE_HIT ? TOP_SPEED : shown->tuning->value[TUNE_BEE_SPEED];
        shown->velocity = vec_limit(engine_body_motion(body).velocity, most);
        assert(isfinite(shown->velocity.x + shown->velocity.y));
        engine_body_set_motion(body, (struct motion){shown->velocity, 0});
    }
}
