/* A rope is not solid: only its ends act. */
#include "rope.h"

#include <assert.h>

#include "element.h"
#include "nail.h"

#define LOOSE_END_DRAG 1.5 /* share of speed lost a second */
#define LOOSE_END_RADIUS 4.0

void rope_init(struct world *world, struct thing *thing)
{
    thing->rope.tie = level_tie_of(world->level, thing->piece);
}

void rope_meet_line(struct thing *thing, const struct path *line)
{
    const struct level_tie *tie = &thing->rope.tie;
    struct sim_thing *shown = thing->shown;
    shown->knot = tie->knot;
    shown->ring = tie->ring;
    shown->holds = tie->at_ring != NULL || line_is_caught(line, &shown->ring);
    /* Measured to where the line passes, so that it neither drops nor is jerked. */
    shown->length = vec_distance(shown->knot, shown->ring);
    if (thing->piece->kind == KIND_ROPE)
        shown->length += thing->piece->numbers[ROPE_SLACK];
}

static struct solid *solid_of(const struct world *world, const struct level_piece *piece)
{
    if (piece == NULL)
        return NULL;
    if (level_kinds[piece->kind].section == LEVEL_DOGS)
        return world->dog_solids[piece - world->level->sections[LEVEL_DOGS].items];
    const struct thing *thing = world->first_of_kind[piece->kind];
    while (thing->piece != piece)
        thing = thing->next_of_kind;
    assert(thing->solid != NULL);
    return thing->solid;
}

static struct rope_end end_on(struct solid *solid, vec2 point)
{
    return (struct rope_end){.solid = solid,
                             .at = solid != NULL ? pose_to_local(solid->pose, point) : point};
}

static vec2 place_of(const struct rope_end *end)
{
    return end->solid != NULL ? pose_to_world(end->solid->pose, end->at) : end->at;
}

static struct engine_anchor anchor_of(const struct rope_end *end)
{
    return (struct engine_anchor){end->solid != NULL ? end->solid->body : NULL, end->at};
}

void rope_fasten(struct world *world, struct thing *thing)
{
    struct rope *rope = &thing->rope;
    const struct sim_thing *shown = thing->shown;
    struct solid *load = solid_of(world, rope->tie.at_ring);
    if (load == NULL && shown->holds)
        load = world->line;
    rope->knot = end_on(solid_of(world, rope->tie.at_knot), rope->tie.knot);
    rope->ring = end_on(load, shown->ring);
    rope->ring.is_loose = load == NULL;
    if (load == NULL)
        return;
    rope->joint = engine_add_rope(world->engine, anchor_of(&rope->knot), anchor_of(&rope->ring),
                                  shown->length);
    load->tied = true;
    if (rope->knot.solid != NULL)
        rope->knot.solid->tied = true;
}

static void loosen(struct rope *rope, struct rope_end *end)
{
    *end = (struct rope_end){.at = place_of(end), .is_loose = true};
    if (rope->joint != NULL)
        engine_rope_cut(rope->joint);
    rope->joint = NULL;
}

void rope_release(struct thing *thing)
{
    loosen(&thing->rope, &thing->rope.ring);
    thing->shown->holds = false;
}

/* It falls until it meets terrain, and is dragged along by the other end. */
static void dangle(const struct world *world, struct rope_end *end, vec2 other, double length)
{
    end->velocity.y += world_gravity(world) * SIM_TICK_SECONDS;
    vec2 to = vec_add_scaled(end->at, end->velocity,
                             (1 - LOOSE_END_DRAG * SIM_TICK_SECONDS) * SIM_TICK_SECONDS);
    struct capsule way = {end->at, to, LOOSE_END_RADIUS};
    if (solids_touch(&world->solids, way, MASK_OF(SIM_TERRAIN)))
        to = end->at;
    to = vec_add(other, vec_limit(vec_sub(to, other), length));
    end->velocity = vec_scale(vec_sub(to, end->at), SIM_TICKS_PER_SECOND);
    end->at = to;
}

void rope_follow(struct world *world, struct thing *thing)
{
    struct rope *rope = &thing->rope;
    struct sim_thing *shown = thing->shown;
    if (rope->knot.solid != NULL && rope->knot.solid->gone)
        loosen(rope, &rope->knot);
    if (rope->ring.solid != NULL && rope->ring.solid->gone)
        rope_release(thing);
    if (rope->knot.is_loose && rope->ring.is_loose)
        thing_remove(thing);
    else if (rope->ring.is_loose)
        dangle(world, &rope->ring, place_of(&rope->knot), shown->length);
    else if (rope->knot.is_loose)
        dangle(world, &rope->knot, place_of(&rope->ring), shown->length);
    shown->knot = place_of(&rope->knot);
    shown->ring = place_of(&rope->ring);
}

const struct element_rules element_rope = {.init = rope_init,
                                           .meet_line = rope_meet_line,
                                           .fasten = rope_fasten,
                                           .after_step = rope_follow};
