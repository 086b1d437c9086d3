/* What a steering term is: a function of what a bee senses, with a row in terms.c. */
#pragma once

#include "savethedog/sim/terms.h"
#include "world.h"

struct senses {
    const struct world *world;
    struct bee *bee;
    const struct sim_bee *self;
    const struct hive *hive;
    vec2 seek;             /* the unit vector towards its target */
    size_t term;           /* the index of the one at work */
    double weight;         /* and its weight */
    sim_aid_visitor *show; /* NULL unless a debugger is asking */
    void *show_context;

    /* A term may set these. */
    double pace; /* the share of its top speed that it wants; 1 at first */
    bool holds_line;
    vec2 grip; /* where, if so */
};

/* To a share of its speed; less so for a term that weighs under 1. */
static inline void slow_down(struct senses *senses, double share)
{
    senses->pace *= senses->weight < 1 ? 1 - senses->weight * (1 - share) : share;
}

static inline void show_line(const struct senses *senses, vec2 from, vec2 to)
{
    if (senses->show != NULL)
        senses->show(senses->show_context, &(struct sim_aid){senses->term, {from, to, 0}});
}

static inline void show_ring(const struct senses *senses, vec2 centre, double radius)
{
    if (senses->show != NULL)
        senses->show(senses->show_context,
                     &(struct sim_aid){senses->term, {centre, centre, radius}});
}

typedef vec2 term_function(struct senses *senses);

term_function term_probe, term_ram, term_flow, term_lift, term_heave;
term_function term_pursue, term_arrive, term_flee, term_orbit, term_path; /* targets.c */
term_function term_avoid, term_wall, term_evade, term_contain;            /* walls.c */
term_function term_flower, term_bear;                                     /* lure.c */

/* Once a tick for each hive whose bees have the term. */
void term_flow_prepare(const struct world *world, struct hive *hive);
