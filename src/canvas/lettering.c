#include "savethedog/canvas/lettering.h"

#include "pixel_font.h"
#include "savethedog/canvas/paint.h"

#define SHADOW COLOUR_RGB(0x202840, 235, BLACK)
#define SHADOW_OF_GOLD COLOUR_RGB(0xd08000, 172, BLACK) /* a dark one gives a star boots */
#define HOLLOW COLOUR_RGB(0x687088, 243, BLUE)
#define SMALLEST_SHAPED_STAR 12.0 /* columns across */
#define LEAST_FULL_HEIGHT 5.75    /* half rows; lower letters are compact */
enum { SPACE_PITCH = 3, SHORT_ROWS = 5 };

/* The font's rows that are kept where there is no room for all. */
static const int short_rows[SHORT_ROWS] = {0, 2, 3, 4, 6};

/* How the font is shown. */
struct face {
    int size;        /* the columns to each of its pixels; 0 if the text cannot fit */
    bool is_compact; /* its pixels are quadrants, and it is short */
};

/* In the font's pixels. */
static int pitch_of(char letter, struct face face)
{
    if (letter == ' ')
        return SPACE_PITCH;
    return pixel_font_width(letter) + (face.is_compact ? 2 : 1);
}

static int columns_of(const char *text, struct face face)
{
    int width = 0;
    for (; *text != '\0'; text++)
        width += pitch_of(*text, face);
    return int_max(face.is_compact ? (width - 1) / 2 : width - 1, 1) * face.size;
}

static struct face face_for(const struct painter *painter, double height, const char *text)
{
    double half_rows = height / pixel_size(painter);
    struct face face = {1,
                        half_rows < LEAST_FULL_HEIGHT && look_has_symbols(painter->canvas->look)};
    int wanted = (int)(half_rows / PIXEL_FONT_HIGH + 0.4);
    face.size =
        int_min(int_max(wanted, 1), painter->viewport.area.columns / columns_of(text, face));
    return face;
}

static int typed_rows(int size)
{
    return SHORT_ROWS * ((size + 1) / 2);
}

static int pixels_high(struct face face)
{
    return face.is_compact ? SHORT_ROWS : PIXEL_FONT_HIGH;
}

vec2 lettering_size(const struct painter *painter, double height, const char *text)
{
    struct face face = face_for(painter, height, text);
    int half_rows =
        painter_is_ascii(painter) ? 2 * typed_rows(face.size) : pixels_high(face) * face.size;
    return vec_scale((vec2){columns_of(text, face), half_rows}, pixel_size(painter));
}

/* Lit from above: `depth` is from 0 at the top to 1 at the bottom. It shows only in 24 bits. */
static colour lit(colour face, double depth)
{
    return colour_mix(face, COLOUR_STRONG, 0.45 * (1 - depth) * (1 - depth));
}

/* A letter or its shadow. */
struct coat {
    struct brush brush;
    bool is_lit;
};

/* One of the font's pixels, in units. */
static vec2 pixel_of(const struct painter *painter, struct face face)
{
    return vec_scale((vec2){face.is_compact ? 0.5 : 1, 1}, face.size * pixel_size(painter));
}

/* A row of the letter is painted in runs, which is several times faster than by pixels. */
static void paint_letter(const struct painter *painter, vec2 corner, struct face face, char letter,
                         struct coat coat)
{
    struct placement placement = {corner, .scale = pixel_of(painter, face)};
    for (int y = 0; y < pixels_high(face); y++) {
        int font_row = face.is_compact ? short_rows[y] : y;
        struct paint paint = {.colour = coat.brush.colour, .layer = coat.brush.layer};
        if (coat.is_lit)
            paint.colour = lit(paint.colour, font_row / (PIXEL_FONT_HIGH - 1.0));
        for (int x = 0; x < pixel_font_width(letter); x++) {
            int first = x;
            while (pixel_font_is_inked(letter, x, font_row))
                x++;
            struct bounds run = {placement_to_world(&placement, (vec2){first, y}),
                                 placement_to_world(&placement, (vec2){x, y + 1})};
            if (x > first)
                paint_figure(painter, figure_box(run), paint);
        }
    }
}

/* A character is twice as high as a pixel, so it takes the short rows. */
static void type_letter(const struct painter *painter, vec2 corner, int size, char letter,
                        struct brush brush)
{
    vec2 cell = vec_round(viewport_to_cells(&painter->viewport, corner));
    int height = typed_rows(size);
    for (int row = 0; row < height; row++)
        for (int column = 0; column < pixel_font_width(letter) * size; column++)
            if (pixel_font_is_inked(letter, column / size, short_rows[row * SHORT_ROWS / height]))
                canvas_glyph(painter->canvas, (int)cell.x + column, (int)cell.y + row, L'#', brush);
}

struct bounds lettering_bounds(const struct painter *painter, vec2 centre, double height,
                               const char *text)
{
    vec2 size = lettering_size(painter, height, text);
    vec2 corner = paint_snap(painter, vec_add_scaled(centre, size, -0.5),
                             painter_is_ascii(painter) ? WHOLE_CELL : SQUARE_PIXEL);
    /* Its top is kept in view, whatever height its pixels came to. */
    corner.y = real_max(corner.y, viewport_bounds(&painter->viewport).low.y);
    return (struct bounds){corner, vec_add(corner, size)};
}

static void draw_letters(const struct painter *painter, vec2 centre, double height,
                         struct brush brush, const char *text, bool has_shadow)
{
    struct face face = face_for(painter, height, text);
    if (face.size == 0) {
        draw_label(painter, centre, (struct text_style){brush.colour, COLOUR_NONE, STYLE_BOLD},
                   text);
        return;
    }
    double column = pixel_size(painter);
    vec2 corner = lettering_bounds(painter, centre, height, text).low;
    for (; *text != '\0'; corner.x += pitch_of(*text++, face) * pixel_of(painter, face).x) {
        if (painter_is_ascii(painter)) {
            type_letter(painter, corner, face.size, *text, brush);
            continue;
        }
        if (has_shadow)
            paint_letter(painter, vec_add(corner, (vec2){face.size > 1 ? column : 0, column}), face,
                         *text, (struct coat){.brush = {SHADOW, brush.layer}});
        paint_letter(painter, corner, face, *text, (struct coat){brush, .is_lit = true});
    }
}

void lettering_draw(const struct painter *painter, vec2 centre, double height, struct brush brush,
                    const char *text)
{
    draw_letters(painter, centre, height, brush, text, look_shows_grain(painter->canvas->look));
}

void lettering_draw_flat(const struct painter *painter, vec2 centre, double height,
                         struct brush brush, const char *text)
{
    draw_letters(painter, centre, height, brush, text, false);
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
    else if (columns < 7.5)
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
