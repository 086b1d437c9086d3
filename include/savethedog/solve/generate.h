/* New levels from a seed. */
#pragma once

#include "savethedog/level/level.h"

/*
 * A level with a name, a tip, star limits and a solution, proven winnable and not free. The seed
 * alone decides it, and becomes its own seed, so it must be in that setting's range. `jobs` is the
 * number of threads, or 0 for every core. The caller destroys the level.
 */
struct level *generate_level(uint64_t seed, int jobs);
