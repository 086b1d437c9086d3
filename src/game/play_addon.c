#include <assert.h>

#include "play_state.h"

void *play_addon_state(const struct screen *screen, const struct play_addon *addon)
{
    const struct play *play = play_of(screen);
    size_t i = 0;
    while (i < play->addon_count && play->addons[i].type != addon)
        i++;
    assert(i < play->addon_count);
    return play->addons[i].state;
}

const struct play_def *play_def_of(const struct screen *screen)
{
    return &play_of(screen)->def;
}

struct sim_round *play_round(const struct screen *screen)
{
    return play_of(screen)->staged.stage.round;
}

const struct backdrop *play_backdrop(const struct screen *screen)
{
    return &play_of(screen)->staged.stage.backdrop;
}

enum sim_phase play_phase(const struct screen *screen)
{
    return stage_phase(&play_of(screen)->staged.stage);
}

struct hud_targets *play_targets(struct screen *screen)
{
    return &play_of(screen)->staged.stage.targets;
}

bool play_is_won(const struct screen *screen)
{
    return play_phase(screen) == SIM_WON;
}

bool play_is_lost(const struct screen *screen)
{
    return play_phase(screen) == SIM_LOST;
}

bool play_awaits_line(const struct screen *screen)
{
    return play_phase(screen) < SIM_RUNNING;
}
