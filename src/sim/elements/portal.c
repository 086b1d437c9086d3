/* Bees take a portal only when it is the shorter way, so none ever shuttles back and forth. */
#include "../world.h"

static void build(struct world *world, struct thing *portal)
{
    portal->partner = level_portal_partner(world->level, portal->piece);
    world->has_portals = true;
}

/* The distance that a portal saves, less a margin for the flight to its centre. */
static double saving(const struct thing *portal, vec2 from, vec2 target)
{
    return vec_distance(from, target) - vec_distance(from, portal->piece->points.points[0]) -
           vec_distance(portal->partner->points.points[0], target) - HIVE_RADIUS;
}

vec2 portals_route(const struct world *world, vec2 from, vec2 target)
{
    vec2 goal = target;
    double most = 0;
    for (size_t i = 0; i < world->thing_count; i++) {
        const struct thing *portal = &world->things[i];
        if (portal->partner != NULL && saving(portal, from, target) > most) {
            most = saving(portal, from, target);
            goal = portal->piece->points.points[0];
        }
    }
    return goal;
}

static void carry_bees(struct world *world, struct thing *portal)
{
    vec2 entrance = portal->piece->points.points[0];
    for (size_t i = 0; i < world->swarm.count; i++) {
        const struct sim_bee *bee = &world->swarm.shown[i];
        if (bee->alive && vec_distance(bee->position, entrance) < portal->piece->radius &&
            saving(portal, bee->position, world->dogs[bee->dog].position) > 0 &&
            solids_in_sight(world, bee->position, entrance) &&
            !swarm_warp(world, i, portal->partner->points.points[0]))
            return; /* the exit is full or blocked */
    }
}

const struct element_rules element_portal = {.build = build, .after_step = carry_bees};
