/*
 * All the solids of a round. The engine resolves their contacts, but those are soft. The guard in
 * move.c sees to it that, whatever the load, no two capsules' spines ever cross.
 */
#pragma once

#include "solid.h"

enum { MAP_STRIPS = 20, MAP_PAGE_SOLIDS = 64 };
struct map_page {
    uint64_t columns[MAP_STRIPS], rows[MAP_STRIPS];
};

/* Set `engine`, and leave the rest zero. */
struct solids {
    struct engine *engine;
    struct solid **items; /* the fixed ones first */
    size_t count, capacity, fixed_count;
    double travel; /* the farthest that any has moved in this substep */
    int moves_taken_back;

    /* For map.c. */
    struct map_page *pages;
    size_t page_count, page_capacity;
    struct solid **found;
    size_t found_capacity;
};

struct solid_def {
    enum sim_category category;
    int index;
    struct capsule_tree shape; /* filled but not built; the solid takes it over */
    vec2 position;
    double mass;   /* 0 for a fixed solid */
    double moment; /* INFINITY keeps it upright */
    double friction, bounce;
    enum solid_nails nails; /* with any, `position` is where it is held */
    vec2 centre;            /* of mass, about that */
};

/* solids.c */
struct solid *solids_add(struct solids *solids, const struct solid_def *def);
/* One fixed solid of those among `count` pieces that are of a kind; NULL if none is. */
struct solid *solids_add_fixed(struct solids *solids, const struct level_piece *pieces,
                               size_t count, enum level_kind kind, double friction);
void solids_free(struct solids *solids);

/* From a capsule to the nearest solid in a category of `mask`, or `most` if none is that near. */
double solids_gap(const struct solids *solids, struct capsule capsule, unsigned mask, double most);

static inline bool solids_touch(const struct solids *solids, struct capsule capsule, unsigned mask)
{
    return solids_gap(solids, capsule, mask, 1) <= 0;
}

/* Whether nothing but dogs and bees lies between two points. */
static inline bool solids_in_sight(const struct solids *solids, vec2 from, vec2 to)
{
    return !solids_touch(solids, (struct capsule){from, to, 0}, MASK_OF_WALLS);
}

struct solid_nearest {
    const struct solid *solid; /* NULL if none is near enough */
    double gap;
    vec2 normal; /* from it to the point */
};
struct solid_nearest solids_nearest(const struct solids *solids, vec2 point, unsigned mask,
                                    double most);

/* map.c */
struct near_solids {
    struct solid **items;
    size_t count;
};
/* Those that are not gone and whose boxes overlap `box`, in order. It lasts until the next search.
 */
struct near_solids solids_near(const struct solids *solids, struct bounds box);
/* Holds all of a solid at its present pose, though not as tightly as solid_bounds. */
struct bounds solid_box_now(const struct solid *solid);
/* All are added before any moves. */
void solids_map_add(struct solids *solids, struct solid *solid);
void solids_map_move(struct solids *solids, struct solid *solid);

/* move.c */
/* How many substeps keep the fastest solid's moves short enough for the engine alone. */
int solids_substeps_needed(const struct solids *solids, double seconds);
void solids_move(struct solids *solids, double seconds);
void solids_accelerate(struct solids *solids, double gravity, double seconds);

/* pairs.c: tells the engine which solids touch each other. */
void solids_collide(struct solids *solids);
