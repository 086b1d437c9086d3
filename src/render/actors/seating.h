/*
 * Where the bees are shown. Cells are so coarse that bees which only touch would merge, so each
 * takes the nearest place where it shares no edge with another and keeps out of the line's cells.
 */
#pragma once

#include "actors.h"

struct seat {
    struct bee_pose pose;
    vec2 at;          /* where the bee is */
    size_t slot;      /* in the scene's memory */
    int turn;         /* it moves when this changes; 0 for one that moves in every frame */
    bool is_enlarged; /* from a speck, which it is again if it has no room */
    struct remembered_bee shown; /* the answer; its place is infinite if there is no room */
};

/* For at most SCENE_REMEMBERED_BEES. The line and the dogs must have been drawn. */
void seating_arrange(const struct scene *scene, struct seat *seats, size_t count);

/* Whether neither the line, the ground nor a plank lies between two points. */
bool seating_can_reach(const struct sim_view *view, vec2 from, vec2 to);

/* What a stung dog's head swells to fill; infinitely far in any other round. */
struct bounds seating_swollen_head(const struct sim_view *view);

static inline bool is_coarse(const struct painter *painter)
{
    const double coarsest_smooth = 12; /* units a column */
    return pixel_size(painter) > coarsest_smooth;
}

static inline bool is_big_and_coarse(const struct painter *painter, struct bee_box box)
{
    return is_coarse(painter) && box.size.x > 3 * pixel_size(painter);
}
