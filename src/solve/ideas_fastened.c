/* Lines drawn through nails and rings: beams, levers, pendulums, gates and gondolas. */
#include "idea.h"
#include "savethedog/base/memory.h"

static vec2 any_catch(struct idea *idea)
{
    const struct path *catches = &idea->features->catches;
    return catches->points[chance_index(idea->stream, catches->count)];
}

/* Probably near a point, and not `taken` unless it is the only one. */
static vec2 catch_near(struct idea *idea, vec2 point, vec2 taken)
{
    vec2 nearest = any_catch(idea);
    for (size_t i = 0; i < idea->features->catches.count; i++) {
        vec2 other = any_catch(idea);
        bool is_nearer = vec_distance(other, point) < vec_distance(nearest, point);
        if (!vec_equal(other, taken) && (is_nearer || vec_equal(nearest, taken)))
            nearest = other;
    }
    return nearest;
}

/* Carries the end on through a catch, and far enough beyond for a shaky hand. */
static void pass_through(struct idea *idea, vec2 catch, double most_beyond)
{
    vec2 way = vec_unit(vec_sub(catch, polyline_end(&idea->polyline)));
    polyline_add(&idea->polyline,
                 vec_add_scaled(catch, way, chance_small(idea->stream, 24, most_beyond)));
}

/* Somewhere that an arm might be needed. */
static vec2 any_landmark(struct idea *idea)
{
    struct random *stream = idea->stream;
    double pick = random_between(stream, 0, 1);
    if (pick < 0.2) {
        struct gap gap = idea_choose_gap(idea);
        return chance(stream, 0.5) ? gap.from : gap.to;
    }
    if (pick < 0.45) {
        const struct path *corners = &idea->features->corners;
        vec2 corner = corners->count > 0 ? corners->points[chance_index(stream, corners->count)]
                                         : idea->centre;
        return vec_add(corner, vec_add(chance_offset(stream, (vec2){64, 24}), (vec2){0, -24}));
    }
    vec2 half = idea_roomy_half(idea);
    vec2 beside = {idea->centre.x + half.x * chance_sign(stream), idea->centre.y};
    if (pick < 0.65)
        return idea_foot_below(idea, beside, half.y);
    return (vec2){beside.x, beside.y + half.y * chance_sign(stream)};
}

static void add_landmarks(struct idea *idea, double odds)
{
    while (chance(idea->stream, odds)) {
        polyline_add(&idea->polyline, any_landmark(idea));
        odds /= 2;
    }
}

/* Through two catches, and on from either end. */
static void beam(struct idea *idea)
{
    vec2 first = any_catch(idea);
    vec2 second = catch_near(idea, first, first);
    polyline_add(&idea->polyline, first);
    pass_through(idea, second, 320);
    polyline_reverse(&idea->polyline);
    idea->polyline.count = 1;
    pass_through(idea, first, 320);
    for (int end = 0; end < 2; end++) {
        add_landmarks(idea, 0.4);
        polyline_reverse(&idea->polyline);
    }
}

/* An arm that reaches for something, and one across the pivot to balance or to swing it. */
static void lever(struct idea *idea)
{
    vec2 pivot = any_catch(idea);
    vec2 tip = any_landmark(idea);
    /* The same arm drawn at another angle swings to there. */
    if (chance(idea->stream, 0.4))
        tip = vec_add(pivot, vec_rotate(vec_sub(tip, pivot),
                                        vec_from_angle(random_between(idea->stream, -PI, PI))));
    polyline_add(&idea->polyline, tip);
    if (chance(idea->stream, 0.7)) {
        pass_through(idea, pivot, 480);
    } else {
        polyline_add(&idea->polyline, pivot);
        polyline_add(&idea->polyline, any_landmark(idea));
    }
    if (chance(idea->stream, 0.2))
        idea_add_ballast(idea);
    polyline_reverse(&idea->polyline);
    add_landmarks(idea, 0.3);
}

/* Down from a catch, under the subject, and up its far side: open, shut, or to a second catch. */
static void gondola(struct idea *idea)
{
    vec2 half = idea_roomy_half(idea);
    double side = chance_sign(idea->stream);
    double rim = chance(idea->stream, 0.6) ? -half.y : random_between(idea->stream, -half.y, 0);
    double floor = idea->half.y + chance_small(idea->stream, 16, 64);
    const vec2 basket[] = {{-half.x, rim}, {-half.x, floor}, {half.x, floor}, {half.x, rim}};
    for (size_t i = 0; i < COUNT_OF(basket); i++)
        polyline_add(&idea->polyline,
                     vec_add(idea->centre, (vec2){side * basket[i].x, basket[i].y}));
    vec2 taken = {-1, -1};
    for (int end = 0; end < 2; end++) {
        if (end == 0 || chance(idea->stream, 0.7)) {
            taken = catch_near(idea, polyline_end(&idea->polyline), taken);
            pass_through(idea, taken, 64);
        }
        polyline_reverse(&idea->polyline);
    }
}

/* An idea that would do on the ground, with one end or both carried on to a catch. */
static void tether(struct idea *idea)
{
    if (idea->features->route_count > 0 && chance(idea->stream, 0.5))
        idea_draw_way(idea);
    else
        idea_draw_cover(idea);
    if (chance(idea->stream, 0.5))
        polyline_reverse(&idea->polyline);
    vec2 taken = {-1, -1};
    for (int catches = 1 + random_below(idea->stream, 2); catches > 0; catches--) {
        taken = catch_near(idea, polyline_end(&idea->polyline), taken);
        pass_through(idea, taken, 64);
        if (chance(idea->stream, 0.6))
            polyline_reverse(&idea->polyline);
    }
}

/* The same, with its nearest part drawn out to a catch. */
static void hang(struct idea *idea)
{
    idea_draw_cover(idea);
    struct polyline *polyline = &idea->polyline;
    vec2 catch = catch_near(idea, idea->centre, (vec2){-1, -1});
    size_t nearest = 0;
    for (size_t i = 1; i < polyline->count; i++)
        if (vec_distance(polyline->points[i], catch) <
            vec_distance(polyline->points[nearest], catch))
            nearest = i;
    vec2 outward = vec_unit(vec_sub(catch, idea->centre));
    polyline->points[nearest] = vec_add_scaled(catch, outward, 16);
}

void idea_draw_fastened(struct idea *idea)
{
    static void (*const ideas[])(struct idea *) = {lever, lever, gondola, tether, tether, hang};
    if (idea->features->catches.count > 1 && chance(idea->stream, 0.3))
        beam(idea);
    else
        ideas[chance_index(idea->stream, COUNT_OF(ideas))](idea);
}

void idea_draw_tour(struct idea *idea)
{
    for (int stops = 2 + random_below(idea->stream, 3); stops > 0; stops--) {
        if (idea->features->catches.count > 0 && chance(idea->stream, 0.35))
            polyline_add(&idea->polyline, any_catch(idea));
        else
            polyline_add(&idea->polyline, any_landmark(idea));
        if (chance(idea->stream, 0.4))
            idea_choose_subject(idea);
    }
}
