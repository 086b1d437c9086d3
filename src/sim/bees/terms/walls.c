/* Terms about what is in a bee's way. */
#include "savethedog/steer/behaviours.h"
#include "savethedog/steer/turn.h"
#include "term.h"

#define WALL_CLEARANCE 1.5 /* bee radii from its centre */
#define LONGEST_LEAD 0.5   /* seconds that a bee sees the line's motion ahead */

static double sight(const struct senses *senses)
{
    return senses->self->tuning->value[TUNE_SIGHT];
}

/* Counts what kills a bee as a wall too, by the box round it. */
static struct steer_wall nearest_danger(const struct world *world, vec2 point, double most)
{
    struct solid_nearest solid = solids_nearest(&world->solids, point, MASK_OF_WALLS, most);
    struct steer_wall nearest = {solid.gap, solid.normal};
    for (size_t i = 0; i < world->thing_count; i++) {
        const struct thing *thing = &world->things[i];
        if (thing->piece->kind != KIND_ZAPPER && thing->piece->kind != KIND_LAVA)
            continue;
        vec2 rim = bounds_clamp(thing->box, point);
        double gap = vec_distance(rim, point);
        if (gap < nearest.gap)
            nearest = (struct steer_wall){
                gap, steer_seek(gap > 0 ? rim : thing->shown->pose.position, point)};
    }
    return nearest;
}

/* The whisker is felt from the bee outwards, so that it cannot reach through a thin wall. */
vec2 term_avoid(struct senses *senses)
{
    const struct sim_bee *self = senses->self;
    vec2 heading =
        vec_equal(self->velocity, (vec2){0, 0}) ? senses->seek : vec_unit(self->velocity);
    double clearance = WALL_CLEARANCE * self->radius;
    vec2 tip = self->position;
    struct steer_wall wall = {clearance, {0, 0}};
    int steps = (int)(sight(senses) / self->radius) + 1;
    for (int step = 1; step <= steps && wall.gap > self->radius; step++) {
        tip = vec_add_scaled(self->position, heading, sight(senses) * step / steps);
        struct steer_wall here = nearest_danger(senses->world, tip, clearance);
        if (here.gap < wall.gap)
            wall = here;
    }
    show_line(senses, self->position, tip);
    show_ring(senses, tip, clearance);
    return steer_avoid(heading, wall, clearance);
}

/* Even bees go one way round, and odd ones the other. */
vec2 term_wall(struct senses *senses)
{
    const struct sim_bee *self = senses->self;
    struct solid_nearest wall =
        solids_nearest(&senses->world->solids, self->position, MASK_OF_WALLS, sight(senses));
    if (wall.solid == NULL)
        return (vec2){0, 0};
    show_line(senses, self->position, vec_add_scaled(self->position, wall.normal, -wall.gap));
    return steer_along_wall((struct steer_wall){wall.gap, wall.normal},
                            WALL_CLEARANCE * self->radius, self->id % 2 == 0 ? 1 : -1);
}

/* Away from where the nearest point of the line is going. */
vec2 term_evade(struct senses *senses)
{
    const struct sim_bee *self = senses->self;
    struct solid_nearest line =
        solids_nearest(&senses->world->solids, self->position, MASK_OF(SIM_LINE), sight(senses));
    if (line.solid == NULL)
        return (vec2){0, 0};
    vec2 nearest = vec_add_scaled(self->position, line.normal, -line.gap);
    vec2 velocity = solid_velocity_at(line.solid, nearest);
    /* No farther than the line has to go to reach the bee, or it would flee from behind itself. */
    double speed = self->tuning->value[TUNE_BEE_SPEED] + vec_length(velocity);
    vec2 threat = steer_intercept(self->position, speed, nearest, velocity, LONGEST_LEAD);
    show_line(senses, nearest, threat);
    show_ring(senses, threat, sight(senses));
    return steer_keep_away(self->position, threat, sight(senses));
}

vec2 term_contain(struct senses *senses)
{
    struct bounds free = bounds_around(WHOLE_WORLD.low, WHOLE_WORLD.high,
                                       -real_min(sight(senses), WORLD_HEIGHT / 2));
    vec2 corners[] = {free.low, {free.high.x, free.low.y}, free.high, {free.low.x, free.high.y}};
    for (size_t i = 0; i < COUNT_OF(corners); i++)
        show_line(senses, corners[i], corners[(i + 1) % COUNT_OF(corners)]);
    return steer_inward(WHOLE_WORLD, senses->self->position, 0, sight(senses));
}
