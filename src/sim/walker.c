/*
 * A walker's feet are a moving belt, so friction alone drives it: it keeps its pace over whatever
 * it stands on, pushes that back as a real dog would, and gets nowhere in mid-air.
 */
#include "walker.h"

#include "savethedog/level/walker.h"
#include "walker_senses.h"

#define FOOT_FRICTION 2.5  /* enough to climb briskly on a skid, also on the line, which has 0.8 */
#define ACCELERATION 600.0 /* units/s^2; gentle enough not to kick a short line away */
#define STEEP 0.63         /* the sine of 39 degrees */
#define MOST_SCRAMBLE 72.0 /* units up a steep slope; a step on its skid is shorter */
#define WOBBLE_SHARE 0.5   /* of a scramble that counts on the line, which is drawn unevenly */
#define PUSH_DROP 32.0     /* units from its chest down to where a push acts */
enum { HOP_TICKS = 60 };   /* at least, between two hops; so after one that fails, it turns */
enum { TURN_TICKS = 24 };  /* at least, between two turns */
enum { STALL_TICKS = 30 }; /* of getting nowhere, after which it turns */
enum { STRIDE_TICKS = 6 }; /* off the ground, that still count as trotting */

static const enum walker_part feet[] = {WALKER_SOLE, WALKER_LEFT_SKID, WALKER_RIGHT_SKID};

static bool has_set_off(const struct world *world, size_t dog)
{
    const double *numbers = world->level->sections[LEVEL_DOGS].items[dog].numbers;
    return world->tick > sim_ticks(numbers[WALKER_WAITS]) && numbers[WALKER_SPEED] != 0;
}

/* It pushes as if with its paws, or a crate would tip over and jam under its skid. */
static void push_low(void *context, const struct engine_touch *touch)
{
    const struct solid *dog = context;
    struct solid *other = engine_shape_owner(touch->other);
    bool is_round = other->shape.count == 1;
    if (!can_push(dog, other) || is_round || fabs(touch->normal.x) < WALKER_SHEER)
        return;
    double force = -touch->impulse.x / SIM_TICK_SECONDS;
    other->torque -= force * PUSH_DROP;
}

static void hop_onto_line(struct world *world, size_t index)
{
    double speed = walker_hop_speed(world, index);
    if (speed == 0 || world->walkers[index].since_hop < HOP_TICKS)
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
        walker_faces_wall(world, index, footing)) {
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
    bool stalls = shown->trots && speed < real_min(WALKER_STALL_SPEED, walker->pace / 2);
    walker->stall_ticks = stalls ? walker->stall_ticks + 1 : 0;
    if (shown->trots)
        shown->trotted += walker->pace * SIM_TICK_SECONDS;
}
