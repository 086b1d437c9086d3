/*
 * Chipmunk starts each step from the last step's impulses, and has a few iterations to take back
 * what is too much. That suits a load that stays. An impact does not come twice, and where a heavy
 * thing has landed on a light one the iterations run out first: the pair then springs apart with
 * more energy than it had. So each group of touching solids starts from only as much of its old
 * impulses as slows it down.
 */
#include "private.h"

#define SLACK 1.2 /* times the share that slows a group most; up to 2 would add no energy */

static struct engine_body *leader_of(struct engine_body *body)
{
    while (body->warm.leader != body)
        body = body->warm.leader;
    return body;
}

/* The space's own fixed body, which holds pivots and motors, is not one of ours. */
static bool is_moving_solid(cpBody *body)
{
    return body->m != INFINITY && body_of(body)->role == BODY_SOLID;
}

static bool is_between_solids(const cpArbiter *arbiter)
{
    return body_of(arbiter->body_a)->role != BODY_PARTICLE &&
           body_of(arbiter->body_b)->role != BODY_PARTICLE;
}

static void join_groups(cpBody *body, cpBody *other)
{
    if (is_moving_solid(other))
        leader_of(body_of(other))->warm.leader = leader_of(body_of(body));
}

/* `impulse` is as the second body takes it, and `arm` leads from the taker's centre to where. */
static void add_impulse(struct momentum *sum, vec2 impulse, bool is_second, cpVect arm)
{
    if (!is_second)
        impulse = vec_scale(impulse, -1);
    sum->linear = vec_add(sum->linear, impulse);
    sum->angular += vec_cross(from_engine(arm), impulse);
}

static void scale_contacts(cpArbiter *arbiter, double share)
{
    for (int i = 0; i < arbiter->count; i++) {
        arbiter->contacts[i].jnAcc *= share;
        arbiter->contacts[i].jtAcc *= share;
    }
}

static void gather_contacts(cpBody *body, cpArbiter *arbiter, void *context)
{
    struct warm_start *warm = context;
    /* A contact that has just come back keeps its old record, though nothing of it is applied. */
    if (cpArbiterIsFirstContact(arbiter))
        scale_contacts(arbiter, 0);
    bool is_second = arbiter->body_b == body;
    struct momentum *sum = &warm->from_outside;
    if (is_between_solids(arbiter)) {
        sum = &warm->from_solids;
        join_groups(body, is_second ? arbiter->body_a : arbiter->body_b);
    }
    for (int i = 0; i < arbiter->count; i++) {
        const struct cpContact *contact = &arbiter->contacts[i];
        vec2 impulse = vec_rotate((vec2){contact->jnAcc, contact->jtAcc}, from_engine(arbiter->n));
        add_impulse(sum, impulse, is_second, is_second ? contact->r2 : contact->r1);
        /* What a belt's motor pays for is no gain. */
        cpVect belt = is_second ? arbiter->b->surfaceV : cpvneg(arbiter->a->surfaceV);
        warm->belt_slope += vec_dot(impulse, from_engine(belt));
    }
}

static void gather_joint(cpBody *body, cpConstraint *joint, void *context)
{
    struct warm_start *warm = context;
    if (cpConstraintIsSimpleMotor(joint)) {
        warm->from_outside.angular -= ((const cpSimpleMotor *)joint)->jAcc;
        return;
    }
    bool is_second = joint->b == body;
    join_groups(body, is_second ? joint->a : joint->b);
    const struct engine_rope *rope = rope_of(joint);
    if (rope != NULL) {
        add_impulse(&warm->from_solids, from_engine(cpvmult(rope->inward, rope->impulse)),
                    is_second, is_second ? rope->arm_b : rope->arm_a);
        return;
    }
    const cpPivotJoint *pivot = (const cpPivotJoint *)joint;
    add_impulse(&warm->from_solids, from_engine(pivot->jAcc), is_second,
                is_second ? pivot->r2 : pivot->r1);
}

/* With a share s of the old impulses, a group's energy changes by s * slope + s² * curve / 2. */
static void add_to_group(struct engine_body *solid)
{
    const cpBody *body = &solid->body;
    struct momentum push = solid->warm.from_solids;
    struct momentum outside = solid->warm.from_outside;
    vec2 velocity = vec_add_scaled(from_engine(body->v), outside.linear, body->m_inv);
    double spin = body->w + outside.angular * body->i_inv;
    struct warm_start *group = &leader_of(solid)->warm;
    group->slope += vec_dot(velocity, push.linear) + spin * push.angular + solid->warm.belt_slope;
    group->curve +=
        vec_dot(push.linear, push.linear) * body->m_inv + push.angular * push.angular * body->i_inv;
}

static double share_for(struct engine_body *solid)
{
    const struct warm_start *group = &leader_of(solid)->warm;
    return group->curve > 0 ? real_clamp(-SLACK * group->slope / group->curve, 0, 1) : 1;
}

/* Each contact and joint is in the lists of two bodies, and is scaled by only one of them. */
static void limit_contacts(cpBody *body, cpArbiter *arbiter, void *share)
{
    const cpBody *in_charge = is_moving_solid(arbiter->body_a) ? arbiter->body_a : arbiter->body_b;
    if (is_between_solids(arbiter) && body == in_charge)
        scale_contacts(arbiter, *(const double *)share);
}

static void limit_joint(cpBody *body, cpConstraint *joint, void *share)
{
    if (cpConstraintIsSimpleMotor(joint) || body != joint->b)
        return;
    struct engine_rope *rope = rope_of(joint);
    if (rope != NULL) {
        rope->impulse *= *(const double *)share;
        return;
    }
    cpPivotJoint *pivot = (cpPivotJoint *)joint;
    pivot->jAcc = cpvmult(pivot->jAcc, *(const double *)share);
}

void warm_start_limit(struct engine *engine)
{
    void *const *solids = engine->moving_solids.items;
    size_t count = engine->moving_solids.count;
    for (size_t i = 0; i < count; i++) {
        struct engine_body *solid = solids[i];
        solid->warm = (struct warm_start){.leader = solid};
    }
    for (size_t i = 0; i < count; i++) {
        struct engine_body *solid = solids[i];
        cpBodyEachArbiter(&solid->body, gather_contacts, &solid->warm);
        cpBodyEachConstraint(&solid->body, gather_joint, &solid->warm);
    }
    for (size_t i = 0; i < count; i++)
        add_to_group(solids[i]);
    for (size_t i = 0; i < count; i++) {
        struct engine_body *solid = solids[i];
        double share = share_for(solid);
        if (share == 1)
            continue;
        cpBodyEachArbiter(&solid->body, limit_contacts, &share);
        cpBodyEachConstraint(&solid->body, limit_joint, &share);
    }
}
