/* What the ends of a rope, or of a balloon's string, lie on as a level starts. */
#pragma once

#include "savethedog/level/level.h"

#define TIE_MARGIN 12.0    /* units; an end this near a dog or a prop lies on it */
#define SHORTEST_ROPE 32.0 /* units */

struct level_tie {
    vec2 knot, ring;
    /* NULL for a knot that is fixed, and for a ring that is free for the line. */
    const struct level_piece *at_knot, *at_ring;
};

static inline bool level_kind_has_ring(enum level_kind kind)
{
    return kind == KIND_ROPE || kind == KIND_BALLOON;
}

static inline vec2 level_balloon_ring(const struct level_piece *balloon)
{
    return vec_add(balloon->points.points[0], (vec2){0, balloon->numbers[BALLOON_STRING]});
}

/* The piece must have a ring. A balloon's knot is its own centre. */
struct level_tie level_tie_of(const struct level *level, const struct level_piece *piece);

/* Whether any rope or balloon is tied to this dog or prop. */
bool level_piece_is_tied(const struct level *level, const struct level_piece *piece);
