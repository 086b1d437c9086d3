#include "solver_options.h"

#include <stdio.h>

#include "savethedog/base/parallel.h"

const struct command_option jobs_options[] = {
    {"jobs", "N", "Use N threads (default: every core)", 0},
    {0},
};

bool call_jobs(const struct call *call, int *jobs)
{
    static const struct level_number range = {"--jobs", "", 1, 1024, 2, true, NULL};
    double value = parallel_cores();
    bool valid = call_number(call, &range, &value);
    *jobs = (int)value;
    return valid;
}

void print_stroke_option(const struct path *stroke)
{
    printf("--stroke \"");
    for (size_t i = 0; i < stroke->count; i++)
        printf("%s%g,%g", i > 0 ? " " : "", stroke->points[i].x, stroke->points[i].y);
    putchar('"');
}
