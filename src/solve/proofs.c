#include "proofs.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "savethedog/base/memory.h"

void evidence_add(struct evidence *evidence, const struct path *stroke)
{
    size_t capacity = evidence->capacity;
    size_t needed = evidence->count + 1;
    evidence->trials = memory_reserve(evidence->trials, &capacity, needed, sizeof(struct trial));
    evidence->strokes =
        memory_reserve(evidence->strokes, &evidence->capacity, needed, sizeof(struct path));
    evidence->strokes[evidence->count++] = path_copy(stroke);
}

void evidence_add_sketch(struct evidence *evidence, struct sketch sketch)
{
    for (size_t i = 0; i < sketch.count; i++)
        sketch.points[i] = vec_round(sketch.points[i]);
    struct path stroke = sketch_path(&sketch);
    evidence_add(evidence, &stroke);
}

void evidence_play(struct evidence *evidence, const struct arena *arena)
{
    trials_exact(arena, evidence->strokes + evidence->played, evidence->count - evidence->played,
                 evidence->trials + evidence->played);
    evidence->played = evidence->count;
}

void evidence_free(struct evidence *evidence)
{
    for (size_t i = 0; i < evidence->count; i++)
        path_free(&evidence->strokes[i]);
    free(evidence->strokes);
    free(evidence->trials);
}

void inquiry_begin_step(struct inquiry *inquiry, const char *doing)
{
    inquiry->progress.doing = doing;
    if (inquiry->report != NULL)
        inquiry->report(inquiry->context, &inquiry->progress);
    inquiry->progress.done++;
}

struct check_finding finding(const struct inquiry *inquiry, enum check_verdict verdict,
                             const struct path *stroke, const char *format, ...)
{
    struct check_finding found = {.verdict = verdict, .seed = level_seed(inquiry->arena.level)};
    if (stroke != NULL)
        found.stroke = path_copy(stroke);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(found.message, sizeof found.message, format, arguments);
    va_end(arguments);
    return found;
}
