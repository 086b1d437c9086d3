/* What a round costs on the wire, counted from the real encoder with no clock involved. */
#pragma once

#include "savethedog/level/level.h"

/* The bytes sent at 80x24 and 30 frames a second, from pen down until everything is at rest. */
size_t round_bytes(const struct level *level, const struct path *stroke, bool with_effects);
