/* The rules that bind a set of levels, and no one of them alone. */
#pragma once

#include "savethedog/solve/check.h"

enum quota { QUOTA_LAZY, QUOTA_STRAIGHT, QUOTA_ZONES, QUOTA_OTHER_GOAL, QUOTA_COUNT };

/* All zero is a tally of no levels. */
struct quota_tally {
    struct {
        int judged, counted;
        char ids[300]; /* of the first that were counted */
    } quotas[QUOTA_COUNT];
};

struct quota_finding {
    /* Skipped if this many levels have no limit; the message still has the count. */
    enum check_verdict verdict;
    char message[500];
};

void quota_count(struct quota_tally *tally, const struct level *level,
                 const struct check_report *report);

/* For the levels of one chapter, or with chapter 0 for a whole campaign or pack. */
struct quota_finding quota_judge(const struct quota_tally *tally, enum quota quota, int chapter);
