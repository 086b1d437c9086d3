/* Draws the unproven levels that the generator chooses from. */
#pragma once

#include "families.h"

struct layout {
    struct level *level; /* named, but perhaps invalid, free or impossible; the caller's */
    struct polyline sketch;
};

/* One of those that come up at a difficulty. */
const struct family *layout_family(int difficulty, struct random *stream);
/* The same among those that are quickly proven, and seldom won by a plain shape. */
const struct family *layout_reliable_family(int difficulty, struct random *stream);

/* Hardness, from 0 to 1, makes the bees faster and more, and a second element likelier. */
struct layout layout_draw(const struct family *family, double hardness, struct random *stream);
