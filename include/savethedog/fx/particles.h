/* Specks that fly, fall and fade, from a fixed pool. */
#pragma once

#include <stddef.h>

#include "savethedog/base/random.h"
#include "savethedog/base/vec.h"

enum fx_particle_kind {
    FX_DUST,
    FX_SPARK,
    FX_PAIN,
    FX_FIRE,
    FX_SHARD,
    FX_DROP,
    FX_MAGIC,
    FX_SHRED, /* of a balloon */
    FX_JOY,
    FX_SKULL,
    FX_ROCKET, /* ends in a burst of confetti */
    FX_CONFETTI,
    FX_PARTICLE_KIND_COUNT,
};

struct fx_particle {
    enum fx_particle_kind kind;
    vec2 position, velocity;
    double age, life; /* seconds */
    int hue;          /* any number; one rocket's confetti shares it */
};

enum { FX_MOST_PARTICLES = 384 };

/* All zero is an empty pool. */
struct fx_particles {
    struct fx_particle items[FX_MOST_PARTICLES];
    size_t count;
    struct random random;
};

struct fx_burst {
    enum fx_particle_kind kind;
    int count;
    double speed; /* of the fastest, in units/s */
};

/* A full pool takes no more. */
void fx_particles_emit(struct fx_particles *particles, vec2 at, struct fx_burst burst);
void fx_particles_step(struct fx_particles *particles, double seconds);
