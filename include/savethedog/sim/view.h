/* A round as others may see it: the very values that the simulation uses, read-only. */
#pragma once

#include "savethedog/sim/outcome.h"

enum sim_category { SIM_DOG, SIM_BEE, SIM_LINE, SIM_TERRAIN, SIM_PROP, SIM_CATEGORY_COUNT };
const char *sim_category_name(enum sim_category category);

enum sim_bee_state { BEE_SEEKING, BEE_HIT, BEE_RECOVERING, BEE_PROBING };
const char *sim_bee_state_name(enum sim_bee_state state);

enum { SIM_MOST_TERMS = 22 };

/* What steered a bee in the latest tick. Terms are unweighted; all is zero while it is hit. */
struct sim_steering {
    vec2 target;                /* where the dog is predicted to be, or a portal on the way */
    vec2 terms[SIM_MOST_TERMS]; /* see terms.h */
    vec2 line_force, grip;      /* what it does to the line by holding it, and where */
    vec2 desired;               /* velocity */
    vec2 velocity;              /* after the clamps and before collisions */
    double pace;                /* the share of its top speed that it wanted */
    int neighbours;
    bool acceleration_clamped, speed_clamped;
};

struct sim_bee {
    int id; /* from 0, in the order of coming out; the same everywhere, and never used again */
    bool alive;
    enum sim_bee_state state;
    vec2 position, velocity;
    vec2 before; /* the position a tick ago, to interpolate from */
    double radius, separation_radius;
    int hive, dog;
    const struct tuning *tuning;
    unsigned mask;      /* a bit for each sim_category that it collides with */
    int state_ticks;    /* left of being hit or recovering */
    int harmless_ticks; /* left */
    vec2 push;          /* acceleration by zones and blasts in the latest tick, beside steering */
    int stuck_ticks;    /* so far without progress */
    struct sim_steering steering;
};

struct sim_dog {
    vec2 position, before, velocity;
    bool faces_left;
    bool trots;     /* a walker that has set off, and has ground under its feet */
    double trotted; /* units so far */
    double nearest; /* units; its least gap to another dog so far, where dogs must meet */
};

struct sim_hive {
    vec2 position;
    enum level_kind kind;
    int bees_inside;
    int opening_tick;
};

/* Where the line keeps one pool's water out. */
struct sim_hull;
/* False with no hull, and in the line itself. It means nothing above the surface. */
bool sim_hull_is_dry_at(const struct sim_hull *hull, vec2 point);

/* A zone, hazard, prop or pane of glass. Its pose places the centre of its piece. */
struct sim_thing {
    const struct level_piece *piece;
    struct pose pose, before;
    bool gone;
    /* From 0 to 1, at which glass breaks, a bomb goes off, a flower is spent and a bear has had
     * enough. A spring pad's is 1 as it throws, and falls back. */
    double strain;
    double nearest; /* units; the least gap so far from a bone to a dog, or a bear to a bee */
    /* The ends of a rope, or of a balloon's string. A ring, and a nail's `ring`, is at the very
     * point of the line that it has caught. All this is so while the line is drawn, too. */
    vec2 knot, ring;
    double length;               /* of that rope; it is slack when its ends are nearer than this */
    bool holds;                  /* a nail or a ring has something fastened to it */
    const struct sim_hull *hull; /* of water that the line is in; otherwise NULL */
};

/* Its points are about its centre of mass, or its nail, which `pose` places in the world. */
struct sim_line {
    struct path points;
    struct pose pose, before;
};

struct sim_goal;

struct sim_view {
    const struct level *level;
    const struct sim_goal *goal;
    uint64_t seed;
    struct sim_outcome outcome;
    int tick, last_tick;
    int ink;
    bool out_of_ink;
    uint64_t hash; /* of every tick so far */
    struct sim_line line;
    const struct sim_dog *dogs;
    const struct sim_hive *hives;
    const struct sim_thing *things;
    const struct sim_bee *bees;     /* a pool: a new bee takes a dead one's place */
    const struct sim_event *events; /* of the latest tick */
    size_t dog_count, hive_count, thing_count, bee_count, event_count;
    int bees_hatched;       /* so far; every id is below this */
    const int *slot_of_bee; /* in `bees`, by id */
};

/* The bee with this id. NULL before it has come out, and once another has taken its place. */
static inline const struct sim_bee *sim_view_bee(const struct sim_view *view, int id)
{
    if (id < 0 || id >= view->bees_hatched)
        return NULL;
    const struct sim_bee *bee = &view->bees[view->slot_of_bee[id]];
    return bee->id == id ? bee : NULL;
}

/* The first event of a kind in the latest tick, or NULL. */
static inline const struct sim_event *sim_view_event(const struct sim_view *view,
                                                     enum sim_event_kind kind)
{
    for (size_t i = 0; i < view->event_count; i++)
        if (view->events[i].kind == kind)
            return &view->events[i];
    return NULL;
}

/* None unless the round is won. */
static inline int sim_view_stars(const struct sim_view *view)
{
    return view->outcome.phase == SIM_WON ? sim_stars(view->level, view->ink) : 0;
}
