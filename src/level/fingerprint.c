/* Names are hashed, never enum values, and defaults are left out: both tables will grow. */
#include "savethedog/base/random.h"
#include "savethedog/level/level.h"

/* To a millionth, since a box's far corner can move by a last bit when it is saved. */
static uint64_t hash_number(uint64_t hash, double value)
{
    return hash_real(hash, round(value * 1e6) + 0.0);
}

/* Summed by its callers, so that a table's order does not count. */
static uint64_t hash_unless_default(const struct level_number *number, double value)
{
    return value != number->standard ? hash_number(hash_text(number->key), value) : 0;
}

static uint64_t hash_tuning(const struct tuning *tuning)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < TUNE_COUNT; i++)
        if (tuning->origin[i] != TUNING_DEFAULT)
            sum += hash_number(hash_text(tuning_table[i].key), tuning->value[i]);
    return sum;
}

static uint64_t hash_piece(const struct level_piece *piece)
{
    const struct level_kind_info *kind = &level_kinds[piece->kind];
    uint64_t hash = hash_number(hash_text(kind->name), piece->radius);
    for (size_t i = 0; i < piece->points.count; i++)
        hash = hash_number(hash_number(hash, piece->points.points[i].x), piece->points.points[i].y);
    uint64_t numbers = 0;
    for (size_t i = 0; i < level_kind_number_count(piece->kind); i++)
        numbers += hash_unless_default(&kind->numbers[i], piece->numbers[i]);
    return hash_word(hash_word(hash, numbers), hash_tuning(&piece->tuning));
}

uint64_t level_fingerprint(const struct level *level)
{
    uint64_t hash = hash_tuning(&level->tuning);
    for (size_t i = 0; i < LEVEL_SETTING_COUNT; i++)
        hash += hash_unless_default(&level_settings[i], level->settings[i]);
    if (level->goal != GOAL_SURVIVE)
        hash += hash_text(level_goals[level->goal].name);
    hash = hash_number(hash_number(hash, level->star_ink[0]), level->star_ink[1]);
    for (size_t section = 0; section < LEVEL_SECTION_COUNT; section++)
        for (size_t i = 0; i < level->sections[section].count; i++)
            hash = hash_word(hash, hash_piece(&level->sections[section].items[i]));
    return hash;
}
