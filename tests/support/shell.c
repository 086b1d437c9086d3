#include "support/shell.h"

#include <ftw.h>
#include <spawn.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "savethedog/base/file.h"
#include "savethedog/base/memory.h"

static char folder[] = "/tmp/savethedog-test-XXXXXX";
static pid_t owner;
static void **kept;
static size_t kept_count, kept_capacity;
static json_t *kept_json;

void *keep_until_exit(void *memory)
{
    scratch_folder();
    kept = memory_reserve(kept, &kept_capacity, kept_count + 1, sizeof *kept);
    return kept[kept_count++] = memory;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status;
    (void)type;
    (void)walk;
    return remove(path);
}

static void clean_up(void)
{
    while (kept_count > 0)
        free(kept[--kept_count]);
    json_decref(kept_json);
    if (getpid() == owner)
        nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

static void set_variable(const char *name, char *value)
{
    setenv(name, value, 1);
    free(value);
}

const char *scratch_folder(void)
{
    if (owner != 0)
        return folder;
    if (mkdtemp(folder) == NULL || chdir(folder) != 0)
        abort();
    owner = getpid();
    kept_json = json_array();
    atexit(clean_up);
    setenv("HOME", folder, 1);
    set_variable("XDG_STATE_HOME", memory_printf("%s/state", folder));
    int folder_length = (int)(strlen(GAME) - strlen("/savethedog"));
    set_variable("PATH", memory_printf("%.*s:%s", folder_length, GAME, getenv("PATH")));
    return folder;
}

void scratch_write(const char *path, const char *text)
{
    struct error error;
    scratch_folder();
    if (!file_replace(path, text, strlen(text), &error))
        abort();
}

const char *scratch_read(const char *path)
{
    struct error error;
    size_t size;
    scratch_folder();
    char *text = file_read(path, 64 << 20, &size, &error);
    char *trimmed = text != NULL ? keep_until_exit(memory_copy(text, size + 1, 1)) : NULL;
    free(text);
    return trimmed;
}

struct outcome shell(const char *format, ...)
{
    char *command = NULL;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&command, format, arguments);
    va_end(arguments);
    if (length < 0)
        abort();
    char *script = keep_until_exit(
        memory_printf("exec </dev/null >.out 2>.err\n%s", (char *)keep_until_exit(command)));
    char *const words[] = {(char[]){"sh"}, (char[]){"-c"}, script, NULL};
    pid_t child;
    int status;
    if (posix_spawn(&child, "/bin/sh", NULL, NULL, words, environ) != 0 ||
        waitpid(child, &status, 0) != child)
        abort();
    return (struct outcome){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                            scratch_read(".out"), scratch_read(".err")};
}

const json_t *json_lines(const char *text)
{
    scratch_folder();
    json_t *lines = json_array();
    json_array_append_new(kept_json, lines);
    while (*text != '\0') {
        size_t length = strcspn(text, "\n");
        if (json_array_append_new(lines, json_loadb(text, length, 0, NULL)) != 0)
            return NULL;
        text += length + (text[length] == '\n');
    }
    return lines;
}
