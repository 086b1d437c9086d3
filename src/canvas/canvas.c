#include "savethedog/canvas/canvas.h"

#include <stdlib.h>

#include "pending.h"
#include "savethedog/base/memory.h"
#include "savethedog/base/vec.h"

const char *const glyph_set_names[GLYPH_SET_COUNT] = {"braille", "blocks", "ascii"};

struct canvas *canvas_create(int columns, int rows, struct look look)
{
    struct canvas *canvas = memory_new(1, sizeof *canvas);
    size_t count = (size_t)columns * (size_t)rows;
    *canvas = (struct canvas){
        .columns = columns,
        .rows = rows,
        .look = look,
        .cells = memory_new(count, sizeof *canvas->cells),
        .pending_numbers = memory_new(count, sizeof *canvas->pending_numbers),
    };
    canvas_clear(canvas);
    return canvas;
}

void canvas_destroy(struct canvas *canvas)
{
    if (canvas == NULL)
        return;
    free(canvas->cells);
    free(canvas->pending);
    free(canvas->pending_numbers);
    free(canvas);
}

struct pending_cell *pending_find(const struct canvas *canvas, int column, int row)
{
    uint32_t number = canvas->pending_numbers[row * canvas->columns + column];
    return number != 0 ? &canvas->pending[number - 1] : NULL;
}

struct pending_cell *pending_open(struct canvas *canvas, int column, int row)
{
    struct pending_cell *pending = pending_find(canvas, column, row);
    if (pending != NULL)
        return pending;
    canvas->pending = memory_reserve(canvas->pending, &canvas->pending_capacity,
                                     canvas->pending_count + 1, sizeof *canvas->pending);
    pending = &canvas->pending[canvas->pending_count++];
    *pending = (struct pending_cell){.cell = row * canvas->columns + column, .top_painted = -1};
    canvas->pending_numbers[pending->cell] = (uint32_t)canvas->pending_count;
    return pending;
}

void canvas_clear(struct canvas *canvas)
{
    canvas_finish(canvas);
    canvas->clip = canvas_area(canvas);
    for (int i = 0; i < canvas->columns * canvas->rows; i++)
        canvas->cells[i] = (struct cell){.glyph = L' '};
}

struct area canvas_clip(struct canvas *canvas, struct area area)
{
    struct area before = canvas->clip;
    int left = int_clamp(area.column, 0, canvas->columns);
    int top = int_clamp(area.row, 0, canvas->rows);
    int right = int_clamp(area.column + area.columns, left, canvas->columns);
    int bottom = int_clamp(area.row + area.rows, top, canvas->rows);
    canvas->clip = (struct area){left, top, right - left, bottom - top};
    return before;
}

void canvas_dot(struct canvas *canvas, int x, int y, struct brush brush)
{
    if (x < 0 || y < 0 || !area_contains(canvas->clip, x / CELL_DOTS_WIDE, y / CELL_DOTS_HIGH))
        return;
    struct pending_cell *pending = pending_open(canvas, x / CELL_DOTS_WIDE, y / CELL_DOTS_HIGH);
    int dot = y % CELL_DOTS_HIGH * CELL_DOTS_WIDE + x % CELL_DOTS_WIDE;
    if (brush.layer < pending->dots.layers[dot])
        return;
    pending->dotted = true;
    pending->dots.colours[dot] = brush.colour;
    pending->dots.layers[dot] = (uint8_t)brush.layer;
}

void canvas_glyph(struct canvas *canvas, int column, int row, wchar_t glyph, struct brush brush)
{
    if (!area_contains(canvas->clip, column, row))
        return;
    canvas_settle(canvas, column, row);
    struct cell *cell = canvas_cell(canvas, column, row);
    if (brush.layer == LAYER_LINE)
        brush.colour = look_legible(canvas->look, brush.colour, cell->ground);
    if (brush.layer >= cell->layer && cell->layer != LAYER_TEXT)
        cell_put(cell, glyph, brush);
}

void canvas_embolden(struct canvas *canvas, int column, int row)
{
    if (canvas->look.colours >= 256 && area_contains(canvas->clip, column, row))
        canvas_cell(canvas, column, row)->style = STYLE_BOLD;
}

void canvas_stipple(struct canvas *canvas, int column, int row, colour tint, double share)
{
    enum { HALF = 2, WHOLE = 4 };
    int quarters = (int)lround(real_clamp(share, 0, 1) * WHOLE);
    if (quarters == 0 || !area_contains(canvas->clip, column, row))
        return;
    canvas_settle(canvas, column, row);
    struct cell *cell = canvas_cell(canvas, column, row);
    /* Things pass through air, and beside them a half would leave too clear a patch. */
    if (quarters == HALF && cell->layer == LAYER_SKY)
        quarters += share < 0.5 ? -1 : 1;
    if (quarters < HALF && block_samples(cell->glyph) != 0)
        return;
    /* The greater share is the ground, which is all that shows beside a thing in the cell. */
    struct brush lesser = {quarters > HALF ? cell->ground : tint, (enum layer)cell->layer};
    if (quarters > HALF)
        cell->ground = cell->background = tint;
    bool is_plain = quarters == WHOLE || colour_full(lesser.colour) == colour_full(cell->ground);
    wchar_t shade = quarters == HALF ? L'▒' : L'░';
    cell_put(cell, is_plain ? L' ' : shade, lesser);
}

enum layer canvas_layer_at(const struct canvas *canvas, int column, int row)
{
    if (!area_contains(canvas->clip, column, row))
        return LAYER_TEXT;
    int layer = canvas_cell(canvas, column, row)->layer;
    const struct pending_cell *pending = pending_find(canvas, column, row);
    if (pending == NULL)
        return (enum layer)layer;
    for (size_t i = 0; i < CELL_DOTS; i++)
        layer = int_max(layer, pending->dots.layers[i]);
    return (enum layer)int_max(layer, pending->top_painted);
}
