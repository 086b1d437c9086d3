#include "topics.h"

#include "savethedog/base/memory.h"
#include "savethedog/level/goal_pieces.h"
#include "savethedog/render/scene.h"

const char *topic_name(int topic)
{
    static const char *const others[TOPIC_COUNT] = {[TOPIC_OWN_MIX] = "own_mix",
                                                    [TOPIC_LATE_HIVE] = "late_hive",
                                                    [TOPIC_MID_AIR] = "mid_air",
                                                    [TOPIC_MEETING] = "meeting",
                                                    [TOPIC_PEG] = "peg"};
    return others[topic] != NULL ? others[topic] : level_kinds[topic].name;
}

static void move_to_list(topic_set *set, int topic, struct topic_list *list)
{
    if (*set & topic_bit(topic))
        list->items[list->count++] = topic;
    *set &= ~topic_bit(topic);
}

struct topic_list topic_list_of(topic_set set)
{
    static const int last[] = {KIND_NO_DRAW, KIND_WORKER_HIVE, TOPIC_LATE_HIVE, KIND_GROUND,
                               KIND_DOG};
    topic_set unusual = set;
    for (size_t i = 0; i < COUNT_OF(last); i++)
        unusual &= ~topic_bit(last[i]);
    struct topic_list list = {0};
    for (int topic = 0; topic < TOPIC_COUNT; topic++)
        move_to_list(&unusual, topic, &list);
    for (size_t i = 0; i < COUNT_OF(last); i++)
        move_to_list(&set, last[i], &list);
    return list;
}

static bool has_own_mix(const struct level *level, const struct level_piece *hive)
{
    struct tuning usual = level_kind_tuning(hive);
    struct tuning own = level_hive_tuning(level, hive);
    for (enum tunable i = 0; i < TUNE_COUNT; i++)
        if (tunable_is_of_mix(i) && own.origin[i] != TUNING_KIND && own.value[i] != usual.value[i])
            return true;
    return false;
}

static bool will_drop(const struct level *level, const struct level_piece *dog)
{
    return level->tuning.value[TUNE_GRAVITY] > 0 && level_dog_is_in_mid_air(level, dog);
}

static topic_set topics_of_piece(const struct level *level, const struct level_piece *piece)
{
    topic_set set = topic_bit((int)piece->kind);
    if (level_kinds[piece->kind].section == LEVEL_DOGS && will_drop(level, piece))
        set |= topic_bit(TOPIC_MID_AIR);
    if (scene_is_peg(piece))
        set |= topic_bit(TOPIC_PEG);
    if (level_kinds[piece->kind].section != LEVEL_HIVES)
        return set;
    if (piece->numbers[HIVE_BEES] == 0)
        return 0;
    if (piece->numbers[HIVE_OPENS] > 0)
        set |= topic_bit(TOPIC_LATE_HIVE);
    if (has_own_mix(level, piece))
        set |= topic_bit(TOPIC_OWN_MIX);
    return set;
}

topic_set topics_of_level(const struct level *level)
{
    topic_set set = level_is_of_meeting(level) ? topic_bit(TOPIC_MEETING) : 0;
    for (enum level_section section = 0; section < LEVEL_SECTION_COUNT; section++)
        for (size_t i = 0; i < level->sections[section].count; i++)
            set |= topics_of_piece(level, &level->sections[section].items[i]);
    return set;
}
