/* The swarm must give every bear its stings, with no dog harmed until then. Harm beats the win. */
#include "harm.h"
#include "savethedog/level/goal_pieces.h"
#include "savethedog/sim/goal.h"

#define APPROACH_SHARE 0.5 /* of a bear's progress that is for bringing a bee to it at all */

static bool needs_stings(const struct sim_thing *thing)
{
    return thing->piece->kind == KIND_BEAR && thing->strain < 1;
}

static struct sim_outcome judge(const struct sim_view *view)
{
    struct sim_outcome harm = harm_outcome(view);
    if (harm.phase == SIM_LOST)
        return harm;
    const struct sim_event *escape = sim_view_event(view, SIM_BEAR_GONE);
    if (escape != NULL)
        return (struct sim_outcome){SIM_LOST, *escape, "bear_gone", "MISSED"};
    bool bear_is_left = false;
    for (size_t i = 0; i < view->thing_count; i++)
        bear_is_left |= needs_stings(&view->things[i]);
    const struct sim_event *sting = sim_view_event(view, SIM_BEAR_STING);
    if (sting != NULL && !bear_is_left)
        return (struct sim_outcome){SIM_WON, *sting, "bear_stung", "GOTCHA"};
    return time_up_outcome(view);
}

static double progress(const struct sim_view *view)
{
    double sum = 0;
    for (size_t i = 0; i < view->thing_count; i++) {
        const struct sim_thing *bear = &view->things[i];
        if (bear->piece->kind == KIND_BEAR)
            sum +=
                APPROACH_SHARE * nearness_of(bear->nearest) + (1 - APPROACH_SHARE) * bear->strain;
    }
    double bears = (double)level_count_of_kind(view->level, KIND_BEAR);
    return progress_with_time(view, sum / real_max(bears, 1));
}

static const struct sim_goal *form_for(const struct level *level)
{
    static const struct sim_goal one = {"Make the bees sting the bear, not the dog.", judge,
                                        progress, NULL};
    static const struct sim_goal several = {"Make the bees sting every bear, not the dog.", judge,
                                            progress, NULL};
    return level_count_of_kind(level, KIND_BEAR) > 1 ? &several : &one;
}

const struct sim_goal goal_sting = {.form_for = form_for};
