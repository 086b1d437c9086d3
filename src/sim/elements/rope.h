/* The rules of a rope, which a balloon's string shares. */
#pragma once

#include "world.h"

void rope_init(struct world *world, struct thing *thing);
void rope_meet_line(struct thing *thing, const struct path *line);
void rope_fasten(struct world *world, struct thing *thing);
/* Lets go of what is gone, swings a loose end, and shows both ends. */
void rope_follow(struct world *world, struct thing *thing);
/* Lets go of whatever the ring holds. */
void rope_release(struct thing *thing);
