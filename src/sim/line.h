#pragma once

#include "elements/nail.h"
#include "solids/solids.h"

/* Makes a solid of the drawn line, and moves its points to be about its pose. */
struct solid *line_add(struct solids *solids, const struct tuning *tuning, struct path *line,
                       struct nailing nailing);
