/*
 * A walker's feet are a moving belt, so friction alone drives it: it keeps its pace over whatever
 * it stands on, pushes that back as a real dog would, and gets nowhere in mid-air.
 */
#include "walker.h"

#include "savethedog/level/walker.h"
#include "savethedog/sim/pen.h"
#include "world.h"

#define FOOT_FRICTION 2.5  /* enough to climb briskly on a skid, also on the line, which has 0.8 */
#define ACCELERATION 600.0 /* units/s^2; gentle enough not to kick a short line away */
#define STEEP 0.63         /* the sine of 39 degrees */
#define SHEER 0.78         /* of 51 degrees; what is steeper is a wall */
#define MOST_SCRAMBLE 72.0 /* units up a steep slope; a step on its skid is shorter */
#define FLOOR 0.5          /* the cosine of the steepest slope that counts as under its feet */
#define WOBBLE_SHARE 0.5  /* that counts of a scramble on the line: a drawn ramp has steep patches \
                           */
#define WALL_MARGIN 1.5   /* units, beyond a tick's travel, at which it sees a wall */
#define STALL_SPEED 5.0   /* units/s */
#define FLEEING_SHARE 0.5 /* of its pace; what moves off this fast is not in its way */
#define PUSH_DROP 32.0    /* units from its chest down to where a push acts */
/* Of a line's end, in units below the dog's centre: the skid takes a lower one, and a higher is a
 * wall. */
#define HOP_LOWEST 11.0
#define HOP_HIGHEST (-10.0)
#define HOP_CLEARANCE 8.0  /* units */
#define HOOK_LENGTH 48.0   /* units of a line over which its way from an end is judged */
#define HOP_LEAD 0.8       /* of the time to the top of a hop, by which it takes off early */
enum { HOP_TICKS = 60 };   /* at least, between two hops; so after one that fails, it turns */
enum { TURN_TICKS = 24 };  /* at least, between two turns */
enum { STALL_TICKS = 30 }; /* of getting nowhere, after which it turns */
enum { STRIDE_TICKS = 6 }; /* off the ground, that still count as trotting */

static const enum walker_part feet[] = {WALKER_SOLE, WALKER_LEFT_SKID, WALKER_RIGHT_SKID};

/* What it stands on, averaged by the weight that each touch bears. */
struct footing {
    const struct solid *dog;
    double load;
    vec2 up, velocity;
    bool on_line;
};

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

static struct footing footing_of(const struct solid *dog)
{
    struct footing footing = {.dog = dog};
    engine_body_each_touch(dog->body, add_touch, &footing);
    if (footing.load == 0)
        return (struct footing){.dog = dog, .up = {0, -1}};
    footing.up = vec_unit(footing.up);
    footing.velocity = vec_scale(footing.velocity, 1 / footing.load);
    return footing;
}

static double heading_of(const struct sim_dog *dog)
{
    return dog->faces_left ? -1 : 1;
}

/* The unit vector along the ground, the way that it faces. */
static vec2 way_of(const struct sim_dog *dog, const struct footing *footing)
{
    return vec_scale((vec2){-footing->up.y, footing->up.x}, heading_of(dog));
}

static bool has_set_off(const struct world *world, size_t dog)
{
    const double *numbers = world->level->sections[LEVEL_DOGS].items[dog].numbers;
    return world->tick > sim_ticks(numbers[WALKER_WAITS]) && numbers[WALKER_SPEED] != 0;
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

/* Whether a part of the dog, in the world, runs into a sheer face of `other`. */
static bool meets_sheer_face(struct capsule part, const struct solid *other, double heading)
{
    struct capsule local = solid_to_local(other, part);
    struct capsule_search search = {.box = bounds_around(local.a, local.b, local.radius)};
    while (capsule_tree_next(&other->shape, &search)) {
        struct capsule face = other->shape.capsules[search.found];
        vec2 way = vec_rotate(between_spines(local, face), other->pose.turn);
        if (vec_length(way) < local.radius + face.radius && vec_unit(way).x * heading > SHEER)
            return true;
    }
    return false;
}

static bool can_push(const struct solid *dog, const struct solid *other)
{
    return other->category == SIM_PROP && solid_moves(other) && other->mass < dog->mass;
}

/* It pushes as if with its paws, or a crate would tip over and jam under its skid. */
static void push_low(void *context, const struct engine_touch *touch)
{
    const struct solid *dog = context;
    struct solid *other = engine_shape_owner(touch->other);
    bool is_round = other->shape.count == 1;
    if (!can_push(dog, other) || is_round || fabs(touch->normal.x) < SHEER)
        return;
    double force = -touch->impulse.x / SIM_TICK_SECONDS;
    other->torque -= force * PUSH_DROP;
}

/* It looks ahead, and so turns without knocking over what it turns at. */
static bool faces_wall(const struct world *world, size_t index, const struct footing *footing)
{
    const struct sim_dog *dog = &world->dogs[index];
    const struct solid *solid = world->dog_solids[index];
    double heading = heading_of(dog);
    double pace = world->walkers[index].pace;
    vec2 look = vec_scale(way_of(dog, footing), pace * SIM_TICK_SECONDS + WALL_MARGIN);
    struct capsule side =
        solid_part_in_world(solid, dog->faces_left ? WALKER_LEFT_SIDE : WALKER_RIGHT_SIDE);
    side.a = solid_part_in_world(solid, dog->faces_left ? WALKER_LEFT_SKID : WALKER_RIGHT_SKID).b;
    struct capsule top = solid_part_in_world(solid, WALKER_TOP);
    for (size_t i = 0; i < world->solids.count; i++) {
        const struct solid *other = world->solids.items[i];
        if (other == solid || other->gone || can_push(solid, other))
            continue;
        double away = (solid_velocity_at(other, side.a).x - footing->velocity.x) * heading;
        if (away <= FLEEING_SHARE * pace + STALL_SPEED &&
            (meets_sheer_face(capsule_moved(side, look), other, heading) ||
             meets_sheer_face(capsule_moved(top, look), other, heading)))
            return true;
    }
    return false;
}

/* The speed upwards that it needs now to get onto the end of a line, which goes on to `next`; or 0.
 */
static double hop_speed(const struct world *world, size_t index, vec2 end, vec2 next)
{
    const struct sim_dog *dog = &world->dogs[index];
    vec2 offset = vec_sub(end, dog->position);
    vec2 onward = vec_unit(vec_sub(next, end));
    bool leads_on = onward.x * heading_of(dog) > 0 && fabs(onward.y) < SHEER;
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

/* A bridge drawn by hand often ends a row of cells too high for the skid. */
static void hop_onto_line(struct world *world, size_t index)
{
    const struct solid *line = world->line;
    if (line == NULL || line->gone || world->walkers[index].since_hop < HOP_TICKS)
        return;
    struct capsule first = solid_part_in_world(line, 0);
    struct capsule last = solid_part_in_world(line, line->shape.count - 1);
    double speed = real_max(hop_speed(world, index, first.a, past_hook(line, false)),
                            hop_speed(world, index, last.b, past_hook(line, true)));
    if (speed == 0)
        return;
    struct engine_body *body = world->dog_solids[index]->body;
    struct motion motion = engine_body_motion(body);
    motion.velocity.y = real_min(motion.velocity.y, -speed);
    engine_body_set_motion(body, motion);
    world->walkers[index].since_hop = 0;
}

/* Sheds the speed that its feet gave it, at once: skidding would carry it into the wall. */
static void halt(struct world *world, size_t index, const struct footing *footing)
{
    struct engine_body *body = world->dog_solids[index]->body;
    struct motion motion = engine_body_motion(body);
    vec2 way = way_of(&world->dogs[index], footing);
    double speed = vec_dot(vec_sub(motion.velocity, footing->velocity), way);
    motion.velocity = vec_add_scaled(motion.velocity, way, -real_max(speed, 0));
    engine_body_set_motion(body, motion);
    world->walkers[index].pace = 0;
}

static void turn(struct world *world, size_t index)
{
    struct sim_dog *dog = &world->dogs[index];
    vec2 nose = vec_add(dog->position, (vec2){heading_of(dog) * DOG_HALF_WIDTH, 0});
    world_emit(world, SIM_TURN, nose, NULL)->dog = (int)index;
    dog->faces_left = !dog->faces_left;
    world->walkers[index].since_turn = world->walkers[index].stall_ticks = 0;
    world->walkers[index].scramble = 0;
}

static void choose_pace(struct world *world, size_t index, const struct footing *footing)
{
    struct walker *walker = &world->walkers[index];
    if (walker->stall_ticks >= STALL_TICKS || walker->scramble > MOST_SCRAMBLE ||
        faces_wall(world, index, footing)) {
        halt(world, index, footing);
        if (walker->since_turn >= TURN_TICKS)
            turn(world, index);
        return;
    }
    double full = fabs(world->level->sections[LEVEL_DOGS].items[index].numbers[WALKER_SPEED]);
    walker->pace = real_min(walker->pace + ACCELERATION * SIM_TICK_SECONDS, full);
}

void walker_prepare(struct world *world, size_t dog)
{
    const struct solid_part *parts = world->dog_solids[dog]->parts;
    for (enum walker_part part = 0; part < WALKER_PARTS; part++)
        engine_shape_set_mask(parts[part].shape, filter_mask(SIM_DOG) & ~MASK_OF(SIM_BEE));
    for (size_t i = 0; i < COUNT_OF(feet); i++)
        engine_shape_set_friction(parts[feet[i]].shape, FOOT_FRICTION);
    engine_shape_set_friction(parts[WALKER_LEFT_SIDE].shape, 0);
    engine_shape_set_friction(parts[WALKER_RIGHT_SIDE].shape, 0);
    world->walkers[dog] = (struct walker){
        .since_turn = TURN_TICKS, .since_hop = HOP_TICKS, .air_ticks = STRIDE_TICKS};
}

void walker_before_step(struct world *world, size_t dog)
{
    struct solid *solid = world->dog_solids[dog];
    struct walker *walker = &world->walkers[dog];
    solid->still_steps = 0; /* at rest it would not feel the ground */
    if (!has_set_off(world, dog))
        return;
    struct footing footing = footing_of(solid);
    engine_body_each_touch(solid->body, push_low, solid);
    walker->since_turn++;
    walker->since_hop++;
    if (footing.load > 0)
        hop_onto_line(world, dog);
    if (walker->air_ticks < STRIDE_TICKS && walker->since_hop > STRIDE_TICKS)
        choose_pace(world, dog, &footing);
    vec2 belt = vec_scale(way_of(&world->dogs[dog], &footing), -walker->pace);
    for (size_t i = 0; i < COUNT_OF(feet); i++)
        engine_shape_set_surface_velocity(solid->parts[feet[i]].shape, belt);
}

static void feel_stings(struct world *world, size_t index)
{
    const struct sim_dog *dog = &world->dogs[index];
    for (size_t i = 0; i < world->swarm.count; i++) {
        const struct sim_bee *bee = &world->swarm.shown[i];
        if (!bee->alive || (bee->mask & MASK_OF(SIM_DOG)) == 0 ||
            vec_distance(bee->position, dog->position) >
                DOG_HALF_WIDTH + DOG_HALF_HEIGHT + bee->radius)
            continue;
        for (enum dog_part which = 0; which < DOG_PARTS; which++) {
            struct capsule part =
                capsule_moved(level_dog_part(which, dog->faces_left), dog->position);
            vec2 spine = segment_nearest(part.a, part.b, bee->position);
            vec2 skin = vec_add(spine, vec_limit(vec_sub(bee->position, spine), part.radius));
            /* A drawn leg stands out beyond the skids, and so can poke through a ramp. */
            if (vec_distance(skin, bee->position) >= bee->radius ||
                !solids_in_sight(&world->solids, bee->position, skin) ||
                !solids_in_sight(&world->solids, skin, dog->position))
                continue;
            struct sim_event *sting = world_emit_for_bee(world, SIM_STING, bee);
            sting->position = skin;
            sting->dog = (int)index;
            break;
        }
    }
}

void walker_after_step(struct world *world, size_t dog)
{
    struct sim_dog *shown = &world->dogs[dog];
    struct walker *walker = &world->walkers[dog];
    struct footing footing = footing_of(world->dog_solids[dog]);
    walker->air_ticks = footing.load > 0 ? 0 : walker->air_ticks + 1;
    shown->trots = has_set_off(world, dog) && walker->air_ticks < STRIDE_TICKS;
    vec2 way = way_of(shown, &footing);
    vec2 moved = vec_scale(vec_sub(shown->position, shown->before), SIM_TICKS_PER_SECOND);
    double speed = vec_dot(vec_sub(moved, footing.velocity), way);
    double climb = speed * SIM_TICK_SECONDS * (footing.on_line ? WOBBLE_SHARE : 1);
    if (footing.load > 0)
        walker->scramble = -way.y > STEEP ? walker->scramble + climb : 0;
    bool stalls = shown->trots && speed < real_min(STALL_SPEED, walker->pace / 2);
    walker->stall_ticks = stalls ? walker->stall_ticks + 1 : 0;
    if (shown->trots)
        shown->trotted += walker->pace * SIM_TICK_SECONDS;
    feel_stings(world, dog);
}
