/* A balloon is a light, upright disc with a rope from its centre. */
#include "element.h"
#include "rope.h"

/* Its pull fades as it rises faster, and is spent at this speed: a load of half its lift rises at
 * half of it. An overload sinks as calmly, up to MOST_PULL times the lift. */
#define RISING_SPEED 160.0 /* units/s */
#define MOST_PULL 2.0
#define SIDEWAYS_DRAG 3.0 /* share of speed lost a second */
/* Its own mass, with the air that it drags. Any less, and the fading pull would overshoot. */
#define MASS_PER_LIFT 0.25
#define LEAST_MASS 0.5
#define BALLOON_FRICTION 0.1 /* so that it slides along a ceiling that slopes */

static void build(struct world *world, struct thing *balloon)
{
    struct solid_def def = {
        .category = SIM_PROP,
        .position = balloon->shown->pose.position,
        .mass = real_max(balloon->piece->numbers[BALLOON_LIFT] * MASS_PER_LIFT, LEAST_MASS),
        .moment = INFINITY,
        .friction = BALLOON_FRICTION,
    };
    capsule_tree_add(&def.shape, (struct capsule){.radius = BALLOON_RADIUS});
    thing_add_solid(balloon, &world->solids, def);
}

static void lift(struct world *world, struct thing *balloon)
{
    struct solid *solid = balloon->solid;
    vec2 velocity = engine_body_motion(solid->body).velocity;
    double pull = real_clamp(1 + velocity.y / RISING_SPEED, -MOST_PULL, MOST_PULL);
    double borne = solid->mass + pull * balloon->piece->numbers[BALLOON_LIFT];
    vec2 force = {-velocity.x * SIDEWAYS_DRAG * solid->mass, -borne * world_gravity(world)};
    solid_push(solid, solid->pose.position, force);
}

void balloon_pop(struct world *world, struct thing *balloon)
{
    world_emit(world, SIM_POP, balloon->solid->pose.position, balloon->piece);
    rope_release(balloon);
    thing_remove(balloon);
}

const struct element_rules element_balloon = {.init = rope_init,
                                              .meet_line = rope_meet_line,
                                              .build = build,
                                              .fasten = rope_fasten,
                                              .before_step = lift,
                                              .after_step = rope_follow};
