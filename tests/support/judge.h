/*
 * Judges a round from pictures taken a tick apart. It does its own geometry, and tries every pair,
 * so that a mistake in the simulation's guards or search trees cannot hide itself.
 */
#pragma once

#include "savethedog/sim/round.h"

enum fault {
    FAULT_NONE,
    FAULT_NOT_A_NUMBER,
    FAULT_BEE_CROSSED,
    FAULT_BEE_INSIDE,
    FAULT_STING_THROUGH,
    FAULT_SOLID_CROSSED,
    FAULT_SOLID_INSIDE,
    FAULT_RESTLESS,
    FAULT_ENERGY_GAINED,
    FAULT_ROPE_STRETCHED,
    FAULT_NAIL_LEFT,
    FAULT_COUNT,
};
const char *fault_name(enum fault fault);

struct pictured_shape {
    struct capsule capsule;
    enum sim_category category;
    int solid; /* the id of the one that it is part of */
};

struct pictured_solid {
    int id;
    size_t first_shape, shape_count;
    struct bounds box;
    double mass, moment, spin;
    vec2 centre, velocity;
    bool drives_itself; /* a walker or a balloon */
};

/* A rope or a string that holds something, or a nail that does, whose length is none. */
struct pictured_tie {
    vec2 knot, ring;
    double length;
};

struct pictured_bee {
    vec2 position;
    double radius;
    bool alive;
    bool came_out; /* in this tick, at `door` */
    vec2 hive, door;
    bool stung;
};

/* Start from all zero. */
struct picture {
    struct pictured_shape *shapes; /* all but bees */
    struct pictured_bee *bees;
    struct pictured_solid *solids;
    struct pictured_tie *ties;
    size_t tie_count, tie_capacity;
    size_t shape_count, shape_capacity, bee_count, bee_capacity, solid_count, solid_capacity;
    bool blast; /* a bomb went off in this tick */
};

void picture_take(struct picture *picture, struct sim_round *round);
void picture_free(struct picture *picture);

enum fault judge_tick(const struct level *level, const struct picture *before,
                      const struct picture *after);

/* For a line that should be lying still, between pictures any time apart. */
enum fault judge_rest(const struct picture *before, const struct picture *after);
