/* Turns each pending cell into a glyph, and settles who gets a cell that the line shares. */
#include <string.h>

#include "pending.h"
#include "savethedog/base/vec.h"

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
    const int least_samples = CELL_SAMPLES / 4;
    sample_mask body = patches_within(&pending->patches, LAYER_THING, LAYER_DOG);
    if (sample_count(body) < least_samples)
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
