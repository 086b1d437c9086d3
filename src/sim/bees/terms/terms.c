/* The one table of steering terms. The lab, the trace and exports show whatever is in it. */
#include "terms.h"

#include <string.h>

#include "savethedog/sim/terms.h"
#include "term.h"

static vec2 term_seek(struct senses *senses)
{
    show_line(senses, senses->self->position, senses->self->steering.target);
    return senses->seek;
}

static vec2 term_separation(struct senses *senses)
{
    show_ring(senses, senses->self->position, senses->self->separation_radius);
    return senses->bee->member->separation;
}

static vec2 term_wander(struct senses *senses)
{
    struct bee *bee = senses->bee;
    const double *tuning = senses->self->tuning->value;
    steer_wander_advance(&bee->wander, &bee->random, SIM_TICK_SECONDS, tuning[TUNE_WANDER_SECONDS],
                         tuning[TUNE_WANDER_TURN]);
    return bee->wander.direction;
}

static vec2 term_recovery(struct senses *senses)
{
    return steer_sidestep(senses->seek,
                          senses->self->state == BEE_RECOVERING ? senses->bee->sidestep_side : 0);
}

static vec2 term_cohesion(struct senses *senses)
{
    const struct sim_bee *self = senses->self;
    double sight = self->tuning->value[TUNE_SIGHT];
    vec2 pull = steer_cohesion(senses->bee->company, 1, sight);
    show_ring(senses, self->position, sight);
    show_line(senses, self->position, vec_add_scaled(self->position, pull, sight));
    return pull;
}

static vec2 term_alignment(struct senses *senses)
{
    show_ring(senses, senses->self->position, senses->self->tuning->value[TUNE_SIGHT]);
    return steer_alignment(senses->bee->company, 1);
}

static const struct bee_term {
    struct steer_term shown;
    term_function *value;
    enum tunable weight;
    enum sim_term_role role;
    void (*prepare)(const struct world *world, struct hive *hive); /* once a tick; may be NULL */
} terms[] = {
    {{"seek", 's'}, term_seek, TUNE_SEEK_WEIGHT, TERM_BASIC, NULL},
    {{"separation", 'p'}, term_separation, TUNE_SEPARATION_WEIGHT, TERM_BASIC, NULL},
    {{"wander", 'w'}, term_wander, TUNE_WANDER_WEIGHT, TERM_BASIC, NULL},
    {{"recovery", 'r'}, term_recovery, TUNE_SIDESTEP_WEIGHT, TERM_BASIC, NULL},
    {{"probe", 'b'}, term_probe, TUNE_PROBE_WEIGHT, TERM_MIXED_IN, NULL},
    {{"pursue", 'u'}, term_pursue, TUNE_PURSUE_WEIGHT, TERM_MIXED_IN, NULL},
    {{"arrive", 'i'}, term_arrive, TUNE_ARRIVE_WEIGHT, TERM_MIXED_IN, NULL},
    {{"flee", 'x'}, term_flee, TUNE_FLEE_WEIGHT, TERM_MIXED_IN, NULL},
    {{"orbit", 'o'}, term_orbit, TUNE_ORBIT_WEIGHT, TERM_MIXED_IN, NULL},
    {{"path", 't'}, term_path, TUNE_PATH_WEIGHT, TERM_MIXED_IN, NULL},
    {{"cohesion", 'c'}, term_cohesion, TUNE_COHESION_WEIGHT, TERM_MIXED_IN, NULL},
    {{"alignment", 'a'}, term_alignment, TUNE_ALIGNMENT_WEIGHT, TERM_MIXED_IN, NULL},
    {{"avoid", 'v'}, term_avoid, TUNE_AVOID_WEIGHT, TERM_MIXED_IN, NULL},
    {{"wall", 'k'}, term_wall, TUNE_WALL_WEIGHT, TERM_MIXED_IN, NULL},
    {{"evade", 'e'}, term_evade, TUNE_EVADE_WEIGHT, TERM_MIXED_IN, NULL},
    {{"contain", 'n'}, term_contain, TUNE_CONTAIN_WEIGHT, TERM_MIXED_IN, NULL},
    {{"flower", 'y'}, term_flower, TUNE_FLOWER_WEIGHT, TERM_MIXED_IN, NULL},
    {{"bear", 'g'}, term_bear, TUNE_BEAR_WEIGHT, TERM_MIXED_IN, NULL},
    {{"ram", 'm'}, term_ram, TUNE_RAM_WEIGHT, TERM_TACTIC, NULL},
    {{"flow", 'f'}, term_flow, TUNE_FLOW_WEIGHT, TERM_TACTIC, term_flow_prepare},
    {{"lift", 'l'}, term_lift, TUNE_LIFT_WEIGHT, TERM_TACTIC, NULL},
    {{"heave", 'h'}, term_heave, TUNE_HEAVE_WEIGHT, TERM_ON_LINE, NULL},
};

_Static_assert(COUNT_OF(terms) <= SIM_MOST_TERMS, "struct sim_steering needs room for every term");

size_t sim_term_count(void)
{
    return COUNT_OF(terms);
}

struct steer_term sim_term(size_t index)
{
    return terms[index].shown;
}

enum sim_term_role sim_term_role(size_t index)
{
    return terms[index].role;
}

size_t sim_term_find(const char *name)
{
    size_t index = 0;
    while (index < COUNT_OF(terms) && strcmp(terms[index].shown.name, name) != 0)
        index++;
    return index;
}

bool sim_term_applies(size_t index, const struct tuning *tuning)
{
    return terms[index].role == TERM_BASIC || sim_term_weight(index, tuning) > 0;
}

double sim_term_weight(size_t index, const struct tuning *tuning)
{
    return tuning->value[terms[index].weight];
}

void terms_prepare(struct world *world)
{
    for (size_t i = 0; i < COUNT_OF(terms); i++) {
        if (terms[i].prepare == NULL)
            continue;
        for (size_t hive = 0; hive < world->swarm.hive_count; hive++)
            if (sim_term_weight(i, &world->swarm.hives[hive].tuning) > 0)
                terms[i].prepare(world, &world->swarm.hives[hive]);
    }
}

void terms_steer(const struct world *world, struct bee *bee, sim_aid_visitor *show, void *context)
{
    struct sim_bee *self = bee->shown;
    struct sim_steering *steering = &self->steering;
    const double *tuning = self->tuning->value;
    struct senses senses = {world,
                            bee,
                            self,
                            &world->swarm.hives[self->hive],
                            steer_seek(self->position, steering->target),
                            .show = show,
                            .show_context = context,
                            .pace = 1};
    bool is_busy = bee->route != NULL || bee->lure != NULL;
    vec2 sum = {0, 0};
    vec2 pushes = {0, 0};
    /* Unrolled, the rows become plain calls, and a term of no weight costs one comparison. */
#pragma GCC unroll 32
    for (size_t i = 0; i < COUNT_OF(terms); i++) {
        if (tuning[terms[i].weight] == 0)
            continue;
        senses.term = i;
        senses.weight = tuning[terms[i].weight];
        bool is_set_aside = terms[i].role >= TERM_TACTIC && is_busy;
        steering->terms[i] = is_set_aside ? (vec2){0, 0} : terms[i].value(&senses);
        vec2 *total = terms[i].role == TERM_ON_LINE ? &pushes : &sum;
        *total = vec_add_scaled(*total, steering->terms[i], senses.weight);
    }
    steering->pace = senses.pace;
    steering->desired = vec_scale(vec_unit(sum), tuning[TUNE_BEE_SPEED] * senses.pace);
    steering->grip = senses.grip;
    steering->line_force =
        vec_scale(vec_scale(pushes, tuning[TUNE_BEE_MASS]), tuning[TUNE_BEE_ACCELERATION]);
}
