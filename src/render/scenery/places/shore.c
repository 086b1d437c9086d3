/* A shore in the morning. */
#include "savethedog/base/memory.h"
#include "scenery/scenery.h"

#define CRUST COLOUR_RGB(0xfce4a0, 222, YELLOW)
#define EARTH COLOUR_RGB(0xdcae68, 179, YELLOW)
#define SEA_HEIGHT 96.0 /* from the horizon to the surf */

/* Real water is made the near edge of the same sea, so that there do not seem to be two. */
static double horizon_of(const struct vista *vista)
{
    double horizon = 400;
    const struct level_pieces *hazards = &vista->level->sections[LEVEL_HAZARDS];
    for (size_t i = 0; i < hazards->count; i++)
        if (hazards->items[i].kind == KIND_WATER)
            horizon = real_clamp(level_piece_bounds(&hazards->items[i]).low.y - 48, 350, 520);
    return paint_snap(vista->painter, (vec2){0, horizon}, WHOLE_CELL).y;
}

static void paint_island(const struct vista *vista, vec2 foot)
{
    static const struct landmark_part island[] = {
        {BOX(0, -128, 32, -16), FAR(0xd4dce8, 188)},
        {BOX(0, -96, 32, -80), FAR(0xe09090, 174)},
        {BOX(0, -64, 32, -48), FAR(0xe09090, 174)},
        {ELLIPSE(16, -128, 18, 16), FAR(0x88a8c0, 110)},
        {ELLIPSE(10, 4, 96, 38), FAR(0x88c0bc, 109)},
        {ELLIPSE(-90, 4, 90, 22), FAR(0x88c0bc, 109)},
    };

    distance_paint_landmark(vista, foot, island, COUNT_OF(island));
}

static void paint_boat(const struct vista *vista, vec2 foot)
{
    static const vec2 mainsail[] = {{0, -64}, {36, -8}, {0, -8}};
    static const vec2 jib[] = {{-4, -48}, {-4, -8}, {-28, -8}};
    static const struct landmark_part boat[] = {
        {{FIGURE_POLYGON, .corners = mainsail, .corner_count = 3}, FAR(0xffffff, 231)},
        {{FIGURE_POLYGON, .corners = jib, .corner_count = 3}, FAR(0xffffff, 231)},
        {BOX(-24, 0, 32, 8), FAR(0x5c98b8, 67)},
    };

    distance_paint_landmark(vista, foot, boat, COUNT_OF(boat));
}

/* Far paler than any water that is part of a level. */
static void paint_sea(const struct vista *vista, double horizon)
{
    enum { GLINTS = 40 };
    static const colour sea[] = {FAR(0x6cc4e0, 116), FAR(0x90dce4, 116), FAR(0xbcf0e4, 152)};

    paint_gradient(vista->painter, (struct figure)BOX(-1e6, horizon, 1e6, 1e6),
                   (struct paint){.layer = LAYER_SKY},
                   (struct gradient){sea, COUNT_OF(sea), horizon, horizon + SEA_HEIGHT});
    struct random random = vista_random(vista, 1);
    double row_height = CELL_DOTS_HIGH / vista->painter->viewport.scale;
    for (int i = 0; i < GLINTS; i++) {
        double x = random_between(&random, -WORLD_WIDTH / 2, 1.5 * WORLD_WIDTH);
        double nearness = random_between(&random, 0.2, 1);
        vec2 at =
            paint_snap(vista->painter, (vec2){x, horizon + SEA_HEIGHT * nearness}, WHOLE_CELL);
        struct figure glint = BOX(at.x, at.y - row_height / 8, at.x + 80 * nearness, at.y);
        distance_paint(vista, glint, FAR(0xdcf8f8, 195));
    }
}

/* In a small picture it would be taken for more of the water in play, or for a lid on it. */
static bool shows_far_sea(const struct vista *vista, double horizon)
{
    const double widest_puddle = 100; /* units */
    const struct level_pieces *hazards = &vista->level->sections[LEVEL_HAZARDS];
    for (size_t i = 0; i < hazards->count && !vista_has_detail(vista); i++) {
        struct bounds pool = level_piece_bounds(&hazards->items[i]);
        if (hazards->items[i].kind == KIND_WATER && pool.high.x - pool.low.x > widest_puddle)
            return false;
    }
    if (outlook_has_overhang(vista->outlook, horizon + SEA_HEIGHT / 2) || vista_has_depths(vista))
        return false; /* a cave or a pit would seem to be flooded */
    return ridge_is_in_view(vista, &(struct ridge){.base = horizon, .width = WORLD_WIDTH});
}

static void paint_distance(const struct vista *vista)
{
    double horizon = horizon_of(vista);
    struct ridge surf = {RIDGE_ROLLING, horizon + SEA_HEIGHT + 8, 14, 260,
                         .colour = FAR(0xfcfffc, 231)};
    struct ridge beach = {RIDGE_ROLLING, surf.base + 10,     14,
                          340,           FAR(0xece4c8, 230), FAR(0xf4ecd4, 230)};
    distance_paint_sun(vista, (struct bounds){{80, 70}, {1200, 170}},
                       (struct sun){50, FAR(0xfffff4, 230), FAR(0xfff8dc, 230)});
    distance_paint_clouds(
        vista, (struct clouds){3, 70, 200, 340, 0.35, FAR(0xf4fcff, 231), FAR(0xc4e8f8, 195)});
    if (!shows_far_sea(vista, horizon))
        return;
    distance_paint_clouds(vista, (struct clouds){2, horizon, horizon, 380, 0.75, FAR(0xf0f4ec, 231),
                                                 FAR(0xd0e4ec, 189)});
    struct bounds offing = {{140, horizon - 70}, {1160, horizon - 60}};
    vec2 island;
    if (vista_has_detail(vista) && vista_find_spot(vista, offing, 120, &island))
        paint_island(vista, (vec2){island.x, horizon});
    paint_sea(vista, horizon);
    vec2 boat;
    /* Beside water that is in play, it would seem to be in play too. */
    if (vista_has_detail(vista) && level_count_of_kind(vista->level, KIND_WATER) == 0 &&
        vista_find_spot(vista, offing, 130, &boat))
        paint_boat(vista, (vec2){boat.x, horizon + 32});
    distance_paint_ridge(vista, &surf);
    distance_paint_ridge(vista, &beach);
}

static colour sandstone(const struct spot *spot)
{
    static const colour depths[] = {
        COLOUR_RGB(0xe4b870, 179, YELLOW), COLOUR_RGB(0xd09c5c, 179, YELLOW),
        COLOUR_RGB(0xb8804c, 137, YELLOW), COLOUR_RGB(0x946040, 137, YELLOW),
        COLOUR_RGB(0x7c5040, 95, YELLOW)};
    static const struct stones shells = {110, 0.3, 16, COLOUR_RGB(0xfcecdc, 224, YELLOW),
                                         COLOUR_RGB(0xe0a898, 181, YELLOW)};
    if (spot_is_crust(spot))
        return SHADE_SKIP;
    double drift = spot->at.y + 26 * noise_smooth((vec2){spot->at.x / 170, spot->at.y / 260});
    double layers = noise_smooth((vec2){0, drift / 26});
    colour sand = RAMP(depths, real_min(spot->inside / 230, 0.7) + 0.22 * layers + 0.08);
    sand = colour_with_index(sand, layers > 0.3 ? 222 : 179); /* long beds, and no blotches */
    return spot->inside > 36 ? material_stones(spot, shells, sand) : sand;
}

static const struct landscape landscape = {
    .sky = {{FAR(0x2ca0e8, 75), FAR(0x58bcf0, 75), FAR(0x90d8f4, 117), FAR(0xb8e8f4, 153),
             FAR(0xdcf4f4, 195)},
            400},
    .paint_distance = paint_distance,
    .crust = CRUST,
    .earth = EARTH,
    .rim = FAR(0xa87440, 137),
    .material = sandstone,
    .beyond = FAR(0xd8d0b4, 187),
};

const struct theme theme_shore = {
    .ink = DARK_INK,
    .net = DAY_NET,
    .hanger = HANGER_PALM,
    .hanger_stem = COLOUR_RGB(0xb4b09c, 145, YELLOW),
    .hanger_leaves = {FAR(0x68b4ac, 73), FAR(0x7cc8b4, 79), FAR(0x98dcc4, 115)},
    .haze = FAR(0xd0ecf0, 195),
    .landscape = &landscape,
};
