/* The separate proofs behind check_level. */
#pragma once

#include "savethedog/solve/check.h"
#include "sketch.h"
#include "trial.h"

/* Strokes with what each did on the level. All zero is an empty list. */
struct evidence {
    struct path *strokes;
    struct trial *trials;
    size_t count, capacity, played;
};

void evidence_add(struct evidence *evidence, const struct path *stroke);
void evidence_add_sketch(struct evidence *evidence, struct sketch sketch);
/* Plays those added since the last call. */
void evidence_play(struct evidence *evidence, const struct arena *arena);
void evidence_free(struct evidence *evidence);

/* One check under way. Every proof leaves its strokes as evidence for the later ones. */
struct inquiry {
    struct arena arena;
    bool deep;
    struct evidence evidence;
    void (*report)(void *context, const struct check_progress *progress); /* may be NULL */
    void *context;
    struct check_progress progress;
};

void inquiry_begin_step(struct inquiry *inquiry, const char *doing);

/* `stroke` is copied, and may be NULL. */
struct check_finding finding(const struct inquiry *inquiry, enum check_verdict verdict,
                             const struct path *stroke, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

struct check_finding prove_winnable(struct inquiry *inquiry, bool *loses);
struct check_finding prove_not_free(struct inquiry *inquiry);
struct check_finding prove_not_lazy(struct inquiry *inquiry, bool *any_wins);
/* Begins a step for each piece that it tries, of which there are at most `pieces_to_prove`. */
struct check_finding prove_no_decoration(struct inquiry *inquiry);
int pieces_to_prove(const struct level *level);
