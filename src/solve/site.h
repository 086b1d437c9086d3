/* What a player notices in a level: things to cover, corners to hold on to and gaps to close. */
#pragma once

#include "chance.h"
#include "savethedog/base/capsule_tree.h"
#include "savethedog/level/level.h"

enum { SITE_MOST_GAPS = 64 };

/* A straight way through the open, from one piece to another. */
struct gap {
    vec2 from, to;
    double promise; /* greater if it is short, and far greater if it parts the bees from the dogs */
};

struct site {
    const struct level *level;
    struct capsule_tree ground;
    struct path corners;             /* of every piece but the dogs and hives */
    struct gap gaps[SITE_MOST_GAPS]; /* the most promising first */
    size_t gap_count;
};

struct site site_survey(const struct level *level);
void site_free(struct site *site);

/* How far it is to the ground along a unit vector, or `most` if it is farther. */
double site_reach(const struct site *site, vec2 from, vec2 way, double most);

/* The room that a piece takes up, with the bodies of dogs and hives. */
struct bounds site_extent(const struct level *level, const struct level_piece *piece);
/* The same for a whole section, which must not be empty. */
struct bounds site_section_extent(const struct level *level, enum level_section section);

/* A corner that is probably near a point, or the point itself if the level has none. */
vec2 site_corner_near(const struct site *site, vec2 point, struct random *stream);
