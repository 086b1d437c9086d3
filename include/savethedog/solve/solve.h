/*
 * The search for a sturdy, cheap winning stroke. It goes by the level's geometry and never reads
 * the stored solution. Searches share nothing, so any thread may run one.
 */
#pragma once

#include <stdatomic.h>

#include "savethedog/level/level.h"

struct solve_progress {
    uint64_t ticks; /* simulated so far; a whole round is 600 by default */
    size_t strokes; /* tried so far */
    int ink;        /* of the best sturdy stroke, or 0 while there is none */
};

/*
 * Set at least one of `most_ticks`, `seconds` and `cancel`. Unless the last two cut it short, a
 * search gives the same result at any speed and with any number of threads.
 */
struct solve_options {
    uint64_t most_ticks;     /* 0 for no limit; the batch of rounds under way is finished */
    double seconds;          /* on the wall clock; 0 for no limit */
    uint64_t patience_ticks; /* stop once this many bring no cheaper stroke; 0 takes the first */
    bool any_win;            /* sturdy or not, which is far sooner; then ignore `win_rate` */
    int jobs;                /* threads; 0 for every core */
    const struct path *from; /* if not NULL, try only strokes that keep near this rough one */
    const atomic_bool *cancel;
    /* Called on the searching thread after each batch of strokes. May be NULL. */
    void (*report)(void *context, const struct solve_progress *progress);
    void *context;
};

/* Patience that brings most strokes near their least ink, in a few seconds of one core. */
enum { SOLVE_USUAL_PATIENCE = 200000 };

struct solve_result {
    struct path stroke; /* on the cell centres of 80x24; empty if none was found. Caller frees */
    int ink;
    double win_rate; /* with a shaky hand and other seeds */
    bool marginal;  /* it loses with some corner in a neighbouring cell; untested for a first win */
    uint64_t ticks; /* simulated in all */
    size_t strokes; /* tried in all */
};

/* The level must be valid, and must not change until this returns. */
struct solve_result solve_level(const struct level *level, const struct solve_options *options);

/* Sets the star limits from the ink of the best sturdy stroke, with room for a human hand. */
void solve_set_stars(struct level *level, int ink);
