#include <stdlib.h>

#include "json.h"
#include "level_options.h"
#include "savethedog/share/code.h"
#include "savethedog/sim/replay.h"

static void record_result(struct replay *replay)
{
    struct sim_round *round = sim_replay_start(replay);
    sim_round_finish(round);
    replay->attempt.result = sim_replay_result(round);
    sim_round_destroy(round);
}

static enum status run(const struct call *call)
{
    const char *name = call->arguments[0];
    struct replay *replay = call_open_replay(call, name);
    if (replay == NULL)
        return STATUS_BAD_INPUT;
    const struct attempt *attempt = &replay->attempt;
    bool is_changed = call_first_option(call, round_option_names) != NULL;
    if (attempt->result.recorded ? is_changed : attempt->stroke.count > 0)
        record_result(replay);
    struct error error;
    char *code = code_write(replay->level, attempt, &error);
    replay_destroy(replay);
    if (code == NULL)
        return report_level_error(name, &error);
    if (call_option(call, "json") != NULL)
        json_print_line(stdout, json_pack("{ss}", "code", code));
    else
        puts(code);
    free(code);
    return STATUS_DONE;
}

const struct command command_share = {
    "share", "LEVEL", "Print a level or a replay as a code to send to a friend",
    1,       1,       {stroke_options, tuning_options, json_options},
    run,
};
