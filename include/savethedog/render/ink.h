/* What the line is drawn with. A line that is heavier or slicker than usual looks it. */
#pragma once

#include "savethedog/render/theme.h"

enum { INK_MOST_STRIPES = 6 };

struct ink {
    colour on_light, on_dark; /* COLOUR_NONE for the usual blue */
    bool solid; /* a bar of blocks even with few colours, which moves in longer steps */
    /*
     * Bands along the line, ending at COLOUR_NONE. Only an ink that was earned has them, so a line
     * of one colour always says something of its physics.
     */
    struct ink_stripe {
        colour on_light, on_dark;
    } stripes[INK_MOST_STRIPES + 1];
};

const struct ink *ink_of_level(const struct level *level);

/* The chosen ink, which may be NULL, gives way to a level's unusual line. */
const struct ink *ink_in_use(const struct level *level, const struct ink *chosen);

/* The colour of one of the line's bands, which count from 0. */
colour ink_band_colour(const struct ink *ink, const struct theme *theme, size_t band);

/* A line whose points are given about `pose`. */
void ink_draw_line(const struct painter *painter, const struct theme *theme, const struct ink *ink,
                   const struct path *path, struct pose pose);
