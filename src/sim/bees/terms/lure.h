#pragma once

#include "world.h"

/* Once a tick for each bee, before it steers: the nearest bear or flower that draws it, if any. */
void lure_choose(const struct world *world, struct bee *bee);
