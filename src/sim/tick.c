#include "tick.h"

#include <assert.h>
#include <stdlib.h>

#include "bees/bees.h"
#include "contacts.h"
#include "dog.h"
#include "elements/lures.h"
#include "elements/things.h"
#include "line.h"
#include "savethedog/level/goal_pieces.h"

/* More iterations change nothing in a shallow heap, but a deep one sags without them. */
enum { FEW_ITERATIONS = 5, MANY_ITERATIONS = 7, DEEP_HEAP_BEES = 200 };
enum { WALKER_ITERATIONS = 20 }; /* for its feet to grip a line that is a tenth of its weight */
enum { MOST_SUBSTEPS = 4 };
enum { EVENTS_PER_BEE = 4, OTHER_EVENTS = 64 }; /* room enough that a running round needs no more */

#define GROUND_FRICTION 1.0
#define ICE_FRICTION 0.03
#define OUT_OF_SIGHT (WORLD_HEIGHT * 1.5) /* units; what has fallen below this is gone */

void world_init(struct world *world, const struct level *level, uint64_t seed)
{
    *world = (struct world){.level = level, .seed = seed};
    dogs_init(world);
    things_init(world);
    swarm_init(&world->swarm, level);
}

static void move_and_collide(void *context, double seconds)
{
    struct world *world = context;
    solids_move(&world->solids, seconds);
    bees_move_and_collide(world, seconds);
    solids_collide(&world->solids);
}

static void accelerate(void *context, double seconds)
{
    struct world *world = context;
    solids_accelerate(&world->solids, world_gravity(world), seconds);
    bees_accelerate(&world->swarm, seconds);
}

void world_launch(struct world *world, struct path *line)
{
    assert(world->engine == NULL);
    /* A new engine each round, filled in a fixed order: its results depend on both. */
    world->engine = engine_create((struct engine_hooks){world, move_and_collide, accelerate});
    world->solids.engine = world->engine;
    contacts_listen(world);
    const struct level_pieces *terrain = &world->level->sections[LEVEL_TERRAIN];
    solids_add_fixed(&world->solids, terrain->items, terrain->count, KIND_GROUND, GROUND_FRICTION);
    solids_add_fixed(&world->solids, terrain->items, terrain->count, KIND_ICE, ICE_FRICTION);
    things_build(world, PRESENCE_FIXED);
    dogs_add_solids(world);
    things_build(world, PRESENCE_MOVING);
    things_build(world, PRESENCE_NO_PEN);
    things_meet_line(world, line);
    if (line->count > 0)
        world->line = line_add(&world->solids, &world->level->tuning, line, nails_in_line(world));
    things_build(world, PRESENCE_OPEN);
    things_fasten(world);
    swarm_fill_pool(&world->swarm, world->engine);
    world->events = memory_reserve(NULL, &world->event_capacity,
                                   EVENTS_PER_BEE * world->swarm.capacity + OTHER_EVENTS,
                                   sizeof *world->events);
}

void world_free(struct world *world)
{
    engine_destroy(world->engine);
    things_free(world);
    solids_free(&world->solids);
    swarm_free(&world->swarm);
    free(world->dog_solids);
    free(world->dogs);
    free(world->walkers);
    free(world->events);
}

static void step(struct world *world)
{
    int iterations = world->swarm.count > DEEP_HEAP_BEES ? MANY_ITERATIONS : FEW_ITERATIONS;
    if (level_count_of_kind(world->level, KIND_WALKER) > 0)
        iterations = WALKER_ITERATIONS;
    int needed = int_max(solids_substeps_needed(&world->solids, SIM_TICK_SECONDS),
                         world->swarm.least_substeps);
    int substeps = int_clamp(needed, 1, MOST_SUBSTEPS);
    for (int i = 0; i < substeps; i++) {
        engine_step(world->engine, SIM_TICK_SECONDS / substeps, iterations);
        things_after_substep(world);
    }
}

static void tidy_solids(struct solids *solids)
{
    for (size_t i = solids->fixed_count; i < solids->count; i++) {
        struct solid *solid = solids->items[i];
        solid->force = (vec2){0, 0};
        solid->torque = 0;
        /* It would otherwise ask for substeps for ever. */
        if (solid->pose.position.y - solid->reach > OUT_OF_SIGHT)
            solid->gone = true;
    }
}

void world_tick(struct world *world)
{
    world->tick++;
    world->event_count = 0;
    bees_before_step(world);
    dogs_before_step(world);
    things_before_step(world);
    step(world);
    bees_after_step(world);
    dogs_after_step(world);
    tidy_solids(&world->solids);
    things_after_step(world);
    bears_notice_gone(world);
}

uint64_t world_hash(const struct world *world, uint64_t hash)
{
    for (size_t i = 0; i < world->solids.count; i++) {
        struct pose pose = world->solids.items[i]->pose;
        hash = hash_vector(hash_vector(hash, pose.position), pose.turn);
    }
    /* Bees are hashed apart and summed, so that the CPU need not wait for each in turn. */
    uint64_t bees = 0;
    for (size_t i = 0; i < world->swarm.count; i++) {
        const struct sim_bee *bee = &world->swarm.shown[i];
        bees += hash_vector(hash_word(i, bee->mask << 8 | bee->state), bee->position);
    }
    return hash_word(hash, bees);
}
