/* A round of level 1 at 80x24 and 30 frames a second: its bytes, and how it fares on poor links. */
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "savethedog/base/clock.h"
#include "savethedog/base/memory.h"
#include "savethedog/base/vec.h"
#include "support/link.h"
#include "support/shell.h"
#include "support/yard.h"

#define WATCHED_SECONDS 9.5 /* of the round's 10 */
#define FAST 1e7            /* bytes/s */

static const struct trip {
    const char *name, *effects;
    double bytes_per_second, round_trip;
    bool repaints;
    int zoom; /* of the window, from 80x24 */
} trips[] = {
    {"Fast, every frame repainted", "off", FAST, 0, true, 1},
    {"Fast", "off", FAST, 0, false, 1},
    {"Fast", "on", FAST, 0, false, 1},
    {"Fast, 200 ms round trip", "off", FAST, 0.2, false, 1},
    {"8 kB/s, 20 ms round trip", "off", 8000, 0.02, false, 1},
    {"8 kB/s, 20 ms round trip", "on", 8000, 0.02, false, 1},
    {"8 kB/s, 200 ms round trip", "off", 8000, 0.2, false, 1},
    {"8 kB/s, 20 ms round trip, 160x48", "on", 8000, 0.02, false, 2},
    {"8 kB/s, 200 ms round trip, 160x48", "off", 8000, 0.2, false, 2},
    {"Never answers", "off", FAST, INFINITY, false, 1},
};

struct figures {
    double frames_per_second, bytes_per_frame;
    double mean_lag, most_lag; /* from a frame's writing to its showing */
    double round_seconds;
};

static struct figures travel(const struct trip *trip)
{
    struct link *link = keep_until_exit(memory_new(1, sizeof *link));
    char *command = memory_printf("savethedog play 1 --fps 30 --effects %s", trip->effects);
    struct pty *game = link->pty = pty_start(keep_until_exit(command), .columns = 80 * trip->zoom,
                                             .rows = 24 * trip->zoom, .mute = true);
    link->bytes_per_second = trip->bytes_per_second;
    link->round_trip = trip->round_trip;
    link_run(link, 3);
    size_t first = link->frame_count;
    size_t from = link->carried;
    double start = clock_seconds();
    pty_drag(game, trip->zoom == 1 ? YARD_SHELTER : "66,44 66,32 96,32 96,44");
    while (clock_seconds() < start + WATCHED_SECONDS) {
        if (trip->repaints)
            pty_type(game, "\f");
        link_run(link, 0.01);
    }
    double frames = (double)(link->frame_count - first);
    struct figures figures = {.frames_per_second = frames / WATCHED_SECONDS,
                              .bytes_per_frame = (double)(link->carried - from) / frames};
    for (size_t i = first; i < link->frame_count; i++) {
        double lag = link->frames[i].shown - link->frames[i].written;
        figures.mean_lag += lag / frames;
        figures.most_lag = real_max(figures.most_lag, lag);
    }
    for (int column, row; !pty_find(game, "SAVED", &column, &row) && clock_seconds() < start + 20;)
        link_run(link, 0.02);
    figures.round_seconds = clock_seconds() - start;
    return figures;
}

int main(void)
{
    struct figures *all = mmap(NULL, sizeof *all * COUNT_OF(trips), PROT_READ | PROT_WRITE,
                               MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    /* Each is real time and next to no work, so they run side by side. */
    for (size_t i = 0; i < COUNT_OF(trips); i++)
        if (fork() == 0) {
            all[i] = travel(&trips[i]);
            return 0;
        }
    while (wait(NULL) > 0)
        continue;
    puts("| Link | Effects | Frames a second | Bytes a frame | Mean lag, s | Worst lag, s | Round, "
         "s |\n|---|---|--:|--:|--:|--:|--:|");
    for (size_t i = 0; i < COUNT_OF(trips); i++) {
        printf("| %s | %s | %.1f | %.0f | ", trips[i].name, trips[i].effects,
               all[i].frames_per_second, all[i].bytes_per_frame);
        if (isinf(trips[i].round_trip))
            printf("| | %.1f |\n", all[i].round_seconds);
        else
            printf("%.2f | %.2f | %.1f |\n", all[i].mean_lag, all[i].most_lag,
                   all[i].round_seconds);
    }
    printf("\nA frame is %.0f%% of a repaint (target 20%%). Effects add %.0f%% (target 60%%).\n",
           100 * all[1].bytes_per_frame / all[0].bytes_per_frame,
           100 * (all[2].bytes_per_frame / all[1].bytes_per_frame - 1));
    return 0;
}
