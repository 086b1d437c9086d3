/* Recording a round as a replay, and playing one again. */
#pragma once

#include "savethedog/sim/round.h"

/* The edition of the rules. Raise it with any release in which a stored round plays otherwise. */
enum { SIM_RULES = 2 };

/* Differs between builds of the physics library that round differently. */
uint64_t sim_engine_fingerprint(void);

/* A finished round's result as a replay records it, with the rules and the engine. */
struct level_result sim_replay_result(struct sim_round *round);

/* A finished round as the text of a replay file, for the caller to free. */
char *sim_replay_text(struct sim_round *round);

/* The recorded round, launched. */
struct sim_round *sim_replay_start(const struct replay *replay);

/* A copy of a round's level, with its seed and stroke and no result. */
struct replay *sim_replay_of_round(struct sim_round *round);

struct sim_replay_comparison {
    bool other_rules, other_engine; /* than this program's */
    /* In every field; or, under other rules or another engine, in outcome and stars. */
    bool agrees;
    struct level_result now;
};

/* Compares a finished round with a recorded result. */
struct sim_replay_comparison sim_replay_compare(struct sim_round *round,
                                                const struct level_result *then);
