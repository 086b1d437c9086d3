#include "element.h"

/* Seconds over which load is averaged, so that a tap does less than a weight that stays. */
#define GIVE_SECONDS 0.3
#define GLASS_FRICTION 0.6

static void build(struct world *world, struct thing *thing)
{
    thing_add_fixed(thing, &world->solids, GLASS_FRICTION)->wakes_others = true;
}

static void add_impulse(void *total, const struct engine_touch *touch)
{
    *(double *)total += fabs(vec_dot(touch->impulse, touch->normal));
}

static void bear_load(struct world *world, struct thing *thing)
{
    double impulse = 0;
    engine_body_each_touch(thing->solid->body, add_impulse, &impulse);
    double most = thing->piece->numbers[GLASS_STRENGTH] * tuning_table[TUNE_GRAVITY].standard;
    double seconds = engine_latest_step(world->engine);
    double share = impulse / seconds / most;
    thing->shown->strain += (share - thing->shown->strain) * seconds / GIVE_SECONDS;
}

static void break_if_strained(struct world *world, struct thing *thing)
{
    const struct sim_thing *shown = thing->shown;
    if (shown->strain < 1)
        return;
    thing_remove(thing);
    world_emit(world, SIM_SHATTER, shown->pose.position, thing->piece);
}

const struct element_rules element_glass = {
    .build = build, .after_substep = bear_load, .after_step = break_if_strained};
