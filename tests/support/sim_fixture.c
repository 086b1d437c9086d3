#include "sim_fixture.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "savethedog/level/read.h"

static void destroy_level(int status, void *level)
{
    (void)status;
    level_destroy(level);
}

static void destroy_round(int status, void *round)
{
    (void)status;
    sim_round_destroy(round);
}

struct level *fixture_level(const char *yaml)
{
    struct error error;
    struct level *level = level_parse(yaml, strlen(yaml), "fixture", &error);
    if (level == NULL) {
        fprintf(stderr, "fixture, line %d: %s\n", error.place.line, error.message);
        abort();
    }
    sim_silence_engine();
    on_exit(destroy_level, level);
    return level;
}

struct sim_round *fixture_round(const struct level *level, uint64_t seed)
{
    struct sim_round *round = sim_round_start(level, seed, &level->solution);
    on_exit(destroy_round, round);
    return round;
}
