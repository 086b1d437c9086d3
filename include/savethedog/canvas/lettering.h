/* Large capitals, digits and stars, as pixel art. */
#pragma once

#include "savethedog/canvas/draw.h"

/* In world units. Pixels are whole, so the height is only near to the one asked for. */
vec2 lettering_size(const struct painter *painter, double height, const char *text);
struct bounds lettering_bounds(const struct painter *painter, vec2 centre, double height,
                               const char *text);

/* With a shadow, so that it needs nothing behind it. */
void lettering_draw(const struct painter *painter, vec2 centre, double height, struct brush brush,
                    const char *text);

/* Without one, for a plate. */
void lettering_draw_flat(const struct painter *painter, vec2 centre, double height,
                         struct brush brush, const char *text);

/* A five-pointed star, solid or hollow. */
void lettering_star(const struct painter *painter, vec2 centre, double radius, bool solid,
                    struct brush brush);
