#include "savethedog/base/memory.h"
#include "scenery.h"

#define CRUST_DEPTH 18.0 /* units */

void land_paint_beyond(const struct painter *painter, const struct landscape *landscape,
                       const struct level *level)
{
    static const struct figure margins[] = {BOX(-1e6, -1e6, 0, 1e6),
                                            BOX(WORLD_WIDTH, -1e6, 1e6, 1e6)};
    if (landscape->beyond == COLOUR_NONE)
        return;
    for (size_t i = 0; i < COUNT_OF(margins); i++) {
        struct paint paint = {.colour = landscape->beyond, .within = &margins[i]};
        material_paint_flat(painter, level, KIND_GROUND, 0, paint);
        material_paint_flat(painter, level, KIND_ICE, 0, paint);
    }
}

static colour colour_of_sample(const struct cell *cell, int sample)
{
    return block_samples(cell->glyph) >> sample & 1U ? cell->foreground : cell->background;
}

void land_fill_narrow_margins(const struct painter *painter)
{
    const double narrowest = 48; /* units */
    struct canvas *canvas = painter->canvas;
    struct area area = painter->viewport.area;
    if (viewport_bounds(&painter->viewport).low.x <= -narrowest || !look_is_solid(canvas->look))
        return;
    int first = (int)ceil(viewport_to_cells(&painter->viewport, (vec2){0.5, 0}).x - 0.1);
    int last =
        (int)floor(viewport_to_cells(&painter->viewport, (vec2){WORLD_WIDTH, 0}).x + 0.1) - 1;
    for (int row = area.row; row < area.row + area.rows && first <= last; row++)
        for (int column = area.column; column < area.column + area.columns; column++) {
            int source = int_clamp(column, first, last);
            if (source == column || !area_contains(canvas->clip, column, row) ||
                !area_contains(canvas->clip, source, row))
                continue;
            struct cell *cell = canvas_cell(canvas, column, row);
            *cell = *canvas_cell(canvas, source, row);
            /* Only what is the same from side to side is repeated. */
            if (cell_is_stippled(cell) || (cell->glyph >= L'▁' && cell->glyph <= L'▇'))
                continue;
            int edge = CELL_SAMPLES_HIGH / 2 * CELL_SAMPLES_WIDE +
                       (column < first ? 0 : CELL_SAMPLES_WIDE - 1);
            cell->background = cell->ground = colour_of_sample(cell, edge);
            cell->glyph = L' ';
        }
}

void land_paint(const struct painter *painter, const struct landscape *landscape,
                const struct level *level)
{
    /* The crust is what stays uncovered when the same ground is painted again, a little lower. */
    struct paint crust = {landscape->crust, LAYER_TERRAIN, .emphasis = 1,
                          .within = &material_world};
    struct paint earth = {landscape->earth, LAYER_TERRAIN, .atop = true};
    double depth = real_max(CRUST_DEPTH, dot_size(painter));
    material_paint_flat(painter, level, KIND_GROUND, 0, crust);
    material_paint_flat(painter, level, KIND_GROUND, depth, earth);
    /* The bed of a pool has no crust. */
    material_paint_flat(painter, level, KIND_WATER, depth, earth);
    material_paint_flat(painter, level, KIND_LAVA, depth, earth);
    if (landscape->material != NULL)
        material_paint_grain(painter, level, KIND_GROUND, LAYER_TERRAIN,
                             (struct grain){landscape->material, landscape->rim});
}

/* A slab of one of the basic colours would glare, and could be taken for water or lava. */
static void shade_earth(struct canvas *canvas, colour earth)
{
    wchar_t shade = canvas->look.glyphs == GLYPHS_ASCII ? L':' : L'▒';
    for (int row = 0; row < canvas->rows; row++)
        for (int column = 0; column < canvas->columns; column++) {
            struct cell *cell = canvas_cell(canvas, column, row);
            if (cell->layer != LAYER_TERRAIN || cell->background != earth ||
                block_samples(cell->glyph) != 0)
                continue;
            cell->background = cell->ground = COLOUR_PAGE;
            if (cell->glyph == L' ')
                canvas_glyph(canvas, column, row, shade, (struct brush){earth, LAYER_TERRAIN});
        }
}

/* From side to side, which a steep slope is not. */
static bool is_topped_with(const struct cell *cell, colour shade)
{
    return colour_of_sample(cell, 0) == shade &&
           colour_of_sample(cell, CELL_SAMPLES_WIDE - 1) == shade;
}

/* Growth stands in blank cells only, where it cannot notch the ground's outline. */
static void plant_growth(const struct painter *painter, const struct landscape *landscape)
{
    const double share = 0.4; /* of the cells that could have some */
    struct canvas *canvas = painter->canvas;
    if (landscape->growth[0] == COLOUR_NONE || canvas->look.glyphs != GLYPHS_BRAILLE)
        return;
    for (int row = 0; row + 1 < canvas->rows; row++)
        for (int column = 0; column < canvas->columns; column++) {
            const struct cell *cell = canvas_cell(canvas, column, row);
            double chance = noise_at(column, row) / share;
            if (chance >= 1 || cell->glyph != L' ' || cell->layer != LAYER_SKY ||
                !is_topped_with(canvas_cell(canvas, column, row + 1), landscape->crust))
                continue;
            size_t which = (size_t)(chance * chance * GROWTH_COLOURS); /* mostly the first */
            static const wchar_t tufts[] = L"⣠⡄⢀⣄⢠";
            wchar_t tuft = tufts[(size_t)(noise_at(row, column) * (double)wcslen(tufts))];
            canvas_glyph(canvas, column, row, tuft,
                         (struct brush){landscape->growth[which], LAYER_SKY});
        }
}

void land_mark(const struct painter *painter, const struct landscape *landscape)
{
    struct look look = painter->canvas->look;
    if (look_shows_grain(look))
        plant_growth(painter, landscape);
    else if (look.colours > 0)
        shade_earth(painter->canvas, landscape->earth);
}
