#include <stdlib.h>
#include <sys/stat.h>

#include "json.h"
#include "level_options.h"
#include "output.h"
#include "progress.h"
#include "savethedog/base/file.h"
#include "savethedog/level/read.h"
#include "savethedog/level/solution_text.h"
#include "savethedog/sim/round.h"
#include "savethedog/solve/solve.h"
#include "solver_options.h"

#define USUAL_SECONDS 30.0

static const struct command_option options[] = {
    {"seconds", "N", "Search for at most N seconds (default: 30)", 0},
    {"ticks", "N", "Or for N simulated ticks, with the same result every time", 0},
    {"first", NULL, "Stop at the first sturdy stroke, whatever its ink", 0},
    {"from", "\"X,Y X,Y ...\"", "Polish this rough stroke instead of inventing one", 0},
    {"write", NULL, "Put the solution and stars into the level's file", 0},
    {0},
};

static void show_progress(void *progress, const struct solve_progress *search)
{
    if (search->ink > 0)
        progress_set(progress, "%zu strokes: best ink %d", search->strokes, search->ink);
    else
        progress_set(progress, "%zu strokes: no sturdy win yet", search->strokes);
}

static bool read_limits(const struct call *call, struct solve_options *search)
{
    static const struct level_number seconds = {"--seconds", "s", 0.01, 86400, 0, false, NULL};
    static const struct level_number ticks = {"--ticks", "", 1, 1e12, 0, true, NULL};
    double most_ticks = 0;
    if (!call_number(call, &seconds, &search->seconds) || !call_number(call, &ticks, &most_ticks) ||
        !call_jobs(call, &search->jobs))
        return false;
    search->most_ticks = (uint64_t)most_ticks;
    if (search->seconds == 0 && most_ticks == 0)
        search->seconds = USUAL_SECONDS;
    /* Whoever allows a long search wants it used. */
    double patience = real_max(1, search->seconds / USUAL_SECONDS) * SOLVE_USUAL_PATIENCE;
    if (call_option(call, "first") == NULL)
        search->patience_ticks = (uint64_t)real_max(patience, most_ticks / 4);
    return true;
}

static void print_json(const struct level *level, const struct solve_result *result)
{
    json_t *stars = result->ink > 0
                        ? json_pack("[ii]", (int)level->star_ink[0], (int)level->star_ink[1])
                        : json_null();
    json_print_line(stdout, json_pack("{ss so si sf so sI}", "id", level->id, "stroke",
                                      json_of_path(&result->stroke), "ink", result->ink, "win_rate",
                                      result->win_rate, "stars", stars, "ticks",
                                      (json_int_t)result->ticks));
}

/* All of it can be pasted into the level's file. */
static void print_yaml(const struct level *level, const struct solve_result *result)
{
    printf("# ink %d; wins %.0f%% of rounds with a shaky hand and other seeds\n# ", result->ink,
           100 * result->win_rate);
    if (result->marginal)
        printf("marginal: it loses with one corner a cell off, and no firmer stroke was found\n# ");
    print_stroke_option(&result->stroke);
    printf("\nstars: [%.0f, %.0f]\nsolution: [", level->star_ink[0], level->star_ink[1]);
    for (size_t i = 0; i < result->stroke.count; i++)
        printf("%s[%.0f, %.0f]", i > 0 ? ", " : "", result->stroke.points[i].x,
               result->stroke.points[i].y);
    puts("]");
}

/* The search may have had --set or --seed, and the file may have been edited in the meantime. */
static bool solution_wins(const char *text, size_t size, const char *id, struct error *error)
{
    struct level *level = level_parse(text, size, id, error);
    if (level == NULL)
        return false;
    struct sim_round *round = sim_round_start(level, level_seed(level), &level->solution);
    sim_round_finish(round);
    bool wins = sim_round_result(round).stars > 0;
    sim_round_destroy(round);
    level_destroy(level);
    return wins || error_set(error, "the stroke loses the level as this file has it");
}

static bool write_solution(const struct level *solved, const char *path, struct error *error)
{
    size_t size;
    char *old = file_read(path, LEVEL_MOST_BYTES, &size, error);
    char *text = old != NULL ? level_text_with_solution(old, &size, solved, error) : NULL;
    bool written = text != NULL && solution_wins(text, size, solved->id, error) &&
                   file_replace(path, text, size, error);
    free(text);
    free(old);
    return written;
}

/* Reports why not, before a search is spent. */
static bool may_write(const struct replay *replay, const char *path)
{
    struct error error;
    struct stat status;
    if (replay->level->campaign.number != 0)
        error_set(&error, "a built-in level has no file to write; 'savethedog show' makes one");
    else if (code_is_meant(path))
        error_set(&error, "a code has no file to write; 'savethedog show' makes one");
    else if (replay->attempt.result.recorded)
        error_set(&error, "this is a replay, and other stars would change its result");
    else if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        error_set(&error, "it is not an ordinary file, so it cannot be written back");
    else
        return true;
    report_level_error(path, &error);
    return false;
}

static enum status search_and_report(const struct call *call, struct replay *replay,
                                     struct solve_options search)
{
    struct level *level = replay->level;
    const char *path = call->arguments[0];
    /* `solve FILE >> FILE` means --write: appended text could break the file or repeat a key. */
    bool appending = level->campaign.number == 0 && output_goes_to(stdout, path);
    bool writing = appending || call_option(call, "write") != NULL;
    bool may_speak = !output_goes_to(stderr, path);
    if (writing && !may_write(replay, path))
        return STATUS_BAD_INPUT;

    struct progress *progress = progress_start();
    show_progress(progress, &(struct solve_progress){0});
    search.report = show_progress;
    search.context = progress;
    struct solve_result result = solve_level(level, &search);
    solve_set_stars(level, result.ink);
    path_free(&level->solution);
    level->solution = result.stroke;
    struct error error;
    bool found = result.ink > 0;
    bool write_failed = writing && found && !write_solution(level, path, &error);
    progress_end(progress);

    if (!appending && call_option(call, "json") != NULL)
        print_json(level, &result);
    else if (!appending && found)
        print_yaml(level, &result);
    output_flush();
    if (write_failed)
        return may_speak ? report_error(path, &error) : STATUS_BAD_INPUT;
    if (!found && may_speak)
        fprintf(stderr,
                "%s: no sturdy winning stroke found; search for longer, or give a rough one with "
                "--from\n",
                level->id);
    return found ? STATUS_DONE : STATUS_FAILED;
}

static enum status solve(const struct call *call, struct solve_options search)
{
    struct replay *replay = call_open_replay_to_change(call, call->arguments[0]);
    enum status status =
        replay != NULL ? search_and_report(call, replay, search) : STATUS_BAD_INPUT;
    replay_destroy(replay);
    return status;
}

static enum status run(const struct call *call)
{
    struct path rough = {0};
    struct solve_options search = {.from = &rough};
    const char *from = call_option(call, "from");
    struct error error;
    enum status status = STATUS_BAD_INPUT;
    if (from != NULL && !level_parse_stroke(from, &rough, &error))
        report_error("savethedog: --from", &error);
    else if (from != NULL && rough.count < 2)
        report_usage("--from needs at least two points, such as \"520,656 640,440 760,656\"");
    else if (read_limits(call, &search))
        status = solve(call, search);
    path_free(&rough);
    return status;
}

const struct command command_solve = {
    "solve", "LEVEL", "Search for a sturdy, cheap winning stroke",
    1,       1,       {options, jobs_options, tuning_options, json_options},
    run,
};
