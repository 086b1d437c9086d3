/*
 * The backdrop of a level that changes in every frame, as in a drag. The distance stays as it was
 * first seen, and where only terrain changed, only the cells around it are painted again.
 */
#pragma once

#include "savethedog/canvas/cache.h"
#include "savethedog/level/level.h"

/* All zero is ready for use. */
struct live_backdrop {
    struct cell_cache distance;
    /* As last drawn. */
    struct cell *cells;
    uint64_t all_but_terrain; /* a hash, of the view too */
    struct drawn_piece *terrain;
    size_t terrain_count;
};

void live_backdrop_draw(struct live_backdrop *backdrop, const struct painter *painter,
                        const struct level *level);

/* Leaves it all zero. */
void live_backdrop_free(struct live_backdrop *backdrop);
