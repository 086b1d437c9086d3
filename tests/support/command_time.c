#include "support/command_time.h"

#include <stdio.h>
#include <stdlib.h>

#include "savethedog/base/vec.h"
#include "support/shell.h"
#include "support/usage.h"

#define ENOUGH_SECONDS 0.2
enum { MOST_RUNS = 9 };

double command_milliseconds(const char *words)
{
    double best = INFINITY;
    double start = usage_children_seconds();
    for (int i = 0; i < MOST_RUNS && usage_children_seconds() - start < ENOUGH_SECONDS; i++) {
        double before = usage_children_seconds();
        struct outcome run = shell("exec savethedog %s >/dev/null", words);
        if (run.status > 1) {
            fprintf(stderr, "%s: %s", words, run.err);
            exit(1);
        }
        best = real_min(best, usage_children_seconds() - before);
    }
    return 1000 * best;
}
