#include "savethedog/level/goal_pieces.h"

size_t level_count_of_kind(const struct level *level, enum level_kind kind)
{
    const struct level_pieces *pieces = &level->sections[level_kinds[kind].section];
    size_t count = 0;
    for (size_t i = 0; i < pieces->count; i++)
        count += pieces->items[i].kind == kind;
    return count;
}

bool level_is_of_meeting(const struct level *level)
{
    return level->goal == GOAL_REACH && level_count_of_kind(level, KIND_BONE) == 0;
}

static bool check_only_with(const struct level *level, enum level_kind kind, enum level_goal goal,
                            struct error *error)
{
    const struct level_pieces *pieces = &level->sections[level_kinds[kind].section];
    for (size_t i = 0; i < pieces->count && level->goal != goal; i++)
        if (pieces->items[i].kind == kind)
            return error_at(error, pieces->items[i].place,
                            "a %s counts only with 'goal: %s'; set that goal, or remove the %s",
                            level_kinds[kind].name, level_goals[goal].name, level_kinds[kind].name);
    return true;
}

bool level_check_goal(const struct level *level, struct error *error)
{
    static const struct place top = {1, 1};
    if (!check_only_with(level, KIND_BONE, GOAL_REACH, error) ||
        !check_only_with(level, KIND_BEAR, GOAL_STING, error))
        return false;
    if (level_is_of_meeting(level) && level->sections[LEVEL_DOGS].count < 2)
        return error_at(error, top,
                        "'goal: reach' needs a bone or a second dog; add '- {kind: bone, at: [x, "
                        "y]}' to 'props:'");
    if (level->goal == GOAL_STING && level_count_of_kind(level, KIND_BEAR) == 0)
        return error_at(error, top,
                        "'goal: sting' needs a bear; add '- {kind: bear, at: [x, y]}' to 'props:'");
    return true;
}
