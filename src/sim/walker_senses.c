#include "walker_senses.h"

#include "savethedog/level/walker.h"
#include "savethedog/sim/pen.h"

#define FLOOR 0.5          /* the cosine of the steepest slope that counts as under its feet */
#define WALL_MARGIN 1.5    /* units, beyond a tick's travel, at which it sees a wall */
#define FLEEING_SHARE 0.5  /* of its pace; what moves off this fast is not in its way */
#define SAME_DISTANCE 1e-6 /* units; allows for rounding */

/* Of a line's end, in units below the dog's centre. */
#define HOP_LOWEST 11.0     /* the skid takes a lower one */
#define HOP_HIGHEST (-10.0) /* a higher one is a wall */

#define HOP_CLEARANCE 8.0 /* units */
#define HOP_LEAD 0.8      /* of the time to the top of a hop, by which it takes off early */
#define HOOK_LENGTH 48.0  /* units of a line over which its way from an end is judged */

static void add_touch(void *context, const struct engine_touch *touch)
{
    struct footing *footing = context;
    if (touch->normal.y < FLOOR)
        return;
    double load = fabs(vec_dot(touch->impulse, touch->normal));
    vec2 sole = vec_add(footing->dog->pose.position, (vec2){0, DOG_HALF_HEIGHT});
    vec2 velocity = solid_velocity_at(engine_shape_owner(touch->other), sole);
    footing->on_line |= engine_shape_category(touch->other) == SIM_LINE;
    footing->load += load;
    footing->up = vec_add_scaled(footing->up, touch->normal, -load);
    footing->velocity = vec_add_scaled(footing->velocity, velocity, load);
}

struct footing footing_of(const struct solid *dog)
{
    struct footing footing = {.dog = dog};
    engine_body_each_touch(dog->body, add_touch, &footing);
    if (footing.load == 0)
        return (struct footing){.dog = dog, .up = {0, -1}};
    footing.up = vec_unit(footing.up);
    footing.velocity = vec_scale(footing.velocity, 1 / footing.load);
    return footing;
}

/* The shortest way from one spine to another that does not cross it. */
static vec2 between_spines(struct capsule from, struct capsule to)
{
    vec2 ways[] = {vec_sub(to.a, segment_nearest(from.a, from.b, to.a)),
                   vec_sub(to.b, segment_nearest(from.a, from.b, to.b)),
                   vec_sub(segment_nearest(to.a, to.b, from.a), from.a),
                   vec_sub(segment_nearest(to.a, to.b, from.b), from.b)};
    vec2 shortest = ways[0];
    for (size_t i = 1; i < COUNT_OF(ways); i++)
        if (vec_dot(ways[i], ways[i]) < vec_dot(shortest, shortest))
            shortest = ways[i];
    return shortest;
}

/* Whether `way` ends on a joint of the line, past which the line comes nearer still. */
static bool ends_on_hidden_joint(struct capsule part, const struct solid *line, size_t index,
                                 vec2 way)
{
    const struct capsule *faces = line->shape.capsules;
    double distance = vec_length(way);
    for (size_t next = index > 0 ? index - 1 : 1; next <= index + 1; next += 2) {
        if (next >= line->shape.count)
            break;
        vec2 joint = next < index ? faces[index].a : faces[index].b;
        double to_joint = vec_length(vec_sub(joint, segment_nearest(part.a, part.b, joint)));
        if (to_joint <= distance + SAME_DISTANCE &&
            vec_length(between_spines(part, faces[next])) < distance - SAME_DISTANCE)
            return true;
    }
    return false;
}

/* Whether a part of the dog, in the world, runs into a sheer face of `other`. */
static bool meets_sheer_face(const struct world *world, struct capsule part,
                             const struct solid *other, double heading)
{
    struct capsule local = solid_to_local(other, part);
    struct capsule_search search = {.box = bounds_around(local.a, local.b, local.radius)};
    while (capsule_tree_next(&other->shape, &search)) {
        struct capsule face = other->shape.capsules[search.found];
        vec2 local_way = between_spines(local, face);
        if (other == world->line && ends_on_hidden_joint(local, other, search.found, local_way))
            continue;
        vec2 way = vec_rotate(local_way, other->pose.turn);
        if (vec_length(way) < local.radius + face.radius &&
            vec_unit(way).x * heading > WALKER_SHEER)
            return true;
    }
    return false;
}

/* What the line touches, bees apart. */
struct line_support {
    const struct solid *dog;
    bool on_dog, touches_other;
};

static void add_support(void *context, const struct engine_touch *touch)
{
    struct line_support *support = context;
    if (engine_shape_category(touch->other) == SIM_BEE)
        return;
    if (engine_shape_owner(touch->other) != support->dog)
        support->touches_other = true;
    else if (touch->normal.y >= FLOOR)
        support->on_dog = true;
}

/* A hat, lighter than the dog, goes where it goes: a brim before its face is no wall. */
static bool wears_line(const struct world *world, const struct solid *dog)
{
    struct line_support support = {.dog = dog};
    engine_body_each_touch(world->line->body, add_support, &support);
    return support.on_dog && !support.touches_other && world->line->mass < dog->mass;
}

bool walker_faces_wall(const struct world *world, size_t index, const struct footing *footing)
{
    const struct sim_dog *dog = &world->dogs[index];
    const struct solid *solid = world->dog_solids[index];
    double heading = heading_of(dog);
    double pace = world->walkers[index].pace;
    vec2 look = vec_scale(way_of(dog, footing), pace * SIM_TICK_SECONDS + WALL_MARGIN);
    struct capsule side =
        solid_part_in_world(solid, dog->faces_left ? WALKER_LEFT_SIDE : WALKER_RIGHT_SIDE);
    side.a = solid_part_in_world(solid, dog->faces_left ? WALKER_LEFT_SKID : WALKER_RIGHT_SKID).b;
    struct capsule side_ahead = capsule_moved(side, look);
    struct capsule top_ahead = capsule_moved(solid_part_in_world(solid, WALKER_TOP), look);
    struct near_solids near = solids_near(
        &world->solids, bounds_around(solid->box.low, solid->box.high, vec_length(look)));
    for (size_t i = 0; i < near.count; i++) {
        const struct solid *other = near.items[i];
        if (other == solid || can_push(solid, other))
            continue;
        if (other == world->line && wears_line(world, solid))
            continue;
        double away = (solid_velocity_at(other, side.a).x - footing->velocity.x) * heading;
        if (away <= FLEEING_SHARE * pace + WALKER_STALL_SPEED &&
            (meets_sheer_face(world, side_ahead, other, heading) ||
             meets_sheer_face(world, top_ahead, other, heading)))
            return true;
    }
    return false;
}

/* For an end from which the line goes on to `next`. */
static double hop_speed(const struct world *world, size_t index, vec2 end, vec2 next)
{
    const struct sim_dog *dog = &world->dogs[index];
    vec2 offset = vec_sub(end, dog->position);
    vec2 onward = vec_unit(vec_sub(next, end));
    bool leads_on = onward.x * heading_of(dog) > 0 && fabs(onward.y) < WALKER_SHEER;
    double gravity = world_gravity(world);
    if (!leads_on || offset.y > HOP_LOWEST || offset.y < HOP_HIGHEST || gravity == 0)
        return 0;
    double speed = sqrt(2 * gravity * (HOP_LOWEST - offset.y + HOP_CLEARANCE));
    double lead = world->walkers[index].pace * (HOP_LEAD * speed / gravity + SIM_TICK_SECONDS);
    double ahead = offset.x * heading_of(dog) - DOG_HALF_WIDTH;
    return ahead > 0 && ahead < LINE_RADIUS + lead + WALL_MARGIN ? speed : 0;
}

/* The point HOOK_LENGTH along the line from one of its ends, or else the other end. */
static vec2 past_hook(const struct solid *line, bool from_last)
{
    double left = HOOK_LENGTH;
    vec2 at = {0, 0};
    for (size_t i = 0; i < line->shape.count && left > 0; i++) {
        struct capsule part = solid_part_in_world(line, from_last ? line->shape.count - 1 - i : i);
        vec2 from = from_last ? part.b : part.a;
        vec2 along = vec_sub(from_last ? part.a : part.b, from);
        at = vec_add(from, vec_limit(along, left));
        left -= vec_length(along);
    }
    return at;
}

double walker_hop_speed(const struct world *world, size_t index)
{
    const struct solid *line = world->line;
    if (line == NULL || line->gone)
        return 0;
    vec2 first = solid_part_in_world(line, 0).a;
    vec2 last = solid_part_in_world(line, line->shape.count - 1).b;
    return real_max(hop_speed(world, index, first, past_hook(line, false)),
                    hop_speed(world, index, last, past_hook(line, true)));
}
