/*
 * What a hive hangs from. It is thin or leafy, lies in the sky's layer and comes from outside the
 * picture or floats, so that nobody takes it for something to rest a line on.
 */
#include "actors.h"
#include "savethedog/base/memory.h"

/* In units. A longer cord would cut across the level, so a balloon takes its place. */
#define LONGEST_TO_ROOF 176.0
#define LONGEST_TO_TOP 360.0
#define HANGER_RADIUS 26.0
#define STANDING_HEIGHT (HIVE_RADIUS + 12) /* a hive that is lower stands on the ground */

static struct paint far(colour shade)
{
    return (struct paint){.colour = shade, .layer = LAYER_SKY};
}

/* The height of the terrain above a point, or of the picture's top if there is none. */
static double roof_above(const struct scene *scene, vec2 from, bool *is_terrain)
{
    const struct painter *painter = scene->painter;
    vec2 cell = viewport_to_cells(&painter->viewport, from);
    int row = (int)floor(cell.y);
    /* The backdrop's cells answer far faster than the level's polygons. */
    while (area_contains(painter->canvas->clip, (int)cell.x, row) &&
           canvas_cell(painter->canvas, (int)cell.x, row)->layer != LAYER_TERRAIN)
        row--;
    *is_terrain = area_contains(painter->canvas->clip, (int)cell.x, row);
    return viewport_from_cells(&painter->viewport, (vec2){0, row + 1}).y;
}

static void draw_cord(const struct scene *scene, vec2 from, double top)
{
    /* A character in a cell with an edge in it would notch the edge, so it is painted. */
    const struct painter *painter = scene->painter;
    double width = real_max(pixel_size(painter) / 4, 3);
    if (look_is_solid(painter->canvas->look) && painter->canvas->look.colours >= 256)
        paint_figure(painter, (struct figure)BOX(from.x, top, from.x + width, from.y),
                     (struct paint){scene->theme->hanger_stem, LAYER_SKY, .emphasis = 1});
    else if (top < from.y)
        draw_stroke(painter, (struct capsule){from, {from.x, top}, 0},
                    (struct brush){COLOUR_FAINT, LAYER_NET});
}

/* Foliage hangs into the picture from above. Its figures are in units from the top of the cord. */
struct foliage {
    const struct painter *painter;
    struct placement placement;
    colour stem, shaded, leaf, sunlit;
};

static void paint_part(const struct foliage *foliage, struct figure figure, colour shade)
{
    paint_figure(foliage->painter, figure_placed(figure, foliage->placement), far(shade));
}

static void paint_bough(const struct foliage *foliage)
{
    static const vec2 clumps[] = {{-196, 34}, {-140, 8}, {-76, 0}, {64, 22}, {-4, -8}};
    for (size_t i = 0; i < COUNT_OF(clumps); i++)
        paint_part(foliage, figure_ellipse(vec_add(clumps[i], (vec2){4, 22}), (vec2){54, 36}),
                   foliage->shaded);
    paint_part(foliage, (struct figure)CAPSULE(-190, 20, -70, 56, 9), foliage->stem);
    paint_part(foliage, (struct figure)CAPSULE(-70, 56, 40, 52, 7), foliage->stem);
    for (size_t i = 0; i < COUNT_OF(clumps); i++) {
        paint_part(foliage, figure_ellipse(clumps[i], (vec2){52, 36}), foliage->leaf);
        paint_part(foliage, figure_ellipse(vec_add(clumps[i], (vec2){8, -6}), (vec2){30, 18}),
                   foliage->sunlit);
    }
}

/* Fronds arch out from a crown at the picture's edge. */
static void paint_palm(const struct foliage *foliage)
{
    static const vec2 tips[] = {{-128, 104}, {128, 104}, {-188, 48}, {188, 48}};
    for (size_t i = 0; i < COUNT_OF(tips); i++) {
        vec2 tip = tips[i];
        vec2 frond[] = {
            {0, -24}, {tip.x * 0.5, tip.y * 0.2 - 20},  {tip.x * 0.85, tip.y * 0.55 - 8},
            tip,      {tip.x * 0.7, tip.y * 0.55 + 14}, {tip.x * 0.35, tip.y * 0.25 + 14},
            {0, 16}};
        paint_part(foliage, figure_polygon(frond, COUNT_OF(frond)),
                   i < 2 ? foliage->shaded : foliage->leaf);
    }
    for (int side = -1; side <= 1; side += 2)
        paint_part(foliage, figure_disc((vec2){side * 17, 26}, 17), foliage->stem);
}

static void paint_fir(const struct foliage *foliage)
{
    static const vec2 needles[] = {{-210, -8}, {-184, 84}, {-152, 52}, {-120, 88},
                                   {-92, 50},  {-56, 80},  {-30, 44},  {4, 68},
                                   {28, 34},   {72, 48},   {104, -8}};
    static const vec2 snow[] = {{-206, -8}, {-180, 34}, {-140, 16}, {-104, 36},
                                {-60, 14},  {-16, 28},  {30, 10},   {96, -8}};
    paint_part(foliage, figure_polygon(needles, COUNT_OF(needles)), foliage->leaf);
    paint_part(foliage, figure_polygon(snow, COUNT_OF(snow)), COLOUR_RGB(0xe4ecfc, 189, BLACK));
}

static void paint_foliage(const struct scene *scene, vec2 top, double side)
{
    const struct theme *theme = scene->theme;
    struct foliage foliage = {scene->painter,     {.position = top, .scale = {side, 1}},
                              theme->hanger_stem, COLOUR_RGB(0x388858, 65, BLACK),
                              theme->hanger_leaf, COLOUR_RGB(0x88cc78, 114, BLACK)};
    if (theme->hanger == HANGER_BOUGH)
        paint_bough(&foliage);
    else if (theme->hanger == HANGER_PALM)
        paint_palm(&foliage);
    else
        paint_fir(&foliage);
}

/* A bunch, since one alone could be a tree or a ball. */
static void paint_balloons(const struct scene *scene, vec2 knot)
{
    static const struct {
        vec2 offset;
        colour skin;
    } bunch[] = {{{-48, -64}, COLOUR_RGB(0x58b0f0, 39, BLACK)},
                 {{48, -64}, COLOUR_RGB(0x68d078, 77, BLACK)},
                 {{0, -96}, COLOUR_RGB(0xf04858, 203, BLACK)}};
    const struct painter *painter = scene->painter;
    for (size_t i = 0; i < COUNT_OF(bunch); i++) {
        vec2 centre = paint_snap(painter, vec_add(knot, bunch[i].offset), SQUARE_PIXEL);
        vec2 neck = {centre.x, centre.y + HANGER_RADIUS * 1.2};
        paint_figure(painter, figure_ellipse(centre, (vec2){HANGER_RADIUS, HANGER_RADIUS * 1.2}),
                     far(bunch[i].skin));
        paint_figure(painter, figure_disc(vec_add(centre, (vec2){-8, -9}), 6),
                     far(COLOUR_RGB(0xffffff, 231, BLACK)));
        int dots = (int)ceil(vec_distance(neck, knot) * painter->viewport.scale);
        for (int dot = 0; dot < dots; dot++)
            effects_draw_speck(painter, vec_lerp(neck, knot, (double)dot / dots),
                               (struct brush){scene->theme->ink, LAYER_SKY});
    }
}

void hanger_draw(const struct scene *scene, vec2 hive)
{
    const struct painter *painter = scene->painter;
    vec2 knot = paint_snap(painter, (vec2){hive.x, hive.y - HIVE_RADIUS}, SQUARE_PIXEL);
    if (level_terrain_contains(scene->view->level, (vec2){hive.x, hive.y + STANDING_HEIGHT}))
        return;
    bool has_roof;
    double roof = roof_above(scene, knot, &has_roof);
    bool has_leaves = look_is_solid(painter->canvas->look) && painter->canvas->look.colours >= 256;
    bool out_of_reach = knot.y - roof > (has_roof ? LONGEST_TO_ROOF : LONGEST_TO_TOP);
    if (has_leaves && (out_of_reach || (scene->theme->hanger == HANGER_BALLOON && !has_roof))) {
        paint_balloons(scene, knot);
        return;
    }
    draw_cord(scene, knot, has_roof ? roof - pixel_size(painter) : roof);
    if (!has_roof && has_leaves && scene->theme->hanger != HANGER_CHAIN)
        paint_foliage(scene, (vec2){knot.x, roof}, facing_sign(hive.x > WORLD_WIDTH / 2));
}
