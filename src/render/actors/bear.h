/* A bear's picture. */
#pragma once

#include "actors.h"

enum bear_mood { BEAR_GREEDY, BEAR_STUNG, BEAR_FLEEING };

struct bear_pose {
    enum bear_mood mood;
    bool faces_left; /* the side on which it holds its pot of honey, or to which it runs */
    bool beat;       /* picks one of two pictures of a run */
    int lumps;       /* from the stings so far */
};

/* bear.c. A fleeing bear has let go of its pot. */
void sprite_bear(const struct painter *painter, vec2 centre, struct bear_pose pose);
void sprite_honey_pot(const struct painter *painter, vec2 foot);
