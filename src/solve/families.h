/*
 * The families of generated levels. In their files a number is in the columns or rows of plan.h,
 * unless it counts bees or sets a number of a piece.
 */
#pragma once

#include "plan.h"

/* A further element that a family can take. */
enum twist {
    TWIST_BEES = 1 << 0,
    TWIST_WIND = 1 << 1,
    TWIST_ICE = 1 << 2,
    TWIST_NEEDED = 1 << 3, /* the family is bare terrain without one */
};

struct family {
    void (*draw)(struct plan *plan);
    int easiest, hardest; /* the difficulties at which it comes up */
    unsigned twists;
    const char *nouns[3], *tip;
};

struct family_list {
    const struct family *items;
    size_t count;
};

extern const struct family_list shelter_families, falling_families, walking_families;
