#include "gif_saving.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "savethedog/base/file.h"
#include "savethedog/base/memory.h"
#include "savethedog/base/text.h"
#include "savethedog/export/export.h"
#include "savethedog/ui/app_jobs.h"
#include "savethedog/ui/screen.h"

enum { MOST_ID_BYTES = 200 }; /* the name must fit in a folder */

struct gif_job {
    struct replay *replay;
    char *name;
    bool saved;
    struct error error;
};

static void write_gif(void *context, const atomic_bool *cancel)
{
    (void)cancel; /* the player asked for it, so quitting waits */
    struct gif_job *job = context;
    struct export_def def = export_defaults(job->replay);
    job->saved = export_file(&def, job->name, &job->error);
    if (!job->saved)
        unlink(job->name);
}

static void announce(struct app *app, void *context)
{
    struct gif_job *job = context;
    char *path = realpath(job->name, NULL);
    char *news = job->saved ? memory_printf("Saved %s", path != NULL ? path : job->name)
                            : memory_printf("The GIF was not saved: %s.", job->error.message);
    text_clean(news);
    app_notify(app, "%s", news);
    app_set_farewell(app, news);
    free(news);
    free(path);
    free(job->name);
    replay_destroy(job->replay);
    free(job);
}

bool gif_save(struct app *app, struct replay *replay)
{
    const char *id = replay->level->id;
    char stem[sizeof "savethedog-" + MOST_ID_BYTES];
    snprintf(stem, sizeof stem, "savethedog-%.*s", MOST_ID_BYTES,
             strlen(id) <= MOST_ID_BYTES ? id : "level");
    char *name = file_claim_numbered(stem, ".gif");
    if (name == NULL) {
        app_notify(app, "No GIF can be saved in the working folder: %s.", strerror(errno));
        replay_destroy(replay);
        return false;
    }
    replay->level->tip[0] = '\0'; /* an export shows it, and it is the first hint */
    struct gif_job *job = memory_new(1, sizeof *job);
    *job = (struct gif_job){.replay = replay, .name = name};
    app_notify(app, "Saving %s. You can play on.", name);
    app_start_job(app, write_gif, announce, job);
    return true;
}
