/*
 * ncurses counts every cell as one byte. It restates both colours whenever either changes, even for
 * a space, and sends unchanged cells again rather than step over them. This passes its output on
 * without those cells, and with each colour and cursor move sent only when something needs it.
 */
#pragma once

#include <wchar.h>

#include "backlog.h"

/* All zero suits a terminal that has just been reset. */
struct shortener {
    int columns, rows;
    /* For each cell, whether the terminal shows it already; or NULL. Copying clears them all. */
    bool *unchanged;
    struct rendition asked, sent;
    struct terminal_cursor asked_cursor, sent_cursor;
    wchar_t latest_glyph;
    struct backlog backlog;
};

/* `text` ends with a NUL after `size` bytes, and never in the middle of a sequence. */
void shortener_copy(struct shortener *shortener, const char *text, size_t size, struct bytes *out);
