/* Turns contacts into events. It keeps no state and never deduplicates. */
#pragma once

#include "world.h"

void contacts_listen(struct world *world);

/* After a tick. Bees fly into a walker's solid, so the engine cannot tell of these stings. */
void contacts_sting_walker(struct world *world, size_t index);
