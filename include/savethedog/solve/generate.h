/* New levels from a seed. */
#pragma once

#include <stdatomic.h>

#include "savethedog/level/level.h"

enum { GENERATE_HARDEST = 7 }; /* difficulties count from 1 */

/*
 * A level with a name, a tip, star limits and a solution, proven winnable and not free. The seed
 * and difficulty alone decide it. The seed becomes its own, so it must be in that setting's range.
 * `jobs` is the number of threads, or 0 for every core. The caller destroys the level. `cancel` may
 * be NULL; once it is set, so may the result be.
 */
struct level *generate_level(uint64_t seed, int difficulty, int jobs, const atomic_bool *cancel);

/* The same for a step of an endless run, from 1. Any seed will do. Later steps are harder. */
struct level *generate_level_of_run(uint64_t run_seed, int step, int jobs,
                                    const atomic_bool *cancel);
