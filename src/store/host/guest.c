/* A guest's arrival, and their name. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "../store_state.h"
#include "host_state.h"
#include "savethedog/base/clock.h"
#include "savethedog/base/memory.h"
#include "savethedog/base/random.h"
#include "savethedog/base/text.h"

enum { GUEST_MOST_BYTES = 4 << 20, NAME_TRIES = 100 };
#define FOR_THE_VISIT "so your stars last for this visit only."

static int64_t today(void)
{
    return time(NULL) / HOST_DAY_SECONDS;
}

/* Leaves the id 0 if there is no such guest. */
static bool look_up(struct guest *guest, const char *hash, int64_t *last_day, struct error *error)
{
    sqlite3_stmt *query = query_start(
        guest->host, "SELECT id, name, last_day FROM guests WHERE key_hash = ?", "t", hash);
    if (query_has_row(query)) {
        guest->id = sqlite3_column_int64(query, 0);
        name_from_column(query, 1, guest->name);
        *last_day = sqlite3_column_int64(query, 2);
    }
    return query_end(guest->host, query, error);
}

/* The name comes from the clock, so that it tells nothing of the key. */
static bool add_guest(struct guest *guest, struct guest_def def, struct error *error)
{
    static const char insert[] =
        "INSERT OR IGNORE INTO guests (key_hash, name, first_day, last_day)"
        " SELECT ?1, ?2, ?3, ?3 WHERE (SELECT count(*) FROM guests) < ?4";
    struct random stream = random_stream(hash_real(0, clock_seconds()), (uint64_t)getpid());
    for (int tries = 0; tries < NAME_TRIES && guest->id == 0; tries++) {
        char name[GUEST_NAME_SIZE];
        name_generate(random_next(&stream), name);
        int64_t last_day;
        sqlite3_stmt *query = query_start(guest->host, insert, "ttii", def.key->hash, name, today(),
                                          (int64_t)def.most_guests);
        if (!query_run(guest->host, query, error) ||
            !look_up(guest, def.key->hash, &last_day, error))
            return false;
    }
    return guest->id != 0 || error_set(error, "it has all the guests that it takes");
}

static bool sign_in(struct guest *guest, struct guest_def def, struct error *error)
{
    int64_t last_day = 0;
    guest->host = host_create(def.folder, error);
    if (guest->host == NULL || !look_up(guest, def.key->hash, &last_day, error))
        return false;
    if (guest->id == 0)
        return add_guest(guest, def, error);
    if (last_day != today()) {
        struct error harmless;
        query_run(guest->host,
                  query_start(guest->host, "UPDATE guests SET last_day = ? WHERE id = ?", "ii",
                              today(), guest->id),
                  &harmless);
    }
    return true;
}

static bool make_folder(const char *folder)
{
    return mkdir(folder, 0700) == 0 || errno == EEXIST;
}

/* A guest's folder is found from the key alone, so stars outlast any trouble with the database. */
static void admit(struct guest *guest, struct guest_def def)
{
    struct error error;
    char *folder = guest_folder(def.folder, *def.key);
    if (!sign_in(guest, def, &error)) {
        host_close(guest->host);
        guest->host = NULL;
    } else if (!make_folder(folder)) {
        error_set(&error, "%s", strerror(errno));
    }
    if (access(folder, F_OK) != 0) {
        snprintf(guest->notice, sizeof guest->notice,
                 "This host cannot remember you (%.200s), " FOR_THE_VISIT, error.message);
        free(folder);
        return;
    }
    guest->folder = folder;
    if (guest->host == NULL)
        snprintf(guest->notice, sizeof guest->notice, "The boards are closed (%.200s).",
                 error.message);
}

struct guest *guest_arrive(struct guest_def def, struct error *error)
{
    struct guest *guest = memory_new(1, sizeof *guest);
    make_folder(def.folder); /* whoever writes there finds out why not */
    if (!seat_take(def, &guest->seats, error)) {
        guest_leave(guest);
        return NULL;
    }
    if (def.key != NULL)
        admit(guest, def);
    else
        snprintf(guest->notice, sizeof guest->notice,
                 "You came without an SSH key, " FOR_THE_VISIT);
    return guest;
}

void guest_leave(struct guest *guest)
{
    if (guest == NULL)
        return;
    host_close(guest->host);
    if (guest->seats >= 0)
        close(guest->seats);
    free(guest->folder);
    free(guest);
}

struct store *guest_open_store(const struct guest *guest)
{
    struct store *store = store_open(false);
    if (guest->folder != NULL) {
        store->on_disk = true;
        store->folder = memory_printf("%s", guest->folder);
        /* A guest who is removed while playing must not bring the folder back. */
        store->home_length = strlen(store->folder);
        store->most_bytes = GUEST_MOST_BYTES;
    }
    snprintf(store->notice, sizeof store->notice, "%s", guest->notice);
    store->notice_waiting = guest->notice[0] != '\0';
    return store;
}

bool guest_is_known(const struct guest *guest)
{
    return guest != NULL && guest->host != NULL;
}

const char *guest_name(const struct guest *guest)
{
    return guest->name;
}

bool guest_rename(struct guest *guest, const char *name, struct error *error)
{
    if (!name_is_fit(name, error))
        return false;
    struct host *host = guest->host;
    struct error cause;
    sqlite3_stmt *query =
        query_start(host, "UPDATE guests SET name = ? WHERE id = ?", "ti", name, guest->id);
    if (!query_run(host, query, &cause)) {
        if (sqlite3_errcode(host->database) == SQLITE_CONSTRAINT)
            return error_set(error, "Another guest has that name.");
        return error_set(error, "The name cannot be kept (%.200s).", cause.message);
    }
    snprintf(guest->name, sizeof guest->name, "%s", name);
    return true;
}
