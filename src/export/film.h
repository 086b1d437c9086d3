/* A round as a series of canvases. */
#pragma once

#include "savethedog/export/export.h"

struct film {
    const struct export_def *def;
    struct look look;
    bool still; /* one frame, of the last tick */
};

/* Each finished canvas, and for how long it stays. */
typedef void frame_taker(void *context, const struct canvas *canvas, double seconds);

/* Gives the same frames every time. The def's ticks must lie within the round. */
void film_play(const struct film *film, frame_taker *take, void *context);
