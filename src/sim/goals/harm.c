#include "harm.h"

#define HALF_NEAR 400.0 /* units; the gap that counts as half way */
#define TIME_SHARE 0.15

static const struct {
    const char *reason, *word;
} harms[SIM_EVENT_KIND_COUNT] = {
    [SIM_STING] = {"stung", "STUNG"},
    [SIM_HURT] = {"hazard", "LOST"},
    [SIM_FALL] = {"fell", "LOST"},
};

struct sim_outcome harm_outcome(const struct sim_view *view)
{
    for (size_t i = 0; i < view->event_count; i++) {
        struct sim_event event = view->events[i];
        if (harms[event.kind].reason != NULL)
            return (struct sim_outcome){SIM_LOST, event, harms[event.kind].reason,
                                        harms[event.kind].word};
    }
    return (struct sim_outcome){.phase = SIM_RUNNING};
}

struct sim_outcome time_up_outcome(const struct sim_view *view)
{
    const struct sim_event *time_up = sim_view_event(view, SIM_TIME_UP);
    if (time_up == NULL)
        return (struct sim_outcome){.phase = SIM_RUNNING};
    return (struct sim_outcome){SIM_LOST, *time_up, "time_up", "TOO LATE"};
}

double nearness_of(double gap)
{
    return HALF_NEAR / (HALF_NEAR + gap);
}

double progress_with_time(const struct sim_view *view, double share)
{
    return (1 - TIME_SHARE) * share + TIME_SHARE * view->tick / view->last_tick;
}
