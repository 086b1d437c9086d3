#pragma once

#include "savethedog/level/level.h"

/*
 * The flight of a point that is thrown from the middle of a spring pad, tick by tick, until it
 * meets terrain or leaves the world. It leaves out zones and props. The caller frees it.
 */
struct path sim_spring_flight(const struct level *level, const struct level_piece *pad);
