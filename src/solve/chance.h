/*
 * Small random draws. C leaves the order of a call's arguments open, so no expression in this
 * module draws twice: compilers would then disagree on the result.
 */
#pragma once

#include "savethedog/base/random.h"
#include "savethedog/base/vec.h"

static inline bool chance(struct random *stream, double share)
{
    return random_between(stream, 0, 1) < share;
}

static inline double chance_sign(struct random *stream)
{
    return chance(stream, 0.5) ? 1 : -1;
}

/* Small values come up more often than large ones. */
static inline double chance_small(struct random *stream, double low, double high)
{
    double share = random_between(stream, 0, 1);
    return low + (high - low) * share * share;
}

/* Up to `most` either way along each axis. */
static inline vec2 chance_offset(struct random *stream, vec2 most)
{
    double x = random_between(stream, -most.x, most.x);
    return (vec2){x, random_between(stream, -most.y, most.y)};
}

static inline size_t chance_index(struct random *stream, size_t count)
{
    return (size_t)(random_next(stream) % count);
}
