#include "judge.h"

#include <stdlib.h>

#include "savethedog/base/memory.h"

/* All in world units. */
#define MOST_MOVE 32.0   /* of one thing past another in a tick: just over twice the top speed */
#define MOST_SINK 6.0    /* of one solid into another; less than the line's radius */
#define MOST_DRIFT 0.5   /* of a line at rest, which may settle into the ground by as much */
#define MOST_STRETCH 8.0 /* of a rope, for a moment, when a heavy thing jerks a light one */
#define MOST_SLIP 1e-6   /* of a line on its nail */

const char *fault_name(enum fault fault)
{
    static const char *const names[FAULT_COUNT] = {
        "no fault",
        "a position is not a number",
        "a bee crossed something solid",
        "a bee is inside something solid",
        "a bee stung through something solid",
        "one solid crossed another",
        "one solid is inside another",
        "a line at rest moved",
        "something gained energy",
        "a rope stretched",
        "the line left its nail",
    };
    return names[fault];
}

static void picture_solid(void *context, const struct sim_solid *solid)
{
    struct picture *picture = context;
    vec2 centre = solid->centre;
    struct pictured_solid pictured = {
        .id = solid->id,
        .first_shape = picture->shape_count,
        .shape_count = solid->part_count,
        .box = {centre, centre},
        .mass = solid->mass,
        .moment = solid->moment,
        .spin = solid->spin,
        .centre = centre,
        .velocity = solid->velocity,
    };
    picture->shapes =
        memory_reserve(picture->shapes, &picture->shape_capacity,
                       picture->shape_count + solid->part_count, sizeof *picture->shapes);
    for (size_t i = 0; i < solid->part_count; i++) {
        struct capsule part = {pose_to_world(solid->pose, solid->parts[i].a),
                               pose_to_world(solid->pose, solid->parts[i].b),
                               solid->parts[i].radius};
        picture->shapes[picture->shape_count++] =
            (struct pictured_shape){part, solid->category, solid->id};
        pictured.box = bounds_union(pictured.box, bounds_around(part.a, part.b, part.radius));
    }
    picture->solids = memory_reserve(picture->solids, &picture->solid_capacity,
                                     picture->solid_count + 1, sizeof *picture->solids);
    picture->solids[picture->solid_count++] = pictured;
}

static void mark_as_driving(struct picture *picture, vec2 centre)
{
    for (size_t i = 0; i < picture->solid_count; i++)
        picture->solids[i].drives_itself |= vec_equal(picture->solids[i].centre, centre);
}

static void picture_rigging(struct picture *picture, const struct sim_view *view)
{
    for (size_t i = 0; i < view->dog_count; i++)
        if (view->level->sections[LEVEL_DOGS].items[i].kind == KIND_WALKER)
            mark_as_driving(picture, view->dogs[i].position);
    picture->tie_count = 0;
    picture->ties = memory_reserve(picture->ties, &picture->tie_capacity, view->thing_count,
                                   sizeof *picture->ties);
    for (size_t i = 0; i < view->thing_count; i++) {
        const struct sim_thing *thing = &view->things[i];
        if (thing->piece->kind == KIND_BALLOON && !thing->gone)
            mark_as_driving(picture, thing->pose.position);
        if (thing->holds && !thing->gone)
            picture->ties[picture->tie_count++] =
                (struct pictured_tie){thing->knot, thing->ring, thing->length};
    }
}

void picture_take(struct picture *picture, struct sim_round *round)
{
    const struct sim_view *view = sim_round_view(round);
    picture->shape_count = picture->solid_count = 0;
    picture->blast = false;
    sim_round_each_solid(round, picture_solid, picture);
    picture_rigging(picture, view);
    picture->bee_count = view->bee_count;
    picture->bees = memory_reserve(picture->bees, &picture->bee_capacity, view->bee_count,
                                   sizeof *picture->bees);
    for (size_t i = 0; i < view->bee_count; i++)
        picture->bees[i] = (struct pictured_bee){.position = view->bees[i].position,
                                                 .radius = view->bees[i].radius,
                                                 .alive = view->bees[i].alive,
                                                 .hive = view->hives[view->bees[i].hive].position};
    for (size_t i = 0; i < view->event_count; i++) {
        const struct sim_event *event = &view->events[i];
        picture->blast |= event->kind == SIM_BLAST;
        if (event->bee == SIM_NOBODY)
            continue;
        struct pictured_bee *bee = &picture->bees[view->slot_of_bee[event->bee]];
        if (event->kind == SIM_STING)
            bee->stung = true;
        if (event->kind == SIM_WARP) /* the tick's last act, so there is no way to follow */
            bee->hive = event->position;
        if (event->kind == SIM_WARP || event->kind == SIM_SPAWN || event->kind == SIM_RESPAWN) {
            bee->came_out = true;
            bee->door = event->position;
        }
    }
}

void picture_free(struct picture *picture)
{
    free(picture->shapes);
    free(picture->bees);
    free(picture->solids);
    free(picture->ties);
}

/* Twice the signed area of a triangle. */
static double side(vec2 a, vec2 b, vec2 point)
{
    return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
}

static bool cuts(vec2 from, vec2 to, struct capsule spine)
{
    return (side(spine.a, spine.b, from) > 0) != (side(spine.a, spine.b, to) > 0) &&
           (side(from, to, spine.a) > 0) != (side(from, to, spine.b) > 0);
}

static vec2 foot_on(struct capsule spine, vec2 point)
{
    vec2 along = vec_sub(spine.b, spine.a);
    double share = vec_dot(vec_sub(point, spine.a), along) / (vec_dot(along, along) + 1e-30);
    return vec_lerp(spine.a, spine.b, real_clamp(share, 0, 1));
}

static bool is_inside(struct capsule capsule, vec2 point)
{
    return vec_distance(foot_on(capsule, point), point) < capsule.radius;
}

static bool is_far(struct capsule capsule, vec2 a, vec2 b)
{
    double margin = capsule.radius + MOST_MOVE;
    return real_min(a.x, b.x) - margin > real_max(capsule.a.x, capsule.b.x) ||
           real_max(a.x, b.x) + margin < real_min(capsule.a.x, capsule.b.x) ||
           real_min(a.y, b.y) - margin > real_max(capsule.a.y, capsule.b.y) ||
           real_max(a.y, b.y) + margin < real_min(capsule.a.y, capsule.b.y);
}

/* By winding number. A circle is a shape of its own, so only outlines are left to test. */
static bool is_in_terrain(const struct level *level, vec2 point)
{
    const struct level_pieces *terrain = &level->sections[LEVEL_TERRAIN];
    for (size_t i = 0; i < terrain->count; i++) {
        const struct path *outline = &terrain->items[i].points;
        int winding = 0;
        vec2 a = outline->points[outline->count - 1];
        for (size_t k = 0; k < outline->count; a = outline->points[k++]) {
            vec2 b = outline->points[k];
            if ((a.y <= point.y) != (b.y <= point.y))
                winding += a.y < b.y ? side(a, b, point) > 0 : -(side(a, b, point) < 0);
        }
        if (winding != 0 && terrain->items[i].kind != KIND_GLASS) /* which may have broken */
            return true;
    }
    return false;
}

static bool is_clear(const struct picture *picture, vec2 from, vec2 to, unsigned categories)
{
    for (size_t i = 0; i < picture->shape_count; i++)
        if ((categories >> picture->shapes[i].category & 1U) &&
            cuts(from, to, picture->shapes[i].capsule))
            return false;
    return true;
}

/* A tick has several substeps, so what looks like cutting a corner may have been a way round it. */
static bool could_go_round(const struct picture *picture, struct pictured_shape shape, vec2 from,
                           vec2 to)
{
    for (int i = 0; i < 32; i++) {
        vec2 end = i < 16 ? shape.capsule.a : shape.capsule.b;
        vec2 via = vec_add_scaled(end, vec_from_angle(i * PI / 8), shape.capsule.radius + 1);
        if (vec_distance(from, via) + vec_distance(via, to) < MOST_MOVE &&
            is_clear(picture, from, via, 1U << shape.category) &&
            is_clear(picture, via, to, 1U << shape.category))
            return true;
    }
    return false;
}

/* Whether a point that went from `from` to `to` crossed shape `index`, which moved too. */
static bool crossed(const struct picture *before, const struct picture *after, size_t index,
                    vec2 from, vec2 to)
{
    struct capsule then = before->shapes[index].capsule;
    struct capsule now = after->shapes[index].capsule;
    vec2 old_axis = vec_sub(then.b, then.a);
    vec2 axis = vec_sub(now.b, now.a);
    double squared = vec_dot(axis, axis);
    if (squared == 0)
        return false;
    /* Where the point would be had it moved with the shape. */
    vec2 carried = vec_add_scaled(now.a, axis, vec_dot(vec_sub(from, then.a), old_axis) / squared);
    carried =
        vec_add_scaled(carried, (vec2){-axis.y, axis.x}, side(then.a, then.b, from) / squared);
    return cuts(carried, to, now) && !could_go_round(after, after->shapes[index], carried, to);
}

static bool can_reach_a_dog(const struct picture *picture, vec2 bee, double radius)
{
    for (size_t i = 0; i < picture->shape_count; i++) {
        struct capsule part = picture->shapes[i].capsule;
        vec2 foot = foot_on(part, bee);
        vec2 skin = vec_add(foot, vec_limit(vec_sub(bee, foot), part.radius));
        if (picture->shapes[i].category == SIM_DOG &&
            vec_distance(bee, skin) < radius + MOST_MOVE &&
            is_clear(picture, bee, skin, ~(1U << SIM_DOG)))
            return true;
    }
    return false;
}

/* A line that lies across a hive's centre has bees come out on both sides, as it should. */
static bool came_out_through(const struct picture *picture, const struct pictured_bee *bee)
{
    unsigned walls = ~(1U << SIM_DOG);
    for (size_t i = 0; i < picture->shape_count; i++)
        if (picture->shapes[i].category == SIM_LINE &&
            is_inside(picture->shapes[i].capsule, bee->hive))
            walls &= ~(1U << SIM_LINE);
    return !is_clear(picture, bee->hive, bee->door, walls);
}

static enum fault judge_bee(const struct level *level, const struct picture *before,
                            const struct picture *after, size_t index)
{
    const struct pictured_bee *bee = &after->bees[index];
    vec2 from = bee->came_out ? bee->door : before->bees[index].position;
    vec2 to = bee->position;
    if (!isfinite(to.x + to.y))
        return FAULT_NOT_A_NUMBER;
    if (is_in_terrain(level, to))
        return FAULT_BEE_INSIDE;
    if (bee->came_out && came_out_through(before, bee))
        return FAULT_BEE_CROSSED;
    for (size_t i = 0; i < after->shape_count; i++) {
        /* A harmless bee flies through dogs. */
        if (is_far(after->shapes[i].capsule, from, to) || after->shapes[i].category == SIM_DOG)
            continue;
        if (is_inside(after->shapes[i].capsule, to))
            return FAULT_BEE_INSIDE;
        if (crossed(before, after, i, from, to))
            return FAULT_BEE_CROSSED;
    }
    if (bee->stung && !can_reach_a_dog(before, from, bee->radius) &&
        !can_reach_a_dog(after, to, bee->radius))
        return FAULT_STING_THROUGH;
    return FAULT_NONE;
}

/* The parts of one solid overlap each other, and so may pieces of terrain. */
static enum fault judge_shape(const struct level *level, const struct picture *before,
                              const struct picture *after, size_t index)
{
    struct capsule then = before->shapes[index].capsule;
    struct capsule now = after->shapes[index].capsule;
    enum sim_category category = after->shapes[index].category;
    if (!isfinite(now.a.x + now.a.y + now.b.x + now.b.y))
        return FAULT_NOT_A_NUMBER;
    if (category != SIM_TERRAIN && is_in_terrain(level, now.a))
        return FAULT_SOLID_INSIDE;
    for (size_t i = 0; i < after->shape_count; i++) {
        struct capsule other = after->shapes[i].capsule;
        bool both_fixed = category == SIM_TERRAIN && after->shapes[i].category == SIM_TERRAIN;
        if (after->shapes[i].solid == after->shapes[index].solid || both_fixed ||
            is_far(other, now.a, now.b))
            continue;
        other.radius += now.radius - MOST_SINK;
        if (is_inside(other, now.a) || is_inside(other, now.b) || cuts(now.a, now.b, other))
            return FAULT_SOLID_INSIDE;
        if (crossed(before, after, i, then.a, now.a) || crossed(before, after, i, then.b, now.b))
            return FAULT_SOLID_CROSSED;
    }
    return FAULT_NONE;
}

static enum fault judge_tie(const struct picture *picture, struct pictured_tie tie)
{
    if (tie.length > 0)
        return vec_distance(tie.knot, tie.ring) <= tie.length + MOST_STRETCH ? FAULT_NONE
                                                                             : FAULT_ROPE_STRETCHED;
    for (size_t i = 0; i < picture->shape_count; i++)
        if (picture->shapes[i].category == SIM_LINE &&
            vec_distance(foot_on(picture->shapes[i].capsule, tie.ring), tie.ring) < MOST_SLIP)
            return FAULT_NONE;
    return FAULT_NAIL_LEFT;
}

enum fault judge_tick(const struct level *level, const struct picture *before,
                      const struct picture *after)
{
    /* When something leaves the world, shapes no longer pair up: judge only where things are. */
    struct picture paired = *before;
    if (before->shape_count != after->shape_count)
        paired.shapes = after->shapes;
    paired.shape_count = after->shape_count;

    enum fault fault = FAULT_NONE;
    for (size_t i = 0; i < after->shape_count && fault == FAULT_NONE; i++)
        fault = judge_shape(level, &paired, after, i);
    for (size_t i = 0; i < after->tie_count && fault == FAULT_NONE; i++)
        fault = judge_tie(after, after->ties[i]);
    for (size_t i = 0; i < after->bee_count && fault == FAULT_NONE; i++)
        if (after->bees[i].alive)
            fault = judge_bee(level, &paired, after, i);
    return fault;
}

enum fault judge_rest(const struct picture *before, const struct picture *after)
{
    if (before->shape_count != after->shape_count)
        return FAULT_RESTLESS;
    for (size_t i = 0; i < after->shape_count; i++)
        if (vec_distance(before->shapes[i].capsule.a, after->shapes[i].capsule.a) > MOST_DRIFT)
            return FAULT_RESTLESS;
    return FAULT_NONE;
}
