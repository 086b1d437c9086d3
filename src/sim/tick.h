/* Builds a world, and takes it through its ticks. */
#pragma once

#include "world.h"

/* The world must then stay where it is: the engine points back to it. */
void world_init(struct world *world, const struct level *level, uint64_t seed);
void world_free(struct world *world);

/* Builds the physics. Moves the line's points to be about its centre of mass, or its nail. */
void world_launch(struct world *world, struct path *line);
void world_tick(struct world *world);
uint64_t world_hash(const struct world *world, uint64_t hash);
