/* Who meets whom, and the one constructor that every collision shape goes through. */
#pragma once

#include "engine.h"
#include "savethedog/sim/view.h"

struct surface {
    double friction, bounce; /* where two shapes meet, Chipmunk multiplies theirs */
};

/* A bit for each category that this one collides with. */
unsigned filter_mask(enum sim_category category);

/* The caller frees the shape, after its space. */
cpShape *filter_add_shape(cpSpace *space, cpBody *body, struct capsule capsule,
                          enum sim_category category, struct surface surface, void *owner);
