/* A dog stays upright, so any touch could bear it. One that hangs by its chin lets go instead. */
#include "dog.h"

#include "contacts.h"
#include "savethedog/level/goal_pieces.h"
#include "savethedog/level/walker.h"

#define DOG_FRICTION 0.7
#define HANGING_SHARE 0.9 /* of all that holds it up, borne by the head */
#define WRIGGLE_DIP 3.0   /* units; it backs off at the speed of a fall this deep */
#define MEETING_GAP 14.0  /* units; two walkers meet before they would turn at each other */

static bool is_walker(const struct world *world, size_t dog)
{
    return world->level->sections[LEVEL_DOGS].items[dog].kind == KIND_WALKER;
}

void dogs_init(struct world *world)
{
    const struct level_pieces *pieces = &world->level->sections[LEVEL_DOGS];
    world->dog_count = pieces->count;
    world->dogs = memory_new(pieces->count, sizeof *world->dogs);
    world->walkers = memory_new(pieces->count, sizeof *world->walkers);
    world->dog_solids = memory_new(pieces->count, sizeof(struct solid *));
    for (size_t i = 0; i < pieces->count; i++) {
        vec2 at = pieces->items[i].points.points[0];
        world->dogs[i] =
            (struct sim_dog){.position = at,
                             .before = at,
                             .nearest = WORLD_WIDTH,
                             .faces_left = level_dog_faces_left(world->level, &pieces->items[i])};
    }
}

void dogs_add_solids(struct world *world)
{
    for (size_t i = 0; i < world->dog_count; i++) {
        struct solid_def def = {
            .category = SIM_DOG,
            .index = (int)i,
            .position = world->dogs[i].position,
            .mass = world->level->tuning.value[TUNE_DOG_MASS],
            .moment = INFINITY, /* a dog keeps its feet, and its picture stays sharp */
            .friction = DOG_FRICTION,
        };
        enum level_kind kind = world->level->sections[LEVEL_DOGS].items[i].kind;
        for (unsigned part = 0; part < DOG_PARTS; part++)
            capsule_tree_add(&def.shape,
                             level_dog_solid_part(kind, part, world->dogs[i].faces_left));
        world->dog_solids[i] = solids_add(&world->solids, &def);
        if (is_walker(world, i))
            walker_prepare(world, i);
    }
}

/* Upward impulses. */
struct support {
    const struct solid *dog;
    double on_head, on_body;
    double net; /* less those that press down */
};

static void add_support(void *context, const struct engine_touch *touch)
{
    struct support *support = context;
    if (engine_shape_category(touch->other) == SIM_BEE)
        return;
    const struct solid_part *parts = support->dog->parts;
    double upward = real_max(-touch->impulse.y, 0);
    support->net -= touch->impulse.y;
    if (touch->own == parts[DOG_HEAD].shape || touch->own == parts[DOG_SNOUT].shape)
        support->on_head += upward;
    else
        support->on_body += upward;
}

static void let_go_of_ledge(struct solid *dog, bool faces_left, double gravity)
{
    struct support support = {.dog = dog};
    engine_body_each_touch(dog->body, add_support, &support);
    /* What is merely wedged under the chin of a dog on a rope holds nothing up. */
    bool hangs =
        support.net > 0 && support.on_head > HANGING_SHARE * (support.on_head + support.on_body);
    engine_shape_set_friction(dog->parts[DOG_HEAD].shape, hangs ? 0 : DOG_FRICTION);
    engine_shape_set_friction(dog->parts[DOG_SNOUT].shape, hangs ? 0 : DOG_FRICTION);
    if (!hangs)
        return;
    double backward = faces_left ? 1 : -1;
    double speed = backward * engine_body_motion(dog->body).velocity.x;
    double wanted = sqrt(2 * gravity * WRIGGLE_DIP);
    double acceleration = real_clamp((wanted - speed) / SIM_TICK_SECONDS, 0, gravity / 2);
    solid_push(dog, dog->pose.position, (vec2){backward * acceleration * dog->mass, 0});
}

void dogs_before_step(struct world *world)
{
    for (size_t i = 0; i < world->dog_count; i++) {
        if (is_walker(world, i))
            walker_before_step(world, i);
        else
            let_go_of_ledge(world->dog_solids[i], world->dogs[i].faces_left, world_gravity(world));
    }
}

static double gap_between(const struct solid *first, const struct solid *second, double most)
{
    if (!bounds_overlap(bounds_around(first->box.low, first->box.high, most), second->box))
        return most;
    for (size_t i = 0; i < first->shape.count; i++) {
        struct capsule part = solid_to_local(second, solid_part_in_world(first, i));
        most = capsule_tree_gap(&second->shape, part, real_max(most, 0));
    }
    return most;
}

static void let_meet(struct world *world, size_t first, size_t second)
{
    struct sim_dog *dog = &world->dogs[first];
    vec2 other = world->dogs[second].position;
    double of_interest = real_max(real_max(dog->nearest, world->dogs[second].nearest), MEETING_GAP);
    double gap = gap_between(world->dog_solids[first], world->dog_solids[second], of_interest);
    dog->nearest = real_clamp(gap, 0, dog->nearest);
    world->dogs[second].nearest = real_clamp(gap, 0, world->dogs[second].nearest);
    if (gap < MEETING_GAP && solids_in_sight(&world->solids, dog->position, other))
        world_emit(world, SIM_REACH, vec_lerp(dog->position, other, 0.5), NULL)->dog = (int)first;
}

void dogs_after_step(struct world *world)
{
    /* A dog has left once none of it shows. */
    static const struct bounds stage = {
        {-DOG_HALF_WIDTH, -DOG_HALF_HEIGHT},
        {WORLD_WIDTH + DOG_HALF_WIDTH, WORLD_HEIGHT + DOG_HALF_HEIGHT}};
    for (size_t i = 0; i < world->dog_count; i++) {
        struct sim_dog *dog = &world->dogs[i];
        dog->before = dog->position;
        dog->position = world->dog_solids[i]->pose.position;
        dog->velocity = engine_body_motion(world->dog_solids[i]->body).velocity;
        if (!bounds_contain(stage, dog->position))
            world_emit(world, SIM_FALL, dog->position, NULL)->dog = (int)i;
        if (is_walker(world, i)) {
            walker_after_step(world, i);
            contacts_sting_walker(world, i);
        }
    }
    if (!level_is_of_meeting(world->level))
        return;
    for (size_t first = 0; first < world->dog_count; first++)
        for (size_t second = first + 1; second < world->dog_count; second++)
            let_meet(world, first, second);
}
