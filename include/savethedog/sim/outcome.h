/* What happens in a round, and how it ends. */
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
    SIM_REACH,      /* a dog got to a bone, or to another dog */
    SIM_BEAR_STING, /* a bee stung a bear */
    SIM_POP,        /* of a balloon */
    SIM_BOUNCE,     /* a spring pad threw something */
    SIM_TURN,       /* a walker turned back */
    SIM_BEAR_GONE,  /* a bear burnt, or left the world, without its stings */
    SIM_EVENT_KIND_COUNT,
};

enum { SIM_NOBODY = -1 };

struct sim_event {
    enum sim_event_kind kind;
    int bee; /* its id, or SIM_NOBODY */
    int dog; /* an index into the view's dogs, or SIM_NOBODY */
    vec2 position;
    double speed; /* units/s, of a hit, impact, splash or blast; otherwise 0 */
    /* The hazard, prop or pane that did it, or else the bee's hive. It may be NULL. */
    const struct level_piece *source;
};

enum sim_phase { SIM_READY, SIM_DRAWING, SIM_RUNNING, SIM_WON, SIM_LOST };

struct sim_outcome {
    enum sim_phase phase;
    /* Once it is won or lost. */
    struct sim_event cause;
    const char *reason; /* for scripts: "survived", "stung" and so on */
    const char *word;   /* for the player, in large letters */
};

static inline bool sim_outcome_is_final(const struct sim_outcome *outcome)
{
    return outcome->phase == SIM_WON || outcome->phase == SIM_LOST;
}

/* Whether it was lost below the world, which may be left by a side or the top, too. */
static inline bool sim_outcome_is_below_world(const struct sim_outcome *outcome)
{
    return outcome->cause.position.y > WORLD_HEIGHT;
}

const char *sim_event_name(enum sim_event_kind kind);

/* The stars that a win with this much ink earns. */
int sim_stars(const struct level *level, int ink);

/* Seconds as whole ticks. */
static inline int sim_ticks(double seconds)
{
    return (int)(seconds * SIM_TICKS_PER_SECOND + 0.5);
}
