/* The neighbour grid: finds all close pairs in time that grows with their number. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "savethedog/base/vec.h"

/* Indices into the positions that were searched. */
struct steer_pair {
    uint32_t first, second;
};

struct steer_pairs {
    const struct steer_pair *items;
    size_t count;
};

struct steer_grid;

struct steer_grid *steer_grid_create(size_t most_points);
void steer_grid_destroy(struct steer_grid *grid);

/*
 * Each pair closer than `radius`, once, in an order that depends on the positions alone. The list
 * lasts until the next search. It allocates only when points average over 32 neighbours.
 */
struct steer_pairs steer_grid_search(struct steer_grid *grid, const vec2 *positions, size_t count,
                                     double radius);
