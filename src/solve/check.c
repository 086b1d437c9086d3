#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "proofs.h"
#include "savethedog/base/memory.h"

enum {
    PLAUSIBLE_STROKES = 80,
    DEEP_PLAUSIBLE_STROKES = 800,
    LEVELS_PER_REPEAT = 10,  /* a solution may win one in this many others */
    STEPS_BEFORE_PIECES = 7, /* that check_level begins itself */
};

const char *check_property_name(enum check_property property)
{
    static const char *const names[CHECK_PROPERTY_COUNT] = {
        "winnable",      "not free",     "not lazy",       "not repeated",
        "no decoration", "not marginal", "needs the idea", "open"};
    return names[property];
}

/* One level's solution, played on each of the others. */
struct repeats {
    const struct checker *checker;
    const struct level **others;
    bool *won;
};

static void play_on_other_level(void *context, size_t index)
{
    const struct repeats *repeats = context;
    struct runner elsewhere = repeats->checker->runner;
    elsewhere.level = repeats->others[index];
    repeats->won[index] =
        trial_exact(&elsewhere, &repeats->checker->runner.level->solution).stars > 0;
}

static struct check_finding prove_not_repeated(const struct checker *checker,
                                               const struct check_options *options)
{
    const struct level *level = checker->runner.level;
    struct repeats repeats = {checker, memory_new(options->pack_count, sizeof(struct level *)),
                              memory_new(options->pack_count, sizeof(bool))};
    size_t others = 0;
    size_t alike = 0; /* with the same goal; an answer to another question is no repeat */
    for (size_t i = 0; i < options->pack_count && level->solution.count > 0; i++)
        if (strcmp(options->pack[i]->id, level->id) != 0) {
            others++;
            if (options->pack[i]->goal == level->goal)
                repeats.others[alike++] = options->pack[i];
        }
    runner_for_each(&checker->runner, alike, play_on_other_level, &repeats);
    size_t wins = 0;
    char names[300] = "";
    for (size_t i = 0; i < alike; i++) {
        size_t used = strlen(names);
        if (repeats.won[i])
            snprintf(names + used, sizeof names - used, "%s %.40s", wins++ > 0 ? "," : ":",
                     repeats.others[i]->id);
    }
    free(repeats.others);
    free(repeats.won);
    if (others == 0)
        return finding_new(checker, CHECK_SKIPPED, NULL, "this needs a solution and other levels");
    bool repeated = wins * LEVELS_PER_REPEAT > others;
    return finding_new(checker, repeated ? CHECK_BROKEN : CHECK_HOLDS,
                       repeated ? &level->solution : NULL,
                       "the solution wins %zu of %zu other levels%s", wins, others, names);
}

static void measure_difficulty(struct checker *checker, struct check_report *report)
{
    report->plausible_strokes = checker->deep ? DEEP_PLAUSIBLE_STROKES : PLAUSIBLE_STROKES;
    report->plausible_wins = plausible_wins(&checker->runner, report->plausible_strokes,
                                            (struct random){0}, &checker->samples);
    /* Half a win keeps the figure finite when none wins. */
    double rarity = (report->plausible_strokes + 0.5) / (report->plausible_wins + 0.5);
    report->difficulty = round(10 * log2(rarity)) / 10;
}

struct check_report check_level(const struct level *level, const struct check_options *options)
{
    struct checker checker = {.runner = {level, options->jobs, options->cancel, 0},
                              .deep = options->deep,
                              .report = options->report,
                              .context = options->context,
                              .progress.steps = STEPS_BEFORE_PIECES + pieces_to_prove(level)};
    struct check_report report = {0};
    struct check_finding *findings = report.findings;
    checker_begin_step(&checker, "Playing the solution with a shaky hand");
    findings[CHECK_WINNABLE] = prove_winnable(&checker, &report.solution_loses);
    findings[CHECK_NOT_MARGINAL] = prove_not_marginal(&checker);
    findings[CHECK_OPEN] = prove_open(&checker, &report);
    checker_begin_step(&checker, "Playing with no line");
    findings[CHECK_NOT_FREE] = prove_not_free(&checker);
    checker_begin_step(&checker, "Trying lines that a player might draw");
    measure_difficulty(&checker, &report);
    checker_begin_step(&checker, "Trying straight strokes");
    report.straight = prove_no_straight_stroke(&checker);
    /* Before the plain shapes join the samples, so that the chapter changes nothing in it. */
    checker_begin_step(&checker, "Looking for a cheaper idea");
    findings[CHECK_NEEDS_IDEA] = prove_idea_needed(&checker, &report.straight.stroke);
    checker_begin_step(&checker, "Trying plain shapes");
    if (options->chapter == 1)
        findings[CHECK_NOT_LAZY] =
            finding_new(&checker, CHECK_SKIPPED, NULL, "chapter 1 allows plain shapes");
    else
        findings[CHECK_NOT_LAZY] =
            prove_not_lazy(&checker, lazy_sizes(options->deep), &report.lazy_shape_wins);
    checker_begin_step(&checker, "Playing the solution on other levels");
    findings[CHECK_NOT_REPEATED] = prove_not_repeated(&checker, options);
    findings[CHECK_NO_DECORATION] = prove_no_decoration(&checker);
    samples_free(&checker.samples);
    return report;
}

void check_report_free(struct check_report *report)
{
    for (size_t i = 0; i < CHECK_PROPERTY_COUNT; i++)
        path_free(&report->findings[i].stroke);
    path_free(&report->straight.stroke);
}
