#include "batch.h"

#include <stdlib.h>

#include "progress.h"
#include "savethedog/base/clock.h"
#include "savethedog/base/memory.h"
#include "savethedog/base/parallel.h"
#include "trace.h"

enum { MOST_AT_ONCE = 8192 };
#define PROGRESS_SECONDS 0.2

struct slice {
    const struct batch *batch;
    uint64_t first_seed;
    struct level_result *results;
};

static void play_one(void *context, size_t index)
{
    const struct slice *slice = context;
    const struct level *level = slice->batch->level;
    struct sim_round *round = sim_round_start(level, slice->first_seed + index, &level->stroke);
    if (slice->batch->trace != NULL)
        trace_round(round, slice->batch->trace);
    sim_round_finish(round);
    slice->results[index] = sim_round_result(round);
    sim_round_destroy(round);
}

static bool output_failed(const struct batch *batch)
{
    return ferror(stdout) || (batch->trace != NULL && ferror(batch->trace));
}

void batch_run(const struct batch *batch)
{
    struct slice slice = {batch, (uint64_t)batch->level->settings[LEVEL_SEED],
                          memory_new(MOST_AT_ONCE, sizeof *slice.results)};
    int jobs = batch->trace != NULL ? 1 : batch->jobs;
    size_t at_once = (size_t)jobs;
    double start = clock_seconds();
    for (size_t done = 0; done < batch->rounds && !output_failed(batch);) {
        size_t count = batch->rounds - done < at_once ? batch->rounds - done : at_once;
        double slice_start = clock_seconds();
        bool showing = slice_start - start > PROGRESS_SECONDS;
        if (showing)
            progress_show("%s%zu of %zu rounds", batch->label, done, batch->rounds);
        parallel_for(count, jobs, play_one, &slice);
        /* Slices grow until threads rarely wait for each other, yet progress still shows. */
        if (clock_seconds() - slice_start < PROGRESS_SECONDS && 2 * at_once <= MOST_AT_ONCE)
            at_once *= 2;
        if (showing)
            progress_clear();
        for (size_t i = 0; i < count; i++)
            batch->take(batch->context, slice.first_seed + i, &slice.results[i]);
        slice.first_seed += count;
        done += count;
    }
    free(slice.results);
}
