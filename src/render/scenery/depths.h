/* The air in caves, shafts and pits. */
#pragma once

#include "outlook.h"

/*
 * Fills each cave and shaft with the colour at its mouth, or with `underground` if it has none.
 * Through a narrow gap, the edge of a hill or of a band of sky would look like a liquid or a lid.
 */
void depths_paint_hollows(const struct outlook *outlook, const struct painter *painter,
                          colour underground);

/* Where there is no floor, arrows point the way down, and in 24 bits the view darkens. */
void depths_darken_pits(const struct outlook *outlook, const struct painter *painter,
                        bool by_night);
