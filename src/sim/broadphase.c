/*
 * A spatial index for Chipmunk that keeps no shapes of its own. Bees' pairs come from the neighbour
 * grid, which steering needs anyway, and pairs with solids from their capsule trees. Chipmunk is
 * handed only pairs that really overlap, always in the same order.
 */
#include "savethedog/base/memory.h"
#include "world.h"

/* Units; how far round a part is searched, to skip the next few searches. */
#define LOOKAHEAD 16.0

struct broadphase {
    cpSpatialIndex index;
    struct world *world;
};

struct collider {
    cpSpatialIndexQueryFunc collide;
    void *space;
};

/* A solid's shapes are brought up to date only when they touch something. */
static cpShape *in_place(cpShape *shape)
{
    cpShapeCacheBB(shape);
    return shape;
}

static void collide_part(struct solid *solid, size_t index, struct solid *other,
                         struct collider collider)
{
    struct solid_part *part = &solid->parts[index];
    struct capsule capsule = solid_to_local(other, solid_part_in_world(solid, index));
    struct capsule_search search = {
        .box = bounds_around(capsule.a, capsule.b, capsule.radius + LOOKAHEAD)};
    while (capsule_tree_next(&other->shape, &search)) {
        double gap = capsule_gap(capsule, other->shape.capsules[search.found]);
        part->room = real_min(part->room, gap);
        if (gap >= 0)
            continue;
        solid->overlap = real_max(solid->overlap, -gap);
        other->overlap = real_max(other->overlap, -gap);
        collider.collide(in_place(part->shape), in_place(other->parts[search.found].shape), 0,
                         collider.space);
    }
}

static void collide_solids(struct world *world, struct collider collider)
{
    for (size_t i = 0; i < world->solid_count; i++) {
        struct solid *solid = world->solids[i];
        solid->overlap = 0;
        if (!solid->moves || solid->gone)
            continue;
        for (size_t index = 0; index < solid->shape.count; index++) {
            struct solid_part *part = &solid->parts[index];
            part->room -= solid->travel + world->solid_travel;
            if (part->room > 0)
                continue;
            part->room = LOOKAHEAD;
            for (size_t earlier = 0; earlier < i; earlier++)
                if (!world->solids[earlier]->gone)
                    collide_part(solid, index, world->solids[earlier], collider);
        }
    }
}

static void move_bees(struct world *world, struct collider collider)
{
    struct swarm *swarm = &world->swarm;
    double seconds = cpSpaceGetCurrentTimeStep(world->space);
    for (size_t i = 0; i < swarm->count; i++) {
        if (!swarm->shown[i].alive)
            continue;
        struct bee_touches touches;
        bee_move(world, &swarm->bees[i], seconds, &touches);
        for (size_t touch = 0; touch < touches.count; touch++) {
            if (touches.shapes[touch]->type == SIM_LINE)
                swarm->crowd[i].pressed_tick = swarm->bees[i].touch_tick = world->tick;
            collider.collide(swarm->bees[i].shape, in_place(touches.shapes[touch]), 0,
                             collider.space);
        }
    }
}

static void collide_bees(struct swarm *swarm, struct collider collider)
{
    swarm_find_pairs(swarm);
    for (size_t i = 0; i < swarm->pairs.count; i++) {
        struct steer_pair pair = swarm->pairs.items[i];
        const struct crowd_member *a = swarm->at_position[pair.first];
        const struct crowd_member *b = swarm->at_position[pair.second];
        double touching = a->radius + b->radius;
        if (vec_distance_squared(swarm->positions[pair.first], swarm->positions[pair.second]) <
            touching * touching)
            collider.collide(a->shape, b->shape, 0, collider.space);
    }
}

static void find_pairs(cpSpatialIndex *index, cpSpatialIndexQueryFunc collide, void *space)
{
    struct world *world = ((struct broadphase *)index)->world;
    struct collider collider = {collide, space};
    move_bees(world, collider);
    collide_bees(&world->swarm, collider);
    collide_solids(world, collider); /* last, so that the solver's last word is the ground's */
    world->solid_travel = 0;
}

static void hold_nothing(cpSpatialIndex *index)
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

/* Chipmunk's space queries and shape removal are not served; this module uses neither. */
static const cpSpatialIndexClass broadphase_class = {
    .destroy = hold_nothing,
    .each = visit_nothing,
    .insert = insert_nothing,
    .reindexQuery = find_pairs,
};

static void replace_index(cpSpatialIndex **index, struct world *world)
{
    struct broadphase *broadphase = memory_new(1, sizeof *broadphase);
    broadphase->index.klass = (cpSpatialIndexClass *)&broadphase_class;
    broadphase->world = world;
    cpSpatialIndexFree(*index);
    *index = &broadphase->index;
}

void world_install_broadphase(struct world *world)
{
    replace_index(&world->space->dynamicShapes, world);
    replace_index(&world->space->staticShapes, world);
}
