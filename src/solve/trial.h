/* Rounds played only for their result. */
#pragma once

#include <stdatomic.h>

#include "savethedog/level/level.h"

/* Where rounds are played, and what may interrupt them. */
struct arena {
    const struct level *level;
    int jobs;                  /* 0 for every core */
    const atomic_bool *cancel; /* may be NULL */
    double deadline;           /* by clock_seconds; 0 for none */
};

/* An interrupted round counts as lost. */
struct trial {
    int stars; /* none unless won */
    int ticks, ink;
};

bool arena_is_closed(const struct arena *arena);

/* Runs a job for each index on the arena's threads. */
void arena_spread(const struct arena *arena, size_t count, void (*job)(void *context, size_t index),
                  void *context);

/* The stroke as written, with the level's own seed. */
struct trial trial_exact(const struct arena *arena, const struct path *stroke);

/* As above, once a function of hand.h has redrawn the stroke. */
struct trial trial_redrawn(const struct arena *arena, const struct path *stroke,
                           struct path (*redraw)(const struct path *stroke));

/* One of a fixed series of attempts, from 0, each with a shaky hand and another seed. */
struct trial trial_shaken(const struct arena *arena, const struct path *stroke, size_t attempt);
uint64_t trial_seed(const struct level *level, size_t attempt);

/* Attempts `first` to `first + count - 1`, on the arena's threads. */
void trials_shaken(const struct arena *arena, const struct path *stroke, size_t first, size_t count,
                   struct trial *results);

/* Each stroke exactly, on the arena's threads. */
void trials_exact(const struct arena *arena, const struct path *strokes, size_t count,
                  struct trial *results);
