/* What went wrong and where, for a person to read. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Counted from 1. Line 0 means no place in particular. */
struct place {
    int line, column;
};

struct error {
    struct place place;
    char message[320];
};

/* Both return false, so that a failing function can end with `return error_set(...)`. */
bool error_set(struct error *error, const char *format, ...) __attribute__((format(printf, 2, 3)));
bool error_at(struct error *error, struct place place, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Writes "source:line:column: message", made safe to print. */
void error_describe(const struct error *error, const char *source, char *text, size_t size);
