#include "savethedog/term/pacer.h"

#include "savethedog/base/vec.h"

/* Seconds that a frame may spend queued, over the link's least round trip. */
#define EASY_DELAY 0.05
#define MOST_DELAY 0.10
#define LOST_AFTER 2.0        /* seconds of silence */
#define SLOWEST_LINK 1000.0   /* bytes/s, for judging how long a large frame may take */
#define SLOW_LINK_MEMORY 10.0 /* seconds */

struct pacer pacer_start(double frame_seconds)
{
    return (struct pacer){
        .frame_seconds = frame_seconds, .least_round_trip = INFINITY, .window = 2};
}

static double time_of_loss(const struct pacer *pacer)
{
    return real_max(pacer->sent[pacer->first], pacer->last_heard) + LOST_AFTER +
           (double)pacer->bytes_pending / SLOWEST_LINK;
}

void pacer_sent(struct pacer *pacer, size_t bytes, double now)
{
    if (pacer->pending == PACER_MOST_PENDING ||
        (pacer->pending > 0 && now >= time_of_loss(pacer))) {
        /* The terminal has gone quiet: play on unpaced until it answers again. */
        pacer->pending = pacer->bytes_pending = 0;
        pacer->answered = false;
    }
    pacer->sent[(pacer->first + pacer->pending++) % PACER_MOST_PENDING] = now;
    pacer->bytes_pending += bytes;
}

void pacer_answered(struct pacer *pacer, double now)
{
    if (pacer->pending == 0)
        return;
    double round_trip = now - pacer->sent[pacer->first];
    pacer->first = (pacer->first + 1) % PACER_MOST_PENDING;
    if (--pacer->pending == 0)
        pacer->bytes_pending = 0;
    pacer->bytes_pending = (size_t)real_min((double)pacer->bytes_pending, 20 * SLOWEST_LINK);
    pacer->last_heard = now;
    pacer->least_round_trip = real_min(pacer->least_round_trip, round_trip);

    /* Enough to keep a fast link busy for a round trip; fewer while frames queue up. */
    double full =
        real_min(pacer->least_round_trip / pacer->frame_seconds + 2.5, PACER_MOST_PENDING - 1);
    double delay = round_trip - pacer->least_round_trip;
    if (!pacer->answered)
        pacer->window = full;
    else if (delay > MOST_DELAY)
        pacer->window = pacer->window * 0.8;
    else if (delay < EASY_DELAY)
        pacer->window += 0.5;
    pacer->window = real_clamp(pacer->window, 1, full);
    if (delay > MOST_DELAY)
        pacer->slow_until = now + SLOW_LINK_MEMORY;
    pacer->answered = true;
}

double pacer_next_frame(const struct pacer *pacer, double now)
{
    if (!pacer->answered || (double)pacer->pending + 1 <= pacer->window)
        return now;
    return real_max(now, time_of_loss(pacer));
}

bool pacer_link_is_slow(const struct pacer *pacer, double now)
{
    return now < pacer->slow_until;
}
