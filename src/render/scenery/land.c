#include "savethedog/base/memory.h"
#include "scenery.h"

#define ICE_IN_A_MARGIN COLOUR_RGB(0xa8e8f8, 159, CYAN)
#define CRUST_DEPTH 18.0 /* units */

void land_paint_beyond(const struct painter *painter, const struct landscape *landscape,
                       const struct level *level)
{
    static const struct figure margins[] = {BOX(-1e6, -1e6, 0, 1e6),
                                            BOX(WORLD_WIDTH, -1e6, 1e6, 1e6)};
    if (landscape->beyond == COLOUR_NONE)
        return;
    /* In a narrow margin, another colour would be a pole. */
    const double narrowest = 48; /* units */
    bool is_narrow = viewport_bounds(&painter->viewport).low.x > -narrowest;
    for (size_t i = 0; i < COUNT_OF(margins); i++) {
        struct paint paint = {.colour = is_narrow ? landscape->earth : landscape->beyond,
                              .within = &margins[i]};
        material_paint_flat(painter, level, KIND_GROUND, 0, paint);
        if (is_narrow)
            paint.colour = ICE_IN_A_MARGIN;
        material_paint_flat(painter, level, KIND_ICE, 0, paint);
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
                             (struct grain){landscape->material, landscape->rim, landscape->gloom});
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
            const struct cell *under = canvas_cell(canvas, column, row + 1);
            colour top_of_under =
                block_samples(under->glyph) & 1U ? under->foreground : under->background;
            double chance = noise_at(column, row) / share;
            if (chance >= 1 || cell->glyph != L' ' || cell->layer != LAYER_SKY ||
                top_of_under != landscape->crust)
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
