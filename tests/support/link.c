#include "support/link.h"

#include <string.h>

#include "savethedog/base/clock.h"
#include "savethedog/base/vec.h"

static void take_frames(struct link *link, double now)
{
    while (link->frame_count < LINK_MOST_FRAMES) {
        const char *start = link->pty->output + link->carried;
        const char *end = strstr(start, LINK_FRAME_END);
        if (end == NULL)
            return;
        size_t size = (size_t)(end - start) + strlen(LINK_FRAME_END);
        link->carried += size;
        link->busy_until = real_max(link->busy_until, now) + (double)size / link->bytes_per_second;
        link->frames[link->frame_count++] =
            (struct link_frame){now, link->busy_until + link->round_trip / 2};
    }
}

void link_run(struct link *link, double seconds)
{
    for (double end = clock_seconds() + seconds; clock_seconds() < end;) {
        take_frames(link, clock_seconds());
        double due = link->answered < link->frame_count
                         ? link->frames[link->answered].shown + link->round_trip / 2
                         : INFINITY;
        if (clock_seconds() >= due) {
            pty_type(link->pty, "\033[0n");
            link->answered++;
        } else if (!pty_read(link->pty, real_max(real_min(due, end) - clock_seconds(), 0.001))) {
            return;
        }
    }
}
