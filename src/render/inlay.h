/* Characters that are set into a body, and so lie in its layer and not on top of everything. */
#pragma once

#include "savethedog/canvas/paint.h"

/* Fills a point's cell and sets a character in it: an eye too small to be painted. */
void draw_eye(const struct painter *painter, vec2 at, wchar_t glyph, struct brush brush,
              colour face);

/* Whether a box is in view, and its cells hold nothing but scenery and effects. */
bool is_open_air(const struct painter *painter, struct bounds box);

/* Narrow characters on a strip of colour, centred on a point. Actors and the line go in front. */
void draw_tag(const struct painter *painter, vec2 at, colour ink, colour strip, const char *text);

static inline void draw_name_tag(const struct painter *painter, vec2 at, const char *text)
{
    draw_tag(painter, at, COLOUR(16, BLACK), COLOUR(231, WHITE), text);
}
