/*
 * A walker's solid is a box round the dog as it faces either way, so there is always room to turn.
 * Underneath are a sole and two skids, which take any low step as a slope. Bees fly into this box,
 * and sting only the dog that is drawn.
 */
#pragma once

#include "savethedog/level/piece.h"

enum walker_part {
    WALKER_SOLE,
    WALKER_LEFT_SKID,
    WALKER_RIGHT_SKID,
    WALKER_LEFT_SIDE,
    WALKER_RIGHT_SIDE,
    WALKER_TOP,
    WALKER_PARTS
};

/* A part of the solid of a dog of either kind, about its centre. */
struct capsule level_dog_solid_part(enum level_kind kind, unsigned part, bool faces_left);
