/*
 * Many hill climbs at once. Each fresh idea starts a climb, and a variation that does at least
 * as well takes its parent's place. Strokes are made in order on one thread and only played on
 * many, in batches of a fixed size, so the number of threads changes nothing.
 */
#include "search.h"

#include <assert.h>
#include <stdlib.h>

#include "hand.h"
#include "ideas.h"
#include "savethedog/base/clock.h"
#include "savethedog/base/memory.h"
#include "savethedog/sim/pen.h"
#include "trial.h"
#include "variations.h"

enum {
    BATCH = 16,
    CLIMBS = 24,
    PROPOSALS_PER_BATCH = 40 * BATCH,
    MOST_EMPTY_BATCHES = 20, /* in a row; then nothing new is left to try */
    SEEN_SLOTS = 1 << 16,    /* hashes of strokes that were tried */
    /* Shaken rounds: the first few sift a batch, and a sturdy stroke has played them all. */
    SIFTING_ROUNDS = 2,
    FLUKE_ROUNDS = 3, /* of which a stroke that is no fluke wins one */
    PROOF_ROUNDS = 42,
    PROOF_STEP = 4,
    EARLY_LOSSES = 1, /* allowed in the first half of a proof */
    MOST_LOSSES = 2,
    RIVALS = 3, /* that a climb drawn from the pool must beat to be varied */
    STROKES_TO_LOOK_ROUND = 128,
    MARGINAL_PATIENCE = 5, /* times the usual, for a firm stroke once there is a sturdy one */
    TICKS_OF_PLAIN_IDEAS = 100000,
    NO_CLIMB = -1,
    INK_PER_POINT = 8, /* what a corner less is worth to whoever traces the stroke */
};

#define MERIT_DECAY 0.012  /* of a climb's merit, lost with each variation that is no better */
#define MERIT_OF_SLIPS 6.0 /* winning them all counts as this many rounds */
#define LEAST_MARGINAL_GAIN 0.1
#define LEAST_GAIN 0.015 /* of the best cost; less is not worth a proof */
#define MOST_STRAY 80.0  /* units from a rough stroke within which it is the same idea */

/* Odds. Each of the first two applies only if there is such a stroke, and none was chosen yet. */
#define VARY_THE_BEST 0.5
#define VARY_A_CLIMB 0.55
#define TRY_TWO_JOBS 0.28
#define VARY_AGAIN 0.4

_Static_assert((PROOF_ROUNDS - SIFTING_ROUNDS) % PROOF_STEP == 0, "a proof is whole steps");

struct proposal {
    struct polyline polyline;
    int ink, cost; /* the cost adds INK_PER_POINT for each point */
    int climb;     /* its parent's place in the pool, or NO_CLIMB */
    int wins, losses;
    double merit; /* rounds won, plus how near the last lost one came to a win */
    uint64_t ticks;
};

struct search {
    const struct solve_options *options;
    const struct wanted_stroke *wanted;
    struct runner runner;
    struct features features;
    struct gaps gaps;
    struct sim_pen *pen;
    struct random stream;
    struct polyline rough; /* empty unless the caller gave one */
    uint64_t seen[SEEN_SLOTS];
    struct proposal batch[BATCH], pool[CLIMBS], best;
    struct proposal best_marginal; /* sturdy, where a firm one is wanted */
    size_t first_offered;
    size_t batch_count, pool_count;
    struct solve_progress progress;
    uint64_t improved_at; /* ticks */
};

static bool has_best(const struct search *search)
{
    return search->best.ink > 0;
}

static bool is_cheaper(const struct search *search, const struct proposal *proposal)
{
    if (search->wanted->most_ink > 0 && proposal->ink > search->wanted->most_ink)
        return false;
    return !has_best(search) || proposal->cost < search->best.cost * (1 - LEAST_GAIN);
}

/* A stroke may push another out of the table, which then costs only a round played twice. */
static bool is_new(struct search *search, const struct polyline *polyline)
{
    uint64_t hash = 1;
    for (size_t i = 0; i < polyline->count; i++)
        hash = hash_vector(hash, polyline->points[i]);
    uint64_t *slot = &search->seen[hash % SEEN_SLOTS];
    bool seen = *slot == hash;
    *slot = hash;
    return !seen;
}

static int pick_climb(struct search *search)
{
    size_t best = chance_index(&search->stream, search->pool_count);
    for (int i = 0; i < RIVALS; i++) {
        size_t rival = chance_index(&search->stream, search->pool_count);
        if (search->pool[rival].merit > search->pool[best].merit)
            best = rival;
    }
    return (int)best;
}

/* Until many ideas have been seen, the best of them is seldom worth climbing from. */
static double odds_of_varying(const struct search *search)
{
    return VARY_A_CLIMB * real_min(1, (double)search->progress.strokes / STROKES_TO_LOOK_ROUND);
}

/* Plain ideas have had their turn. */
static bool is_stumped(const struct search *search)
{
    return search->progress.ticks > TICKS_OF_PLAIN_IDEAS && search->rough.count == 0 &&
           !search->wanted->straight;
}

/* What does half of the job may lack only a second idea. It starts a climb of its own. */
static struct proposal propose_two_jobs(struct search *search)
{
    struct random *stream = &search->stream;
    struct polyline start = {0};
    if (search->pool_count > 0 && chance(stream, 0.3))
        start = search->pool[pick_climb(search)].polyline;
    else if (chance(stream, 0.3))
        start = idea_any(&search->features, &search->gaps, stream);
    return (struct proposal){.polyline =
                                 idea_added_to(&start, &search->features, &search->gaps, stream),
                             .climb = NO_CLIMB};
}

static struct proposal propose(struct search *search)
{
    struct random *stream = &search->stream;
    struct proposal proposal = {.climb = NO_CLIMB};
    if (search->first_offered < search->wanted->first_count) {
        proposal.polyline = search->wanted->first[search->first_offered++];
        return proposal;
    }
    if (has_best(search) && chance(stream, VARY_THE_BEST)) {
        proposal.polyline = search->best.polyline;
    } else if (is_stumped(search) && chance(stream, TRY_TWO_JOBS)) {
        return propose_two_jobs(search);
    } else if (search->pool_count > 0 && chance(stream, odds_of_varying(search))) {
        proposal.climb = pick_climb(search);
        proposal.polyline = search->pool[proposal.climb].polyline;
    } else if (search->rough.count > 0) {
        proposal.polyline = search->rough;
    } else if (search->wanted->straight) {
        proposal.polyline =
            idea_straight(&search->features, &search->gaps, search->wanted->most_ink, stream);
        return proposal;
    } else {
        proposal.polyline = idea_any(&search->features, &search->gaps, stream);
        return proposal;
    }
    do
        polyline_vary(&proposal.polyline, stream);
    while (chance(stream, VARY_AGAIN));
    polyline_snap(&proposal.polyline);
    return proposal;
}

/* The pen is far cheaper than a round, so it turns away what could not be an improvement. */
static void offer(struct search *search, struct proposal proposal)
{
    if ((search->wanted->straight && proposal.polyline.count != 2) ||
        !is_new(search, &proposal.polyline) ||
        (search->rough.count > 0 &&
         polyline_distance(&proposal.polyline, &search->rough) > MOST_STRAY))
        return;
    assert(search->batch_count < BATCH);
    sim_pen_clear(search->pen);
    for (size_t i = 0; i < proposal.polyline.count; i++) {
        sim_pen_move(search->pen, proposal.polyline.points[i]);
        if (sim_pen_is_dry(search->pen))
            proposal.polyline.count = i + 1;
    }
    proposal.ink = sim_pen_ink(search->pen);
    proposal.cost = proposal.ink + INK_PER_POINT * (int)proposal.polyline.count;
    if (proposal.ink > 0 && is_cheaper(search, &proposal))
        search->batch[search->batch_count++] = proposal;
}

static void fill_batch(struct search *search)
{
    search->batch_count = 0;
    /* A rough stroke first plays alone, so that it is the first result if it is sturdy. */
    if (search->progress.strokes == 0 && search->rough.count > 0)
        offer(search, (struct proposal){.polyline = search->rough, .climb = NO_CLIMB});
    if (search->batch_count > 0)
        return;
    for (int i = 0; i < PROPOSALS_PER_BATCH && search->batch_count < BATCH &&
                    !runner_is_stopped(&search->runner);
         i++)
        offer(search, propose(search));
}

/* Returns whether the round was won. */
static bool record(struct proposal *proposal, struct trial_result trial)
{
    proposal->ticks += (uint64_t)trial.ticks;
    proposal->wins += trial.stars > 0;
    proposal->losses += trial.stars == 0;
    /* Later wins count for less and less, or one lucky climb would starve the others. */
    proposal->merit = sqrt(proposal->wins + (trial.stars > 0 ? 0 : trial.progress));
    return trial.stars > 0;
}

static void sift(void *context, size_t index)
{
    struct search *search = context;
    struct proposal *proposal = &search->batch[index];
    struct path stroke = polyline_path(&proposal->polyline);
    bool won = record(proposal, trial_exact(&search->runner, &stroke));
    const struct wanted_stroke *wanted = search->wanted;
    if (won && wanted->accepts != NULL && !wanted->accepts(wanted->context, &stroke)) {
        *proposal = (struct proposal){.climb = proposal->climb,
                                      .losses = 1,
                                      .ticks = proposal->ticks,
                                      .polyline = proposal->polyline};
        return;
    }
    if (wanted->steadiness == STEADY_NO_FLUKE)
        return;
    for (size_t attempt = 0; won && attempt < SIFTING_ROUNDS; attempt++)
        won = record(proposal, trial_shaken(&search->runner, &stroke, attempt));
}

/* Gives up as soon as the losses so far make a sturdy stroke unlikely. */
static bool is_sturdy(const struct search *search, struct proposal *proposal)
{
    struct path stroke = polyline_path(&proposal->polyline);
    if (!record(proposal, trial_redrawn(&search->runner, &stroke, hand_traced)))
        return false;
    for (size_t done = SIFTING_ROUNDS; done < PROOF_ROUNDS; done += PROOF_STEP) {
        struct trial_result trials[PROOF_STEP];
        trials_shaken(&search->runner, &stroke, done, PROOF_STEP, trials);
        for (size_t i = 0; i < PROOF_STEP; i++)
            record(proposal, trials[i]);
        int allowed = done < PROOF_ROUNDS / 2 ? EARLY_LOSSES : MOST_LOSSES;
        if (proposal->losses > allowed)
            return false;
    }
    return !runner_is_stopped(&search->runner);
}

static bool is_no_fluke(const struct search *search, struct proposal *proposal)
{
    struct path stroke = polyline_path(&proposal->polyline);
    for (size_t attempt = 0; attempt < FLUKE_ROUNDS; attempt++)
        if (record(proposal, trial_shaken(&search->runner, &stroke, attempt)))
            return true;
    return false;
}

/* A stroke that fails has at least one loss afterwards. */
static bool prove(struct search *search, struct proposal *proposal)
{
    enum steadiness steadiness = search->wanted->steadiness;
    if (steadiness == STEADY_NO_FLUKE)
        return is_no_fluke(search, proposal);
    if (steadiness == STEADY_STURDY)
        return is_sturdy(search, proposal);
    struct slip_trials slips = trials_slipped(&search->runner, &proposal->polyline);
    proposal->ticks += slips.ticks;
    if (!slips.lost)
        return is_sturdy(search, proposal);
    const struct proposal *marginal = &search->best_marginal;
    bool is_gain =
        marginal->ink == 0 || proposal->cost < marginal->cost * (1 - LEAST_MARGINAL_GAIN);
    if (!has_best(search) && is_gain && is_sturdy(search, proposal)) {
        search->best_marginal = *proposal;
        search->progress.ink = proposal->ink;
        search->improved_at = search->progress.ticks;
    }
    proposal->losses++;
    proposal->merit = sqrt(1 + SIFTING_ROUNDS + slips.share_won * MERIT_OF_SLIPS);
    return false;
}

static struct proposal *cheapest_unbeaten(struct search *search)
{
    struct proposal *cheapest = NULL;
    for (struct proposal *one = search->batch; one < search->batch + search->batch_count; one++)
        if (one->losses == 0 && (cheapest == NULL || one->cost < cheapest->cost))
            cheapest = one;
    return cheapest;
}

/* A variation contends with its parent; a fresh idea takes a free place, or contends with the
 * worst. */
static void join_pool(struct search *search, const struct proposal *proposal)
{
    struct proposal *rival = search->pool;
    if (proposal->climb != NO_CLIMB) {
        rival += proposal->climb;
        rival->merit *= 1 - MERIT_DECAY;
    } else if (search->pool_count < CLIMBS) {
        rival += search->pool_count++;
        rival->merit = 0;
    } else {
        for (size_t i = 1; i < CLIMBS; i++)
            if (search->pool[i].merit < rival->merit)
                rival = &search->pool[i];
    }
    if (proposal->merit >= rival->merit)
        *rival = *proposal;
}

static void drop_costly_climbs(struct search *search)
{
    size_t kept = 0;
    for (size_t i = 0; i < search->pool_count; i++)
        if (is_cheaper(search, &search->pool[i]))
            search->pool[kept++] = search->pool[i];
    search->pool_count = kept;
}

static void play_batch(struct search *search)
{
    runner_for_each(&search->runner, search->batch_count, sift, search);
    struct proposal *winner = cheapest_unbeaten(search);
    while (winner != NULL && !prove(search, winner) && !runner_is_stopped(&search->runner))
        winner = cheapest_unbeaten(search);
    for (size_t i = 0; i < search->batch_count; i++) {
        search->progress.ticks += search->batch[i].ticks;
        join_pool(search, &search->batch[i]);
    }
    search->progress.strokes += search->batch_count;
    if (winner == NULL || runner_is_stopped(&search->runner))
        return;
    search->best = *winner;
    search->progress.ink = winner->ink;
    search->improved_at = search->progress.ticks;
    drop_costly_climbs(search);
}

static bool is_over(const struct search *search)
{
    const struct solve_options *options = search->options;
    uint64_t ticks = search->progress.ticks;
    uint64_t patience = options->patience_ticks * (has_best(search) ? 1 : MARGINAL_PATIENCE);
    return runner_is_stopped(&search->runner) ||
           (options->most_ticks > 0 && ticks >= options->most_ticks) ||
           (search->progress.ink > 0 && ticks - search->improved_at >= patience);
}

struct solve_result search_for(const struct level *level, const struct wanted_stroke *wanted,
                               const struct solve_options *options)
{
    struct search *search = memory_new(1, sizeof *search);
    search->options = options;
    search->wanted = wanted;
    search->runner =
        (struct runner){.level = level, .jobs = options->jobs, .cancel = options->cancel};
    if (options->seconds > 0)
        search->runner.deadline = clock_seconds() + options->seconds;
    search->features = features_find(level);
    search->gaps = gaps_find(&search->features);
    search->pen = sim_pen_create(level);
    search->stream = random_stream(level_seed(level), 0);
    if (options->from != NULL)
        search->rough = polyline_of_path(options->from);
    polyline_snap(&search->rough);

    for (int empty = 0; empty < MOST_EMPTY_BATCHES && !is_over(search);) {
        fill_batch(search);
        empty = search->batch_count == 0 ? empty + 1 : 0;
        play_batch(search);
        if (options->report != NULL)
            options->report(options->context, &search->progress);
    }

    bool marginal = !has_best(search) && search->best_marginal.ink > 0;
    if (marginal)
        search->best = search->best_marginal;
    struct path stroke = polyline_path(&search->best.polyline);
    struct solve_result result = {
        .stroke = has_best(search) ? path_copy(&stroke) : (struct path){0},
        .ink = search->best.ink,
        .win_rate = has_best(search) ? 1 - (double)search->best.losses / PROOF_ROUNDS : 0,
        .marginal = marginal,
        .ticks = search->progress.ticks,
        .strokes = search->progress.strokes,
    };
    sim_pen_destroy(search->pen);
    features_free(&search->features);
    free(search);
    return result;
}

struct solve_result solve_level(const struct level *level, const struct solve_options *options)
{
    bool takes_first = options->patience_ticks == 0;
    struct wanted_stroke wanted = {.steadiness = takes_first ? STEADY_STURDY : STEADY_FIRM};
    if (options->any_win)
        wanted.steadiness = STEADY_NO_FLUKE;
    return search_for(level, &wanted, options);
}
