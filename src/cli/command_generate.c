#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "progress.h"
#include "savethedog/game/daily.h"
#include "savethedog/level/write.h"
#include "savethedog/solve/generate.h"
#include "solver_options.h"

enum { USUAL_DIFFICULTY = 4 };

static const struct command_option options[] = {
    {"seed", "N", "The same seed gives the same level (default: the time)", 0},
    {"difficulty", "N", "From 1 to 7 (default: 4, or a date's day of the week from Monday)", 0},
    {0},
};

static enum status run(const struct call *call)
{
    static const struct level_number difficulties = {"--difficulty", "",  1, GENERATE_HARDEST, 1,
                                                     true,           NULL};
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    double seed = floor((double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6);
    int jobs = 0;
    if (!call_seed(call, &seed) || !call_jobs(call, &jobs))
        return STATUS_BAD_INPUT;
    double difficulty = daily_difficulty((uint64_t)seed);
    if (difficulty == 0)
        difficulty = USUAL_DIFFICULTY;
    if (!call_number(call, &difficulties, &difficulty))
        return STATUS_BAD_INPUT;
    struct progress *progress = progress_start();
    progress_set(progress, "inventing a level and proving it");
    struct level *level = generate_level((uint64_t)seed, (int)difficulty, jobs, NULL);
    progress_end(progress);
    char *text = level_to_yaml(level, NULL, LEVEL_BRIEF);
    fputs(text, stdout);
    free(text);
    level_destroy(level);
    return STATUS_DONE;
}

const struct command command_generate = {
    "generate", "", "Write a new, proven level to standard output", 0, 0, {options, jobs_options},
    run,
};
