#pragma once

#include "world.h"

/* After a tick: an event for each bear that has burnt or left the world without its stings. */
void bears_notice_gone(struct world *world);
