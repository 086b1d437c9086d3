/* The proof that the stored solution wins, as written and as a person would draw it. */
#include "hand.h"
#include "proofs.h"

enum {
    SHAKEN_ROUNDS = 20,
    DEEP_SHAKEN_ROUNDS = 100,
    WINNABLE_PERCENT = 80,
    NOT_MARGINAL_PERCENT = 90,
};

/* The order in which forms of the solution join the samples. */
enum { AS_WRITTEN, AS_SNAPPED, AS_DRAGGED };

static void shake_solution(struct checker *checker)
{
    struct trial_result trials[DEEP_SHAKEN_ROUNDS];
    checker->shaken.rounds = checker->deep ? DEEP_SHAKEN_ROUNDS : SHAKEN_ROUNDS;
    trials_shaken(&checker->runner, &checker->runner.level->solution, 0, checker->shaken.rounds,
                  trials);
    for (size_t i = checker->shaken.rounds; i-- > 0;) {
        if (trials[i].stars > 0)
            checker->shaken.wins++;
        else
            checker->shaken.first_lost = i;
    }
}

static struct check_finding prove_steady(const struct checker *checker, size_t least_percent)
{
    const struct level *level = checker->runner.level;
    size_t wins = checker->shaken.wins;
    size_t rounds = checker->shaken.rounds;
    if (100 * wins >= least_percent * rounds)
        return finding_new(checker, CHECK_HOLDS, NULL,
                           "three stars with ink %d; a shaky hand wins %zu of %zu rounds",
                           checker->solution.ink, wins, rounds);
    struct check_finding found =
        finding_new(checker, CHECK_BROKEN, NULL,
                    "a shaky hand wins only %zu of %zu rounds with the solution, under %zu%%", wins,
                    rounds, least_percent);
    found.stroke = hand_shaken(&level->solution, checker->shaken.first_lost);
    found.seed = trial_seed(level, checker->shaken.first_lost);
    return found;
}

struct check_finding prove_winnable(struct checker *checker, bool *loses)
{
    const struct level *level = checker->runner.level;
    struct stroke_samples *samples = &checker->samples;
    if (level->solution.count == 0)
        return finding_new(checker, CHECK_BROKEN, NULL,
                           "there is no stored solution; 'savethedog solve' looks for one");
    struct path snapped = hand_snapped(&level->solution);
    size_t first = samples->count;
    samples_add(samples, &level->solution);
    samples_add(samples, &snapped);
    path_free(&snapped);
    struct path traced = hand_traced(&level->solution);
    samples_add(samples, &traced);
    path_free(&traced);
    samples_play(samples, &checker->runner);
    struct trial_result written = samples->trials[first + AS_WRITTEN];
    checker->solution = written;
    *loses = written.stars == 0;
    if (*loses)
        return finding_new(checker, CHECK_BROKEN, &level->solution, "the stored solution loses");
    if (written.stars < ALL_STARS)
        return finding_new(checker, CHECK_BROKEN, &level->solution,
                           "the stored solution takes ink %d, and three stars allow %.0f",
                           written.ink, level->star_ink[1]);
    if (samples->trials[first + AS_SNAPPED].stars == 0)
        return finding_new(checker, CHECK_BROKEN, &samples->strokes[first + AS_SNAPPED],
                           "the solution loses once snapped to the cells of 80x24");
    struct trial_result dragged = samples->trials[first + AS_DRAGGED];
    if (dragged.stars == 0)
        return finding_new(checker, CHECK_BROKEN, &samples->strokes[first + AS_DRAGGED],
                           "the solution loses as a mouse reports it, cell by cell");
    if (dragged.stars < ALL_STARS)
        return finding_new(
            checker, CHECK_BROKEN, &samples->strokes[first + AS_DRAGGED],
            "as a mouse reports it, cell by cell, the solution takes ink %d, and three "
            "stars allow %.0f",
            dragged.ink, level->star_ink[1]);
    shake_solution(checker);
    return prove_steady(checker, WINNABLE_PERCENT);
}

struct check_finding prove_not_marginal(const struct checker *checker)
{
    if (checker->shaken.rounds == 0)
        return finding_new(checker, CHECK_SKIPPED, NULL,
                           "this needs a solution that earns three stars");
    struct check_finding found = prove_steady(checker, NOT_MARGINAL_PERCENT);
    if (found.verdict == CHECK_BROKEN)
        return found;
    struct polyline corners = polyline_of_path(&checker->runner.level->solution);
    polyline_snap(&corners);
    struct slip_trials slips = trials_slipped(&checker->runner, &corners);
    if (!slips.lost)
        return finding_new(checker, CHECK_HOLDS, NULL,
                           "the solution wins with any of its %zu corners a cell off",
                           corners.count);
    vec2 from = corners.points[slips.corner];
    vec2 to = slips.stroke.points[slips.corner];
    struct path stroke = polyline_path(&slips.stroke);
    return finding_new(checker, CHECK_BROKEN, &stroke,
                       "the solution loses with its corner at %.0f,%.0f moved to %.0f,%.0f", from.x,
                       from.y, to.x, to.y);
}
