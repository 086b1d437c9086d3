#include "savethedog/sim/outcome.h"

const char *sim_event_name(enum sim_event_kind kind)
{
    static const char *const names[SIM_EVENT_KIND_COUNT] = {
        [SIM_SPAWN] = "spawn",       [SIM_HIT] = "hit",
        [SIM_SIDESTEP] = "sidestep", [SIM_RESPAWN] = "respawn",
        [SIM_IMPACT] = "impact",     [SIM_WARP] = "warp",
        [SIM_ZAP] = "zap",           [SIM_SHATTER] = "shatter",
        [SIM_SPLASH] = "splash",     [SIM_BLAST] = "blast",
        [SIM_STING] = "sting",       [SIM_HURT] = "hurt",
        [SIM_FALL] = "fall",         [SIM_TIME_UP] = "time_up",
        [SIM_REACH] = "reach",       [SIM_BEAR_STING] = "bear_sting",
        [SIM_POP] = "pop",           [SIM_BOUNCE] = "bounce",
        [SIM_TURN] = "turn",         [SIM_BEAR_GONE] = "bear_gone",
    };
    return names[kind];
}
