#include "actors.h"

#include <string.h>

void draw_eye(const struct painter *painter, vec2 at, wchar_t glyph, struct brush brush,
              colour face)
{
    struct canvas *canvas = painter->canvas;
    vec2 place = viewport_to_cells(&painter->viewport, at);
    if (!bounds_contain(viewport_bounds(&painter->viewport), at) ||
        canvas_layer_at(canvas, (int)place.x, (int)place.y) > brush.layer)
        return;
    vec2 corner = {floor(place.x), floor(place.y)};
    struct bounds cell = {viewport_from_cells(&painter->viewport, corner),
                          viewport_from_cells(&painter->viewport, vec_add(corner, (vec2){1, 1}))};
    /* Without colours a body is dots, which would cover the character. */
    bool solid = look_is_solid(canvas->look);
    paint_figure(painter, figure_box(cell),
                 (struct paint){.colour = solid ? face : COLOUR_DARK, .layer = brush.layer});
    if (canvas->look.console && glyph > L'~' && block_samples(glyph) == 0)
        glyph = L'o';
    draw_glyph(painter, at, glyph, brush);
    /* With few colours, bold would change the colour. */
    struct cell *shown = canvas_cell(canvas, (int)place.x, (int)place.y);
    if (canvas->look.colours >= 256 && block_samples(glyph) == 0)
        shown->style = STYLE_BOLD;
    if (canvas->look.colours == 0 && brush.layer == LAYER_BEE)
        shown->style = STYLE_REVERSE;
}

void draw_tag(const struct painter *painter, vec2 at, colour ink, colour strip, const char *text)
{
    double pixel = pixel_size(painter);
    double width = (double)strlen(text) * pixel;
    struct bounds visible = viewport_bounds(&painter->viewport);
    double left = real_max(real_min(at.x - width / 2, visible.high.x - width), visible.low.x);
    left = paint_snap(painter, (vec2){left, at.y}, WHOLE_CELL).x;
    struct brush brush = {look_is_solid(painter->canvas->look) ? ink : strip, LAYER_THING};
    for (int i = 0; text[i] != '\0'; i++)
        draw_eye(painter, (vec2){left + (i + 0.5) * pixel, at.y}, (wchar_t)text[i], brush, strip);
}

void actors_draw(const struct scene *scene)
{
    hives_draw(scene);
    bears_draw(scene);
    dogs_draw(scene);
    line_draw(scene);
    swarm_draw(scene);
    if (scene->view->outcome.phase == SIM_LOST)
        loss_draw(scene);
}
