/* Bold capitals and digits, in square pixels. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { PIXEL_FONT_HIGH = 7 };

int pixel_font_width(char letter);

/* False outside the letter's box, and for a letter that the font lacks. */
bool pixel_font_is_inked(char letter, int x, int y);
