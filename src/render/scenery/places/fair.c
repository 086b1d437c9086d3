/* A fair by night. Nothing far away is a rope or a balloon, since those are in play here. */
#include "scenery/scenery.h"

#define CRUST COLOUR_RGB(0xfcd890, 222, YELLOW)
#define EARTH COLOUR_RGB(0x8c5038, 94, YELLOW)
#define FIELD FAR(0x382060, 17)
#define FRAME FAR(0x3c2c78, 18)
#define CLOTH FAR(0x643070, 60)
#define STRIPE FAR(0x7c5c9c, 97)
#define WHEEL_RADIUS 128.0
#define HUB_HEIGHT 176.0

enum { CABINS = 8 };

static vec2 rim_point(vec2 hub, double turns)
{
    return vec_add_scaled(hub, vec_from_angle(2 * PI * turns), WHEEL_RADIUS);
}

/* It is dim, and has no dots, which would be lost among the line's. */
static void paint_wheel(const struct vista *vista, vec2 hub)
{
    enum { SIDES = 3 * CABINS };
    static const struct landmark_part legs[] = {{CAPSULE(0, 0, -140, 420, 7), FRAME},
                                                {CAPSULE(0, 0, 140, 420, 7), FRAME}};
    static const colour lamps[] = {FAR(0x583070, 54), FAR(0x383c78, 18)};
    double thin = real_max(2.5, 0.6 * dot_size(vista->painter));
    distance_paint_glow(vista, hub, 2.2 * WHEEL_RADIUS, FAR(0xa050c0, 54), 0.3);
    distance_paint_landmark(vista, hub, legs, COUNT_OF(legs));
    for (int i = 0; i < SIDES; i++) {
        vec2 from = rim_point(hub, (double)i / SIDES);
        distance_paint(
            vista, figure_capsule((struct capsule){from, rim_point(hub, (i + 1.0) / SIDES), thin}),
            FRAME);
    }
    for (int i = 0; i < CABINS; i++) {
        vec2 end = rim_point(hub, (double)i / CABINS);
        distance_paint(vista, figure_capsule((struct capsule){hub, end, thin}), FRAME);
        distance_paint(vista, figure_ellipse((vec2){end.x, end.y + 8}, (vec2){20, 17}),
                       lamps[i % 2]);
    }
}

static void paint_tent(const struct vista *vista, vec2 foot)
{
    static const vec2 roof[] = {{-96, -48}, {-32, -80}, {0, -112}, {32, -80}, {96, -48}};
    static const vec2 gore[] = {{-40, -48}, {0, -112}, {40, -48}};
    static const vec2 flag[] = {{0, -144}, {32, -132}, {0, -112}};
    static const vec2 door[] = {{-32, 32}, {0, -44}, {32, 32}};
    static const struct landmark_part tent[] = {
        {BOX(-80, -48, 80, 48), CLOTH},
        {BOX(-64, -48, -48, 48), STRIPE},
        {BOX(-32, -48, -16, 48), STRIPE},
        {BOX(16, -48, 32, 48), STRIPE},
        {BOX(48, -48, 64, 48), STRIPE},
        {POLYGON_OF(roof), STRIPE},
        {POLYGON_OF(gore), CLOTH},
        {POLYGON_OF(flag), FAR(0x985080, 132)},
        {POLYGON_OF(door), FAR(0xb08060, 137)},
    };
    distance_paint_glow(vista, foot, 190, FAR(0xf09050, 54), 0.25);
    distance_paint_landmark(vista, foot, tent, COUNT_OF(tent));
}

static void paint_tents(const struct vista *vista, const struct ridge *field, double wheel_x)
{
    enum { PITCHES = 5 };
    const double room = 80; /* units */
    struct random random = vista_random(vista, 3);
    for (int i = 0; i < PITCHES; i++) {
        double x = WORLD_WIDTH * (i + random_between(&random, 0.4, 0.6)) / PITCHES;
        vec2 foot = {x, ridge_top(vista, field, x)};
        bool is_taken = random_below(&random, 3) > 0;
        bool has_field = outlook_is_open(vista->outlook, (vec2){x - room, foot.y + room / 2}) &&
                         outlook_is_open(vista->outlook, (vec2){x + room, foot.y + room / 2});
        if (is_taken && has_field && fabs(x - wheel_x) > WHEEL_RADIUS + 1.5 * room &&
            vista_is_clear(vista, (vec2){x, foot.y - room / 2}, room))
            paint_tent(vista, foot);
    }
}

static void paint_distance(const struct vista *vista)
{
    static const colour sky[] = {FAR(0x080828, 17), FAR(0x10103c, 17), FAR(0x201858, 17),
                                 FAR(0x40206c, 17), FAR(0x582870, 17)};
    static const colour stars[] = {FAR(0x6868a8, 61), FAR(0xb0b0e8, 146)};
    /* Over a drop, the fair lies far below. */
    struct ridge field = {RIDGE_FIELD,      vista->outlook->is_aloft ? 680 : 490, 20, 300, FIELD,
                          FAR(0x20144c, 17)};
    distance_paint_sky(vista, sky, COUNT_OF(sky), field.base);
    vec2 wheel = {0, 0};
    bool has_wheel = ridge_find_spot(vista, &field, 2.2 * WHEEL_RADIUS, &wheel);
    vec2 hub = paint_snap(vista->painter, (vec2){wheel.x, wheel.y - HUB_HEIGHT}, WHOLE_CELL);
    if (has_wheel)
        paint_wheel(vista, hub);
    /* Of the 256 colours, any but the sky's would make the field pass for ground. */
    bool has_field = vista->painter->canvas->look.colours == COLOURS_24BIT;
    if (has_field && !vista->outlook->is_aloft)
        paint_tents(vista, &field, has_wheel ? wheel.x : INFINITY);
    if (has_field)
        distance_paint_ridge(vista, &field);

    distance_paint_specks(vista, stars, COUNT_OF(stars), 0.05, 240);
}

/* Upright boards, under a painted trim. */
static colour boards(const struct spot *spot)
{
    static const colour woods[] = {COLOUR_RGB(0xa86444, 130, YELLOW), EARTH,
                                   COLOUR_RGB(0x643830, 94, YELLOW),
                                   COLOUR_RGB(0x482830, 94, YELLOW)};
    const double board = 48; /* units */
    if (spot_is_crust(spot))
        return SHADE_SKIP;
    bool even = (int64_t)floor(spot->at.x / board) % 2 == 0;
    if (spot->below < real_min(32, spot->thickness / 2))
        return COLOUR_RGB(0xc05088, 132, YELLOW);
    return colour_with_index(RAMP(woods, spot->inside / 300 + (even ? 0.25 : 0)), even ? 94 : 130);
}

static const struct landscape landscape = {
    .paint_distance = paint_distance,
    .crust = CRUST,
    .earth = EARTH,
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
    .hanger_leaf = COLOUR_RGB(0x605888, 60, WHITE),
    .haze = FAR(0x201858, 17),
    .landscape = &landscape,
};
