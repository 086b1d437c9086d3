#include "savethedog/base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *or_abort(void *memory)
{
    if (memory == NULL) {
        fputs("savethedog: out of memory\n", stderr);
        abort();
    }
    return memory;
}

void *memory_new(size_t count, size_t size)
{
    return or_abort(calloc(count > 0 ? count : 1, size));
}

void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t size)
{
    if (items != NULL && needed <= *capacity)
        return items;
    *capacity = needed + needed / 2 + 8;
    return or_abort(reallocarray(items, *capacity, size));
}

void *memory_copy(const void *items, size_t count, size_t size)
{
    void *copy = memory_new(count, size);
    return count > 0 ? memcpy(copy, items, count * size) : copy;
}

char *memory_printf(const char *format, ...)
{
    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    return or_abort(length < 0 ? NULL : text);
}
