/* Rounds played only for their result. */
#pragma once

#include <stdatomic.h>

#include "polyline.h"
#include "savethedog/level/level.h"

/* Plays rounds of one level on threads, until it is cancelled or its time is up. */
struct runner {
    const struct level *level;
    int jobs;                  /* 0 for every core */
    const atomic_bool *cancel; /* may be NULL */
    double deadline;           /* by clock_seconds; 0 for none */
};

/* An interrupted round counts as lost. */
struct trial_result {
    int stars; /* none unless won */
    int ticks, ink;
    double progress; /* how near it came to its goal, from 0 to 1 */
};

bool runner_is_stopped(const struct runner *runner);

/* Runs a job for each index on the runner's threads. */
void runner_for_each(const struct runner *runner, size_t count,
                     void (*job)(void *context, size_t index), void *context);

/* The stroke as written, with the level's own seed. */
struct trial_result trial_exact(const struct runner *runner, const struct path *stroke);

/* As above, once a function of hand.h has redrawn the stroke. */
struct trial_result trial_redrawn(const struct runner *runner, const struct path *stroke,
                                  struct path (*redraw)(const struct path *stroke));

/* One of a fixed series of attempts, from 0, each with a shaky hand and another seed. */
struct trial_result trial_shaken(const struct runner *runner, const struct path *stroke,
                                 size_t attempt);
uint64_t trial_seed(const struct level *level, size_t attempt);

/* Attempts `first` to `first + count - 1`, on the runner's threads. */
void trials_shaken(const struct runner *runner, const struct path *stroke, size_t first,
                   size_t count, struct trial_result *results);

/* Each stroke exactly, on the runner's threads. */
void trials_exact(const struct runner *runner, const struct path *strokes, size_t count,
                  struct trial_result *results);

struct slip_trials {
    bool lost;
    size_t corner;          /* whose slip lost */
    struct polyline stroke; /* with that slip */
    double share_won;       /* of all slips, before that one */
    uint64_t ticks;
};

/* Moves each corner to each of its four neighbouring cells in turn, until a round is lost. */
struct slip_trials trials_slipped(const struct runner *runner, const struct polyline *corners);

/* Where a stroke's line is after some ticks, or when the round ends. Empty if there is none. */
struct polyline trial_line_at(const struct level *level, const struct path *stroke, int tick);
