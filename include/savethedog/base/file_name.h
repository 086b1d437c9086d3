/* The parts of a path, as text. */
#pragma once

#include <string.h>

#include "savethedog/base/memory.h"

/* The path of `name` in the same folder as `path`; "." gives the folder. The caller frees it. */
static inline char *file_name_beside(const char *path, const char *name)
{
    return memory_printf("%.*s%s", (int)(basename(path) - path), path, name);
}
