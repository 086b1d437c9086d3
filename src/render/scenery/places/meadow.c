/* A meadow at noon. */
#include "savethedog/base/memory.h"
#include "scenery/scenery.h"

#define CRUST COLOUR_RGB(0x62bc3c, 70, GREEN)
#define EARTH COLOUR_RGB(0x8a5c38, 94, GREEN)

static void paint_distance(const struct vista *vista)
{
    static const struct ridge far = {RIDGE_ROLLING,     470, 46, 330, FAR(0xa4d4c4, 151),
                                     FAR(0xc4e4cc, 151)};
    static const struct ridge middle = {RIDGE_ROLLING,     545, 44, 380, FAR(0xb4dca0, 150),
                                        FAR(0xc8e6b0, 150)};
    static const struct ridge near = {RIDGE_ROLLING,     625, 36, 420, FAR(0x9cd090, 151),
                                      FAR(0xacd898, 114)};
    struct random random = vista_random(vista, 1);
    distance_paint_sun(vista, (struct bounds){{80, 60}, {1200, 110}},
                       (struct sun){50, FAR(0xfffff0, 230), FAR(0xfffce0, 230)});
    distance_paint_clouds(vista, (struct clouds){2 + random_below(&random, 3), 120, 270, 270, 0.85,
                                                 FAR(0xf6fbff, 231), FAR(0xc8e0f6, 153)});
    distance_paint_mountains(vista, (struct mountains){480, random_between(&random, 160, 230), 270,
                                                       .lit = FAR(0xb0d2ec, 152),
                                                       .shaded = FAR(0x94b8e0, 116),
                                                       .mist = FAR(0xc8e4ec, 152)});
    if (vista_has_depths(vista))
        return;
    distance_paint_ridge(vista, &far);
    distance_paint_trees(vista, &middle,
                         (struct trees){70, 60, FAR(0x90c898, 114), .shaded = FAR(0x78b490, 108),
                                        .trunk = FAR(0x98a484, 144)});
    distance_paint_ridge(vista, &middle);
    distance_paint_ridge(vista, &near);
}

static colour soil(const struct spot *spot)
{
    static const colour depths[] = {
        COLOUR_RGB(0x9c6a3e, 94, GREEN), EARTH, COLOUR_RGB(0x74492e, 94, GREEN),
        COLOUR_RGB(0x5c3a28, 94, GREEN), COLOUR_RGB(0x482c22, 94, GREEN)};
    static const struct stones stones = {84, 0.4, 22, COLOUR_RGB(0xa88c70, 137, GREEN),
                                         COLOUR_RGB(0x80664e, 95, GREEN)};
    double roots = 30 + 9 * noise_smooth((vec2){spot->at.x / 18, 0});
    if (spot_is_crust(spot))
        return SHADE_SKIP;
    if (spot->below < real_min(roots, spot->thickness / 2))
        return COLOUR_RGB(0x3c8a34, 28, GREEN);
    double layers = noise_rough((vec2){spot->at.x / 260, spot->at.y / 36});
    colour earth = RAMP(depths, 0.12 + real_min(spot->inside / 230, 0.75) + 0.2 * layers);
    /* The 256 colours have no darker brown, so seams of clay break it up. */
    if (spot->inside > 40 && fmod(spot->below + 24 * layers, 96) > 68)
        earth = colour_with_index(earth, 130);
    return spot->inside > 40 ? material_stones(spot, stones, earth) : earth;
}

static const struct landscape landscape = {
    .sky = {{FAR(0x3c8ce4, 75), FAR(0x58a6ee, 75), FAR(0x7cc0f4, 117), FAR(0xa8daf8, 153),
             FAR(0xd0ecf8, 195)},
            340},
    .paint_distance = paint_distance,
    .crust = CRUST,
    .earth = EARTH,
    .rim = FAR(0x38200f, 58),
    .material = soil,
    .beyond = FAR(0x8cbc88, 108),
    .growth = {COLOUR_RGB(0x4ca034, 70, GREEN), COLOUR(34, GREEN), COLOUR(28, GREEN)},
};

const struct theme theme_meadow = {
    .ink = DARK_INK,
    .net = DAY_NET,
    .hanger = HANGER_BOUGH,
    .hanger_stem = COLOUR_RGB(0xa09c84, 144, YELLOW),
    .hanger_leaves = {FAR(0x80b898, 108), FAR(0x94cc9c, 114), FAR(0xb0e0b0, 151)},
    .haze = FAR(0xc8e6c8, 194),
    .landscape = &landscape,
};
