#include "savethedog/sim/outcome.h"

static const struct {
    const char *name;
    enum sim_phase leads_to; /* SIM_RUNNING for an event that decides nothing */
    const char *reason;
} kinds[] = {
    [SIM_SPAWN] = {"spawn", SIM_RUNNING, NULL},
    [SIM_HIT] = {"hit", SIM_RUNNING, NULL},
    [SIM_SIDESTEP] = {"sidestep", SIM_RUNNING, NULL},
    [SIM_RESPAWN] = {"respawn", SIM_RUNNING, NULL},
    [SIM_IMPACT] = {"impact", SIM_RUNNING, NULL},
    [SIM_WARP] = {"warp", SIM_RUNNING, NULL},
    [SIM_ZAP] = {"zap", SIM_RUNNING, NULL},
    [SIM_SHATTER] = {"shatter", SIM_RUNNING, NULL},
    [SIM_SPLASH] = {"splash", SIM_RUNNING, NULL},
    [SIM_BLAST] = {"blast", SIM_RUNNING, NULL},
    [SIM_HURT] = {"hurt", SIM_LOST, "hazard"},
    [SIM_STING] = {"sting", SIM_LOST, "stung"},
    [SIM_FALL] = {"fall", SIM_LOST, "fell"},
    [SIM_TIME_UP] = {"time_up", SIM_WON, "survived"},
};

void sim_outcome_apply(struct sim_outcome *outcome, const struct sim_event *events, size_t count)
{
    if (outcome->phase != SIM_RUNNING)
        return;
    for (size_t i = 0; i < count && outcome->phase != SIM_LOST; i++)
        if (kinds[events[i].kind].leads_to != SIM_RUNNING)
            *outcome = (struct sim_outcome){kinds[events[i].kind].leads_to, events[i]};
}

const char *sim_event_name(enum sim_event_kind kind)
{
    return kinds[kind].name;
}

const char *sim_outcome_reason(const struct sim_outcome *outcome)
{
    return kinds[outcome->cause.kind].reason;
}

int sim_stars(const struct level *level, int ink)
{
    return 1 + (ink <= level->star_ink[0]) + (ink <= level->star_ink[1]);
}
