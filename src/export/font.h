/* Letters for pictures. */
#pragma once

#include <wchar.h>

#include "savethedog/base/vec.h"

/* Whether a printable ASCII character covers a point of its cell, which is 1 wide and 2 high. */
bool font_covers(char character, vec2 at, double pen_radius);

/* The same for the other symbols that the game draws. Any character besides is a hollow box. */
bool symbol_covers(wchar_t symbol, vec2 at, double pen_radius);
