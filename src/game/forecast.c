#include "forecast.h"

#define STILL 16.0 /* units; a line under siege trembles by less */
enum {
    FIRST_TICK = 2 * SIM_TICKS_PER_SECOND, /* many rounds are lost by then */
    SUSPENSE_TICKS = 3 * SIM_TICKS_PER_SECOND,
    LEAST_TICKS_TO_SKIP = 2 * SIM_TICKS_PER_SECOND,
    PACE = 8,
    MOST_BEES = 150, /* a larger swarm leaves no time to play it twice */
};

/* Notes the place with this index, and returns the next index. */
static size_t note_place(struct forecast *forecast, size_t index, vec2 place, int tick)
{
    if (index == forecast->places.count)
        path_append(&forecast->places, place);
    if (vec_distance(forecast->places.points[index], place) > STILL) {
        forecast->places.points[index] = place;
        forecast->still_since = tick;
    }
    return index + 1;
}

static void note_changes(struct forecast *forecast, const struct sim_view *view)
{
    size_t index = 0;
    for (size_t i = 0; i < view->dog_count; i++)
        index = note_place(forecast, index, view->dogs[i].position, view->tick);
    for (size_t i = 0; i < view->thing_count; i++)
        index = note_place(forecast, index, view->things[i].pose.position, view->tick);
    const struct path *line = &view->line.points;
    for (size_t i = 0; i < line->count; i++)
        index = note_place(forecast, index, pose_to_world(view->line.pose, line->points[i]),
                           view->tick);
    bool breaks = sim_view_event(view, SIM_BLAST) != NULL ||
                  sim_view_event(view, SIM_SHATTER) != NULL ||
                  sim_view_event(view, SIM_BEAR_STING) != NULL;
    if (breaks)
        forecast->still_since = view->tick;
    for (size_t i = 0; i < view->hive_count; i++)
        if (view->hives[i].opening_tick == view->tick)
            forecast->still_since = view->tick;
}

void forecast_follow(struct forecast *forecast, struct sim_round *round)
{
    const struct sim_view *now = sim_round_view(round);
    if (now->outcome.phase != SIM_RUNNING || now->tick < FIRST_TICK || now->bee_count > MOST_BEES)
        return;
    if (forecast->ahead == NULL)
        forecast->ahead = sim_round_start(now->level, now->seed, sim_round_stroke(round));
    const struct sim_view *view = sim_round_view(forecast->ahead);
    while (view->tick < PACE * (now->tick - FIRST_TICK) && view->bee_count <= MOST_BEES &&
           sim_round_tick(forecast->ahead))
        note_changes(forecast, view);
}

bool forecast_is_settled(const struct forecast *forecast, const struct sim_view *now)
{
    if (forecast->ahead == NULL || now->outcome.phase != SIM_RUNNING)
        return false;
    const struct sim_view *end = sim_round_view(forecast->ahead);
    int from = forecast->still_since + SUSPENSE_TICKS;
    return sim_outcome_is_final(&end->outcome) && end->outcome.cause.kind == SIM_TIME_UP &&
           now->tick >= from && from <= end->tick - LEAST_TICKS_TO_SKIP;
}

void forecast_free(struct forecast *forecast)
{
    sim_round_destroy(forecast->ahead);
    path_free(&forecast->places);
    *forecast = (struct forecast){0};
}
