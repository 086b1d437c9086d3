/*
 * ncurses restates both colours whenever either changes, even to write a space, which over a
 * painted sky is half of a frame's bytes. This passes its output on with each colour sent only
 * when something visible needs it.
 */
#pragma once

#include <stdbool.h>

#include "bytes.h"

/* Each colour is held as the parameters that select it, such as "38;5;220"; "" is the default. */
struct rendition {
    char foreground[24], background[24];
    bool bold, reverse;
};

/* All zero suits a terminal that has just been reset. */
struct thrift {
    struct rendition asked, sent;
};

/* `text` ends with a NUL after `size` bytes, and never in the middle of a sequence. */
void thrift_copy(struct thrift *thrift, const char *text, size_t size, struct bytes *out);
