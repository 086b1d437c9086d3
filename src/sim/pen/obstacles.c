#include "obstacles.h"

#include "savethedog/sim/pen.h"

enum { PUSH_ATTEMPTS = 6 }; /* in a corner, leaving one wall enters the other, less each time */

static void add_piece(struct obstacles *obstacles, const struct level_piece *piece)
{
    vec2 at = piece->points.points[0];
    enum level_section section = level_kinds[piece->kind].section;
    if (piece->shape == SHAPE_POINT && level_kinds[piece->kind].presence == PRESENCE_MOVING) {
        struct capsule parts[BODY_MOST_PARTS];
        size_t count = level_body_parts(obstacles->level, piece, parts);
        for (size_t i = 0; i < count; i++)
            capsule_tree_add(&obstacles->rims, parts[i]);
    } else if (section == LEVEL_HIVES) {
        capsule_tree_add(&obstacles->rims, (struct capsule){at, at, HIVE_RADIUS});
    } else if (level_kinds[piece->kind].presence != PRESENCE_OPEN) {
        for (size_t i = 0; i < piece->points.count; i++)
            capsule_tree_add(&obstacles->rims, level_piece_edge(piece, i));
    }
}

struct obstacles obstacles_create(const struct level *level)
{
    struct obstacles obstacles = {.level = level};
    for (size_t section = 0; section < LEVEL_SECTION_COUNT; section++)
        for (size_t i = 0; i < level->sections[section].count; i++)
            add_piece(&obstacles, &level->sections[section].items[i]);
    capsule_tree_build(&obstacles.rims);
    return obstacles;
}

void obstacles_free(struct obstacles *obstacles)
{
    capsule_tree_free(&obstacles->rims);
}

bool obstacles_contain(const struct obstacles *obstacles, vec2 point)
{
    if (capsule_tree_gap(&obstacles->rims, (struct capsule){point, point, 0}, 1) <= 0)
        return true;
    for (size_t section = 0; section < LEVEL_SECTION_COUNT; section++) {
        const struct level_pieces *pieces = &obstacles->level->sections[section];
        for (size_t i = 0; i < pieces->count; i++)
            if (level_kinds[pieces->items[i].kind].presence != PRESENCE_OPEN &&
                level_piece_contains(&pieces->items[i], point))
                return true;
    }
    return false;
}

bool obstacles_allow(const struct obstacles *obstacles, vec2 from, vec2 to, double allowed)
{
    return capsule_tree_gap(&obstacles->rims, (struct capsule){from, to, LINE_RADIUS}, 0) >=
           -allowed;
}

bool obstacles_push_out(const struct obstacles *obstacles, vec2 *point)
{
    for (int attempt = 0; attempt < PUSH_ATTEMPTS; attempt++) {
        double deepest = 0.01;
        vec2 way_out = {0, 0};
        struct capsule_search search = {.box = bounds_around(*point, *point, LINE_RADIUS)};
        while (capsule_tree_next(&obstacles->rims, &search)) {
            struct capsule rim = obstacles->rims.capsules[search.found];
            vec2 away = vec_sub(*point, segment_nearest(rim.a, rim.b, *point));
            double depth = LINE_RADIUS + rim.radius - vec_length(away);
            if (depth >= LINE_RADIUS)
                return false; /* on or past the surface, where "out" may be either way */
            if (depth > deepest) {
                deepest = depth;
                way_out = vec_scale(vec_unit(away), depth);
            }
        }
        if (vec_equal(way_out, (vec2){0, 0}))
            return true;
        *point = vec_add(*point, way_out);
    }
    return false;
}
