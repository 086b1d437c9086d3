/*
 * Chipmunk works out a contact's push and its friction from the same velocity, and applies both.
 * Where a body can only turn, each of the two would stop that turn alone, so together they reverse
 * it, and a nailed line would rattle on the ground for ever. There friction takes smaller steps
 * towards the same answer.
 */
#include "private.h"

#define LEAST_STEP 0.25 /* of a full step */

static double turning_together(const cpBody *body, cpVect arm, cpVect normal)
{
    return body->i_inv * cpvcross(arm, normal) * cpvcross(arm, cpvperp(normal));
}

static void soften(cpBody *body, cpArbiter *arbiter, void *context)
{
    (void)body;
    (void)context;
    for (int i = 0; i < arbiter->count; i++) {
        struct cpContact *contact = &arbiter->contacts[i];
        double shared = turning_together(arbiter->body_a, contact->r1, arbiter->n) +
                        turning_together(arbiter->body_b, contact->r2, arbiter->n);
        /* From 0, where the two are independent, to 1, where they do the very same. */
        double coupling = shared * shared * contact->nMass * contact->tMass;
        contact->tMass *= real_max(1 - coupling, LEAST_STEP);
    }
}

void friction_soften(struct engine *engine)
{
    for (size_t i = 0; i < engine->moving_solids.count; i++) {
        struct engine_body *solid = engine->moving_solids.items[i];
        if (solid->only_turns)
            cpBodyEachArbiter(&solid->body, soften, NULL);
    }
}
