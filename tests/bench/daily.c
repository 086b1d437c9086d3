/* How often plain shapes win the daily level, whether the week grows harder, and what it costs. */
#include <stdio.h>
#include <time.h>

#include "../../src/solve/chance.h"
#include "../../src/solve/proofs.h"
#include "savethedog/sim/round.h"
#include "savethedog/solve/generate.h"

enum { WEEKS = 32, STROKES = 120, SIZES = 16 };
/* Each has four weeks in its month. */
static const int first_mondays[] = {20270104, 20270201, 20270301, 20270503,
                                    20270802, 20271004, 20271101, 20291203};

struct weekday {
    int lazy, other_goal, wins;
    double seconds, longest;
};

/* With sizes of shape and strokes that the generator did not try. */
static void measure(struct weekday *day, const struct level *level)
{
    struct checker checker = {.runner = {.level = level}};
    struct random stream = random_stream(level_seed(level), 3);
    vec2 margins[SIZES];
    for (size_t i = 0; i < SIZES; i++) {
        margins[i].x = chance_small(&stream, 6, 300);
        margins[i].y = chance_small(&stream, 6, 160);
    }
    bool lazy = false;
    struct check_finding found =
        prove_not_lazy(&checker, (struct lazy_sizes){margins, SIZES}, &lazy);
    path_free(&found.stroke);
    samples_free(&checker.samples);
    day->lazy += lazy;
    day->other_goal += level->goal != GOAL_SURVIVE;
    day->wins +=
        plausible_wins(&checker.runner, STROKES, random_stream(level_seed(level), 2), NULL);
}

int main(void)
{
    static const char *const names[] = {"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"};
    sim_silence_engine();
    for (int weekday = 0; weekday < GENERATE_HARDEST; weekday++) {
        struct weekday day = {0};
        for (int week = 0; week < WEEKS; week++) {
            int date = first_mondays[week / 4] + GENERATE_HARDEST * (week % 4) + weekday;
            clock_t start = clock();
            struct level *level = generate_level((uint64_t)date, weekday + 1, 1, NULL);
            double taken = (double)(clock() - start) / CLOCKS_PER_SEC;
            day.seconds += taken;
            day.longest = real_max(day.longest, taken);
            measure(&day, level);
            level_destroy(level);
        }
        printf("%s: plain shapes win %d of %d, and %d have another goal; %.1f%% of plausible "
               "strokes win; made in %.1f s of CPU, at most %.1f s\n",
               names[weekday], day.lazy, WEEKS, day.other_goal,
               100.0 * day.wins / (STROKES * WEEKS), day.seconds / WEEKS, day.longest);
        fflush(stdout);
    }
    return 0;
}
