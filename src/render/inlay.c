#include "inlay.h"

#include "savethedog/base/text.h"
#include "savethedog/canvas/blocks.h"

void draw_eye(const struct painter *painter, vec2 at, wchar_t glyph, struct brush brush,
              colour face)
{
    struct canvas *canvas = painter->canvas;
    struct cell_place place = cell_place_of(painter, at);
    if (!painter_shows(painter, at) || layer_at(painter, at) > brush.layer)
        return;
    /* Without colours a body is dots, which would cover the character. */
    bool solid = look_is_solid(canvas->look);
    paint_figure(painter, figure_box(cell_bounds(painter, place.column, place.row)),
                 (struct paint){.colour = solid ? face : COLOUR_DARK, .layer = brush.layer});
    if (canvas->look.console && glyph > L'~' && block_samples(glyph) == 0)
        glyph = L'o';
    draw_glyph(painter, at, glyph, brush);
    if (block_samples(glyph) == 0)
        canvas_embolden(canvas, place.column, place.row);
    if (canvas->look.colours == 0 && brush.layer == LAYER_BEE)
        canvas_cell(canvas, place.column, place.row)->style = STYLE_REVERSE;
}

bool is_open_air(const struct painter *painter, struct bounds box)
{
    struct cell_place first = cell_place_of(painter, box.low);
    struct cell_place last = cell_place_of(painter, box.high);
    for (int row = first.row; row <= last.row; row++)
        for (int column = first.column; column <= last.column; column++) {
            enum layer layer = canvas_layer_at(painter->canvas, column, row);
            if (layer == LAYER_TERRAIN || layer >= LAYER_GUIDE)
                return false;
        }
    return true;
}

/* The middle of the first cell of a text, which is kept in the picture. */
static vec2 start_of(const struct painter *painter, vec2 at, const char *text)
{
    double pixel = pixel_size(painter);
    double width = text_width(text) * pixel;
    struct bounds visible = viewport_bounds(&painter->viewport);
    double left = real_max(real_min(at.x - width / 2, visible.high.x - width), visible.low.x);
    return (vec2){paint_snap(painter, (vec2){left, at.y}, WHOLE_CELL).x + pixel / 2, at.y};
}

bool write_in_air(const struct painter *painter, vec2 at, colour ink, const char *text)
{
    struct canvas *canvas = painter->canvas;
    struct cell_place first = cell_place_of(painter, start_of(painter, at, text));
    int end = first.column + text_width(text);
    for (int column = first.column; column < end; column++) {
        enum layer layer = canvas_layer_at(canvas, column, first.row);
        if (layer == LAYER_TERRAIN || layer == LAYER_THING || layer == LAYER_DOG ||
            layer >= LAYER_LINE)
            return false;
    }
    for (int column = first.column; column < end; column++) {
        colour air = canvas_cell(canvas, column, first.row)->ground;
        draw_eye(painter, cell_centre(painter, column, first.row), text_next(&text),
                 (struct brush){look_legible(canvas->look, ink, air), LAYER_THING}, air);
    }
    return true;
}

void draw_tag(const struct painter *painter, vec2 at, struct brush brush, colour strip,
              const char *text)
{
    if (!look_is_solid(painter->canvas->look))
        brush.colour = strip;
    for (at = start_of(painter, at, text); *text != '\0'; at.x += pixel_size(painter))
        draw_eye(painter, at, text_next(&text), brush, strip);
}
