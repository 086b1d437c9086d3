#include "savethedog/base/file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "savethedog/base/memory.h"

char *file_read(const char *path, size_t most_bytes, size_t *size, struct error *error)
{
    char *bytes = NULL;
    FILE *file = fopen(path, "rbe");
    int cause = errno;
    if (file != NULL) {
        size_t capacity = 0;
        *size = 0;
        do {
            bytes = memory_reserve(bytes, &capacity, *size + BUFSIZ + 1, 1);
            *size += fread(bytes + *size, 1, BUFSIZ, file);
        } while (*size <= most_bytes && !feof(file) && !ferror(file));
        bytes[*size] = '\0';
        cause = ferror(file) ? errno : *size > most_bytes ? EFBIG : 0;
        fclose(file);
        if (cause == 0)
            return bytes;
    }
    if (cause == EFBIG)
        error_at(error, (struct place){1, 1}, "the file is too large; the limit is %zu KiB",
                 most_bytes / 1024);
    else
        error_set(error, "cannot read it: %s", strerror(cause));
    free(bytes);
    errno = cause;
    return NULL;
}

/* Gives 0 or an errno value. */
static int write_whole(const char *path, const void *bytes, size_t size, bool to_disk)
{
    FILE *file = fopen(path, "wbe");
    if (file == NULL)
        return errno;
    bool written = fwrite(bytes, 1, size, file) == size && fflush(file) == 0 &&
                   (!to_disk || fsync(fileno(file)) == 0);
    int cause = written ? 0 : errno;
    return fclose(file) != 0 && cause == 0 ? errno : cause;
}

static int write_and_rename(const char *path, const void *bytes, size_t size,
                            const struct stat *old)
{
    char *draft = memory_printf("%s.%ld.tmp", path, (long)getpid());
    int cause = write_whole(draft, bytes, size, true);
    if (cause == 0 && old != NULL)
        chmod(draft, old->st_mode & 0777U);
    if (cause == 0 && rename(draft, path) != 0)
        cause = errno;
    if (cause != 0)
        unlink(draft);
    free(draft);
    return cause;
}

bool file_replace(const char *path, const void *bytes, size_t size, struct error *error)
{
    struct stat old;
    int cause;
    if (stat(path, &old) != 0) {
        cause = write_and_rename(path, bytes, size, NULL);
    } else if (!S_ISREG(old.st_mode)) {
        cause = write_whole(path, bytes, size, false); /* a device or pipe must stay one */
    } else {
        char *target = realpath(path, NULL); /* and a symbolic link a link */
        bool allowed = target != NULL && access(target, W_OK) == 0;
        cause = allowed ? write_and_rename(target, bytes, size, &old) : errno;
        free(target);
    }
    return cause == 0 || error_set(error, "cannot write it: %s", strerror(cause));
}

bool file_is_same(const char *first, const char *second)
{
    struct stat a;
    struct stat b;
    return stat(first, &a) == 0 && stat(second, &b) == 0 && S_ISREG(a.st_mode) &&
           a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}
