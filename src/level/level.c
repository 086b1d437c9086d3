#include "savethedog/level/level.h"

#include <assert.h>
#include <stdlib.h>

#include "savethedog/base/memory.h"
#include "savethedog/level/goal_pieces.h"
#include "savethedog/level/ties.h"
#include "savethedog/level/walker.h"

/* Of the ink, in a level that states no star limits. */
#define TWO_STAR_SHARE 0.8
#define THREE_STAR_SHARE 0.6

const struct level_number level_settings[LEVEL_SETTING_COUNT] = {
    [LEVEL_COUNTDOWN] = {"countdown", "s", 0.1, 600, 10, false, "How long the round lasts at most"},
    [LEVEL_INK] = {"ink", "units", 16, 20000, 1100, true, "The longest line"},
    [LEVEL_SEED] = {"seed", "", 0, 999999999999999, 1, true, "Decides how the bees stray"},
};

const struct level_goal_info level_goals[GOAL_COUNT] = {
#define GOAL(name, NAME, help) [GOAL_##NAME] = {#name, help},
#include "savethedog/level/goals.def"
#undef GOAL
};

struct level *level_create(void)
{
    struct level *level = memory_new(1, sizeof *level);
    for (size_t i = 0; i < LEVEL_SETTING_COUNT; i++)
        level->settings[i] = level_settings[i].standard;
    level_set_default_stars(level);
    level->tuning = tuning_defaults();
    return level;
}

struct level *level_copy(const struct level *level)
{
    struct level *copy = memory_copy(level, 1, sizeof *level);
    for (size_t section = 0; section < LEVEL_SECTION_COUNT; section++) {
        struct level_pieces *pieces = &copy->sections[section];
        pieces->items = memory_copy(pieces->items, pieces->count, sizeof *pieces->items);
        pieces->capacity = pieces->count;
        for (size_t i = 0; i < pieces->count; i++)
            pieces->items[i].points = path_copy(&pieces->items[i].points);
    }
    copy->solution = path_copy(&level->solution);
    return copy;
}

void level_destroy(struct level *level)
{
    if (level == NULL)
        return;
    for (size_t section = 0; section < LEVEL_SECTION_COUNT; section++) {
        for (size_t i = 0; i < level->sections[section].count; i++)
            path_free(&level->sections[section].items[i].points);
        free(level->sections[section].items);
    }
    path_free(&level->solution);
    free(level);
}

struct level_piece *level_add(struct level *level, struct level_piece piece)
{
    piece.id = ++level->last_piece_id;
    return level_put_back(level, piece);
}

struct level_piece *level_put_back(struct level *level, struct level_piece piece)
{
    assert(piece.id != NO_PIECE && piece.id <= level->last_piece_id);
    struct level_pieces *pieces = &level->sections[level_kinds[piece.kind].section];
    pieces->items =
        memory_reserve(pieces->items, &pieces->capacity, pieces->count + 1, sizeof piece);
    pieces->items[pieces->count] = piece;
    return &pieces->items[pieces->count++];
}

const struct level_piece *level_find_piece(const struct level *level, int id)
{
    for (size_t section = 0; section < LEVEL_SECTION_COUNT; section++)
        for (size_t i = 0; i < level->sections[section].count; i++)
            if (level->sections[section].items[i].id == id)
                return &level->sections[section].items[i];
    return NULL;
}

void level_set_default_stars(struct level *level)
{
    level->star_ink[0] = round(level->settings[LEVEL_INK] * TWO_STAR_SHARE);
    level->star_ink[1] = round(level->settings[LEVEL_INK] * THREE_STAR_SHARE);
}

struct tuning level_kind_tuning(const struct level_piece *hive)
{
    struct tuning tuning = tuning_defaults();
    if (hive->kind == KIND_RAMMER_HIVE) {
        tuning_set(&tuning, TUNE_RAM_WEIGHT, 1, TUNING_KIND);
    } else if (hive->kind == KIND_SCOUT_HIVE) {
        tuning_set(&tuning, TUNE_FLOW_WEIGHT, 1, TUNING_KIND);
        tuning_set(&tuning, TUNE_PROBE_WEIGHT, 0, TUNING_KIND);
    } else if (hive->kind == KIND_LIFTER_HIVE) {
        tuning_set(&tuning, TUNE_LIFT_WEIGHT, 1, TUNING_KIND);
        tuning_set(&tuning, TUNE_HEAVE_WEIGHT, hive->numbers[HIVE_STRENGTH], TUNING_KIND);
    }
    return tuning;
}

/* Bees have the term for a kind of piece only in a level that has such a piece. */
static void switch_on_for(const struct level *level, enum level_kind kind, enum tunable weight,
                          struct tuning *tuning)
{
    /* A level that lists every default, as `show` prints it, must not switch the term off. */
    bool is_unset = tuning->origin[weight] <= TUNING_LEVEL && tuning->value[weight] == 0;
    if (is_unset && level_count_of_kind(level, kind) > 0)
        tuning_set(tuning, weight, 1, TUNING_KIND);
}

struct tuning level_hive_tuning(const struct level *level, const struct level_piece *hive)
{
    struct tuning of_kind = level_kind_tuning(hive);
    struct tuning own = tuning_merge(&of_kind, &hive->tuning);
    struct tuning tuning = tuning_merge(&level->tuning, &own);
    switch_on_for(level, KIND_FLOWER, TUNE_FLOWER_WEIGHT, &tuning);
    switch_on_for(level, KIND_BEAR, TUNE_BEAR_WEIGHT, &tuning);
    return tuning;
}

bool level_dog_faces_left(const struct level *level, const struct level_piece *dog)
{
    if (dog->kind == KIND_WALKER && dog->numbers[WALKER_SPEED] != 0)
        return dog->numbers[WALKER_SPEED] < 0;
    const struct level_pieces *hives = &level->sections[LEVEL_HIVES];
    return hives->count > 0 && hives->items[0].points.points[0].x < dog->points.points[0].x;
}

_Static_assert((int)PROP_MOST_PARTS <= (int)BODY_MOST_PARTS, "one array holds the parts of either");

size_t level_body_parts(const struct level *level, const struct level_piece *piece,
                        struct capsule parts[BODY_MOST_PARTS])
{
    if (level_kinds[piece->kind].presence != PRESENCE_MOVING)
        return 0;
    if (level_kinds[piece->kind].section != LEVEL_DOGS)
        return level_prop_parts(piece, parts);
    bool faces_left = level_dog_faces_left(level, piece);
    for (enum dog_part part = 0; part < DOG_PARTS; part++)
        parts[part] = capsule_moved(level_dog_solid_part(piece->kind, part, faces_left),
                                    piece->points.points[0]);
    return DOG_PARTS;
}

static bool stands_on(const struct level_pieces *pieces, const struct level_piece *owner,
                      struct capsule body)
{
    const double standing_gap = 16; /* units */
    for (size_t i = 0; i < pieces->count; i++)
        if (&pieces->items[i] != owner &&
            level_kinds[pieces->items[i].kind].presence != PRESENCE_OPEN &&
            level_piece_gap(&pieces->items[i], body) < standing_gap)
            return true;
    return false;
}

bool level_dog_is_in_mid_air(const struct level *level, const struct level_piece *dog)
{
    struct capsule parts[BODY_MOST_PARTS];
    for (size_t i = level_body_parts(level, dog, parts); i-- > 0;)
        if (stands_on(&level->sections[LEVEL_TERRAIN], dog, parts[i]) ||
            stands_on(&level->sections[LEVEL_PROPS], dog, parts[i]))
            return false;
    return !level_piece_is_tied(level, dog);
}

const struct level_piece *level_portal_partner(const struct level *level,
                                               const struct level_piece *portal)
{
    assert(portal->kind == KIND_PORTAL);
    const struct level_pieces *props = &level->sections[LEVEL_PROPS];
    const struct level_piece *partner = NULL;
    for (const struct level_piece *other = props->items; other < props->items + props->count;
         other++) {
        if (other == portal || other->kind != KIND_PORTAL ||
            other->numbers[PORTAL_PAIR] != portal->numbers[PORTAL_PAIR])
            continue;
        if (partner != NULL)
            return NULL;
        partner = other;
    }
    return partner;
}

bool level_kind_contains(const struct level *level, enum level_kind kind, vec2 point)
{
    const struct level_pieces *pieces = &level->sections[level_kinds[kind].section];
    for (size_t i = 0; i < pieces->count; i++)
        if (pieces->items[i].kind == kind && level_piece_contains(&pieces->items[i], point))
            return true;
    return false;
}

bool level_terrain_contains(const struct level *level, vec2 point)
{
    const struct level_pieces *terrain = &level->sections[LEVEL_TERRAIN];
    for (size_t i = 0; i < terrain->count; i++)
        if (level_piece_contains(&terrain->items[i], point))
            return true;
    return false;
}
