/* The separate proofs behind check_level. */
#pragma once

#include "polyline.h"
#include "savethedog/base/random.h"
#include "savethedog/solve/check.h"
#include "trial.h"

enum { ALL_STARS = 3 };

/* Strokes with what each did on the level. All zero is an empty list. */
struct stroke_samples {
    struct path *strokes;
    struct trial_result *trials;
    size_t count, capacity, played;
};

void samples_add(struct stroke_samples *samples, const struct path *stroke);
void samples_add_polyline(struct stroke_samples *samples, struct polyline polyline);
/* Plays those added since the last call. */
void samples_play(struct stroke_samples *samples, const struct runner *runner);
void samples_free(struct stroke_samples *samples);

/* How many of the strokes that a player might try win. They join `kept`, unless that is NULL. */
int plausible_wins(const struct runner *runner, int strokes, struct random stream,
                   struct stroke_samples *kept);

/* One check under way. Every proof leaves its strokes among the samples, for the later ones. */
struct checker {
    struct runner runner;
    bool deep;
    struct stroke_samples samples;
    struct trial_result solution; /* as written */
    struct {
        size_t rounds, wins, first_lost;
    } shaken; /* the solution's; no rounds if it fails before them */
    void (*report)(void *context, const struct check_progress *progress); /* may be NULL */
    void *context;
    struct check_progress progress;
};

void checker_begin_step(struct checker *checker, const char *doing);

/* `stroke` is copied, and may be NULL. */
struct check_finding finding_new(const struct checker *checker, enum check_verdict verdict,
                                 const struct path *stroke, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

struct check_finding prove_winnable(struct checker *checker, bool *loses);
/* These two come after prove_winnable. `straight` is a stroke that earns three stars, or empty. */
struct check_finding prove_not_marginal(const struct checker *checker);
struct check_finding prove_idea_needed(const struct checker *checker, const struct path *straight);
struct check_finding prove_no_straight_stroke(const struct checker *checker);
struct check_finding prove_open(const struct checker *checker, struct check_report *report);
struct check_finding prove_not_free(struct checker *checker);

struct lazy_sizes {
    const vec2 *margins; /* units beside and above what a shape is drawn round */
    size_t count;
};
struct lazy_sizes lazy_sizes(bool deep);
struct check_finding prove_not_lazy(struct checker *checker, struct lazy_sizes sizes,
                                    bool *any_wins);
/* Begins a step for each piece that it tries, of which there are at most `pieces_to_prove`. */
struct check_finding prove_no_decoration(struct checker *checker);
int pieces_to_prove(const struct level *level);
