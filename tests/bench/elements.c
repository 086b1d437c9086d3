/* How the CPU time of a round grows with each element, through the real program. */
#include <stdio.h>
#include <stdlib.h>

#include "savethedog/base/memory.h"
#include "savethedog/level/write.h"
#include "support/build_level.h"
#include "support/command_time.h"
#include "support/shell.h"

#define GROUND 640.0
enum { PILE = 5 }; /* pieces, one above the other, so that few and many each have as much to bear */

struct row {
    const char *name;
    void (*add)(struct level *level, const struct row *row, int count);
    int few, many;
    enum level_kind kind;
};

static vec2 place_of(int index, vec2 spacing, int pile)
{
    int column = index / pile;
    return (vec2){48 + column * spacing.x, GROUND - 48 - index % pile * spacing.y};
}

static struct level_piece *add_shape(struct level *level, enum level_kind kind, vec2 at)
{
    unsigned shapes = level_kinds[kind].shapes;
    if (shapes >> SHAPE_BOX & 1U)
        return build_box(level, kind, at, (vec2){36, 36});
    struct level_piece *piece = build_point(level, kind, at);
    if (shapes >> SHAPE_CIRCLE & 1U) {
        piece->shape = SHAPE_CIRCLE;
        piece->radius = 18;
    } else if (shapes >> SHAPE_LINE & 1U) {
        piece->shape = SHAPE_LINE;
        path_append(&piece->points, vec_add(at, (vec2){18, 54}));
    }
    return piece;
}

static void add_piles(struct level *level, const struct row *row, int count)
{
    for (int i = 0; i < count; i++)
        add_shape(level, row->kind, place_of(i, (vec2){52, 90}, PILE));
}

static void add_bones(struct level *level, const struct row *row, int count)
{
    level->goal = GOAL_REACH;
    add_piles(level, row, count);
}

static void add_hung_crates(struct level *level, const struct row *row, int count)
{
    add_piles(level, row, count);
    for (int i = 0; i < count; i++)
        add_shape(level, KIND_ROPE, vec_sub(place_of(i, (vec2){52, 90}, PILE), (vec2){0, 48}));
}

static void add_balloons(struct level *level, const struct row *row, int count)
{
    for (int i = 0; i < count; i++)
        add_shape(level, row->kind, place_of(i, (vec2){75, 75}, 8))->numbers[BALLOON_STRING] = 64;
}

static void add_bears(struct level *level, const struct row *row, int count)
{
    level->goal = GOAL_STING;
    for (int i = 0; i < count; i++) {
        vec2 at = vec_add(place_of(i, (vec2){116, 134}, 3), (vec2){16, -24});
        add_shape(level, row->kind, at)->numbers[BEAR_RANGE] = 0;
    }
}

static void add_panes(struct level *level, const struct row *row, int count)
{
    for (int i = 0; i < count; i++)
        build_box(level, row->kind, place_of(i, (vec2){20, 24}, 20), (vec2){16, 16});
}

static void add_floors(struct level *level, const struct row *row, int count)
{
    for (int i = 1; i < count; i++)
        build_box(level, row->kind, (vec2){0, GROUND}, (vec2){WORLD_WIDTH, 64});
}

/* Each in a pen of its own, and all wanting to meet. */
static void add_walkers(struct level *level, const struct row *row, int count)
{
    level->goal = GOAL_REACH;
    for (int i = 0; i <= 4; i++) {
        build_box(level, KIND_GROUND, (vec2){i * 260, 0}, (vec2){16, GROUND});
        build_box(level, KIND_GROUND, (vec2){0, i * 160}, (vec2){1056, 16});
    }
    for (int i = 0; i < count; i++)
        add_shape(level, row->kind, vec_add(place_of(i, (vec2){260, 160}, 4), (vec2){90, 4}));
}

/* A bowl that is drawn to and fro, a little smaller each time. */
static void draw_boat(struct level *level, int points)
{
    double passes = real_max(points / 230.0, 1);
    level->solution.count = 0;
    for (int i = 0; i < points; i++) {
        double share = (double)i / (points - 1);
        vec2 way = vec_from_angle(PI * passes * share);
        double size = passes > 1 ? 1 - share / 3 : 1;
        path_append(&level->solution,
                    (vec2){540 - 450 * size * way.x, 40 + 130 * size * fabs(way.y)});
    }
}

static void add_boat(struct level *level, const struct row *row, int count)
{
    build_box(level, row->kind, (vec2){0, 200}, (vec2){1090, GROUND - 200});
    draw_boat(level, count);
}

static void add_pools(struct level *level, const struct row *row, int count)
{
    add_piles(level, row, count);
    draw_boat(level, 40);
}

/* Twelve bees, and a dog in a sealed kennel, so that every round lasts its ten seconds. */
static void write_level(const struct row *row, int count)
{
    struct level *level = level_create();
    level->settings[LEVEL_INK] = level_settings[LEVEL_INK].most;
    build_box(level, KIND_GROUND, (vec2){0, GROUND}, (vec2){WORLD_WIDTH, 64});
    build_box(level, KIND_GROUND, (vec2){1110, 500}, (vec2){16, 140});
    build_box(level, KIND_GROUND, (vec2){1264, 500}, (vec2){16, 140});
    build_box(level, KIND_GROUND, (vec2){1110, 484}, (vec2){170, 16});
    build_point(level, KIND_DOG, (vec2){1196, GROUND - DOG_HALF_HEIGHT});
    build_hive(level, (vec2){1200, 60}, 12);
    path_append(&level->solution, (vec2){1130, 470});
    path_append(&level->solution, (vec2){1260, 470});
    row->add(level, row, count);
    scratch_write("l.yaml", keep_until_exit(level_to_yaml(level, NULL, LEVEL_BRIEF)));
    level_destroy(level);
    if (shell("savethedog sim l.yaml --solution --json | grep '\"ticks\": *600'").status != 0) {
        fprintf(stderr, "%s, %d: %s", row->name, count, scratch_read(".err"));
        fputs("the round did not last\n", stderr);
        exit(EXIT_FAILURE);
    }
}

int main(void)
{
    static const struct row rows[] = {
        {"Crates, in piles", add_piles, 10, 100, KIND_CRATE},
        {"Boulders, in piles", add_piles, 10, 100, KIND_BOULDER},
        {"Flowers, in piles", add_piles, 10, 100, KIND_FLOWER},
        {"Bears, in piles", add_bears, 3, 27, KIND_BEAR},
        {"Crates on ropes", add_hung_crates, 5, 50, KIND_CRATE},
        {"Loose ropes", add_piles, 10, 100, KIND_ROPE},
        {"Balloons", add_balloons, 10, 100, KIND_BALLOON},
        {"Nails", add_piles, 10, 100, KIND_NAIL},
        {"Spring pads", add_piles, 10, 100, KIND_SPRING},
        {"Bones", add_bones, 10, 100, KIND_BONE},
        {"Spikes", add_piles, 10, 100, KIND_SPIKES},
        {"Walkers", add_walkers, 2, 15, KIND_WALKER},
        {"Points of a boat", add_boat, 40, 4096, KIND_WATER},
        {"Pools under a boat", add_pools, 10, 100, KIND_WATER},
        {"Panes of glass", add_panes, 100, 1000, KIND_GLASS},
        {"Copies of the floor", add_floors, 100, 1000, KIND_GROUND},
    };
    puts("| A 10 s round with | Few | CPU ms | Many | CPU ms | Times as long | Many, traced |\n"
         "|---|--:|--:|--:|--:|--:|--:|");
    for (const struct row *row = rows; row < rows + COUNT_OF(rows); row++) {
        write_level(row, row->few);
        double few = command_milliseconds("sim l.yaml --solution");
        write_level(row, row->many);
        double many = command_milliseconds("sim l.yaml --solution");
        printf("| %s | %d | %.0f | %d | %.0f | %.1fx | %.0f |\n", row->name, row->few, few,
               row->many, many, many / few,
               command_milliseconds("sim l.yaml --solution --trace /dev/null"));
        fflush(stdout);
    }
    return EXIT_SUCCESS;
}
