/* A stung dog's head swells into what room there is, so that it does not hide how it was stung. */
#include <limits.h>

#include "actors.h"
#include "elements/marks.h"

static struct bounds head_of(vec2 dog, bool faces_left, bool is_cramped)
{
    vec2 back = {-32, 8}; /* units from its middle, as it faces right */
    vec2 front = is_cramped ? (vec2){88, -80} : (vec2){128, -136};
    back.x *= facing_sign(faces_left);
    front.x *= facing_sign(faces_left);
    return bounds_around(vec_add(dog, back), vec_add(dog, front), 0);
}

/* A wall hides little; the line, a hive, a prop or another dog would be lost. */
static int cost_of_covering(const struct sim_view *view, vec2 point)
{
    enum { COST_OF_A_BODY = 2 };
    struct capsule probe = {point, point, 0};
    if (is_near_line(view, point, 20))
        return COST_OF_A_BODY;
    for (size_t i = 0; i < view->hive_count; i++)
        if (vec_distance(view->hives[i].position, point) < HIVE_RADIUS)
            return COST_OF_A_BODY;
    for (size_t i = 0; i < view->dog_count; i++)
        if ((int)i != view->outcome.cause.dog &&
            vec_distance(view->dogs[i].position, point) < DOG_HALF_WIDTH)
            return COST_OF_A_BODY;
    for (size_t i = 0; i < view->thing_count; i++) {
        const struct sim_thing *thing = &view->things[i];
        probe.a = probe.b =
            vec_add(level_piece_centre(thing->piece), pose_to_local(thing->pose, point));
        if (!thing->gone && thing->piece->kind != KIND_ROPE &&
            level_kinds[thing->piece->kind].section == LEVEL_PROPS &&
            level_piece_gap(thing->piece, probe) < (thing->piece->shape == SHAPE_POINT ? 48 : 0))
            return COST_OF_A_BODY;
    }
    const struct level_pieces *terrain = &view->level->sections[LEVEL_TERRAIN];
    for (size_t i = 0; i < terrain->count; i++)
        if (scene_is_peg(&terrain->items[i]) &&
            vec_distance(terrain->items[i].points.points[0], point) < terrain->items[i].radius + 24)
            return COST_OF_A_BODY;
    return level_terrain_contains(view->level, point) || point.x < 0 || point.x > WORLD_WIDTH ||
           point.y < 0;
}

static int cost_of_head(const struct sim_view *view, struct bounds head)
{
    enum { PROBES = 5 }; /* each way */
    int cost = 0;
    for (int y = 0; y < PROBES; y++)
        for (int x = 0; x < PROBES; x++)
            cost +=
                cost_of_covering(view, (vec2){vec_lerp(head.low, head.high, (x + 0.5) / PROBES).x,
                                              vec_lerp(head.low, head.high, (y + 0.5) / PROBES).y});
    return cost;
}

struct swelling swelling_of(const struct sim_view *view)
{
    enum { MOST_COST = 3 };
    const struct sim_dog *dog = &view->dogs[view->outcome.cause.dog];
    struct swelling best = {0};
    int least = INT_MAX;
    /* It spins round before it swells less. */
    for (int tried = 0; tried < 4 && least > MOST_COST; tried++) {
        struct swelling swelling = {.faces_left = dog->faces_left != (tried % 2 == 1),
                                    .is_cramped = tried >= 2};
        swelling.head = head_of(dog->position, swelling.faces_left, swelling.is_cramped);
        int cost = cost_of_head(view, swelling.head);
        if (cost < least || tried == 2) {
            least = cost;
            best = swelling;
        }
    }
    return best;
}
