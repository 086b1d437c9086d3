/* What the host does with its guests: lists them, and removes them. */
#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "host_state.h"
#include "savethedog/base/memory.h"

enum { OPEN_FOLDERS = 4 }; /* that nftw may hold */

char *guest_folder(const char *host_folder, struct guest_key key)
{
    return memory_printf("%s/%s", host_folder, key.hash);
}

bool host_each_guest(struct host *host, guest_visitor *visit, void *context, struct error *error)
{
    sqlite3_stmt *query = query_start(host,
                                      "SELECT name, first_day, last_day,"
                                      " (SELECT count(*) FROM entries WHERE guest = id)"
                                      " FROM guests ORDER BY id",
                                      "");
    while (query_has_row(query)) {
        char name[GUEST_NAME_SIZE];
        name_from_column(query, 0, name);
        struct guest_summary guest = {
            .name = name,
            .first_day = (time_t)sqlite3_column_int(query, 1) * HOST_DAY_SECONDS,
            .last_day = (time_t)sqlite3_column_int(query, 2) * HOST_DAY_SECONDS,
            .boards = sqlite3_column_int(query, 3),
        };
        visit(&guest, context);
    }
    return query_end(host, query, error);
}

bool host_find_guest(struct host *host, const char *name, struct guest_key *key,
                     struct error *error)
{
    sqlite3_stmt *query =
        query_start(host, "SELECT key_hash FROM guests WHERE name = ?", "t", name);
    bool found = query_has_row(query);
    if (found)
        snprintf(key->hash, sizeof key->hash, "%s", sqlite3_column_text(query, 0));
    if (!query_end(host, query, error))
        return false;
    return found || error_set(error, "no guest is called '%.100s'", name);
}

static int remove_file(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status;
    (void)type;
    (void)walk;
    return remove(path);
}

/* The files go first: on a full disk that makes room, and a second try still finds the guest. */
bool host_remove_guest(struct host *host, struct guest_key key, struct error *error)
{
    /* Guests can write the database, and this may run as root. */
    if (strspn(key.hash, "0123456789abcdef") != sizeof key.hash - 1)
        return error_set(error, "the database is damaged");
    char *folder = guest_folder(host->folder, key);
    int cause = nftw(folder, remove_file, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) == 0 ? 0 : errno;
    free(folder);
    if (cause != 0 && cause != ENOENT)
        return error_set(error, "cannot remove the guest's files: %s", strerror(cause));
    sqlite3_stmt *query = query_start(host, "DELETE FROM guests WHERE key_hash = ?", "t", key.hash);
    if (!query_run(host, query, error))
        return false;
    return sqlite3_changes(host->database) > 0 || error_set(error, "no guest has that key");
}
