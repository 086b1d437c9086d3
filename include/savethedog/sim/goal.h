/* What a round is played for. A goal is a row in level/goals.def and a file in src/sim/goals. */
#pragma once

#include "savethedog/sim/view.h"

struct sim_goal {
    const char *aim; /* one sentence for the player */
    /* After each tick of a running round. It must decide by the view's last tick. */
    struct sim_outcome (*judge)(const struct sim_view *view);
    /* How near a lost round came to a win, from 0 to 1. The solver climbs it. */
    double (*progress)(const struct sim_view *view);
    /* The form that it takes with a level's pieces. NULL if it has only one. */
    const struct sim_goal *(*form_for)(const struct level *level);
};

const struct sim_goal *sim_goal_of(const struct level *level);
