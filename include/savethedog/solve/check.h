/* Proofs that a level is a good one. They depend on nothing but the levels and `deep`. */
#pragma once

#include <stdatomic.h>

#include "savethedog/level/level.h"

enum check_property {
    CHECK_WINNABLE,      /* the stored solution earns three stars, and survives a hand */
    CHECK_NOT_FREE,      /* drawing nothing loses, and so does a scribble far away */
    CHECK_NOT_LAZY,      /* no plain shape round a dog or a hive earns three stars */
    CHECK_NOT_REPEATED,  /* the solution wins at most a tenth of the pack's other levels */
    CHECK_NO_DECORATION, /* each hazard, prop and zone decides some round */
    CHECK_NOT_MARGINAL,  /* the solution wins nearly always, and with any corner a cell off */
    CHECK_NEEDS_IDEA,    /* no other idea earns three stars with clearly less ink */
    CHECK_OPEN,          /* no-draw zones cover at most a quarter of the world */
    CHECK_PROPERTY_COUNT,
};

enum check_verdict { CHECK_SKIPPED, CHECK_HOLDS, CHECK_BROKEN };

struct check_finding {
    enum check_verdict verdict;
    char message[400];
    struct path stroke; /* the one that the message speaks of; may be empty */
    uint64_t seed;      /* that it was played with */
    int piece;          /* the id of the one that it speaks of, or NO_PIECE */
};

struct check_report {
    struct check_finding findings[CHECK_PROPERTY_COUNT];
    /* Broken if one straight stroke earns three stars, which a few levels of a set may allow. */
    struct check_finding straight;
    int no_draw_zones;
    double no_draw_share; /* of the world */
    bool solution_loses;  /* as written; false if there is none */
    bool lazy_shape_wins; /* with any number of stars */
    /* Of a fixed sample of the strokes that a player might try. */
    int plausible_strokes, plausible_wins;
    double difficulty; /* each 1 more halves the share of those that win */
};

/* Steps differ in length, and a check that finds an idle piece skips those after it. */
struct check_progress {
    const char *doing; /* a string constant, such as "Trying plain shapes" */
    int done, steps;
};

struct check_options {
    int chapter; /* 1 allows lazy shapes */
    bool deep;   /* several times the rounds */
    int jobs;    /* threads; 0 for every core */
    /* The levels that this one must not repeat. One with its id is passed over. */
    const struct level *const *pack;
    size_t pack_count;
    const atomic_bool *cancel; /* may be NULL; once it is set the report means nothing */
    /* Called on the checking thread as each step begins. May be NULL. */
    void (*report)(void *context, const struct check_progress *progress);
    void *context;
};

/* "winnable", "not free" and so on. */
const char *check_property_name(enum check_property property);

/* The levels must be valid, and must not change until this returns. Any thread may call it. */
struct check_report check_level(const struct level *level, const struct check_options *options);
void check_report_free(struct check_report *report);
