/*
 * A rope, as a joint of our own. Chipmunk's slide joint acts only once it is overstretched, and
 * then flings its load back. This one lets its ends part by no more than the slack that is left,
 * and takes back any stretch as contacts do, without changing velocities.
 */
#include <assert.h>

#include "private.h"

#define EASED_SHARE 0.5 /* of a stretch, taken back in each step */
/* Seconds. The speed that is allowed now is used in the next step, which may be this long. */
#define LONGEST_STEP (1.0 / 60)

static void prepare(cpConstraint *joint, cpFloat seconds)
{
    struct engine_rope *rope = rope_of(joint);
    if (rope->is_cut)
        return;
    rope->arm_a = cpTransformVect(joint->a->transform, rope->anchor_a);
    rope->arm_b = cpTransformVect(joint->b->transform, rope->anchor_b);
    vec2 span =
        from_engine(cpvsub(cpvadd(joint->a->p, rope->arm_a), cpvadd(joint->b->p, rope->arm_b)));
    double slack = rope->length - vec_length(span);
    rope->inward = to_engine(vec_unit(span));
    rope->mass = 1 / k_scalar(joint->a, joint->b, rope->arm_a, rope->arm_b, rope->inward);
    rope->parting_speed = real_max(slack, 0) / real_max(seconds, LONGEST_STEP);
    rope->easing_speed = -slack * EASED_SHARE / seconds;
    rope->easing_impulse = 0;
}

static void pull(struct engine_rope *rope, double impulse)
{
    apply_impulses(rope->joint.a, rope->joint.b, rope->arm_a, rope->arm_b,
                   cpvmult(rope->inward, impulse));
}

static void start_from_last_impulse(cpConstraint *joint, cpFloat share)
{
    pull(rope_of(joint), rope_of(joint)->impulse * share);
}

/* Adds to a running total that may never push, and returns what was really added. */
static double add_to_pull(double *total, double wanted)
{
    double added = real_max(wanted, -*total);
    *total += added;
    return added;
}

static cpVect easing_velocity(const cpBody *body, cpVect arm)
{
    return cpvadd(body->v_bias, cpvmult(cpvperp(arm), body->w_bias));
}

static void solve(cpConstraint *joint, cpFloat seconds)
{
    (void)seconds;
    struct engine_rope *rope = rope_of(joint);
    if (rope->is_cut)
        return;
    cpBody *a = joint->a;
    cpBody *b = joint->b;
    double closing = normal_relative_velocity(a, b, rope->arm_a, rope->arm_b, rope->inward);
    pull(rope, add_to_pull(&rope->impulse, (-rope->parting_speed - closing) * rope->mass));
    double easing = cpvdot(cpvsub(easing_velocity(b, rope->arm_b), easing_velocity(a, rope->arm_a)),
                           rope->inward);
    double eased = add_to_pull(&rope->easing_impulse, (rope->easing_speed - easing) * rope->mass);
    apply_bias_impulses(a, b, rope->arm_a, rope->arm_b, cpvmult(rope->inward, eased));
}

static cpFloat impulse_of(cpConstraint *joint)
{
    return rope_of(joint)->impulse;
}

static const cpConstraintClass rope_class = {prepare, start_from_last_impulse, solve, impulse_of};

struct engine_rope *rope_of(cpConstraint *joint)
{
    return joint->klass == &rope_class ? (struct engine_rope *)joint : NULL;
}

struct engine_rope *engine_add_rope(struct engine *engine, struct engine_anchor first,
                                    struct engine_anchor second, double length)
{
    assert(second.body != NULL && second.body->role == BODY_SOLID);
    assert(first.body != second.body);
    struct engine_rope *rope = memory_new(1, sizeof *rope);
    cpBody *holder = first.body != NULL ? &first.body->body : cpSpaceGetStaticBody(engine->space);
    cpConstraintInit(&rope->joint, &rope_class, holder, &second.body->body);
    rope->anchor_a = to_engine(first.at);
    rope->anchor_b = to_engine(second.at);
    rope->length = length;
    engine_add_joint(engine, &rope->joint);
    return rope;
}

void engine_rope_cut(struct engine_rope *rope)
{
    rope->is_cut = true;
    rope->impulse = 0;
}

double engine_body_rope_stretch(const struct engine_body *body, struct pose pose)
{
    double most = 0;
    for (cpConstraint *joint = body->body.constraintList; joint != NULL;) {
        bool is_first = joint->a == &body->body;
        const struct engine_rope *rope = rope_of(joint);
        if (rope != NULL && !rope->is_cut) {
            vec2 own = pose_to_world(pose, from_engine(is_first ? rope->anchor_a : rope->anchor_b));
            cpVect other = is_first ? cpTransformPoint(joint->b->transform, rope->anchor_b)
                                    : cpTransformPoint(joint->a->transform, rope->anchor_a);
            most = real_max(most, vec_distance(own, from_engine(other)) - rope->length);
        }
        joint = is_first ? joint->next_a : joint->next_b;
    }
    return most;
}
