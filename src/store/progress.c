#include "savethedog/store/progress.h"

#include <stdlib.h>
#include <string.h>

#include "savethedog/base/memory.h"
#include "savethedog/base/random.h"
#include "savethedog/base/vec.h"

static struct record record_of(const json_t *entry)
{
    double stars = json_number_value(json_object_get(entry, "stars"));
    double ink = json_number_value(json_object_get(entry, "ink"));
    return (struct record){(int)real_clamp(stars, 0, 3), (int)real_clamp(ink, 0, 1e6)};
}

struct record progress_record(struct store *store, const char *key)
{
    const json_t *levels = json_object_get(store_document(store, "progress"), "levels");
    return record_of(json_object_get(levels, key));
}

static bool is_at_least(struct record a, struct record b)
{
    return a.stars > b.stars || (a.stars == b.stars && a.ink <= b.ink);
}

static bool keep_better_record(const json_t *stored, const json_t *offered)
{
    return record_of(offered).stars > 0 && is_at_least(record_of(stored), record_of(offered));
}

/* A pack's key holds a whole path, so it is named by a hash and its last part. */
static char *best_replay_name(const char *key)
{
    const char *slash = strrchr(key, '/');
    if (slash == NULL)
        return memory_printf("best/%s.yaml", key);
    return memory_printf("best/%08x/%.200s.yaml", (unsigned)hash_text(key), slash + 1);
}

bool progress_add_win(struct store *store, const char *key, struct record record,
                      const char *replay)
{
    bool improves = !is_at_least(progress_record(store, key), record);
    store_lock(store); /* or a worse round of another game could land on top of this replay */
    store_update_if_better(
        store, "progress",
        json_pack("{s{s{si si}}}", "levels", key, "stars", record.stars, "ink", record.ink),
        keep_better_record);
    /* Another game may have done better still since this one last looked. */
    bool best = improves && is_at_least(record, progress_record(store, key));
    if (best) {
        char *name = best_replay_name(key);
        store_write(store, name, replay);
        free(name);
    }
    store_unlock(store);
    return best;
}

char *progress_best_replay(struct store *store, const char *key)
{
    char *name = best_replay_name(key);
    char *path = store_path(store, name);
    free(name);
    return path;
}

const char *settings_get(struct store *store, const char *name)
{
    return json_string_value(json_object_get(store_document(store, "settings"), name));
}

void settings_set(struct store *store, const char *name, const char *value)
{
    store_update(store, "settings", json_pack("{ss}", name, value));
}
