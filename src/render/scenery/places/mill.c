/* A mill in a golden autumn. */
#include "scenery/scenery.h"

#define CRUST COLOUR_RGB(0xc89428, 136, YELLOW)
#define EARTH COLOUR_RGB(0x787070, 243, WHITE)
#define TIMBER COLOUR_RGB(0x684020, 94, YELLOW)
#define MILL_SIZE 250.0 /* units */
#define SPAR FAR(0xbca0bc, 139)
#define CLOTH FAR(0xdcc4d8, 182)

/* In the colours of its hill, so that it is plainly as far away. */
static void paint_windmill(const struct vista *vista, vec2 foot)
{
    static const vec2 tower[] = {{-56, 64}, {-26, -144}, {26, -144}, {56, 64}};
    static const struct landmark_part mill[] = {
        {ELLIPSE(0, -144, 32, 34), FAR(0xc8a8c4, 139)},
        {POLYGON_OF(tower), FAR(0xd8b8d0, 182)},
        {BOX(-16, -32, 16, 64), SPAR},
    };
    static const struct landmark_part sail[] = {{BOX(36, 0, 136, 34), CLOTH},
                                                {CAPSULE(0, 0, 136, 0, 7), SPAR}};
    const vec2 hub = {0, -144};
    distance_paint_landmark(vista, foot, mill, COUNT_OF(mill));
    struct placement placement = {.position =
                                      vec_add(paint_snap(vista->painter, foot, WHOLE_CELL), hub)};
    for (int quarter = 0; quarter < 4; quarter++) {
        placement.turn = vec_from_angle(PI / 4 + quarter * PI / 2);
        for (size_t i = 0; i < COUNT_OF(sail); i++)
            distance_paint(vista, figure_placed(sail[i].figure, placement), sail[i].colour);
    }
}

static void paint_distance(const struct vista *vista)
{
    /* Under heather: in blue, it passes for a lake. */
    static const struct ridge far = {RIDGE_PEAKED,      450, 48, 480, FAR(0xd8b8d0, 182),
                                     FAR(0xe8d0dc, 182)};
    struct trees trees = {150, 110, FAR(0xf4c078, 222), FAR(0xe8a078, 216),
                          .trunk = FAR(0xc8a484, 180)};
    distance_paint_sun(vista, (struct bounds){{80, 90}, {1200, 180}},
                       (struct sun){56, FAR(0xfff8d8, 222), FAR(0xffe4a0, 230)});
    distance_paint_clouds(
        vista, (struct clouds){3, 90, 200, 300, 0.6, FAR(0xfcf0d8, 231), FAR(0xf0e0c4, 231)});
    /* A slow link has a small picture in 256 colours, and each edge that a lever sweeps costs
     * bytes. */
    if (vista_has_detail(vista) || vista->painter->canvas->look.colours == COLOURS_24BIT)
        distance_paint_mountains(vista, (struct mountains){500, 250, 400, 0, FAR(0xdcd4ec, 189),
                                                           FAR(0xc8c0e4, 189),
                                                           .mist = FAR(0xe4dcec, 189)});
    vec2 mill;
    if (ridge_find_spot(vista, &far, MILL_SIZE, &mill)) {
        trees.clearing.middle = mill.x;
        trees.clearing.width = 1.2 * MILL_SIZE;
        paint_windmill(vista, mill);
    }
    distance_paint_trees(vista, &far, trees);
    distance_paint_ridge(vista, &far);
}

/* Courses of stone, under a beam that is strewn with leaves. */
static colour stone_and_timber(const struct spot *spot)
{
    static const colour stones[] = {COLOUR_RGB(0x988c84, 245, WHITE), EARTH,
                                    COLOUR_RGB(0x5c5458, 241, WHITE)};
    const vec2 block = {64, 32};
    if (spot_is_crust(spot))
        return SHADE_SKIP;
    if (spot->below < real_min(34, spot->thickness / 2))
        return TIMBER;
    if (spot->below < 64) /* a joint in the beam's cell would be a third colour, and notch it */
        return EARTH;
    double course = floor(spot->at.y / block.y);
    double index = floor(spot->at.x / block.x + course / 2);
    return RAMP(stones, spot->inside / 500 + 0.8 * noise_at((int64_t)index, (int64_t)course));
}

static const struct landscape landscape = {
    .sky = {{FAR(0x88b4d8, 153), FAR(0xc0c4d8, 189), FAR(0xf0d4c4, 224), FAR(0xfce8b8, 230)}, 160},
    .paint_distance = paint_distance,
    .crust = CRUST,
    .earth = EARTH,
    .rim = FAR(0x4c4448, 239),
    .material = stone_and_timber,
    .beyond = FAR(0xb8a888, 144),
};

const struct theme theme_mill = {
    .ink = DARK_INK,
    .net = DAY_NET,
    .hanger = HANGER_BOUGH,
    .hanger_stem = COLOUR_RGB(0xc4a488, 180, YELLOW),
    .hanger_leaves = {FAR(0xdca880, 180), FAR(0xf4c088, 222), FAR(0xf8d8a8, 223)},
    .haze = FAR(0xe4dcec, 189),
    .landscape = &landscape,
};
