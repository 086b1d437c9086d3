/* Deep in a forest, with shafts of light. */
#include "scenery/scenery.h"

#define CRUST COLOUR_RGB(0x94d440, 112, GREEN)
#define EARTH COLOUR_RGB(0x7c5030, 94, GREEN)
#define WOOD FAR(0x1c5848, 23)

/* They slant and widen, as no wall does. In 256 colours they would be loud stripes. */
static void paint_shafts(const struct vista *vista)
{
    enum { SHAFTS = 6, SOFT_STEPS = 3 };
    const double spacing = 340; /* units */
    const double slant = 0.5;
    struct veil light = {.tint = FAR(0xe8f8a8, 72), .strength = 0.075};
    struct random random = vista_random(vista, 1);
    for (int i = 0; i < SHAFTS; i++) {
        double x = (i - 2 + random_between(&random, 0, 0.6)) * spacing;
        double width = random_between(&random, 24, 44);
        for (int step = SOFT_STEPS; step > 0; step--) {
            double half = width * step / SOFT_STEPS;
            double foot = x + slant * WORLD_HEIGHT;
            vec2 corners[] = {{x - slant * WORLD_HEIGHT, -WORLD_HEIGHT},
                              {foot + 2 * half, WORLD_HEIGHT},
                              {foot - 2 * half, WORLD_HEIGHT}};
            paint_veil(vista->painter, figure_polygon(corners, COUNT_OF(corners)), light);
        }
    }
}

/* Its tiers are whole cells high, or they would be rounded to a cone. */
static void paint_fir(const struct vista *vista, vec2 foot, int tiers)
{
    const double tier = 64; /* units */
    foot = paint_snap(vista->painter, foot, WHOLE_CELL);
    for (int i = 0; i < tiers; i++) {
        double bottom = foot.y - (tiers - 1 - i) * tier;
        double lower = 40 + 16 * i;
        double upper = i == 0 ? 0 : lower - 40;
        double x = foot.x + 8;
        const vec2 boughs[] = {{x - upper, bottom - tier - 8},
                               {x + upper, bottom - tier - 8},
                               {x + lower, bottom},
                               {x - lower, bottom}};
        distance_paint(vista, figure_polygon(boughs, COUNT_OF(boughs)), WOOD);
    }
}

/* Tall and short by turns, and apart, since sky that two had shut in would be a bright scrap. */
static void paint_firs(const struct vista *vista, double foot)
{
    enum { MOST_FIRS = 80 };
    struct bounds seen = viewport_bounds(&vista->painter->viewport);
    struct random random = vista_random(vista, 2);
    double x = real_max(seen.low.x, -2 * WORLD_WIDTH) - random_between(&random, 0, 128);
    for (int i = 0; i < MOST_FIRS && x < seen.high.x + 128; i++) {
        int tiers = 2 + i % 2 + random_below(&random, 2);
        double half = 24 + 16 * tiers;
        paint_fir(vista, (vec2){x + half, foot}, tiers);
        x += 2 * half - 16;
    }
}

static void paint_distance(const struct vista *vista)
{
    double top =
        paint_snap(vista->painter, (vec2){0, 400 - distance_lift(vista->level, vista->outlook) / 2},
                   WHOLE_CELL)
            .y;
    paint_firs(vista, top + 32);
    /* The depths of the wood are behind everything, so that caves and pits have no edge in them. */
    static const colour depths[] = {WOOD, FAR(0x123c38, 23)};
    paint_gradient(vista->painter, (struct figure)BOX(-1e6, top, 1e6, 1e6),
                   (struct paint){.layer = LAYER_SKY},
                   (struct gradient){depths, COUNT_OF(depths), top, WORLD_HEIGHT});
    paint_shafts(vista);
}

/* Moss hangs over it. */
static colour peat(const struct spot *spot)
{
    static const colour depths[] = {COLOUR_RGB(0x946038, 94, GREEN), EARTH,
                                    COLOUR_RGB(0x603c28, 94, GREEN),
                                    COLOUR_RGB(0x482c20, 94, GREEN)};
    double moss = 34 + 18 * noise_smooth((vec2){spot->at.x / 30, 0});
    if (spot_is_crust(spot))
        return SHADE_SKIP;
    if (spot->below < real_min(moss, spot->thickness / 2))
        return COLOUR_RGB(0x5c9c2c, 70, GREEN);
    double grain = noise_rough((vec2){spot->at.x / 50, spot->at.y / 140});
    colour soil = RAMP(depths, spot->inside / 220 + 0.25 * grain);
    if (spot->inside > 40 &&
        fmod(spot->at.y + 112 + 32 * grain, 112) > 84) /* seams, in 256 colours */
        soil = colour_with_index(soil, 58);
    struct stones pebbles = {112, 0.45, 20, COLOUR_RGB(0x9c8468, 137, GREEN),
                             COLOUR_RGB(0x7c6450, 137, GREEN)};
    return spot->inside > 40 ? material_stones(spot, pebbles, soil) : soil;
}

static const struct landscape landscape = {
    .sky = {{FAR(0x10384c, 30), FAR(0x246868, 30), FAR(0x307c70, 30)}, 360},
    .specks = {0.04, WORLD_HEIGHT, {FAR(0x78b880, 72), FAR(0x509878, 36)}},
    .paint_distance = paint_distance,
    .crust = CRUST,
    .earth = EARTH,
    .rim = FAR(0x28180c, 58),
    .material = peat,
    .beyond = FAR(0x24402c, 22),
    .growth = {COLOUR_RGB(0x74b838, 70, GREEN), COLOUR(112, GREEN), COLOUR(150, GREEN)},
};

const struct theme theme_forest = {
    .ink = COLOUR_LINE,
    .net = {COLOUR(117, BLUE), COLOUR(153, BLUE), COLOUR(159, BLUE + BRIGHT), COLOUR(195, CYAN)},
    .dark = true,
    .light = COLOUR(150, GREEN),
    .light_strength = 0.06,
    .hanger = HANGER_BOUGH,
    .hanger_stem = COLOUR_RGB(0x88a078, 108, YELLOW),
    .hanger_leaves = {FAR(0x286450, 29), FAR(0x30785c, 29), FAR(0x408c68, 36)},
    .haze = WOOD,
    .landscape = &landscape,
};
