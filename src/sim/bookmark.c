/* Nothing in a launched round moves in memory, but for its events and its list of near pairs. */
#include "savethedog/sim/bookmark.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "elements/hull.h"
#include "round_state.h"

struct sim_bookmark {
    struct sim_round *round;
    int tick;
    struct snapshot memory;
    struct engine_state *engine;
    struct sim_event *events;
};

#define KEEP(memory, array, count) snapshot_keep(memory, array, (count) * sizeof *(array))

static void keep_swarm(struct snapshot *memory, struct swarm *swarm)
{
    KEEP(memory, swarm->hives, swarm->hive_count);
    KEEP(memory, swarm->shown_hives, swarm->hive_count);
    for (size_t i = 0; i < swarm->hive_count; i++)
        if (swarm->hives[i].flow != NULL)
            steer_flow_keep(swarm->hives[i].flow, memory);
    KEEP(memory, swarm->bees, swarm->capacity);
    KEEP(memory, swarm->shown, swarm->capacity);
    KEEP(memory, swarm->crowd, swarm->capacity);
    KEEP(memory, swarm->vacant, swarm->vacant_count);
}

static void keep_world(struct snapshot *memory, struct world *world)
{
    for (size_t i = 0; i < world->solids.count; i++) {
        struct solid *solid = world->solids.items[i];
        KEEP(memory, solid, 1);
        if (solid_moves(solid))
            KEEP(memory, solid->parts, solid->shape.count);
    }
    KEEP(memory, world->solids.pages, world->solids.page_count);
    KEEP(memory, world->dogs, world->dog_count);
    KEEP(memory, world->walkers, world->dog_count);
    KEEP(memory, world->things, world->thing_count);
    KEEP(memory, world->shown_things, world->thing_count);
    for (size_t i = 0; i < world->thing_count; i++)
        if (world->things[i].hull != NULL)
            hull_keep(world->things[i].hull, memory);
    keep_swarm(memory, &world->swarm);
}

struct sim_bookmark *sim_bookmark_take(struct sim_round *round)
{
    struct world *world = &round->world;
    assert(world->engine != NULL);
    struct sim_bookmark *bookmark = memory_new(1, sizeof *bookmark);
    bookmark->round = round;
    bookmark->tick = world->tick;
    bookmark->engine = engine_save(world->engine);
    bookmark->events = memory_copy(world->events, world->event_count, sizeof *world->events);
    KEEP(&bookmark->memory, round, 1);
    keep_world(&bookmark->memory, world);
    return bookmark;
}

void sim_bookmark_destroy(struct sim_bookmark *bookmark)
{
    if (bookmark == NULL)
        return;
    snapshot_free(&bookmark->memory);
    engine_state_destroy(bookmark->engine);
    free(bookmark->events);
    free(bookmark);
}

void sim_bookmark_return(const struct sim_bookmark *bookmark)
{
    struct world *world = &bookmark->round->world;
    struct sim_event *events = world->events;
    size_t capacity = world->event_capacity;
    snapshot_put_back(&bookmark->memory);
    engine_restore(world->engine, bookmark->engine);
    assert(world->event_count <= capacity); /* it never shrinks */
    bookmark->round->view.events = world->events = events;
    world->event_capacity = capacity;
    memcpy(events, bookmark->events, world->event_count * sizeof *events);
    world->swarm.pairs_are_stale = true;
}

int sim_bookmark_tick(const struct sim_bookmark *bookmark)
{
    return bookmark->tick;
}

size_t sim_bookmark_bytes(const struct sim_bookmark *bookmark)
{
    return bookmark->memory.size + engine_state_bytes(bookmark->engine);
}
