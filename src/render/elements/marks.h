/* What the elements share: ways to mark the area of a piece. */
#pragma once

#include "elements/elements.h"
#include "savethedog/base/memory.h"
#include "scenery/material.h"

/* Of the box round it. */
vec2 piece_size(const struct level_piece *piece);

/* Borrows the piece's corners. */
struct figure piece_figure(const struct level_piece *piece);

/* With few colours, and in ASCII, every place has one. */
static inline bool has_dark_sky(const struct painter *painter, const struct theme *theme)
{
    return theme->dark || !look_shows_grain(painter->canvas->look);
}

static inline colour by_sky(const struct painter *painter, const struct theme *theme, colour by_day,
                            colour by_night)
{
    return has_dark_sky(painter, theme) ? by_night : by_day;
}

/* A cosine and sine, rounded to a multiple of `step` radians, so that what turns changes seldom. */
static inline vec2 turn_in_steps(vec2 turn, double step)
{
    return vec_from_angle(step * round(atan2(turn.y, turn.x) / step));
}

/* A glyph in every `every`th cell of an area, moved along by `stagger` from row to row. */
struct texture {
    wchar_t glyph;
    colour colour;
    int every, stagger;
    bool over_terrain;
};

void mark_texture(const struct painter *painter, const struct level_piece *piece,
                  struct texture texture);

/* A dot every `spacing` dots, just inside the piece's rim, where that spoils no outline. */
void mark_outline(const struct painter *painter, const struct level_piece *piece, double spacing,
                  colour shade);

/* A character in the air: it leaves the ground's cells alone. */
void mark_in_air(const struct painter *painter, vec2 at, wchar_t glyph, colour shade);

/* The same in bold, where that leaves its colour alone. */
void mark_boldly(const struct painter *painter, vec2 at, wchar_t glyph, colour shade);

/* The nearest of the eight ways, clockwise from 0 for right. */
enum { COMPASS_WAYS = 8 };
int compass_way(vec2 direction);
wchar_t arrow_towards(const struct painter *painter, vec2 direction);

/* Dots `spacing` dots apart from one point to another, on nothing but blank sky. */
void mark_specks(const struct painter *painter, vec2 from, vec2 to, double spacing, colour shade);

/* Of a thing that broke, across a box and above it. Only in a lost round, where they tell why. */
void mark_scraps(const struct element *element, struct bounds box, colour shade);

/* In ASCII, every cell from `inner` to `outer` units off the centre gets one character. */
void mark_ring_of_cells(const struct painter *painter, vec2 centre, double inner, double outer,
                        wchar_t glyph, colour shade);

/* Whether the line passes within `reach` units of a point. */
bool is_near_line(const struct sim_view *view, vec2 at, double reach);

/* A few characters on a body, unless the picture is too small for them. */
void mark_with_text(const struct painter *painter, vec2 at, colour shade, const char *text);

/* A cord or a pole, down to `to`. It is painted, since a character would notch an edge. */
void paint_upright(const struct painter *painter, colour shade, vec2 from, double to, double width);
