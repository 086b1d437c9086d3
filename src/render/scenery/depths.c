#include "depths.h"

#include "savethedog/base/memory.h"
#include "savethedog/render/scene.h"

/* The colour that is commonest along the first row of a hollow that has open air above it. */
static colour colour_at_mouth(const struct outlook *outlook, const struct painter *painter,
                              int hollow, colour otherwise)
{
    int votes[UINT8_MAX + 1] = {0};
    int most = 0;
    colour commonest = otherwise;
    for (int row = 0; row < OUTLOOK_ROWS && most == 0; row++)
        for (int column = 0; column < OUTLOOK_COLUMNS; column++) {
            if (outlook->hollows[row][column] != hollow ||
                outlook_square_is(outlook, column, row - 1, SQUARE_SOLID))
                continue;
            vec2 above = {column + 0.5, real_max(row - 0.5, 0.5)};
            const struct cell *cell = cell_holding(painter, vec_scale(above, OUTLOOK_SQUARE));
            if (cell == NULL)
                continue;
            colour seen = cell->ground;
            if (++votes[colour_full(seen)] > most) {
                most++;
                commonest = seen;
            }
        }
    /* A field's green would be a bush, and a mountain's teal a pool. */
    uint32_t rgb = look_rgb(painter->canvas->look, commonest);
    uint32_t green = rgb >> 8 & 0xffU;
    bool is_green = green >= (rgb & 0xffU) && green > rgb >> 16;
    return is_green ? otherwise : commonest;
}

/* It reaches under the ground all round, which is not made of squares, and past the world's edge.
 */
static struct bounds bounds_of_stretch(const struct outlook *outlook, int first, int end, int row)
{
    const double beyond = 1e5; /* squares */
    bool under_sky = false;
    for (int column = first; column < end; column++)
        under_sky |= outlook_square_is(outlook, column, row - 1, SQUARE_OPEN);
    vec2 low = {first > 0 ? first - 2 : -beyond, under_sky ? row : row - 1};
    vec2 high = {end < OUTLOOK_COLUMNS ? end + 2 : beyond,
                 row + 1 < OUTLOOK_ROWS ? row + 2 : beyond};
    return (struct bounds){vec_scale(low, OUTLOOK_SQUARE), vec_scale(high, OUTLOOK_SQUARE)};
}

static void paint_hollow(const struct outlook *outlook, const struct painter *painter, int hollow,
                         colour air)
{
    const double gloom = 0.3;       /* the share of the light that is lost, in 24 bits */
    const double gloom_depth = 320; /* units */
    colour shades[] = {air, colour_with_rgb(air, colour_true(colour_mix(air, COLOUR_DARK, gloom)))};
    double top = INFINITY;
    for (int row = 0; row < OUTLOOK_ROWS; row++) {
        int end = 0;
        for (int first = 0; first < OUTLOOK_COLUMNS; first = end + 1) {
            end = first;
            while (end < OUTLOOK_COLUMNS && outlook->hollows[row][end] == hollow)
                end++;
            if (end == first)
                continue;
            top = real_min(top, row * OUTLOOK_SQUARE);
            paint_gradient(painter, figure_box(bounds_of_stretch(outlook, first, end, row)),
                           (struct paint){.layer = LAYER_SKY},
                           (struct gradient){shades, COUNT_OF(shades), top, top + gloom_depth});
        }
    }
}

/* In a cave, the blue of its mouth would be taken for water. */
static bool is_cave(const struct outlook *outlook, int hollow)
{
    int squares = 0;
    int roofed = 0;
    for (int column = 0; column < OUTLOOK_COLUMNS; column++) {
        if (outlook->hollows[OUTLOOK_ROWS - 1][column] == hollow)
            return false; /* it has no floor */
        bool has_roof = false;
        for (int row = 0; row < OUTLOOK_ROWS; row++) {
            has_roof |= outlook_square_is(outlook, column, row, SQUARE_SOLID);
            squares += outlook->hollows[row][column] == hollow;
            roofed += outlook->hollows[row][column] == hollow && has_roof;
        }
    }
    return 2 * roofed > squares;
}

void depths_paint_hollows(const struct outlook *outlook, const struct painter *painter,
                          colour underground)
{
    if (outlook->hollow_count > 0)
        canvas_finish(painter->canvas); /* so that the mouths can be read */
    for (int hollow = 1; hollow <= outlook->hollow_count; hollow++)
        paint_hollow(outlook, painter, hollow,
                     is_cave(outlook, hollow)
                         ? underground
                         : colour_at_mouth(outlook, painter, hollow, underground));
}

/* The sign of a drop, since darkness alone could be a black floor. */
static void mark_way_out(const struct painter *painter, bool by_night, int first, int end)
{
    enum { SPACING = 9, LEAST_WIDTH = 3 }; /* squares */
    enum { ARROWS = 2 };
    bool is_dark = by_night || painter->canvas->look.colours == COLOURS_24BIT;
    colour shade = is_dark ? COLOUR(217, RED) : COLOUR(160, RED);
    int count = int_max((end - first) / SPACING, 1);
    if (painter->viewport.scale < SCENE_READABLE_SCALE || end - first < LEAST_WIDTH)
        return;
    for (int i = 0; i < count; i++) {
        vec2 at = {first + (end - first) * (i + 0.5) / count, OUTLOOK_ROWS - 0.5};
        struct cell_place place = cell_place_of(painter, vec_scale(at, OUTLOOK_SQUARE));
        /* White ones in a row would be a road's markings. */
        for (int up = 0; up < ARROWS; up++) {
            int row = place.row - up - i % 2;
            canvas_glyph(painter->canvas, place.column, row, L'↓',
                         (struct brush){shade, LAYER_SKY});
            canvas_embolden(painter->canvas, place.column, row);
        }
    }
}

/* The gloom shows only in 24 bits: in steps it would be a road, or stairs. */
void depths_darken_pits(const struct outlook *outlook, const struct painter *painter, bool by_night)
{
    enum { DARKENED_ROWS = 10 };
    const double darkest = 0.92;
    /* No thinner than a cell, so that the cells stay blank. */
    int band_rows = OUTLOOK_SQUARE * painter->viewport.scale < CELL_DOTS_HIGH ? 2 : 1;
    for (int row = OUTLOOK_ROWS - DARKENED_ROWS; row < OUTLOOK_ROWS; row += band_rows) {
        int rows_below = OUTLOOK_ROWS - row - band_rows;
        double depth = 1 - (double)rows_below / DARKENED_ROWS;
        struct veil gloom = {.tint = COLOUR_RGB(0x080a14, 232, BLACK),
                             .strength = darkest * depth * depth};
        int end = 0;
        for (int first = 0; first < OUTLOOK_COLUMNS; first = end + 1) {
            int bottomless = 0;
            for (end = first; end < OUTLOOK_COLUMNS && outlook->squares[row][end] != SQUARE_SOLID;
                 end++)
                bottomless += outlook->bottomless[end];
            if (2 * bottomless <= end - first)
                continue;
            struct bounds stretch = bounds_of_stretch(outlook, first, end, row);
            stretch.low.y = row * OUTLOOK_SQUARE;
            stretch.high.y = (row + band_rows) * OUTLOOK_SQUARE;
            if (rows_below == 0)
                stretch.high.y = 2 * WORLD_HEIGHT; /* through a tall window's margin */
            paint_veil(painter, figure_box(stretch), gloom);
            if (rows_below == 0)
                mark_way_out(painter, by_night, first, end);
        }
    }
}
