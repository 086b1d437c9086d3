#include "goal_choice.h"

#include "savethedog/base/memory.h"
#include "savethedog/level/goal_pieces.h"

void draft_match_goal_to_pieces(struct draft *draft)
{
    static const struct {
        enum level_kind kind;
        enum level_goal goal;
    } pairs[] = {{KIND_BONE, GOAL_REACH}, {KIND_BEAR, GOAL_STING}};
    struct level *level = draft->level;
    bool has_changed = false;
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        has_changed |= (level_count_of_kind(level, pairs[i].kind) > 0) !=
                       (level_count_of_kind(draft->history.settled, pairs[i].kind) > 0);
    struct error error;
    if (!has_changed || level_check_goal(level, &error))
        return;
    level->goal = GOAL_SURVIVE;
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        if (level_count_of_kind(level, pairs[i].kind) > 0)
            level->goal = pairs[i].goal;
}
