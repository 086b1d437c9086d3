#include "solids.h"

#include <assert.h>
#include <stdlib.h>

#include "savethedog/base/memory.h"

static void add_parts(struct engine *engine, struct solid *solid, const struct solid_def *def)
{
    for (size_t i = 0; i < solid->shape.count; i++) {
        struct capsule part = solid->shape.capsules[i];
        solid->reach = real_max(solid->reach, real_max(vec_length(part.a), vec_length(part.b)));
        struct engine_shape_def shape = {part,          def->category, filter_mask(def->category),
                                         def->friction, def->bounce,   solid};
        solid->parts[i].shape = engine_add_shape(engine, solid->body, shape);
    }
}

struct solid *solids_add(struct solids *solids, const struct solid_def *def)
{
    bool is_fixed = def->mass == 0;
    assert(def->shape.count > 0);
    assert(!is_fixed || solids->fixed_count == solids->count);
    struct pose pose = {def->position, {1, 0}};
    bool is_nailed = def->nails != NAILS_NONE;
    struct engine_body_def body = {.mass = def->mass,
                                   .moment = def->moment,
                                   .position = def->position,
                                   .only_turns = is_nailed};
    struct solid *solid = memory_new(1, sizeof *solid);
    *solid = (struct solid){
        .category = def->category,
        .number = solids->count,
        .index = def->index,
        .shape = def->shape,
        .parts = memory_new(def->shape.count, sizeof *solid->parts),
        .body = engine_add_body(solids->engine, body),
        .mass = def->mass,
        .moment = def->moment,
        .centre = def->centre,
        .nails = def->nails,
        .jointed = is_nailed,
        .wakes_others = !is_fixed,
        .pose = pose,
        .before = pose,
    };
    capsule_tree_build(&solid->shape);
    add_parts(solids->engine, solid, def);
    solids->items =
        memory_reserve(solids->items, &solids->capacity, solids->count + 1, sizeof(struct solid *));
    solids->items[solids->count++] = solid;
    solids->fixed_count += is_fixed;
    solids_map_add(solids, solid);
    return solid;
}

struct solid *solids_add_fixed(struct solids *solids, const struct level_piece *pieces,
                               size_t count, enum level_kind kind, double friction)
{
    /* Rims are enough, concave or not, because the guards let nothing inside. */
    struct solid_def def = {.category = SIM_TERRAIN, .friction = friction};
    for (size_t i = 0; i < count; i++) {
        if (pieces[i].kind != kind)
            continue;
        for (size_t edge = 0; edge < pieces[i].points.count; edge++)
            capsule_tree_add(&def.shape, level_piece_edge(&pieces[i], edge));
    }
    return def.shape.count > 0 ? solids_add(solids, &def) : NULL;
}

void solids_free(struct solids *solids)
{
    for (size_t i = 0; i < solids->count; i++) {
        capsule_tree_free(&solids->items[i]->shape);
        free(solids->items[i]->parts);
        free(solids->items[i]);
    }
    free(solids->items);
    free(solids->pages);
    free(solids->found);
}

static bool is_in_mask(const struct solid *solid, unsigned mask)
{
    return (mask & MASK_OF(solid->category)) != 0;
}

double solids_gap(const struct solids *solids, struct capsule capsule, unsigned mask, double most)
{
    double least = most;
    struct near_solids near =
        solids_near(solids, bounds_around(capsule.a, capsule.b, capsule.radius + most));
    for (size_t i = 0; i < near.count; i++) {
        const struct solid *solid = near.items[i];
        if (is_in_mask(solid, mask))
            least = real_min(least,
                             capsule_tree_gap(&solid->shape, solid_to_local(solid, capsule), most));
    }
    return least;
}

struct solid_nearest solids_nearest(const struct solids *solids, vec2 point, unsigned mask,
                                    double most)
{
    struct solid_nearest nearest = {.gap = most};
    vec2 local_way_out = {0, 0};
    struct near_solids near = solids_near(solids, bounds_around(point, point, most));
    for (size_t i = 0; i < near.count; i++) {
        const struct solid *solid = near.items[i];
        if (!is_in_mask(solid, mask))
            continue;
        vec2 local = pose_to_local(solid->pose, point);
        struct capsule_search search = {.box =
                                            bounds_around(local, local, real_max(nearest.gap, 0))};
        while (capsule_tree_next(&solid->shape, &search)) {
            struct capsule part = solid->shape.capsules[search.found];
            vec2 away = vec_sub(local, segment_nearest(part.a, part.b, local));
            double gap = vec_length(away) - part.radius;
            if (gap < nearest.gap) {
                nearest = (struct solid_nearest){.solid = solid, .gap = gap};
                local_way_out = away;
            }
        }
    }
    if (nearest.solid != NULL)
        nearest.normal = vec_rotate(vec_unit(local_way_out), nearest.solid->pose.turn);
    return nearest;
}
