#include "savethedog/sim/replay.h"

#include <string.h>

#include "savethedog/level/write.h"

char *sim_replay_text(struct sim_round *round)
{
    const struct sim_view *view = sim_round_view(round);
    struct level replay = *view->level; /* borrows its lists */
    replay.settings[LEVEL_SEED] = (double)view->seed;
    replay.stroke = *sim_round_stroke(round);
    replay.result = sim_round_result(round);
    return level_to_yaml(&replay, LEVEL_IN_FULL);
}

struct sim_round *sim_replay_start(const struct level *replay)
{
    return sim_round_start(replay, level_seed(replay), &replay->stroke);
}

bool sim_replay_matches(struct sim_round *round)
{
    const struct level_result *then = &sim_round_view(round)->level->result;
    struct level_result now = sim_round_result(round);
    return strcmp(now.outcome, then->outcome) == 0 && strcmp(now.reason, then->reason) == 0 &&
           strcmp(now.hash, then->hash) == 0 && now.ticks == then->ticks && now.ink == then->ink &&
           now.stars == then->stars;
}
