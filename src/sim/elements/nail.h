#pragma once

#include "world.h"

/* Whether a line passes within CATCH_RADIUS of a nail or a ring. If so, `at` moves onto the line.
 */
bool line_is_caught(const struct path *line, vec2 *at);

struct nailing {
    enum solid_nails nails;
    vec2 at; /* the point of the line that the first holds */
};
/* Of the line that the things last met. */
struct nailing nails_in_line(const struct world *world);
