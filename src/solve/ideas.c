/* Lengths are in world units. A bare number is one shape's proportion, or the odds of a choice. */
#include "ideas.h"

#include "savethedog/base/memory.h"

#define FOOT_DEPTH                                                                                 \
    20.0 /* how far into the ground to aim, so that a shaky hand still gets there                  \
          */
#define LONGEST_LEG 240.0

enum { RAYS = 24 }; /* that look for ground round a subject */
enum shelter_form { SHELTER_DOME, SHELTER_TENT, SHELTER_FORMS = 5 }; /* the other three are boxes */

/* A stroke that is being made up. */
struct idea {
    const struct features *features;
    const struct gaps *gaps;
    struct random *stream;
    struct polyline polyline;
    vec2 centre, half; /* of what is to be covered */
};

static void choose_subject(struct idea *idea)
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
        box = piece_extent(level, &pieces->items[chance_index(idea->stream, pieces->count)]);
    /* What hangs in the air will be lower by the time that it needs cover. */
    vec2 underside = {(box.low.x + box.high.x) / 2, box.high.y};
    double fall = features_reach(idea->features, underside, (vec2){0, 1}, WORLD_HEIGHT);
    if (fall < WORLD_HEIGHT && chance(idea->stream, 0.2)) {
        box.low.y += fall;
        box.high.y += fall;
    }
    idea->centre = vec_lerp(box.low, box.high, 0.5);
    idea->half = vec_sub(box.high, idea->centre);
}

/* Half the subject's size, with a random margin. */
static vec2 roomy_half(struct idea *idea)
{
    double beside = chance_small(idea->stream, 16, 140);
    return vec_add(idea->half, (vec2){beside, chance_small(idea->stream, 24, 110)});
}

/* Where a leg that goes down from a point should end. */
static vec2 foot_below(const struct idea *idea, vec2 hip, double dangling)
{
    double length = features_reach(idea->features, hip, (vec2){0, 1}, LONGEST_LEG);
    return (vec2){hip.x, hip.y + (length < LONGEST_LEG ? length + FOOT_DEPTH : dangling)};
}

/* A tent, a box, a dome or something between, standing on both sides of the subject. */
static void shelter(struct idea *idea)
{
    vec2 half = roomy_half(idea);
    double dangling = idea->half.y + random_between(idea->stream, 0, 110);
    double top = idea->centre.y - half.y;
    double roof = chance(idea->stream, 0.3) ? 1 : random_between(idea->stream, 0.4, 1);
    int form = random_below(idea->stream, SHELTER_FORMS);
    for (int side = -1; side <= 1; side += 2) {
        double splay = chance(idea->stream, 0.3) ? chance_small(idea->stream, 0, 200) : 0;
        vec2 hip = {idea->centre.x + side * (half.x + splay), idea->centre.y};
        struct polyline *polyline = &idea->polyline;
        struct polyline wall = {0};
        polyline_add(&wall, foot_below(idea, hip, dangling));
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
    vec2 half = roomy_half(idea);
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
    vec2 half = roomy_half(idea);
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

/* Carries the end on to lie over a corner, and perhaps down behind it and back underneath. */
static void hook_over(struct idea *idea, vec2 corner)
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

/* A cup or a loop round the subject, hung from a corner at one end or at both. */
static void cradle(struct idea *idea)
{
    static const double sweeps[] = {1, 1, 1.5, 2, 2, 2.2, 3};
    vec2 half = roomy_half(idea);
    double from = random_below(idea->stream, 8) * PI / 4;
    double sweep = PI * sweeps[chance_index(idea->stream, COUNT_OF(sweeps))];
    add_arc_round_subject(idea, half, from, sweep * chance_sign(idea->stream));
    for (int end = 0; end < 2; end++) {
        if (end == 0 || chance(idea->stream, 0.6))
            hook_over(idea, features_corner_near(idea->features, polyline_end(&idea->polyline),
                                                 idea->stream));
        polyline_reverse(&idea->polyline);
    }
}

/* A bar from one corner to another that dips under the subject or arches over it. */
static void sling(struct idea *idea)
{
    vec2 half = roomy_half(idea);
    double height = idea->centre.y + (chance(idea->stream, 0.7) ? half.y : -half.y);
    for (int side = -1; side <= 1; side += 2) {
        polyline_reverse(&idea->polyline);
        polyline_add(&idea->polyline, (vec2){idea->centre.x + side * half.x * 0.7, height});
        vec2 beside = {idea->centre.x + side * (half.x + 100), idea->centre.y};
        hook_over(idea, features_corner_near(idea->features, beside, idea->stream));
    }
}

/* Without any gap, a wall somewhere beside the subject. */
static struct gap choose_gap(struct idea *idea)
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
    vec2 half = roomy_half(idea);
    vec2 top = vec_add(idea->centre, (vec2){half.x * chance_sign(idea->stream), -half.y});
    return (struct gap){top, foot_below(idea, top, 2 * half.y), 0};
}

/* A lid, a door or a cork: across a gap, a little to one side of it, straight or bent. */
static void lid(struct idea *idea)
{
    struct gap gap = choose_gap(idea);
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
    struct gap gap = choose_gap(idea);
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
    polyline_add(&idea->polyline, foot_below(idea, base, 0));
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

/* Feet, barbs, braces and hooks on the last end. */
static void finish_end(struct idea *idea)
{
    if (chance(idea->stream, 0.15)) {
        hook_over(idea, features_corner_near(idea->features, polyline_end(&idea->polyline),
                                             idea->stream));
        return;
    }
    double side = chance_sign(idea->stream);
    do {
        double turn = chance(idea->stream, 0.6) ? PI / 2 : random_between(idea->stream, 0.5, 2.7);
        polyline_add_turn(&idea->polyline, side * turn, chance_small(idea->stream, 40, 240));
    } while (chance(idea->stream, 0.3));
}

/* Back and forth over the last segment, for weight. */
static void add_ballast(struct idea *idea)
{
    struct polyline *polyline = &idea->polyline;
    double rise = chance_small(idea->stream, 0, 40);
    for (int passes = 1 + random_below(idea->stream, 4); passes > 0; passes--)
        polyline_add(polyline, vec_sub(polyline->points[polyline->count - 2], (vec2){0, rise}));
}

/* The same shape, let go from higher up: for where the pen may not go. */
static void lift(struct idea *idea)
{
    struct path path = polyline_path(&idea->polyline);
    double headroom = real_max(path_bounds(&path).low.y, 0);
    polyline_move(&idea->polyline, (vec2){0, -random_between(idea->stream, 0.2, 1) * headroom});
}

struct polyline idea_any(const struct features *features, const struct gaps *gaps,
                         struct random *stream)
{
    /* One that is listed more often is chosen more often. */
    static void (*const ideas[])(struct idea *) = {
        shelter, shelter, shelter, wrap, wrap, clamp, cradle, cradle,
        sling,   lid,     lid,     lid,  plug, plug,  pole,   loose_shape,
    };
    struct idea idea = {.features = features, .gaps = gaps, .stream = stream};
    choose_subject(&idea);
    ideas[chance_index(stream, COUNT_OF(ideas))](&idea);
    for (int end = 0; end < 2; end++) {
        if (chance(stream, 0.25))
            finish_end(&idea);
        polyline_reverse(&idea.polyline);
    }
    if (chance(stream, 0.08))
        add_ballast(&idea);
    if (chance(stream, 0.15))
        lift(&idea);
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
    double pick = random_between(stream, 0, 1);
    if (pick < 0.25) {
        struct gap gap = choose_gap(idea);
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
    choose_subject(&idea);
    double length = real_min(most_ink, WORLD_WIDTH) * (1 - chance_small(stream, 0, 0.8));
    struct placing placing = place_straight(&idea, length);
    double half = chance_sign(stream) * length / 2;
    polyline_add(&idea.polyline, vec_add_scaled(placing.middle, placing.way, -half));
    polyline_add(&idea.polyline, vec_add_scaled(placing.middle, placing.way, half));
    polyline_snap(&idea.polyline);
    return idea.polyline;
}
