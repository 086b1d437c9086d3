/* A quarry at dusk. */
#include "savethedog/base/memory.h"
#include "scenery/scenery.h"

#define CRUST COLOUR_RGB(0xf8b878, 216, YELLOW)
#define EARTH COLOUR_RGB(0xa85840, 130, RED)
#define HILLS FAR(0x584480, 60)

/* Half behind the hills, since a whole disc so low would be a ball. Rays tell it from a rock. */
static void paint_sunset(const struct vista *vista, const struct ridge *hills)
{
    enum { RAYS = 7 };
    const double radius = 64; /* units */
    vec2 centre;
    if (!ridge_find_clearing(vista, hills, 1.7 * radius, &centre))
        return;
    distance_paint_glow(vista, centre, 400, FAR(0xd86850, 167), 0.65);
    for (int ray = 0; ray < RAYS; ray++) {
        vec2 way = vec_from_angle(-PI * (ray + 1) / (RAYS + 1));
        struct capsule beam = {vec_add_scaled(centre, way, 1.35 * radius),
                               vec_add_scaled(centre, way, 1.9 * radius), 5};
        distance_paint(vista, figure_capsule(beam), FAR(0xe88868, 210));
    }
    distance_paint(vista, figure_disc(centre, radius), FAR(0xffb868, 215));
}

static void paint_distance(const struct vista *vista)
{
    static const struct ridge hills = {RIDGE_PEAKED, 430, 70, 420, HILLS, FAR(0x3c3468, 60)};
    paint_sunset(vista, &hills);
    distance_paint_clouds(
        vista, (struct clouds){3, 100, 210, 300, 0.7, FAR(0xa05c98, 139), FAR(0xc06c88, 175)});
    distance_paint_ridge(vista, &hills);
}

/* Beds of cut stone, laid like bricks. */
static colour cut_stone(const struct spot *spot)
{
    static const colour depths[] = {COLOUR_RGB(0xc87450, 173, RED), EARTH,
                                    COLOUR_RGB(0x88443c, 94, RED), COLOUR_RGB(0x683438, 94, RED),
                                    COLOUR_RGB(0x4c2830, 95, RED)};
    const vec2 block = {128, 64};
    if (spot_is_crust(spot))
        return SHADE_SKIP;
    double bed = floor(spot->at.y / block.y);
    double along = spot->at.x + 16 * floor(8 * noise_at((int64_t)bed, 0));
    double index = floor(along / block.x);
    double weathering = noise_at((int64_t)index, (int64_t)bed);
    double depth = spot->inside / 300 - 0.08 + 0.36 * weathering;
    double joint = real_max(spot->dot, 4);
    bool in_joint = (bed + 1) * block.y - spot->at.y < joint || along - index * block.x < joint;
    if (in_joint && spot->inside > 20)
        return colour_mix(COLOUR_RGB(0x381c28, 52, RED), RAMP(depths, depth), 0.45);
    /* With no steps between the 256 colours, each block has one of its own. */
    static const uint8_t block_indices[4] = {130, 137, 130, 130};
    return colour_with_index(RAMP(depths, depth), block_indices[(size_t)(4 * weathering)]);
}

static const struct landscape landscape = {
    .sky = {{FAR(0x1c1c50, 60), FAR(0x38286c, 96), FAR(0x643480, 96), FAR(0x844080, 132),
             FAR(0xa44878, 132), FAR(0xc05868, 168)},
            400},
    .paint_distance = paint_distance,
    .specks = {0.06, 130, {FAR(0x8880c0, 146), FAR(0xc8c0f0, 189)}},
    .crust = CRUST,
    .earth = EARTH,
    .rim = FAR(0x4c2020, 52),
    .material = cut_stone,
    .beyond = FAR(0x54345c, 95),
};

const struct theme theme_quarry = {
    .ink = COLOUR_LINE,
    .net = {COLOUR(146, BLUE), COLOUR(153, BLUE), COLOUR(159, BLUE + BRIGHT), COLOUR(195, CYAN)},
    .dark = true,
    .light = COLOUR(209, RED),
    .light_strength = 0.12,
    .hanger = HANGER_CHAIN,
    .hanger_stem = COLOUR_RGB(0xa890a8, 188, WHITE),
    .haze = HILLS,
    .landscape = &landscape,
};
