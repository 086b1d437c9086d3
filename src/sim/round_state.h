#pragma once

#include "savethedog/sim/pen.h"
#include "savethedog/sim/round.h"
#include "world.h"

struct sim_round {
    struct sim_pen *pen;
    struct path line; /* once launched */
    struct world world;
    struct sim_view view;
};
