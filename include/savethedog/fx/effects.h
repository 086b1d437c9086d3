/*
 * The net and particles of one round. They only read its view, and need no app or clock:
 *
 *     struct fx_effects *effects = fx_effects_create(sim_round_view(round));
 *     while (sim_round_tick(round) || fx_effects_moving(effects, sim_round_view(round)))
 *         fx_effects_tick(effects, sim_round_view(round));
 */
#pragma once

#include "savethedog/fx/net.h"
#include "savethedog/fx/particles.h"
#include "savethedog/sim/view.h"

struct fx_effects {
    struct fx_net net;
    struct fx_particles particles;
    double allowance; /* for further reactions */
    double savings;   /* for the ending */
    double repaid;    /* of what the pen's dent cost */
    int tick_seen;
    bool pen_down;
    vec2 pen;
};

/* At rest, whatever has happened in the round so far. */
struct fx_effects *fx_effects_create(const struct sim_view *view);
void fx_effects_destroy(struct fx_effects *effects);

/* Moves on by one tick's time. Call it after each of the round's ticks, and while it is moving. */
void fx_effects_tick(struct fx_effects *effects, const struct sim_view *view);
bool fx_effects_moving(const struct fx_effects *effects, const struct sim_view *view);
