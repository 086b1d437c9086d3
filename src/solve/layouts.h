/* The families of landscape that generated levels are drawn from. */
#pragma once

#include "chance.h"
#include "savethedog/level/level.h"

size_t layout_count(void);

/* A named level of one family. It may be invalid, free or impossible. The caller destroys it. */
struct level *layout_draw(size_t family, struct random *stream);
