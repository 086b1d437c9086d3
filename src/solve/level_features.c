#include "level_features.h"

#include <assert.h>

#include "savethedog/base/memory.h"

/* In world units. */
#define LONGEST_STEP 64.0 /* of a ray: looking farther for ground costs more than stepping */
#define TOUCH 3.0
#define POINT_PIECE_RADIUS 32.0

double features_reach(const struct features *features, vec2 from, vec2 way, double most)
{
    /* A step as long as the distance to the nearest ground cannot pass through any. */
    double gone = 0;
    while (gone < most) {
        vec2 at = vec_add_scaled(from, way, gone);
        double room =
            capsule_tree_gap(&features->ground, (struct capsule){at, at, 0}, LONGEST_STEP);
        if (room < TOUCH)
            return gone;
        gone += room;
    }
    return most;
}

vec2 features_corner_near(const struct features *features, vec2 point, struct random *stream)
{
    vec2 nearest = point;
    if (features->corners.count == 0)
        return nearest;
    size_t looks = 1 + features->corners.count / 4; /* not all, so that the choice varies */
    for (size_t i = 0; i < looks; i++) {
        vec2 corner = features->corners.points[chance_index(stream, features->corners.count)];
        if (i == 0 || vec_distance(corner, point) < vec_distance(nearest, point))
            nearest = corner;
    }
    return nearest;
}

struct bounds piece_extent(const struct level *level, const struct level_piece *piece)
{
    vec2 at = piece->points.points[0];
    enum level_section section = level_kinds[piece->kind].section;
    if (piece->shape != SHAPE_POINT)
        return level_piece_bounds(piece);
    if (section != LEVEL_DOGS)
        return bounds_around(at, at, section == LEVEL_HIVES ? HIVE_RADIUS : POINT_PIECE_RADIUS);
    struct bounds box = {at, at};
    for (enum dog_part part = 0; part < DOG_PARTS; part++) {
        struct capsule body =
            capsule_moved(level_dog_part(part, level_dog_faces_left(level, piece)), at);
        box = bounds_union(box, bounds_around(body.a, body.b, body.radius));
    }
    return box;
}

struct bounds section_extent(const struct level *level, enum level_section section)
{
    const struct level_pieces *pieces = &level->sections[section];
    assert(pieces->count > 0);
    struct bounds box = piece_extent(level, &pieces->items[0]);
    for (size_t i = 1; i < pieces->count; i++)
        box = bounds_union(box, piece_extent(level, &pieces->items[i]));
    return box;
}

static void note_corners(struct features *features, const struct level_piece *piece)
{
    static const struct bounds inside = {{1, 1}, {WORLD_WIDTH - 1, WORLD_HEIGHT - 1}};
    static const vec2 sides[] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};
    size_t per_point = piece->shape == SHAPE_CIRCLE ? COUNT_OF(sides) : 1;
    for (size_t i = 0; i < piece->points.count; i++)
        for (size_t side = 0; side < per_point; side++) {
            vec2 corner = vec_add_scaled(piece->points.points[i], sides[side], piece->radius);
            if (bounds_contain(inside, corner))
                path_append(&features->corners, corner);
        }
}

struct features features_find(const struct level *level)
{
    struct features features = {.level = level};
    for (size_t section = 0; section < LEVEL_SECTION_COUNT; section++)
        for (size_t i = 0; i < level->sections[section].count; i++) {
            const struct level_piece *piece = &level->sections[section].items[i];
            if (section != LEVEL_DOGS && section != LEVEL_HIVES)
                note_corners(&features, piece);
            bool is_fixed = level_kinds[piece->kind].presence == PRESENCE_FIXED;
            for (size_t edge = 0; is_fixed && edge < piece->points.count; edge++)
                capsule_tree_add(&features.ground, level_piece_edge(piece, edge));
        }
    capsule_tree_build(&features.ground);
    return features;
}

void features_free(struct features *features)
{
    capsule_tree_free(&features->ground);
    path_free(&features->corners);
}

bool piece_catch(const struct level_piece *piece, vec2 *at)
{
    *at = piece->points.points[piece->points.count - 1];
    if (piece->kind == KIND_BALLOON)
        at->y += piece->numbers[BALLOON_STRING];
    return piece->kind == KIND_NAIL || piece->kind == KIND_ROPE || piece->kind == KIND_BALLOON;
}
