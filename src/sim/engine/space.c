/* An engine's life and its step. */
#include <assert.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "private.h"
#include "savethedog/sim/round.h"

#define CONTACT_SLOP 0.5 /* units that shapes may overlap without being eased apart */

/* Stands where Chipmunk's spatial index would, to get a call at the moment that pairs are wanted.
 */
struct empty_index {
    cpSpatialIndex index;
    struct engine *engine;
};

static void call_move_hook(cpSpatialIndex *index, cpSpatialIndexQueryFunc collide, void *space)
{
    struct engine *engine = ((struct empty_index *)index)->engine;
    engine->collide = collide;
    engine->hooks.move(engine->hooks.context, cpSpaceGetCurrentTimeStep(space));
    engine->collide = NULL;
}

void engine_collide(struct engine *engine, struct engine_shape *first, struct engine_shape *second)
{
    assert(engine->collide != NULL);
    engine->collide(first, second, 0, engine->space);
}

static void destroy_nothing(cpSpatialIndex *index)
{
    (void)index;
}

static void visit_nothing(cpSpatialIndex *index, cpSpatialIndexIteratorFunc visit, void *context)
{
    (void)index;
    (void)visit;
    (void)context;
}

static void insert_nothing(cpSpatialIndex *index, void *shape, cpHashValue id)
{
    (void)index;
    (void)shape;
    (void)id;
}

/* The methods left out serve space queries and the removal of shapes, which engine.h does not
 * offer. */
static const cpSpatialIndexClass empty_index_class = {
    .destroy = destroy_nothing,
    .each = visit_nothing,
    .insert = insert_nothing,
    .reindexQuery = call_move_hook,
};

static void replace_index(cpSpatialIndex **index, struct engine *engine)
{
    struct empty_index *empty = memory_new(1, sizeof *empty);
    empty->index.klass = (cpSpatialIndexClass *)&empty_index_class;
    empty->engine = engine;
    cpSpatialIndexFree(*index);
    *index = &empty->index;
}

static void call_accelerate_hook(cpBody *body, cpVect gravity, cpFloat damping, cpFloat seconds)
{
    (void)gravity;
    (void)damping;
    struct engine *engine = body->userData;
    engine->hooks.accelerate(engine->hooks.context, seconds);
    friction_soften(engine);
    warm_start_limit(engine);
}

struct engine *engine_create(struct engine_hooks hooks)
{
    struct engine *engine = memory_new(1, sizeof *engine);
    engine->hooks = hooks;
    engine->space = cpSpaceNew();
    cpSpaceSetCollisionSlop(engine->space, CONTACT_SLOP);
    replace_index(&engine->space->dynamicShapes, engine);
    replace_index(&engine->space->staticShapes, engine);
    /* A body with no shape, there to get a call at the moment that velocities are wanted. */
    struct engine_body *caller = engine_add_body(
        engine, (struct engine_body_def){.mass = 1, .moment = 1, .is_particle = true});
    caller->body.userData = engine;
    caller->body.velocity_func = call_accelerate_hook;
    return engine;
}

void engine_destroy(struct engine *engine)
{
    if (engine == NULL)
        return;
    cpSpaceFree(engine->space); /* first, since it still looks at its bodies */
    for (size_t i = 0; i < engine->joints.count; i++)
        cpConstraintFree(engine->joints.items[i]);
    for (size_t i = 0; i < engine->shapes.count; i++)
        cpShapeFree(engine->shapes.items[i]);
    for (size_t i = 0; i < engine->bodies.count; i++)
        free(engine->bodies.items[i]);
    for (size_t i = 0; i < engine->listeners.count; i++)
        free(engine->listeners.items[i]);
    free(engine->joints.items);
    free(engine->shapes.items);
    free(engine->bodies.items);
    free(engine->listeners.items);
    free(engine->moving_solids.items);
    free(engine->restored_contacts);
    free(engine);
}

void engine_step(struct engine *engine, double seconds, int iterations)
{
    /*
     * Chipmunk scales the impulses that it starts from by the ratio of this step to the last, but
     * not its record of them, and the solver can take back no more than the record. So after a
     * shorter step, an impact would be repaid several times over. Hide the change.
     */
    engine->space->curr_dt = seconds;
    cpSpaceSetIterations(engine->space, iterations);
    cpSpaceStep(engine->space, seconds);
}

double engine_latest_step(const struct engine *engine)
{
    return cpSpaceGetCurrentTimeStep(engine->space);
}

void sim_silence_engine(void)
{
    fflush(stdout);
    int output = dup(STDOUT_FILENO);
    int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (output >= 0 && nowhere >= 0) {
        dup2(nowhere, STDOUT_FILENO);
        cpSpaceFree(cpSpaceNew());
        fflush(stdout);
        dup2(output, STDOUT_FILENO);
    }
    if (nowhere >= 0)
        close(nowhere);
    if (output >= 0)
        close(output);
}
