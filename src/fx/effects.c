#include "savethedog/fx/effects.h"

#include <stdlib.h>

#include "savethedog/base/memory.h"

#define NET_SPACING 32.0

/*
 * Every cell that changes is bytes on the wire, and effects may add only so much to what the round
 * itself sends. So they are paid for from an allowance that grows as bees fly, and a reaction that
 * cannot be afforded is weaker. The unit is about one byte at 80x24 and 30 frames a second.
 */
#define FIRST_ALLOWANCE 3000.0
#define EARNED_BY_A_BEE 7.0 /* a tick */
#define SAVED_SHARE 0.5     /* of what is earned, for the ending */
#define FAINTEST 0.12       /* the least share of a reaction that is worth showing */
#define MOST_EARNERS 12
#define PEN_COST 25.0 /* for each unit drawn; a third of what is earned goes to pay it off */

/* A swarm of thousands makes no more of a stir than one of dozens. */
enum { MOST_ALIKE_IN_A_TICK = 3 };

static const struct reaction {
    enum sim_event_kind event;
    double radius, push, press; /* of the blow to the net */
    struct fx_burst burst;
    double full_speed; /* slower events have less effect; 0 if speed does not count */
    double cost;
    double most_spent; /* at once, as a share of the allowance */
    double least; /* the share of its strength that it may borrow for, unless in debt already */
} reactions[] = {
    {SIM_SPAWN, 120, 1.6, 3.2, {0}, 0, 400, 0.1, 0},
    {SIM_HIT, 110, 2, 5, {FX_SPARK, 2, 260}, 300, 700, 0.08, 0},
    {SIM_IMPACT, 140, 3, 7, {FX_DUST, 14, 300}, 350, 2000, 0.7, 0.8},
    {SIM_WARP, 110, -4, 6, {FX_MAGIC, 8, 300}, 0, 2000, 0.12, 0},
    {SIM_ZAP, 90, 3, 6, {FX_SHARD, 7, 380}, 0, 3000, 0.4, 0},
    {SIM_SHATTER, 140, 5, 9, {FX_SHARD, 28, 520}, 0, 7000, 0.8, 0.8},
    {SIM_SPLASH, 110, 2, 5, {FX_DROP, 16, 600}, 250, 3000, 0.3, 0.9},
    {SIM_BLAST, 190, 12, 18, {FX_FIRE, 40, 700}, 0, 24000, 1, 0.6},
    {SIM_HURT, 160, 11, 20, {FX_PAIN, 24, 620}, 0, 13000, 1, 0.2},
    {SIM_STING, 160, 11, 20, {FX_PAIN, 24, 620}, 0, 13000, 1, 0.25},
    {SIM_FALL, 220, 8, 16, {FX_DUST, 24, 600}, 0, 13000, 1, 0.2},
    {SIM_TIME_UP, 150, 5, 11, {FX_ROCKET, 6, 900}, 0, 25000, 1, 0.6},
};

static const struct fx_force pen_weight = {.radius = 90, .push = -0.8, .press = 1.3};

static void react(struct fx_effects *effects, const struct reaction *reaction, vec2 at,
                  double speed)
{
    double share = reaction->full_speed > 0 ? real_min(speed / reaction->full_speed, 1) : 1;
    double affordable = real_max(effects->allowance, 0) * reaction->most_spent / reaction->cost;
    /* Dust raised before any bee is out must not leave a bomb to go off unseen. */
    double credit = reaction->event == SIM_BLAST ? reaction->cost / 3 : 0;
    bool solvent = effects->allowance + effects->savings > -credit;
    share = real_min(share, real_max(affordable, solvent ? reaction->least : 0));
    if (share < FAINTEST) /* a stream of feeble ones would cost more than they seem to */
        return;
    effects->allowance -= share * reaction->cost;
    /* A weaker blow is narrower too, so that it still shows. */
    double root = sqrt(share);
    fx_net_strike(&effects->net, (struct fx_force){at, reaction->radius * (1 + root) / 2,
                                                   reaction->push * root, reaction->press * root});
    struct fx_burst burst = reaction->burst;
    burst.count = (int)(burst.count * share + 0.5);
    burst.speed *= (1 + share) / 2;
    fx_particles_emit(&effects->particles, at, burst);
}

static void react_to_events(struct fx_effects *effects, const struct sim_view *view,
                            const struct reaction *reaction)
{
    int alike = 0;
    for (size_t i = 0; i < view->event_count && alike < MOST_ALIKE_IN_A_TICK; i++) {
        const struct sim_event *event = &view->events[i];
        if (event->kind != reaction->event)
            continue;
        alike++;
        if (event->kind != SIM_TIME_UP)
            react(effects, reaction, event->position, event->speed);
        else if (view->outcome.phase == SIM_WON) /* a sting in the last tick is still a loss */
            for (size_t dog = 0; dog < view->dog_count && dog < MOST_ALIKE_IN_A_TICK; dog++)
                react(effects, reaction, view->dogs[dog].position, 0);
    }
}

static bool find_pen(const struct sim_view *view, vec2 *tip)
{
    const struct path *line = &view->line.points;
    if (view->outcome.phase != SIM_DRAWING || line->count == 0)
        return false;
    *tip = pose_to_world(view->line.pose, line->points[line->count - 1]);
    return true;
}

static bool pen_has_moved(const struct fx_effects *effects, const struct sim_view *view)
{
    vec2 tip = effects->pen;
    return find_pen(view, &tip) != effects->pen_down || !vec_equal(tip, effects->pen);
}

/* A narrow weight needs more force than a wide one to sink as far. */
static struct fx_force weight_of_well(const struct level_piece *well)
{
    double radius = real_max(0.6 * well->radius, NET_SPACING);
    double force = (0.7 + well->numbers[WELL_PULL] / 8000) * real_min(130 / radius, 2.5);
    return (struct fx_force){well->points.points[0], radius, -1.25 * force, 1.7 * force};
}

static void place_weights(struct fx_effects *effects, const struct sim_view *view)
{
    fx_net_unload(&effects->net);
    const struct level_pieces *zones = &view->level->sections[LEVEL_ZONES];
    for (size_t i = 0; i < zones->count; i++)
        if (zones->items[i].kind == KIND_WELL)
            fx_net_load(&effects->net, weight_of_well(&zones->items[i]));
    effects->pen_down = find_pen(view, &effects->pen);
    if (effects->pen_down) {
        struct fx_force weight = pen_weight;
        weight.centre = effects->pen;
        fx_net_load(&effects->net, weight);
    }
}

struct fx_effects *fx_effects_create(const struct sim_view *view)
{
    struct fx_effects *effects = memory_new(1, sizeof *effects);
    effects->net = fx_net_create((vec2){WORLD_WIDTH, WORLD_HEIGHT}, NET_SPACING);
    effects->particles.random = random_stream(view->seed, view->hash);
    effects->tick_seen = view->tick;
    effects->allowance = FIRST_ALLOWANCE;
    place_weights(effects, view);
    for (int i = 0; i < 4 * SIM_TICKS_PER_SECOND; i++)
        fx_net_step(&effects->net);
    return effects;
}

void fx_effects_destroy(struct fx_effects *effects)
{
    if (effects != NULL)
        fx_net_free(&effects->net);
    free(effects);
}

static void earn(struct fx_effects *effects, const struct sim_view *view)
{
    double flying = 0; /* a bee that hardly moves sends few bytes, so it counts for less */
    for (size_t i = 0; i < view->bee_count && flying < MOST_EARNERS; i++)
        if (view->bees[i].alive)
            flying += real_min(0.5 + vec_length(view->bees[i].velocity) / 250, 1);
    double earned = flying * EARNED_BY_A_BEE;
    double repaid = real_min(earned / 3, view->ink * PEN_COST - effects->repaid);
    effects->repaid += repaid;
    effects->savings += (earned - repaid) * SAVED_SHARE;
    effects->allowance += (earned - repaid) * (1 - SAVED_SHARE);
    if (sim_outcome_is_final(&view->outcome)) {
        effects->allowance += effects->savings;
        effects->savings = 0;
    }
}

void fx_effects_tick(struct fx_effects *effects, const struct sim_view *view)
{
    if (pen_has_moved(effects, view))
        place_weights(effects, view);
    if (view->tick != effects->tick_seen) {
        earn(effects, view);
        for (size_t i = 0; i < COUNT_OF(reactions); i++)
            react_to_events(effects, view, &reactions[i]);
    }
    effects->tick_seen = view->tick;
    fx_net_step(&effects->net);
    fx_particles_step(&effects->particles, SIM_TICK_SECONDS);
}

bool fx_effects_moving(const struct fx_effects *effects, const struct sim_view *view)
{
    return effects->net.moving || effects->particles.count > 0 || pen_has_moved(effects, view);
}
