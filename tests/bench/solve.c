/* How soon the solver has a sturdy win, and how that stroke does in rounds that it never played. */
#include <stdio.h>
#include <stdlib.h>

#include "../../src/solve/hand.h"
#include "savethedog/base/clock.h"
#include "savethedog/base/memory.h"
#include "savethedog/base/parallel.h"
#include "savethedog/level/campaign.h"
#include "savethedog/sim/round.h"
#include "savethedog/solve/generate.h"
#include "savethedog/solve/solve.h"

enum { GENERATED = 20, FIRST_SEED = 1000, FRESH_ROUNDS = 20, FIRST_FRESH_ATTEMPT = 5000 };
#define MOST_SECONDS 30.0

struct tally {
    double *seconds, *hint_seconds;
    size_t levels, solved, fresh_wins;
};

static int compare_seconds(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void print_times(const char *label, double *seconds, size_t count)
{
    qsort(seconds, count, sizeof *seconds, compare_seconds);
    printf("  %-21s median %.2f s, 90%% within %.2f s, longest %.2f s\n", label, seconds[count / 2],
           seconds[(count * 9 - 1) / 10], seconds[count - 1]);
}

/* Until a hint shows its first line, in a level that has no stored solution. */
static double seconds_to_any_win(const struct level *level)
{
    double start = clock_seconds();
    struct solve_result result =
        solve_level(level, &(struct solve_options){.seconds = MOST_SECONDS, .any_win = true});
    path_free(&result.stroke);
    return clock_seconds() - start;
}

static struct tally tally_new(size_t levels)
{
    return (struct tally){.seconds = memory_new(levels, sizeof(double)),
                          .hint_seconds = memory_new(levels, sizeof(double))};
}

static void measure(struct tally *tally, const struct level *level)
{
    tally->hint_seconds[tally->levels] = seconds_to_any_win(level);
    double start = clock_seconds();
    struct solve_result result =
        solve_level(level, &(struct solve_options){.seconds = MOST_SECONDS});
    tally->seconds[tally->levels++] = clock_seconds() - start;
    tally->solved += result.ink > 0;
    if (result.ink == 0)
        printf("  not solved: %s\n", level->id);
    for (uint64_t i = 0; i < FRESH_ROUNDS && result.ink > 0; i++) {
        struct path shaken = hand_shaken(&result.stroke, FIRST_FRESH_ATTEMPT + i);
        struct sim_round *round = sim_round_start(level, FIRST_FRESH_ATTEMPT + i, &shaken);
        sim_round_finish(round);
        tally->fresh_wins += sim_view_stars(sim_round_view(round)) > 0;
        sim_round_destroy(round);
        path_free(&shaken);
    }
    path_free(&result.stroke);
}

static void conclude(struct tally *tally)
{
    printf("  solved %zu of %zu within %.0f s; the strokes win %zu of %zu fresh shaky rounds\n",
           tally->solved, tally->levels, MOST_SECONDS, tally->fresh_wins,
           tally->solved * FRESH_ROUNDS);
    print_times("a hint's first line:", tally->hint_seconds, tally->levels);
    print_times("first sturdy win:", tally->seconds, tally->levels);
    free(tally->hint_seconds);
    free(tally->seconds);
}

int main(void)
{
    sim_silence_engine();
    printf("The campaign, on %d cores\n", parallel_cores());
    struct tally tally = tally_new((size_t)campaign_level_count());
    for (int number = 1; number <= campaign_level_count(); number++) {
        struct level *level = campaign_load(number);
        measure(&tally, level);
        level_destroy(level);
    }
    conclude(&tally);

    puts("Generated levels");
    tally = tally_new(GENERATED);
    double making[GENERATED];
    for (size_t i = 0; i < GENERATED; i++) {
        double start = clock_seconds();
        struct level *level =
            generate_level(FIRST_SEED + i, 1 + (int)i % GENERATE_HARDEST, 0, NULL);
        making[i] = clock_seconds() - start;
        /* With its own seed the search would only repeat the one that proved the level. */
        level->settings[LEVEL_SEED] = 1;
        measure(&tally, level);
        level_destroy(level);
    }
    conclude(&tally);
    print_times("generating:", making, GENERATED);
    return 0;
}
