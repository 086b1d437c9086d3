/* The parts of a path, as text. */
#pragma once

#include <stdbool.h>
#include <string.h>
#include <strings.h>

#include "savethedog/base/memory.h"

/* What follows the last '/'. Unlike basename, it never changes the path. */
static inline const char *file_name_of(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

/* Whether the path has this ending, such as ".json", in capitals or not. */
static inline bool file_name_ends_in(const char *path, const char *ending)
{
    const char *dot = strrchr(path, '.');
    return dot != NULL && strcasecmp(dot, ending) == 0;
}

/* The path of `name` in the same folder as `path`; "." gives the folder. The caller frees it. */
static inline char *file_name_beside(const char *path, const char *name)
{
    return memory_printf("%.*s%s", (int)(file_name_of(path) - path), path, name);
}
