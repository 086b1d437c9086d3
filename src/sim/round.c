#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "elements/things.h"
#include "round_state.h"
#include "savethedog/base/memory.h"
#include "savethedog/sim/goal.h"
#include "tick.h"

struct sim_round *sim_round_create(const struct level *level, uint64_t seed)
{
    static const struct pose unmoved = {{0, 0}, {1, 0}};
    struct sim_round *round = memory_new(1, sizeof *round);
    round->pen = sim_pen_create(level);
    world_init(&round->world, level, seed);
    round->view = (struct sim_view){
        .level = level,
        .goal = sim_goal_of(level),
        .seed = seed,
        .last_tick = sim_ticks(level->settings[LEVEL_COUNTDOWN]),
        .line = {.pose = unmoved, .before = unmoved},
        .dogs = round->world.dogs,
        .dog_count = round->world.dog_count,
        .things = round->world.shown_things,
        .thing_count = round->world.thing_count,
        .hives = round->world.swarm.shown_hives,
        .hive_count = round->world.swarm.hive_count,
    };
    return round;
}

void sim_round_destroy(struct sim_round *round)
{
    if (round == NULL)
        return;
    world_free(&round->world);
    sim_pen_destroy(round->pen);
    path_free(&round->line);
    free(round);
}

static bool is_launched(const struct sim_round *round)
{
    return round->view.outcome.phase >= SIM_RUNNING;
}

void sim_round_draw(struct sim_round *round, vec2 pointer)
{
    if (is_launched(round))
        return;
    round->view.outcome.phase = SIM_DRAWING;
    sim_pen_move(round->pen, pointer);
}

void sim_round_erase(struct sim_round *round)
{
    if (is_launched(round))
        return;
    round->view.outcome.phase = SIM_READY;
    sim_pen_clear(round->pen);
}

const struct sim_view *sim_round_view(struct sim_round *round)
{
    /* Tidying the line is left until someone looks, since a stroke may have thousands of points. */
    if (!is_launched(round)) {
        round->view.line.points = *sim_pen_line(round->pen);
        things_meet_line(&round->world, &round->view.line.points);
        round->view.ink = sim_pen_ink(round->pen);
        round->view.out_of_ink = sim_pen_is_dry(round->pen);
    }
    return &round->view;
}

void sim_round_launch(struct sim_round *round)
{
    if (is_launched(round))
        return;
    round->line = path_copy(&sim_round_view(round)->line.points);
    world_launch(&round->world, &round->line);
    struct sim_view *view = &round->view;
    view->outcome.phase = SIM_RUNNING;
    view->bees = round->world.swarm.shown;
    view->slot_of_bee = round->world.swarm.slot_of_bee;
    view->line.points = round->line;
    if (round->world.line != NULL)
        view->line.before = view->line.pose = round->world.line->pose;
}

struct sim_round *sim_round_start(const struct level *level, uint64_t seed,
                                  const struct path *stroke)
{
    struct sim_round *round = sim_round_create(level, seed);
    for (size_t i = 0; i < stroke->count; i++)
        sim_round_draw(round, stroke->points[i]);
    sim_round_launch(round);
    return round;
}

bool sim_round_tick(struct sim_round *round)
{
    struct world *world = &round->world;
    struct sim_view *view = &round->view;
    if (view->outcome.phase != SIM_RUNNING)
        return false;
    world_tick(world);
    if (world->tick >= view->last_tick)
        world_emit(world, SIM_TIME_UP, world->dogs[0].position, NULL);

    view->tick = world->tick;
    view->hash = world_hash(world, view->hash);
    view->bee_count = world->swarm.count;
    view->bees_hatched = world->swarm.hatched;
    view->events = world->events;
    view->event_count = world->event_count;
    view->line.before = view->line.pose;
    if (world->line != NULL)
        view->line.pose = world->line->pose;
    if (world->line_burnt)
        view->line.points.count = 0;
    /* The one place where a round is decided. A final outcome stops the ticks, so it stays. */
    view->outcome = view->goal->judge(view);
    assert(view->outcome.phase >= SIM_RUNNING);
    assert(view->tick < view->last_tick || sim_outcome_is_final(&view->outcome));
    return true;
}

void sim_round_finish(struct sim_round *round)
{
    while (sim_round_tick(round))
        continue;
}

const struct path *sim_round_stroke(const struct sim_round *round)
{
    return sim_pen_stroke(round->pen);
}

struct level_result sim_round_result(struct sim_round *round)
{
    const struct sim_view *view = sim_round_view(round);
    struct level_result result = {
        .recorded = true, .ticks = view->tick, .ink = view->ink, .stars = sim_view_stars(view)};
    snprintf(result.outcome, sizeof result.outcome, "%s",
             view->outcome.phase == SIM_WON ? "win" : "lose");
    snprintf(result.reason, sizeof result.reason, "%s", view->outcome.reason);
    snprintf(result.hash, sizeof result.hash, "%016" PRIx64, view->hash);
    return result;
}
