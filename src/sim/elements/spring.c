/* A spring pad sets the motion of what lands on it, so every throw is the same. */
#include "savethedog/sim/spring.h"

#include "element.h"

#define PAD_FRICTION 1.0
#define RECOIL_SECONDS 0.3   /* that it takes to fall back */
#define STILL_RECOILING 0.5  /* strain */
#define LEAST_FACING 0.5     /* cosine; a touch more askew than this is on the pad's side */
#define LEAST_IN_THE_WAY 0.1 /* cosine; what touches a thrown solid from there goes with it */

enum { LONGEST_FLIGHT = 5 * SIM_TICKS_PER_SECOND };

static vec2 direction_of(const struct level_piece *pad)
{
    return vec_rotate((vec2){0, -1}, vec_from_angle(pad->numbers[SPRING_TILT] * PI / 180));
}

static vec2 top_of(const struct level_piece *pad)
{
    return (vec2){level_piece_centre(pad).x, level_piece_bounds(pad).low.y};
}

struct path sim_spring_flight(const struct level *level, const struct level_piece *pad)
{
    static const struct bounds under_the_sky = {{0, -INFINITY}, {WORLD_WIDTH, WORLD_HEIGHT}};
    struct path flight = {0};
    vec2 at = top_of(pad);
    vec2 velocity = vec_scale(direction_of(pad), pad->numbers[SPRING_SPEED]);
    do {
        path_append(&flight, at);
        at = vec_add_scaled(at, velocity, SIM_TICK_SECONDS);
        velocity.y += level->tuning.value[TUNE_GRAVITY] * SIM_TICK_SECONDS;
        velocity = vec_scale(velocity, 1 - SOLID_DRAG * SIM_TICK_SECONDS);
    } while (flight.count < LONGEST_FLIGHT && bounds_contain(under_the_sky, at) &&
             !level_terrain_contains(level, at));
    return flight;
}

static void build(struct world *world, struct thing *pad)
{
    thing_add_fixed(pad, &world->solids, PAD_FRICTION)->wakes_others = true;
}

struct toss {
    const struct thing *pad;
    vec2 direction;
    double speed;
    bool has_thrown;
};

static struct solid *moving_solid_of(const struct engine_shape *shape)
{
    if (engine_shape_category(shape) == SIM_BEE)
        return NULL;
    struct solid *solid = engine_shape_owner(shape);
    return solid_moves(solid) && !solid->gone ? solid : NULL;
}

static void throw_solid(struct toss *toss, struct solid *solid);

/* Or a basket would only knock against its load, and the throw would depend on their weights. */
static void throw_rider(void *context, const struct engine_touch *touch)
{
    struct toss *toss = context;
    struct solid *rider = moving_solid_of(touch->other);
    if (rider != NULL && !rider->jointed &&
        vec_dot(touch->normal, toss->direction) > LEAST_IN_THE_WAY)
        throw_solid(toss, rider);
}

static void throw_solid(struct toss *toss, struct solid *solid)
{
    vec2 velocity = vec_scale(toss->direction, toss->speed);
    if (vec_equal(engine_body_motion(solid->body).velocity, velocity))
        return;
    engine_body_set_motion(solid->body, (struct motion){velocity, 0});
    solid->still_steps = 0;
    engine_body_each_touch(solid->body, throw_rider, toss);
}

/* What is on a pivot is spun instead, with its tip at the speed of the throw. */
static void spin_solid(const struct toss *toss, struct solid *solid, vec2 normal)
{
    vec2 touched = bounds_clamp(toss->pad->box, solid->pose.position);
    double least = INFINITY;
    for (size_t i = 0; i < solid->shape.count; i++) {
        struct capsule part = solid_part_in_world(solid, i);
        vec2 point = segment_nearest(part.a, part.b, toss->pad->shown->pose.position);
        double distance = vec_distance(point, bounds_clamp(toss->pad->box, point));
        if (distance < least) {
            least = distance;
            touched = point;
        }
    }
    double away = vec_cross(vec_sub(touched, solid->pose.position), normal);
    engine_body_set_motion(solid->body,
                           (struct motion){.spin = copysign(toss->speed / solid->reach, away)});
}

static void throw_if_on_pad(void *context, const struct engine_touch *touch)
{
    struct toss *toss = context;
    struct solid *solid = moving_solid_of(touch->other);
    bool is_on_top = -touch->normal.y > LEAST_FACING;
    if (solid == NULL || !(is_on_top || vec_dot(touch->normal, toss->direction) > LEAST_FACING))
        return;
    if (solid->jointed)
        spin_solid(toss, solid, touch->normal);
    else
        throw_solid(toss, solid);
    toss->has_thrown = true;
}

static void throw_load(struct world *world, struct thing *pad)
{
    struct toss toss = {pad, direction_of(pad->piece), pad->piece->numbers[SPRING_SPEED], false};
    struct sim_thing *shown = pad->shown;
    shown->strain = real_max(shown->strain - SIM_TICK_SECONDS / RECOIL_SECONDS, 0);
    engine_body_each_touch(pad->solid->body, throw_if_on_pad, &toss);
    /* What slides along the pad is thrown in every tick, which is told only once. */
    if (!toss.has_thrown || shown->strain > STILL_RECOILING)
        return;
    shown->strain = 1;
    world_emit(world, SIM_BOUNCE, top_of(pad->piece), pad->piece)->speed = toss.speed;
}

const struct element_rules element_spring = {.build = build, .after_step = throw_load};
