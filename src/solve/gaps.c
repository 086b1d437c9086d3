#include "gaps.h"

#include <assert.h>

#include "savethedog/base/memory.h"

/* In world units. */
#define TILE 16.0
#define NARROWEST_GAP 32.0
#define SAME_GAP 24.0    /* both ends' distances together */
#define FIXED_COST 100.0 /* of closing any gap, so that the tiniest do not outrank all others */

/* What closing a gap is worth, before its length counts against it. */
enum { WORTH_ANY = 1, WORTH_IN_THE_WAY = 3, WORTH_SAVING_SOME = 6, WORTH_SAVING_ALL = 30 };

enum { COLUMNS = 80, ROWS = 44, TILES = COLUMNS * ROWS, NO_TILE = -1, GAP_TRIES = 500 };

static const struct gap outside_the_world = {{-1e3, -1e3}, {-1e3, -1e3}, 0};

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
    assert(bounds_contain(WHOLE_WORLD, at));
    return int_min((int)(at.y / TILE), ROWS - 1) * COLUMNS +
           int_min((int)(at.x / TILE), COLUMNS - 1);
}

static void map_airspace(const struct features *features, struct airspace *air)
{
    /* Under a radius, as tile centres miss a way's middle; over half a tile, or walls leak. */
    air->clearance = real_max(0.8 * features->level->tuning.value[TUNE_BEE_RADIUS], 0.6 * TILE);
    for (int tile = 0; tile < TILES; tile++) {
        struct capsule bee = {tile_centre(tile), tile_centre(tile), air->clearance};
        air->shut[tile] = capsule_tree_gap(&features->ground, bee, 1) < 0;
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
        int neighbours[] = {tile % COLUMNS > 0 ? tile - 1 : NO_TILE,
                            tile % COLUMNS < COLUMNS - 1 ? tile + 1 : NO_TILE, tile - COLUMNS,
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
static bool try_gap(const struct features *features, struct random *stream, struct gap *gap)
{
    double ink = features->level->settings[LEVEL_INK];
    gap->from = features->corners.points[chance_index(stream, features->corners.count)];
    vec2 way = vec_from_angle(random_below(stream, 4) * PI / 2);
    double most = ink;
    if (chance(stream, 0.6)) {
        vec2 across = vec_sub(features_corner_near(features, gap->from, stream), gap->from);
        way = vec_unit(across);
        most = vec_length(across);
    }
    double length =
        TILE + features_reach(features, vec_add_scaled(gap->from, way, TILE), way, most - TILE);
    gap->to = vec_add_scaled(gap->from, way, length);
    return length >= NARROWEST_GAP && length < ink && bounds_contain(WHOLE_WORLD, gap->to) &&
           !level_terrain_contains(features->level, vec_lerp(gap->from, gap->to, 0.5));
}

static bool has_gap(const struct gaps *gaps, struct gap gap)
{
    for (size_t i = 0; i < gaps->count; i++) {
        struct gap old = gaps->items[i];
        if (vec_distance(old.from, gap.from) + vec_distance(old.to, gap.to) < SAME_GAP ||
            vec_distance(old.from, gap.to) + vec_distance(old.to, gap.from) < SAME_GAP)
            return true;
    }
    return false;
}

/* In order of promise. A full list drops its last. */
static void keep_gap(struct gaps *gaps, struct gap gap)
{
    if (gaps->count < MOST_GAPS)
        gaps->count++;
    else if (gap.promise <= gaps->items[MOST_GAPS - 1].promise)
        return;
    size_t place = gaps->count - 1;
    for (; place > 0 && gaps->items[place - 1].promise < gap.promise; place--)
        gaps->items[place] = gaps->items[place - 1];
    gaps->items[place] = gap;
}

struct gaps gaps_find(const struct features *features)
{
    struct gaps gaps = {0};
    const struct level *level = features->level;
    struct airspace air;
    map_airspace(features, &air);
    size_t exposed = dogs_in_reach(level, &air, outside_the_world);
    vec2 dog = level->sections[LEVEL_DOGS].items[0].points.points[0];
    vec2 hive = level->sections[LEVEL_HIVES].items[0].points.points[0];
    struct random stream = {0};
    for (int i = 0; i < GAP_TRIES && features->corners.count > 0; i++) {
        struct gap gap;
        if (!try_gap(features, &stream, &gap) || has_gap(&gaps, gap))
            continue;
        size_t left = dogs_in_reach(level, &air, gap);
        double worth = segments_cross(gap.from, gap.to, dog, hive) ? WORTH_IN_THE_WAY : WORTH_ANY;
        if (left < exposed)
            worth = left == 0 ? WORTH_SAVING_ALL : WORTH_SAVING_SOME;
        gap.promise = worth / (FIXED_COST + vec_distance(gap.from, gap.to));
        keep_gap(&gaps, gap);
    }
    return gaps;
}
