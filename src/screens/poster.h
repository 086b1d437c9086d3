/* A still from a real round, behind the title and the ending. */
#pragma once

#include "savethedog/render/scene.h"
#include "savethedog/sim/round.h"

/* All zero stands for the title's scene; a level and a round may be put in instead. */
struct poster {
    struct level *level;
    struct sim_round *round;
    struct backdrop backdrop;
};

/* The round after some ticks, which are played at the first drawing. */
struct painter poster_draw(struct poster *poster, struct canvas *canvas, int ticks,
                           struct moment moment);
void poster_free(struct poster *poster);
