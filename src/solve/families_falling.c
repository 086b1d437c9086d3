/* Dogs with nothing under them, which the line must catch as well as cover. */
#include "families.h"
#include "savethedog/base/memory.h"

/* Land with a pit in it, and a dog in the air over the pit's middle. */
struct drop {
    int column, row; /* of the dog's feet */
    int left, right, rim;
};

static struct drop drop_of(struct plan *plan, int half, int rim, int height)
{
    int middle = plan_random(plan, half + 8, RIGHT - half - 16);
    return (struct drop){middle, rim - height, middle - half, middle + half, rim};
}

static void dig(struct plan *plan, struct drop drop)
{
    plan_land_from_edge(plan, drop.left - 5, drop.rim);
    plan_corner(plan, drop.left, drop.rim);
    plan_deadly_pit_to(plan, drop.right, drop.rim + plan_random(plan, -1, 1));
    plan_corner(plan, drop.right + 5, plan->row);
    plan_land_to_edge(plan);
    plan_dog_on(plan, drop.column, drop.row);
    plan->level->settings[LEVEL_INK] = 1000;
}

/* A pit so wide that no line reaches its banks. */
static struct drop gulf(struct plan *plan)
{
    int half = plan_random(plan, 22, 27);
    int rim = plan_random(plan, 16, 18);
    struct drop drop = drop_of(plan, half, rim, plan_random(plan, 3, 4));
    dig(plan, drop);
    return drop;
}

/* Two, far apart, or a ring round the hive would do. */
static void add_hives(struct plan *plan, int bees)
{
    plan_hive_near(plan, 7, 3, plan_random(plan, 3, 8), bees / 3);
    plan_hive_near(plan, RIGHT - 7, 3, plan_random(plan, 3, 8), bees / 3);
}

/* Round the dog, from above its left to above its right. */
static void sketch_basket(struct plan *plan, struct drop drop)
{
    plan_sketch(plan, drop.column - 7, drop.row - 4);
    plan_sketch(plan, drop.column - 6, drop.row + 1);
    plan_sketch(plan, drop.column + 5, drop.row + 1);
    plan_sketch(plan, drop.column + 6, drop.row - 4);
}

/* The bees come from below, out of both walls. */
static void ravine(struct plan *plan)
{
    int half = plan_random(plan, 12, 15);
    int rim = plan_random(plan, 9, 12);
    int far_rim = rim + plan_random(plan, -2, 2);
    struct drop drop = drop_of(plan, half, int_min(rim, far_rim), plan_random(plan, 2, 3));
    plan_land_from_edge(plan, drop.left - 5, rim);
    plan_corner(plan, drop.left, rim);
    plan_deadly_pit_to(plan, drop.right, far_rim);
    plan_corner(plan, drop.right + 5, far_rim);
    plan_land_to_edge(plan);
    plan_dog_on(plan, drop.column + plan_random(plan, -4, 4), drop.row);
    plan_hive_near(plan, drop.left + 5, 0, BOTTOM - 6, 2);
    plan_hive_near(plan, drop.right - 6, 0, BOTTOM - 6, 2);
    plan_sketch(plan, drop.left - 5, rim - 1);
    plan_sketch(plan, drop.right + 4, far_rim - 1);
}

/* A loop from above a point, round the dog and back. */
static void sketch_loop_from(struct plan *plan, struct drop drop, int column, int row)
{
    plan_sketch(plan, column + 1, row - 1);
    sketch_basket(plan, drop);
    plan_sketch(plan, column - 2, row - 1);
}

static void peg(struct plan *plan)
{
    struct drop drop = gulf(plan);
    int column = drop.column + plan_random(plan, 7, 10);
    int row = drop.row - plan_random(plan, 5, 6);
    plan_add(plan, KIND_GROUND, SHAPE_CIRCLE, plan_point(plan, column, row))->radius = 32;
    add_hives(plan, 6);
    plan_sketch(plan, column + 5, row);
    plan_sketch(plan, column + 1, row - 3);
    sketch_basket(plan, drop);
    plan_sketch(plan, column + 5, row);
}

static void swing(struct plan *plan)
{
    struct drop drop = gulf(plan);
    int column = drop.column + plan_random(plan, 11, 14);
    int row = drop.row - plan_random(plan, 5, 6);
    plan_add(plan, KIND_ROPE, SHAPE_LINE, plan_point(plan, column + plan_random(plan, -8, 8), 0));
    struct level_pieces *props = &plan->level->sections[LEVEL_PROPS];
    path_append(&props->items[0].points, plan_point(plan, column + 0.5, row + 0.5));
    add_hives(plan, 6);
    sketch_loop_from(plan, drop, column, row);
}

static void balloon(struct plan *plan)
{
    struct drop drop = gulf(plan);
    int column = drop.column + plan_random(plan, 9, 12);
    int row = drop.row - 6;
    struct level_piece *balloon =
        plan_add(plan, KIND_BALLOON, SHAPE_POINT, plan_point(plan, column + 0.5, row - 1.5));
    balloon->numbers[BALLOON_STRING] = 64;
    balloon->numbers[BALLOON_LIFT] = plan_random(plan, 12, 13);
    add_hives(plan, 4);
    sketch_loop_from(plan, drop, column, row);
}

static void hammock(struct plan *plan)
{
    struct drop drop = gulf(plan);
    int left = drop.column - plan_random(plan, 12, 14);
    int right = drop.column + plan_random(plan, 12, 14);
    int left_row = drop.row + plan_random(plan, -1, 1);
    int right_row = drop.row + plan_random(plan, -3, 1);
    plan_add(plan, KIND_NAIL, SHAPE_POINT, plan_point(plan, left + 0.5, left_row + 0.5));
    plan_add(plan, KIND_NAIL, SHAPE_POINT, plan_point(plan, right + 0.5, right_row + 0.5));
    add_hives(plan, 7);
    plan_sketch(plan, left - 1, left_row);
    plan_sketch(plan, drop.column, drop.row + 1);
    plan_sketch(plan, right + 1, right_row);
    plan_sketch(plan, drop.column, drop.row - 4);
    plan_sketch(plan, drop.column - 7, drop.row - 1);
}

static void lake(struct plan *plan)
{
    int half = plan_random(plan, 20, 27);
    int rim = plan_random(plan, 13, 15);
    struct drop drop = drop_of(plan, half, rim, 0);
    plan_land_from_edge(plan, drop.left, rim);
    plan_pool_to(plan, drop.right, rim, KIND_WATER);
    plan_land_to_edge(plan);
    plan_dog_on(plan, drop.column, drop.row);
    add_hives(plan, 6);
    plan_sketch(plan, drop.column + 7, drop.row - 4);
    sketch_basket(plan, drop);
}

// clang-format off
static const struct family families[] = {
    {ravine, 1, 2, TWIST_BEES | TWIST_WIND, {"ravine", "gorge", "gully"},
     "What holds the dog up can also keep the bees down."},
    {peg, 4, 7, TWIST_BEES | TWIST_WIND, {"peg", "cradle", "hook"},
     "Whatever holds the dog must hang from something."},
    {swing, 4, 7, TWIST_BEES | TWIST_WIND, {"swing", "birdcage", "lantern"},
     "Draw through the ring, and the rope holds whatever you hang on it."},
    {balloon, 5, 7, 0, {"balloon", "gondola", "flight"},
     "The balloon can carry the dog, but not much ink besides."},
    {hammock, 3, 7, TWIST_BEES, {"hammock", "cot", "sling"},
     "On one nail a line swings, and on two it stays. Catch the dog, and cover it."},
    {lake, 1, 1, TWIST_BEES | TWIST_WIND, {"lake", "ark", "pond"},
     "A hull keeps the water out. The bees come from above."},
};
// clang-format on

const struct family_list falling_families = {families, COUNT_OF(families)};
