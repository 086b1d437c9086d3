/* Water and lava. They lie in LAYER_SKY, so that whatever is in them is drawn over them. */
#include "marks.h"
#include "savethedog/render/effects.h"

#define WATER_SURFACE COLOUR_RGB(0x38b0f0, 39, BLUE)
#define FOAM COLOUR_RGB(0xa0e0fc, 117, CYAN + BRIGHT)
#define SPRAY COLOUR_RGB(0xf4fcff, 231, WHITE + BRIGHT)
#define LAVA_SURFACE COLOUR_RGB(0xffb028, 214, RED)
#define EMBER COLOUR_RGB(0xffc850, 221, YELLOW + BRIGHT)

static colour deep_water(const struct spot *spot)
{
    static const colour depths[] = {COLOUR_RGB(0x1c90e0, 33, BLUE), COLOUR_RGB(0x1470c8, 27, BLUE),
                                    COLOUR_RGB(0x1054a8, 26, BLUE), COLOUR_RGB(0x0c3c84, 25, BLUE)};
    if (spot->below < 14)
        return SHADE_SKIP;
    double sunbeams = noise_smooth((vec2){(spot->at.x + 0.5 * spot->below) / 44, 0});
    return RAMP(depths, spot->below / 170 - 0.14 * sunbeams);
}

static colour molten_rock(const struct spot *spot)
{
    static const colour heats[] = {COLOUR_RGB(0xff8c1c, 208, RED), COLOUR_RGB(0xf85c10, 202, RED),
                                   COLOUR_RGB(0xd03010, 160, RED), COLOUR_RGB(0x941c10, 124, RED)};
    if (spot->below < 10)
        return SHADE_SKIP;
    double flow = noise_rough((vec2){spot->at.x / 130, spot->at.y / 30});
    return RAMP(heats, 0.12 + spot->below / 190 + 0.4 * flow);
}

static void paint_pool(const struct setting *setting, enum level_kind kind, colour surface,
                       material *grain)
{
    material_paint_flat(setting->painter, setting->level, kind, 0,
                        (struct paint){.colour = surface, .within = &material_world});
    material_paint_grain(setting->painter, setting->level, kind, LAYER_SKY,
                         (struct grain){.material = grain});
}

void paint_water(const struct setting *setting)
{
    paint_pool(setting, KIND_WATER, WATER_SURFACE, deep_water);
}

void paint_lava(const struct setting *setting)
{
    paint_pool(setting, KIND_LAVA, LAVA_SURFACE, molten_rock);
}

void paint_lava_glow(const struct setting *setting, const struct level_piece *piece)
{
    const double spacing = 110; /* units */
    struct bounds box = level_piece_bounds(piece);
    double left = real_max(box.low.x, 0);
    double width = real_min(box.high.x, WORLD_WIDTH) - left;
    int glows = (int)ceil(width / spacing);
    for (int i = 0; i < glows; i++)
        paint_glow(setting->painter, (vec2){left + width * (i + 0.5) / glows, box.low.y},
                   2 * spacing, (struct veil){.tint = COLOUR(202, RED), .strength = 0.35});
}

static bool is_beside_air(const struct level *level, vec2 point)
{
    const double reach = 56; /* units */
    for (int side = -1; side <= 1; side += 2) {
        vec2 beside = {point.x + side * reach, point.y};
        vec2 between = vec_lerp(point, beside, 0.5);
        if (beside.x > 0 && beside.x < WORLD_WIDTH &&
            !level_kind_contains(level, KIND_WATER, beside) &&
            !level_terrain_contains(level, beside) && !level_terrain_contains(level, between))
            return true;
    }
    return false;
}

/* Water that no bank holds is white and streaked, as if it spilled over a weir. */
static void paint_spill(const struct setting *setting, const struct level_piece *water)
{
    const struct painter *painter = setting->painter;
    struct bounds box = level_piece_bounds(water);
    if (box.high.y < WORLD_HEIGHT) /* its fall would end in the air */
        return;
    struct figure pool = piece_figure(water);
    struct cell_range cells = cells_under(painter, box);
    for (int row = cells.first_row; row < cells.end_row; row++)
        for (int column = cells.first_column; column < cells.end_column; column++) {
            vec2 at = cell_centre(painter, column, row);
            /* Not in the top row, where a streak would be a lone block. */
            if (column % 2 == 0 && row > cells.first_row && level_piece_contains(water, at) &&
                is_beside_air(setting->level, at))
                paint_figure(painter, figure_box(cell_bounds(painter, column, row)),
                             (struct paint){noise_at(column, row / 2) > 0.5 ? SPRAY : FOAM,
                                            .within = &pool});
        }
}

void mark_water(const struct setting *setting, const struct level_piece *piece)
{
    struct look look = setting->painter->canvas->look;
    int every = look.colours > 0 ? 4 : 1;
    if (look_shows_grain(look))
        every = setting->painter->viewport.scale >= SCENE_DETAILED_SCALE ? 46 : 14;
    mark_texture(setting->painter, piece,
                 (struct texture){L'~', FOAM, every, every / 2 + 2, false});
    if (look_shows_grain(look))
        paint_spill(setting, piece);
}

/* Lava that is no pool runs down the rock under it, or it would be an orange slab. */
static void paint_trickles(const struct setting *setting, const struct level_piece *lava)
{
    const double spacing = 32; /* units, as are the rest */
    const double step = 16;
    const double longest = 176;
    struct bounds box = level_piece_bounds(lava);
    vec2 size = piece_size(lava);
    if (size.y < size.x || size.y > WORLD_HEIGHT)
        return;
    for (int i = 0; i < (int)(size.x / spacing); i++) {
        vec2 at = paint_snap(setting->painter, (vec2){box.low.x + step + i * spacing, box.high.y},
                             WHOLE_CELL);
        while (at.y > box.low.y && !level_piece_contains(lava, at))
            at.y -= step;
        double end = at.y + longest * (0.4 + 0.6 * noise_at(i, 1));
        paint_figure(setting->painter, (struct figure)BOX(at.x, at.y, at.x + step, end),
                     (struct paint){COLOUR_RGB(0xf85c10, 202, RED), LAYER_TERRAIN, .atop = true});
    }
}

void mark_lava(const struct setting *setting, const struct level_piece *piece)
{
    const struct painter *painter = setting->painter;
    int every = painter->canvas->look.colours > 0 ? 2 : 1;
    if (look_shows_grain(painter->canvas->look))
        paint_trickles(setting, piece);
    else
        mark_texture(painter, piece,
                     (struct texture){symbol_for(painter, L'≈', L'%'), EMBER, every, 1, false});
}

/* A hull tells nothing at the surface or above it, so there the water just below decides. */
static bool is_dry(const struct element *element, double surface, vec2 point)
{
    const double least_depth = 6; /* units */
    point.y = real_max(point.y, surface + least_depth);
    return sim_hull_is_dry_at(element->thing->hull, point);
}

/* Crests rise above the true surface, so that the backdrop need never be wiped. */
static void paint_waves(const struct element *element, double length, double speed, colour shade)
{
    const double height = 9; /* units */
    const struct painter *painter = element->painter;
    if (!look_shows_grain(painter->canvas->look))
        return;
    struct bounds box = level_piece_bounds(element->piece);
    struct cell_range cells = cells_under(painter, box);
    for (int column = cells.first_column; column < cells.end_column; column++) {
        struct bounds crest = cell_bounds(painter, column, 0);
        vec2 under = {cell_centre(painter, column, 0).x, box.low.y + 2};
        if (!level_piece_contains(element->piece, under) || is_dry(element, box.low.y, under))
            continue;
        double phase = 2 * PI * (under.x - speed * element->step) / length;
        crest.low.y = box.low.y - height * (1 - fabs(vec_from_angle(phase / 2).y));
        crest.high.y = box.low.y + 8; /* over what the backdrop has rounded to air */
        paint_figure(painter, figure_box(crest),
                     (struct paint){.colour = shade, .within = &material_world});
    }
}

/* That of the air above the pool, so that a boat seems to hold the same air. */
static colour air_over(const struct element *element, int column)
{
    const struct painter *painter = element->painter;
    if (!look_shows_grain(painter->canvas->look))
        return COLOUR_PAGE;
    int row = cells_under(painter, level_piece_bounds(element->piece)).first_row - 1;
    if (!area_contains(painter->canvas->clip, column, row))
        return element->theme->haze;
    const struct cell *above = canvas_cell(painter->canvas, column, row);
    return above->layer < LAYER_TERRAIN ? above->ground : element->theme->haze;
}

/* Whether any of a cell's dots is dry, which is far quicker to ask than all its samples. */
static bool has_dry_dot(const struct element *element, double surface, int column, int row)
{
    for (int y = row * CELL_DOTS_HIGH; y < (row + 1) * CELL_DOTS_HIGH; y++)
        for (int x = column * CELL_DOTS_WIDE; x < (column + 1) * CELL_DOTS_WIDE; x++)
            if (is_dry(element, surface,
                       viewport_from_dots(&element->painter->viewport, (vec2){x + 0.5, y + 0.5})))
                return true;
    return false;
}

void draw_water(const struct element *element)
{
    const struct painter *painter = element->painter;
    paint_waves(element, 112, 6, WATER_SURFACE);
    if (element->thing->hull == NULL)
        return;
    struct bounds box = level_piece_bounds(element->piece);
    struct cell_range cells = cells_under(painter, box);
    for (int row = cells.first_row; row < cells.end_row; row++)
        for (int column = cells.first_column; column < cells.end_column; column++)
            if (has_dry_dot(element, box.low.y, column, row))
                paint_figure(painter, figure_box(cell_bounds(painter, column, row)),
                             (struct paint){.colour = air_over(element, column)});
}

void tint_under_water(const struct element *element)
{
    const struct painter *painter = element->painter;
    struct look look = painter->canvas->look;
    if (!look_shows_grain(look))
        return;
    struct bounds box = level_piece_bounds(element->piece);
    struct cell_range cells = cells_under(painter, box);
    for (int row = cells.first_row; row < cells.end_row; row++)
        for (int column = cells.first_column; column < cells.end_column; column++) {
            enum layer top = canvas_layer_at(painter->canvas, column, row);
            const struct cell *cell = canvas_cell(painter->canvas, column, row);
            struct bounds wet = cell_bounds(painter, column, row);
            if (top < LAYER_THING || top > LAYER_BEE || cell->layer >= LAYER_TERRAIN ||
                wet.low.y < box.low.y || has_dry_dot(element, box.low.y, column, row) ||
                !level_piece_contains(element->piece, cell_centre(painter, column, row)))
                continue;
            /* The tint is the water's own colour in this cell, so only the body changes. */
            colour water = colour_with_rgb(cell->ground, look_rgb(look, cell->ground));
            paint_veil(painter, figure_box(wet),
                       (struct veil){water, 0.22, LAYER_BEE, .rounds = true});
        }
}

void draw_lava(const struct element *element)
{
    enum { STEPS_ALOFT = 14, MOST_EMBERS = 12 };
    const double spacing = 90; /* units */
    const double rise = 6;     /* units a step */
    paint_waves(element, 176, 3, LAVA_SURFACE);
    struct bounds box = level_piece_bounds(element->piece);
    int embers = (int)real_min(ceil((box.high.x - box.low.x) / spacing), MOST_EMBERS);
    for (int i = 0; i < embers; i++) {
        int time = element->step + (int)(STEPS_ALOFT * noise_at(i, 0));
        int age = time % STEPS_ALOFT;
        double across = (i + noise_at(i, time / STEPS_ALOFT)) / embers;
        vec2 source = {vec_lerp(box.low, box.high, across).x, box.low.y + 2};
        colour shade = 2 * age < STEPS_ALOFT ? EMBER : COLOUR(202, RED);
        if (level_piece_contains(element->piece, source))
            effects_draw_speck(element->painter, (vec2){source.x, source.y - rise * (age + 3)},
                               (struct brush){shade, LAYER_NET});
    }
}
