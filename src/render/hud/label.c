/* Words that lie on the scenery, with no box of their own. */
#include <stdio.h>
#include <string.h>

#include "hud_parts.h"
#include "savethedog/base/text.h"

enum { LONGEST_WORD = 64 }; /* bytes */

static colour ground_at(struct canvas *canvas, int column, int row)
{
    if (!area_contains(canvas->clip, column, row))
        return COLOUR_NONE;
    return canvas_cell(canvas, column, row)->ground;
}

/* The colour that most of a stretch of a row has behind it. */
static colour ground_of(struct canvas *canvas, int column, int row, int width)
{
    colour commonest = COLOUR_NONE;
    int most = 0;
    for (int i = 0; i < width; i++) {
        colour ground = ground_at(canvas, column + i, row);
        int count = 0;
        for (int k = i; k < width; k++)
            count += ground_at(canvas, column + k, row) == ground;
        if (count > most) {
            most = count;
            commonest = ground;
        }
    }
    return commonest;
}

/* A gust or a speck that touched the words would be read with them. */
static void clear_beside(struct canvas *canvas, int column, int row)
{
    if (canvas_layer_at(canvas, column, row) == LAYER_NET)
        canvas_fill(canvas, (struct area){column, row, 1, 1}, ground_at(canvas, column, row));
}

/* Word by word, so that each takes the colour that it lies on. */
static void write_label(struct canvas *canvas, int column, int row, colour shade, const char *text)
{
    clear_beside(canvas, column - 1, row);
    clear_beside(canvas, column + text_width(text), row);
    while (*text != '\0') {
        char word[LONGEST_WORD];
        size_t length = strcspn(text, " ");
        length += strspn(text + length, " ");
        snprintf(word, sizeof word, "%.*s", (int)length, text);
        text += length;
        colour ground = ground_of(canvas, column, row, text_width(word));
        struct text_style style = {look_legible(canvas->look, shade, ground), ground, STYLE_BOLD};
        column = canvas_text(canvas, column, row, style, word);
    }
}

void hud_label(const struct painter *painter, vec2 at, colour shade, const char *text)
{
    struct area area = painter->viewport.area;
    vec2 cell = viewport_to_cells(&painter->viewport, at);
    int width = text_width(text);
    int column = int_min((int)lround(cell.x - width / 2.0), area.column + area.columns - width);
    /* The last row is left to notices. */
    int row = int_clamp((int)floor(cell.y), area.row, area.row + area.rows - 2);
    write_label(painter->canvas, int_max(column, area.column), row, shade, text);
}
