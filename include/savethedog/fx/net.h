/* A sheet of points joined by springs, which dents and ripples. Constants are per 60 Hz step. */
#pragma once

#include <stddef.h>

#include "savethedog/base/vec.h"

/* Along the screen, and out of it: a dent has negative z. */
struct fx_vec3 {
    double x, y, z;
};

struct fx_node {
    vec2 home;
    struct fx_vec3 offset, velocity, acceleration;
    struct fx_vec3 shown; /* follows the offset in steps, so that a tremor redraws nothing */
    struct fx_vec3 load;  /* a force that stays */
};

/* Read it freely; change it only through the functions below. */
struct fx_net {
    vec2 size;
    double spacing;
    int columns, rows;
    struct fx_node *nodes; /* row after row; the outermost never move */
    bool moving;
};

/* Strongest at its centre, and nothing from `radius` on. */
struct fx_force {
    vec2 centre;
    double radius;
    double push;  /* outwards; negative pulls */
    double press; /* into the screen */
};

/* A flat, still net that covers an area from 0, 0 to `size`. */
struct fx_net fx_net_create(vec2 size, double spacing);
void fx_net_free(struct fx_net *net);

/* A blow, felt in the next step only. */
void fx_net_strike(struct fx_net *net, struct fx_force force);

/* A weight, which stays until all are taken off. The net comes to rest with it on. */
void fx_net_load(struct fx_net *net, struct fx_force force);
void fx_net_unload(struct fx_net *net);

/* Costs nothing unless the net is moving. */
void fx_net_step(struct fx_net *net);

/* The pull on the first end of a spring, given the second's position and velocity from there. */
struct fx_vec3 fx_spring_pull(struct fx_vec3 span, struct fx_vec3 velocity, double rest_length);

/* Where a node appears, in perspective. */
vec2 fx_node_place(const struct fx_net *net, const struct fx_node *node);

static inline double fx_vec3_length(struct fx_vec3 v)
{
    return sqrt(v.x * v.x + v.y * v.y + v.z * v.z);
}
