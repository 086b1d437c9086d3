/* The place where a level is set: its scenery, and the light that falls on all that is in it. */
#pragma once

#include "savethedog/canvas/paint.h"
#include "savethedog/level/level.h"
#include "savethedog/render/effects.h"

/* What a hive hangs from. */
enum hanger { HANGER_CHAIN, HANGER_BOUGH, HANGER_PALM, HANGER_FIR };

struct theme {
    /* For whatever is drawn in the place. */
    colour ink;             /* for a mark that must stand out from the sky */
    colour net[NET_SHADES]; /* from the faintest */
    bool dark;              /* the sky is; pale things show on it */
    colour light;
    double light_strength; /* how far the light tints a body, from 0 to 1 */
    enum hanger hanger;
    colour hanger_stem;
    colour hanger_leaves[3]; /* from shaded to sunlit: as hazy as the far trees */
    colour haze;             /* of the air low down, where a boat keeps the water out */
    colour paper;            /* of notes, where the usual one would be lost in the scenery */

    const struct landscape *landscape; /* private to the scenery */
};

/* By its chapter. A level in none gets the place that suits what is in it. */
const struct theme *theme_of_level(const struct level *level);

/* Quiet and dark, so that overlays stand out. */
const struct theme *theme_of_lab(void);

/* A body's colour in the place's light. Only its 24-bit value changes. */
static inline colour theme_lit(const struct theme *theme, colour body)
{
    return colour_with_rgb(body,
                           colour_true(colour_mix(body, theme->light, theme->light_strength)));
}
