/* Lines that keep bees off something, or hold it up. */
#include "idea.h"
#include "savethedog/base/memory.h"

enum { RAYS = 24 }; /* that look for ground round a subject */
enum shelter_form { SHELTER_DOME, SHELTER_TENT, SHELTER_FORMS = 5 }; /* the other three are boxes */

/* A tent, a box, a dome or something between, standing on both sides of the subject. */
static void shelter(struct idea *idea)
{
    vec2 half = idea_roomy_half(idea);
    double dangling = idea->half.y + random_between(idea->stream, 0, 110);
    double top = idea->centre.y - half.y;
    double roof = chance(idea->stream, 0.3) ? 1 : random_between(idea->stream, 0.4, 1);
    int form = random_below(idea->stream, SHELTER_FORMS);
    for (int side = -1; side <= 1; side += 2) {
        double splay = chance(idea->stream, 0.3) ? chance_small(idea->stream, 0, 200) : 0;
        vec2 hip = {idea->centre.x + side * (half.x + splay), idea->centre.y};
        struct polyline *polyline = &idea->polyline;
        struct polyline wall = {0};
        polyline_add(&wall, idea_foot_below(idea, hip, dangling));
        if (form == SHELTER_DOME)
            polyline_add(&wall, (vec2){hip.x, hip.y - idea->half.y / 2});
        if (form == SHELTER_TENT)
            polyline_add(&wall, (vec2){idea->centre.x, top - idea->half.y});
        else
            polyline_add(&wall, (vec2){idea->centre.x + side * half.x * roof, top});
        /* Up the left wall, and down the right. */
        for (size_t i = 0; i < wall.count; i++)
            polyline_add(polyline, wall.points[side < 0 ? i : wall.count - 1 - i]);
    }
}

/* A shelter whose legs go past the edges of a perch and turn in under it. */
static void clamp(struct idea *idea)
{
    vec2 half = idea_roomy_half(idea);
    double depth = idea->half.y + random_between(idea->stream, 32, 130);
    double roof = half.x * random_between(idea->stream, 0.5, 1);
    double tuck = half.x * random_between(idea->stream, 0, 0.7);
    const vec2 left[] = {{-tuck, depth}, {-half.x, depth}, {-half.x, 0}, {-roof, -half.y}};
    for (size_t i = 0; i < COUNT_OF(left); i++)
        polyline_add(&idea->polyline, vec_add(idea->centre, left[i]));
    for (size_t i = COUNT_OF(left); i-- > 0;)
        polyline_add(&idea->polyline, vec_add(idea->centre, (vec2){-left[i].x, left[i].y}));
}

static void add_arc_round_subject(struct idea *idea, vec2 half, double from, double sweep)
{
    int segments = 1 + (int)(fabs(sweep) / random_between(idea->stream, 0.8, 1.7));
    /* The chords, and not only the corners, must clear the subject. */
    double bulge = 1 / vec_from_angle(sweep / segments / 2).x;
    polyline_add_arc(&idea->polyline, idea->centre, vec_scale(half, bulge), from, sweep, segments);
}

/* Round the subject, but for the longest stretch that the ground already guards. */
static void wrap(struct idea *idea)
{
    vec2 half = idea_roomy_half(idea);
    int guarded = 0;
    int longest = 0;
    int start = random_below(idea->stream, RAYS);
    for (int ray = 0; ray < 2 * RAYS && longest < RAYS - 2; ray++) {
        vec2 way = vec_from_angle(ray * 2 * PI / RAYS);
        vec2 arm = {way.x * half.x, way.y * half.y};
        double length = vec_length(arm);
        bool is_guarded =
            features_reach(idea->features, idea->centre, vec_unit(arm), length) < length;
        guarded = is_guarded ? guarded + 1 : 0;
        if (guarded > longest) {
            longest = guarded;
            start = ray;
        }
    }
    add_arc_round_subject(idea, half, start * 2 * PI / RAYS, (RAYS + 1 - longest) * 2 * PI / RAYS);
}

/* A cup or a loop round the subject, hung from a corner at one end or at both. */
static void cradle(struct idea *idea)
{
    static const double sweeps[] = {1, 1, 1.5, 2, 2, 2.2, 3};
    vec2 half = idea_roomy_half(idea);
    double from = random_below(idea->stream, 8) * PI / 4;
    double sweep = PI * sweeps[chance_index(idea->stream, COUNT_OF(sweeps))];
    add_arc_round_subject(idea, half, from, sweep * chance_sign(idea->stream));
    for (int end = 0; end < 2; end++) {
        if (end == 0 || chance(idea->stream, 0.6))
            idea_hook_over(idea, features_corner_near(idea->features, polyline_end(&idea->polyline),
                                                      idea->stream));
        polyline_reverse(&idea->polyline);
    }
}

/* A bar from one corner to another that dips under the subject or arches over it. */
static void sling(struct idea *idea)
{
    vec2 half = idea_roomy_half(idea);
    double height = idea->centre.y + (chance(idea->stream, 0.7) ? half.y : -half.y);
    for (int side = -1; side <= 1; side += 2) {
        polyline_reverse(&idea->polyline);
        polyline_add(&idea->polyline, (vec2){idea->centre.x + side * half.x * 0.7, height});
        vec2 beside = {idea->centre.x + side * (half.x + 100), idea->centre.y};
        idea_hook_over(idea, features_corner_near(idea->features, beside, idea->stream));
    }
}

/* A lid, a door or a cork: across a gap, a little to one side of it, straight or bent. */
static void lid(struct idea *idea)
{
    struct gap gap = idea_choose_gap(idea);
    vec2 along = vec_unit(vec_sub(gap.to, gap.from));
    vec2 aside = vec_scale(vec_perpendicular(along), chance_sign(idea->stream));
    double overhang = random_between(idea->stream, 0, 72);
    polyline_add(&idea->polyline, vec_add_scaled(gap.from, along, -overhang));
    if (chance(idea->stream, 0.3))
        polyline_add(&idea->polyline, vec_add_scaled(vec_lerp(gap.from, gap.to, 0.5), aside,
                                                     random_between(idea->stream, -140, 140)));
    polyline_add(&idea->polyline, vec_add_scaled(gap.to, along, overhang));
    polyline_move(&idea->polyline, vec_scale(aside, chance_small(idea->stream, 12, 64)));
}

/* A wedge, a bracket or a zigzag that fills a gap and is too deep to tip over in it. */
static void plug(struct idea *idea)
{
    struct gap gap = idea_choose_gap(idea);
    vec2 aside = vec_perpendicular(vec_unit(vec_sub(gap.to, gap.from)));
    aside = vec_scale(aside, chance_sign(idea->stream));
    vec2 depth = vec_scale(aside, random_between(idea->stream, 48, 180));
    double start = chance(idea->stream, 0.5) ? 0.05 : 0.95;
    vec2 near[2] = {vec_lerp(gap.from, gap.to, start), vec_lerp(gap.to, gap.from, start)};
    polyline_add(&idea->polyline, vec_add(near[0], depth));
    if (chance(idea->stream, 0.7))
        polyline_add(&idea->polyline, near[0]);
    polyline_add(&idea->polyline, near[1]);
    if (chance(idea->stream, 0.7))
        polyline_add(&idea->polyline,
                     vec_add_scaled(near[1], depth, chance(idea->stream, 0.7) ? 1 : -1));
    polyline_move(&idea->polyline, vec_scale(aside, random_between(idea->stream, -80, 32)));
}

/* A straight pole near a corner or the subject, to prop, to topple or to push with. */
static void pole(struct idea *idea)
{
    vec2 base = chance(idea->stream, 0.6)
                    ? features_corner_near(idea->features, idea->centre, idea->stream)
                    : idea->centre;
    base = vec_add(base, chance_offset(idea->stream, (vec2){200, 64}));
    vec2 way = vec_from_angle(random_between(idea->stream, -PI, 0));
    polyline_add(&idea->polyline, idea_foot_below(idea, base, 0));
    polyline_add(&idea->polyline, vec_add_scaled(base, way, random_between(idea->stream, 48, 420)));
}

/* A wheel or a cup anywhere, to roll or fall to where it is needed. */
static void loose_shape(struct idea *idea)
{
    vec2 middle = {WORLD_WIDTH / 2, WORLD_HEIGHT * 0.4};
    vec2 centre = vec_add(middle, chance_offset(idea->stream, middle));
    double radius = chance_small(idea->stream, 32, 130);
    double sweep = chance(idea->stream, 0.7) ? 2 * PI : PI;
    polyline_add_arc(&idea->polyline, centre, (vec2){radius, radius}, PI, sweep, 8);
}

void idea_draw_cover(struct idea *idea)
{
    /* One that is listed more often is chosen more often. */
    static void (*const ideas[])(struct idea *) = {
        shelter, shelter, shelter, wrap, wrap, clamp, cradle, cradle,
        sling,   lid,     lid,     lid,  plug, plug,  pole,   loose_shape,
    };
    ideas[chance_index(idea->stream, COUNT_OF(ideas))](idea);
}

void idea_draw_bracket(struct idea *idea)
{
    struct random *stream = idea->stream;
    vec2 first = idea->centre;
    idea_choose_subject(idea);
    vec2 apex = vec_lerp(first, idea->centre, random_between(stream, 0, 1));
    apex = vec_add(apex, chance_offset(stream, (vec2){160, 200}));
    if (chance(stream, 0.4))
        apex.y *= random_between(stream, 0.1, 1);
    double ink = real_min(idea->features->level->settings[LEVEL_INK], WORLD_WIDTH);
    double arm = ink * random_between(stream, 0.15, 0.5);
    vec2 way = vec_from_angle(random_below(stream, 16) * PI / 8);
    polyline_add(&idea->polyline, vec_add_scaled(apex, way, arm));
    polyline_add(&idea->polyline, apex);
    if (chance(stream, 0.3)) {
        polyline_add(&idea->polyline, vec_add_scaled(apex, (vec2){-way.x, way.y}, arm));
        return;
    }
    do {
        double turn = (random_below(stream, 13) - 6) * PI / 8;
        polyline_add_turn(&idea->polyline, turn, ink * random_between(stream, 0.1, 0.5));
    } while (chance(stream, 0.25));
}
