/* Which record in the store belongs to a level, and what a win does to it. */
#pragma once

#include "savethedog/sim/round.h"
#include "savethedog/store/progress.h"

/*
 * A level file is known by what it holds and by its name, wherever it lies. If it has no record, it
 * takes over one that it had under another name, or from release 1.0.0. The caller frees the key.
 */
char *record_key_of_file(struct store *store, const char *path, const struct level *level);

/* Stands for the level as it is, under today's rules. */
uint64_t record_version(const struct level *level);

/* Whether the record's ink and best round are of the level as it is, under today's rules. */
bool record_is_current(struct record record, const struct level *level);

/* Notes a round that was won. Returns the current record that it had to beat; no stars if none. */
struct record record_win(struct store *store, const char *key, struct sim_round *round);

/* The caller destroys the replay. */
struct replay *record_best_round(struct store *store, const char *key, struct error *error);

/* The best round's stroke, played to its end on the level as it is. NULL unless it wins. */
struct sim_round *record_replay_best(struct store *store, const char *key,
                                     const struct level *level);
