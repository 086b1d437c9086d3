/* A fair by night. Nothing far away is a rope or a balloon, since those are in play here. */
#include "scenery/scenery.h"

#define CRUST COLOUR_RGB(0xfcd890, 222, YELLOW)
#define EARTH COLOUR_RGB(0xa04850, 131, YELLOW)
/* The skyline is darker than the sky, or the gaps in it would seem to hang from above. */
#define SKYLINE FAR(0x241450, 17)
#define GIRDER FAR(0x544490, 61)
#define HORIZON 496.0
#define WHEEL_RADIUS 136.0

static vec2 rim_point(vec2 hub, double turns)
{
    return vec_add_scaled(hub, vec_from_angle(2 * PI * turns), WHEEL_RADIUS);
}

/* In a small picture its girders are dots, since blocks so thin would be a scribble. */
static void draw_girder(const struct vista *vista, vec2 from, vec2 to)
{
    if (vista_has_detail(vista))
        distance_paint(vista, figure_capsule((struct capsule){from, to, 3}), GIRDER);
    else
        draw_stroke(vista->painter, (struct capsule){from, to, 0},
                    (struct brush){GIRDER, LAYER_SKY});
}

static void paint_wheel(const struct vista *vista, vec2 hub)
{
    enum { CABINS = 8, SIDES = 3 * CABINS };
    static const colour lamps[] = {FAR(0x784080, 97), FAR(0x406090, 31)};
    distance_paint_glow(vista, hub, 2.2 * WHEEL_RADIUS, FAR(0xc060c0, 54), 0.3);
    for (int side = -1; side <= 1; side += 2)
        draw_girder(vista, hub, vec_add(hub, (vec2){side * 120, 360}));
    for (int i = 0; i < SIDES; i++)
        draw_girder(vista, rim_point(hub, (double)i / SIDES), rim_point(hub, (i + 1.0) / SIDES));
    for (int i = 0; i < CABINS; i++) {
        vec2 end = rim_point(hub, (double)i / CABINS);
        draw_girder(vista, hub, end);
        if (vista_has_detail(vista))
            distance_paint(vista, figure_ellipse((vec2){end.x, end.y + 12}, (vec2){20, 18}),
                           lamps[i % 2]);
        else /* a block would be something to land on */
            draw_glyph(vista->painter, end, symbol_for(vista->painter, L'●', L'o'),
                       (struct brush){lamps[i % 2], LAYER_NET});
    }
}

/* One unbroken row of them, since a flat horizon would be the sea. */
static void paint_tents(const struct vista *vista)
{
    enum { PITCHES = 6, FLAGLESS_PARTS = 2 };
    static const vec2 roof[] = {{-112, 0}, {-40, -40}, {0, -88}, {40, -40}, {112, 0}};
    static const vec2 flag[] = {{0, -144}, {48, -128}, {0, -112}};
    static const struct landmark_part tent[] = {{BOX(-112, 0, 112, 128), SKYLINE},
                                                {POLYGON_OF(roof), SKYLINE},
                                                {BOX(-4, -144, 4, -80), SKYLINE},
                                                {POLYGON_OF(flag), SKYLINE}};
    struct random random = vista_random(vista, 3);
    double horizon = HORIZON - distance_lift(vista->level, vista->outlook);
    for (int i = -PITCHES; i < 2 * PITCHES; i++) {
        vec2 eaves = {WORLD_WIDTH * (i + 0.5) / PITCHES, horizon - random_between(&random, 0, 72)};
        /* A flag that the ground cut off from its tent would be a puzzle. */
        bool flies_flag = vista_is_clear(vista, vec_add(eaves, (vec2){0, -88}), 48);
        distance_paint_landmark(vista, eaves, tent, flies_flag ? COUNT_OF(tent) : FLAGLESS_PARTS);
    }
    distance_paint(vista, (struct figure)BOX(-1e6, horizon, 1e6, 1e6), SKYLINE);
}

static void paint_distance(const struct vista *vista)
{
    paint_tents(vista);
    vec2 hub;
    if (vista_find_spot(vista, (struct bounds){{160, 260}, {1120, 360}}, WHEEL_RADIUS, &hub) &&
        !vista_is_behind_words(vista, bounds_around(hub, hub, WHEEL_RADIUS)))
        paint_wheel(vista, hub);
}

/* Upright boards, under a painted trim. */
static colour boards(const struct spot *spot)
{
    static const colour woods[] = {COLOUR_RGB(0xc05860, 167, YELLOW), EARTH,
                                   COLOUR_RGB(0x743440, 131, YELLOW),
                                   COLOUR_RGB(0x502434, 131, YELLOW)};
    const double board = 48; /* units */
    if (spot_is_crust(spot))
        return SHADE_SKIP;
    bool even = (int64_t)floor(spot->at.x / board) % 2 == 0;
    if (spot->below < real_min(32, spot->thickness / 2))
        return COLOUR_RGB(0xd89860, 173, YELLOW);
    return colour_with_index(RAMP(woods, spot->inside / 300 + (even ? 0.25 : 0)), even ? 131 : 167);
}

static const struct landscape landscape = {
    .sky = {{FAR(0x080828, 17), FAR(0x20185c, 18), FAR(0x48246c, 19), FAR(0x6c3078, 19)}, 500},
    .paint_distance = paint_distance,
    .specks = {0.06, 320, {FAR(0x6868a8, 61), FAR(0xb0b0e8, 146)}},
    .crust = CRUST,
    .earth = EARTH,
    .rim = FAR(0xd89860, 173),
    .material = boards,
    .beyond = FAR(0x382440, 237),
};

const struct theme theme_fair = {
    .ink = COLOUR_LINE,
    .net = {COLOUR(68, BLUE), COLOUR(69, BLUE), COLOUR(75, BLUE + BRIGHT), COLOUR(159, CYAN)},
    .dark = true,
    .light = COLOUR(213, MAGENTA),
    .light_strength = 0.06,
    .hanger = HANGER_CHAIN,
    .hanger_stem = COLOUR_RGB(0x9890b8, 103, WHITE),
    .haze = FAR(0x201858, 17),
    .landscape = &landscape,
};
