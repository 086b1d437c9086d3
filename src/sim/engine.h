/* Chipmunk, with the structures that custom integration and broadphase functions work on. */
#pragma once

#include <chipmunk/chipmunk.h>
#include <chipmunk/chipmunk_structs.h>

#include "savethedog/base/geometry.h"

static inline cpVect to_engine(vec2 v)
{
    return (cpVect){v.x, v.y};
}

static inline vec2 from_engine(cpVect v)
{
    return (vec2){v.x, v.y};
}

/* Chipmunk's own setters would call the C library's sine, which differs between CPUs. */
static inline void engine_place(cpBody *body, struct pose pose)
{
    body->p = to_engine(pose.position);
    body->transform = (cpTransform){pose.turn.x, pose.turn.y,     -pose.turn.y,
                                    pose.turn.x, pose.position.x, pose.position.y};
}
