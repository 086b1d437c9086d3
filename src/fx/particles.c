#include "savethedog/fx/particles.h"

static const struct habit {
    double life;    /* seconds, at most */
    double gravity; /* units/s² */
    double drag;    /* 1/s */
    double fan;     /* radians to each side of straight up */
    double slowest; /* as a share of the burst's speed */
} habits[FX_PARTICLE_KIND_COUNT] = {
    [FX_DUST] = {.life = 0.55, .gravity = 60, .drag = 3.5, .fan = 1.35, .slowest = 0.35},
    [FX_SPARK] = {.life = 0.3, .gravity = 500, .drag = 2, .fan = PI, .slowest = 0.6},
    [FX_PAIN] = {.life = 0.8, .gravity = 200, .drag = 3, .fan = PI, .slowest = 0.5},
    [FX_FIRE] = {.life = 1.1, .gravity = -160, .drag = 3.5, .fan = 2.2, .slowest = 0.1},
    [FX_SHARD] = {.life = 1.1, .gravity = 900, .drag = 0.6, .fan = 2.2, .slowest = 0.25},
    [FX_DROP] = {.life = 0.8, .gravity = 1000, .drag = 0.4, .fan = 0.6, .slowest = 0.4},
    [FX_MAGIC] = {.life = 0.6, .gravity = 0, .drag = 4, .fan = PI, .slowest = 0.85},
    [FX_SHRED] = {.life = 1.0, .gravity = 500, .drag = 4, .fan = PI, .slowest = 0.6},
    [FX_JOY] = {.life = 1.0, .gravity = -60, .drag = 3, .fan = 1.4, .slowest = 0.6},
    [FX_SKULL] = {.life = 1.0, .gravity = 0, .drag = 1.5, .fan = 0.5, .slowest = 0.8},
    [FX_ROCKET] = {.life = 0.85, .gravity = 420, .drag = 0.6, .fan = 0.85, .slowest = 0.85},
    [FX_CONFETTI] = {.life = 1.4, .gravity = 110, .drag = 2.6, .fan = PI, .slowest = 0.7},
};

#define SHORTEST_LIFE 0.55 /* as a share of the longest */

static const struct fx_burst firework = {FX_CONFETTI, 22, 320};

void fx_particles_emit(struct fx_particles *particles, vec2 at, struct fx_burst burst)
{
    const struct habit *habit = &habits[burst.kind];
    struct random *random = &particles->random;
    int hue = random_below(random, 1000);
    for (int i = 0; i < burst.count && particles->count < FX_MOST_PARTICLES; i++) {
        /* Each has its own slice of the fan, so that a burst is round and never lopsided. */
        double slice = (i + random_between(random, 0.1, 0.9)) / burst.count;
        vec2 direction = vec_from_angle(-PI / 2 + habit->fan * (2 * slice - 1));
        double speed = burst.speed * random_between(random, habit->slowest, 1);
        double life = habit->life * random_between(random, SHORTEST_LIFE, 1);
        particles->items[particles->count++] =
            (struct fx_particle){burst.kind, at, vec_scale(direction, speed), 0, life, hue + i};
    }
}

static void explode(struct fx_particles *particles, struct fx_particle rocket)
{
    size_t first = particles->count;
    fx_particles_emit(particles, rocket.position, firework);
    for (size_t i = first; i < particles->count; i++)
        particles->items[i].hue = rocket.hue;
}

void fx_particles_step(struct fx_particles *particles, double seconds)
{
    for (size_t i = particles->count; i-- > 0;) {
        struct fx_particle *particle = &particles->items[i];
        const struct habit *habit = &habits[particle->kind];
        particle->velocity = vec_scale(particle->velocity, 1 - habit->drag * seconds);
        particle->velocity.y += habit->gravity * seconds;
        particle->position = vec_add_scaled(particle->position, particle->velocity, seconds);
        particle->age += seconds;
        if (particle->age < particle->life)
            continue;
        struct fx_particle spent = *particle;
        *particle = particles->items[--particles->count];
        if (spent.kind == FX_ROCKET)
            explode(particles, spent);
    }
}
