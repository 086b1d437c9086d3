/* Lines that get a dog or the swarm somewhere: bridges, ramps, walls, roofs and gutters. */
#include "idea.h"
#include "savethedog/base/memory.h"

#define CLEARANCE 16.0 /* above the ground, of a line that is to lie on it */
#define HEADROOM (2 * DOG_HALF_HEIGHT + 32)

static vec2 floor_below(const struct idea *idea, vec2 point)
{
    /* From inside a hill, the floor is the hill's top. */
    while (point.y > 0 && level_terrain_contains(idea->features->level, point))
        point.y -= DOG_HALF_HEIGHT;
    point.y += features_reach(idea->features, point, (vec2){0, 1}, WORLD_HEIGHT - point.y);
    return (vec2){point.x, point.y - CLEARANCE};
}

/* Between the route's ends, or a little beyond either. */
static vec2 floor_on_route(struct idea *idea, const struct route *route)
{
    vec2 point = vec_lerp(route->from, route->to, random_between(idea->stream, -0.2, 1.2));
    if (chance(idea->stream, 0.5))
        point.y = route->from.y;
    return floor_below(idea, point);
}

static struct ledge any_ledge(struct idea *idea, const struct route *route)
{
    const struct features *features = idea->features;
    if (features->ledge_count > 0 && chance(idea->stream, 0.9))
        return features->ledges[chance_index(idea->stream, features->ledge_count)];
    vec2 at = floor_on_route(idea, route);
    return (struct ledge){at, chance_sign(idea->stream)};
}

static vec2 resting_on(struct idea *idea, struct ledge ledge)
{
    return vec_add(ledge.at, (vec2){-ledge.side * chance_small(idea->stream, 24, 160), -CLEARANCE});
}

/* From a ledge to one that faces it, or out over the drop. */
static void bridge(struct idea *idea, const struct route *route)
{
    struct ledge near = any_ledge(idea, route);
    double span = random_between(idea->stream, 128, 520);
    struct ledge far = {{near.at.x + near.side * span, near.at.y}, -near.side};
    for (size_t i = 0; i < idea->features->ledge_count; i++) {
        struct ledge other = any_ledge(idea, route);
        vec2 across = vec_sub(other.at, near.at);
        if (other.side != near.side && across.x * near.side > fabs(across.y)) {
            far = other;
            break;
        }
    }
    polyline_add(&idea->polyline, resting_on(idea, near));
    if (chance(idea->stream, 0.15))
        polyline_add(&idea->polyline, vec_sub(vec_lerp(near.at, far.at, 0.5),
                                              (vec2){0, chance_small(idea->stream, 32, 128)}));
    polyline_add(&idea->polyline, resting_on(idea, far));
}

/* From the floor up to a ledge, and perhaps over it, or down again beyond. */
static void ramp(struct idea *idea, const struct route *route)
{
    struct ledge ledge = any_ledge(idea, route);
    vec2 top = {ledge.at.x, ledge.at.y - CLEARANCE};
    vec2 slope = {ledge.side, random_between(idea->stream, 0.2, 0.7)};
    vec2 start = vec_add_scaled(top, slope, 2 * CLEARANCE);
    double length = features_reach(idea->features, start, vec_unit(slope), 640);
    polyline_add(&idea->polyline, vec_add_scaled(start, vec_unit(slope), length));
    polyline_add(&idea->polyline, vec_add_scaled(top, slope, -chance_small(idea->stream, 0, 48)));
    if (chance(idea->stream, 0.4))
        polyline_add(
            &idea->polyline,
            floor_below(idea,
                        vec_sub(top, (vec2){ledge.side * chance_small(idea->stream, 48, 400), 0})));
}

/* A hump that stands by itself, over whatever is on the floor. */
static void stile(struct idea *idea, const struct route *route)
{
    vec2 foot = floor_on_route(idea, route);
    double run = random_between(idea->stream, 96, 360);
    double side = chance_sign(idea->stream);
    vec2 top = {foot.x + side * run, foot.y - run * random_between(idea->stream, 0.2, 0.65)};
    polyline_add(&idea->polyline, foot);
    polyline_add(&idea->polyline, top);
    double beyond = chance(idea->stream, 0.5) ? 0 : run;
    polyline_add(&idea->polyline, floor_below(idea, (vec2){top.x + side * beyond, top.y}));
}

/* Something to turn at, with a foot or a brace to stand by. */
static void wall(struct idea *idea, const struct route *route)
{
    vec2 base = floor_on_route(idea, route);
    vec2 top = {base.x, base.y - chance_small(idea->stream, 48, 200)};
    vec2 toe = {base.x + chance_sign(idea->stream) * 48, base.y};
    toe = vec_lerp(base, toe, chance_small(idea->stream, 1, 4));
    polyline_add(&idea->polyline, toe);
    polyline_add(&idea->polyline, chance(idea->stream, 0.5) ? base : top);
    polyline_add(&idea->polyline, vec_equal(polyline_end(&idea->polyline), base) ? top : base);
}

/* A hood that the dog carries, or a wheel that it treads. */
static void moving_roof(struct idea *idea, const struct route *route)
{
    vec2 half = {DOG_HALF_WIDTH + chance_small(idea->stream, 16, 100), 0};
    half.y = DOG_HALF_HEIGHT + chance_small(idea->stream, 20, 80);
    if (chance(idea->stream, 0.25)) {
        double radius = half.x + 24;
        vec2 centre = {route->from.x, route->from.y + DOG_HALF_HEIGHT + CLEARANCE - radius};
        polyline_add_arc(&idea->polyline, centre, (vec2){radius, radius}, 0.65 * PI, 1.7 * PI, 9);
        return;
    }
    for (int side = -1; side <= 1; side += 2) {
        polyline_reverse(&idea->polyline);
        polyline_add(&idea->polyline, vec_add(route->from, (vec2){side * half.x, -half.y}));
        double hem = random_between(idea->stream, -32, DOG_HALF_HEIGHT);
        polyline_add(&idea->polyline, vec_add(route->from, (vec2){side * half.x, hem}));
    }
}

/* A floor that turns up at one end, and comes back as a roof. */
static void covered_way(struct idea *idea, const struct route *route)
{
    if (chance(idea->stream, 0.6)) {
        bridge(idea, route);
    } else {
        polyline_add(&idea->polyline, floor_on_route(idea, route));
        polyline_add(
            &idea->polyline,
            floor_below(idea, vec_add(route->to, chance_offset(idea->stream, (vec2){128, 0}))));
    }
    struct polyline *polyline = &idea->polyline;
    if (chance(idea->stream, 0.5))
        polyline_reverse(polyline);
    vec2 up = {0, -HEADROOM - chance_small(idea->stream, 0, 96)};
    vec2 end = polyline_end(polyline);
    polyline_add(polyline, vec_add(end, up));
    polyline_add(
        polyline,
        vec_add(vec_lerp(end, polyline->points[0], random_between(idea->stream, 0.4, 1.5)), up));
}

/* A long roof on a leg at each end. */
static void arcade(struct idea *idea, const struct route *route)
{
    double beyond = route->to.x < route->from.x ? -1 : 1;
    vec2 ends[] = {route->from,
                   vec_lerp(route->from, route->to, 1 - chance_small(idea->stream, 0, 0.7))};
    double height = DOG_HALF_HEIGHT + chance_small(idea->stream, 32, 128);
    for (int end = 0; end < 2; end++) {
        double out = (2 * end - 1) * beyond * chance_small(idea->stream, 72, 160);
        vec2 eave = {ends[end].x + out, ends[end].y - height};
        polyline_reverse(&idea->polyline);
        polyline_add(&idea->polyline, eave);
        polyline_add(&idea->polyline, idea_foot_below(idea, eave, height));
    }
}

/* A slope from by the route's start to by its end, for a dog to slide on or bees to slide under. */
static void gutter(struct idea *idea, const struct route *route)
{
    vec2 from = route->from;
    if (chance(idea->stream, 0.5)) /* where the swarm is going, or what might fall */
        from = idea->centre;
    double aside = route->on_foot ? 1 : chance_sign(idea->stream);
    from.y += aside * (DOG_HALF_HEIGHT + chance_small(idea->stream, 16, 128));
    vec2 to = vec_add(route->to, chance_offset(idea->stream, (vec2){96, 128}));
    polyline_add(&idea->polyline, vec_lerp(from, to, random_between(idea->stream, -0.4, 0.2)));
    polyline_add(&idea->polyline, vec_lerp(from, to, random_between(idea->stream, 0.4, 1.1)));
    for (int end = 0; end < 2; end++) {
        if (chance(idea->stream, 0.5))
            polyline_add(&idea->polyline, idea_foot_below(idea, polyline_end(&idea->polyline), 96));
        polyline_reverse(&idea->polyline);
    }
}

void idea_draw_way(struct idea *idea)
{
    /* One that is listed more often is chosen more often. */
    static void (*const on_foot[])(struct idea *, const struct route *) = {
        bridge, bridge, bridge,      ramp,        ramp,   stile,
        wall,   wall,   moving_roof, covered_way, arcade, gutter};
    const struct features *features = idea->features;
    const struct route *route =
        &features->routes[chance_index(idea->stream, features->route_count)];
    if (route->on_foot)
        on_foot[chance_index(idea->stream, COUNT_OF(on_foot))](idea, route);
    else if (chance(idea->stream, 0.5))
        gutter(idea, route);
    else
        idea_draw_cover(idea);
}
