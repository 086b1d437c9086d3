#include "savethedog/fx/effects.h"

#include <stdlib.h>

#include "savethedog/base/memory.h"

#define NET_SPACING 32.0
enum { SETTLING_SECONDS = 4 }; /* for a new net to sink under its weights */

/*
 * Every cell that changes is bytes on the wire, and effects may add only so much to what the round
 * itself sends. So they are paid for from an allowance that grows as bees fly, and a reaction that
 * cannot be afforded is weaker. The unit is about one byte at 80x24 and 30 frames a second.
 */
#define FIRST_ALLOWANCE 3000.0
#define EARNED_BY_A_BEE 5.0 /* a tick */
#define SAVED_SHARE 0.5     /* of what is earned, for the ending */
#define FAINTEST 0.12       /* the least share of a reaction that is worth showing */
#define MOST_EARNERS 12
#define BRISK_SPEED 250.0      /* units/s */
#define REPAID_SHARE (1.0 / 3) /* of what is earned, until the pen is paid for */
#define PEN_COST 25.0          /* for each unit drawn */

/* A swarm of thousands makes no more of a stir than one of dozens. */
enum { MOST_ALIKE_IN_A_TICK = 3 };

struct reaction {
    struct fx_force blow; /* to the net; its centre is the event's */
    struct fx_burst burst;
    double full_speed; /* slower events have less effect; 0 if speed does not count */
    double cost;       /* 0 for an event that shows nothing */
    double most_spent; /* at once, as a share of the allowance */
    double least;      /* the share of its strength that it may borrow for */
    double credit;     /* the debt up to which it may still borrow */
};

// clang-format off
#define BLOW(wide, outwards, inwards) {.radius = (wide), .push = (outwards), .press = (inwards)}

static const struct reaction reactions[SIM_EVENT_KIND_COUNT] = {
    [SIM_SPAWN] =   {BLOW(120, 1.6, 3.2), .cost = 400, .most_spent = 0.1},
    [SIM_HIT] =     {BLOW(110, 2, 5), {FX_SPARK, 2, 260}, .full_speed = 300,
                     .cost = 700, .most_spent = 0.08},
    [SIM_IMPACT] =  {BLOW(140, 3, 7), {FX_DUST, 14, 300}, .full_speed = 350,
                     .cost = 2000, .most_spent = 0.7, .least = 0.8},
    [SIM_WARP] =    {BLOW(110, -4, 6), {FX_MAGIC, 8, 300}, .cost = 2000, .most_spent = 0.12},
    [SIM_ZAP] =     {BLOW(90, 3, 6), {FX_SKULL, 1, 200}, .cost = 1800, .most_spent = 0.4},
    [SIM_SHATTER] = {BLOW(140, 5, 9), {FX_SHARD, 28, 520},
                     .cost = 7000, .most_spent = 0.8, .least = 0.65},
    [SIM_SPLASH] =  {BLOW(110, 2, 5), {FX_DROP, 16, 600}, .full_speed = 250,
                     .cost = 3000, .most_spent = 0.3, .least = 0.9},
    /* Dust raised before any bee is out must not leave a bomb to go off unseen. */
    [SIM_BLAST] =   {BLOW(190, 12, 18), {FX_FIRE, 40, 700},
                     .cost = 24000, .most_spent = 1, .least = 0.6, .credit = 8000},
    [SIM_HURT] =    {BLOW(160, 11, 20), {FX_PAIN, 24, 620},
                     .cost = 13000, .most_spent = 1, .least = 0.2},
    [SIM_STING] =   {BLOW(160, 11, 20), {FX_PAIN, 24, 620},
                     .cost = 13000, .most_spent = 1, .least = 0.25},
    [SIM_FALL] =    {BLOW(220, 8, 16), {FX_DUST, 24, 600},
                     .cost = 13000, .most_spent = 1, .least = 0.2},
    [SIM_REACH] =   {BLOW(110, 2, 5), {FX_JOY, 7, 420},
                     .cost = 3000, .most_spent = 0.3, .least = 0.9, .credit = 4000},
    [SIM_BEAR_STING] = {BLOW(110, 3, 6), {FX_PAIN, 10, 460},
                     .cost = 3000, .most_spent = 0.3, .least = 0.7, .credit = 4000},
    [SIM_POP] =     {BLOW(130, 5, 8), {FX_SHRED, 12, 560},
                     .cost = 4000, .most_spent = 0.5, .least = 0.9, .credit = 4000},
    [SIM_BOUNCE] =  {BLOW(100, 2, 5), {FX_DUST, 8, 420},
                     .cost = 1500, .most_spent = 0.2, .least = 0.6},
};

/* For whatever lava takes, in place of a splash or a zap. */
static const struct reaction burning = {BLOW(110, 2, 5), {FX_FIRE, 12, 320},
                                        .cost = 4000, .most_spent = 0.4, .least = 0.7};

static const struct reaction victory = {BLOW(150, 5, 11), {FX_ROCKET, 6, 900},
                                        .cost = 25000, .most_spent = 1, .least = 0.45};
// clang-format on

static const struct fx_force pen_weight = {.radius = 90, .push = -0.8, .press = 1.2};

static void react(struct fx_effects *effects, const struct reaction *reaction, vec2 at,
                  double speed)
{
    double share = reaction->full_speed > 0 ? real_min(speed / reaction->full_speed, 1) : 1;
    double affordable = real_max(effects->allowance, 0) * reaction->most_spent / reaction->cost;
    bool solvent = effects->allowance + effects->savings > -reaction->credit;
    share = real_min(share, real_max(affordable, solvent ? reaction->least : 0));
    if (share < FAINTEST) /* a stream of feeble ones would cost more than they seem to */
        return;
    effects->allowance -= share * reaction->cost;
    /* A weaker blow is narrower too, so that it still shows. */
    double root = sqrt(share);
    struct fx_force blow = reaction->blow;
    fx_net_strike(&effects->net, (struct fx_force){at, blow.radius * (1 + root) / 2,
                                                   blow.push * root, blow.press * root});
    struct fx_burst burst = reaction->burst;
    burst.count = (int)(burst.count * share + 0.5);
    burst.speed *= (1 + share) / 2;
    fx_particles_emit(&effects->particles, at, burst);
}

static const struct reaction *reaction_to(const struct sim_event *event)
{
    bool by_lava = event->source != NULL && event->source->kind == KIND_LAVA;
    if (by_lava && (event->kind == SIM_SPLASH || event->kind == SIM_ZAP))
        return &burning;
    return &reactions[event->kind];
}

static void react_to_tick(struct fx_effects *effects, const struct sim_view *view)
{
    int alike[SIM_EVENT_KIND_COUNT] = {0};
    for (size_t i = 0; i < view->event_count; i++) {
        const struct sim_event *event = &view->events[i];
        const struct reaction *reaction = reaction_to(event);
        if (reaction->cost > 0 && alike[event->kind]++ < MOST_ALIKE_IN_A_TICK)
            react(effects, reaction, event->position, event->speed);
    }
    if (view->outcome.phase != SIM_WON)
        return;
    for (size_t dog = 0; dog < view->dog_count && dog < MOST_ALIKE_IN_A_TICK; dog++)
        react(effects, &victory, view->dogs[dog].position, 0);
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
    const double dented_share = 0.6; /* of its radius */
    const double usual_radius = 130; /* units */
    const double most_boost = 2.5;
    const double least_force = 0.7;
    const double pull_for_unit_force = 8000; /* units/s² */
    double radius = real_max(dented_share * well->radius, NET_SPACING);
    double force = least_force + well->numbers[WELL_PULL] / pull_for_unit_force;
    force *= real_min(usual_radius / radius, most_boost);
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
    for (int i = 0; i < SETTLING_SECONDS * SIM_TICKS_PER_SECOND; i++)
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
            flying += real_min(0.5 + vec_length(view->bees[i].velocity) / BRISK_SPEED, 1);
    double earned = flying * EARNED_BY_A_BEE;
    double repaid = real_min(earned * REPAID_SHARE, view->ink * PEN_COST - effects->repaid);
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
        react_to_tick(effects, view);
    }
    effects->tick_seen = view->tick;
    fx_net_step(&effects->net);
    fx_particles_step(&effects->particles, SIM_TICK_SECONDS);
}

bool fx_effects_moving(const struct fx_effects *effects, const struct sim_view *view)
{
    return effects->net.moving || effects->particles.count > 0 || pen_has_moved(effects, view);
}
