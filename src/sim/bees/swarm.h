/* The bees and their hives, as data, and the pool that they live in. */
#pragma once

#include "savethedog/steer/flow.h"
#include "savethedog/steer/grid.h"
#include "savethedog/steer/steer.h"
#include "solids/solid.h"

enum { LONG_AGO = -1000000 }; /* a tick */

enum { ROUTE_MOST_POINTS = 48, SWARM_MOST_ROUTES = 6 };

/* Kept in the frame of the solid that it lies along, so that it moves with a shoved shelter. */
struct route_point {
    const struct solid *along;
    vec2 local;
};

/* A probing bee's way along a wall. */
struct route {
    struct route_point points[ROUTE_MOST_POINTS];
    size_t count, next;
    int last_tick; /* when the bee gives up */
    bool leads_in; /* or else it is only a look along the wall */
    bool taken;
};

struct crowd_member;
struct thing;

/* What a bee has besides its public face. */
struct bee {
    struct sim_bee *shown;
    struct crowd_member *member;
    struct engine_body *body;
    struct engine_shape *shape; /* its owner is the bee */
    vec2 velocity_change;       /* units/s, over this tick: its steering, and any push of a zone */
    struct random random;
    struct steer_wander wander;
    double room; /* a lower bound on its gap to solids; while positive, nothing to test */
    struct steer_company company; /* the bees in its sight, if any hive heeds them */
    const struct thing *lure;     /* the bear or flower that draws it; may be NULL */
    bool going_home;
    int touch_tick; /* when it last touched the line itself */
    int ram_tick;   /* when it last began to back off */

    /* For noticing that it is stuck. */
    vec2 anchor;           /* where it last made progress */
    double stuck_distance; /* from the dog, when it last got stuck */
    double sidestep_side;  /* 1 or -1 */

    /* For probing. */
    struct route *route; /* NULL unless it is on one */
    double nearest;      /* units; the nearest that it has lately been to its target */
    int held_ticks;      /* since then */
};

/* What the loops over pairs of bees need, packed so that thousands stay in cache. */
struct crowd_member {
    int neighbours;
    int pressed_tick; /* when it, or the heap that it is in, last touched the line or a prop */
    double radius, separation_radius;
    vec2 separation;
    struct engine_shape *shape;
};

enum { HIVE_DOORS = 19 }; /* places where a bee may come out: the centre and two rings */

#define HIVE_FLOW_SPACING 16.0 /* units */

struct hive {
    const struct level_piece *piece;
    struct steer_flow *flow; /* NULL unless its bees follow one */
    struct tuning tuning;
    double seconds_to_next;
};

/* A way through a portal. */
struct shortcut {
    vec2 entrance, exit;
};

struct swarm {
    struct hive *hives;
    struct sim_hive *shown_hives;
    size_t hive_count;
    struct shortcut *shortcuts;
    size_t shortcut_count, shortcut_capacity;

    /* The pool. Slots below `count` have been used, and a dead bee's is used again. */
    struct bee *bees;
    struct sim_bee *shown;
    struct crowd_member *crowd;
    size_t count, capacity;
    size_t *vacant; /* the slots of dead bees */
    size_t vacant_count;
    int total, hatched; /* bees in all the hives, and so far out of them; ids count the second */
    int *slot_of_bee;   /* by id */
    size_t going_home;
    int crushed;

    /* Of the living alone. */
    vec2 *positions;
    struct crowd_member **at_position;
    struct steer_grid *grid;
    struct steer_pairs pairs;
    bool pairs_are_stale;
    double pair_radius;
    bool keeps_company; /* some hive has cohesion or alignment */

    vec2 *doorstep; /* scratch room for the bees around one hive */
    int least_substeps;
    struct route routes[SWARM_MOST_ROUTES];
    size_t probe_turns[2]; /* the slots of the last plain and curious bee to trace a wall */
};

void swarm_init(struct swarm *swarm, const struct level *level);
void swarm_fill_pool(struct swarm *swarm, struct engine *engine);
void swarm_free(struct swarm *swarm);

static inline size_t swarm_slots_taken(const struct swarm *swarm)
{
    return swarm->count - swarm->vacant_count;
}

/* A slot for a new bee, with a new id. */
struct bee *swarm_take_slot(struct swarm *swarm);

/* Finds who is near whom. */
void swarm_find_pairs(struct swarm *swarm);
void swarm_send_home(struct swarm *swarm, struct bee *bee);
void swarm_add_shortcut(struct swarm *swarm, struct shortcut shortcut);
