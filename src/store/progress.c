#include "savethedog/store/progress.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "savethedog/base/memory.h"
#include "savethedog/base/random.h"
#include "savethedog/base/text.h"
#include "savethedog/base/vec.h"
#include "store_state.h"

/*
 * A best replay starts with a comment that says what it took. So it is judged apart from the
 * record, and one that a full disk left behind is still replaced by any better round.
 */
#define HEADING_START "# Best round on version "
#define HEADING HEADING_START "%016" PRIx64 " of the level: %d ink\n"

enum { MOST_STARS = 3, MOST_INK = 1000000 }; /* a file may have been edited by hand */

static uint64_t version_of(const char *hexadecimal)
{
    return hexadecimal != NULL ? strtoull(hexadecimal, NULL, 16) : 0;
}

static struct record record_of(const json_t *entry)
{
    double stars = json_number_value(json_object_get(entry, "stars"));
    double ink = json_number_value(json_object_get(entry, "ink"));
    return (struct record){(int)real_clamp(stars, 0, MOST_STARS), (int)real_clamp(ink, 0, MOST_INK),
                           version_of(json_string_value(json_object_get(entry, "version")))};
}

static json_t *entry_of(struct record record)
{
    return json_pack("{si si so}", "stars", record.stars, "ink", record.ink, "version",
                     json_sprintf("%016" PRIx64, record.version));
}

static json_t *levels_of(struct store *store)
{
    return json_object_get(store_document(store, "progress"), "levels");
}

struct record progress_record(struct store *store, const char *key)
{
    return record_of(json_object_get(levels_of(store), key));
}

/* Keeps the most stars ever, and the least ink on the newer version. Keys of others stay. */
static bool combine_records(json_t *stored, const json_t *offered)
{
    struct record old = record_of(stored);
    struct record win = record_of(offered);
    if (old.stars == 0 || win.stars == 0)
        return false;
    if (old.version == win.version)
        win.ink = int_min(old.ink, win.ink);
    win.stars = int_max(old.stars, win.stars);
    json_t *combined = entry_of(win);
    json_object_update_missing(stored, (json_t *)offered);
    json_object_update(stored, combined);
    json_decref(combined);
    return true;
}

/* All zero for a replay that has no heading. */
static struct record record_in_heading(const char *replay)
{
    const char *colon = strchr(replay, ':');
    if (!text_starts_with(replay, HEADING_START) || colon == NULL)
        return (struct record){0};
    return (struct record){1, (int)strtol(colon + 1, NULL, 10),
                           version_of(replay + strlen(HEADING_START))};
}

static bool is_as_good_a_round(const char *stored, const char *offered)
{
    struct record old = record_in_heading(stored);
    struct record win = record_in_heading(offered);
    return old.stars > 0 && old.version == win.version && old.ink <= win.ink;
}

/* A key with a '/' may be long, so it is named by a hash and its last part. */
static char *best_replay_name(const char *key)
{
    const char *slash = strrchr(key, '/');
    if (slash == NULL)
        return memory_printf("best/%s.yaml", key);
    return memory_printf("best/%08x/%.200s.yaml", (unsigned)hash_text(key), slash + 1);
}

static void offer_replay(struct store *store, const char *key, const char *text)
{
    char *name = best_replay_name(key);
    store_offer_text(store, name, text, is_as_good_a_round);
    free(name);
}

void progress_add_win(struct store *store, const char *key, struct record win, const char *replay)
{
    char *text = memory_printf(HEADING "%s", win.version, win.ink, replay);
    offer_replay(store, key, text);
    free(text);
    store_update(store, "progress", json_pack("{s{so}}", "levels", key, entry_of(win)),
                 combine_records);
}

char *progress_best_replay(struct store *store, const char *key, struct error *error)
{
    char *name = best_replay_name(key);
    char *text = store_text(store, name, error);
    free(name);
    return text;
}

static void hand_on(struct store *store, const char *from, const char *to)
{
    struct error none;
    char *replay = progress_best_replay(store, from, &none);
    if (replay != NULL)
        offer_replay(store, to, replay);
    free(replay);
    json_t *changes = json_pack("{s{so s{sb}}}", "levels", to,
                                entry_of(progress_record(store, from)), from, "handed_on", true);
    store_update(store, "progress", changes, combine_records);
}

void progress_inherit(struct store *store, const char *key, progress_key_test *test, void *context)
{
    json_t *levels = levels_of(store);
    const char *other;
    json_t *entry;
    json_object_foreach(levels, other, entry)
    {
        if (record_of(entry).stars > 0 && !json_is_true(json_object_get(entry, "handed_on")) &&
            test(other, context)) {
            hand_on(store, other, key);
            return;
        }
    }
}
