/* A zapper: a blue field of sparks, with a sign that warns of it. */
#include "body.h"
#include "inlay.h"

#define FIELD COLOUR_RGB(0x1820b0, 19, BLUE) /* brighter than a well */
#define FIELD_LIGHT COLOUR_RGB(0x50a0ff, 75, CYAN)
#define BOLT COLOUR_RGB(0xb0ffff, 123, CYAN + BRIGHT)
#define SIGN COLOUR_RGB(0xffd820, 220, YELLOW + BRIGHT)

void paint_zapper(const struct setting *setting, const struct level_piece *piece)
{
    paint_figure(setting->painter, piece_figure(piece), (struct paint){.colour = FIELD});
}

/* On a field of its own colour they are scattered, since even rows would be wallpaper. */
static void draw_sparks(const struct element *element, int flash)
{
    const struct painter *painter = element->painter;
    struct cell_range cells = cells_under(painter, level_piece_bounds(element->piece));
    for (int row = cells.first_row; row < cells.end_row; row++)
        for (int column = cells.first_column; column < cells.end_column; column++) {
            if (canvas_layer_at(painter->canvas, column, row) >= LAYER_TERRAIN ||
                !level_piece_contains(element->piece, cell_centre(painter, column, row)))
                continue;
            int slant = (column + row) % 2;
            bool has_field = look_shows_grain(painter->canvas->look);
            if (has_field && (slant == 1 || noise_at(column, row) > 0.55))
                continue;
            struct brush brush = {(column / 2 + row + flash) % 3 == 0 ? BOLT
                                  : has_field                         ? SIGN
                                                                      : FIELD_LIGHT,
                                  LAYER_EFFECT};
            canvas_glyph(painter->canvas, column, row,
                         symbol_for(painter, L"ϟ "[slant], L"/\\"[slant]), brush);
            canvas_embolden(painter->canvas, column, row);
        }
}

/* A yellow triangle with a bolt, as on a pylon. The line would leave only scraps of it. */
static void paint_warning(const struct element *element)
{
    static const char *const small[] = {"......YY......",
                                        ".....YYYY.....",
                                        "....YYYYYY....",
                                        "...YYYYYYYY...",
                                        "..YYYYYYYYYY..",
                                        "YYYYYYYYYYYYYY",
                                        NULL};
    static const vec2 triangle[] = {{0, -58}, {60, 42}, {-60, 42}};
    static const vec2 bolt[] = {{2, -26},  {14, -26}, {4, 0},   {18, 0},
                                {-12, 36}, {-3, 10},  {-16, 10}};
    const struct painter *painter = element->painter;
    vec2 at = level_piece_centre(element->piece);
    const struct paint sign = {.colour = SIGN, .layer = LAYER_THING};
    if (painter->viewport.scale < SCENE_READABLE_SCALE || is_near_line(element->view, at, 56))
        return;
    if (painter->viewport.scale < SCENE_DETAILED_SCALE) {
        at = paint_pixel_art(painter, at,
                             (struct pixel_art){small, "Y", &sign, QUADRANT, WHOLE_CELL}, false);
        draw_eye(painter, at, symbol_for(painter, L'ϟ', L'!'),
                 (struct brush){COLOUR_DARK, LAYER_THING}, SIGN);
        return;
    }
    struct placement placement = {.position = paint_snap(painter, at, SQUARE_PIXEL)};
    paint_figure(painter, figure_placed(figure_polygon(triangle, COUNT_OF(triangle)), placement),
                 sign);
    paint_figure(painter, figure_placed(figure_polygon(bolt, COUNT_OF(bolt)), placement),
                 (struct paint){COLOUR_DARK, LAYER_THING, .emphasis = 1});
}

void draw_zapper(const struct element *element)
{
    enum { STEPS_A_FLASH = 2 };
    const struct painter *painter = element->painter;
    int flash = element->step / STEPS_A_FLASH;
    /* However thin it is, what hurts must be seen. */
    if (!look_is_solid(painter->canvas->look))
        mark_outline(painter, element->piece, 2, FIELD_LIGHT);
    draw_sparks(element, flash);
    if (look_shows_grain(painter->canvas->look))
        paint_warning(element);
}
