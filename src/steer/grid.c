#include "savethedog/steer/grid.h"

#include <stdlib.h>
#include <string.h>

#include "savethedog/base/geometry.h"
#include "savethedog/base/memory.h"

enum {
    CELLS_PER_POINT = 8, /* more would cost more to clear than they save */
    PAIRS_PER_POINT = 16,
    FEW_POINTS = 28, /* up to here, trying every pair beats sorting */
};

struct entry {
    vec2 position;
    uint32_t index, cell;
};

/* Points are sorted by cell, row after row, so three cells side by side are one run of entries. */
struct steer_grid {
    struct entry *entries;
    uint32_t *cell_of_point;
    uint32_t *cell_start;
    struct steer_pair *pairs;
    size_t pair_count, pair_capacity;
};

static size_t most_cells(size_t points)
{
    return CELLS_PER_POINT * points + 16;
}

struct steer_grid *steer_grid_create(size_t most_points)
{
    struct steer_grid *grid = memory_new(1, sizeof *grid);
    grid->entries = memory_new(most_points, sizeof *grid->entries);
    grid->cell_of_point = memory_new(most_points, sizeof *grid->cell_of_point);
    grid->cell_start = memory_new(most_cells(most_points) + 2, sizeof *grid->cell_start);
    grid->pairs = memory_reserve(NULL, &grid->pair_capacity, PAIRS_PER_POINT * most_points,
                                 sizeof *grid->pairs);
    return grid;
}

void steer_grid_destroy(struct steer_grid *grid)
{
    free(grid->entries);
    free(grid->cell_of_point);
    free(grid->cell_start);
    free(grid->pairs);
    free(grid);
}

/* Returns the number of columns. A spare column and row keep every neighbouring cell in range. */
static size_t sort_into_cells(struct steer_grid *grid, const vec2 *positions, size_t count,
                              double radius)
{
    struct bounds box = {positions[0], positions[0]};
    for (size_t i = 1; i < count; i++)
        box = bounds_union(box, (struct bounds){positions[i], positions[i]});
    vec2 extent = vec_sub(box.high, box.low);
    double per_unit = 1 / radius;
    while ((extent.x * per_unit + 2) * (extent.y * per_unit + 3) > (double)most_cells(count))
        per_unit *= 0.8;
    size_t columns = (size_t)(extent.x * per_unit) + 2;
    size_t cells = columns * ((size_t)(extent.y * per_unit) + 3);

    uint32_t *start = grid->cell_start;
    memset(start, 0, (cells + 1) * sizeof *start);
    for (size_t i = 0; i < count; i++) {
        vec2 at = vec_scale(vec_sub(positions[i], box.low), per_unit);
        grid->cell_of_point[i] = (uint32_t)at.y * (uint32_t)columns + (uint32_t)at.x;
        start[grid->cell_of_point[i]]++;
    }
    for (size_t cell = 1; cell <= cells; cell++)
        start[cell] += start[cell - 1];
    for (size_t i = count; i-- > 0;) {
        uint32_t cell = grid->cell_of_point[i];
        grid->entries[--start[cell]] = (struct entry){positions[i], (uint32_t)i, cell};
    }
    return columns;
}

static inline void pair_with_run(struct steer_grid *grid, struct entry one, size_t from, size_t to,
                                 double radius)
{
    size_t count = grid->pair_count;
    if (count + to - from > grid->pair_capacity)
        grid->pairs = memory_reserve(grid->pairs, &grid->pair_capacity, count + to - from,
                                     sizeof *grid->pairs);
    /* Always writing and sometimes counting avoids a branch that the CPU cannot predict. */
    for (size_t i = from; i < to; i++) {
        const struct entry *other = &grid->entries[i];
        grid->pairs[count] = (struct steer_pair){one.index, other->index};
        count += vec_distance_squared(one.position, other->position) < radius * radius;
    }
    grid->pair_count = count;
}

struct steer_pairs steer_grid_search(struct steer_grid *grid, const vec2 *positions, size_t count,
                                     double radius)
{
    grid->pair_count = 0;
    if (count <= FEW_POINTS) {
        for (size_t i = 0; i < count; i++) {
            grid->entries[i] = (struct entry){positions[i], (uint32_t)i, 0};
            pair_with_run(grid, grid->entries[i], 0, i, radius);
        }
    } else {
        size_t columns = sort_into_cells(grid, positions, count, radius);
        const uint32_t *start = grid->cell_start;
        for (size_t i = 0; i < count; i++) {
            struct entry one = grid->entries[i];
            size_t below = one.cell + columns;
            pair_with_run(grid, one, i + 1, start[one.cell + 2], radius);
            pair_with_run(grid, one, start[below - 1], start[below + 2], radius);
        }
    }
    return (struct steer_pairs){grid->pairs, grid->pair_count};
}
