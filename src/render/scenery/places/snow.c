/* High mountains under snow. */
#include "savethedog/base/memory.h"
#include "scenery/scenery.h"

#define CRUST COLOUR(231, WHITE)
#define EARTH COLOUR_RGB(0x586088, 60, WHITE)

static void paint_distance(const struct vista *vista)
{
    distance_paint_sun(vista, (struct bounds){{80, 60}, {1200, 120}},
                       (struct sun){46, FAR(0xfff8e0, 230), FAR(0xfff0e8, 231)});
    distance_paint_mountains(vista, (struct mountains){520, 350, 330, 0.48, FAR(0xa4ace0, 147),
                                                       FAR(0x8894cc, 147), FAR(0xbcc0e8, 147),
                                                       FAR(0xe4e4fc, 231), FAR(0xc4ccf0, 189)});
    /* In front, since a peak would leave a smear of one. */
    distance_paint_clouds(
        vista, (struct clouds){2, 70, 120, 260, 0.65, FAR(0xe8ecfc, 189), FAR(0xc8d0f0, 189)});
}

static colour frozen_rock(const struct spot *spot)
{
    static const colour facets[] = {
        COLOUR_RGB(0x6c749c, 103, WHITE), EARTH, COLOUR_RGB(0x444a70, 60, WHITE),
        COLOUR_RGB(0x343858, 60, WHITE), COLOUR_RGB(0x282a46, 238, WHITE)};
    double drift = 30 + 12 * noise_rough((vec2){spot->at.x / 46, 0});
    drift = real_min(drift, spot->thickness / 4);
    if (spot_is_crust(spot))
        return SHADE_SKIP;
    if (spot->below < drift)
        return CRUST;
    if (spot->below < drift + 10 && spot->thickness > 80)
        return COLOUR_RGB(0xb4c4ec, 153, WHITE);
    vec2 slanted = {(spot->at.x + 0.4 * spot->at.y) / 84, spot->at.y / 110};
    double tilt = noise_tile(slanted).chance;
    colour rock = RAMP(facets, spot->inside / 260 + 0.5 * tilt - 0.05);
    /* In 256 colours a facet would look like a hole, so there the rock lies in tilted beds. */
    double bed = (spot->at.y + 0.35 * spot->at.x) / 96;
    return colour_with_index(rock, bed - floor(bed) < 0.3 && spot->inside > 16 ? 61 : 60);
}

static const struct landscape landscape = {
    .sky = {{FAR(0x6488d4, 111), FAR(0x84a4e0, 111), FAR(0xa8bcec, 153), FAR(0xc4ccf0, 153),
             FAR(0xdcd8f0, 153)},
            420},
    .paint_distance = paint_distance,
    .specks = {0.035, WORLD_HEIGHT, {FAR(0xffffff, 231), FAR(0xe8f0ff, 195)}},
    .crust = CRUST,
    .earth = EARTH,
    .rim = FAR(0x303450, 239),
    .material = frozen_rock,
    .beyond = FAR(0x98a4d0, 103),
};

const struct theme theme_snow = {
    .ink = DARK_INK,
    .net = {COLOUR(62, BLUE), COLOUR(26, BLUE), COLOUR(20, BLUE + BRIGHT), COLOUR(18, CYAN)},
    .hanger = HANGER_FIR,
    .hanger_stem = COLOUR_RGB(0x8c98c4, 104, YELLOW),
    .hanger_leaves = {FAR(0x88a8cc, 110), FAR(0x90b4d0, 110), FAR(0xacccdc, 152)},
    .haze = FAR(0xc4d0f0, 189),
    .paper = COLOUR_RGB(0xffe4b0, 223, WHITE),
    .landscape = &landscape,
};
