/*
 * A particle neither turns nor rubs, so in its contacts most of what Chipmunk's solver works out is
 * zero. This is what is left of it, and comes out the same to the last bit.
 */
#include "private.h"

/* What must be added to a contact's `total` impulse, which never pulls, to gain some speed. */
static cpVect push_to_gain(const cpArbiter *arbiter, double speed, double *total)
{
    double before = *total;
    *total = real_max(before + speed * arbiter->contacts->nMass, 0);
    return cpvmult(arbiter->n, *total - before);
}

/* Each of these parts two velocities at `speed`: the bodies' own, or those that ease them apart. */
static inline void part_particles(const cpArbiter *arbiter, cpVect *a, cpVect *b, double speed,
                                  double *total)
{
    cpVect push = push_to_gain(arbiter, speed - cpvdot(cpvsub(*b, *a), arbiter->n), total);
    *a = cpvsub(*a, cpvmult(push, arbiter->body_a->m_inv));
    *b = cpvadd(*b, cpvmult(push, arbiter->body_b->m_inv));
}

static inline void part_from_solid(const cpArbiter *arbiter, cpVect *a, cpVect *b, double *b_spin,
                                   double speed, double *total)
{
    cpVect arm = arbiter->contacts->r2;
    cpVect surface = cpvadd(*b, cpvmult(cpvperp(arm), *b_spin));
    cpVect push = push_to_gain(arbiter, speed - cpvdot(cpvsub(surface, *a), arbiter->n), total);
    *a = cpvsub(*a, cpvmult(push, arbiter->body_a->m_inv));
    *b = cpvadd(*b, cpvmult(push, arbiter->body_b->m_inv));
    *b_spin += arbiter->body_b->i_inv * cpvcross(arm, push);
}

void particle_solve_contact(const cpArbiter *arbiter)
{
    cpBody *a = arbiter->body_a;
    cpBody *b = arbiter->body_b;
    struct cpContact *contact = arbiter->contacts;
    if (body_of(b)->role == BODY_PARTICLE) {
        part_particles(arbiter, &a->v_bias, &b->v_bias, contact->bias, &contact->jBias);
        part_particles(arbiter, &a->v, &b->v, -contact->bounce, &contact->jnAcc);
    } else {
        part_from_solid(arbiter, &a->v_bias, &b->v_bias, &b->w_bias, contact->bias,
                        &contact->jBias);
        part_from_solid(arbiter, &a->v, &b->v, &b->w, -contact->bounce, &contact->jnAcc);
    }
}
