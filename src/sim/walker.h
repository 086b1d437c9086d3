/* The dog that trots on. */
#pragma once

#include "solids/solids.h"

struct world;

/* What a walker has besides its public face. */
struct walker {
    double pace;     /* units/s at which its feet move now */
    double scramble; /* units that it has gone up a steep slope, in a row */
    int since_turn;  /* ticks */
    int since_hop;
    int air_ticks;   /* since it last had ground under its feet */
    int stall_ticks; /* of trotting on the spot */
};

/* Each takes the index of a dog that is a walker. */
void walker_prepare(struct world *world, size_t dog);
void walker_before_step(struct world *world, size_t dog);
void walker_after_step(struct world *world, size_t dog);
