#include "build_level.h"

struct level_piece *build_point(struct level *level, enum level_kind kind, vec2 at)
{
    struct level_piece piece = level_piece_new(kind, SHAPE_POINT);
    path_append(&piece.points, at);
    return level_add(level, piece);
}

struct level_piece *build_box(struct level *level, enum level_kind kind, vec2 top_left, vec2 size)
{
    struct level_piece piece = level_piece_new(kind, SHAPE_BOX);
    level_piece_set_box(&piece, top_left, size);
    return level_add(level, piece);
}

struct level_piece *build_hive(struct level *level, vec2 at, int bees)
{
    struct level_piece *hive = build_point(level, KIND_WORKER_HIVE, at);
    hive->numbers[HIVE_BEES] = bees;
    return hive;
}

void build_tuning(struct level *level, enum tunable which, double value)
{
    tuning_set(&level->tuning, which, value, TUNING_LEVEL);
}

void build_arc(struct path *stroke, vec2 centre, vec2 radii, double from_radians, double radians,
               int segments)
{
    for (int i = 0; i <= segments; i++) {
        vec2 turn = vec_from_angle(from_radians + radians * i / segments);
        path_append(stroke, vec_add(centre, (vec2){turn.x * radii.x, turn.y * radii.y}));
    }
}
