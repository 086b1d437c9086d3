/* Whole files, in and out. */
#pragma once

#include "savethedog/base/error.h"

/* Returns the bytes, with a NUL after them, for the caller to free; or NULL with errno set. */
char *file_read(const char *path, size_t most_bytes, size_t *size, struct error *error);

/*
 * Replaces a file in one step: after a crash or a full disk it is whole, old or new. Its links,
 * owner and mode stay. Where only writing in place can keep them, a full disk is still safe, but a
 * crash is not. Sets errno on failure.
 */
bool file_replace(const char *path, const void *bytes, size_t size, struct error *error);

/*
 * Makes the first of STEM-1ENDING, STEM-2ENDING and so on that is free, as an empty file, so that
 * nobody else takes it. Returns its name for the caller to free; or NULL with errno set.
 */
char *file_claim_numbered(const char *stem, const char *ending);

/* Whether two paths lead to one ordinary file that exists, by whatever links. */
bool file_is_same(const char *first, const char *second);
