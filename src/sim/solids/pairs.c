/* The engine is handed only pairs of parts that really overlap, always in the same order. */
#include "solids.h"

#define LOOKAHEAD                                                                                  \
    16.0 /* units; how far round a part is searched, to skip the next few searches                 \
          */

/* Returns the gap between them, or LOOKAHEAD if it is more. */
static double collide_part(struct engine *engine, struct solid *solid, size_t index,
                           struct solid *other)
{
    struct capsule capsule = solid_to_local(other, solid_part_in_world(solid, index));
    struct capsule_search search = {
        .box = bounds_around(capsule.a, capsule.b, capsule.radius + LOOKAHEAD)};
    double least = LOOKAHEAD;
    while (capsule_tree_next(&other->shape, &search)) {
        double gap = capsule_gap(capsule, other->shape.capsules[search.found]);
        least = real_min(least, gap);
        if (gap >= 0)
            continue;
        if (other->wakes_others)
            solid->still_steps = other->still_steps = 0;
        solid->overlap = real_max(solid->overlap, -gap);
        other->overlap = real_max(other->overlap, -gap);
        /* A solid's shapes are brought up to date only when they touch something. */
        engine_collide(engine, engine_shape_follow_body(solid->parts[index].shape),
                       engine_shape_follow_body(other->parts[search.found].shape));
    }
    return least;
}

/* Tests each part that has used up its room against the earlier solids of one sort. */
static void collide_solid(struct solids *solids, size_t which, enum neighbours sort)
{
    struct solid *solid = solids->items[which];
    size_t first = 0;
    size_t end = solids->fixed_count;
    double travel = solid->travel;
    if (sort == NEIGHBOURS_MOVING) {
        first = solids->fixed_count;
        end = which;
        travel += solids->travel;
    }
    for (size_t index = 0; index < solid->shape.count; index++) {
        double *room = &solid->parts[index].room[sort];
        *room -= travel;
        if (*room > 0)
            continue;
        *room = LOOKAHEAD;
        for (size_t i = first; i < end; i++) {
            struct solid *other = solids->items[i];
            if (!other->gone && !solids_are_joined(solid, other))
                *room = real_min(*room, collide_part(solids->engine, solid, index, other));
        }
    }
}

/* The fixed ones come last, so that the solver's last word is the ground's. */
void solids_collide(struct solids *solids)
{
    for (size_t i = solids->fixed_count; i < solids->count; i++) {
        solids->items[i]->overlap = 0;
        if (!solids->items[i]->gone)
            collide_solid(solids, i, NEIGHBOURS_MOVING);
    }
    for (size_t i = solids->fixed_count; i < solids->count; i++)
        if (!solids->items[i]->gone && !solid_rests(solids->items[i]) &&
            solids->items[i]->nails != NAILS_SEVERAL)
            collide_solid(solids, i, NEIGHBOURS_FIXED);
}
