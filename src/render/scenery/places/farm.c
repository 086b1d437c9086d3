/* A farm on a fresh morning. */
#include "scenery/scenery.h"

#define CRUST COLOUR_RGB(0x8cc430, 106, GREEN)
#define EARTH COLOUR_RGB(0x74482c, 94, GREEN)
#define WALL FAR(0xe0b0a8, 181)
#define TRIM FAR(0xfcf4ec, 231)
#define SLATE FAR(0xb4bcd0, 152)

static void paint_barn(const struct vista *vista, const struct ridge *hill)
{
    static const vec2 roof[] = {{-104, -48}, {-72, -112}, {-16, -144}, {40, -112}, {72, -48}};
    static const vec2 front[] = {{-80, 64},  {-80, -56}, {-58, -100}, {-16, -124},
                                 {26, -100}, {48, -56},  {48, 64}};
    static const struct landmark_part barn[] = {
        {POLYGON_OF(roof), SLATE},      {POLYGON_OF(front), WALL},
        {BOX(-48, -48, 16, 64), TRIM},  {BOX(-32, -32, 0, 64), FAR(0xc8a4a0, 181)},
        {BOX(-24, -96, -8, -80), TRIM},
    };
    vec2 foot;
    if (ridge_find_spot(vista, hill, 200, &foot))
        distance_paint_landmark(vista, foot, barn, COUNT_OF(barn));
}

/* Strips of crops, which fan out from the brow of a hill. */
static void paint_fields(const struct vista *vista, const struct ridge *hill)
{
    enum { FIELDS = 18, BROW_POINTS = 8 };
    static const colour crops[] = {FAR(0xece8ac, 229), FAR(0xc8e4a4, 193)};
    const double width = 130; /* units, at the brow */
    const double depth = 400;
    const double spread = 2.2;
    distance_paint_ridge(vista, hill);
    if (!ridge_is_in_view(vista, hill))
        return;
    struct random random = vista_random(vista, hash_real(1, hill->base));
    /* The middle is out of sight, since an upright strip would look like a wall. */
    double middle = random_below(&random, 2) == 0 ? -2 * width : WORLD_WIDTH + 2 * width;
    for (int i = -FIELDS; i < FIELDS; i += 2) {
        vec2 corners[BROW_POINTS + 2] = {
            [BROW_POINTS] = {middle + spread * width * (i + 1), hill->base + depth},
            {middle + spread * width * i, hill->base + depth}};
        for (int k = 0; k < BROW_POINTS; k++) {
            double x = middle + width * (i + k / (BROW_POINTS - 1.0));
            corners[k] = (vec2){x, ridge_top(vista, hill, x)};
        }
        colour crop = crops[random_below(&random, COUNT_OF(crops))];
        /* Of one that the ground cuts short, only blobs would show. */
        if (outlook_is_open(vista->outlook, vec_add(corners[BROW_POINTS / 2], (vec2){0, 64})))
            distance_paint(vista, figure_polygon(corners, COUNT_OF(corners)), crop);
    }
}

static void paint_distance(const struct vista *vista)
{
    static const struct ridge far = {RIDGE_ROLLING,     400, 40, 360, FAR(0xbcdcd4, 194),
                                     FAR(0xd8ecd8, 194)};
    static const struct ridge hazy = {RIDGE_PEAKED,      450, 56, 440, FAR(0xb0d4dc, 152),
                                      FAR(0xd0e8e8, 152)};
    static const struct ridge middle = {RIDGE_ROLLING,     450, 34, 400, FAR(0xb8dcb0, 151),
                                        FAR(0xcce8c8, 151)};
    distance_paint_sun(vista, (struct bounds){{80, 90}, {1200, 200}},
                       (struct sun){52, FAR(0xfffce4, 230), FAR(0xfff0c0, 230)});
    distance_paint_clouds(
        vista, (struct clouds){4, 80, 150, 220, 0.7, FAR(0xfffcf4, 231), FAR(0xf4e4dc, 195)});
    if (vista_has_depths(vista)) { /* a green field would be a lawn in the pit */
        paint_barn(vista, &hazy);
        distance_paint_ridge(vista, &hazy);
        return;
    }
    distance_paint_ridge(vista, &far);
    distance_paint_trees(vista, &middle,
                         (struct trees){64, 70, FAR(0x9ccca4, 114), .shaded = FAR(0x88bc9c, 108),
                                        .trunk = FAR(0xa8ac94, 144)});
    paint_barn(vista, &middle);
    paint_fields(vista, &middle);
}

/* Ploughed, in even waves. */
static colour loam(const struct spot *spot)
{
    static const colour depths[] = {COLOUR_RGB(0x8c5c34, 94, GREEN), EARTH,
                                    COLOUR_RGB(0x583624, 94, GREEN),
                                    COLOUR_RGB(0x40281e, 94, GREEN)};
    const double furrow = 64; /* units */
    if (spot_is_crust(spot))
        return SHADE_SKIP;
    if (spot->below < real_min(26, spot->thickness / 2))
        return COLOUR_RGB(0x5c8c28, 64, GREEN);
    double down = (spot->at.y + 10 * vec_from_angle(spot->at.x / 40).y) / furrow;
    bool in_furrow = down - floor(down) < 0.25 && spot->inside > 32;
    return colour_with_index(RAMP(depths, spot->inside / 260 + (in_furrow ? 0.3 : 0)),
                             in_furrow ? 130 : 94);
}

static const struct landscape landscape = {
    .sky = {{FAR(0x64c0e4, 117), FAR(0x90d8e8, 117), FAR(0xbcece8, 153), FAR(0xd8f4e4, 195),
             FAR(0xecf4dc, 195)},
            400},
    .paint_distance = paint_distance,
    .crust = CRUST,
    .earth = EARTH,
    .rim = FAR(0x301c0e, 58),
    .material = loam,
    .beyond = FAR(0x9cbc80, 108),
    .growth = {COLOUR_RGB(0x70a428, 106, GREEN), COLOUR(178, YELLOW), COLOUR(64, GREEN)},
};

const struct theme theme_farm = {
    .ink = DARK_INK,
    .net = DAY_NET,
    .hanger = HANGER_BOUGH,
    .hanger_stem = COLOUR_RGB(0xa8a488, 144, YELLOW),
    .hanger_leaves = {FAR(0x88bc9c, 108), FAR(0x9cd0a4, 114), FAR(0xb8e4b4, 151)},
    .haze = FAR(0xd4ecd8, 194),
    .landscape = &landscape,
};
