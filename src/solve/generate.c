#include "savethedog/solve/generate.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>

#include "hardening.h"
#include "layouts.h"
#include "proofs.h"
#include "search.h"

/* Limits in ticks, not seconds, so that the machine's speed has no say in the level. */
enum { SEARCH_TICKS = 100000, PATIENCE_TICKS = 30000 };
#define ROUND_INK 50.0
#define EXTRA_INK 100.0 /* units, so that a short solution leaves room too */

static bool holds(struct check_finding found)
{
    path_free(&found.stroke);
    return found.verdict == CHECK_HOLDS;
}

static bool find_solution(struct level *level, struct runner runner, struct demands demands)
{
    struct solve_options options = {.most_ticks = SEARCH_TICKS,
                                    .patience_ticks = PATIENCE_TICKS,
                                    .jobs = runner.jobs,
                                    .cancel = runner.cancel};
    struct solve_result result =
        search_for(level, &(struct wanted_stroke){.steadiness = STEADY_STURDY}, &options);
    level->solution = result.stroke;
    double roomy = ceil(result.ink * demands.ink_to_spare / ROUND_INK) * ROUND_INK + EXTRA_INK;
    level->settings[LEVEL_INK] = real_min(level->settings[LEVEL_INK], roomy);
    solve_set_stars(level, result.ink);
    return result.ink > 0;
}

static bool complete(struct level *level, struct demands demands, int jobs,
                     const atomic_bool *cancel)
{
    struct checker checker = {.runner = {.level = level, .jobs = jobs, .cancel = cancel}};
    struct error error;
    bool loses = false;
    bool good = level_validate(level, &error) && holds(prove_not_free(&checker)) &&
                demands_are_met(demands, &checker.runner) &&
                find_solution(level, checker.runner, demands) &&
                holds(prove_winnable(&checker, &loses));
    samples_free(&checker.samples);
    return good;
}

/* Step 0 is a level as it is drawn, outside any run. */
static struct level *generate(uint64_t seed, int step, int jobs, const atomic_bool *cancel)
{
    int failures = 0;
    struct random stream = random_stream(seed, 0);
    /* A failure moves on to the next family, so that a hard one cannot use up the time. */
    for (size_t family = chance_index(&stream, layout_count()); cancel == NULL || !*cancel;
         family++) {
        struct level *level = layout_draw(family % layout_count(), &stream);
        level->settings[LEVEL_SEED] = (double)seed;
        snprintf(level->id, sizeof level->id, "generated-%" PRIu64, seed);
        struct demands demands = DEMANDS_NONE;
        if (step > 0)
            demands = harden(level, step, failures++, &stream);
        if (complete(level, demands, jobs, cancel))
            return level;
        level_destroy(level);
    }
    return NULL;
}

struct level *generate_level(uint64_t seed, int jobs, const atomic_bool *cancel)
{
    return generate(seed, 0, jobs, cancel);
}

struct level *generate_level_of_run(uint64_t run_seed, int step, int jobs,
                                    const atomic_bool *cancel)
{
    assert(step >= 1);
    struct random stream = random_stream(run_seed, (uint64_t)step);
    return generate((uint32_t)random_next(&stream), step, jobs, cancel);
}
