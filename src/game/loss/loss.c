#include "loss.h"

#include "savethedog/base/clock.h"

#define LONGEST_FUSE 1e6 /* seconds: longer than any round */
enum { PATH_TICKS = 3 * SIM_TICKS_PER_SECOND };

static void forget_path(struct loss *loss)
{
    loss->path.count = 0;
    loss->end_gaps[0] = loss->end_gaps[1] = loss->line_gap = INFINITY;
}

void loss_begin(struct loss *loss, struct sim_round *lost)
{
    const struct level *level = sim_round_view(lost)->level;
    *loss = (struct loss){.lost = lost, .level = level_copy(level)};
    forget_path(loss);
}

bool loss_is_by_harm(const struct sim_view *view)
{
    enum sim_event_kind cause = view->outcome.cause.kind;
    return view->outcome.phase == SIM_LOST && cause != SIM_TIME_UP && cause != SIM_BEAR_GONE;
}

void loss_free(struct loss *loss)
{
    sim_bookmark_destroy(loss->last_second);
    sim_round_destroy(loss->again);
    sim_round_destroy(loss->trial);
    if (loss->level != NULL)
        level_destroy(loss->level);
    path_free(&loss->path);
    *loss = (struct loss){0};
}

/* The piece stays where it is, so that the pen draws the same line. */
static bool disarm(struct level_piece *piece, enum loss_force force)
{
    if (force == FORCE_SWARM && level_kinds[piece->kind].section == LEVEL_HIVES)
        piece->numbers[HIVE_BEES] = 0;
    else if (force == FORCE_BOMB && piece->kind == KIND_BOMB)
        piece->numbers[BOMB_FUSE] = LONGEST_FUSE;
    else if (force == FORCE_WIND && piece->kind == KIND_WIND)
        piece->numbers[WIND_X] = piece->numbers[WIND_Y] = 0;
    else if (force == FORCE_WELL && piece->kind == KIND_WELL)
        piece->numbers[WELL_PULL] = 0;
    else
        return false;
    return true;
}

/* NULL if the level has no such force to take away. */
static struct sim_round *start_trial(struct loss *loss)
{
    const struct sim_view *end = sim_round_view(loss->lost);
    const struct path *stroke = sim_round_stroke(loss->lost);
    if (loss->force == FORCE_NONE)
        return sim_round_start(end->level, end->seed, stroke);
    if (!loss_is_by_harm(end))
        return NULL;
    if (loss->force == FORCE_LINE)
        return sim_round_start(loss->level, end->seed, &(struct path){0});
    bool has_force = false;
    for (enum level_section section = 0; section < LEVEL_SECTION_COUNT; section++)
        for (size_t i = 0; i < loss->level->sections[section].count; i++)
            has_force |= disarm(&loss->level->sections[section].items[i], loss->force);
    return has_force ? sim_round_start(loss->level, end->seed, stroke) : NULL;
}

static void measure_gaps(struct loss *loss, const struct sim_line *line, vec2 at)
{
    const vec2 *points = line->points.points;
    size_t count = line->points.count;
    if (count == 0)
        return;
    vec2 local = pose_to_local(line->pose, at);
    loss->end_gaps[0] = real_min(loss->end_gaps[0], vec_distance(points[0], local));
    loss->end_gaps[1] = real_min(loss->end_gaps[1], vec_distance(points[count - 1], local));
    for (size_t i = 1; i < count; i++)
        loss->line_gap =
            real_min(loss->line_gap, segment_distance(points[i - 1], points[i], local));
}

static void follow_bee(struct loss *loss, const struct sim_view *view, int id)
{
    const struct sim_bee *bee = sim_view_bee(view, id);
    if (bee == NULL)
        return;
    for (size_t i = 0; i < view->event_count; i++) {
        const struct sim_event *event = &view->events[i];
        if (event->bee == id && (event->kind == SIM_WARP || event->kind == SIM_RESPAWN)) {
            forget_path(loss);
            loss->warped = event->kind == SIM_WARP;
        }
    }
    path_append(&loss->path, bee->position);
    measure_gaps(loss, &view->line, bee->position);
}

/* At each tick of the round as it was played. */
static void observe(struct loss *loss, const struct sim_view *view, const struct sim_view *end)
{
    if (view->tick == 0)
        loss->drawn = view->line.pose;
    if (view->tick == int_max(end->tick - LOSS_LOOK_BACK_TICKS, 0))
        loss->last_second = sim_bookmark_take(loss->trial);
    loss_story_observe(&loss->story, view, end);
    if (loss_is_by_harm(end) && view->tick < end->tick - PATH_TICKS)
        return;
    int dog = loss_story_dog(end);
    if (end->outcome.cause.kind == SIM_STING)
        follow_bee(loss, view, end->outcome.cause.bee);
    else if (dog != SIM_NOBODY)
        path_append(&loss->path, view->dogs[dog].position);
}

static void end_trial(struct loss *loss, const struct sim_view *view)
{
    loss->trials[loss->force] = (struct loss_trial){.held = true,
                                                    .harmed = loss_is_by_harm(view),
                                                    .line_burnt = view->line.points.count == 0,
                                                    .line = view->line.pose};
    if (loss->force == FORCE_NONE)
        loss->again = loss->trial;
    else
        sim_round_destroy(loss->trial);
    loss->trial = NULL;
}

/* One tick of the trial under way. False once it is over. */
static bool step(struct loss *loss)
{
    if (loss->trial == NULL)
        loss->trial = start_trial(loss);
    if (loss->trial == NULL)
        return false;
    const struct sim_view *end = sim_round_view(loss->lost);
    const struct sim_view *view = sim_round_view(loss->trial);
    if (loss->force == FORCE_NONE)
        observe(loss, view, end);
    /* What would have harmed the dog a moment later anyway is not to be blamed on a nudge. */
    int grace = end->outcome.cause.kind == SIM_STING ? 0 : LOSS_LOOK_BACK_TICKS;
    if (view->tick < end->tick + grace && sim_round_tick(loss->trial))
        return true;
    end_trial(loss, view);
    return false;
}

void loss_work(struct loss *loss, double deadline)
{
    while (loss_is_working(loss)) {
        if (!step(loss) && ++loss->force == FORCES)
            loss_write_sentence(loss);
        if (clock_seconds() > deadline)
            return;
    }
}
