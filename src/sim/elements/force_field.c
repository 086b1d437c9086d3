#include "force_field.h"

#include "bees/bee.h"

#define SAMPLE_SPACING 32.0 /* units along a solid between the points at which a field is felt */

static double weight_of(struct capsule part)
{
    return real_max(vec_distance(part.a, part.b), 1);
}

/* A solid's mass is taken to lie along its spines, so a field that covers one end turns it. */
static void push_solid(struct solid *solid, const struct force_field *field)
{
    double total = 0;
    for (size_t i = 0; i < solid->shape.count; i++)
        total += weight_of(solid->shape.capsules[i]);
    for (size_t i = 0; i < solid->shape.count; i++) {
        struct capsule part = solid_part_in_world(solid, i);
        if (!bounds_overlap(field->box, bounds_around(part.a, part.b, part.radius)))
            continue;
        int samples = (int)(weight_of(part) / SAMPLE_SPACING) + 1;
        double mass = solid->mass * weight_of(part) / total / samples;
        for (int k = 0; k < samples; k++) {
            vec2 at = vec_lerp(part.a, part.b, (k + 0.5) / samples);
            if (!bounds_contain(field->box, at))
                continue;
            vec2 velocity = solid_velocity_at(solid, at);
            solid_push(solid, at, vec_scale(field->at(field, at, velocity), mass));
        }
    }
}

void force_field_apply(struct world *world, const struct force_field *field)
{
    for (size_t i = world->solids.fixed_count; i < world->solids.count; i++) {
        struct solid *solid = world->solids.items[i];
        if (bounds_overlap(field->box, solid->box) && !solid->gone &&
            !(field->spares_dogs && solid->category == SIM_DOG))
            push_solid(solid, field);
    }
    for (size_t i = 0; i < world->swarm.count; i++) {
        const struct sim_bee *bee = &world->swarm.shown[i];
        if (bee->alive && bounds_contain(field->box, bee->position))
            bee_push(&world->swarm.bees[i], field->at(field, bee->position, bee->velocity));
    }
}
