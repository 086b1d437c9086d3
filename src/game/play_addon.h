/* How other parts of the game join the play screen. Each `screen` here is that screen. */
#pragma once

#include "play.h"
#include "savethedog/render/hud.h"
#include "savethedog/store/progress.h"

/* Any member may be left out. */
struct play_addon {
    size_t state_size;            /* bytes that each screen keeps for it, at first all zero */
    const struct key_table *keys; /* they come before the screen's own, as do their buttons */
    /* Once, with the screen on top and its round ready. It may push another screen over it. */
    void (*opened)(struct screen *screen);
    /* After any win has been recorded. A notice given here replaces the screen's own. */
    void (*round_ended)(struct screen *screen);
    /* Over the scene, and under the hint and the pen. */
    void (*draw)(struct screen *screen, const struct painter *painter);
    /* Frees what the state holds. */
    void (*closed)(struct screen *screen);
};

/* Those of every play screen, ending at NULL. A `play_def` may name one more. */
extern const struct play_addon *const play_addons[];

void *play_addon_state(const struct screen *screen, const struct play_addon *addon);

const struct play_def *play_def_of(const struct screen *screen);
struct sim_round *play_round(const struct screen *screen);
const struct backdrop *play_backdrop(const struct screen *screen);
enum sim_phase play_phase(const struct screen *screen);

/* For the gauge. Set its members at any time. */
struct hud_targets *play_targets(struct screen *screen);

/* A fresh round, ready for its line. */
void play_retry(struct screen *screen);

/* Conditions, for key tables. */
bool play_is_won(const struct screen *screen);
bool play_is_lost(const struct screen *screen);
bool play_awaits_line(const struct screen *screen);
