/*
 * Moves solids, under guard. Every capsule that moves has a radius of at least 7, so spines are at
 * least 7 - overlap apart. A solid moves less than that in a substep, and a move that ends too deep
 * is shortened or taken back. So is one that would stretch a rope whose other end has been held up.
 */
#include <assert.h>

#include "savethedog/base/memory.h"
#include "solids.h"

/* In units. */
#define MOST_TRAVEL 6.5
#define MOST_OVERLAP 4.5
#define MOST_STRETCH 7.5 /* over MOST_TRAVEL, since the ends of a rope move in turn */
#define EASY_TRAVEL 4.0  /* the most in a substep for the engine alone to keep solids apart */
enum { MOVE_ATTEMPTS = 3 };

#define GLANCING_SPEED 30.0 /* units/s; a slower thing is not seen to stop */
#define STILL_SPEED 0.01    /* units/s; what is this slow is not toppling */

int solids_substeps_needed(const struct solids *solids, double seconds)
{
    double fastest = 0;
    for (size_t i = solids->fixed_count; i < solids->count; i++)
        fastest = real_max(fastest, solid_speed(solids->items[i]));
    return (int)ceil(real_min(fastest, TOP_SPEED) * seconds / EASY_TRAVEL);
}

static bool is_too_deep(const struct solids *solids, const struct solid *solid)
{
    unsigned mask = filter_mask(solid->category);
    struct near_solids near = solids_near(solids, solid_box_now(solid));
    for (size_t i = 0; i < near.count; i++) {
        const struct solid *other = near.items[i];
        if (other == solid || (mask & MASK_OF(other->category)) == 0)
            continue;
        for (size_t part = 0; part < solid->shape.count; part++) {
            struct capsule capsule = solid_to_local(other, solid_part_in_world(solid, part));
            if (capsule_tree_gap(&other->shape, capsule, 0) < -MOST_OVERLAP)
                return true;
        }
    }
    return false;
}

static bool stretches_a_rope(const struct solid *solid)
{
    return solid->tied && engine_body_rope_stretch(solid->body, solid->pose) > MOST_STRETCH;
}

/* `travel` is how far the move takes the solid's fastest point. */
static bool try_move(struct solids *solids, struct solid *solid, vec2 shift, double turn,
                     double travel)
{
    double angle = solid->angle + turn;
    solid->pose.position = vec_add(solid->pose.position, shift);
    if (angle != solid->angle)
        solid->pose.turn = vec_from_angle(angle);
    bool could_be_too_deep = solid->overlap + travel + solids->travel > MOST_OVERLAP;
    if (stretches_a_rope(solid) || (could_be_too_deep && is_too_deep(solids, solid))) {
        solid->pose = solid->before;
        return false;
    }
    solid->angle = angle;
    solid->travel = travel;
    engine_body_place(solid->body, solid->pose);
    solids_map_move(solids, solid);
    solids->travel = real_max(solids->travel, travel);
    return true;
}

/*
 * What is heavy sinks into a light line that it rolls along, and would stop dead once it lay too
 * deep. So it tries to glance off, a little to each side, and keeps the speed that it has that way.
 */
static bool try_glancing(struct solids *solids, struct solid *solid, struct motion motion,
                         double seconds)
{
    static const vec2 turns[] = {{0.96, 0.28}, {0.96, -0.28}, {0.8, 0.6}, {0.8, -0.6}};
    if (solid->nails != NAILS_NONE || vec_length(motion.velocity) < GLANCING_SPEED)
        return false;
    for (size_t i = 0; i < COUNT_OF(turns); i++) {
        vec2 velocity = vec_scale(vec_rotate(motion.velocity, turns[i]), turns[i].x);
        double wanted = (vec_length(velocity) + fabs(motion.spin) * solid->reach) * seconds;
        double share = real_min((MOST_TRAVEL - solid->overlap) / wanted, 1);
        if (try_move(solids, solid, vec_scale(velocity, share * seconds),
                     motion.spin * share * seconds, wanted * share)) {
            solid->time_share = share;
            motion = engine_body_motion(solid->body);
            double along = vec_dot(motion.velocity, vec_unit(velocity));
            engine_body_set_motion(
                solid->body, (struct motion){vec_scale(vec_unit(velocity), along), motion.spin});
            return true;
        }
    }
    return false;
}

static void move(struct solids *solids, struct solid *solid, double seconds)
{
    struct motion motion = engine_body_take_move(solid->body);
    vec2 shift = vec_scale(motion.velocity, solid->nails == NAILS_NONE ? seconds : 0);
    double turn = motion.spin * seconds;
    double wanted = vec_length(shift) + fabs(turn) * solid->reach;
    assert(isfinite(wanted));
    solid->before = solid->pose;
    solid->travel = 0;
    solid->time_share = 1;
    bool is_still = wanted < STILL_SPEED * seconds && vec_equal(solid->force, (vec2){0, 0}) &&
                    !solid->jointed && !solid->tied;
    solid->still_steps = is_still ? int_min(solid->still_steps + 1, SOLID_STEPS_TO_REST) : 0;
    double travel = real_min(wanted, MOST_TRAVEL - solid->overlap);
    if (solid->gone || solid_rests(solid) || travel <= 0)
        return;
    /* A shorter move often makes the contact that lets the engine do the stopping. */
    for (int attempt = 0; attempt < MOVE_ATTEMPTS; attempt++) {
        if (try_move(solids, solid, vec_scale(shift, travel / wanted), turn * travel / wanted,
                     travel)) {
            solid->time_share = travel / wanted;
            return;
        }
        travel /= 2;
    }
    if (try_glancing(solids, solid, motion, seconds))
        return;
    engine_body_set_motion(solid->body, (struct motion){{0, 0}, 0});
    solids->moves_taken_back++;
}

void solids_move(struct solids *solids, double seconds)
{
    solids->travel = 0;
    for (size_t i = solids->fixed_count; i < solids->count; i++)
        move(solids, solids->items[i], seconds);
}

static void accelerate(struct solid *solid, double gravity, double seconds)
{
    /* Not the engine's damping, which it takes from pow: that may differ between CPUs. */
    double kept = solid->gone || solid_rests(solid) ? 0 : 1 - SOLID_DRAG * seconds;
    vec2 acceleration = vec_add_scaled((vec2){0, gravity}, solid->force, 1 / solid->mass);
    struct motion motion = engine_body_motion(solid->body);
    motion.velocity = vec_scale(vec_add_scaled(motion.velocity, acceleration, seconds), kept);
    double torque = solid->torque;
    if (solid->nails != NAILS_NONE) {
        motion.velocity = (vec2){0, 0};
        torque += vec_rotate(solid->centre, solid->pose.turn).x * solid->mass * gravity;
    }
    motion.spin = (motion.spin + torque * (1 / solid->moment) * seconds) * kept;
    engine_body_set_motion(solid->body, motion);
    double speed = solid_speed(solid);
    if (speed > TOP_SPEED) {
        double share = TOP_SPEED / speed;
        engine_body_set_motion(
            solid->body, (struct motion){vec_scale(motion.velocity, share), motion.spin * share});
    }
}

void solids_accelerate(struct solids *solids, double gravity, double seconds)
{
    /* What was held back has not fallen all the way, so it must not gain all the speed. */
    for (size_t i = solids->fixed_count; i < solids->count; i++)
        accelerate(solids->items[i], gravity, seconds * solids->items[i]->time_share);
}
