/* The things' part in a round. A level without any runs none of it. */
#pragma once

#include "world.h"

void things_init(struct world *world);
void things_build(struct world *world, enum level_presence presence);
/* Shows which nails and rings a line, in world units, would be fastened to. */
void things_meet_line(struct world *world, const struct path *line);
void things_fasten(struct world *world);
void things_before_step(struct world *world);
void things_after_substep(struct world *world);
void things_after_step(struct world *world);
void things_free(struct world *world);
