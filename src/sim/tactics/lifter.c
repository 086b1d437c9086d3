/* When the line is in its way, it makes for the nearer end, takes hold and heaves. */
#include "../world.h"
#include "savethedog/sim/pen.h"

#define GRIP 26.0    /* units from its surface within which it can hold an end */
#define SEARCH 150.0 /* units from the line at which it starts to look for one */

static vec2 nearer_end(const struct solid *line, vec2 from)
{
    vec2 first = solid_part_in_world(line, 0).a;
    vec2 last = solid_part_in_world(line, line->shape.count - 1).b;
    return vec_distance(first, from) <= vec_distance(last, from) ? first : last;
}

static double steer(const struct world *world, struct bee *bee)
{
    struct sim_bee *shown = bee->shown;
    struct sim_steering *terms = &shown->steering;
    terms->tactic = (vec2){0, 0};
    vec2 ahead =
        vec_add(shown->position, vec_limit(vec_sub(terms->target, shown->position), SEARCH));
    struct capsule way = {shown->position, ahead, shown->radius * 0.8};
    if (solids_gap(world, way, 1U << SIM_LINE, NULL, 1) > 0)
        return 1;
    vec2 end = nearer_end(world->line, shown->position);
    vec2 to_end = steer_seek(shown->position, end);
    terms->tactic = vec_scale(to_end, 2);
    /* An end that is tucked inside the shelter is out of sight, and gives no hold. */
    if (vec_distance(shown->position, end) > shown->radius + LINE_RADIUS + GRIP ||
        !solids_in_sight(world, shown->position, vec_add_scaled(end, to_end, -2.5 * LINE_RADIUS)))
        return 1;
    const double *tuning = shown->tuning->value;
    double strength = world->swarm.hives[shown->hive].piece->numbers[HIVE_STRENGTH];
    solid_push(world->line, end,
               (vec2){0, -strength * tuning[TUNE_BEE_MASS] * tuning[TUNE_BEE_ACCELERATION]});
    terms->tactic = vec_add(to_end, (vec2){0, 0.5}); /* low, to slip under as it rises */
    return 1;
}

const struct tactic tactic_lifter = {.steer = steer};
