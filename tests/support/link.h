/* A network link with endless buffers, simulated between a mute pty's program and its terminal. */
#pragma once

#include "support/pty.h"

/* Every frame ends with this question. */
#define LINK_FRAME_END "\033[5n"

enum { LINK_MOST_FRAMES = 4096 };

/* Set the first three; the rest starts at zero. Times are in seconds. */
struct link {
    struct pty *pty;
    double bytes_per_second, round_trip;
    size_t carried; /* of the pty's output */
    double busy_until;
    struct link_frame {
        double written, shown;
    } frames[LINK_MOST_FRAMES];
    size_t frame_count, answered;
};

/* Carries frames one way and their answers the other, for this long. */
void link_run(struct link *link, double seconds);
