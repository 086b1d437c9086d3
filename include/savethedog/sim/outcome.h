/* What happens in a round, and the one state machine that decides how it ends. */
#pragma once

#include <stdint.h>

#include "savethedog/level/level.h"

enum { SIM_TICKS_PER_SECOND = 60 };
#define SIM_TICK_SECONDS (1.0 / SIM_TICKS_PER_SECOND)

enum sim_event_kind {
    SIM_SPAWN,
    SIM_HIT,      /* a bee struck the line */
    SIM_SIDESTEP, /* a bee was stuck */
    SIM_RESPAWN,
    SIM_IMPACT,  /* the line struck terrain */
    SIM_WARP,    /* a bee came out of a portal */
    SIM_ZAP,     /* a bee died */
    SIM_SHATTER, /* of glass */
    SIM_SPLASH,  /* a solid fell into water, or burnt in lava */
    SIM_BLAST,
    SIM_STING,
    SIM_HURT, /* a dog met a hazard */
    SIM_FALL,
    SIM_TIME_UP,
};

struct sim_event {
    enum sim_event_kind kind;
    int bee, dog; /* indices into the view's arrays, or -1 */
    vec2 position;
    double speed; /* units/s, of a hit, impact, splash or blast; otherwise 0 */
};

enum sim_phase { SIM_READY, SIM_DRAWING, SIM_RUNNING, SIM_WON, SIM_LOST };

struct sim_outcome {
    enum sim_phase phase;
    struct sim_event cause; /* once won or lost */
};

/* Takes one tick's events. A loss among them beats a win, and nothing changes an outcome. */
void sim_outcome_apply(struct sim_outcome *outcome, const struct sim_event *events, size_t count);

static inline bool sim_outcome_is_final(const struct sim_outcome *outcome)
{
    return outcome->phase == SIM_WON || outcome->phase == SIM_LOST;
}

const char *sim_event_name(enum sim_event_kind kind);

/* "survived", "stung" and so on, for a final outcome. */
const char *sim_outcome_reason(const struct sim_outcome *outcome);

/* The stars that a win with this much ink earns. */
int sim_stars(const struct level *level, int ink);

/* Seconds as whole ticks. */
static inline int sim_ticks(double seconds)
{
    return (int)(seconds * SIM_TICKS_PER_SECOND + 0.5);
}
