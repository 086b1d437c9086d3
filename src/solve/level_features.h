/* What a player notices in a level: things to cover, ground to stand on and corners to hold. */
#pragma once

#include "chance.h"
#include "savethedog/base/capsule_tree.h"
#include "savethedog/level/level.h"

enum { MOST_LANDMARKS = 32 }; /* of each sort; any more are overlooked */

/* A dog or the swarm, and where it must get to or is heading. */
struct route {
    vec2 from, to;
    bool on_foot;
};

/* The top of a bank, a step or a wall. */
struct ledge {
    vec2 at;
    double side; /* on which the ground falls away: -1 or 1 */
};

struct features {
    const struct level *level;
    struct capsule_tree ground;
    struct path corners; /* of every piece but the dogs and hives */
    struct path catches; /* the nails and free rings, to which a line can be fastened */
    struct route routes[MOST_LANDMARKS];
    struct ledge ledges[MOST_LANDMARKS];
    struct bounds attractions[MOST_LANDMARKS]; /* flowers, bears and spring pads */
    size_t route_count, ledge_count, attraction_count;
};

struct features features_find(const struct level *level);
void features_free(struct features *features);

/* How far it is to the ground along a unit vector, or `most` if it is farther. */
double features_reach(const struct features *features, vec2 from, vec2 way, double most);

/* The room that a section's pieces take up. It must not be empty. */
struct bounds section_extent(const struct level *level, enum level_section section);

/* A corner that is probably near a point, or the point itself if the level has none. */
vec2 features_corner_near(const struct features *features, vec2 point, struct random *stream);

/* Where a line is fastened to a nail or a free ring. False for other pieces. */
bool piece_catch(const struct level *level, const struct level_piece *piece, vec2 *at);
