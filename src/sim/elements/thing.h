/* A piece of the level, beyond plain ground, while a round runs. */
#pragma once

#include "savethedog/level/ties.h"
#include "solids/solids.h"

/* One end of a rope. */
struct rope_end {
    struct solid *solid; /* that it is tied to, or NULL */
    vec2 at;             /* about that solid's pose, or else in the world */
    bool is_loose;       /* it dangles, which only shows: it weighs nothing */
    vec2 velocity;       /* of a loose end */
};

/* A rope, or a balloon's string. */
struct rope {
    struct level_tie tie;
    struct rope_end knot, ring;
    struct engine_rope *joint; /* NULL while an end is loose */
};

struct thing {
    struct sim_thing *shown;
    const struct level_piece *piece;
    struct bounds box;   /* of the piece as it stands in the level */
    struct solid *solid; /* may be NULL */
    struct thing *next_of_kind;
    const struct level_piece *partner; /* a portal's */
    struct sim_hull *hull;             /* water's; may be NULL */
    struct rope rope;
};

struct solid *thing_add_solid(struct thing *thing, struct solids *solids, struct solid_def def);

/* Makes the piece itself a fixed solid. */
struct solid *thing_add_fixed(struct thing *thing, struct solids *solids, double friction);

/* Takes a thing, and its solid, out of the round. */
void thing_remove(struct thing *thing);
