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
enum { SAMPLED_STROKES = 48, HARDEST_STEP = 20 };
/* So that no level is slow: after the first, only reliable families; after the second, any sound
 * level. */
enum { ADVENTUROUS_TICKS = 120000, CHOOSY_TICKS = 215000 };
#define ROUND_INK 50.0
#define EXTRA_INK 80.0         /* units, so that a short solution leaves room too */
#define LEAST_INK_TO_SPARE 1.1 /* times the solution: less is hard to draw, not to think of */
#define EASING 0.005 /* of the share of wins that is allowed, for each layout that has failed */

/* By difficulty, from 1. */
static const struct demands {
    double ink_to_spare;          /* the pen holds this many times the ink of the first win */
    double least_wins, most_wins; /* the share of the strokes that a player might try */
} demands_of[GENERATE_HARDEST] = {
    {2.0, 0.10, 1}, {1.7, 0.06, 0.25}, {1.5, 0.04, 0.15}, {1.4, 0.02, 0.10},
    {1.3, 0, 0.07}, {1.25, 0, 0.045},  {1.2, 0, 0.01},
};

/* The making of one level, over all the layouts that it takes. */
struct making {
    int difficulty, failures;
    uint64_t ticks; /* simulated so far, but for the few of the last proofs */
    bool is_choosy;
    struct layout layout;
    struct checker checker;
};

static bool holds(struct check_finding found)
{
    path_free(&found.stroke);
    return found.verdict == CHECK_HOLDS;
}

static struct solve_result search_from_sketch(struct making *making, enum steadiness steadiness,
                                              struct solve_options options)
{
    const struct polyline *sketch = &making->layout.sketch;
    struct wanted_stroke wanted = {
        .steadiness = steadiness, .first = sketch, .first_count = sketch->count > 0};
    options.jobs = making->checker.runner.jobs;
    options.cancel = making->checker.runner.cancel;
    struct solve_result result = search_for(making->layout.level, &wanted, &options);
    making->ticks += result.ticks;
    return result;
}

/* Replaces the sketch by a stroke that wins, and gives the level ink to suit. */
static bool find_first_win(struct making *making)
{
    struct level *level = making->layout.level;
    struct solve_result result = search_from_sketch(
        making, STEADY_NO_FLUKE, (struct solve_options){.most_ticks = FIRST_WIN_TICKS});
    making->layout.sketch = polyline_of_path(&result.stroke);
    path_free(&result.stroke);
    double roomy = result.ink * demands_of[making->difficulty - 1].ink_to_spare + EXTRA_INK;
    level->settings[LEVEL_INK] =
        real_min(level->settings[LEVEL_INK], ceil(roomy / ROUND_INK) * ROUND_INK);
    /* Until it is solved every win has three stars, so the first plain shape to win ends their
     * trial. */
    level->star_ink[0] = level->star_ink[1] = level->settings[LEVEL_INK];
    return result.ink > 0;
}

static bool is_of_its_difficulty(struct making *making)
{
    struct checker *checker = &making->checker;
    struct demands demands = demands_of[making->difficulty - 1];
    struct random stream = random_stream(level_seed(making->layout.level), 1);
    double wins = plausible_wins(&checker->runner, SAMPLED_STROKES, stream, &checker->samples);
    double easing = EASING * making->failures;
    if (wins < (demands.least_wins - easing) * SAMPLED_STROKES ||
        wins > (demands.most_wins + easing) * SAMPLED_STROKES)
        return false;
    /* Only the first draw of the easiest level may be that easy. */
    bool plain_shape_wins = false;
    if (making->difficulty > 1 || making->failures > 0)
        holds(prove_not_lazy(checker, lazy_sizes(true), &plain_shape_wins));
    return !plain_shape_wins;
}

static bool find_solution(struct making *making)
{
    struct level *level = making->layout.level;
    struct solve_result result = search_from_sketch(
        making, STEADY_STURDY,
        (struct solve_options){.most_ticks = SEARCH_TICKS, .patience_ticks = PATIENCE_TICKS});
    level->solution = result.stroke;
    solve_set_stars(level, result.ink);
    return result.ink > 0 && result.ink * LEAST_INK_TO_SPARE <= level->settings[LEVEL_INK];
}

static bool complete(struct making *making)
{
    struct checker *checker = &making->checker;
    struct error error;
    bool loses = false;
    bool good = level_validate(making->layout.level, &error) && find_first_win(making) &&
                (!making->is_choosy || is_of_its_difficulty(making)) &&
                holds(prove_not_free(checker)) && find_solution(making) &&
                holds(prove_winnable(checker, &loses));
    for (size_t i = 0; i < checker->samples.played; i++)
        making->ticks += (uint64_t)checker->samples.trials[i].ticks;
    samples_free(&checker->samples);
    return good;
}

static struct level *generate(uint64_t seed, double hardness, int jobs, const atomic_bool *cancel)
{
    struct making making = {.difficulty = 1 + (int)round(hardness * (GENERATE_HARDEST - 1))};
    struct random stream = random_stream(seed, (uint64_t)making.difficulty);
    for (; cancel == NULL || !*cancel; making.failures++) {
        making.is_choosy = making.ticks < CHOOSY_TICKS;
        const struct family *family = making.ticks < ADVENTUROUS_TICKS
                                          ? layout_family(making.difficulty, &stream)
                                          : layout_reliable_family(making.difficulty, &stream);
        making.layout = layout_draw(family, hardness, &stream);
        struct level *level = making.layout.level;
        level->settings[LEVEL_SEED] = (double)seed;
        snprintf(level->id, sizeof level->id, "generated-%" PRIu64, seed);
        making.checker =
            (struct checker){.runner = {.level = level, .jobs = jobs, .cancel = cancel}};
        if (complete(&making))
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
