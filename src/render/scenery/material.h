/* What fills a fixed piece: soil, ice or lava, coloured by how deep each spot lies in it. */
#pragma once

#include "noise.h"
#include "savethedog/canvas/paint.h"
#include "savethedog/level/goal_pieces.h"

/* All in units. */
struct spot {
    vec2 at;
    double below;     /* the surface straight above */
    double inside;    /* from the nearest surface in any direction */
    double thickness; /* from the surface above to the one below */
    double dot;       /* the size of one; anything finer is lost */
};

/* The top of the ground keeps its crust. On a peg or a shelf it is thinner, so that both show. */
static inline bool spot_is_crust(const struct spot *spot)
{
    return spot->below < real_min(16, spot->thickness / 3);
}

/* SHADE_SKIP keeps what is there. */
typedef colour material(const struct spot *spot);

/* A peg too small to be round, which is left to pegs.c. */
bool material_leaves_out(const struct viewport *viewport, const struct level_piece *piece);

/* Sets the flag of each dot of a viewport, row by row, that a piece of the kind covers. */
void material_mark_covered(struct viewport viewport, const struct level *level,
                           enum level_kind kind, bool *covered);

/* Paints every piece of a kind in one colour, moved down by `lowered` units. */
void material_paint_flat(const struct painter *painter, const struct level *level,
                         enum level_kind kind, double lowered, struct paint paint);

struct grain {
    material *material;
    colour rim; /* round the walls and undersides; may be unset */
};

/* Adds grain to what is painted in `layer`. Pieces that touch are one mass, with no seam. */
void material_paint_grain(const struct painter *painter, const struct level *level,
                          enum level_kind kind, enum layer layer, struct grain grain);

/* A colour along a list of them, for a share from 0 to 1. In 24 bits there are steps between. */
colour material_ramp(const colour *colours, size_t count, double share);
#define RAMP(colours, share) material_ramp(colours, sizeof(colours) / sizeof *(colours), share)

/* The same colour in 24 bits, and another of the 256: they have too few steps for a ramp. */
static inline colour colour_with_index(colour value, uint8_t index)
{
    return COLOUR_RGB(colour_true(value), index, colour_basic(value));
}

/* Stones are scattered `spacing` apart, in a share of the places where one could be. */
struct stones {
    double spacing, share;
    double radius; /* of the largest */
    colour lit, shaded;
};

/* The colour of the stone at a spot, or else `otherwise`. */
colour material_stones(const struct spot *spot, struct stones stones, colour otherwise);

/* Beside the world nothing is solid, so pieces are painted only within this. */
extern const struct figure material_world;
