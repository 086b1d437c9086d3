/* The one table of tunables, and sets of values that remember where each came from. */
#pragma once

#include "savethedog/level/number.h"

enum tunable {
    TUNE_BEE_SPEED,
    TUNE_BEE_ACCELERATION,
    TUNE_BEE_RADIUS,
    TUNE_BEE_MASS,
    TUNE_BEE_BOUNCE,
    TUNE_PREDICTION_SECONDS,
    TUNE_SEPARATION_WEIGHT,
    TUNE_SEPARATION_RANGE,
    TUNE_WANDER_WEIGHT,
    TUNE_WANDER_SECONDS,
    TUNE_WANDER_TURN,
    TUNE_HIT_SECONDS,
    TUNE_STUCK_SECONDS,
    TUNE_SIDESTEP_SECONDS,
    TUNE_SIDESTEP_WEIGHT,
    TUNE_PROBE_RANGE,
    TUNE_HARMLESS_SECONDS,
    TUNE_SPAWN_SECONDS,
    TUNE_SEEK_WEIGHT,
    TUNE_PROBE_WEIGHT,
    TUNE_PURSUE_WEIGHT,
    TUNE_ARRIVE_WEIGHT,
    TUNE_FLEE_WEIGHT,
    TUNE_ORBIT_WEIGHT,
    TUNE_PATH_WEIGHT,
    TUNE_COHESION_WEIGHT,
    TUNE_ALIGNMENT_WEIGHT,
    TUNE_AVOID_WEIGHT,
    TUNE_WALL_WEIGHT,
    TUNE_EVADE_WEIGHT,
    TUNE_CONTAIN_WEIGHT,
    TUNE_FLOWER_WEIGHT,
    TUNE_BEAR_WEIGHT,
    TUNE_RAM_WEIGHT,
    TUNE_FLOW_WEIGHT,
    TUNE_LIFT_WEIGHT,
    TUNE_HEAVE_WEIGHT,
    TUNE_STANDOFF,
    TUNE_SIGHT,
    TUNE_BEE_LIMIT,
    TUNE_GRAVITY,
    TUNE_LINE_DENSITY,
    TUNE_LINE_FRICTION,
    TUNE_DOG_MASS,
    TUNE_COUNT,
    /* Those before this one describe bees, so a hive may have its own. */
    TUNE_FIRST_OF_WORLD = TUNE_BEE_LIMIT,
};

/* Weakest first: a later origin overrides an earlier one. */
enum tuning_origin {
    TUNING_DEFAULT,
    TUNING_LEVEL,
    TUNING_KIND,
    TUNING_HIVE,
    TUNING_COMMAND_LINE,
    TUNING_LAB
};

struct tuning {
    double value[TUNE_COUNT];
    enum tuning_origin origin[TUNE_COUNT];
};

extern const struct level_number tuning_table[TUNE_COUNT];

const char *tuning_origin_name(enum tuning_origin origin);
struct tuning tuning_defaults(void);

/* In any letter case. An unknown key's error suggests the nearest. */
bool tuning_find(const char *key, enum tunable *found, struct error *error);

void tuning_set(struct tuning *tuning, enum tunable which, double value, enum tuning_origin origin);

/* Applies text of the form "key=value". */
bool tuning_assign(struct tuning *tuning, const char *assignment, enum tuning_origin origin,
                   struct error *error);

/* Each value from whichever set has the stronger origin for it. */
struct tuning tuning_merge(const struct tuning *first, const struct tuning *second);
