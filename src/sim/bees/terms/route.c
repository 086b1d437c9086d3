#include "route.h"

/* In bee radii. */
#define CLEARANCE 1.2 /* from a wall; an opening narrower than twice this is passed by */
#define STRIDE 0.75   /* short enough to turn into an opening of three radii, not step across it */
#define SQUEEZE 0.9   /* the room that a straight flight needs */
#define NEAR_WALL 6.0 /* a bee that is farther from one, and in no heap, is not held up by it */
#define HEADWAY 4.0   /* a free flight this long, that ends nearer than the bee is, is a way on */
#define STRAYING 2.5  /* a look along a wall ends this much farther from the target */
#define SHORTEST_LOOK 4.0

#define DOG_CORE 24.0 /* units about a dog's centre that are all dog */

enum prospect { PROSPECT_NONE, PROSPECT_LOOK, PROSPECT_WAY_ON, PROSPECT_WAY_IN };

struct tracer {
    const struct world *world;
    vec2 target;
    double radius, range;
    double held_at; /* units from the target at which the wall stops this bee */
};

struct wall_spot {
    vec2 at, normal;
    const struct solid *solid;
};

struct trace {
    struct route route;
    enum prospect prospect;
    double length;
};

static bool can_fly(const struct tracer *tracer, vec2 from, double distance)
{
    vec2 to = vec_add_scaled(from, steer_seek(from, tracer->target), distance);
    struct capsule flight = {from, to, SQUEEZE * tracer->radius};
    return !solids_touch(&tracer->world->solids, flight, MASK_OF_WALLS);
}

/* Moves a point to the clearance from the nearest wall, and out of a corner's other wall too. */
static bool hug_wall(const struct tracer *tracer, vec2 point, struct wall_spot *spot)
{
    double clearance = CLEARANCE * tracer->radius;
    for (int attempt = 0; attempt < 4; attempt++) {
        double reach = (attempt == 0 ? 1.4 : 0.95) * clearance;
        struct solid_nearest wall =
            solids_nearest(&tracer->world->solids, point, MASK_OF_WALLS, reach);
        if (wall.solid == NULL)
            return attempt > 0;
        point = vec_add_scaled(point, wall.normal, clearance - wall.gap);
        *spot = (struct wall_spot){point, wall.normal, wall.solid};
    }
    return true;
}

/* In a corner the nearest wall may be the one just left, so the other one leads the way. */
static bool stride_on(const struct tracer *tracer, double side, struct wall_spot *spot)
{
    double stride = STRIDE * tracer->radius;
    vec2 from = spot->at;
    vec2 heading = vec_scale(vec_perpendicular(spot->normal), side);
    vec2 eighth_outward = {sqrt(0.5), -side * sqrt(0.5)};
    for (int eighth = 0; eighth < 5; eighth++, heading = vec_rotate(heading, eighth_outward)) {
        struct wall_spot next;
        if (!hug_wall(tracer, vec_add_scaled(from, heading, stride), &next))
            return false;
        vec2 moved = vec_sub(next.at, from);
        bool keeps_side = side * vec_cross(next.normal, moved) > 0;
        if (keeps_side && vec_length(moved) > stride / 4) {
            *spot = next;
            return true;
        }
    }
    return false;
}

static void add_point(struct route *route, const struct solid *along, vec2 at)
{
    route->points[route->count++] = (struct route_point){along, pose_to_local(along->pose, at)};
}

static enum prospect prospect_at(const struct tracer *tracer, struct wall_spot spot)
{
    double distance = vec_distance(spot.at, tracer->target);
    struct capsule body = {spot.at, spot.at, tracer->radius};
    if (distance < DOG_HALF_WIDTH + DOG_HALF_HEIGHT + tracer->radius &&
        solids_gap(&tracer->world->solids, body, MASK_OF(SIM_DOG), 1) < 0)
        return PROSPECT_WAY_IN;
    bool faces_wall = vec_dot(spot.normal, vec_sub(tracer->target, spot.at)) < -0.3 * distance;
    if (faces_wall)
        return PROSPECT_NONE;
    double to_touch = real_max(distance - DOG_CORE - tracer->radius, 0);
    double to_gain = real_max(distance - tracer->held_at, 0) + HEADWAY * tracer->radius;
    if (!can_fly(tracer, spot.at, real_min(to_touch, to_gain)))
        return PROSPECT_NONE;
    return can_fly(tracer, spot.at, to_touch) ? PROSPECT_WAY_IN : PROSPECT_WAY_ON;
}

/* Takes the route so far, and one more point so that the bee is through before it lets go. */
static struct trace way_through(const struct tracer *tracer, struct trace trace,
                                struct wall_spot spot)
{
    vec2 inward = vec_limit(vec_sub(tracer->target, spot.at), (HEADWAY - 1) * tracer->radius);
    add_point(&trace.route, spot.solid, spot.at);
    add_point(&trace.route, spot.solid, vec_add(spot.at, inward));
    return trace;
}

/* `side` is 1 or -1. */
static struct trace trace_wall(const struct tracer *tracer, struct wall_spot spot, double side)
{
    struct trace best = {0};
    struct trace trace = {0};
    double spacing = tracer->range / (ROUTE_MOST_POINTS - 4);
    double unmarked = spacing;
    bool strayed = false;
    while (best.prospect != PROSPECT_WAY_IN) {
        vec2 from = spot.at;
        if (!stride_on(tracer, side, &spot) || !bounds_contain(WHOLE_WORLD, spot.at))
            break;
        trace.length += vec_distance(from, spot.at);
        unmarked += vec_distance(from, spot.at);
        if (trace.length > tracer->range)
            break;
        trace.prospect = prospect_at(tracer, spot);
        if (trace.prospect > best.prospect)
            best = way_through(tracer, trace, spot);
        if (unmarked < spacing)
            continue;
        unmarked = 0;
        add_point(&trace.route, spot.solid, spot.at);
        strayed |=
            vec_distance(spot.at, tracer->target) > tracer->held_at + STRAYING * tracer->radius;
        if (best.prospect <= PROSPECT_LOOK && !strayed &&
            trace.length > SHORTEST_LOOK * tracer->radius) {
            best = trace;
            best.prospect = PROSPECT_LOOK;
        }
    }
    return best;
}

/* Where the bee meets a wall on its way to the target, if it does. */
static bool find_wall(const struct tracer *tracer, const struct sim_bee *bee,
                      struct wall_spot *spot)
{
    double clearance = CLEARANCE * tracer->radius;
    double most = vec_distance(bee->position, tracer->target) - DOG_CORE - tracer->radius;
    if (can_fly(tracer, bee->position, real_max(most, 0)))
        return false;
    if (bee->steering.neighbours == 0)
        most = real_min(most, NEAR_WALL * tracer->radius);
    vec2 heading = steer_seek(bee->position, tracer->target);
    for (double flown = 0; flown <= most;) {
        vec2 at = vec_add_scaled(bee->position, heading, flown);
        struct solid_nearest wall =
            solids_nearest(&tracer->world->solids, at, MASK_OF_WALLS, 4 * clearance);
        if (wall.gap < 1.1 * clearance)
            return hug_wall(tracer, at, spot);
        flown += wall.gap - clearance;
    }
    return false;
}

/* A way in should be short, and a look along the wall long. */
static bool is_better(const struct trace *trace, const struct trace *rival)
{
    if (trace->prospect != rival->prospect)
        return trace->prospect > rival->prospect;
    return trace->prospect == PROSPECT_LOOK ? trace->length > rival->length
                                            : trace->length < rival->length;
}

bool route_find(const struct world *world, const struct bee *bee, bool curious, struct route *route)
{
    const struct sim_bee *shown = bee->shown;
    const double *tuning = shown->tuning->value;
    struct tracer tracer = {world, shown->steering.target, shown->radius, tuning[TUNE_PROBE_RANGE],
                            0};
    struct wall_spot start;
    if (!find_wall(&tracer, shown, &start))
        return false;
    tracer.held_at = vec_distance(start.at, tracer.target);
    struct trace best = trace_wall(&tracer, start, 1);
    struct trace other = trace_wall(&tracer, start, -1);
    if (is_better(&other, &best))
        best = other;
    if (best.prospect < (curious ? PROSPECT_LOOK : PROSPECT_WAY_ON))
        return false;
    *route = best.route;
    route->leads_in = best.prospect > PROSPECT_LOOK;
    /* Twice the time at top speed, and a second to get out of the heap. */
    double distance = vec_distance(shown->position, start.at) + best.length;
    route->last_tick = world->tick + sim_ticks(1 + 2 * distance / tuning[TUNE_BEE_SPEED]);
    return true;
}
