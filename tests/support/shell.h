/* Runs shell commands in a scratch folder, with the built `savethedog` first on PATH. */
#pragma once

#include <jansson.h>

/*
 * This process's scratch folder. The first call makes it, moves into it, points HOME and
 * XDG_STATE_HOME inside it and sets PATH. It is removed at exit.
 */
const char *scratch_folder(void);

/* Both take a path within the scratch folder. Reading a missing file gives NULL. */
void scratch_write(const char *path, const char *text);
const char *scratch_read(const char *path);

struct outcome {
    int status; /* the exit status, or 128 plus the signal */
    const char *out, *err;
};

struct outcome shell(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* JSON Lines as an array, or NULL if any line is not JSON. */
const json_t *json_lines(const char *text);

/* Frees `memory` at exit, and returns it. All that this header returns is kept in this way. */
void *keep_until_exit(void *memory);
