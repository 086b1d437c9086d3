/* What is fine, drawn as dots or characters over the paint. Everything is in world units. */
#pragma once

#include "savethedog/canvas/painter.h"

void draw_dot(const struct painter *painter, vec2 at, struct brush brush);

/* Filled, and never less than a dot thick. */
void draw_capsule(const struct painter *painter, struct capsule capsule, struct brush brush);

static inline void draw_disc(const struct painter *painter, vec2 centre, double radius,
                             struct brush brush)
{
    draw_capsule(painter, (struct capsule){centre, centre, radius}, brush);
}

/* A line of some thickness, or one dot thick at radius 0. In ASCII it follows its slope. */
void draw_stroke(const struct painter *painter, struct capsule capsule, struct brush brush);

/* Clockwise from the tip of `spoke`, in straight sides. */
void draw_arc(const struct painter *painter, vec2 centre, vec2 spoke, double radians, int sides,
              struct brush brush);
void draw_ring(const struct painter *painter, vec2 centre, double radius, struct brush brush);

/* A dot every `spacing` dots along a path. */
void draw_dotted(const struct painter *painter, const struct path *path, double spacing,
                 struct brush brush);
void draw_dotted_ring(const struct painter *painter, vec2 centre, double radius, double spacing,
                      struct brush brush);

/* Sets every dot within `box` to what `shade` gives for its centre, unless that is SHADE_SKIP. */
#define SHADE_SKIP ((colour)1)
typedef colour shader(const void *context, vec2 world);
void draw_shaded(const struct painter *painter, struct bounds box, enum layer layer, shader *shade,
                 const void *context);

/* One character in the cell that holds a point. */
void draw_glyph(const struct painter *painter, vec2 at, wchar_t glyph, struct brush brush);

/* Text centred on a point. It is shifted to stay in view, and recoloured to stay legible. */
void draw_label(const struct painter *painter, vec2 at, struct text_style style, const char *text);

/* Rows of ASCII, ending at NULL, centred on a point. Mirroring swaps slashes and brackets too. */
void draw_art(const struct painter *painter, vec2 centre, const char *const *rows, bool mirrored,
              struct brush brush);
