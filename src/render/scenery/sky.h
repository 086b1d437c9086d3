/* The sky. */
#pragma once

#include "distance.h"

enum { SKY_MOST_COLOURS = 8 };

/* From the top of the world down to its horizon. The colours end at the first that is unset. */
struct sky {
    colour colours[SKY_MOST_COLOURS];
    double horizon;
};

/* In 24 bits, each level's has a hue of its own. */
struct sky sky_with_hue(struct sky sky, uint64_t seed);

/* Borrows its colours. */
struct gradient sky_gradient(const struct sky *sky);

void sky_paint(const struct vista *vista);
