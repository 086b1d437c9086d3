/* The SQLite database that guests share. */
#include <assert.h>
#include <stdarg.h>
#include <stdlib.h>

#include "host_state.h"
#include "savethedog/base/clock.h"
#include "savethedog/base/memory.h"

enum { FORMAT = 1, LOCK_WAIT_MILLISECONDS = 10000, RETRY_MILLISECONDS = 5 };

/* Days count from 1970. Ids and numbers are never used again, and give the order of arrival. */
static const char schema[] =
    "CREATE TABLE IF NOT EXISTS guests (id INTEGER PRIMARY KEY AUTOINCREMENT,"
    " key_hash TEXT NOT NULL UNIQUE, name TEXT NOT NULL UNIQUE COLLATE NOCASE,"
    " first_day INTEGER NOT NULL, last_day INTEGER NOT NULL);"
    "CREATE TABLE IF NOT EXISTS entries (number INTEGER PRIMARY KEY AUTOINCREMENT,"
    " guest INTEGER NOT NULL REFERENCES guests ON DELETE CASCADE, level TEXT NOT NULL,"
    " version INTEGER NOT NULL, ink INTEGER NOT NULL, code TEXT NOT NULL, UNIQUE (guest, level));"
    "CREATE INDEX IF NOT EXISTS boards ON entries (level, version, ink);"
    "PRAGMA user_version = 1;";

static bool fail(const struct host *host, struct error *error)
{
    return error_set(error, "%s", sqlite3_errmsg(host->database));
}

static bool execute(struct host *host, const char *sql, struct error *error)
{
    return sqlite3_exec(host->database, sql, NULL, NULL, NULL) == SQLITE_OK || fail(host, error);
}

sqlite3_stmt *query_start(struct host *host, const char *sql, const char *types, ...)
{
    sqlite3_stmt *query = NULL;
    if (sqlite3_prepare_v2(host->database, sql, -1, &query, NULL) != SQLITE_OK)
        return NULL;
    va_list values;
    va_start(values, types);
    for (int i = 0; types[i] != '\0'; i++) {
        assert(types[i] == 'i' || types[i] == 't');
        if (types[i] == 'i')
            sqlite3_bind_int64(query, i + 1, va_arg(values, int64_t));
        else
            sqlite3_bind_text(query, i + 1, va_arg(values, const char *), -1, SQLITE_STATIC);
    }
    va_end(values);
    return query;
}

bool query_has_row(sqlite3_stmt *query)
{
    return query != NULL && sqlite3_step(query) == SQLITE_ROW;
}

bool query_end(struct host *host, sqlite3_stmt *query, struct error *error)
{
    return (query != NULL && sqlite3_finalize(query) == SQLITE_OK) || fail(host, error);
}

bool query_run(struct host *host, sqlite3_stmt *query, struct error *error)
{
    while (query_has_row(query))
        continue;
    return query_end(host, query, error);
}

bool host_begin_change(struct host *host, struct error *error)
{
    return execute(host, "BEGIN IMMEDIATE", error);
}

bool host_begin_reading(struct host *host, struct error *error)
{
    return execute(host, "BEGIN", error);
}

bool host_end(struct host *host, bool went_well, struct error *error)
{
    if (went_well && execute(host, "COMMIT", error))
        return true;
    sqlite3_exec(host->database, "ROLLBACK", NULL, NULL, NULL);
    return false;
}

/* With a log, readers never wait for a writer. SQLite's own waiting does not cover this switch. */
static bool keep_a_log(struct host *host, struct error *error)
{
    double deadline = clock_seconds() + LOCK_WAIT_MILLISECONDS / 1000.0;
    while (!execute(host, "PRAGMA journal_mode = WAL", error)) {
        if (sqlite3_errcode(host->database) != SQLITE_BUSY || clock_seconds() > deadline)
            return false;
        sqlite3_sleep(RETRY_MILLISECONDS);
    }
    return true;
}

static bool prepare(struct host *host, struct error *error)
{
    sqlite3_busy_timeout(host->database, LOCK_WAIT_MILLISECONDS);
    if (!execute(host, "PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL", error))
        return false;
    sqlite3_stmt *query = query_start(host, "PRAGMA user_version", "");
    int format = query_has_row(query) ? sqlite3_column_int(query, 0) : 0;
    if (!query_end(host, query, error))
        return false;
    if (format != 0)
        return format == FORMAT || error_set(error, "a later release wrote the database");
    return keep_a_log(host, error) && host_begin_change(host, error) &&
           host_end(host, execute(host, schema, error), error);
}

static struct host *open_with(const char *folder, int flags, struct error *error)
{
    struct host *host = memory_new(1, sizeof *host);
    host->folder = memory_printf("%s", folder);
    /* SQLite would read a path that starts with "file:" as an address. */
    char *path = memory_printf("%s%s/guests.db", folder[0] == '/' ? "" : "./", folder);
    bool opened = sqlite3_open_v2(path, &host->database, flags, NULL) == SQLITE_OK;
    free(path);
    if (opened ? prepare(host, error) : fail(host, error))
        return host;
    host_close(host);
    return NULL;
}

struct host *host_open(const char *folder, struct error *error)
{
    return open_with(folder, SQLITE_OPEN_READWRITE, error);
}

struct host *host_create(const char *folder, struct error *error)
{
    return open_with(folder, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, error);
}

void host_close(struct host *host)
{
    if (host == NULL)
        return;
    sqlite3_close(host->database);
    free(host->folder);
    free(host);
}
