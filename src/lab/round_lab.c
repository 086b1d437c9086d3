#include "round_lab.h"

#include <assert.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "savethedog/base/clock.h"
#include "savethedog/base/file.h"
#include "savethedog/base/file_name.h"
#include "savethedog/sim/replay.h"

void round_lab_change(struct round_lab *own, struct replay *replay)
{
    struct error error;
    if (level_validate(replay->level, &error)) {
        lab_change_subject(&own->lab, round_subject(replay));
    } else {
        app_notify(own->lab.screen.app, "Not changed: %s.", error.message);
        replay_destroy(replay);
    }
}

void round_lab_save(struct round_lab *own, const char *kind, const char *text)
{
    struct app *app = own->lab.screen.app;
    char stem[256];
    snprintf(stem, sizeof stem, "%.180s-%s", round_lab_level(own)->id, kind);
    char *path = file_claim_numbered(stem, ".yaml");
    if (path == NULL) {
        app_notify(app, "%s-1.yaml: cannot write it: %s", stem, strerror(errno));
        return;
    }
    struct error error;
    if (file_replace(path, text, strlen(text), &error)) {
        app_notify(app, "Saved as %s", path);
    } else {
        unlink(path);
        app_notify(app, "%s: %s", path, error.message);
    }
    free(path);
}

void round_lab_stop_saving(struct round_lab *own)
{
    sim_round_destroy(own->saving);
    replay_destroy(own->saving_replay);
    own->saving = NULL;
    own->saving_replay = NULL;
    own->lab.progress[0] = '\0';
}

/* A replay holds its round's result, so the round must be played out first. */
void round_lab_go_on_saving(struct round_lab *own)
{
    if (own->saving == NULL)
        return;
    double deadline = app_work_deadline(own->lab.screen.app, LAB_WORK_SECONDS);
    while (sim_round_tick(own->saving)) {
        if (clock_seconds() > deadline) {
            const struct sim_view *view = sim_round_view(own->saving);
            snprintf(own->lab.progress, sizeof own->lab.progress, "saving: tick %d of %d",
                     view->tick, view->last_tick);
            return;
        }
    }
    char *text = sim_replay_text(own->saving);
    round_lab_save(own, "replay", text);
    free(text);
    round_lab_stop_saving(own);
}

void round_lab_start_saving(struct round_lab *own)
{
    assert(own->saving == NULL);
    own->saving_replay = replay_copy(round_lab_replay(own));
    own->saving = sim_replay_start(own->saving_replay);
    round_lab_go_on_saving(own);
}

void round_lab_reload(struct round_lab *own)
{
    struct error error;
    const struct level *current = round_lab_level(own);
    struct replay *replay = level_watch_reload(&own->watch, round_lab_replay(own), &error);
    own->lab.trouble[0] = '\0';
    if (replay == NULL) {
        error_describe(&error, file_name_of(own->watch.path), own->lab.trouble,
                       sizeof own->lab.trouble);
        app_notify(own->lab.screen.app, "The file is broken; the last good level stays.");
        return;
    }
    for (enum tunable i = 0; i < TUNE_COUNT; i++) {
        if (own->given.origin[i] != TUNING_COMMAND_LINE)
            tuning_set(&own->given, i, replay->level->tuning.value[i],
                       replay->level->tuning.origin[i]);
        const struct tuning *kept =
            current->tuning.origin[i] == TUNING_LAB ? &current->tuning : &own->given;
        tuning_set(&replay->level->tuning, i, kept->value[i], kept->origin[i]);
    }
    app_notify(own->lab.screen.app, "Reloaded %s", file_name_of(own->watch.path));
    round_lab_change(own, replay);
}
