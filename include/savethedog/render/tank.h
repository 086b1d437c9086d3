/* The aquarium as a picture, on the terminal's own background. */
#pragma once

#include "savethedog/render/scene.h"
#include "savethedog/tank/tank.h"

static inline vec2 tank_size_of(struct area area)
{
    return vec_scale((vec2){area.columns * CELL_DOTS_WIDE, area.rows * CELL_DOTS_HIGH},
                     TANK_UNITS_PER_DOT);
}

/* Covers the viewport's area. `floor` keeps the sand and rocks between frames. */
void tank_draw(const struct painter *painter, const struct tank *tank, struct backdrop *floor,
               bool with_ripples);

/* How far a fish's picture reaches above its spine, in units. */
double fish_half_height(const struct fish *fish);
