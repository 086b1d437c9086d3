/* The search behind solve_level, for proofs that look for one sort of stroke. */
#pragma once

#include "polyline.h"
#include "savethedog/solve/solve.h"

/* How well a stroke must stand up to a hand. */
enum steadiness {
    STEADY_NO_FLUKE, /* it wins as written, and one of a few shaky rounds */
    STEADY_STURDY,   /* it wins traced, and nearly every shaky round */
    STEADY_FIRM,     /* no corner's neighbouring cell loses either; if none is, a sturdy one does */
};

struct wanted_stroke {
    enum steadiness steadiness;
    int most_ink; /* 0 for all that the level has */
    bool straight;
    /* Asked of a stroke that has won, from any thread. NULL accepts all. */
    bool (*accepts)(const void *context, const struct path *stroke);
    const void *context;
    /* Played before any idea of the search's own. */
    const struct polyline *first;
    size_t first_count;
};

struct solve_result search_for(const struct level *level, const struct wanted_stroke *wanted,
                               const struct solve_options *options);
