/*
 * What holds a hive up: a cord, a tree or a pole. Each is thin or hazy and lies in the sky's layer,
 * so that nobody takes it for something to rest a line on.
 */
#include "actors.h"
#include "elements/marks.h"
#include "savethedog/base/memory.h"
#include "savethedog/level/goal_pieces.h"

/* In units. */
#define LONGEST_TO_ROOF 176.0
#define LONGEST_STUMP 64.0
#define LONGEST_POLE 288.0
#define TALLEST_TRUNK 640.0
#define TALLEST_INLAND_TRUNK 336.0
#define WORLD_MARGIN 128.0 /* within which a trunk frames the picture, and crosses nothing */
#define CROWN_MARGIN 40.0  /* any nearer to an edge, too little of a tree is in the picture */
#define TRUNK_OFFSET 112.0
#define CROWN_HEIGHT 96.0                  /* from the hive's top to the middle of the leaves */
#define STANDING_HEIGHT (HIVE_RADIUS + 12) /* a hive that is lower stands on the ground */

enum direction { UPWARDS = -1, DOWNWARDS = 1 };

/* Where the open air ends, straight up or down from a point. */
struct limit {
    double y;        /* the middle of the first cell that is not open */
    bool is_terrain; /* or else the edge of the picture */
};

static struct limit limit_from(const struct painter *painter, vec2 from, enum direction direction)
{
    const struct canvas *canvas = painter->canvas;
    vec2 cell = viewport_to_cells(&painter->viewport, from);
    int row = (int)floor(cell.y);
    /* The backdrop's cells answer far faster than the level's polygons. */
    while (area_contains(canvas->clip, (int)cell.x, row) &&
           canvas_cell(canvas, (int)cell.x, row)->layer != LAYER_TERRAIN)
        row += direction;
    return (struct limit){viewport_from_cells(&painter->viewport, (vec2){0, row + 0.5}).y,
                          area_contains(canvas->clip, (int)cell.x, row)};
}

static void draw_cord(const struct scene *scene, vec2 knot, double top)
{
    const struct painter *painter = scene->painter;
    double width = real_max(pixel_size(painter) / 4, 3);
    paint_upright(painter, scene->theme->hanger_stem, knot, top, width);
    /* In the open it is in front of sparks and gusts, which would cut it. */
    double open = paint_snap(painter, (vec2){0, top + 2 * pixel_size(painter)}, WHOLE_CELL).y;
    if (look_shows_grain(painter->canvas->look) && open < knot.y)
        paint_figure(painter, (struct figure)BOX(knot.x, open, knot.x + width, knot.y),
                     (struct paint){scene->theme->hanger_stem, LAYER_EFFECT, .emphasis = 1});
}

/* Its figures are in units from the middle of its crown, with the hive towards +x. */
struct tree {
    const struct painter *painter;
    struct placement placement;
    colour stem, leaf, shaded, sunlit;
    double height; /* from there to its foot */
};

static void paint_part(const struct tree *tree, struct figure figure, colour shade)
{
    paint_figure(tree->painter, figure_placed(figure, tree->placement),
                 (struct paint){.colour = shade, .layer = LAYER_SKY});
}

static void paint_trunk(const struct tree *tree)
{
    /* On the borders of quadrants, or its edges would be smeared into the sky. */
    double grain = pixel_size(tree->painter) / 2;
    double half = grain * real_max(round(9 / grain), 1);
    double foot = tree->height;
    paint_part(tree, (struct figure)BOX(-half, 0, half, foot), tree->stem);
    paint_part(tree, (struct figure)BOX(-half - grain, foot - 48, half + grain, foot), tree->stem);
}

static void paint_broadleaf(const struct tree *tree)
{
    static const vec2 clumps[] = {{-36, -48}, {44, -56}, {-76, 0}, {108, -12}, {16, -4}};
    paint_trunk(tree);
    paint_part(tree, (struct figure)CAPSULE(0, 104, 88, 24, 7), tree->stem);
    for (size_t i = 0; i < COUNT_OF(clumps); i++)
        paint_part(tree, figure_ellipse(vec_add(clumps[i], (vec2){0, 18}), (vec2){56, 38}),
                   tree->shaded);
    for (size_t i = 0; i < COUNT_OF(clumps); i++) {
        paint_part(tree, figure_ellipse(clumps[i], (vec2){54, 38}), tree->leaf);
        paint_part(tree, figure_ellipse(vec_add(clumps[i], (vec2){8, -10}), (vec2){28, 16}),
                   tree->sunlit);
    }
}

static void paint_palm(const struct tree *tree)
{
    static const vec2 tips[] = {{-84, 88}, {76, 88},    {-168, 40},
                                {168, 40}, {-116, -56}, {116, -56}};
    paint_trunk(tree);
    for (size_t i = 0; i < COUNT_OF(tips); i++) {
        vec2 tip = tips[i];
        vec2 frond[] = {
            {0, -16}, {tip.x * 0.5, tip.y * 0.3 - 30}, {tip.x * 0.85, tip.y * 0.65 - 20},
            tip,      {tip.x * 0.7, tip.y * 0.6 + 4},  {tip.x * 0.35, tip.y * 0.3 + 2},
            {0, 12}};
        paint_part(tree, figure_polygon(frond, COUNT_OF(frond)), i < 2 ? tree->shaded : tree->leaf);
    }
    for (int side = -1; side <= 1; side += 2)
        paint_part(tree, figure_disc((vec2){side * 15, 22}, 14), tree->stem);
}

static void paint_fir(const struct tree *tree)
{
    static const vec2 tiers[] = {
        {136, 48}, {100, -4}, {64, -56}}; /* the tip of each on the right */
    paint_trunk(tree);
    for (size_t i = 0; i < COUNT_OF(tiers); i++) {
        vec2 tip = tiers[i];
        const vec2 tier[] = {{0, tip.y - 88}, tip, {-tip.x, tip.y}};
        const vec2 lit_half[] = {tier[0], {0, tip.y}, tier[2]};
        paint_part(tree, figure_polygon(tier, COUNT_OF(tier)), tree->leaf);
        paint_part(tree, figure_polygon(lit_half, COUNT_OF(lit_half)), tree->sunlit);
    }
}

static bool meets_any(const struct level *level, enum level_section section, vec2 top, double foot)
{
    for (size_t i = 0; i < level->sections[section].count; i++) {
        const struct level_piece *piece = &level->sections[section].items[i];
        double room = piece->shape == SHAPE_POINT ? 1.5 * DOG_HALF_WIDTH : 0;
        if (bounds_overlap(level_piece_bounds(piece),
                           bounds_around(top, (vec2){top.x, foot - 32}, 16 + room)))
            return true;
    }
    return false;
}

/* Whether a trunk here would cover a zone or a hazard, or seem to touch a body. */
static bool is_in_the_way(const struct level *level, vec2 top, double foot)
{
    return meets_any(level, LEVEL_DOGS, top, foot) || meets_any(level, LEVEL_PROPS, top, foot) ||
           meets_any(level, LEVEL_ZONES, top, foot) || meets_any(level, LEVEL_HAZARDS, top, foot);
}

static void paint_tree(const struct scene *scene, vec2 knot, vec2 crown, double height)
{
    const struct painter *painter = scene->painter;
    const struct theme *theme = scene->theme;
    crown.x = paint_snap(painter, crown, QUADRANT).x;
    struct tree tree = {painter,
                        {crown, .scale = {facing_sign(knot.x < crown.x), 1}},
                        theme->hanger_stem,
                        .leaf = theme->hanger_leaves[1],
                        .shaded = theme->hanger_leaves[0],
                        .sunlit = theme->hanger_leaves[2],
                        .height = height};
    /* It ends in the lowest leaves, which cover its end. */
    draw_cord(scene, knot, crown.y + (theme->hanger == HANGER_FIR ? 24 : 12));
    if (theme->hanger == HANGER_BOUGH)
        paint_broadleaf(&tree);
    else if (theme->hanger == HANGER_PALM)
        paint_palm(&tree);
    else
        paint_fir(&tree);
}

/* A roof or a ledge has air under it, and the face of a cliff has air beside it. */
static bool is_deep_soil(const struct level *level, vec2 surface)
{
    const double step = 32; /* units */
    for (int steps = 1; steps <= 3; steps++) {
        vec2 root = {surface.x, surface.y + steps * step};
        if (root.y < WORLD_HEIGHT && !level_kind_contains(level, KIND_GROUND, root))
            return false;
    }
    for (int side = -1; side <= 1; side += 2) {
        vec2 root = {real_clamp(surface.x + side * step, 1, WORLD_WIDTH - 1),
                     real_min(surface.y + 2 * step, WORLD_HEIGHT - 1)};
        if (!level_kind_contains(level, KIND_GROUND, root))
            return false;
    }
    return true;
}

static bool has_dog_towards(const struct level *level, vec2 from, double side)
{
    const struct level_pieces *dogs = &level->sections[LEVEL_DOGS];
    for (size_t i = 0; i < dogs->count; i++)
        if ((dogs->items[i].points.points[0].x - from.x) * side > 0)
            return true;
    return false;
}

/* `side` is -1 for a tree to the left of the hive. False if none can stand there. */
static bool plant_tree(const struct scene *scene, vec2 knot, double side)
{
    const struct level *level = scene->view->level;
    vec2 crown = {knot.x + side * TRUNK_OFFSET, knot.y - CROWN_HEIGHT};
    if (crown.y < 0 || crown.x < CROWN_MARGIN || crown.x > WORLD_WIDTH - CROWN_MARGIN)
        return false;
    struct limit ground = limit_from(scene->painter, crown, DOWNWARDS);
    double height = ground.y + pixel_size(scene->painter) - crown.y;
    bool is_inland = crown.x > WORLD_MARGIN && crown.x < WORLD_WIDTH - WORLD_MARGIN;
    /* It would seem to bar a walker's way, or the bees'. */
    if (is_inland &&
        (level_count_of_kind(level, KIND_WALKER) > 0 || has_dog_towards(level, knot, side)))
        return false;
    if (!ground.is_terrain || height < CROWN_HEIGHT + HIVE_RADIUS ||
        height > (is_inland ? TALLEST_INLAND_TRUNK : TALLEST_TRUNK) ||
        is_in_the_way(level, crown, ground.y) || !is_deep_soil(level, (vec2){crown.x, ground.y}))
        return false;
    paint_tree(scene, knot, crown, height);
    return true;
}

bool hanger_draw(const struct scene *scene, vec2 hive)
{
    const struct painter *painter = scene->painter;
    const struct level *level = scene->view->level;
    if (level_terrain_contains(level, (vec2){hive.x, hive.y + STANDING_HEIGHT}))
        return false;
    vec2 knot = paint_snap(painter, (vec2){hive.x, hive.y - HIVE_RADIUS}, SQUARE_PIXEL);
    struct limit roof = limit_from(painter, knot, UPWARDS);
    bool has_low_roof = roof.is_terrain && knot.y - roof.y <= LONGEST_TO_ROOF;
    enum hanger hanger = scene->theme->hanger;
    bool has_trees = hanger == HANGER_BOUGH || hanger == HANGER_PALM || hanger == HANGER_FIR;
    double outwards = facing_sign(hive.x < WORLD_WIDTH / 2);
    if (has_trees && !has_low_roof && look_shows_grain(painter->canvas->look) &&
        (plant_tree(scene, knot, outwards) || plant_tree(scene, knot, -outwards)))
        return false;
    struct limit ground = limit_from(painter, hive, DOWNWARDS);
    double pole = ground.y - hive.y - HIVE_RADIUS;
    /* A tall pole looks solid, so it is only for where a cord would run through a body. */
    vec2 top = {knot.x, roof.y};
    bool cord_is_barred =
        meets_any(level, LEVEL_PROPS, top, knot.y) || meets_any(level, LEVEL_DOGS, top, knot.y);
    if (!has_low_roof && ground.is_terrain && !meets_any(level, LEVEL_HAZARDS, hive, ground.y) &&
        pole < real_min(cord_is_barred ? LONGEST_POLE : LONGEST_STUMP, knot.y - roof.y)) {
        double width = pixel_size(painter) / 2;
        paint_upright(painter, scene->theme->hanger_stem, (vec2){knot.x, hive.y},
                      ground.y + 2 * width, width);
        return true;
    }
    draw_cord(scene, knot, roof.y - pixel_size(painter));
    return false;
}
