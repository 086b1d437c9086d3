/* A bee that sees a bear or a flower within its range forgets the dog, for as long as it does. */
#include "lure.h"

#include "bees/bee.h"
#include "savethedog/steer/behaviours.h"
#include "term.h"

#define PULL 2.0       /* against 1 for seek */
#define HOVER_GAP 24.0 /* units that a bee keeps from the bloom, so as not to shove the pot */
#define HOVER_PACE 0.4 /* share of its speed, at the flower */
#define SLOWING 48.0   /* units over which it slows to that */

static double range_of(const struct thing *thing)
{
    return thing->piece->numbers[thing->piece->kind == KIND_BEAR ? BEAR_RANGE : FLOWER_RANGE];
}

static bool draws(const struct thing *thing, const struct sim_bee *bee)
{
    enum tunable weight = thing->piece->kind == KIND_BEAR ? TUNE_BEAR_WEIGHT : TUNE_FLOWER_WEIGHT;
    return (thing->piece->kind == KIND_BEAR || thing->piece->kind == KIND_FLOWER) &&
           !thing->shown->gone && thing->shown->strain < 1 && bee->tuning->value[weight] > 0;
}

void lure_choose(const struct world *world, struct bee *bee)
{
    const struct sim_bee *shown = bee->shown;
    const double *tuning = shown->tuning->value;
    bee->lure = NULL;
    if (tuning[TUNE_BEAR_WEIGHT] == 0 && tuning[TUNE_FLOWER_WEIGHT] == 0)
        return;
    double nearest = INFINITY;
    for (size_t i = 0; i < world->thing_count; i++) {
        const struct thing *thing = &world->things[i];
        if (!draws(thing, shown))
            continue;
        double distance = vec_distance(shown->position, thing->shown->pose.position);
        if (distance < real_min(nearest, range_of(thing)) && bee_sees(world, shown, thing)) {
            nearest = distance;
            bee->lure = thing;
        }
    }
    if (bee->lure != NULL)
        bee_leave_route(bee);
}

/* Where the bee's lure is, if it has one of this kind. */
static bool find_lure(const struct senses *senses, enum level_kind kind, vec2 *at)
{
    const struct thing *lure = senses->bee->lure;
    if (lure == NULL || lure->piece->kind != kind)
        return false;
    *at = lure->shown->pose.position;
    show_ring(senses, *at, range_of(lure));
    show_line(senses, senses->self->position, *at);
    return true;
}

vec2 term_bear(struct senses *senses)
{
    vec2 bear;
    if (!find_lure(senses, KIND_BEAR, &bear))
        return (vec2){0, 0};
    return steer_instead(senses->seek, vec_scale(steer_seek(senses->self->position, bear), PULL));
}

vec2 term_flower(struct senses *senses)
{
    vec2 bloom;
    if (!find_lure(senses, KIND_FLOWER, &bloom))
        return (vec2){0, 0};
    bloom.y -= FLOWER_HALF_HEIGHT - FLOWER_HALF_WIDTH;
    const struct sim_bee *self = senses->self;
    double hover = FLOWER_HALF_WIDTH + self->radius + HOVER_GAP;
    double beyond = vec_distance(self->position, bloom) - hover;
    slow_down(senses, real_clamp(beyond / SLOWING, HOVER_PACE, 1));
    double pull = real_clamp(beyond / HOVER_GAP, -PULL, 1) * PULL;
    return steer_instead(senses->seek, vec_scale(steer_seek(self->position, bloom), pull));
}
