#include "plan.h"

#include <assert.h>

#include "hand.h"
#include "savethedog/base/memory.h"

/* In columns. */
enum { WIDEST_SLOPE = 14, LEAST_HILL = 6, MOST_HILL = 11, HIVE_MARGIN = 4 };
enum { MOST_EXTRA_BEES = 3 };
#define DARING_RANGE 0.3 /* of hardness, from never to always */

int plan_random(struct plan *plan, int least, int most)
{
    assert(least <= most);
    return least + random_below(plan->stream, most - least + 1);
}

vec2 plan_point(const struct plan *plan, double column, double row)
{
    return (vec2){(plan->mirrored ? RIGHT - column : column) * HAND_CELL.x, row * HAND_CELL.y};
}

void plan_corner(struct plan *plan, int column, int row)
{
    path_append_distinct(&plan->outline, plan_point(plan, column, row));
    plan->column = column;
    plan->row = row;
}

void plan_close(struct plan *plan)
{
    assert(plan->outline.count >= 3);
    struct level_piece ground = level_piece_new(KIND_GROUND, SHAPE_POLYGON);
    ground.points = plan->outline;
    plan->outline = (struct path){0};
    level_add(plan->level, ground);
}

void plan_hills_to(struct plan *plan, int column, int row)
{
    while (column - plan->column > WIDEST_SLOPE) {
        int step = plan_random(plan, LEAST_HILL, MOST_HILL);
        int drift = (row - plan->row) * step / (column - plan->column);
        int height =
            int_clamp(plan->row + drift + plan_random(plan, -1, 1), HIGHEST_GROUND, BOTTOM - 1);
        plan_corner(plan, plan->column + step, height);
    }
    plan_corner(plan, column, row);
}

void plan_land_from_edge(struct plan *plan, int column, int row)
{
    plan_corner(plan, 0, BOTTOM);
    plan_corner(plan, 0, int_clamp(row + plan_random(plan, -2, 3), HIGHEST_GROUND, BOTTOM - 1));
    plan_hills_to(plan, column, row);
}

void plan_land_to_edge(struct plan *plan)
{
    plan_hills_to(plan, RIGHT,
                  int_clamp(plan->row + plan_random(plan, -2, 3), HIGHEST_GROUND, BOTTOM - 1));
    plan_corner(plan, RIGHT, BOTTOM);
    plan_close(plan);
}

struct level_piece *plan_add(struct plan *plan, enum level_kind kind, enum level_shape shape,
                             vec2 at)
{
    struct level_piece piece = level_piece_new(kind, shape);
    path_append(&piece.points, at);
    return level_add(plan->level, piece);
}

void plan_dog_on(struct plan *plan, int column, int row)
{
    plan_stand(plan, KIND_DOG, column, row);
}

void plan_hive_near(struct plan *plan, int column, int spread, int row, int bees)
{
    column =
        int_clamp(column + plan_random(plan, -spread, spread), HIVE_MARGIN, RIGHT - HIVE_MARGIN);
    plan_add(plan, KIND_WORKER_HIVE, SHAPE_POINT, plan_point(plan, column + 0.5, row + 0.5))
        ->numbers[HIVE_BEES] = bees + plan_random(plan, 0, MOST_EXTRA_BEES);
}

bool plan_dares(struct plan *plan, double hardness)
{
    return chance(plan->stream, (plan->hardness - hardness) / DARING_RANGE);
}

void plan_sketch(struct plan *plan, int column, int row)
{
    polyline_add(&plan->sketch, plan_point(plan, column + 0.5, row + 0.5));
}

struct level_piece *plan_box(struct plan *plan, enum level_kind kind, struct bounds cells)
{
    struct bounds box = bounds_around(plan_point(plan, cells.low.x, cells.low.y),
                                      plan_point(plan, cells.high.x, cells.high.y), 0);
    struct level_piece piece = level_piece_new(kind, SHAPE_BOX);
    level_piece_set_box(&piece, box.low, vec_sub(box.high, box.low));
    return level_add(plan->level, piece);
}

struct level_piece *plan_stand(struct plan *plan, enum level_kind kind, int column, int row)
{
    static const double heights[KIND_COUNT] = {[KIND_DOG] = DOG_HALF_HEIGHT,
                                               [KIND_WALKER] = DOG_HALF_HEIGHT,
                                               [KIND_BONE] = 32,
                                               [KIND_BEAR] = BEAR_HALF_HEIGHT,
                                               [KIND_FLOWER] = FLOWER_HALF_HEIGHT};
    assert(heights[kind] > 0);
    return plan_add(plan, kind, SHAPE_POINT,
                    vec_sub(plan_point(plan, column, row), (vec2){0, heights[kind]}));
}

void plan_pool_to(struct plan *plan, int column, int row, enum level_kind hazard)
{
    int left = plan->column;
    int floor = BOTTOM - 1;
    int surface = int_clamp(int_max(plan->row, row) + 3, floor - 3, floor - 1);
    if (hazard == KIND_SPIKES)
        surface = floor - 1;
    plan_corner(plan, left + 1, surface);
    plan_corner(plan, left + 1, floor);
    plan_corner(plan, column - 1, floor);
    plan_corner(plan, column - 1, surface);
    plan_corner(plan, column, row);
    plan_box(plan, hazard, (struct bounds){{left + 1, surface}, {column - 1, floor}});
}

void plan_deadly_pit_to(struct plan *plan, int column, int row)
{
    if (chance(plan->stream, 0.35)) {
        plan_pool_to(plan, column, row, KIND_LAVA);
        return;
    }
    int left = plan->column;
    plan_corner(plan, left - plan_random(plan, 0, 1), (plan->row + BOTTOM) / 2);
    plan_corner(plan, left - 1, BOTTOM);
    plan_close(plan);
    plan_corner(plan, column + 1, BOTTOM);
    plan_corner(plan, column + plan_random(plan, 0, 1), (row + BOTTOM) / 2);
    plan_corner(plan, column, row);
}

void plan_pit_to(struct plan *plan, int column, int row)
{
    if (chance(plan->stream, 0.35))
        plan_deadly_pit_to(plan, column, row);
    else
        plan_pool_to(plan, column, row, chance(plan->stream, 0.6) ? KIND_WATER : KIND_SPIKES);
}
