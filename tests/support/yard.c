#include "support/yard.h"

#include <stdlib.h>
#include <string.h>

#include "savethedog/base/memory.h"
#include "support/shell.h"

void yard_write(const char *path, const char *name, int countdown)
{
    scratch_write(path, keep_until_exit(memory_printf(
                            "format: 1\nname: %s\ntip: Build a hut.\ncountdown: %d\n"
                            "ink: 1100\nstars: [900, 700]\ndogs: [{at: [640, 596]}]\n"
                            "terrain: [{box: [0, 640, 1280, 64]}]\n"
                            "hives: [{at: [640, 360], bees: 2}]\n"
                            "solution: [[520, 656], [520, 464], [760, 464], [760, 656]]\n",
                            name, countdown)));
}

struct pty *yard_start_def(struct pty_def def)
{
    if (scratch_read("yard.yaml") == NULL)
        yard_write("yard.yaml", "Yard", 2);
    struct pty *game = pty_start_def(def);
    if (!pty_shows(game, "draw a line"))
        exit(EXIT_FAILURE);
    return game;
}

static const char *hash_in(struct outcome run)
{
    const char *hash =
        json_string_value(json_object_get(json_array_get(json_lines(run.out), 0), "hash"));
    return hash != NULL ? hash : run.err;
}

bool yard_wins_as(struct pty *game, const char *stroke)
{
    if (!pty_shows(game, "SAVED"))
        return false;
    struct outcome played = shell("savethedog replay " YARD_BEST " --verify --json");
    const char *wanted = hash_in(shell("savethedog sim yard.yaml --stroke '%s' --json", stroke));
    bool same = played.status == 0 && strcmp(hash_in(played), wanted) == 0;
    if (!same)
        fprintf(stderr, "'%s': wanted round %s from %s, but %s was played:\n%s", game->def.command,
                wanted, stroke, hash_in(played), shell("grep -A9 ^stroke " YARD_BEST).out);
    shell("rm -r state/savethedog/best state/savethedog/progress.json"); /* for the next win */
    return same;
}
