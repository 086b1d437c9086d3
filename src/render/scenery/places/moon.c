/* The Moon, under the Earth. */
#include "savethedog/base/memory.h"
#include "scenery/scenery.h"

#define CRUST COLOUR_RGB(0xe4e4e8, 254, WHITE)
#define EARTH COLOUR_RGB(0x8c8c98, 245, WHITE)
#define PLANET_RADIUS 96.0

struct planet {
    vec2 centre;
    double longitude;
};

/* Dim, so that it is no ball to land on. */
static colour shade_planet(const void *context, vec2 world)
{
    static const colour sea[] = {FAR(0x0c1838, 17), FAR(0x143068, 18), FAR(0x1c4890, 19)};
    static const colour land[] = {FAR(0x0c2024, 23), FAR(0x184430, 23), FAR(0x2c6844, 29)};
    static const colour cloud[] = {FAR(0x182040, 17), FAR(0x3c4c74, 60), FAR(0x687ca0, 67)};
    const struct planet *planet = context;
    vec2 at = vec_scale(vec_sub(world, planet->centre), 1 / PLANET_RADIUS);
    double bulge = sqrt(real_max(1 - vec_dot(at, at), 0));
    double light = 0.35 + 1.1 * (0.4 * bulge - 0.75 * at.x - 0.35 * at.y);
    vec2 map = vec_scale(at, 3.2 / (1 + bulge));
    map.x += planet->longitude;
    if (noise_rough((vec2){0.8 * map.x + map.y, 2 * map.y + 40}) > 0.4)
        return RAMP(cloud, light);
    return noise_rough(map) > 0.1 ? RAMP(land, light) : RAMP(sea, light);
}

static void paint_planet(const struct vista *vista)
{
    struct planet planet = {.longitude = (double)(vista->seed % 100)};
    /* In a corner, since in the middle it would seem to be in play. */
    static const struct bounds corners[] = {{{1040, 70}, {1200, 200}}, {{80, 70}, {240, 200}}};
    const double room = 1.2 * PLANET_RADIUS;
    if (!vista_find_spot(vista, corners[0], room, &planet.centre) &&
        !vista_find_spot(vista, corners[1], room, &planet.centre))
        return;
    if (vista_is_behind_words(vista, bounds_around(planet.centre, planet.centre, PLANET_RADIUS)))
        return;
    distance_paint_glow(vista, planet.centre, 2 * PLANET_RADIUS, FAR(0x3070d0, 26), 0.35);
    paint_shaded(vista->painter, figure_disc(planet.centre, PLANET_RADIUS),
                 (struct paint){.layer = LAYER_SKY}, shade_planet, &planet);
}

/* A band of faint stars across the sky, which glows in 24 bits. With no air to pale them, far hills
 * would pass for ground. */
static void paint_galaxy(const struct vista *vista)
{
    enum { GLOWS = 9, STARS_A_GLOW = 24 };
    static const colour tints[] = {FAR(0x5848b0, 17), FAR(0x2868a8, 17)};
    static const colour stars[] = {FAR(0x585c90, 60), FAR(0x485888, 61), FAR(0x404868, 238)};
    struct random random = vista_random(vista, 1);
    double slope = random_between(&random, -0.35, 0.35);
    vec2 centres[GLOWS];
    for (int i = 0; i < GLOWS; i++) {
        double x = WORLD_WIDTH * i / (GLOWS - 1);
        centres[i] = (vec2){x, 260 + slope * (x - WORLD_WIDTH / 2)};
        distance_paint_glow(vista, centres[i], 230, tints[random_below(&random, 2)], 0.24);
    }
    paint_planet(vista);
    canvas_finish(vista->painter->canvas);
    for (int i = 0; i < GLOWS * STARS_A_GLOW; i++) {
        double along = random_between(&random, -80, 80);
        double across = random_between(&random, -50, 50);
        across += random_between(&random, -50, 50); /* so that it is thickest in the middle */
        vec2 at = vec_add(centres[i % GLOWS], (vec2){along, slope * along + across});
        distance_draw_dot(vista, at, stars[(size_t)i / GLOWS % COUNT_OF(stars)]);
    }
}

static colour cratered_dust(const struct spot *spot)
{
    static const colour depths[] = {
        COLOUR_RGB(0xb4b4bc, 249, WHITE), COLOUR_RGB(0x9c9ca8, 247, WHITE),
        COLOUR_RGB(0x80808e, 244, WHITE), COLOUR_RGB(0x646676, 242, WHITE),
        COLOUR_RGB(0x4c4e60, 239, WHITE)};
    if (spot_is_crust(spot))
        return SHADE_SKIP;
    double depth = 0.1 + spot->inside / 200 + 0.12 * noise_rough(vec_scale(spot->at, 1.0 / 70));
    /* A hollow is a stone with its light and shade changed over. */
    struct stones craters = {92, 0.6, 34, RAMP(depths, depth + 0.4), RAMP(depths, depth - 0.25)};
    colour dust = RAMP(depths, depth);
    return spot->inside > 20 ? material_stones(spot, craters, dust) : dust;
}

static const struct landscape landscape = {
    .sky = {{FAR(0x020208, 16), FAR(0x060816, 16), FAR(0x0c1226, 16)}, 500},
    .paint_distance = paint_galaxy,
    .specks = {0.05,
               INFINITY,
               {FAR(0x485070, 239), FAR(0x606c98, 60), FAR(0x8890b0, 103), FAR(0xc8d4f8, 153),
                FAR(0x485070, 240)}},
    .crust = CRUST,
    .earth = EARTH,
    .rim = FAR(0xc8c8d0, 251),
    .material = cratered_dust,
    .beyond = FAR(0x383c4c, 237),
};

const struct theme theme_moon = {
    .ink = COLOUR_RGB(0xa0ffb8, 121, WHITE + BRIGHT), /* white would be more of the ground */
    .net = NIGHT_NET,
    .dark = true,
    .hanger = HANGER_CHAIN,
    .hanger_stem = COLOUR_RGB(0x8890a8, 103, WHITE),
    .haze = FAR(0x1c2032, 233),
    .landscape = &landscape,
};
