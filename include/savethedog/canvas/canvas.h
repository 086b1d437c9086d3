/* A grid of character cells, each of which can be painted in, or drawn in as 2 x 4 dots. */
#pragma once

#include <stdbool.h>
#include <wchar.h>

#include "savethedog/canvas/colour.h"

enum glyph_set { GLYPHS_BRAILLE, GLYPHS_BLOCKS, GLYPHS_ASCII, GLYPH_SET_COUNT };
extern const char *const glyph_set_names[GLYPH_SET_COUNT];

enum { COLOURS_24BIT = 1 << 24 };

/* What the display can show. */
struct look {
    enum glyph_set glyphs;
    int colours;  /* COLOURS_24BIT, 256, 16, 8 or 0 */
    bool console; /* the Linux console: of the block glyphs, only halves and shades */
    bool light;   /* the terminal's own background is light */
    bool mosaics; /* the terminal draws sextants itself, whatever its font */
};

/* Whether bodies are solid blocks of colour. Otherwise they are dots, or characters. */
static inline bool look_is_solid(struct look look)
{
    return look.colours > 0 && look.glyphs != GLYPHS_ASCII;
}

/* Whether it has the colours for far scenery, grain and shadows. */
static inline bool look_shows_grain(struct look look)
{
    return look_is_solid(look) && look.colours >= 256;
}

/* Whether it has symbols such as stars and arrows. */
static inline bool look_has_symbols(struct look look)
{
    return look.glyphs != GLYPHS_ASCII && !look.console;
}

/* The 0xRRGGBB that a display shows for a colour, as far as that can be known. */
uint32_t look_rgb(struct look look, colour value);

/* The ink, or else white or black if it would be hard to see on that ground. */
colour look_legible(struct look look, colour ink, colour ground);

/* Lowest first. In one cell, dots below LAYER_THING give way entirely to any higher dot. */
enum layer {
    LAYER_SKY,
    LAYER_NET,
    LAYER_TERRAIN,
    LAYER_EFFECT,
    LAYER_LETTERING,
    LAYER_GUIDE,
    LAYER_THING,
    LAYER_DOG,
    LAYER_BEE,
    LAYER_LINE,
    LAYER_MARK,
    LAYER_TEXT,
};

enum { STYLE_BOLD = 1, STYLE_REVERSE = 2 };
enum { CELL_DOTS_WIDE = 2, CELL_DOTS_HIGH = 4, CELL_MOST_MARKS = 2 };

/* It has no padding, so cells can be compared as bytes. */
struct cell {
    wchar_t glyph;                  /* 0 in the second half of a wide character */
    wchar_t marks[CELL_MOST_MARKS]; /* combining characters */
    uint8_t style;
    uint8_t layer; /* the highest that shows */
    uint8_t foreground_layer, background_layer;
    colour foreground, background;
    colour ground; /* the background if something else takes the cell over */
};

/* Whether it is air in two colours: see canvas_stipple. */
static inline bool cell_is_stippled(const struct cell *cell)
{
    return cell->glyph == L'░' && cell->layer == LAYER_SKY;
}

/* Whether it shows nothing but colour. */
static inline bool cell_is_blank(const struct cell *cell)
{
    return cell->glyph == L' ' || cell_is_stippled(cell);
}

/* In cells, from 0. */
struct area {
    int column, row, columns, rows;
};

static inline bool area_contains(struct area area, int column, int row)
{
    return column >= area.column && column < area.column + area.columns && row >= area.row &&
           row < area.row + area.rows;
}

struct pending_cell;

struct canvas {
    int columns, rows;
    struct look look;
    struct area clip; /* nothing is drawn outside it */
    struct cell *cells;
    /* Only the cells that have been painted or dotted since the last finish are pending. */
    struct pending_cell *pending;
    size_t pending_count, pending_capacity;
    uint32_t *pending_numbers; /* for each cell: from 1, or 0 for none */
};

struct canvas *canvas_create(int columns, int rows, struct look look);
void canvas_destroy(struct canvas *canvas);

/* A frame is: clear, draw, finish. Finishing turns the paint and the dots into glyphs. */
void canvas_clear(struct canvas *canvas);
void canvas_finish(struct canvas *canvas);

static inline struct area canvas_area(const struct canvas *canvas)
{
    return (struct area){0, 0, canvas->columns, canvas->rows};
}

static inline struct cell *canvas_cell(const struct canvas *canvas, int column, int row)
{
    return &canvas->cells[row * canvas->columns + column];
}

/* Clips to the part of `area` that is on the canvas, and returns the clip that it replaces. */
struct area canvas_clip(struct canvas *canvas, struct area area);

struct brush {
    colour colour;
    enum layer layer;
};

/* x and y count dots. */
void canvas_dot(struct canvas *canvas, int x, int y, struct brush brush);

/* One narrow character on the cell's present background, unless something higher is there. */
void canvas_glyph(struct canvas *canvas, int column, int row, wchar_t glyph, struct brush brush);

/* Makes a cell's character bold, unless there are so few colours that it would change colour. */
void canvas_embolden(struct canvas *canvas, int column, int row);

/*
 * Mixes a share of a tint into a whole cell, to the nearest quarter, with the shade characters.
 * It gives 256 colours the steps that they lack. From a half, the cell loses its shape.
 */
void canvas_stipple(struct canvas *canvas, int column, int row, colour tint, double share);

/* The highest thing drawn in a cell so far; LAYER_TEXT outside the clip. */
enum layer canvas_layer_at(const struct canvas *canvas, int column, int row);

/* Blanks an area and covers whatever was drawn in it, for a panel or a bar. */
void canvas_fill(struct canvas *canvas, struct area area, colour background);

/* A background of COLOUR_NONE keeps each cell's present one. */
struct text_style {
    colour foreground, background;
    uint8_t style;
};

/* UTF-8 on top of everything, cut at the clip. Both return the column after it. */
int canvas_text(struct canvas *canvas, int column, int row, struct text_style style,
                const char *text);
int canvas_printf(struct canvas *canvas, int column, int row, struct text_style style,
                  const char *format, ...) __attribute__((format(printf, 5, 6)));

/* Wraps text into an area and returns the rows that it needs. With no rows it only measures. */
int canvas_paragraph(struct canvas *canvas, struct area area, struct text_style style, bool centred,
                     const char *text);

/* The first if the display has symbols, or else the second. */
static inline const char *canvas_symbol(const struct canvas *canvas, const char *fancy,
                                        const char *plain)
{
    return look_has_symbols(canvas->look) ? fancy : plain;
}
