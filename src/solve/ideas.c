#include "ideas.h"

#include "savethedog/base/memory.h"

/* In world units. */
#define ROOTED 20.0 /* how far into the ground to aim, so that a shaky hand still gets there */
#define LONGEST_LEG 240.0

enum { RAYS = 24 };

struct muse {
    const struct site *site;
    struct random *stream;
    struct sketch sketch;
    vec2 centre, half; /* of what is to be covered */
};

static void choose_subject(struct muse *muse)
{
    const struct level *level = muse->site->level;
    enum level_section section = chance(muse->stream, 0.75) ? LEVEL_DOGS : LEVEL_HIVES;
    enum level_section other = (enum level_section)random_below(muse->stream, LEVEL_SECTION_COUNT);
    if (other != LEVEL_TERRAIN && level->sections[other].count > 0 && chance(muse->stream, 0.3))
        section = other;
    const struct level_pieces *pieces = &level->sections[section];
    struct bounds box =
        chance(muse->stream, 0.5)
            ? site_section_extent(level, section)
            : site_extent(level, &pieces->items[chance_index(muse->stream, pieces->count)]);
    /* What hangs in the air will be lower by the time that it needs cover. */
    vec2 underside = {(box.low.x + box.high.x) / 2, box.high.y};
    double fall = site_reach(muse->site, underside, (vec2){0, 1}, WORLD_HEIGHT);
    if (fall < WORLD_HEIGHT && chance(muse->stream, 0.2)) {
        box.low.y += fall;
        box.high.y += fall;
    }
    muse->centre = vec_lerp(box.low, box.high, 0.5);
    muse->half = vec_sub(box.high, muse->centre);
}

static vec2 roomy_half(struct muse *muse)
{
    double beside = chance_small(muse->stream, 16, 140);
    return vec_add(muse->half, (vec2){beside, chance_small(muse->stream, 24, 110)});
}

/* Where a leg that goes down from a point should end. */
static vec2 foot_below(const struct muse *muse, vec2 hip, double dangling)
{
    double length = site_reach(muse->site, hip, (vec2){0, 1}, LONGEST_LEG);
    return (vec2){hip.x, hip.y + (length < LONGEST_LEG ? length + ROOTED : dangling)};
}

/* A tent, a box, a dome or something between, standing on both sides of the subject. */
static void shelter(struct muse *muse)
{
    vec2 half = roomy_half(muse);
    double dangling = muse->half.y + random_between(muse->stream, 0, 110);
    double top = muse->centre.y - half.y;
    double roof = chance(muse->stream, 0.3) ? 1 : random_between(muse->stream, 0.4, 1);
    int form = random_below(muse->stream, 5);
    for (int side = -1; side <= 1; side += 2) {
        double splay = chance(muse->stream, 0.3) ? chance_small(muse->stream, 0, 200) : 0;
        vec2 hip = {muse->centre.x + side * (half.x + splay), muse->centre.y};
        struct sketch *sketch = &muse->sketch;
        struct sketch wall = {0};
        sketch_add(&wall, foot_below(muse, hip, dangling));
        if (form == 0)
            sketch_add(&wall, (vec2){hip.x, hip.y - muse->half.y / 2});
        sketch_add(&wall, form == 1 ? (vec2){muse->centre.x, top - muse->half.y}
                                    : (vec2){muse->centre.x + side * half.x * roof, top});
        for (size_t i = 0; i < wall.count; i++)
            sketch_add(sketch, wall.points[side < 0 ? i : wall.count - 1 - i]);
    }
}

/* A shelter whose legs go past the edges of a perch and turn in under it. */
static void clamp(struct muse *muse)
{
    vec2 half = roomy_half(muse);
    double depth = muse->half.y + random_between(muse->stream, 32, 130);
    double roof = half.x * random_between(muse->stream, 0.5, 1);
    double tuck = half.x * random_between(muse->stream, 0, 0.7);
    const vec2 left[] = {{-tuck, depth}, {-half.x, depth}, {-half.x, 0}, {-roof, -half.y}};
    for (size_t i = 0; i < COUNT_OF(left); i++)
        sketch_add(&muse->sketch, vec_add(muse->centre, left[i]));
    for (size_t i = COUNT_OF(left); i-- > 0;)
        sketch_add(&muse->sketch, vec_add(muse->centre, (vec2){-left[i].x, left[i].y}));
}

static void add_arc_round_subject(struct muse *muse, vec2 half, double from, double sweep)
{
    int segments = 1 + (int)(fabs(sweep) / random_between(muse->stream, 0.8, 1.7));
    /* The chords, and not only the corners, must clear the subject. */
    double bulge = 1 / vec_from_angle(sweep / segments / 2).x;
    sketch_add_arc(&muse->sketch, muse->centre, vec_scale(half, bulge), from, sweep, segments);
}

/* Round the subject, but for the longest stretch that the ground already guards. */
static void wrap(struct muse *muse)
{
    vec2 half = roomy_half(muse);
    int guarded = 0;
    int longest = 0;
    int start = random_below(muse->stream, RAYS);
    for (int ray = 0; ray < 2 * RAYS && longest < RAYS - 2; ray++) {
        vec2 way = vec_from_angle(ray * 2 * PI / RAYS);
        vec2 arm = {way.x * half.x, way.y * half.y};
        double length = vec_length(arm);
        bool is_guarded = site_reach(muse->site, muse->centre, vec_unit(arm), length) < length;
        guarded = is_guarded ? guarded + 1 : 0;
        if (guarded > longest) {
            longest = guarded;
            start = ray;
        }
    }
    add_arc_round_subject(muse, half, start * 2 * PI / RAYS, (RAYS + 1 - longest) * 2 * PI / RAYS);
}

/* Carries the end on to lie over a corner, and perhaps down behind it and back underneath. */
static void hook_over(struct muse *muse, vec2 corner)
{
    struct sketch *sketch = &muse->sketch;
    double side = corner.x < sketch_end(sketch).x ? -1 : 1;
    double above = corner.y - random_between(muse->stream, 12, 44);
    double beyond = corner.x + side * random_between(muse->stream, 24, 110);
    if (sketch_end(sketch).y > corner.y)
        sketch_add(sketch, (vec2){corner.x - side * chance_small(muse->stream, 16, 80), above});
    sketch_add(sketch, (vec2){beyond, above});
    if (chance(muse->stream, 0.5))
        return;
    double below = corner.y + random_between(muse->stream, 24, 110);
    sketch_add(sketch, (vec2){beyond, below});
    if (chance(muse->stream, 0.3))
        sketch_add(sketch, (vec2){corner.x, below});
}

/* A cup or a loop round the subject, hung from a corner at one end or at both. */
static void cradle(struct muse *muse)
{
    static const double sweeps[] = {1, 1, 1.5, 2, 2, 2.2, 3};
    vec2 half = roomy_half(muse);
    double from = random_below(muse->stream, 8) * PI / 4;
    double sweep = PI * sweeps[chance_index(muse->stream, COUNT_OF(sweeps))];
    add_arc_round_subject(muse, half, from, sweep * chance_sign(muse->stream));
    for (int end = 0; end < 2; end++) {
        if (end == 0 || chance(muse->stream, 0.6))
            hook_over(muse, site_corner_near(muse->site, sketch_end(&muse->sketch), muse->stream));
        sketch_reverse(&muse->sketch);
    }
}

/* A bar from one corner to another that dips under the subject or arches over it. */
static void sling(struct muse *muse)
{
    vec2 half = roomy_half(muse);
    double height = muse->centre.y + (chance(muse->stream, 0.7) ? half.y : -half.y);
    for (int side = -1; side <= 1; side += 2) {
        sketch_reverse(&muse->sketch);
        sketch_add(&muse->sketch, (vec2){muse->centre.x + side * half.x * 0.7, height});
        vec2 beside = {muse->centre.x + side * (half.x + 100), muse->centre.y};
        hook_over(muse, site_corner_near(muse->site, beside, muse->stream));
    }
}

/* Without any gap, a wall somewhere beside the subject. */
static struct gap choose_gap(struct muse *muse)
{
    const struct site *site = muse->site;
    double total = 0;
    for (size_t i = 0; i < site->gap_count; i++)
        total += site->gaps[i].promise;
    double pick = random_between(muse->stream, 0, total);
    for (size_t i = 0; i < site->gap_count; i++) {
        pick -= site->gaps[i].promise;
        if (pick < 0)
            return site->gaps[i];
    }
    vec2 half = roomy_half(muse);
    vec2 top = vec_add(muse->centre, (vec2){half.x * chance_sign(muse->stream), -half.y});
    return (struct gap){top, foot_below(muse, top, 2 * half.y), 0};
}

/* A lid, a door or a cork: across a gap, a little to one side of it, straight or bent. */
static void lid(struct muse *muse)
{
    struct gap gap = choose_gap(muse);
    vec2 along = vec_unit(vec_sub(gap.to, gap.from));
    vec2 aside = vec_scale(vec_perpendicular(along), chance_sign(muse->stream));
    double overhang = random_between(muse->stream, 0, 72);
    sketch_add(&muse->sketch, vec_add_scaled(gap.from, along, -overhang));
    if (chance(muse->stream, 0.3))
        sketch_add(&muse->sketch, vec_add_scaled(vec_lerp(gap.from, gap.to, 0.5), aside,
                                                 random_between(muse->stream, -140, 140)));
    sketch_add(&muse->sketch, vec_add_scaled(gap.to, along, overhang));
    sketch_move(&muse->sketch, vec_scale(aside, chance_small(muse->stream, 12, 64)));
}

/* A wedge, a bracket or a zigzag that fills a gap and is too deep to tip over in it. */
static void plug(struct muse *muse)
{
    struct gap gap = choose_gap(muse);
    vec2 aside = vec_perpendicular(vec_unit(vec_sub(gap.to, gap.from)));
    aside = vec_scale(aside, chance_sign(muse->stream));
    vec2 depth = vec_scale(aside, random_between(muse->stream, 48, 180));
    double start = chance(muse->stream, 0.5) ? 0.05 : 0.95;
    vec2 near[2] = {vec_lerp(gap.from, gap.to, start), vec_lerp(gap.to, gap.from, start)};
    sketch_add(&muse->sketch, vec_add(near[0], depth));
    if (chance(muse->stream, 0.7))
        sketch_add(&muse->sketch, near[0]);
    sketch_add(&muse->sketch, near[1]);
    if (chance(muse->stream, 0.7))
        sketch_add(&muse->sketch,
                   vec_add_scaled(near[1], depth, chance(muse->stream, 0.7) ? 1 : -1));
    sketch_move(&muse->sketch, vec_scale(aside, random_between(muse->stream, -80, 32)));
}

/* A straight pole near a corner or the subject, to prop, to topple or to push with. */
static void pole(struct muse *muse)
{
    vec2 base = chance(muse->stream, 0.6) ? site_corner_near(muse->site, muse->centre, muse->stream)
                                          : muse->centre;
    base = vec_add(base, chance_offset(muse->stream, (vec2){200, 64}));
    vec2 way = vec_from_angle(random_between(muse->stream, -PI, 0));
    sketch_add(&muse->sketch, foot_below(muse, base, 0));
    sketch_add(&muse->sketch, vec_add_scaled(base, way, random_between(muse->stream, 48, 420)));
}

/* A wheel or a cup anywhere, to roll or fall to where it is needed. */
static void loose_shape(struct muse *muse)
{
    vec2 middle = {WORLD_WIDTH / 2, WORLD_HEIGHT * 0.4};
    vec2 centre = vec_add(middle, chance_offset(muse->stream, middle));
    double radius = chance_small(muse->stream, 32, 130);
    double sweep = chance(muse->stream, 0.7) ? 2 * PI : PI;
    sketch_add_arc(&muse->sketch, centre, (vec2){radius, radius}, PI, sweep, 8);
}

/* Feet, barbs, braces and hooks on the last end. */
static void finish_end(struct muse *muse)
{
    if (chance(muse->stream, 0.15)) {
        hook_over(muse, site_corner_near(muse->site, sketch_end(&muse->sketch), muse->stream));
        return;
    }
    double side = chance_sign(muse->stream);
    do {
        double turn = chance(muse->stream, 0.6) ? PI / 2 : random_between(muse->stream, 0.5, 2.7);
        sketch_add_turn(&muse->sketch, side * turn, chance_small(muse->stream, 40, 240));
    } while (chance(muse->stream, 0.3));
}

/* Back and forth over the last segment, for weight. */
static void add_ballast(struct muse *muse)
{
    struct sketch *sketch = &muse->sketch;
    double rise = chance_small(muse->stream, 0, 40);
    for (int passes = 1 + random_below(muse->stream, 4); passes > 0; passes--)
        sketch_add(sketch, vec_sub(sketch->points[sketch->count - 2], (vec2){0, rise}));
}

/* The same shape, let go from higher up: for where the pen may not go. */
static void lift(struct muse *muse)
{
    struct path path = sketch_path(&muse->sketch);
    double headroom = real_max(path_bounds(&path).low.y, 0);
    sketch_move(&muse->sketch, (vec2){0, -random_between(muse->stream, 0.2, 1) * headroom});
}

struct sketch idea_any(const struct site *site, struct random *stream)
{
    static void (*const ideas[])(struct muse *) = {
        shelter, shelter, shelter, wrap, wrap, clamp, cradle, cradle,
        sling,   lid,     lid,     lid,  plug, plug,  pole,   loose_shape,
    };
    struct muse muse = {.site = site, .stream = stream};
    choose_subject(&muse);
    ideas[chance_index(stream, COUNT_OF(ideas))](&muse);
    for (int end = 0; end < 2; end++) {
        if (chance(stream, 0.25))
            finish_end(&muse);
        sketch_reverse(&muse.sketch);
    }
    if (chance(stream, 0.08))
        add_ballast(&muse);
    if (chance(stream, 0.15))
        lift(&muse);
    sketch_snap(&muse.sketch);
    return muse.sketch;
}
