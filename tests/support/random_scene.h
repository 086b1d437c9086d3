/* Seeded random levels, each with a stroke, made to put the physics under strain. */
#pragma once

#include "savethedog/level/replay.h"

enum scene_sort {
    SCENE_ORDINARY, /* default tuning */
    SCENE_EXTREME,  /* tunables at the ends of their ranges */
    SCENE_PILE,     /* extreme, with hundreds of bees */
    SCENE_AT_REST,  /* extreme, but a stable line on level ground, and no bees */
    SCENE_FALLING,  /* dogs, props and the line drop on each other, with no bees */
    SCENE_SORTS,
};

const char *scene_sort_name(enum scene_sort sort);
enum scene_sort scene_sort_of(uint64_t seed);
/* About half of the scenes also have walkers, nails, ropes, balloons, spring pads and the like. */
bool scene_is_rigged(uint64_t seed);

/* Passes level_validate. */
struct replay *random_scene(uint64_t seed);
