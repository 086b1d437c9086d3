/* Seeded random streams (SplitMix64) and a hash for comparing states. Neither is for secrets. */
#pragma once

#include <stdint.h>
#include <string.h>

#include "savethedog/base/vec.h"

struct random {
    uint64_t state;
};

static inline uint64_t random_next(struct random *stream)
{
    uint64_t bits = stream->state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

/* One of many unrelated streams that share a seed. */
static inline struct random random_stream(uint64_t seed, uint64_t number)
{
    struct random mixer = {seed};
    mixer.state = random_next(&mixer) ^ number;
    return (struct random){random_next(&mixer)};
}

/* From `low` up to, but not including, `high`. */
static inline double random_between(struct random *stream, double low, double high)
{
    return low + (high - low) * ((double)(random_next(stream) >> 11) * 0x1p-53);
}

/* From 0 to count - 1. */
static inline int random_below(struct random *stream, int count)
{
    return (int)(random_next(stream) % (uint64_t)count);
}

static inline uint64_t hash_word(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
    return hash ^ (hash >> 32);
}

static inline uint64_t hash_real(uint64_t hash, double value)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return hash_word(hash, bits);
}

static inline uint64_t hash_vector(uint64_t hash, vec2 v)
{
    return hash_real(hash_real(hash, v.x), v.y);
}

/* Stored files are named by this, so it must not change. */
static inline uint64_t hash_text(const char *text)
{
    uint64_t hash = 0;
    for (; *text != '\0'; text++)
        hash = hash_word(hash, (unsigned char)*text);
    return hash;
}
