/* Large letters for ASCII, where dots would come out as a jumble: whole cells of '#'. */
#pragma once

#include "savethedog/render/draw.h"

void banner_draw(const struct painter *painter, vec2 centre, double height, struct brush brush,
                 const char *text);
