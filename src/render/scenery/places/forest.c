/* Deep in a forest, with shafts of light. */
#include "scenery/scenery.h"

#define CRUST COLOUR_RGB(0x94d440, 112, GREEN)
#define EARTH COLOUR_RGB(0x7c5030, 94, GREEN)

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

static void paint_distance(const struct vista *vista)
{
    static const struct ridge far = {RIDGE_ROLLING,    470, 30, 420, FAR(0x1c5848, 23),
                                     FAR(0x286450, 23)};
    distance_paint_trees(
        vista, &far,
        (struct trees){TREE_FIR, 330, 120, FAR(0x246450, 23), far.colour, .unbroken = true});
    /* Lower ones close the gaps, whose narrow ends would be bright scraps. */
    distance_paint_trees(
        vista, &far,
        (struct trees){TREE_FIR, 240, 48, FAR(0x205c4c, 23), far.colour, .unbroken = true});
    /* The depths of the wood are behind everything, so that caves and pits have no edge in them. */
    static const colour depths[] = {FAR(0x1c5848, 23), FAR(0x123c38, 23)};
    double top = far.base + far.height - distance_lift(vista->outlook);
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
    if (spot->inside > 40 && fmod(spot->below + 32 * grain, 112) > 84) /* seams, in 256 colours */
        soil = colour_with_index(soil, 58);
    struct stones pebbles = {112, 0.45, 20, COLOUR_RGB(0x9c8468, 137, GREEN),
                             COLOUR_RGB(0x7c6450, 137, GREEN)};
    return spot->inside > 40 ? material_stones(spot, pebbles, soil) : soil;
}

static const struct landscape landscape = {
    .sky = {{FAR(0x10384c, 30), FAR(0x246868, 30), FAR(0x307c70, 30)}, 360},
    .specks = {0.04, WORLD_HEIGHT, {FAR(0x78b880, 72), FAR(0x509878, 36)}},
    .paint_distance = paint_distance,
    .mist = MIST_NEVER,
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
    .haze = FAR(0x1c5848, 23),
    .landscape = &landscape,
};
