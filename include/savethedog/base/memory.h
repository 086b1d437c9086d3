/* Allocation that never returns NULL: running out of memory aborts the program. */
#pragma once

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* Zeroed room for `count` items. Release it with free. */
void *memory_new(size_t count, size_t size) __attribute__((returns_nonnull, malloc));

/* Makes room for `needed` items in a growing array, and returns the array, which may have moved. */
void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t size)
    __attribute__((returns_nonnull));

void *memory_copy(const void *items, size_t count, size_t size) __attribute__((returns_nonnull));

/* A newly allocated string. */
char *memory_printf(const char *format, ...) __attribute__((format(printf, 1, 2), returns_nonnull));
