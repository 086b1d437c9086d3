/* A fair by night. Nothing far away is a rope or a balloon, since those are in play here. */
#include "scenery/scenery.h"

#define CRUST COLOUR_RGB(0xfcd890, 222, YELLOW)
#define EARTH COLOUR_RGB(0x8c5038, 94, YELLOW)
#define FIELD FAR(0x381858, 53) /* black would pass for a floor, and blue for water */
#define FRAME FAR(0x54489c, 61)
#define CLOTH FAR(0x643070, 60)
#define STRIPE FAR(0x7c5c9c, 97)
#define WHEEL_RADIUS 128.0
#define HUB_HEIGHT 176.0

enum { CABINS = 8 };

static vec2 rim_point(vec2 hub, int cabin)
{
    return vec_add_scaled(hub, vec_from_angle(2 * PI * cabin / CABINS), WHEEL_RADIUS);
}

static void paint_wheel_solids(const struct vista *vista, vec2 hub)
{
    static const struct landmark_part legs[] = {{CAPSULE(0, 0, -80, 240, 7), FRAME},
                                                {CAPSULE(0, 0, 80, 240, 7), FRAME}};
    static const colour paints[] = {FAR(0x985080, 132), FAR(0x407c9c, 67), FAR(0x987858, 137)};
    static const struct figure cabin = BOX(-16, 0, 16, 32);
    distance_paint_glow(vista, hub, 2.2 * WHEEL_RADIUS, FAR(0xa050c0, 54), 0.3);
    distance_paint_landmark(vista, hub, legs, COUNT_OF(legs));
    for (int i = 0; i < CABINS; i++) {
        struct landmark_part part = {cabin, paints[(size_t)i % COUNT_OF(paints)]};
        distance_paint_landmark(vista, rim_point(hub, i), &part, 1);
    }
}

static void draw_wheel_frame(const struct vista *vista, vec2 hub)
{
    double dot = 1 / vista->painter->viewport.scale;
    canvas_finish(vista->painter->canvas);
    int rim_dots = (int)ceil(2 * PI * WHEEL_RADIUS / dot);
    for (int i = 0; i < 2 * rim_dots; i++)
        distance_draw_dot(vista,
                          vec_add_scaled(hub, vec_from_angle(PI * i / rim_dots), WHEEL_RADIUS),
                          FAR(0x9080d8, 104));
    for (int cabin = 0; cabin < CABINS; cabin++)
        for (int i = 0; i * dot < WHEEL_RADIUS; i++)
            distance_draw_dot(vista, vec_lerp(hub, rim_point(hub, cabin), i * dot / WHEEL_RADIUS),
                              FAR(0x7868c0, 104));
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

/* Along the edge of the field. */
static void draw_lanterns(const struct vista *vista, const struct ridge *field)
{
    enum { LANTERNS = 60 };
    static const colour lights[] = {FAR(0xffc870, 222), FAR(0xf088a8, 211), FAR(0x80d0e8, 116)};
    struct random random = vista_random(vista, 2);
    canvas_finish(vista->painter->canvas);
    for (int i = 0; i < LANTERNS; i++) {
        double x = WORLD_WIDTH * (2.0 * i / LANTERNS - 0.5);
        vec2 at = {x, ridge_top(vista, field, x) + random_between(&random, 24, 72)};
        distance_draw_dot(vista, at, lights[(size_t)i % COUNT_OF(lights)]);
    }
}

/* They would be lost among the wheel's dots. */
static bool has_dotted_marks(const struct level *level)
{
    static const enum level_kind kinds[] = {KIND_SPRING, KIND_FLOWER, KIND_BEAR, KIND_BOMB,
                                            KIND_SPINNER};
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (level_count_of_kind(level, kinds[i]) > 0)
            return true;
    return false;
}

static void paint_distance(const struct vista *vista)
{
    static const colour sky[] = {FAR(0x080828, 17), FAR(0x10103c, 17), FAR(0x201858, 17),
                                 FAR(0x40206c, 17), FAR(0x682c78, 17)};
    static const colour stars[] = {FAR(0x6868a8, 61), FAR(0xb0b0e8, 146)};
    static const struct ridge field = {RIDGE_ROLLING, 470, 56, 200, FIELD, FAR(0x281448, 53)};
    distance_paint_sky(vista, sky, COUNT_OF(sky), 460);
    vec2 wheel = {0, 0};
    bool has_wheel = !has_dotted_marks(vista->level) &&
                     ridge_find_spot(vista, &field, 2.2 * WHEEL_RADIUS, &wheel);
    vec2 hub = paint_snap(vista->painter, (vec2){wheel.x, wheel.y - HUB_HEIGHT}, WHOLE_CELL);
    if (has_wheel)
        paint_wheel_solids(vista, hub);
    paint_tents(vista, &field, has_wheel ? wheel.x : INFINITY);
    distance_paint_ridge(vista, &field);
    if (has_wheel)
        draw_wheel_frame(vista, hub);
    draw_lanterns(vista, &field);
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
