/* Levels for tests, from YAML text. */
#pragma once

#include "savethedog/sim/round.h"

/* Level ground at y = 640, with a dog in the middle of it. Add hives. */
#define FIXTURE_MEADOW "format: 1\nterrain: [{box: [0, 640, 1280, 64]}]\ndogs: [{at: [640, 596]}]\n"

/* A dome over that dog, with both feet in the ground. */
#define FIXTURE_DOME                                                                               \
    "solution: [[500, 660], [515, 560], [565, 490], [640, 460], [715, 490], [765, 560], "          \
    "[780, 660]]\n"

/* Aborts, saying why, if the text is not a level. The level lasts until the process exits. */
struct level *fixture_level(const char *yaml);

/* The level's round with its solution as the stroke, launched. It lasts as long. */
struct sim_round *fixture_round(const struct level *level, uint64_t seed);
