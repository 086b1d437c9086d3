/* Chance alone would seldom put a nail on the line, or a rope's end on a crate. */
#include "build_level.h"
#include "savethedog/base/memory.h"
#include "savethedog/sim/pen.h"
#include "scene_chance.h"

static vec2 near(vec2 point, double most, struct random *random)
{
    return vec_add(point, vec_between(random, (vec2){-most, -most}, (vec2){most, most}));
}

static vec2 on_line(const struct path *line, struct random *random)
{
    if (line->count < 2)
        return anywhere(random);
    const vec2 *side = &line->points[random_below(random, (int)line->count - 1)];
    return near(vec_lerp(side[0], side[1], random_between(random, 0, 1)), 16, random);
}

/* On the line, a dog or a prop. */
static vec2 on_something(const struct level *level, const struct path *line, struct random *random)
{
    const struct level_pieces *pieces =
        &level->sections[one_in(random, 3) ? LEVEL_DOGS : LEVEL_PROPS];
    if (pieces->count == 0 || one_in(random, 3))
        return on_line(line, random);
    struct bounds box =
        level_piece_bounds(&pieces->items[random_below(random, (int)pieces->count)]);
    return vec_between(random, box.low, box.high);
}

static void place(const struct level *level, struct level_piece *piece, const struct path *line,
                  struct random *random)
{
    vec2 spot = on_something(level, line, random);
    if (piece->kind == KIND_ROPE) {
        piece->shape = SHAPE_LINE;
        vec2 above = near(vec_sub(spot, (vec2){0, 150}), 150, random);
        path_append(&piece->points, one_in(random, 3) ? on_something(level, line, random) : above);
        path_append(&piece->points, spot);
        if (one_in(random, 2))
            piece->numbers[ROPE_SLACK] = random_between(random, 0, 200);
    } else if (piece->kind == KIND_BALLOON) {
        path_append(&piece->points, vec_sub(spot, (vec2){0, piece->numbers[BALLOON_STRING]}));
    } else if (piece->kind == KIND_SPRING) {
        vec2 size = vec_between(random, (vec2){16, 16}, (vec2){300, 48});
        vec2 corner = {spot.x - size.x / 2, random_between(random, spot.y + 50, GROUND)};
        level_piece_set_box(piece, vec_round(corner), size);
    } else {
        path_append(&piece->points, piece->kind == KIND_NAIL && !one_in(random, 3)
                                        ? on_line(line, random)
                                        : anywhere(random));
    }
}

/* What makes the level invalid is taken back, with the goal that it brought. */
static void add_piece(struct level *level, enum level_kind kind, const struct path *line,
                      struct random *random)
{
    enum level_goal goal = level->goal;
    struct level_piece piece = level_piece_new(kind, SHAPE_POINT);
    choose_numbers(&piece, random);
    place(level, &piece, line, random);
    if (kind == KIND_BONE || kind == KIND_BEAR)
        level->goal = kind == KIND_BONE ? GOAL_REACH : GOAL_STING;
    level_add(level, piece);
    struct error error;
    if (!level_validate(level, &error)) {
        struct level_pieces *pieces = &level->sections[level_kinds[kind].section];
        level_remove(pieces, pieces->count - 1);
        level->goal = goal;
    }
}

static void set_dogs_walking(struct level *level, struct random *random)
{
    struct level_pieces *dogs = &level->sections[LEVEL_DOGS];
    for (struct level_piece *dog = dogs->items; dog < dogs->items + dogs->count; dog++) {
        if (!one_in(random, 3))
            continue;
        struct level_piece sitting = *dog;
        struct error error;
        dog->kind = KIND_WALKER;
        dog->numbers[WALKER_SPEED] = round(random_between(random, -300, 300));
        dog->numbers[WALKER_WAITS] = random_between(random, 0, 3);
        if (!level_validate(level, &error))
            *dog = sitting;
    }
}

void add_rigging(struct level *level, const struct path *stroke, struct random *random)
{
    static const enum level_kind kinds[] = {
        KIND_NAIL,   KIND_ROPE, KIND_ROPE, KIND_ROPE,   KIND_BALLOON, KIND_SPRING, KIND_BALLOON,
        KIND_SPRING, KIND_NAIL, KIND_ROPE, KIND_FLOWER, KIND_BEAR,    KIND_BONE};
    set_dogs_walking(level, random);
    struct path line = sim_line_of_stroke(level, stroke);
    for (int i = 1 + random_below(random, 12); i > 0; i--)
        add_piece(level, kinds[random_below(random, COUNT_OF(kinds))], &line, random);
    path_free(&line);
}

void add_nail(struct level *level, const struct path *stroke, struct random *random)
{
    struct path line = sim_line_of_stroke(level, stroke);
    build_point(level, KIND_NAIL, on_line(&line, random));
    path_free(&line);
}
