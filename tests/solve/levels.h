/* Small levels for the tests of this folder. */
#pragma once

#include <criterion/criterion.h>

#include "savethedog/level/read.h"
#include "savethedog/sim/round.h"
#include "support/sanitized.h"

/* A few bees, close by, and a short countdown keep the rounds cheap. */
#define FIELD                                                                                      \
    "format: 1\ncountdown: 3\ndogs: [at: [640, 596]]\nterrain: [box: [0, 640, 1280, 64]]\n"        \
    "hives: [{at: [400, 400], bees: 3}]\n"
#define TENT "solution: [[520, 656], [552, 496], [728, 496], [760, 656]]\n"
#define LID "solution: [[120, 368], [360, 368]]\n"
#define PIT PIT_WITH_INK("260")
#define PIT_WITH_INK(ink)                                                                          \
    "format: 1\ncountdown: 3\nink: " ink "\ndogs: [at: [240, 596]]\n"                              \
    "terrain: [box: [0, 416, 160, 288], box: [160, 640, 160, 64], box: [320, 416, 320, 288]]\n"    \
    "hives: [{at: [240, 260], bees: 3}]\n"
/* The dog will fall between two banks. */
#define BANKS                                                                                      \
    "format: 1\ncountdown: 3\ndogs: [at: [240, 300]]\nhives: [{at: [1200, 100], bees: 1}]\n"       \
    "terrain: [box: [0, 416, 48, 288], box: [400, 416, 200, 288]]\n"
/* Nothing to stand on or to hang from. */
#define ABYSS "format: 1\ndogs: [at: [640, 500]]\nhives: [{at: [200, 200], bees: 1}]\n"

static inline struct level *level_of(const char *id, const char *text)
{
    struct error error;
    struct level *level = level_parse(text, strlen(text), id, &error);
    cr_assert_not_null(level, "%s", error.message);
    return level;
}

static inline int stars_of(const struct level *level, uint64_t seed, const struct path *stroke)
{
    struct sim_round *round = sim_round_start(level, seed, stroke);
    sim_round_finish(round);
    int stars = sim_view_stars(sim_round_view(round));
    sim_round_destroy(round);
    return stars;
}
