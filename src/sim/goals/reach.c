/* A dog must get to every bone or, where there is none, to another dog. Harm beats the win. */
#include "harm.h"
#include "savethedog/base/memory.h"
#include "savethedog/level/goal_pieces.h"
#include "savethedog/sim/goal.h"

static struct sim_outcome judge(const struct sim_view *view)
{
    struct sim_outcome harm = harm_outcome(view);
    if (harm.phase == SIM_LOST)
        return harm;
    const struct sim_event *reach = sim_view_event(view, SIM_REACH);
    if (reach != NULL && reach->source == NULL)
        return (struct sim_outcome){SIM_WON, *reach, "met", "TOGETHER"};
    bool bone_is_left = false;
    for (size_t i = 0; i < view->thing_count; i++)
        bone_is_left |= view->things[i].piece->kind == KIND_BONE && !view->things[i].gone;
    if (reach != NULL && !bone_is_left)
        return (struct sim_outcome){SIM_WON, *reach, "reached", "FETCHED"};
    return time_up_outcome(view);
}

static double progress(const struct sim_view *view)
{
    size_t bones = level_count_of_kind(view->level, KIND_BONE);
    double nearness = 0;
    for (size_t i = 0; i < view->thing_count; i++)
        if (view->things[i].piece->kind == KIND_BONE)
            nearness += nearness_of(view->things[i].nearest) / (double)bones;
    for (size_t i = 0; i < view->dog_count && bones == 0; i++)
        nearness = real_max(nearness, nearness_of(view->dogs[i].nearest));
    return progress_with_time(view, nearness);
}

static const struct sim_goal *form_for(const struct level *level)
{
    static const struct sim_goal forms[] = {
        {"Bring two dogs together in time.", judge, progress, NULL},
        {"Get the dog to the bone in time.", judge, progress, NULL},
        {"Get a dog to every bone in time.", judge, progress, NULL},
    };
    size_t bones = level_count_of_kind(level, KIND_BONE);
    return &forms[bones < COUNT_OF(forms) ? bones : COUNT_OF(forms) - 1];
}

const struct sim_goal goal_reach = {.form_for = form_for};
