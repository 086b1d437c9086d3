/* What a level file's text holds besides values: where its keys and entries are, and comments. */
#pragma once

#include "savethedog/level/level.h"

/* A key, or an entry of a section. Its name is the same in every writing of one level. */
struct outline_spot {
    uint64_t name;
    uint64_t entry; /* the name of the entry that it is in, or 0 */
    int line;
    bool in_braces;
};

/* A comment, or a blank line if its length is 0. Both texts point into the file's. */
struct outline_comment {
    const char *text;
    int length;
    const char *code; /* what is before it on its line */
    int code_length;
    int line;
};

/* Both lists are in the file's order. */
struct outline {
    struct outline_spot *spots;
    size_t spot_count, spot_capacity;
    struct outline_comment *comments;
    size_t comment_count, comment_capacity;
};

/*
 * Entries are named by their places in the text, or, if it was written from `level`, by the places
 * that its pieces remember. Text that is not YAML has an empty outline.
 */
struct outline outline_read(const char *text, const struct level *level);
void outline_free(struct outline *outline);
