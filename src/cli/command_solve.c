#include "json.h"
#include "level_options.h"
#include "progress.h"
#include "savethedog/base/clock.h"
#include "savethedog/level/read.h"
#include "savethedog/solve/solve.h"
#include "solver_options.h"

#define USUAL_SECONDS 30.0

static const struct command_option options[] = {
    {"seconds", "N", "Search for at most N seconds (default: 30)", 0},
    {"ticks", "N", "Or for N simulated ticks, with the same result on any machine", 0},
    {"first", NULL, "Stop at the first sturdy stroke, whatever its ink", 0},
    {"from", "\"X,Y X,Y ...\"", "Polish this rough stroke instead of inventing one", 0},
    {0},
};

static void show_progress(void *context, const struct solve_progress *progress)
{
    double seconds = clock_seconds() - *(const double *)context;
    if (progress->ink > 0)
        progress_show("%.0f s, %zu strokes: best ink %d", seconds, progress->strokes,
                      progress->ink);
    else
        progress_show("%.0f s, %zu strokes: no sturdy win yet", seconds, progress->strokes);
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
    print_stroke_option(&result->stroke);
    printf("\nstars: [%.0f, %.0f]\nsolution: [", level->star_ink[0], level->star_ink[1]);
    for (size_t i = 0; i < result->stroke.count; i++)
        printf("%s[%.0f, %.0f]", i > 0 ? ", " : "", result->stroke.points[i].x,
               result->stroke.points[i].y);
    puts("]");
}

static enum status solve(const struct call *call, struct solve_options search)
{
    struct level *level = call_open_level(call, call->arguments[0]);
    if (level == NULL)
        return STATUS_BAD_INPUT;
    double start = clock_seconds();
    search.report = show_progress;
    search.context = &start;
    struct solve_result result = solve_level(level, &search);
    progress_clear();
    solve_set_stars(level, result.ink);
    if (call_option(call, "json") != NULL)
        print_json(level, &result);
    else if (result.ink > 0)
        print_yaml(level, &result);
    if (result.ink == 0)
        fprintf(stderr,
                "%s: no sturdy winning stroke found; search for longer, or give a rough one with "
                "--from\n",
                level->id);
    path_free(&result.stroke);
    level_destroy(level);
    return result.ink > 0 ? STATUS_DONE : STATUS_FAILED;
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
