#include "savethedog/store/board.h"

#include <assert.h>

#include "host_state.h"
#include "savethedog/base/memory.h"
#include "savethedog/base/vec.h"

enum {
    MOST_BYTES = 1 << 20, /* of one guest's entries */
    ENTRY_BYTES = 128,    /* beside its code, with its share of the indexes */
};

/* Days can be played without end, so they give way first, and of those the oldest entries. */
static bool drop_excess(struct guest *guest, struct error *error)
{
    static const char sql[] =
        "DELETE FROM entries WHERE number IN (SELECT number FROM (SELECT number,"
        " sum(length(code) + ?2) OVER (ORDER BY level LIKE 'daily-%', number DESC) AS total"
        " FROM entries WHERE guest = ?1) WHERE total > ?3)";
    return query_run(
        guest->host,
        query_start(guest->host, sql, "iii", guest->id, (int64_t)ENTRY_BYTES, (int64_t)MOST_BYTES),
        error);
}

bool board_enter(struct guest *guest, struct board_id id, int ink, const char *code,
                 struct error *error)
{
    static const char sql[] = "INSERT OR REPLACE INTO entries (guest, level, version, ink, code) "
                              "SELECT ?1, ?2, ?3, ?4, ?5"
                              " WHERE NOT EXISTS (SELECT 1 FROM entries"
                              " WHERE guest = ?1 AND level = ?2 AND +version = ?3 AND ink <= ?4)";
    assert(guest_is_known(guest));
    struct host *host = guest->host;
    if (!host_begin_change(host, error))
        return false;
    sqlite3_stmt *query =
        query_start(host, sql, "itiit", guest->id, id.key, (int64_t)id.version, (int64_t)ink, code);
    bool entered = query_run(host, query, error);
    if (!entered && sqlite3_errcode(host->database) == SQLITE_CONSTRAINT)
        error_set(error, "the host has removed you");
    return host_end(host, entered && drop_excess(guest, error), error);
}

#define ENTRY_COLUMNS "SELECT number, ink, guest, name FROM entries JOIN guests ON id = guest"

static struct board_entry entry_in_row(const struct guest *guest, sqlite3_stmt *query)
{
    struct board_entry entry = {.number = sqlite3_column_int64(query, 0),
                                .rank = 1,
                                .ink = sqlite3_column_int(query, 1),
                                .is_own = sqlite3_column_int64(query, 2) == guest->id};
    name_from_column(query, 3, entry.name);
    return entry;
}

static bool read_leaders(struct guest *guest, struct board_id id, struct board *board,
                         struct error *error)
{
    sqlite3_stmt *query = query_start(
        guest->host, ENTRY_COLUMNS " WHERE level = ? AND version = ? ORDER BY ink, number LIMIT ?",
        "tii", id.key, (int64_t)id.version, (int64_t)BOARD_MOST_LEADERS);
    while (query_has_row(query)) {
        struct board_entry entry = entry_in_row(guest, query);
        int before = board->leader_count++;
        bool ties = before > 0 && board->leaders[before - 1].ink == entry.ink;
        entry.rank = ties ? board->leaders[before - 1].rank : before + 1;
        board->leaders[before] = entry;
    }
    return query_end(guest->host, query, error);
}

/* The + keeps SQLite from walking the whole board's index for one guest. */
static bool read_own(struct guest *guest, struct board_id id, struct board *board,
                     struct error *error)
{
    sqlite3_stmt *query =
        query_start(guest->host, ENTRY_COLUMNS " WHERE guest = ? AND level = ? AND +version = ?",
                    "iti", guest->id, id.key, (int64_t)id.version);
    if (query_has_row(query))
        board->own = entry_in_row(guest, query);
    return query_end(guest->host, query, error);
}

int board_bar_of(const struct board *board, int ink)
{
    return int_clamp((ink - board->least_ink) / board->bar_ink, 0, BOARD_BARS - 1);
}

static bool count_entries(struct guest *guest, struct board_id id, struct board *board,
                          struct error *error)
{
    sqlite3_stmt *query = query_start(
        guest->host,
        "SELECT ink, count(*) FROM entries WHERE level = ? AND version = ? GROUP BY ink", "ti",
        id.key, (int64_t)id.version);
    while (query_has_row(query)) {
        int ink = sqlite3_column_int(query, 0);
        int count = sqlite3_column_int(query, 1);
        board->entry_count += count;
        board->bars[board_bar_of(board, ink)] += count;
        if (ink < board->own.ink)
            board->own.rank += count;
    }
    return query_end(guest->host, query, error);
}

bool board_read(struct guest *guest, struct board_id id, int most_ink, struct board *board,
                struct error *error)
{
    assert(guest_is_known(guest));
    *board = (struct board){0};
    if (!host_begin_reading(guest->host, error))
        return false;
    bool read = read_leaders(guest, id, board, error) && read_own(guest, id, board, error);
    board->least_ink = board->leaders[0].ink;
    board->bar_ink = int_max(most_ink - board->least_ink, 0) / BOARD_BARS + 1;
    return host_end(guest->host, read && count_entries(guest, id, board, error), error);
}

char *board_round(struct guest *guest, int64_t number, struct error *error)
{
    sqlite3_stmt *query =
        query_start(guest->host, "SELECT code FROM entries WHERE number = ?", "i", number);
    char *code = query_has_row(query) ? memory_printf("%s", sqlite3_column_text(query, 0)) : NULL;
    if (query_end(guest->host, query, error) && code == NULL)
        error_set(error, "it has left the board");
    return code;
}
