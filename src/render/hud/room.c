/* The search for the place where a banner or a card covers the least that matters. */
#include "actors/actors.h"
#include "hud_parts.h"
#include "savethedog/base/memory.h"

/* What it costs to cover all of a thing. */
#define COST_OF_DOG 30.0
#define COST_OF_LINE 20.0
#define COST_OF_HIVE 16.0
#define COST_OF_PROP 12.0
#define COST_OF_BEES 6.0
#define COST_OF_LAND 4.0
#define COST_OF_HANGER 1.5
/* Of lying at the side, and at the bottom. A card is narrow enough to stay at the top. */
#define COST_OF_SIDE 1.0
#define COST_OF_BANNER_DEPTH 1.0
#define COST_OF_CARD_DEPTH 48.0

/* The share of a box that has land or a zone behind it, rather than open sky. */
static double share_on_land(const struct level *level, struct bounds box)
{
    static const enum level_section sections[] = {LEVEL_TERRAIN, LEVEL_ZONES, LEVEL_HAZARDS};
    enum { ACROSS = 8, DOWN = 4 };
    vec2 size = vec_sub(box.high, box.low);
    int covered = 0;
    for (int y = 0; y < DOWN; y++)
        for (int x = 0; x < ACROSS; x++) {
            vec2 at = {box.low.x + size.x * (x + 0.5) / ACROSS,
                       box.low.y + size.y * (y + 0.5) / DOWN};
            bool hit = false;
            for (size_t k = 0; k < COUNT_OF(sections); k++)
                for (size_t i = 0; i < level->sections[sections[k]].count && !hit; i++)
                    hit = level_piece_contains(&level->sections[sections[k]].items[i], at);
            covered += hit;
        }
    return (double)covered / (ACROSS * DOWN);
}

static bool covers(struct bounds box, vec2 centre, vec2 half_size)
{
    return bounds_overlap(box,
                          (struct bounds){vec_sub(centre, half_size), vec_add(centre, half_size)});
}

struct bounds hud_room_of_prop(const struct sim_thing *prop)
{
    /* One that is given as a point is at most a bear, with its pot and its sign. */
    if (prop->piece->shape == SHAPE_POINT)
        return bounds_around(prop->pose.position, prop->pose.position,
                             (prop->piece->kind == KIND_BEAR ? 2.25 : 1) * BEAR_HALF_HEIGHT);
    struct bounds box = level_piece_bounds(prop->piece);
    if (prop->piece->kind == KIND_ROPE) /* with its ring */
        box = bounds_around(box.low, box.high, 2 * CATCH_RADIUS);
    vec2 moved = vec_sub(prop->pose.position, level_piece_centre(prop->piece));
    return (struct bounds){vec_add(box.low, moved), vec_add(box.high, moved)};
}

static double cost_of_bodies(const struct sim_view *view, struct bounds box)
{
    /* In units. There is room for a dog's leap, and for the bee that waits beside a hive. */
    const vec2 dog = {DOG_HALF_WIDTH + 24, DOG_HALF_HEIGHT + 40};
    const vec2 hive = {HIVE_RADIUS + 16, HIVE_RADIUS + 8};
    const vec2 sentry = {HIVE_RADIUS + 96, HIVE_RADIUS};
    const vec2 hanger = {160, 96};
    double cost = 0;
    for (size_t i = 0; i < view->dog_count; i++)
        cost += COST_OF_DOG * covers(box, view->dogs[i].position, dog);
    if (view->outcome.phase == SIM_LOST && view->outcome.cause.dog != SIM_NOBODY) {
        /* It may be shown thrown up, or swollen. */
        vec2 thrown = view->dogs[view->outcome.cause.dog].position;
        cost += COST_OF_DOG * covers(box, (vec2){thrown.x, thrown.y - DOG_THROWN_HEIGHT}, dog);
    }
    for (size_t i = 0; i < view->hive_count; i++) {
        vec2 at = view->hives[i].position;
        cost += COST_OF_HIVE * covers(box, at, hive) + COST_OF_HANGER * covers(box, at, sentry) +
                COST_OF_HANGER * covers(box, (vec2){at.x, at.y - hanger.y}, hanger);
    }
    for (size_t i = 0; i < view->thing_count; i++)
        if (level_kinds[view->things[i].piece->kind].section == LEVEL_PROPS)
            cost += COST_OF_PROP * bounds_overlap(box, hud_room_of_prop(&view->things[i]));
    for (size_t i = 0; i < view->bee_count && view->outcome.phase == SIM_LOST; i++)
        cost += COST_OF_BEES / (double)view->bee_count *
                (view->bees[i].alive && bounds_contain(box, view->bees[i].position));
    const struct path *line = &view->line.points;
    for (size_t i = 0; i < line->count; i++)
        cost += COST_OF_LINE / (double)line->count *
                bounds_contain(box, pose_to_world(view->line.pose, line->points[i]));
    return cost;
}

static struct bounds clearest_spot(const struct sim_view *view, vec2 size, double cost_of_depth)
{
    enum { ACROSS = 12, DOWN = 8 };
    struct bounds best = {0};
    double least = INFINITY;
    for (int down = 0; down < DOWN; down++)
        for (int across = 0; across <= ACROSS; across++) {
            vec2 share = {(double)across / ACROSS, (double)down / DOWN};
            vec2 corner = {share.x * (WORLD_WIDTH - size.x), share.y * (WORLD_HEIGHT - size.y)};
            struct bounds box = {corner, vec_add(corner, size)};
            double cost = cost_of_depth * share.y + COST_OF_SIDE * fabs(share.x - 0.5);
            if (cost < least)
                cost += cost_of_bodies(view, box);
            if (cost < least)
                cost += COST_OF_LAND * share_on_land(view->level, box);
            if (cost < least) {
                least = cost;
                best = box;
            }
        }
    return best;
}

struct bounds hud_spot_for_banner(const struct sim_view *view, vec2 size)
{
    return clearest_spot(view, size, COST_OF_BANNER_DEPTH);
}

struct bounds hud_spot_for_card(const struct sim_view *view, vec2 size)
{
    return clearest_spot(view, size, COST_OF_CARD_DEPTH);
}
