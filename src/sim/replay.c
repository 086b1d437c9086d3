#include "savethedog/sim/replay.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "savethedog/level/write.h"

struct level_result sim_replay_result(struct sim_round *round)
{
    struct level_result result = sim_round_result(round);
    result.rules = SIM_RULES;
    snprintf(result.engine, sizeof result.engine, "%016" PRIx64, sim_engine_fingerprint());
    return result;
}

char *sim_replay_text(struct sim_round *round)
{
    const struct sim_view *view = sim_round_view(round);
    struct attempt attempt = attempt_new(view->seed, sim_round_stroke(round));
    attempt.result = sim_replay_result(round);
    char *text = level_to_yaml(view->level, &attempt, LEVEL_IN_FULL);
    attempt_free(&attempt);
    return text;
}

struct sim_round *sim_replay_start(const struct replay *replay)
{
    return sim_round_start(replay->level, replay->attempt.seed, &replay->attempt.stroke);
}

struct replay *sim_replay_of_round(struct sim_round *round)
{
    const struct sim_view *view = sim_round_view(round);
    return replay_create(level_copy(view->level), attempt_new(view->seed, sim_round_stroke(round)));
}

struct sim_replay_comparison sim_replay_compare(struct sim_round *round,
                                                const struct level_result *then)
{
    struct level_result now = sim_replay_result(round);
    bool other_rules = then->rules != now.rules;
    /* The first rules' replays name no engine, which is no sign of another one. */
    bool engine_unknown = other_rules && then->engine[0] == '\0';
    bool other_engine = !engine_unknown && strcmp(then->engine, now.engine) != 0;
    bool same_ending = strcasecmp(now.outcome, then->outcome) == 0 && now.stars == then->stars;
    bool same_course = strcasecmp(now.reason, then->reason) == 0 &&
                       strcmp(now.hash, then->hash) == 0 && now.ticks == then->ticks &&
                       now.ink == then->ink;
    bool agrees = same_ending && (same_course || other_rules || other_engine);
    return (struct sim_replay_comparison){other_rules, other_engine, agrees, now};
}
