#include "idea.h"

#define FOOT_DEPTH 20.0 /* into the ground, so that a shaky hand still gets there */
#define LONGEST_LEG 240.0

void idea_take_subject(struct idea *idea, struct bounds box)
{
    idea->centre = vec_lerp(box.low, box.high, 0.5);
    idea->half = vec_sub(box.high, idea->centre);
}

void idea_choose_subject(struct idea *idea)
{
    const struct level *level = idea->features->level;
    enum level_section section = chance(idea->stream, 0.75) ? LEVEL_DOGS : LEVEL_HIVES;
    enum level_section other = (enum level_section)random_below(idea->stream, LEVEL_SECTION_COUNT);
    if (other != LEVEL_TERRAIN && level->sections[other].count > 0 && chance(idea->stream, 0.3))
        section = other;
    const struct level_pieces *pieces = &level->sections[section];
    struct bounds box;
    if (chance(idea->stream, 0.5))
        box = section_extent(level, section);
    else
        box = level_piece_bounds(&pieces->items[chance_index(idea->stream, pieces->count)]);
    const struct features *features = idea->features;
    if (features->attraction_count > 0 && chance(idea->stream, 0.3))
        box = features->attractions[chance_index(idea->stream, features->attraction_count)];
    /* What hangs in the air will be lower by the time that it needs cover. */
    vec2 underside = {(box.low.x + box.high.x) / 2, box.high.y};
    double fall = features_reach(idea->features, underside, (vec2){0, 1}, WORLD_HEIGHT);
    if (fall < WORLD_HEIGHT && chance(idea->stream, 0.2)) {
        box.low.y += fall;
        box.high.y += fall;
    }
    idea_take_subject(idea, box);
}

vec2 idea_roomy_half(struct idea *idea)
{
    double beside = chance_small(idea->stream, 16, 140);
    return vec_add(idea->half, (vec2){beside, chance_small(idea->stream, 24, 110)});
}

vec2 idea_foot_below(const struct idea *idea, vec2 hip, double dangling)
{
    double length = features_reach(idea->features, hip, (vec2){0, 1}, LONGEST_LEG);
    return (vec2){hip.x, hip.y + (length < LONGEST_LEG ? length + FOOT_DEPTH : dangling)};
}

void idea_hook_over(struct idea *idea, vec2 corner)
{
    struct polyline *polyline = &idea->polyline;
    double side = corner.x < polyline_end(polyline).x ? -1 : 1;
    double above = corner.y - random_between(idea->stream, 12, 44);
    double beyond = corner.x + side * random_between(idea->stream, 24, 110);
    if (polyline_end(polyline).y > corner.y)
        polyline_add(polyline, (vec2){corner.x - side * chance_small(idea->stream, 16, 80), above});
    polyline_add(polyline, (vec2){beyond, above});
    if (chance(idea->stream, 0.5))
        return;
    double below = corner.y + random_between(idea->stream, 24, 110);
    polyline_add(polyline, (vec2){beyond, below});
    if (chance(idea->stream, 0.3))
        polyline_add(polyline, (vec2){corner.x, below});
}

struct gap idea_choose_gap(struct idea *idea)
{
    const struct gaps *gaps = idea->gaps;
    double total = 0;
    for (size_t i = 0; i < gaps->count; i++)
        total += gaps->items[i].promise;
    double pick = random_between(idea->stream, 0, total);
    for (size_t i = 0; i < gaps->count; i++) {
        pick -= gaps->items[i].promise;
        if (pick < 0)
            return gaps->items[i];
    }
    vec2 half = idea_roomy_half(idea);
    vec2 top = vec_add(idea->centre, (vec2){half.x * chance_sign(idea->stream), -half.y});
    return (struct gap){top, idea_foot_below(idea, top, 2 * half.y), 0};
}

void idea_finish_end(struct idea *idea)
{
    if (chance(idea->stream, 0.15)) {
        idea_hook_over(idea, features_corner_near(idea->features, polyline_end(&idea->polyline),
                                                  idea->stream));
        return;
    }
    double side = chance_sign(idea->stream);
    do {
        double turn = chance(idea->stream, 0.6) ? PI / 2 : random_between(idea->stream, 0.5, 2.7);
        polyline_add_turn(&idea->polyline, side * turn, chance_small(idea->stream, 40, 240));
    } while (chance(idea->stream, 0.3));
}

void idea_add_ballast(struct idea *idea)
{
    struct polyline *polyline = &idea->polyline;
    double rise = chance_small(idea->stream, 0, 40);
    for (int passes = 1 + random_below(idea->stream, 4); passes > 0; passes--)
        polyline_add(polyline, vec_sub(polyline->points[polyline->count - 2], (vec2){0, rise}));
}
