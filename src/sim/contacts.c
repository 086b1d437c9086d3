/* Chipmunk's callbacks only queue events. They keep no state and never deduplicate. */
#include "world.h"

#define STRIKING_SPEED 40.0 /* units/s; anything gentler is leaning, not striking */

static double approach_speed(const cpArbiter *arbiter, cpVect point)
{
    CP_ARBITER_GET_BODIES(arbiter, first, second);
    cpVect closing = cpvsub(cpBodyGetVelocityAtWorldPoint(first, point),
                            cpBodyGetVelocityAtWorldPoint(second, point));
    return cpvdot(closing, cpArbiterGetNormal(arbiter));
}

static int index_of_bee(const struct world *world, const cpShape *shape)
{
    return (int)((const struct bee *)shape->userData - world->swarm.bees);
}

static cpBool on_strike(cpArbiter *arbiter, cpSpace *space, cpDataPointer context)
{
    (void)space;
    struct world *world = context;
    CP_ARBITER_GET_SHAPES(arbiter, striker, struck);
    cpVect point = cpArbiterGetPointB(arbiter, 0);
    struct sim_event event = {SIM_IMPACT, -1, -1, from_engine(point),
                              approach_speed(arbiter, point)};
    if (striker->type == SIM_BEE) {
        event.kind = SIM_HIT;
        event.bee = index_of_bee(world, striker);
    }
    if (event.speed > STRIKING_SPEED)
        world_emit(world, event);
    return cpTrue;
}

static cpBool on_bee_at_dog(cpArbiter *arbiter, cpSpace *space, cpDataPointer context)
{
    (void)space;
    struct world *world = context;
    CP_ARBITER_GET_SHAPES(arbiter, bee, dog);
    /* The contact's own points are swapped with its shapes only in this copy. */
    vec2 point = from_engine(cpArbiterGetContactPointSet(arbiter).points[0].pointB);
    const struct solid *solid = dog->userData;
    /* A bee pressed deep into the line can overlap a dog on its other side. */
    if (solids_in_sight(world, from_engine(bee->body->p), point))
        world_emit(world,
                   (struct sim_event){SIM_STING, index_of_bee(world, bee), solid->index, point, 0});
    return cpTrue;
}

static cpCollisionHandler *handler_for(struct world *world, enum sim_category first,
                                       enum sim_category second)
{
    cpCollisionHandler *handler = cpSpaceAddCollisionHandler(world->space, first, second);
    handler->userData = world;
    return handler;
}

void world_watch_contacts(struct world *world)
{
    handler_for(world, SIM_BEE, SIM_LINE)->beginFunc = on_strike;
    handler_for(world, SIM_LINE, SIM_TERRAIN)->beginFunc = on_strike;
    handler_for(world, SIM_BEE, SIM_DOG)->preSolveFunc = on_bee_at_dog;
}
