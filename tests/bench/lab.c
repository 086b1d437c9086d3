/* What the lab's dearest keys cost in a 24-bee round: the real program, from key to frame. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "support/lab_fixture.h"

enum { REPEATS = 8 };

static double cpu_seconds_of(const struct pty *lab)
{
    clockid_t id;
    struct timespec used;
    if (clock_getcpuclockid(lab->pid, &id) != 0 || clock_gettime(id, &used) != 0)
        exit(EXIT_FAILURE);
    return (double)used.tv_sec + (double)used.tv_nsec * 1e-9;
}

static void time_key(struct pty *lab, const char *label, const char *before, const char *key)
{
    double sum = 0;
    double worst = 0;
    for (int i = 0; i < REPEATS; i++) {
        pty_type(lab, "%s", before);
        pty_rests(lab);
        double start = cpu_seconds_of(lab);
        pty_type(lab, "%s", key);
        pty_rests(lab);
        double used = cpu_seconds_of(lab) - start;
        sum += used;
        worst = real_max(worst, used);
    }
    printf("| %s | %.1f | %.1f |\n", label, 1e3 * sum / REPEATS, 1e3 * worst);
}

int main(void)
{
    struct pty *lab = pty_start("savethedog lab " SHELTER_REPLAY " --tick 600");
    if (!pty_shows(lab, "tick 600/600"))
        return EXIT_FAILURE;
    puts("| At tick 600, with 24 bees | Mean ms of CPU | Worst |\n|---|--:|--:|");
    time_key(lab, "One tick back", "$", ",");
    pty_type(lab, "nN");
    time_key(lab, "One tick back, with a ghost", "$", ",");
    time_key(lab, "Another bee, with a ghost", "$", "\t");
    pty_type(lab, "t");
    time_key(lab, "A change of tuning", "u", PTY_LEFT);
    return pty_quit(lab);
}
