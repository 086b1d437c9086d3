/* Large capitals, digits and stars, as pixel art with a shadow or a rim. They need no box behind
 * them. */
#pragma once

#include "savethedog/canvas/draw.h"

/* In world units. Pixels are whole, so the height is only near to the one asked for. */
vec2 lettering_size(const struct painter *painter, double height, const char *text);
void lettering_draw(const struct painter *painter, vec2 centre, double height, struct brush brush,
                    const char *text);

/* With a rim all round in place of the shadow, for any background. */
void lettering_draw_rimmed(const struct painter *painter, vec2 centre, double height,
                           struct brush brush, colour rim, const char *text);

/* A five-pointed star, solid or hollow. */
void lettering_star(const struct painter *painter, vec2 centre, double radius, bool solid,
                    struct brush brush);
