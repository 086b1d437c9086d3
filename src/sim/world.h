/* The state of a round, and nothing that acts on it: each part has its own header for that. */
#pragma once

#include "bees/swarm.h"
#include "elements/thing.h"
#include "savethedog/base/memory.h"
#include "solids/solids.h"
#include "walker.h"

struct world {
    const struct level *level;
    uint64_t seed;
    int tick;
    struct engine *engine; /* NULL until the launch */
    struct solids solids;
    struct solid *line; /* may be NULL */
    bool line_burnt;
    struct solid **dog_solids;
    struct sim_dog *dogs;
    struct walker *walkers; /* one for each dog, of whatever kind */
    size_t dog_count;
    struct thing *things;
    struct sim_thing *shown_things;
    size_t thing_count;
    struct thing *first_of_kind[KIND_COUNT];
    struct swarm swarm;
    struct sim_event *events; /* of this tick */
    size_t event_count, event_capacity;
};

static inline double world_gravity(const struct world *world)
{
    return world->level->tuning.value[TUNE_GRAVITY];
}

/* Adds an event that concerns no bee and no dog. The result lasts until the next one. */
static inline struct sim_event *world_emit(struct world *world, enum sim_event_kind kind,
                                           vec2 position, const struct level_piece *source)
{
    world->events = memory_reserve(world->events, &world->event_capacity, world->event_count + 1,
                                   sizeof *world->events);
    struct sim_event *event = &world->events[world->event_count++];
    *event = (struct sim_event){
        .kind = kind, .bee = SIM_NOBODY, .dog = SIM_NOBODY, .position = position, .source = source};
    return event;
}

/* The same for what a bee did. Its hive is the source. */
static inline struct sim_event *world_emit_for_bee(struct world *world, enum sim_event_kind kind,
                                                   const struct sim_bee *bee)
{
    struct sim_event *event =
        world_emit(world, kind, bee->position, world->swarm.hives[bee->hive].piece);
    event->bee = bee->id;
    return event;
}
