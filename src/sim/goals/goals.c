#include "savethedog/sim/goal.h"

#define GOAL(name, NAME, help) extern const struct sim_goal goal_##name;
#include "savethedog/level/goals.def"
#undef GOAL

const struct sim_goal *sim_goal_of(const struct level *level)
{
    static const struct sim_goal *const goals[] = {
#define GOAL(name, NAME, help) &goal_##name,
#include "savethedog/level/goals.def"
#undef GOAL
    };
    const struct sim_goal *goal = goals[level->goal];
    return goal->form_for != NULL ? goal->form_for(level) : goal;
}

int sim_stars(const struct level *level, int ink)
{
    return 1 + (ink <= level->star_ink[0]) + (ink <= level->star_ink[1]);
}
