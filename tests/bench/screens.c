/* Each screen of the real game, in a small and a very large window: opening it, and one key. */
#include <stdio.h>

#include "savethedog/base/memory.h"
#include "support/pty.h"
#include "support/shell.h"
#include "support/usage.h"

enum { PRESSES = 8 };

static const struct visit {
    const char *name, *command, *way_in, *sign, *keys[2];
} visits[] = {
    {"Title", "savethedog", "", "Daily level", {"j", "k"}},
    {"Map, choosing a level", "savethedog", "j\r", "Choose a level", {"j", "l"}},
    {"Help", "savethedog play 1", "?", "Help:", {"?", "?"}},
    {"Play, moving the pen", "savethedog play 1", " ", "launch", {"k", "l"}},
    {"Play on 2000 shapes", "savethedog play big.yaml", " ", "launch", {"k", "l"}},
    {"Lab, a tick back", "savethedog lab 1 --solution --tick 500", "", "tick 500", {",", ","}},
    {"Lab, zooming", "savethedog lab 1 --solution --tick 500", "", "tick 500", {"+", "-"}},
    {"Editor, moving a piece", "savethedog edit 3", "\t\t", "undo", {"h", "l"}},
    {"Editor on 2000 shapes", "savethedog edit big.yaml", "\t\t", "undo", {"h", "l"}},
};

static bool measure(const struct visit *visit, int columns, int rows)
{
    struct pty *game = pty_start(keep_until_exit(memory_printf("%s --effects off", visit->command)),
                                 .columns = columns, .rows = rows);
    pty_type(game, "%s", visit->way_in);
    if (!pty_shows(game, visit->sign) || !pty_rests(game))
        return false;
    double opened = usage_of(game->pid).cpu_seconds;
    for (int i = 0; i < PRESSES; i++) {
        pty_type(game, "%s", visit->keys[i % 2]);
        pty_pass(game, 0.08);
    }
    pty_rests(game);
    printf(" %.1f | %.1f |", 1000 * opened,
           1000 * (usage_of(game->pid).cpu_seconds - opened) / PRESSES);
    pty_hang_up(game);
    pty_exit_status(game);
    return shell("rm -rf state").status == 0; /* or the editor would offer its unsaved work */
}

int main(void)
{
    shell("{ echo 'format: 1\ndogs: [at: [640, 200]]\nhives: [at: [100, 100]]\nterrain:';"
          "for i in $(seq 0 1999); do echo \"- box: [$((i %% 100 * 12)), $((340 + i / 100 * 18)), "
          "16, 16]\"; done; } >big.yaml");
    puts("| Screen, in ms of CPU | Start, 80x24 | A key | Start, 300x90 | A key "
         "|\n|---|--:|--:|--:|--:|");
    for (size_t i = 0; i < COUNT_OF(visits); i++) {
        printf("| %s |", visits[i].name);
        if (!measure(&visits[i], 80, 24) || !measure(&visits[i], 300, 90))
            return 1;
        putchar('\n');
    }
    return 0;
}
