/* An engine's state between steps, and the way back to it. */
#include <stdlib.h>
#include <string.h>

#include "private.h"
#include "savethedog/base/snapshot.h"

struct engine_state {
    struct snapshot memory;       /* bodies, shapes, joints and arbiters, each at its own address */
    struct pointer_list cached;   /* the arbiters that the space remembers */
    struct pointer_list touching; /* those of the latest step, in its order */
    struct cpContact *contacts;   /* of the cached ones, in their order */
    size_t contact_count, contact_capacity;
    cpTimestamp stamp;
};

static void keep_arbiter(void *element, void *context)
{
    struct engine_state *state = context;
    cpArbiter *arbiter = element;
    pointer_list_add(&state->cached, arbiter);
    snapshot_keep(&state->memory, arbiter, sizeof *arbiter);
    for (int i = 0; i < arbiter->count; i++) {
        state->contacts = memory_reserve(state->contacts, &state->contact_capacity,
                                         state->contact_count + 1, sizeof *state->contacts);
        state->contacts[state->contact_count++] = arbiter->contacts[i];
    }
}

static size_t size_of(cpConstraint *joint)
{
    if (rope_of(joint) != NULL)
        return sizeof(struct engine_rope);
    return cpConstraintIsPivotJoint(joint) ? sizeof(cpPivotJoint) : sizeof(cpSimpleMotor);
}

struct engine_state *engine_save(const struct engine *engine)
{
    struct engine_state *state = memory_new(1, sizeof *state);
    for (size_t i = 0; i < engine->bodies.count; i++)
        snapshot_keep(&state->memory, engine->bodies.items[i], sizeof(cpBody));
    for (size_t i = 0; i < engine->shapes.count; i++) {
        cpShape *shape = engine->shapes.items[i];
        bool is_disc = shape->klass->type == CP_CIRCLE_SHAPE;
        snapshot_keep(&state->memory, shape,
                      is_disc ? sizeof(cpCircleShape) : sizeof(cpSegmentShape));
    }
    for (size_t i = 0; i < engine->joints.count; i++)
        snapshot_keep(&state->memory, engine->joints.items[i], size_of(engine->joints.items[i]));
    cpHashSetEach(engine->space->cachedArbiters, keep_arbiter, state);
    for (int i = 0; i < engine->space->arbiters->num; i++)
        pointer_list_add(&state->touching, engine->space->arbiters->arr[i]);
    state->stamp = engine->space->stamp;
    return state;
}

static cpBool return_to_pool(void *arbiter, void *pool)
{
    cpArrayPush(pool, arbiter);
    return cpFalse;
}

static void *take_as_it_is(const void *shapes, void *arbiter)
{
    (void)shapes;
    return arbiter;
}

/* The space's clock is not turned back, since it tells which of its buffers are free. */
static void remember_again(struct engine *engine, const struct engine_state *state)
{
    cpSpace *space = engine->space;
    free(engine->restored_contacts);
    engine->restored_contacts =
        memory_copy(state->contacts, state->contact_count, sizeof *state->contacts);
    struct cpContact *contacts = engine->restored_contacts;
    for (size_t i = 0; i < state->cached.count; i++) {
        cpArbiter *arbiter = state->cached.items[i];
        arbiter->contacts = contacts;
        contacts += arbiter->count;
        arbiter->stamp += space->stamp - state->stamp;
        const cpShape *shapes[] = {arbiter->a, arbiter->b};
        cpHashSetInsert(space->cachedArbiters, CP_HASH_PAIR(arbiter->a, arbiter->b), shapes,
                        take_as_it_is, arbiter);
    }
    space->arbiters->num = 0;
    for (size_t i = 0; i < state->touching.count; i++)
        cpArrayPush(space->arbiters, state->touching.items[i]);
}

void engine_restore(struct engine *engine, const struct engine_state *state)
{
    cpArray *pool = engine->space->pooledArbiters;
    cpHashSetFilter(engine->space->cachedArbiters, return_to_pool, pool);
    /* Those that are put back have a shape again, and so leave the pool. */
    for (int i = 0; i < pool->num; i++)
        ((cpArbiter *)pool->arr[i])->a = NULL;
    snapshot_put_back(&state->memory);
    int spare = 0;
    for (int i = 0; i < pool->num; i++)
        if (((cpArbiter *)pool->arr[i])->a == NULL)
            pool->arr[spare++] = pool->arr[i];
    pool->num = spare;
    remember_again(engine, state);
}

size_t engine_state_bytes(const struct engine_state *state)
{
    return state->memory.size + state->contact_count * sizeof *state->contacts +
           (state->cached.count + state->touching.count) * sizeof(void *);
}

void engine_state_destroy(struct engine_state *state)
{
    snapshot_free(&state->memory);
    free(state->cached.items);
    free(state->touching.items);
    free(state->contacts);
    free(state);
}
