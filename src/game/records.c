#include "records.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "savethedog/base/file_name.h"
#include "savethedog/base/memory.h"
#include "savethedog/base/random.h"
#include "savethedog/base/text.h"
#include "savethedog/level/read.h"
#include "savethedog/sim/replay.h"

uint64_t record_version(const struct level *level)
{
    return hash_word(level_fingerprint(level), SIM_RULES);
}

bool record_is_current(struct record record, const struct level *level)
{
    return record.stars > 0 && record.version == record_version(level);
}

struct replay *record_best_round(struct store *store, const char *key, struct error *error)
{
    char *text = progress_best_replay(store, key, error);
    if (text == NULL)
        return NULL;
    char *id = level_id_of_path(key);
    struct replay *replay = replay_parse(text, strlen(text), id, error);
    free(id);
    free(text);
    return replay;
}

/* A level file that has no record under its key, FINGERPRINT/FILE. */
struct unrecorded_file {
    struct store *store;
    const struct level *level;
    const char *key, *real_path;
};

/* Changes the replay. It states every tunable, and its star limits may have been set since. */
static bool was_played_on(struct level *replay, const struct level *level)
{
    memcpy(replay->tuning.origin, level->tuning.origin, sizeof level->tuning.origin);
    memcpy(replay->star_ink, level->star_ink, sizeof level->star_ink);
    return level_fingerprint(replay) == level_fingerprint(level);
}

static bool has_same_title(const struct level *a, const struct level *b)
{
    bool both_untitled = strcmp(a->name, a->id) == 0 && strcmp(b->name, b->id) == 0;
    return both_untitled || strcmp(a->name, b->name) == 0;
}

/* Release 1.0.0 knew a file by its whole path, so only the best round tells what was played. */
static bool is_earlier_key(const char *key, void *context)
{
    const struct unrecorded_file *file = context;
    size_t fingerprint_length = strcspn(file->key, "/");
    bool renamed = strncmp(key, file->key, fingerprint_length + 1) == 0;
    bool kept_by_path =
        key[0] == '/' && strcmp(file_name_of(key), file_name_of(file->real_path)) == 0;
    if (!renamed && !kept_by_path)
        return false;
    struct error error;
    struct replay *best = record_best_round(file->store, key, &error);
    if (best == NULL)
        return strcmp(key, file->real_path) == 0;
    bool same = renamed ? has_same_title(best->level, file->level)
                        : was_played_on(best->level, file->level);
    replay_destroy(best);
    return same;
}

char *record_key_of_file(struct store *store, const char *path, const struct level *level)
{
    char *real_path = realpath(path, NULL);
    if (real_path == NULL)
        real_path = memory_printf("%s", path);
    text_clean(real_path); /* a file's name may be any bytes, but a key must be UTF-8 */
    char *key =
        memory_printf("%016" PRIx64 "/%s", level_fingerprint(level), file_name_of(real_path));
    if (progress_record(store, key).stars == 0)
        progress_inherit(store, key, is_earlier_key,
                         &(struct unrecorded_file){store, level, key, real_path});
    free(real_path);
    return key;
}

static void add_win(struct store *store, const char *key, struct sim_round *round)
{
    const struct sim_view *view = sim_round_view(round);
    char *replay = sim_replay_text(round);
    progress_add_win(store, key,
                     (struct record){sim_view_stars(view), view->ink, record_version(view->level)},
                     replay);
    free(replay);
}

struct sim_round *record_replay_best(struct store *store, const char *key,
                                     const struct level *level)
{
    struct error error;
    struct replay *best = record_best_round(store, key, &error);
    if (best == NULL)
        return NULL;
    struct sim_round *round = sim_round_start(level, level_seed(level), &best->attempt.stroke);
    replay_destroy(best);
    sim_round_finish(round);
    if (sim_round_view(round)->outcome.phase == SIM_WON)
        return round;
    sim_round_destroy(round);
    return NULL;
}

/* A best line that still wins must not give way to a longer one because something changed. */
static void replay_old_best(struct store *store, const char *key, const struct level *level)
{
    struct sim_round *round = record_replay_best(store, key, level);
    if (round != NULL)
        add_win(store, key, round);
    sim_round_destroy(round);
}

struct record record_win(struct store *store, const char *key, struct sim_round *round)
{
    const struct level *level = sim_round_view(round)->level;
    struct record before = progress_record(store, key);
    if (before.stars > 0 && !record_is_current(before, level)) {
        replay_old_best(store, key, level);
        before = progress_record(store, key);
    }
    add_win(store, key, round);
    return record_is_current(before, level) ? before : (struct record){0};
}
