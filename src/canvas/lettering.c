#include "savethedog/canvas/lettering.h"

#include "pixel_font.h"
#include "savethedog/canvas/paint.h"

#define SHADOW COLOUR_RGB(0x202840, 235, BLACK)
#define SHADOW_OF_GOLD COLOUR_RGB(0xd08000, 172, BLACK) /* a dark one gives a star boots */
#define HOLLOW COLOUR_RGB(0x687088, 243, BLUE)
#define SMALLEST_SHAPED_STAR 12.0 /* columns across */
enum { SPACE_PITCH = 3, TYPED_ROWS = 5 };

static int pitch_of(char letter)
{
    return letter == ' ' ? SPACE_PITCH : pixel_font_width(letter) + 1;
}

static int pixels_wide(const char *text)
{
    int width = -1;
    for (; *text != '\0'; text++)
        width += pitch_of(*text);
    return int_max(width, 1);
}

/* The columns to each of the font's pixels; 0 if the text cannot fit. */
static int magnification(const struct painter *painter, double height, const char *text)
{
    int wanted = (int)(height / PIXEL_FONT_HIGH / pixel_size(painter) + 0.4);
    return int_min(int_max(wanted, 1), painter->viewport.area.columns / pixels_wide(text));
}

static int typed_rows(int size)
{
    return TYPED_ROWS * ((size + 1) / 2);
}

vec2 lettering_size(const struct painter *painter, double height, const char *text)
{
    int size = magnification(painter, height, text);
    int half_rows = painter_is_ascii(painter) ? 2 * typed_rows(size) : PIXEL_FONT_HIGH * size;
    return vec_scale((vec2){pixels_wide(text) * size, half_rows}, pixel_size(painter));
}

/* Lit from above: `depth` is from 0 at the top to 1 at the bottom. It shows only in 24 bits. */
static colour lit(colour face, double depth)
{
    return colour_mix(face, COLOUR_STRONG, 0.45 * (1 - depth) * (1 - depth));
}

/* A letter or its shadow. Only a face is lit. */
struct coat {
    struct brush brush;
    bool is_face;
};

/* A row of the letter is painted in runs, which is several times faster than by pixels. */
static void paint_letter(const struct painter *painter, vec2 corner, double pixel, char letter,
                         struct coat coat)
{
    for (int y = 0; y < PIXEL_FONT_HIGH; y++) {
        struct paint paint = {.colour = coat.brush.colour, .layer = coat.brush.layer};
        if (coat.is_face)
            paint.colour = lit(paint.colour, y / (PIXEL_FONT_HIGH - 1.0));
        for (int x = 0; x < pixel_font_width(letter); x++) {
            int first = x;
            while (pixel_font_is_inked(letter, x, y))
                x++;
            struct bounds run = {vec_add_scaled(corner, (vec2){first, y}, pixel),
                                 vec_add_scaled(corner, (vec2){x, y + 1}, pixel)};
            if (x > first)
                paint_figure(painter, figure_box(run), paint);
        }
    }
}

/* A character is twice as high as a pixel, so two of the font's rows are left out. */
static void type_letter(const struct painter *painter, vec2 corner, int size, char letter,
                        struct brush brush)
{
    static const int font_rows[TYPED_ROWS] = {0, 2, 3, 4, 6};
    vec2 cell = vec_round(viewport_to_cells(&painter->viewport, corner));
    int height = typed_rows(size);
    for (int row = 0; row < height; row++)
        for (int column = 0; column < pixel_font_width(letter) * size; column++)
            if (pixel_font_is_inked(letter, column / size, font_rows[row * TYPED_ROWS / height]))
                canvas_glyph(painter->canvas, (int)cell.x + column, (int)cell.y + row, L'#', brush);
}

void lettering_draw_rimmed(const struct painter *painter, vec2 centre, double height,
                           struct brush brush, colour rim, const char *text)
{
    int size = magnification(painter, height, text);
    if (size == 0) {
        draw_label(painter, centre, (struct text_style){brush.colour, COLOUR_NONE, STYLE_BOLD},
                   text);
        return;
    }
    double column = pixel_size(painter);
    vec2 corner = vec_add_scaled(centre, lettering_size(painter, height, text), -0.5);
    corner = paint_snap(painter, corner, painter_is_ascii(painter) ? WHOLE_CELL : SQUARE_PIXEL);
    /* Its top is kept in view, whatever height its pixels came to. */
    corner.y = real_max(corner.y, viewport_bounds(&painter->viewport).low.y);
    bool has_backing = look_shows_grain(painter->canvas->look);
    /* One plate for all of it: what showed between the letters would be read as parts of them. */
    if (has_backing && rim != COLOUR_NONE) {
        vec2 far_corner = vec_add(corner, lettering_size(painter, height, text));
        /* On whole rows: what passes behind half a cell would fill the other half. */
        struct bounds plate = bounds_around(corner, far_corner, column);
        plate.low.y = paint_snap(painter, vec_sub(plate.low, (vec2){0, column / 2}), WHOLE_CELL).y;
        plate.high.y =
            paint_snap(painter, vec_add(plate.high, (vec2){0, column / 2}), WHOLE_CELL).y;
        paint_figure(painter, figure_box(plate),
                     (struct paint){.colour = rim, .layer = brush.layer});
    }
    for (; *text != '\0'; corner.x += pitch_of(*text++) * size * column) {
        if (painter_is_ascii(painter)) {
            type_letter(painter, corner, size, *text, brush);
            continue;
        }
        if (has_backing && rim == COLOUR_NONE)
            paint_letter(painter, vec_add(corner, (vec2){size > 1 ? column : 0, column}),
                         size * column, *text, (struct coat){.brush = {SHADOW, brush.layer}});
        paint_letter(painter, corner, size * column, *text, (struct coat){brush, .is_face = true});
    }
}

void lettering_draw(const struct painter *painter, vec2 centre, double height, struct brush brush,
                    const char *text)
{
    lettering_draw_rimmed(painter, centre, height, brush, COLOUR_NONE, text);
}

static void paint_small_star(const struct painter *painter, vec2 centre, double columns, bool solid,
                             colour face, enum layer layer)
{
    /* '#' is the rim, 'o' the inside, and '_' the shadow. */
    static const char *const spark[] = {"..##..", "##oo##", "..##..", NULL};
    static const char *const small[] = {
        "......##......", ".....####.....", "######oo######", "..##oooooo##..",
        "...###oo###...", "..####..####..", "..##......##..", NULL};
    static const char *const medium[] = {"........##........", "......##oo##......",
                                         "######oooooo######", "__##oooooooooo##__",
                                         "..__##oooooo##__..", "....##oo##oo##....",
                                         "..######__######..", "..####__..__####..",
                                         "..____......____..", NULL};
    colour hole = look_shows_grain(painter->canvas->look) ? face : SHADOW;
    const struct paint paints[] = {{.colour = face, .layer = layer},
                                   {.colour = solid ? lit(face, 0) : hole, .layer = layer},
                                   {.colour = solid ? SHADOW_OF_GOLD : SHADOW, .layer = layer}};
    struct pixel_art art = {medium, look_shows_grain(painter->canvas->look) ? "#o_" : "#o", paints,
                            QUADRANT, SQUARE_PIXEL};
    if (columns < 4.5)
        art.rows = spark;
    else if (columns < 6.4)
        art.rows = small;
    paint_pixel_art(painter, centre, art, false);
}

static void paint_shaped_star(const struct painter *painter, vec2 centre, double radius,
                              struct brush brush)
{
    enum { CORNERS = 10 };
    vec2 corners[CORNERS];
    for (int i = 0; i < CORNERS; i++)
        corners[i] = vec_add_scaled(centre, vec_from_angle((i * 0.2 - 0.5) * PI),
                                    i % 2 == 0 ? radius : radius * 0.5);
    paint_figure(painter, figure_polygon(corners, CORNERS),
                 (struct paint){.colour = brush.colour, .layer = brush.layer});
}

void lettering_star(const struct painter *painter, vec2 centre, double radius, bool solid,
                    struct brush brush)
{
    if (painter_is_ascii(painter)) {
        static const char *const art[2][4] = {{"  .  ", ".   .", " . . "},
                                              {"__A__", "'***'", " / \\ "}};
        draw_art(painter, centre, art[solid], false, brush);
        return;
    }
    colour face = solid ? brush.colour : HOLLOW;
    double column = pixel_size(painter);
    if (2 * radius / column < SMALLEST_SHAPED_STAR) {
        paint_small_star(painter, centre, 2 * radius / column, solid, face, brush.layer);
        return;
    }
    /* On a cell's border, so that the two halves mirror each other. */
    centre = paint_snap(painter, centre, SQUARE_PIXEL);
    if (look_shows_grain(painter->canvas->look))
        paint_shaped_star(painter, (vec2){centre.x, centre.y + column}, radius,
                          (struct brush){solid ? SHADOW_OF_GOLD : SHADOW, brush.layer});
    paint_shaped_star(painter, centre, radius, (struct brush){face, brush.layer});
    paint_shaped_star(painter, centre, radius * 0.6,
                      (struct brush){solid ? lit(face, 0) : SHADOW, brush.layer});
}
