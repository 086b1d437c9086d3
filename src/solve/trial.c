#include "trial.h"

#include "hand.h"
#include "savethedog/base/clock.h"
#include "savethedog/base/parallel.h"
#include "savethedog/sim/goal.h"
#include "savethedog/sim/round.h"

bool runner_is_stopped(const struct runner *runner)
{
    return (runner->cancel != NULL && atomic_load(runner->cancel)) ||
           (runner->deadline > 0 && clock_seconds() > runner->deadline);
}

void runner_for_each(const struct runner *runner, size_t count,
                     void (*job)(void *context, size_t index), void *context)
{
    parallel_for(count, runner->jobs > 0 ? runner->jobs : parallel_cores(), job, context);
}

uint64_t trial_seed(const struct level *level, size_t attempt)
{
    return level_seed(level) + attempt + 1; /* never the level's own, which trial_exact plays */
}

static struct trial_result play(const struct runner *runner, const struct path *stroke,
                                uint64_t seed)
{
    if (runner_is_stopped(runner))
        return (struct trial_result){0};
    struct sim_round *round = sim_round_start(runner->level, seed, stroke);
    const struct sim_view *view = sim_round_view(round);
    while (sim_round_tick(round))
        if (runner_is_stopped(runner))
            break;
    struct trial_result trial = {sim_view_stars(view), view->tick, view->ink,
                                 view->goal->progress(view)};
    sim_round_destroy(round);
    return trial;
}

struct trial_result trial_exact(const struct runner *runner, const struct path *stroke)
{
    return play(runner, stroke, level_seed(runner->level));
}

struct trial_result trial_redrawn(const struct runner *runner, const struct path *stroke,
                                  struct path (*redraw)(const struct path *stroke))
{
    struct path redrawn = redraw(stroke);
    struct trial_result trial = trial_exact(runner, &redrawn);
    path_free(&redrawn);
    return trial;
}

struct trial_result trial_shaken(const struct runner *runner, const struct path *stroke,
                                 size_t attempt)
{
    struct path shaken = hand_shaken(stroke, attempt);
    struct trial_result trial = play(runner, &shaken, trial_seed(runner->level, attempt));
    path_free(&shaken);
    return trial;
}

struct series {
    const struct runner *runner;
    const struct path *strokes;
    size_t first;
    struct trial_result *results;
};

static void play_shaken(void *context, size_t index)
{
    const struct series *series = context;
    series->results[index] = trial_shaken(series->runner, series->strokes, series->first + index);
}

static void play_exact(void *context, size_t index)
{
    const struct series *series = context;
    series->results[index] = trial_exact(series->runner, &series->strokes[index]);
}

void trials_shaken(const struct runner *runner, const struct path *stroke, size_t first,
                   size_t count, struct trial_result *results)
{
    runner_for_each(runner, count, play_shaken, &(struct series){runner, stroke, first, results});
}

void trials_exact(const struct runner *runner, const struct path *strokes, size_t count,
                  struct trial_result *results)
{
    runner_for_each(runner, count, play_exact, &(struct series){runner, strokes, 0, results});
}

struct slip_trials trials_slipped(const struct runner *runner, const struct polyline *corners)
{
    enum { WAYS = 4 };
    const vec2 ways[WAYS] = {
        {0, -HAND_CELL.y}, {0, HAND_CELL.y}, {-HAND_CELL.x, 0}, {HAND_CELL.x, 0}};
    struct slip_trials slips = {0};
    for (size_t corner = 0; corner < corners->count && !slips.lost; corner++) {
        struct polyline slipped[WAYS];
        struct path strokes[WAYS];
        for (size_t way = 0; way < WAYS; way++) {
            slipped[way] = *corners;
            slipped[way].points[corner] = hand_snap(vec_add(corners->points[corner], ways[way]));
            strokes[way] = polyline_path(&slipped[way]);
        }
        struct trial_result trials[WAYS];
        trials_exact(runner, strokes, WAYS, trials);
        for (size_t way = 0; way < WAYS; way++) {
            slips.ticks += (uint64_t)trials[way].ticks;
            if (trials[way].stars > 0) {
                slips.share_won += 1.0 / (double)(WAYS * corners->count);
            } else if (!slips.lost) {
                slips.lost = true;
                slips.corner = corner;
                slips.stroke = slipped[way];
            }
        }
    }
    return slips;
}

struct polyline trial_line_at(const struct level *level, const struct path *stroke, int tick)
{
    struct sim_round *round = sim_round_start(level, level_seed(level), stroke);
    const struct sim_view *view = sim_round_view(round);
    while (view->tick < tick && sim_round_tick(round))
        continue;
    struct polyline line = polyline_of_path(&view->line.points);
    for (size_t i = 0; i < line.count; i++)
        line.points[i] = pose_to_world(view->line.pose, line.points[i]);
    sim_round_destroy(round);
    return line;
}
