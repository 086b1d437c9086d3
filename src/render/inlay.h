/* Characters that are set into a body, and so lie in its layer and not on top of everything. */
#pragma once

#include "savethedog/canvas/paint.h"

/* Fills a point's cell and sets a character in it: an eye too small to be painted. */
void draw_eye(const struct painter *painter, vec2 at, wchar_t glyph, struct brush brush,
              colour face);

/* Whether a box is in view, and its cells hold nothing but scenery and effects. */
bool is_open_air(const struct painter *painter, struct bounds box);

/*
 * Narrow characters, centred on a point, on the colours that are there. False, with nothing
 * written, if they would lie on the land, a prop, a dog or the line.
 */
bool write_in_air(const struct painter *painter, vec2 at, colour ink, const char *text);

/* The same on a strip of colour, wherever it lies. */
void draw_tag(const struct painter *painter, vec2 at, struct brush brush, colour strip,
              const char *text);
