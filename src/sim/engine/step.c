/* One step, made of Chipmunk's stages, with the hooks and our own corrections between them. */
#include <assert.h>

#include "private.h"

#define CONTACT_SLOP 0.5 /* units that shapes may overlap without being eased apart */

/*
 * Chipmunk would scale the impulses that it starts from by the ratio of this step to the last, but
 * not its record of them, and the solver can take back no more than the record. So after a shorter
 * step, an impact would be repaid several times over.
 */
#define WHOLE_IMPULSE 1.0

void engine_collide(struct engine *engine, struct engine_shape *first, struct engine_shape *second)
{
    assert(engine->is_moving);
    cpSpaceCollideShapes(shape_to_engine(first), shape_to_engine(second), 0, engine->space);
}

static void forget_touches(cpArray *arbiters)
{
    for (int i = 0; i < arbiters->num; i++) {
        cpArbiter *arbiter = arbiters->arr[i];
        arbiter->state = CP_ARBITER_STATE_NORMAL;
        arbiter->body_a->arbiterList = arbiter->body_b->arbiterList = NULL;
    }
    arbiters->num = 0;
}

/* Nobody asks what a particle touches. */
static void list_touch(cpBody *body, cpArbiter *arbiter)
{
    if (body_of(body)->role == BODY_PARTICLE)
        return;
    cpArbiterThreadForBody(arbiter, body)->next = body->arbiterList;
    body->arbiterList = arbiter;
}

static cpBool is_worth_keeping(void *arbiter, void *space)
{
    bool touches = ((cpArbiter *)arbiter)->stamp == ((cpSpace *)space)->stamp;
    return touches || cpSpaceArbiterSetFilter(arbiter, space);
}

static void find_contacts(struct engine *engine, double seconds)
{
    cpSpace *space = engine->space;
    space->stamp++;
    forget_touches(space->arbiters);
    cpSpacePushFreshContactBuffer(space);
    engine->is_moving = true;
    engine->hooks.move(engine->hooks.context, seconds);
    engine->is_moving = false;
    cpHashSetFilter(space->cachedArbiters, is_worth_keeping, space);
}

static void prepare(struct engine *engine, double seconds)
{
    const cpArray *arbiters = engine->space->arbiters;
    for (int i = 0; i < arbiters->num; i++) {
        cpArbiter *arbiter = arbiters->arr[i];
        list_touch(arbiter->body_a, arbiter);
        list_touch(arbiter->body_b, arbiter);
        cpArbiterPreStep(arbiter, seconds, CONTACT_SLOP, engine->eased_share);
    }
    for (size_t i = 0; i < engine->joints.count; i++) {
        cpConstraint *joint = engine->joints.items[i];
        joint->klass->preStep(joint, seconds);
    }
}

static void start_from_last_impulses(struct engine *engine)
{
    warm_start_limit(engine);
    const cpArray *arbiters = engine->space->arbiters;
    for (int i = 0; i < arbiters->num; i++)
        cpArbiterApplyCachedImpulse(arbiters->arr[i], WHOLE_IMPULSE);
    for (size_t i = 0; i < engine->joints.count; i++) {
        cpConstraint *joint = engine->joints.items[i];
        joint->klass->applyCachedImpulse(joint, WHOLE_IMPULSE);
    }
}

static void solve(struct engine *engine, double seconds, int iterations)
{
    const cpArray *arbiters = engine->space->arbiters;
    for (int iteration = 0; iteration < iterations; iteration++) {
        for (int i = 0; i < arbiters->num; i++) {
            cpArbiter *arbiter = arbiters->arr[i];
            if (body_of(arbiter->body_a)->role == BODY_PARTICLE)
                particle_solve_contact(arbiter);
            else
                cpArbiterApplyImpulse(arbiter);
        }
        for (size_t i = 0; i < engine->joints.count; i++) {
            cpConstraint *joint = engine->joints.items[i];
            joint->klass->applyImpulse(joint, seconds);
        }
    }
}

void engine_step(struct engine *engine, double seconds, int iterations)
{
    if (seconds != engine->step_seconds)
        engine->eased_share = bias_coef(cpSpaceGetCollisionBias(engine->space), seconds);
    engine->step_seconds = seconds;
    find_contacts(engine, seconds);
    prepare(engine, seconds);
    engine->hooks.accelerate(engine->hooks.context, seconds);
    friction_soften(engine);
    start_from_last_impulses(engine);
    solve(engine, seconds, iterations);
}

double engine_latest_step(const struct engine *engine)
{
    return engine->step_seconds;
}
