/*
 * Characters that wait to be sent. A colour costs more bytes than a cursor move, so they leave in
 * the order that needs the fewest of both, and not row by row.
 */
#pragma once

#include <stdint.h>

#include "rendition.h"

struct terminal_cursor {
    bool known;
    int column, row; /* from 0 */
};

enum { BACKLOG_RUNS = 192, BACKLOG_RUN_SIZE = 96 };

/* Neighbours in a row, each one column wide, that one rendition suits. */
struct run {
    struct terminal_cursor at;
    int columns;
    bool is_blank;
    uint32_t foreground, background; /* hashes, which are quick to compare */
    struct rendition rendition;
    char text[BACKLOG_RUN_SIZE];
};

/* All zero is empty. */
struct backlog {
    struct run runs[BACKLOG_RUNS];
    size_t count;
};

/* False if it is full, or if the cell is not past all the others and so might be one of them. */
bool backlog_add(struct backlog *backlog, struct terminal_cursor at,
                 const struct rendition *rendition, const char *character, size_t length);

/* Removes the run that is cheapest to send to a terminal in this state. There must be one. */
struct run backlog_take(struct backlog *backlog, struct terminal_cursor cursor,
                        const struct rendition *rendition);
