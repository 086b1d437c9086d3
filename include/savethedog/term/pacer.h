/*
 * Holds frames back on a slow link. Every frame ends with a question that the terminal answers
 * once it has drawn it, and only so many may be unanswered. Times are in seconds.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { PACER_MOST_PENDING = 128 };

struct pacer {
    double frame_seconds;
    double sent[PACER_MOST_PENDING]; /* a ring of unanswered frames' times */
    size_t first, pending;
    size_t bytes_pending;
    bool answered; /* ever; a terminal that never answers is not paced */
    double least_round_trip, last_heard;
    double window;
    double slow_until;
};

struct pacer pacer_start(double frame_seconds);
void pacer_sent(struct pacer *pacer, size_t bytes, double now);
void pacer_answered(struct pacer *pacer, double now);

/* When the next frame may go if no answer comes first: now, or when answers count as lost. */
double pacer_next_frame(const struct pacer *pacer, double now);

/* Whether frames have lately queued up on the way, so that decoration is better left out. */
bool pacer_link_is_slow(const struct pacer *pacer, double now);
