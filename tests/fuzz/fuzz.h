/* What libFuzzer calls, and what the harnesses share. A harness reports a fault by `assert`. */
#pragma once

#include <assert.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "savethedog/base/memory.h"
#include "savethedog/base/text.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline bool is_safe_to_print(const char *text)
{
    char *clean = memory_printf("%s", text);
    text_clean(clean);
    bool unchanged = strcmp(clean, text) == 0;
    free(clean);
    return unchanged;
}

/* The bytes as a string, for the caller to free. */
static inline char *string_of(const uint8_t *data, size_t size)
{
    return memcpy(memory_new(size + 1, 1), data, size);
}
