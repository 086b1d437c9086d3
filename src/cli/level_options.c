#include "level_options.h"

#include <stdlib.h>
#include <string.h>

#include "output.h"
#include "savethedog/base/memory.h"
#include "savethedog/level/read.h"
#include "set_option.h"

const struct command_option tuning_options[] = {
    {"seed", "N", "Use this seed instead of the level's", 0},
    {"set", "KEY=VALUE", "Override a tunable, or those in a FILE; may be repeated", 0},
    {0},
};

const struct command_option stroke_options[] = {
    {"stroke", "\"X,Y X,Y ...\"", "The pointer's path, in world units", 0},
    {"solution", NULL, "Draw the level's stored solution", 0},
    {0},
};

const char *const round_option_names[] = {"stroke", "solution", "set", "seed", NULL};

static enum status apply_stroke(const struct call *call, struct replay *replay)
{
    const struct level *level = replay->level;
    const char *text = call_option(call, "stroke");
    bool solution = call_option(call, "solution") != NULL;
    struct error error;
    if (text != NULL && solution)
        return report_usage("give --stroke or --solution, not both");
    if (solution && level->solution.count == 0)
        return report_usage("%s has no stored solution; give --stroke instead", level->id);
    if (text != NULL || solution)
        path_free(&replay->attempt.stroke);
    if (solution)
        replay->attempt.stroke = path_copy(&level->solution);
    if (text != NULL && !level_parse_stroke(text, &replay->attempt.stroke, &error))
        return report_error("savethedog: --stroke", &error);
    return STATUS_DONE;
}

static enum status apply_tuning(const struct call *call, struct replay *replay)
{
    struct level *level = replay->level;
    if (set_options_apply(call, &level->tuning) != STATUS_DONE ||
        !call_seed(call, &level->settings[LEVEL_SEED]))
        return STATUS_BAD_INPUT;
    replay->attempt.seed = level_seed(level);
    return STATUS_DONE;
}

enum status report_level_error(const char *name, const struct error *error)
{
    return report_error(code_is_meant(name) ? "savethedog" : name, error);
}

struct shared open_level(const char *name)
{
    struct error error;
    struct shared shared = shared_open(name, &error);
    if (shared.replay == NULL)
        report_level_error(name, &error);
    else if (shared_remark(&shared) != NULL)
        fprintf(stderr, "savethedog: %s\n", shared_remark(&shared));
    return shared;
}

enum status report_pack_list(const char *folder, const struct error *problem)
{
    if (problem->message[0] == '\0')
        return STATUS_DONE;
    char *path = memory_printf("%s/" PACK_LIST_NAME, folder);
    enum status status = report_error(path, problem);
    free(path);
    return status;
}

bool open_pack(const char *folder, struct pack *pack)
{
    struct error error;
    if (!pack_add_folder(pack, folder, folder, &error))
        report_error(folder, &error);
    else if (pack->count == 0 && report_pack_list(folder, &pack->list_problem) == STATUS_DONE)
        report_usage("the folder %s holds no .yaml files of levels", folder);
    return pack->count > 0;
}

struct replay *call_open_replay_to_change(const struct call *call, const char *name)
{
    struct replay *replay = open_level(name).replay;
    if (replay != NULL &&
        (apply_tuning(call, replay) != STATUS_DONE || apply_stroke(call, replay) != STATUS_DONE)) {
        replay_destroy(replay);
        replay = NULL;
    }
    return replay;
}

struct replay *call_open_replay(const struct call *call, const char *name)
{
    struct replay *replay = call_open_replay_to_change(call, name);
    if (replay == NULL || replay->level->campaign.number != 0 || !output_goes_to(stdout, name))
        return replay;
    replay_destroy(replay);
    report_usage("the output would go into the level %.200s itself; name another file", name);
    return NULL;
}
