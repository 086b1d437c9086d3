/* Chooses among the sorts of idea by what the level holds, and varies the ends of the one drawn. */
#include "ideas.h"

#include "idea.h"

/* The same shape, let go from higher up: for where the pen may not go. */
static void lift(struct idea *idea)
{
    struct path path = polyline_path(&idea->polyline);
    double headroom = real_max(path_bounds(&path).low.y, 0);
    polyline_move(&idea->polyline, (vec2){0, -random_between(idea->stream, 0.2, 1) * headroom});
}

static void draw_by_material(struct idea *idea)
{
    const struct features *features = idea->features;
    if (features->catches.count > 0 && chance(idea->stream, 0.6))
        idea_draw_fastened(idea);
    else if (features->route_count > 0 && chance(idea->stream, 0.65))
        idea_draw_way(idea);
    else
        idea_draw_cover(idea);
}

struct polyline idea_any(const struct features *features, const struct gaps *gaps,
                         struct random *stream)
{
    struct idea idea = {.features = features, .gaps = gaps, .stream = stream};
    idea_choose_subject(&idea);
    draw_by_material(&idea);
    for (int end = 0; end < 2; end++) {
        if (chance(stream, 0.25))
            idea_finish_end(&idea);
        polyline_reverse(&idea.polyline);
    }
    if (chance(stream, 0.08))
        idea_add_ballast(&idea);
    if (chance(stream, 0.15) && features->catches.count == 0)
        lift(&idea);
    polyline_snap(&idea.polyline);
    return idea.polyline;
}

struct polyline idea_added_to(const struct polyline *start, const struct features *features,
                              const struct gaps *gaps, struct random *stream)
{
    struct idea idea = {.features = features, .gaps = gaps, .stream = stream};
    idea_choose_subject(&idea);
    if (chance(stream, start->count == 0 ? 0.6 : 0.15))
        idea_draw_bracket(&idea);
    else if (chance(stream, start->count == 0 ? 0.8 : 0.25))
        idea_draw_tour(&idea);
    else
        draw_by_material(&idea);
    if (start->count > 0)
        polyline_join(&idea.polyline, *start);
    polyline_snap(&idea.polyline);
    return idea.polyline;
}

/* The middle of a straight stroke, and the way that it runs. */
struct placing {
    vec2 middle, way;
};

static struct placing place_straight(struct idea *idea, double length)
{
    struct random *stream = idea->stream;
    vec2 way = vec_from_angle(chance(stream, 0.3) ? 0 : random_between(stream, 0, PI));
    const struct path *catches = &idea->features->catches;
    if (catches->count > 0 && chance(stream, 0.6)) {
        vec2 first = catches->points[chance_index(stream, catches->count)];
        vec2 second = catches->points[chance_index(stream, catches->count)];
        if (!vec_equal(first, second))
            way = vec_unit(vec_sub(second, first));
        return (struct placing){
            vec_add_scaled(first, way, length * random_between(stream, -0.45, 0.45)), way};
    }
    double pick = random_between(stream, 0, 1);
    if (pick < 0.25) {
        struct gap gap = idea_choose_gap(idea);
        vec2 middle =
            vec_add(vec_lerp(gap.from, gap.to, 0.5), chance_offset(stream, (vec2){48, 64}));
        return (struct placing){middle, vec_unit(vec_sub(gap.to, gap.from))};
    }
    if (pick < 0.45) {
        vec2 corner = features_corner_near(idea->features, idea->centre, stream);
        vec2 middle = vec_add_scaled(corner, way, length * random_between(stream, -0.45, 0.45));
        return (struct placing){vec_sub(middle, (vec2){0, chance_small(stream, 0, 64)}), way};
    }
    vec2 half_world = {WORLD_WIDTH / 2, WORLD_HEIGHT / 2};
    if (pick < 0.8)
        return (struct placing){
            vec_add(idea->centre, chance_offset(stream, vec_add(idea->half, (vec2){180, 160}))),
            way};
    return (struct placing){vec_add(half_world, chance_offset(stream, half_world)), way};
}

struct polyline idea_straight(const struct features *features, const struct gaps *gaps,
                              double most_ink, struct random *stream)
{
    struct idea idea = {.features = features, .gaps = gaps, .stream = stream};
    idea_choose_subject(&idea);
    double length = real_min(most_ink, WORLD_WIDTH) * (1 - chance_small(stream, 0, 0.8));
    if (features->route_count > 0 && chance(stream, 0.35)) {
        idea_draw_way(&idea);
        idea.polyline.count = 2;
        polyline_snap(&idea.polyline);
        return idea.polyline;
    }
    struct placing placing = place_straight(&idea, length);
    double half = chance_sign(stream) * length / 2;
    polyline_add(&idea.polyline, vec_add_scaled(placing.middle, placing.way, -half));
    polyline_add(&idea.polyline, vec_add_scaled(placing.middle, placing.way, half));
    polyline_snap(&idea.polyline);
    return idea.polyline;
}
