/* The engine is handed only pairs of parts that really overlap, always in the same order. */
#include "solids.h"

#define LOOKAHEAD 16.0 /* units searched round a part, to skip the next few searches */

/* `in_world` is that part. Returns the gap between them, or LOOKAHEAD if it is more. */
static double collide_part(struct engine *engine, struct solid *solid, size_t index,
                           struct capsule in_world, struct solid *other)
{
    struct capsule capsule = solid_to_local(other, in_world);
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

/* The earlier solids of one sort that any part of a solid could be near. */
static struct near_solids neighbours_of(const struct solids *solids, const struct solid *solid,
                                        enum neighbours sort)
{
    struct near_solids near =
        solids_near(solids, bounds_around(solid->box.low, solid->box.high, LOOKAHEAD));
    size_t kept = 0;
    for (size_t i = 0; i < near.count && near.items[i]->number < solid->number; i++)
        if (solid_moves(near.items[i]) == (sort == NEIGHBOURS_MOVING))
            near.items[kept++] = near.items[i];
    return (struct near_solids){near.items, kept};
}

/* Tests each part that has used up its room. */
static void collide_solid(struct solids *solids, struct solid *solid, enum neighbours sort)
{
    double travel = solid->travel + (sort == NEIGHBOURS_MOVING ? solids->travel : 0);
    struct near_solids near = {0};
    for (size_t index = 0; index < solid->shape.count; index++) {
        double *room = &solid->parts[index].room[sort];
        *room -= travel;
        if (*room > 0)
            continue;
        if (near.items == NULL)
            near = neighbours_of(solids, solid, sort);
        struct capsule part = solid_part_in_world(solid, index);
        struct bounds reach = bounds_around(part.a, part.b, part.radius + LOOKAHEAD);
        *room = LOOKAHEAD;
        for (size_t i = 0; i < near.count; i++)
            if (bounds_overlap(reach, near.items[i]->box))
                *room = real_min(*room,
                                 collide_part(solids->engine, solid, index, part, near.items[i]));
    }
}

/* The fixed ones come last, so that the solver's last word is the ground's. */
void solids_collide(struct solids *solids)
{
    for (size_t i = solids->fixed_count; i < solids->count; i++) {
        solids->items[i]->overlap = 0;
        if (!solids->items[i]->gone)
            collide_solid(solids, solids->items[i], NEIGHBOURS_MOVING);
    }
    for (size_t i = solids->fixed_count; i < solids->count; i++)
        if (!solids->items[i]->gone && !solid_rests(solids->items[i]) &&
            solids->items[i]->nails != NAILS_SEVERAL)
            collide_solid(solids, solids->items[i], NEIGHBOURS_FIXED);
}
