#include "element.h"
#include "force_field.h"
#include "hull.h"

#define BUOYANCY 3.0    /* times gravity, on what is well under */
#define FULL_DEPTH 24.0 /* units over which buoyancy sets in, so that things do not bob */
#define WATER_DRAG 5.0  /* share of speed lost a second */
#define WADING 1.0 /* units; water lies flush with its banks, which a dog sinks into a little */

static vec2 lift_at(const struct force_field *field, vec2 position, vec2 velocity)
{
    const struct thing *water = field->source;
    if (!level_piece_contains(water->piece, position) ||
        sim_hull_is_dry_at(water->shown->hull, position))
        return (vec2){0, 0};
    /* At the depth that it will have reached when the force acts, or it would bob ever higher. */
    double depth = position.y + velocity.y * SIM_TICK_SECONDS - field->box.low.y;
    double under = real_clamp(depth / FULL_DEPTH, 0, 1);
    vec2 lift = {0, -BUOYANCY * under * world_gravity(field->world)};
    return vec_add_scaled(lift, velocity, -WATER_DRAG);
}

static void buoy(struct world *world, struct thing *water)
{
    force_field_apply(
        world, &(struct force_field){water->box, lift_at, water, world, .spares_dogs = true});
    if (water->shown->hull != NULL)
        hull_float(water->shown->hull, world->line, water->piece, world_gravity(world));
}

/* A straight line can hold nothing. */
static void build(struct world *world, struct thing *water)
{
    if (world->line != NULL && world->line->shape.count > 1)
        water->hull = hull_create(world->line);
}

/* The hull counts, and is shown, for as long as the line is in reach of the water. */
static void follow_line(struct world *world, struct thing *water)
{
    if (water->hull == NULL)
        return;
    bool is_in_reach = !world->line->gone && bounds_overlap(water->box, world->line->box) &&
                       bounds_overlap(water->box, solid_bounds(world->line));
    if (is_in_reach)
        hull_flood(water->hull, water->box.low.y);
    else if (water->shown->hull != NULL)
        hull_drain(water->hull);
    water->shown->hull = is_in_reach ? water->hull : NULL;
}

static bool is_wet(const struct thing *water, struct capsule part)
{
    if (!bounds_overlap(water->box, bounds_around(part.a, part.b, part.radius)) ||
        level_piece_gap(water->piece, part) >= -WADING)
        return false;
    vec2 lowest = vec_add(part.a.y > part.b.y ? part.a : part.b, (vec2){0, part.radius});
    vec2 at_surface = {lowest.x, real_min(lowest.y, water->box.low.y + WADING)};
    return !hull_shelters(water->shown->hull, lowest) ||
           !hull_shelters(water->shown->hull, at_surface);
}

static void wet_dogs(struct world *world, const struct thing *water)
{
    for (size_t i = 0; i < world->dog_count; i++)
        for (size_t k = 0; k < DOG_PARTS; k++) {
            struct capsule part = solid_part_in_world(world->dog_solids[i], k);
            if (!is_wet(water, part))
                continue;
            world_emit(world, SIM_HURT, bounds_clamp(water->box, part.b), water->piece)->dog =
                (int)i;
            break;
        }
}

static void splash(struct world *world, struct thing *water)
{
    follow_line(world, water);
    wet_dogs(world, water);
    for (size_t i = world->solids.fixed_count; i < world->solids.count; i++) {
        struct solid *solid = world->solids.items[i];
        vec2 centre = solid_centre_of_mass(solid);
        if (solid->wet || !bounds_overlap(water->box, solid->box) ||
            !level_piece_contains(water->piece, centre) ||
            (solid != world->line && sim_hull_is_dry_at(water->shown->hull, centre)))
            continue;
        solid->wet = true;
        vec2 spot = {centre.x, water->box.low.y};
        world_emit(world, SIM_SPLASH, spot, water->piece)->speed = solid_speed(solid);
    }
}

const struct element_rules element_water = {
    .build = build, .before_step = buoy, .after_step = splash};
