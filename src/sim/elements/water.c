#include "../world.h"

#define BUOYANCY 3.0    /* times gravity, on what is well under */
#define FULL_DEPTH 24.0 /* units over which buoyancy sets in, so that things do not bob */
#define WATER_DRAG 5.0  /* share of speed lost a second */

static vec2 lift_at(const struct field *field, vec2 position, vec2 velocity)
{
    if (!level_piece_contains(field->source->piece, position))
        return (vec2){0, 0};
    double under = real_min((position.y - field->box.low.y) / FULL_DEPTH, 1);
    vec2 lift = {0, -BUOYANCY * under * field->world->level->tuning.value[TUNE_GRAVITY]};
    return vec_add_scaled(lift, velocity, -WATER_DRAG);
}

static void buoy(struct world *world, struct thing *thing)
{
    field_apply(world, &(struct field){thing->box, lift_at, thing, world, .spares_dogs = true});
}

static void splash(struct world *world, struct thing *thing)
{
    hazard_hurt_dogs(world, thing);
    for (size_t i = 0; i < world->solid_count; i++) {
        struct solid *solid = world->solids[i];
        if (!solid->moves || solid->wet ||
            !level_piece_contains(thing->piece, solid->pose.position))
            continue;
        solid->wet = true;
        vec2 spot = {solid->pose.position.x, thing->box.low.y};
        world_emit(world, (struct sim_event){SIM_SPLASH, -1, -1, spot, solid_speed(solid)});
    }
}

const struct element_rules element_water = {.before_step = buoy, .after_step = splash};
