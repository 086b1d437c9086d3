#include "proofs.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "ideas.h"
#include "savethedog/base/memory.h"

void samples_add(struct stroke_samples *samples, const struct path *stroke)
{
    /* The two lists grow in step, so one capacity serves both. */
    size_t capacity = samples->capacity;
    size_t needed = samples->count + 1;
    samples->trials =
        memory_reserve(samples->trials, &capacity, needed, sizeof(struct trial_result));
    samples->strokes =
        memory_reserve(samples->strokes, &samples->capacity, needed, sizeof(struct path));
    samples->strokes[samples->count++] = path_copy(stroke);
}

void samples_add_polyline(struct stroke_samples *samples, struct polyline polyline)
{
    for (size_t i = 0; i < polyline.count; i++)
        polyline.points[i] = vec_round(polyline.points[i]);
    struct path stroke = polyline_path(&polyline);
    samples_add(samples, &stroke);
}

void samples_play(struct stroke_samples *samples, const struct runner *runner)
{
    assert(samples->played <= samples->count);
    trials_exact(runner, samples->strokes + samples->played, samples->count - samples->played,
                 samples->trials + samples->played);
    samples->played = samples->count;
}

void samples_free(struct stroke_samples *samples)
{
    for (size_t i = 0; i < samples->count; i++)
        path_free(&samples->strokes[i]);
    free(samples->strokes);
    free(samples->trials);
}

int plausible_wins(const struct runner *runner, int strokes, struct random stream,
                   struct stroke_samples *kept)
{
    struct stroke_samples passing = {0};
    struct stroke_samples *samples = kept != NULL ? kept : &passing;
    struct features features = features_find(runner->level);
    struct gaps gaps = gaps_find(&features);
    size_t first = samples->count;
    for (int i = 0; i < strokes; i++)
        samples_add_polyline(samples, idea_any(&features, &gaps, &stream));
    features_free(&features);
    samples_play(samples, runner);
    int wins = 0;
    for (size_t i = first; i < samples->count; i++)
        wins += samples->trials[i].stars > 0;
    samples_free(&passing);
    return wins;
}

void checker_begin_step(struct checker *checker, const char *doing)
{
    assert(checker->progress.done < checker->progress.steps);
    checker->progress.doing = doing;
    if (checker->report != NULL)
        checker->report(checker->context, &checker->progress);
    checker->progress.done++;
}

struct check_finding finding_new(const struct checker *checker, enum check_verdict verdict,
                                 const struct path *stroke, const char *format, ...)
{
    struct check_finding found = {.verdict = verdict, .seed = level_seed(checker->runner.level)};
    if (stroke != NULL)
        found.stroke = path_copy(stroke);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(found.message, sizeof found.message, format, arguments);
    va_end(arguments);
    return found;
}
