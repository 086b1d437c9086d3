/* A volcano by night. The air is dark, so that all that is bright red is lava. */
#include "savethedog/base/memory.h"
#include "scenery/scenery.h"

#define CRUST COLOUR_RGB(0xe0c4b0, 223, WHITE)
#define EARTH COLOUR_RGB(0x7c6468, 95, WHITE)
#define SMOKE FAR(0x44283c, 235)
#define THIN_SMOKE FAR(0x2c1c30, 234)

static void paint_cone(const struct vista *vista, vec2 crater)
{
    static const vec2 cone[] = {{-1100, 640}, {-620, 420}, {-330, 250}, {-160, 120},
                                {-56, 0},     {-16, 8},    {24, 8},     {56, 0},
                                {170, 130},   {350, 260},  {640, 420},  {1100, 640}};
    static const vec2 flank[] = {{24, 8},     {56, 0},    {170, 130}, {350, 260}, {640, 420},
                                 {1100, 640}, {200, 640}, {150, 420}, {110, 220}, {50, 120}};
    /* In 256 colours it is darker than any boulder. */
    static const colour lit[] = {FAR(0x48284c, 235), FAR(0x301834, 235)};
    static const colour shaded[] = {FAR(0x341c3a, 234), FAR(0x28142c, 234)};
    struct placement placement = {.position = paint_snap(vista->painter, crater, WHOLE_CELL)};
    const double foot = WORLD_HEIGHT;
    const struct paint far = {.layer = LAYER_SKY};
    paint_gradient(vista->painter, figure_placed(figure_polygon(cone, COUNT_OF(cone)), placement),
                   far, (struct gradient){lit, COUNT_OF(lit), crater.y + 32, foot});
    paint_gradient(vista->painter, figure_placed(figure_polygon(flank, COUNT_OF(flank)), placement),
                   far, (struct gradient){shaded, COUNT_OF(shaded), crater.y + 32, foot});
}

/* It leans with the wind, and widens as it rises. */
static void paint_smoke(const struct vista *vista, vec2 crater)
{
    static const struct landmark_part puffs[] = {{ELLIPSE(130, -160, 120, 50), THIN_SMOKE},
                                                 {ELLIPSE(70, -116, 76, 44), THIN_SMOKE},
                                                 {ELLIPSE(24, -68, 48, 36), SMOKE},
                                                 {ELLIPSE(4, -24, 28, 32), SMOKE}};
    distance_paint_landmark(vista, crater, puffs, COUNT_OF(puffs));
}

/* Only dim dots, since solid fire would pass for lava that is part of the level. */
static void draw_glow_of_lava(const struct vista *vista, vec2 crater)
{
    enum { STREAMS = 3, DOTS = 36 };
    static const colour cooling[] = {FAR(0xe06820, 166), FAR(0xb83820, 160), FAR(0x882020, 124)};
    canvas_finish(vista->painter->canvas);
    for (int i = 0; i < DOTS; i++) {
        vec2 rim = vec_from_angle(2 * PI * i / DOTS);
        distance_draw_dot(vista, vec_add(crater, (vec2){48 * rim.x, 8 + 7 * rim.y}), cooling[0]);
    }
    for (int stream = 0; stream < STREAMS; stream++)
        for (int i = 0; i < DOTS; i++) {
            double down = 16 + i * (4 + stream % 2 * 2);
            double across = (stream - 1) * (24 + 0.45 * down) +
                            14 * noise_smooth((vec2){down / 40, stream * 7});
            distance_draw_dot(vista, vec_add(crater, (vec2){across, down}), cooling[3 * i / DOTS]);
        }
}

/* Off the stage if it can be, and else wherever there is room. */
static bool find_crater(const struct vista *vista, vec2 *crater)
{
    enum { TRIES = 48 };
    static const struct bounds among = {{160, 170}, {1120, 330}};
    const vec2 to_slope = {0, 130};
    if (vista_find_spot(vista, among, 110, crater) &&
        vista_is_clear(vista, vec_add(*crater, to_slope), 60))
        return true;
    struct random random = vista_random(vista, 3);
    for (int i = 0; i < TRIES; i++) {
        crater->x = random_between(&random, among.low.x, among.high.x);
        crater->y = random_between(&random, among.low.y, among.high.y);
        if (vista_is_clear(vista, *crater, 96) &&
            vista_is_clear(vista, vec_add(*crater, to_slope), 24))
            return true;
    }
    return false;
}

static void paint_distance(const struct vista *vista)
{
    static const struct ridge far = {RIDGE_PEAKED,      440, 60, 330, FAR(0x301834, 234),
                                     FAR(0x3c1c3c, 234)};
    /* With fewer colours it is black on black, and a lump wherever a part of it shows. */
    if (vista->painter->canvas->look.colours == COLOURS_24BIT)
        distance_paint_ridge(vista, &far);
    vec2 crater;
    if (find_crater(vista, &crater) &&
        !vista_is_behind_words(vista, (struct bounds){vec_add(crater, (vec2){-160, 0}),
                                                      vec_add(crater, (vec2){160, 160})})) {
        distance_paint_glow(vista, crater, 280, FAR(0xa04878, 96), 0.35);
        vec2 plume = vec_add(crater, (vec2){100, -120});
        if (vista_is_clear(vista, plume, 56) &&
            !vista_is_behind_words(vista, bounds_around(plume, plume, 120)))
            paint_smoke(vista, crater);
        paint_cone(vista, crater);
        draw_glow_of_lava(vista, crater);
    }
}

/* It stands in columns, and nothing in it glows, so that no part looks as if it burned. */
static colour basalt(const struct spot *spot)
{
    static const colour depths[] = {COLOUR_RGB(0x94787c, 138, WHITE), EARTH,
                                    COLOUR_RGB(0x645058, 95, WHITE),
                                    COLOUR_RGB(0x504048, 95, WHITE)};
    const vec2 column = {48, 160};
    if (spot_is_crust(spot))
        return SHADE_SKIP;
    double across = floor(spot->at.x / column.x);
    double down = floor(spot->at.y / column.y + noise_at((int64_t)across, 0));
    double weathering = noise_at((int64_t)across, (int64_t)down);
    colour rock = RAMP(depths, spot->inside / 300 + 0.6 * weathering - 0.1);
    /* In 256 colours a paler column would be a window, so only the joints show. */
    bool is_joint =
        spot->at.x - across * column.x < spot->dot && weathering < 0.6 && spot->inside > 24;
    return colour_with_index(rock, is_joint ? 240 : 95);
}

static const struct landscape landscape = {
    .sky = {{FAR(0x0a0812, 233), FAR(0x140c1c, 233), FAR(0x20102a, 233), FAR(0x341434, 233),
             FAR(0x481838, 233)},
            460},
    .paint_distance = paint_distance,
    .specks = {0.025, WORLD_HEIGHT, {FAR(0xc05020, 209), FAR(0x903018, 173), FAR(0xe07830, 216)}},
    .crust = CRUST,
    .earth = EARTH,
    .rim = FAR(0xc0a098, 181),
    .material = basalt,
    .beyond = FAR(0x382c38, 236),
};

const struct theme theme_volcano = {
    .ink = COLOUR_LINE,
    .net = NIGHT_NET,
    .dark = true,
    .light = COLOUR(202, RED),
    .light_strength = 0.1,
    .hanger = HANGER_CHAIN,
    .hanger_stem = COLOUR_RGB(0x907470, 245, WHITE),
    .haze = FAR(0x2c1630, 233),
    .landscape = &landscape,
};
