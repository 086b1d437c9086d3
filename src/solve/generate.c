/* Draws layouts until one passes its tests, of which the cheap ones come first. */
#include "savethedog/solve/generate.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>

#include "layouts.h"
#include "proofs.h"
#include "search.h"

/* Limits in ticks, not seconds, so that the machine's speed has no say in the level. */
enum { FIRST_WIN_TICKS = 24000, SEARCH_TICKS = 70000, PATIENCE_TICKS = 15000 };
enum { SAMPLED_STROKES = 48, TRIES_PER_FAMILY = 2, HARDEST_STEP = 20 };
enum { MOST_CHOOSY_TRIES = 7 }; /* after which any sound level will do, so that none is slow */
enum { LAZY_DIFFICULTY = 1 };   /* the hardest at which a plain shape may win */
#define ROUND_INK 50.0
#define EXTRA_INK 80.0         /* units, so that a short solution leaves room too */
#define LEAST_INK_TO_SPARE 1.1 /* times the solution: less is hard to draw, not to think of */
#define EASING 0.01 /* of the share of wins that is allowed, for each layout that has failed */

/* By difficulty, from 1. */
static const struct demands {
    double ink_to_spare;          /* the pen holds this many times the ink of the first win */
    double least_wins, most_wins; /* the share of the strokes that a player might try */
} demands_of[GENERATE_HARDEST] = {
    {2.0, 0.10, 1}, {1.7, 0.06, 0.25}, {1.5, 0.04, 0.15}, {1.4, 0.02, 0.10},
    {1.3, 0, 0.07}, {1.25, 0, 0.045},  {1.2, 0, 0.01},
};

static bool holds(struct check_finding found)
{
    path_free(&found.stroke);
    return found.verdict == CHECK_HOLDS;
}

static struct solve_result search_from(const struct runner *runner, struct polyline start,
                                       enum steadiness steadiness, struct solve_options options)
{
    struct wanted_stroke wanted = {
        .steadiness = steadiness, .first = &start, .first_count = start.count > 0};
    options.jobs = runner->jobs;
    options.cancel = runner->cancel;
    return search_for(runner->level, &wanted, &options);
}

/* Replaces the sketch by a stroke that wins, and gives the level ink to suit. */
static bool find_first_win(struct layout *layout, const struct runner *runner, double ink_to_spare)
{
    struct solve_result result = search_from(runner, layout->sketch, STEADY_NO_FLUKE,
                                             (struct solve_options){.most_ticks = FIRST_WIN_TICKS});
    layout->sketch = polyline_of_path(&result.stroke);
    path_free(&result.stroke);
    double roomy = ceil((result.ink * ink_to_spare + EXTRA_INK) / ROUND_INK) * ROUND_INK;
    double *ink = &layout->level->settings[LEVEL_INK];
    *ink = real_min(*ink, roomy);
    layout->level->star_ink[0] = layout->level->star_ink[1] = *ink; /* until it is solved */
    return result.ink > 0;
}

static bool is_as_hard_as(struct demands demands, const struct runner *runner)
{
    struct random stream = random_stream(level_seed(runner->level), 1);
    int wins = plausible_wins(runner, SAMPLED_STROKES, stream, NULL);
    return wins >= demands.least_wins * SAMPLED_STROKES &&
           wins <= demands.most_wins * SAMPLED_STROKES;
}

static bool plain_shape_wins(struct checker *checker)
{
    bool wins = false;
    holds(prove_not_lazy(checker, &wins));
    return wins;
}

static bool find_solution(struct layout *layout, const struct runner *runner)
{
    struct solve_result result = search_from(
        runner, layout->sketch, STEADY_STURDY,
        (struct solve_options){.most_ticks = SEARCH_TICKS, .patience_ticks = PATIENCE_TICKS});
    layout->level->solution = result.stroke;
    solve_set_stars(layout->level, result.ink);
    return result.ink > 0 && result.ink * LEAST_INK_TO_SPARE <= layout->level->settings[LEVEL_INK];
}

static bool suits(int difficulty, int failures, struct checker *checker)
{
    if (failures >= MOST_CHOOSY_TRIES)
        return true;
    struct demands demands = demands_of[difficulty - 1];
    demands.least_wins -= EASING * failures;
    demands.most_wins += EASING * failures;
    return (difficulty <= LAZY_DIFFICULTY || !plain_shape_wins(checker)) &&
           is_as_hard_as(demands, &checker->runner);
}

static bool complete(struct layout *layout, struct runner runner, int difficulty, int failures)
{
    struct checker checker = {.runner = runner};
    struct error error;
    bool loses = false;
    bool good = level_validate(layout->level, &error) &&
                find_first_win(layout, &runner, demands_of[difficulty - 1].ink_to_spare) &&
                suits(difficulty, failures, &checker) && holds(prove_not_free(&checker)) &&
                find_solution(layout, &runner) && holds(prove_winnable(&checker, &loses));
    samples_free(&checker.samples);
    return good;
}

static struct level *generate(uint64_t seed, double hardness, int jobs, const atomic_bool *cancel)
{
    int difficulty = 1 + (int)round(hardness * (GENERATE_HARDEST - 1));
    struct random stream = random_stream(seed, (uint64_t)difficulty);
    const struct family *family = NULL;
    for (int failures = 0; cancel == NULL || !*cancel; failures++) {
        if (failures % TRIES_PER_FAMILY == 0)
            family = layout_family(difficulty, &stream);
        struct layout layout = layout_draw(family, hardness, &stream);
        struct level *level = layout.level;
        level->settings[LEVEL_SEED] = (double)seed;
        snprintf(level->id, sizeof level->id, "generated-%" PRIu64, seed);
        struct runner runner = {.level = level, .jobs = jobs, .cancel = cancel};
        if (complete(&layout, runner, difficulty, failures))
            return level;
        level_destroy(level);
    }
    return NULL;
}

struct level *generate_level(uint64_t seed, int difficulty, int jobs, const atomic_bool *cancel)
{
    assert(difficulty >= 1 && difficulty <= GENERATE_HARDEST);
    return generate(seed, (difficulty - 1.0) / (GENERATE_HARDEST - 1), jobs, cancel);
}

struct level *generate_level_of_run(uint64_t run_seed, int step, int jobs,
                                    const atomic_bool *cancel)
{
    assert(step >= 1);
    struct random stream = random_stream(run_seed, (uint64_t)step);
    double hardness = (int_min(step, HARDEST_STEP) - 1.0) / (HARDEST_STEP - 1);
    return generate((uint32_t)random_next(&stream), hardness, jobs, cancel);
}
