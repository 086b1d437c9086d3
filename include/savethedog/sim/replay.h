/* A replay is a level that also holds one round's seed, stroke and result. */
#pragma once

#include "savethedog/sim/round.h"

/* A finished round as the text of a replay file, for the caller to free. */
char *sim_replay_text(struct sim_round *round);

/* The recorded round, launched. */
struct sim_round *sim_replay_start(const struct level *replay);

/* Whether a finished round ended exactly as its level's recorded result says. */
bool sim_replay_matches(struct sim_round *round);
