/* A cell while it is being drawn, and the steps that turn it into a glyph and two colours. */
#pragma once

#include "savethedog/canvas/blocks.h"
#include "savethedog/canvas/canvas.h"

/* The samples of a cell that have one colour. */
struct patch {
    sample_mask mask;
    colour colour;
    uint8_t layer, emphasis;
};

/* Together they cover the cell, and none overlaps another. */
enum { MOST_PATCHES = 6 };
struct patches {
    int count;                            /* 0 until the cell is painted */
    struct patch items[MOST_PATCHES + 1]; /* one to spare while adding */
};

enum { CELL_DOTS = CELL_DOTS_WIDE * CELL_DOTS_HIGH };

/* Numbered across, then down. A dot of COLOUR_NONE is unset. */
struct dots {
    colour colours[CELL_DOTS];
    uint8_t layers[CELL_DOTS];
};

struct pending_cell {
    int cell;        /* its index in the canvas */
    int top_painted; /* the highest layer, or -1 */
    bool dotted;
    struct patches patches;
    struct dots dots;
};

/* canvas.c. The cell must be on the canvas. The pointer lasts until the next is opened. */
struct pending_cell *pending_find(const struct canvas *canvas, int column, int row); /* or NULL */
struct pending_cell *pending_open(struct canvas *canvas, int column, int row);

/* finish.c. Fits what has been painted in a cell so far, so that its `ground` is up to date. */
void canvas_settle(struct canvas *canvas, int column, int row);

/* patches.c */

/* Starts from what the cell shows, unless the patches have been begun. */
void patches_begin(struct patches *patches, const struct cell *cell);

/* The samples whose layer is within a range. */
sample_mask patches_within(const struct patches *patches, int lowest, int highest);

/* Covers whatever is there. Past MOST_PATCHES, the smallest joins the one most like it. */
void patches_add(struct patches *patches, struct patch patch);

/* The patch with the most samples among those of a mask. */
const struct patch *patches_largest(const struct patches *patches, sample_mask among);

/* The layer that a cell's `ground` was painted in. */
enum layer cell_ground_layer(const struct cell *cell);

/* Puts a character in a cell, on its ground. */
void cell_put(struct cell *cell, wchar_t glyph, struct brush brush);

/* fit.c */
struct cell fit_patches(const struct patches *patches, struct look look);

/* How unlike two 0xRRGGBB look, from 0 to about 2000. */
int rgb_distance(uint32_t first, uint32_t second);

/* dots.c. Both leave the cell alone if it holds something higher than the dots. */
void dots_to_glyph(const struct dots *dots, struct look look, struct cell *cell);

/* Where blocks stand in for braille: paints the dots, if they are bold enough for a block. */
bool dots_to_patches(struct pending_cell *pending, struct look look, const struct cell *cell);
