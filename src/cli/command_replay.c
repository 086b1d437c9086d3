#include "json.h"
#include "savethedog/level/read.h"
#include "savethedog/screens/game.h"
#include "savethedog/sim/replay.h"
#include "screen_options.h"

static const struct command_option options[] = {
    {"verify", NULL, "Check the recorded result without a terminal", 0},
    {0},
};

static void print_result(const char *label, const struct level_result *result)
{
    printf("%s %s (%s), tick %.0f, ink %.0f, stars %.0f, hash %s\n", label, result->outcome,
           result->reason, result->ticks, result->ink, result->stars, result->hash);
}

static enum status verify(const struct level *replay, bool as_json)
{
    struct sim_round *round = sim_replay_start(replay);
    sim_round_finish(round);
    struct level_result now = sim_round_result(round);
    bool matches = sim_replay_matches(round);
    if (as_json) {
        json_t *line = json_of_result(sim_round_view(round)->seed, &now);
        json_object_set_new(line, "verified", json_boolean(matches));
        json_print_line(stdout, line);
    } else if (matches) {
        print_result("verified:", &now);
    } else {
        puts("the result differs");
        print_result("recorded:", &replay->result);
        print_result("now:     ", &now);
    }
    sim_round_destroy(round);
    return matches ? STATUS_DONE : STATUS_FAILED;
}

static enum status run(const struct call *call)
{
    const char *path = call->arguments[0];
    struct error error;
    if (!call_may_open_files(call))
        return STATUS_BAD_INPUT;
    struct level *replay = level_read_file(path, &error);
    if (replay == NULL)
        return report_error(path, &error);
    enum status status = STATUS_BAD_INPUT;
    if (!replay->result.recorded) {
        error_at(&error, (struct place){1, 1},
                 "this is a level with no recorded result; make a replay with 'sim --record'");
        report_error(path, &error);
    } else if (call_option(call, "verify") != NULL) {
        status = verify(replay, call_option(call, "json") != NULL);
    } else {
        struct app *app = call_open_app(call);
        if (app != NULL) {
            game_open_replay(app, replay);
            app_run(app);
            return STATUS_DONE;
        }
    }
    level_destroy(replay);
    return status;
}

const struct command command_replay = {
    "replay", "FILE", "Watch a recorded round, or verify it",
    1,        1,      {options, json_options, screen_options},
    run,
};
