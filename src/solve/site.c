#include "site.h"

#include <stdlib.h>

#include "savethedog/base/memory.h"

/* In world units. */
#define TILE 16.0
#define TOUCH 3.0
#define NARROWEST_GAP 32.0
#define SAME_GAP 24.0
#define POINT_PIECE_RADIUS 32.0

enum { COLUMNS = 80, ROWS = 44, TILES = COLUMNS * ROWS, GAP_TRIES = 500 };

static const struct bounds world = {{0, 0}, {WORLD_WIDTH, WORLD_HEIGHT}};

double site_reach(const struct site *site, vec2 from, vec2 way, double most)
{
    double gone = 0;
    while (gone < most) {
        vec2 at = vec_add_scaled(from, way, gone);
        double room = capsule_tree_gap(&site->ground, (struct capsule){at, at, 0}, 4 * TILE);
        if (room < TOUCH)
            return gone;
        gone += room;
    }
    return most;
}

struct bounds site_extent(const struct level *level, const struct level_piece *piece)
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

struct bounds site_section_extent(const struct level *level, enum level_section section)
{
    const struct level_pieces *pieces = &level->sections[section];
    struct bounds box = site_extent(level, &pieces->items[0]);
    for (size_t i = 1; i < pieces->count; i++)
        box = bounds_union(box, site_extent(level, &pieces->items[i]));
    return box;
}

vec2 site_corner_near(const struct site *site, vec2 point, struct random *stream)
{
    vec2 nearest = point;
    size_t looks = site->corners.count == 0 ? 0 : 1 + site->corners.count / 4;
    for (size_t i = 0; i < looks; i++) {
        vec2 corner = site->corners.points[chance_index(stream, site->corners.count)];
        if (i == 0 || vec_distance(corner, point) < vec_distance(nearest, point))
            nearest = corner;
    }
    return nearest;
}

static void note_corners(struct site *site, const struct level_piece *piece)
{
    static const struct bounds inside = {{1, 1}, {WORLD_WIDTH - 1, WORLD_HEIGHT - 1}};
    static const vec2 sides[] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};
    size_t per_point = piece->shape == SHAPE_CIRCLE ? COUNT_OF(sides) : 1;
    for (size_t i = 0; i < piece->points.count; i++)
        for (size_t side = 0; side < per_point; side++) {
            vec2 corner = vec_add_scaled(piece->points.points[i], sides[side], piece->radius);
            if (bounds_contain(inside, corner))
                path_append(&site->corners, corner);
        }
}

/* Where in the world a bee fits, coarsely. */
struct airspace {
    bool shut[TILES];
    double clearance; /* units from a bee's centre to a wall */
};

static vec2 tile_centre(int tile)
{
    int row = tile / COLUMNS;
    return (vec2){(tile % COLUMNS + 0.5) * TILE, (row + 0.5) * TILE};
}

static int tile_of(const struct level_piece *piece)
{
    vec2 at = piece->points.points[0];
    return int_min((int)(at.y / TILE), ROWS - 1) * COLUMNS +
           int_min((int)(at.x / TILE), COLUMNS - 1);
}

static void map_airspace(const struct site *site, struct airspace *air)
{
    air->clearance = real_max(0.8 * site->level->tuning.value[TUNE_BEE_RADIUS], 0.6 * TILE);
    for (int tile = 0; tile < TILES; tile++) {
        struct capsule bee = {tile_centre(tile), tile_centre(tile), air->clearance};
        air->shut[tile] = capsule_tree_gap(&site->ground, bee, 1) < 0;
    }
}

/* How many dogs the bees could fly to if the gap were walled up. */
static size_t dogs_in_reach(const struct level *level, const struct airspace *air, struct gap wall)
{
    bool reached[TILES] = {0};
    int queue[TILES];
    size_t queued = 0;
    for (size_t i = 0; i < level->sections[LEVEL_HIVES].count; i++) {
        int tile = tile_of(&level->sections[LEVEL_HIVES].items[i]);
        if (!reached[tile])
            queue[queued++] = tile;
        reached[tile] = true;
    }
    for (size_t next = 0; next < queued; next++) {
        int tile = queue[next];
        int neighbours[] = {tile % COLUMNS > 0 ? tile - 1 : -1,
                            tile % COLUMNS < COLUMNS - 1 ? tile + 1 : -1, tile - COLUMNS,
                            tile + COLUMNS};
        for (size_t i = 0; i < COUNT_OF(neighbours); i++) {
            int other = neighbours[i];
            if (other < 0 || other >= TILES || reached[other] || air->shut[other] ||
                segment_distance(wall.from, wall.to, tile_centre(other)) < air->clearance)
                continue;
            reached[other] = true;
            queue[queued++] = other;
        }
    }
    size_t dogs = 0;
    for (size_t i = 0; i < level->sections[LEVEL_DOGS].count; i++)
        dogs += reached[tile_of(&level->sections[LEVEL_DOGS].items[i])];
    return dogs;
}

/* From a corner to another, or straight across to whatever it faces. */
static bool try_gap(const struct site *site, struct random *stream, struct gap *gap)
{
    double ink = site->level->settings[LEVEL_INK];
    gap->from = site->corners.points[chance_index(stream, site->corners.count)];
    vec2 way = vec_from_angle(random_below(stream, 4) * PI / 2);
    double most = ink;
    if (chance(stream, 0.6)) {
        vec2 across = vec_sub(site_corner_near(site, gap->from, stream), gap->from);
        way = vec_unit(across);
        most = vec_length(across);
    }
    double length = TILE + site_reach(site, vec_add_scaled(gap->from, way, TILE), way, most - TILE);
    gap->to = vec_add_scaled(gap->from, way, length);
    return length >= NARROWEST_GAP && length < ink && bounds_contain(world, gap->to) &&
           !level_terrain_contains(site->level, vec_lerp(gap->from, gap->to, 0.5));
}

static bool has_gap(const struct site *site, struct gap gap)
{
    for (size_t i = 0; i < site->gap_count; i++) {
        struct gap old = site->gaps[i];
        if (vec_distance(old.from, gap.from) + vec_distance(old.to, gap.to) < SAME_GAP ||
            vec_distance(old.from, gap.to) + vec_distance(old.to, gap.from) < SAME_GAP)
            return true;
    }
    return false;
}

static void keep_gap(struct site *site, struct gap gap)
{
    if (site->gap_count < SITE_MOST_GAPS)
        site->gap_count++;
    else if (gap.promise <= site->gaps[SITE_MOST_GAPS - 1].promise)
        return;
    size_t place = site->gap_count - 1;
    for (; place > 0 && site->gaps[place - 1].promise < gap.promise; place--)
        site->gaps[place] = site->gaps[place - 1];
    site->gaps[place] = gap;
}

static void find_gaps(struct site *site)
{
    const struct level *level = site->level;
    struct airspace air;
    map_airspace(site, &air);
    size_t exposed = dogs_in_reach(level, &air, (struct gap){{-1e3, -1e3}, {-1e3, -1e3}, 0});
    vec2 dog = level->sections[LEVEL_DOGS].items[0].points.points[0];
    vec2 hive = level->sections[LEVEL_HIVES].items[0].points.points[0];
    struct random stream = {0};
    for (int i = 0; i < GAP_TRIES && site->corners.count > 0; i++) {
        struct gap gap;
        if (!try_gap(site, &stream, &gap) || has_gap(site, gap))
            continue;
        size_t left = dogs_in_reach(level, &air, gap);
        double worth = segments_cross(gap.from, gap.to, dog, hive) ? 3 : 1;
        if (left < exposed)
            worth = left == 0 ? 30 : 6;
        gap.promise = worth / (100 + vec_distance(gap.from, gap.to));
        keep_gap(site, gap);
    }
}

struct site site_survey(const struct level *level)
{
    struct site site = {.level = level};
    for (size_t section = 0; section < LEVEL_SECTION_COUNT; section++)
        for (size_t i = 0; i < level->sections[section].count; i++) {
            const struct level_piece *piece = &level->sections[section].items[i];
            if (section != LEVEL_DOGS && section != LEVEL_HIVES)
                note_corners(&site, piece);
            bool is_fixed = level_kinds[piece->kind].presence == PRESENCE_FIXED;
            for (size_t edge = 0; is_fixed && edge < piece->points.count; edge++)
                capsule_tree_add(&site.ground, level_piece_edge(piece, edge));
        }
    capsule_tree_build(&site.ground);
    find_gaps(&site);
    return site;
}

void site_free(struct site *site)
{
    capsule_tree_free(&site->ground);
    path_free(&site->corners);
}
