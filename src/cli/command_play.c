#include <sys/stat.h>

#include "savethedog/level/campaign.h"
#include "savethedog/screens/game.h"
#include "screen_options.h"

/* Every file is read now, while there is still a shell to show its error in. */
static enum status gather(const char *name, struct pack *pack)
{
    struct stat status;
    struct error error;
    if (stat(name, &status) != 0 || !S_ISDIR(status.st_mode))
        pack_add_file(pack, name, "One level");
    else if (!pack_add_folder(pack, name, name, &error))
        return report_error(name, &error);
    if (pack->count == 0)
        return report_usage("the folder %s holds no .yaml files", name);
    enum status result = STATUS_DONE;
    for (size_t i = 0; i < pack->count; i++) {
        struct level *level = campaign_open(pack->entries[i].path, &error);
        if (level == NULL)
            result = report_error(pack->entries[i].path, &error);
        level_destroy(level);
    }
    return result;
}

static enum status run(const struct call *call)
{
    const char *name = call->argument_count > 0 ? call->arguments[0] : NULL;
    int number = name != NULL ? campaign_find(name) : 0;
    struct pack pack = {0};
    struct app *app = NULL;
    if (name == NULL || number != 0 ||
        (call_may_open_files(call) && gather(name, &pack) == STATUS_DONE))
        app = call_open_app(call);
    if (app == NULL) {
        pack_free(&pack);
        return STATUS_BAD_INPUT;
    }
    if (name == NULL)
        game_open_title(app);
    else if (number != 0)
        game_open_level(app, number);
    else
        game_open_pack(app, pack);
    app_run(app);
    return STATUS_DONE;
}

const struct command command_play = {
    "play", "[LEVEL]", "Play a level, or a folder of them", 0, 1, {screen_options}, run,
};
