/* A canvas with a world laid over it, and the cells in which the world's points lie. */
#pragma once

#include "savethedog/canvas/viewport.h"

struct painter {
    struct canvas *canvas;
    struct viewport viewport;
};

static inline bool painter_is_ascii(const struct painter *painter)
{
    return painter->canvas->look.glyphs == GLYPHS_ASCII;
}

/* The first if the display has symbols, or else the second. */
static inline wchar_t symbol_for(const struct painter *painter, wchar_t fancy, wchar_t plain)
{
    return look_has_symbols(painter->canvas->look) ? fancy : plain;
}

/* In world units. */
static inline double dot_size(const struct painter *painter)
{
    return 1 / painter->viewport.scale;
}

/* In world units: a column's width and half a row's height, which every display shows exactly. */
static inline double pixel_size(const struct painter *painter)
{
    return CELL_DOTS_WIDE / painter->viewport.scale;
}

static inline bool painter_shows(const struct painter *painter, vec2 point)
{
    return bounds_contain(viewport_bounds(&painter->viewport), point);
}

struct cell_place {
    int column, row;
};

/* It may be off the canvas. */
struct cell_place cell_place_of(const struct painter *painter, vec2 point);

/* NULL outside the clip. Paint that is not yet fitted does not show in it. */
struct cell *cell_holding(const struct painter *painter, vec2 point);

/* The highest thing drawn so far in a point's cell; LAYER_TEXT outside the clip. */
enum layer layer_at(const struct painter *painter, vec2 point);

/* The cells that a part of the world touches, within the clip. The ends are past the last. */
struct cell_range {
    int first_column, end_column, first_row, end_row;
};
struct cell_range cells_under(const struct painter *painter, struct bounds box);

struct bounds cell_bounds(const struct painter *painter, int column, int row);
vec2 cell_centre(const struct painter *painter, int column, int row);
struct bounds area_bounds(const struct painter *painter, struct area area);
