/* Each writes a film to a stream, and is false if its library refused. */
#pragma once

#include <stdio.h>

#include "film.h"

bool write_gif(const struct film *film, FILE *out);
bool write_png(const struct film *film, FILE *out);
bool write_cast(const struct film *film, FILE *out);
bool write_text(const struct film *film, FILE *out);

static inline bool cells_look_alike(const struct cell *a, const struct cell *b)
{
    return a->glyph == b->glyph && a->foreground == b->foreground &&
           a->background == b->background && a->style == b->style && a->layer == b->layer &&
           wmemcmp(a->marks, b->marks, CELL_MOST_MARKS) == 0;
}
