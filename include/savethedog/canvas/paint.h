/*
 * Solid shapes in full colour. They are painted into each cell's samples, and when the canvas is
 * finished every cell that was touched gets the block glyph and two colours that come nearest.
 * What is fine is drawn on top, as dots: see draw.h.
 *
 * Paint covers what is in its own layer or a lower one, so within a layer the later wins.
 *
 * Where the look is not solid (no colours, or ASCII), paint up to LAYER_TERRAIN shows as the
 * outline of the terrain; higher paint becomes dots, and a basic colour of BLACK a hole in them.
 */
#pragma once

#include "savethedog/canvas/blocks.h"
#include "savethedog/canvas/draw.h"
#include "savethedog/canvas/figure.h"

struct paint {
    colour colour; /* COLOUR_NONE is the terminal's own background */
    enum layer layer;
    /* Where a cell cannot show all, each sample counts 1 + this many times: for an eye or a rim. */
    uint8_t emphasis;
    bool atop;                   /* only over what is already in the same layer */
    const struct figure *within; /* only inside this figure too; may be NULL */
};

void paint_figure(const struct painter *painter, struct figure figure, struct paint paint);

/* Asks `shade` for each sample, which is far slower. The paint's own colour is not used. */
void paint_shaded(const struct painter *painter, struct figure figure, struct paint paint,
                  shader *shade, const void *context);

/* Evenly spaced colours, from one height in the world to another. */
struct gradient {
    const colour *colours;
    size_t count;
    double top, bottom;
};

/* Smooth in 24 bits; with fewer, each colour is a band. */
colour gradient_at(struct gradient gradient, double height);

/* One colour for each row of cells, so that they stay blank. The paint's own is not used. */
void paint_gradient(const struct painter *painter, struct figure figure, struct paint paint,
                    struct gradient gradient);

/* In 256 colours, what one index becomes under a veil. */
struct recolouring {
    uint8_t from, to;
};

/* A translucent wash. In 16 colours or 8 it shows only from a strength of a half, as its tint. */
struct veil {
    colour tint;
    double strength;  /* from 0 to 1 */
    enum layer up_to; /* higher paint is left alone */
    /* An index that is not listed stays as it is, or if `rounds` becomes the nearest to the mix. */
    const struct recolouring *indices;
    size_t index_count;
    bool rounds;
};

void paint_veil(const struct painter *painter, struct figure figure, struct veil veil);

/* Over all the paint so far from layer `lowest` up, and behind such layers' dots and characters. */
void paint_veil_blocks(const struct painter *painter, enum layer lowest, struct veil veil);

/* A veil that fades away from a point, cell by cell. It shows only in 24 bits. */
void paint_glow(const struct painter *painter, vec2 centre, double radius, struct veil veil);

/* A size in samples. */
struct samples {
    int wide, high;
};

#define WHOLE_CELL ((struct samples){CELL_SAMPLES_WIDE, CELL_SAMPLES_HIGH})
#define SQUARE_PIXEL ((struct samples){CELL_SAMPLES_WIDE, CELL_SAMPLES_HIGH / 2})
#define QUADRANT ((struct samples){CELL_SAMPLES_WIDE / 2, CELL_SAMPLES_HIGH / 2})

/* The nearest world point on a grid that has a line at each cell's border. */
vec2 paint_snap(const struct painter *painter, vec2 world, struct samples step);

/* A box of samples, counted from the canvas's corner. It may lie in several cells, or in none. */
void paint_pixel(struct canvas *canvas, int x, int y, struct samples size,
                 const struct paint *paint);

/* A picture too small to be left to rounding. It keeps its size at any scale. */
struct pixel_art {
    const char *const *rows; /* of equal length, ending at NULL */
    const char *keys;        /* the character for each paint; any other is clear */
    const struct paint *paints;
    struct samples pixel;
    struct samples step; /* of the grid that its corner is snapped to */
};

/* Returns where its centre came to lie. */
vec2 paint_pixel_art(const struct painter *painter, vec2 centre, struct pixel_art art,
                     bool mirrored);
