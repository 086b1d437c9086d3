#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "level_options.h"
#include "savethedog/base/file_name.h"
#include "savethedog/base/memory.h"
#include "savethedog/lab/lab.h"
#include "savethedog/level/campaign.h"
#include "screen_options.h"

#define FIRST_LOOK_SECONDS 0.1 /* at a trace, before the terminal is taken over */

static const struct command_option options[] = {
    {"tick", "N", "Start at this tick", 0},
    {"agent", "ID", "Start with this agent, bee or fish chosen", 0},
    {"bee", "N", "The same as --agent", 0},
    {"plot", "NAME", "The number or arrow to plot (default: speed)", 0},
    {"ghost", "FILE", "Compare a trace with this one, from their first difference", 0},
    {0},
};

/* The names end at NULL. False, once reported, if any was given. */
static bool lacks_options(const struct call *call, const char *const *names, const char *meant_for,
                          const char *subject)
{
    const char *given = call_first_option(call, names);
    if (given != NULL)
        report_usage("--%s is for %s, not for %s", given, meant_for, subject);
    return given == NULL;
}

static bool read_start(const struct call *call, double most_ticks, struct lab_start *start)
{
    const struct level_number range = {"--tick", "", 0, most_ticks, 0, true, NULL};
    double tick = 0;
    if (!call_number(call, &range, &tick))
        return false;
    const char *agent = call_option(call, "agent");
    *start = (struct lab_start){(int64_t)tick, call_option(call, "tick") != NULL,
                                agent != NULL ? agent : call_option(call, "bee"),
                                call_option(call, "plot")};
    return true;
}

static bool read_simulation_start(const struct call *call, double most_id, const char *subject,
                                  struct lab_start *start)
{
    const struct level_number agent = {"--agent", "", 0, most_id, 0, true, NULL};
    const struct level_number bee = {"--bee", "", 0, most_id, 0, true, NULL};
    double id;
    return lacks_options(call, (const char *[]){"ghost", NULL}, "a trace", subject) &&
           call_number(call, &agent, &id) && call_number(call, &bee, &id) &&
           read_start(call, 1e6, start);
}

static enum status debug_tank(const struct call *call)
{
    struct lab_start start;
    struct lab_tank_tuning tuning = {0};
    struct error error;
    if (!lacks_options(call, (const char *[]){"stroke", "solution", NULL}, "a level", "the tank") ||
        !read_simulation_start(call, TANK_USUAL_FISH - 1, "the tank", &start))
        return STATUS_BAD_INPUT;
    for (size_t i = 0; i < call->option_count; i++)
        if (strcmp(call->options[i].name, "set") == 0 &&
            !lab_tank_tuning_assign(&tuning, call->options[i].value, &error))
            return report_usage("--set: %s", error.message);
    double seed = 1;
    struct app *app = call_seed(call, &seed) ? call_open_app(call) : NULL;
    if (app == NULL)
        return STATUS_BAD_INPUT;
    lab_open_tank(app, (uint64_t)seed, tuning, start);
    app_run(app);
    return STATUS_DONE;
}

static enum status debug_round(const struct call *call, const char *name, bool is_file)
{
    struct lab_start start;
    if (!read_simulation_start(call, 1e6, "a level", &start))
        return STATUS_BAD_INPUT;
    struct replay *replay = call_open_replay(call, name);
    struct app *app = replay != NULL ? call_open_app(call) : NULL;
    if (app == NULL) {
        replay_destroy(replay);
        return STATUS_BAD_INPUT;
    }
    lab_open_round(app, replay, is_file ? name : NULL, start);
    app_run(app);
    return STATUS_DONE;
}

/* NULL once reported. An empty file or pipe is no error, since its program may be starting. */
static struct trace *open_trace(const char *path)
{
    struct error error;
    struct trace *trace = trace_open(path, &error);
    if (trace != NULL) {
        bool has_more = trace_work(trace, FIRST_LOOK_SECONDS);
        const struct trace_status *status = trace_status(trace);
        bool may_get_frames = has_more || status->is_waiting ||
                              (status->skipped_lines == 0 && trace_descriptor(trace) >= 0);
        if (may_get_frames || trace_has_frames(trace, &error))
            return trace;
    }
    report_error(strcmp(path, "-") == 0 ? "standard input" : path, &error);
    trace_close(trace);
    return NULL;
}

/* Keys must come from the terminal, now that standard input is a trace. */
static void read_keys_from_terminal(void)
{
    int terminal = open("/dev/tty", O_RDWR);
    if (terminal < 0)
        return; /* opening the screen reports that */
    dup2(terminal, STDIN_FILENO);
    close(terminal);
}

static enum status debug_trace(const struct call *call, const char *path)
{
    const char *ghost_path = call_option(call, "ghost");
    bool reads_input = strcmp(path, "-") == 0;
    bool ghost_reads_input = ghost_path != NULL && strcmp(ghost_path, "-") == 0;
    struct lab_start start;
    if (!lacks_options(call, round_option_names, "a level", "a trace") ||
        !read_start(call, 1e15, &start))
        return STATUS_BAD_INPUT;
    if (reads_input && ghost_reads_input)
        return report_usage("only one of the two traces can be standard input");
    if ((reads_input || ghost_reads_input) && isatty(STDIN_FILENO))
        return report_usage("'-' reads a trace from a pipe, as in 'PROGRAM | savethedog lab -'");
    struct trace *trace = open_trace(path);
    struct trace *ghost = trace != NULL && ghost_path != NULL ? open_trace(ghost_path) : NULL;
    if (reads_input || ghost_reads_input)
        read_keys_from_terminal();
    bool has_traces = trace != NULL && (ghost_path == NULL || ghost != NULL);
    struct app *app = has_traces ? call_open_app(call) : NULL;
    if (app == NULL) {
        trace_close(trace);
        trace_close(ghost);
        return STATUS_BAD_INPUT;
    }
    lab_open_trace(app, trace, reads_input ? "standard input" : file_name_of(path), ghost, start);
    app_run(app);
    return STATUS_DONE;
}

static enum status run(const struct call *call)
{
    const char *name = call->arguments[0];
    if (strcmp(name, "tank") == 0)
        return debug_tank(call);
    bool is_file = campaign_find(name) == 0;
    if (is_file && !call_may_open_files(call))
        return STATUS_BAD_INPUT;
    if (is_file && trace_is_named_by(name))
        return debug_trace(call, name);
    return debug_round(call, name, is_file);
}

const struct command command_lab = {
    "lab",
    "LEVEL|tank|TRACE|-",
    "Debug the steering of bees, fish or any program's agents",
    1,
    1,
    {stroke_options, tuning_options, options, screen_options},
    run,
};
