#include "level_features.h"

#include <assert.h>

#include "savethedog/base/memory.h"
#include "savethedog/level/ties.h"

/* In world units. */
#define LONGEST_STEP 64.0 /* of a ray: looking farther for ground costs more than stepping */
#define TOUCH 3.0
#define LEDGE_LOOK 40.0 /* beside and above a corner */
#define LEAST_DROP 24.0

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

struct bounds section_extent(const struct level *level, enum level_section section)
{
    const struct level_pieces *pieces = &level->sections[section];
    assert(pieces->count > 0);
    struct bounds box = level_piece_bounds(&pieces->items[0]);
    for (size_t i = 1; i < pieces->count; i++)
        box = bounds_union(box, level_piece_bounds(&pieces->items[i]));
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

static void add_route(struct features *features, const struct level_piece *from, vec2 to)
{
    if (features->route_count < MOST_LANDMARKS)
        features->routes[features->route_count++] = (struct route){
            from->points.points[0], to, level_kinds[from->kind].section == LEVEL_DOGS};
}

static void add_routes_from_all(struct features *features, enum level_section section, vec2 to)
{
    const struct level_pieces *pieces = &features->level->sections[section];
    for (size_t i = 0; i < pieces->count; i++)
        if (!vec_equal(pieces->items[i].points.points[0], to))
            add_route(features, &pieces->items[i], to);
}

static void note_role(struct features *features, const struct level_piece *piece)
{
    const struct level *level = features->level;
    enum level_kind kind = piece->kind;
    vec2 at;
    if (piece_catch(level, piece, &at))
        path_append(&features->catches, at);
    if ((kind == KIND_FLOWER || kind == KIND_BEAR || kind == KIND_SPRING) &&
        features->attraction_count < MOST_LANDMARKS)
        features->attractions[features->attraction_count++] = level_piece_bounds(piece);
    if (kind == KIND_BEAR)
        add_routes_from_all(features, LEVEL_HIVES, at);
    bool is_dog = level_kinds[kind].section == LEVEL_DOGS;
    if (kind == KIND_BONE || (is_dog && level->goal == GOAL_REACH))
        add_routes_from_all(features, LEVEL_DOGS, at);
    if (kind == KIND_WALKER)
        add_route(features, piece,
                  (vec2){piece->numbers[WALKER_SPEED] < 0 ? 0 : WORLD_WIDTH, at.y});
}

static void note_ledges(struct features *features, vec2 corner)
{
    const vec2 down = {0, 1};
    vec2 above = {corner.x, corner.y - LEDGE_LOOK};
    double floor = features_reach(features, above, down, 2 * LEDGE_LOOK);
    if (fabs(floor - LEDGE_LOOK) > LEAST_DROP / 2 || level_terrain_contains(features->level, above))
        return;
    for (int side = -1; side <= 1 && features->ledge_count < MOST_LANDMARKS; side += 2) {
        vec2 beside = {above.x + side * LEDGE_LOOK, above.y};
        if (features_reach(features, beside, down, 2 * LEDGE_LOOK) > LEDGE_LOOK + LEAST_DROP / 2)
            features->ledges[features->ledge_count++] = (struct ledge){corner, side};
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
            note_role(&features, piece);
            bool is_fixed = level_kinds[piece->kind].presence == PRESENCE_FIXED;
            for (size_t edge = 0; is_fixed && edge < piece->points.count; edge++)
                capsule_tree_add(&features.ground, level_piece_edge(piece, edge));
        }
    capsule_tree_build(&features.ground);
    for (size_t i = 0; i < features.corners.count; i++)
        note_ledges(&features, features.corners.points[i]);
    return features;
}

void features_free(struct features *features)
{
    capsule_tree_free(&features->ground);
    path_free(&features->corners);
    path_free(&features->catches);
}

bool piece_catch(const struct level *level, const struct level_piece *piece, vec2 *at)
{
    *at = piece->points.points[0];
    if (!level_kind_has_ring(piece->kind))
        return piece->kind == KIND_NAIL;
    struct level_tie tie = level_tie_of(level, piece);
    *at = tie.ring;
    return tie.at_ring == NULL;
}
