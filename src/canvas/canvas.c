#include "savethedog/canvas/canvas.h"

#include <stdlib.h>
#include <string.h>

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

static void fit_pending(struct pending_cell *pending, struct look look, struct cell *cell)
{
    if (pending->patches.count == 0)
        return;
    struct cell before = *cell;
    *cell = fit_patches(&pending->patches, look);
    /* A character stays unless the paint is as high as it, and shows. */
    bool was_character = before.glyph != L' ' && block_samples(before.glyph) == 0;
    bool shows = cell->glyph != L' ' || cell->ground != before.ground;
    if (was_character && (before.layer > pending->top_painted || !shows))
        cell_put(cell, before.glyph, (struct brush){before.foreground, (enum layer)before.layer});
    pending->patches.count = 0;
    pending->top_painted = -1;
}

void canvas_settle(struct canvas *canvas, int column, int row)
{
    struct pending_cell *pending = pending_find(canvas, column, row);
    if (pending != NULL)
        fit_pending(pending, canvas->look, canvas_cell(canvas, column, row));
}

static bool has_line(const struct pending_cell *pending)
{
    return pending->dotted && memchr(pending->dots.layers, LAYER_LINE, CELL_DOTS) != NULL;
}

/* Dots leave a cell one background. That of a paw or a plank keeps it from seeming cut through. */
static void fill_with_body(struct pending_cell *pending)
{
    const int least_samples = CELL_SAMPLES_WIDE * CELL_SAMPLES_HIGH / 4;
    sample_mask body = patches_within(&pending->patches, LAYER_THING, LAYER_DOG);
    if (__builtin_popcountll(body) < least_samples)
        return;
    struct patch patch = *patches_largest(&pending->patches, body);
    patch.mask = ALL_SAMPLES;
    patches_add(&pending->patches, patch);
}

static void finish_pending(struct pending_cell *pending, struct look look, struct cell *cell)
{
    bool is_lined = has_line(pending);
    /* The line passes behind a dog's eye. */
    bool is_eye =
        look_is_solid(look) && cell->layer == LAYER_DOG && block_samples(cell->glyph) == 0;
    if (is_eye && is_lined && pending->patches.count == 0)
        return;
    if (is_eye && cell->glyph != L' ' && pending->top_painted == LAYER_LINE)
        return;
    bool in_blocks = look.glyphs == GLYPHS_BLOCKS && look_is_solid(look);
    if (pending->dotted && in_blocks && dots_to_patches(pending, look, cell))
        pending->dotted = false;
    else if (is_lined && look_is_solid(look) && pending->patches.count > 0 &&
             pending->top_painted <= LAYER_DOG)
        fill_with_body(pending);
    struct cell scenery = *cell;
    fit_pending(pending, look, cell);
    if (!pending->dotted)
        return;
    /* A bee's colour behind the line would look like a bee getting through. */
    if (cell_ground_layer(cell) == LAYER_BEE && is_lined)
        *cell = scenery;
    dots_to_glyph(&pending->dots, look, cell);
}

static bool shows_dog(const struct canvas *canvas, int column, int row)
{
    if (!area_contains(canvas_area(canvas), column, row))
        return false;
    const struct pending_cell *pending = pending_find(canvas, column, row);
    return canvas_cell(canvas, column, row)->layer == LAYER_DOG ||
           (pending != NULL && pending->top_painted == LAYER_DOG);
}

/* Where the line shares a cell with a dog's head or side, its dots go to the next cell instead. */
static void move_line_off_dog(struct canvas *canvas, int column, int row)
{
    struct pending_cell *pending = pending_find(canvas, column, row);
    const struct dots dots = pending->dots;
    bool in_top_half = memchr(dots.layers, LAYER_LINE, CELL_DOTS / 2) != NULL;
    bool in_bottom_half = memchr(dots.layers + CELL_DOTS / 2, LAYER_LINE, CELL_DOTS / 2) != NULL;
    bool free_left = !shows_dog(canvas, column - 1, row);
    bool free_right = !shows_dog(canvas, column + 1, row);
    bool goes_aside = in_top_half && in_bottom_half && free_left != free_right;
    int across = goes_aside ? free_right - free_left : 0;
    enum layer there = canvas_layer_at(canvas, column + across, goes_aside ? row : row - 1);
    /* Underfoot it stays, and so it does if the place is a bee's. */
    if (there == LAYER_BEE || (!goes_aside && shows_dog(canvas, column, row - 1)))
        return;
    pending->dotted = false;
    pending->dots = (struct dots){0};
    for (int dot = 0; dot < CELL_DOTS; dot++) {
        int x = column * CELL_DOTS_WIDE + dot % CELL_DOTS_WIDE;
        int y = row * CELL_DOTS_HIGH + dot / CELL_DOTS_WIDE;
        if (goes_aside)
            x += across * CELL_DOTS_WIDE;
        else
            y = row * CELL_DOTS_HIGH - 1 - (dot < CELL_DOTS_WIDE);
        if (dots.layers[dot] == LAYER_LINE)
            canvas_dot(canvas, x, y, (struct brush){dots.colours[dot], LAYER_LINE});
    }
}

void canvas_finish(struct canvas *canvas)
{
    bool line_is_dots = canvas->look.glyphs == GLYPHS_BRAILLE && look_is_solid(canvas->look);
    for (size_t i = 0; i < canvas->pending_count && line_is_dots; i++) {
        int column = canvas->pending[i].cell % canvas->columns;
        int row = canvas->pending[i].cell / canvas->columns;
        if (has_line(&canvas->pending[i]) && shows_dog(canvas, column, row))
            move_line_off_dog(canvas, column, row);
    }
    for (size_t i = 0; i < canvas->pending_count; i++) {
        struct pending_cell *pending = &canvas->pending[i];
        finish_pending(pending, canvas->look, &canvas->cells[pending->cell]);
        canvas->pending_numbers[pending->cell] = 0;
    }
    canvas->pending_count = 0;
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
