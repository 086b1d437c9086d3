/* The insides of a host and of a visit to it. */
#pragma once

#include <sqlite3.h>

#include "savethedog/store/guest.h"

enum { HOST_DAY_SECONDS = 24 * 60 * 60 };

struct host {
    char *folder;
    sqlite3 *database;
};

struct guest {
    struct host *host; /* NULL unless the guest is known */
    int64_t id;
    char name[GUEST_NAME_SIZE];
    char *folder; /* of the guest's store; NULL if nothing is kept */
    int seats;    /* a descriptor whose locks hold the visit's place, or -1 */
    char notice[400];
};

/* database.c */

/* As host_open, and makes the database if there is none. */
struct host *host_create(const char *folder, struct error *error);

/*
 * A statement with its values bound. `types` has a letter for each: i for an int64_t, t for a text
 * that outlasts the statement. NULL on failure, which the two functions below pass on.
 */
sqlite3_stmt *query_start(struct host *host, const char *sql, const char *types, ...);
bool query_has_row(sqlite3_stmt *query);
/* False if any step failed. */
bool query_end(struct host *host, sqlite3_stmt *query, struct error *error);

/* Runs a statement to its end. */
bool query_run(struct host *host, sqlite3_stmt *query, struct error *error);

/* A change holds the lock for writing from its start, so that it never fails to get it halfway. */
bool host_begin_change(struct host *host, struct error *error);
bool host_begin_reading(struct host *host, struct error *error);
/* Commits if all `went_well`, and returns whether that did too. */
bool host_end(struct host *host, bool went_well, struct error *error);

/* host.c */

/* The caller frees it. */
char *guest_folder(const char *host_folder, struct guest_key key);

/* names.c */

/* One of some million. */
void name_generate(uint64_t seed, char name[GUEST_NAME_SIZE]);
bool name_is_fit(const char *name, struct error *error);
void name_from_column(sqlite3_stmt *query, int column, char name[GUEST_NAME_SIZE]);

/* seats.c */

/* False if there is no seat. `*seats` is a descriptor to close on leaving, or -1. */
bool seat_take(struct guest_def def, int *seats, struct error *error);
