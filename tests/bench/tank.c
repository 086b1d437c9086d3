/* What the aquarium costs: the real program on a terminal, and its memory over a long run. */
#include <malloc.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "savethedog/base/clock.h"
#include "savethedog/render/tank.h"
#include "support/pty.h"

static double cpu_seconds(pid_t process)
{
    clockid_t clock;
    struct timespec time = {0};
    if (clock_getcpuclockid(process, &clock) == 0)
        clock_gettime(clock, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

/* Every frame ends by asking the terminal for its status. */
static int frames_since(const struct pty *pty, size_t offset)
{
    int frames = 0;
    for (const char *at = pty->output + offset; (at = strstr(at, "\033[5n")) != NULL; at++)
        frames++;
    return frames;
}

static void watch(int fish, int columns, int rows, double seconds)
{
    char command[96];
    snprintf(command, sizeof command, "savethedog tank --fish %d --hour 12 --seed 1", fish);
    struct pty *pty = pty_start(command, .columns = columns, .rows = rows);
    pty_shows(pty, "feed");
    pty_pass(pty, 1);
    size_t offset = pty->output_size;
    double cpu = cpu_seconds(pty->pid);
    double start = clock_seconds();
    size_t bytes = pty_pass(pty, seconds);
    seconds = clock_seconds() - start;
    printf("| %d | %dx%d | %.1f | %.2f%% | %.0f |\n", fish, columns, rows,
           frames_since(pty, offset) / seconds, 100 * (cpu_seconds(pty->pid) - cpu) / seconds,
           (double)bytes / seconds / 1000);
    pty_quit(pty);
}

static size_t heap_bytes(void)
{
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

/* From afternoon into night, with a frame drawn every 5 s, and food and a tap every 5 minutes. */
static void run_for_hours(void)
{
    struct canvas *canvas = canvas_create(80, 24, (struct look){.colours = 256});
    struct painter painter = {canvas, {canvas_area(canvas), 1 / TANK_UNITS_PER_DOT, {0, 0}}};
    struct tank *tank =
        tank_create((struct tank_def){tank_size_of(canvas_area(canvas)), TANK_USUAL_FISH, 1, 16});
    struct tank_scenery scenery = {0};
    puts("| Simulated hours | Heap in use, bytes |\n|--:|--:|");
    for (int second = 1; second <= 8 * 3600; second++) {
        tank->hour = 16 + second / 3600.0;
        if (second % 300 == 0) {
            tank_startle(tank, tank->fish[0].position);
            tank_feed(tank, (vec2){tank->fish[1].position.x, 0});
        }
        for (int i = 0; i < TANK_TICKS_PER_SECOND; i++)
            tank_tick(tank);
        if (second % 5 == 0) {
            canvas_clear(canvas);
            tank_draw(&painter, tank, &scenery, true);
        }
        if (second == 360 || second % (4 * 3600) == 0)
            printf("| %g | %zu |\n", second / 3600.0, heap_bytes());
    }
    tank_scenery_free(&scenery);
    tank_destroy(tank);
    canvas_destroy(canvas);
}

int main(void)
{
    run_for_hours(); /* first, while the heap holds nothing else */
    puts("\n| Fish | Terminal | Frames a second | Of one core | kB a second "
         "|\n|--:|--:|--:|--:|--:|");
    watch(12, 80, 24, 6);
    watch(12, 120, 40, 4);
    watch(12, 200, 50, 4);
    watch(2000, 80, 24, 3);
    watch(2000, 200, 50, 3);
    return 0;
}
