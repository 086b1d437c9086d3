#include "savethedog/level/piece.h"

#include <assert.h>

size_t level_kind_number_count(enum level_kind kind)
{
    size_t count = 0;
    while (count < PIECE_MOST_NUMBERS && level_kinds[kind].numbers[count].key != NULL)
        count++;
    return count;
}

enum level_kind level_section_first_kind(enum level_section section)
{
    assert(section < LEVEL_SECTION_COUNT);
    enum level_kind kind = 0;
    while (level_kinds[kind].section != section)
        kind++;
    return kind;
}

struct level_piece level_piece_new(enum level_kind kind, enum level_shape shape)
{
    struct level_piece piece = {.kind = kind, .shape = shape, .tuning = tuning_defaults()};
    for (size_t i = 0; i < PIECE_MOST_NUMBERS; i++)
        piece.numbers[i] = level_kinds[kind].numbers[i].standard;
    return piece;
}

void level_piece_set_box(struct level_piece *piece, vec2 top_left, vec2 size)
{
    piece->shape = SHAPE_BOX;
    piece->points.count = 0;
    path_append(&piece->points, top_left);
    path_append(&piece->points, vec_add(top_left, (vec2){size.x, 0}));
    path_append(&piece->points, vec_add(top_left, size));
    path_append(&piece->points, vec_add(top_left, (vec2){0, size.y}));
}

static vec2 half_size_of(enum level_kind kind)
{
    static const vec2 half_sizes[KIND_COUNT] = {
        [KIND_DOG] = {DOG_HALF_WIDTH, DOG_HALF_HEIGHT},
        [KIND_WALKER] = {DOG_HALF_WIDTH, DOG_HALF_HEIGHT},
        [KIND_BONE] = {BONE_RADIUS, BONE_RADIUS},
        [KIND_BEAR] = {BEAR_HALF_WIDTH, BEAR_HALF_HEIGHT},
        [KIND_FLOWER] = {FLOWER_HALF_WIDTH, FLOWER_HALF_HEIGHT},
        [KIND_NAIL] = {NAIL_RADIUS, NAIL_RADIUS},
        [KIND_BALLOON] = {BALLOON_RADIUS, BALLOON_RADIUS},
    };
    if (level_kinds[kind].section == LEVEL_HIVES)
        return (vec2){HIVE_RADIUS, HIVE_RADIUS};
    return half_sizes[kind];
}

struct bounds level_piece_bounds(const struct level_piece *piece)
{
    struct bounds box = path_bounds(&piece->points);
    if (piece->shape == SHAPE_POINT) {
        vec2 half = half_size_of(piece->kind);
        return (struct bounds){vec_sub(box.low, half), vec_add(box.high, half)};
    }
    return bounds_around(box.low, box.high, piece->radius);
}

bool level_piece_contains(const struct level_piece *piece, vec2 point)
{
    if (piece->shape == SHAPE_CIRCLE)
        return vec_distance(point, piece->points.points[0]) < piece->radius;
    if (piece->kind == KIND_WALKER) /* whose parts are a rim, with this disc just filling it */
        return vec_distance(point, piece->points.points[0]) < DOG_HALF_HEIGHT;
    return polygon_contains(&piece->points, point);
}

/* A solid prop whose shape is its kind's own. */
static bool is_figure(const struct level_piece *piece)
{
    const struct level_kind_info *kind = &level_kinds[piece->kind];
    return piece->shape == SHAPE_POINT && kind->section == LEVEL_PROPS &&
           kind->presence == PRESENCE_MOVING;
}

double level_piece_gap(const struct level_piece *piece, struct capsule capsule)
{
    double gap = INFINITY;
    if (is_figure(piece)) {
        struct capsule parts[PROP_MOST_PARTS];
        for (size_t i = level_prop_parts(piece, parts); i-- > 0;)
            gap = real_min(gap, capsule_gap(parts[i], capsule));
        return gap;
    }
    for (size_t i = 0; i < piece->points.count; i++)
        gap = real_min(gap, capsule_gap(level_piece_edge(piece, i), capsule));
    return level_piece_contains(piece, capsule.a) ? real_min(gap, -capsule.radius) : gap;
}

struct capsule level_dog_part(enum dog_part part, bool faces_left)
{
    /* Edges fall on multiples of 8 from the dog's corner, so that 80x24 draws them crisply. */
    static const struct capsule parts[DOG_PARTS] = {
        [DOG_BACK] = {{-30, 10}, {6, 10}, 18},    [DOG_HIND_LEG] = {{-40, 10}, {-40, 36}, 8},
        [DOG_FRONT_LEG] = {{16, 6}, {16, 36}, 8}, [DOG_HEAD] = {{20, -23}, {20, -23}, 21},
        [DOG_SNOUT] = {{20, -16}, {44, -16}, 12}, [DOG_TAIL] = {{-42, 2}, {-49, -20}, 7},
    };
    struct capsule capsule = parts[part];
    if (faces_left) {
        capsule.a.x = -capsule.a.x;
        capsule.b.x = -capsule.b.x;
    }
    return capsule;
}

static size_t figure_parts(const struct level_piece *prop, struct capsule parts[PROP_MOST_PARTS])
{
    /* About their centres; a list ends at the first part with no radius. */
    static const struct capsule figures[KIND_COUNT][PROP_MOST_PARTS] = {
        [KIND_BEAR] = {{{-32, 40}, {32, 40}, 24}, {{0, 8}, {0, 8}, 48}, {{0, -28}, {0, -28}, 36}},
        [KIND_FLOWER] = {{{-14, 30}, {14, 30}, 10},
                         {{0, -16}, {0, 24}, 12},
                         {{0, -18}, {0, -18}, 22}},
        [KIND_BALLOON] = {{{0, 0}, {0, 0}, BALLOON_RADIUS}},
    };
    assert(is_figure(prop));
    const struct capsule *figure = figures[prop->kind];
    size_t count = 0;
    for (; count < PROP_MOST_PARTS && figure[count].radius > 0; count++)
        parts[count] = capsule_moved(figure[count], prop->points.points[0]);
    return count;
}

size_t level_prop_parts(const struct level_piece *prop, struct capsule parts[PROP_MOST_PARTS])
{
    /* No part is thinner than the line: the guard against passing through relies on that. */
    static const double crate_rounding = 7;
    if (prop->shape == SHAPE_POINT)
        return figure_parts(prop, parts);
    struct bounds box = level_piece_bounds(prop);
    vec2 size = vec_sub(box.high, box.low);
    double radius = prop->kind == KIND_CRATE ? crate_rounding : real_min(size.x, size.y) / 2;
    vec2 low = vec_add(box.low, (vec2){radius, radius});
    vec2 high = vec_sub(box.high, (vec2){radius, radius});
    if (prop->kind != KIND_CRATE) {
        parts[0] = (struct capsule){low, vec_distance(low, high) < 1e-6 ? low : high, radius};
        return 1;
    }
    vec2 corners[] = {low, {high.x, low.y}, high, {low.x, high.y}};
    for (size_t i = 0; i < 4; i++)
        parts[i] = (struct capsule){corners[i], corners[(i + 1) % 4], radius};
    return 4;
}
