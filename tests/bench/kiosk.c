/* Many guests at once, each in a round of level 1. The figures leave out sshd's own processes. */
#include <stdio.h>
#include <unistd.h>

#include "savethedog/base/clock.h"
#include "support/link.h"
#include "support/usage.h"
#include "support/yard.h"

enum { GUESTS = 50, SECONDS = 8 };

static struct usage total_usage(struct pty *const *guests)
{
    struct usage total = {0};
    for (size_t i = 0; i < GUESTS; i++) {
        struct usage one = usage_of(guests[i]->pid);
        total.cpu_seconds += one.cpu_seconds;
        total.share_megabytes += one.share_megabytes;
    }
    return total;
}

int main(void)
{
    struct pty *guests[GUESTS];
    size_t starts[GUESTS];
    for (size_t i = 0; i < GUESTS; i++)
        guests[i] = yard_start("savethedog play 1 --kiosk --fps 30");
    struct usage before = total_usage(guests);
    for (size_t i = 0; i < GUESTS; i++) {
        starts[i] = guests[i]->output_size;
        pty_drag(guests[i], YARD_SHELTER);
    }
    for (double end = clock_seconds() + SECONDS; clock_seconds() < end; usleep(5000))
        for (size_t i = 0; i < GUESTS; i++)
            pty_read(guests[i], 0);
    struct usage after = total_usage(guests);
    double frames = 0;
    double bytes = 0;
    for (size_t i = 0; i < GUESTS; i++) {
        frames += (double)pty_count(guests[i], starts[i], LINK_FRAME_END);
        bytes += (double)(guests[i]->output_size - starts[i]);
    }
    printf("| Guests | Frames a second, each | CPU, all | Memory, all | Output, all |\n"
           "|--:|--:|--:|--:|--:|\n| %d | %.1f | %.0f%% of a core | %.0f MB | %.0f kB/s |\n",
           GUESTS, frames / GUESTS / SECONDS,
           100 * (after.cpu_seconds - before.cpu_seconds) / SECONDS, after.share_megabytes,
           bytes / SECONDS / 1000);
    return 0;
}
