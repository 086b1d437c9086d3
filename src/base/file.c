#include "savethedog/base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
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
        cause = 0;
        if (ferror(file))
            cause = errno;
        else if (*size > most_bytes)
            cause = EFBIG;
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

/* Each function from here on that returns an int gives 0 or an errno value. */

/* Closing may be the first to report a full disk, but an earlier failure is the cause. */
static int close_written(FILE *file, bool written)
{
    int cause = written ? 0 : errno;
    if (fclose(file) != 0 && cause == 0)
        cause = errno;
    return cause;
}

static int write_whole(const char *path, const void *bytes, size_t size, bool to_disk)
{
    FILE *file = fopen(path, "wbe");
    if (file == NULL)
        return errno;
    bool written = fwrite(bytes, 1, size, file) == size && fflush(file) == 0 &&
                   (!to_disk || fsync(fileno(file)) == 0);
    return close_written(file, written);
}

/* Changing the owner clears some mode bits, so the mode comes second. */
static int take_owner_and_mode(const char *path, const struct stat *old)
{
    struct stat now;
    if (stat(path, &now) != 0)
        return errno;
    bool same_owner = now.st_uid == old->st_uid && now.st_gid == old->st_gid;
    if (!same_owner && chown(path, old->st_uid, old->st_gid) != 0)
        return EPERM;
    chmod(path, old->st_mode & 07777U); /* some file systems have no modes */
    return 0;
}

static int write_and_rename(const char *path, const void *bytes, size_t size,
                            const struct stat *old)
{
    char *draft = memory_printf("%s.%ld.tmp", path, (long)getpid());
    int cause = write_whole(draft, bytes, size, true);
    if (cause == 0 && old != NULL)
        cause = take_owner_and_mode(draft, old);
    if (cause == 0 && rename(draft, path) != 0)
        cause = errno;
    if (cause != 0)
        unlink(draft);
    free(draft);
    return cause;
}

/* Cuts the file to length only afterwards, so the room that it had is never given up. */
static int write_over(const char *path, const void *bytes, size_t size)
{
    FILE *file = fopen(path, "r+be");
    if (file == NULL)
        return errno;
    bool written = fwrite(bytes, 1, size, file) == size && fflush(file) == 0 &&
                   ftruncate(fileno(file), (off_t)size) == 0 && fsync(fileno(file)) == 0;
    return close_written(file, written);
}

/* Puts the old bytes back if the new ones do not fit. */
static int write_in_place(const char *path, const void *bytes, size_t size)
{
    struct error ignored;
    size_t old_size = 0;
    char *old = file_read(path, SIZE_MAX, &old_size, &ignored);
    if (old == NULL)
        return errno;
    int cause = write_over(path, bytes, size);
    if (cause != 0)
        write_over(path, old, old_size);
    free(old);
    return cause;
}

static int replace_ordinary(const char *path, const void *bytes, size_t size,
                            const struct stat *old)
{
    if (access(path, W_OK) != 0)
        return errno;
    if (old->st_nlink > 1)
        return write_in_place(path, bytes, size);
    int cause = write_and_rename(path, bytes, size, old);
    /* The owner cannot be handed on, the folder is closed to us, or the file is a mount point. */
    bool cannot_be_swapped = cause == EPERM || cause == EACCES || cause == EBUSY;
    return cannot_be_swapped ? write_in_place(path, bytes, size) : cause;
}

bool file_replace(const char *path, const void *bytes, size_t size, struct error *error)
{
    struct stat old;
    int cause;
    if (lstat(path, &old) != 0) {
        cause = write_and_rename(path, bytes, size, NULL);
    } else if (stat(path, &old) != 0 || !S_ISREG(old.st_mode)) {
        /* A device, a pipe or a link to a file that is yet to be made must stay one. */
        cause = write_whole(path, bytes, size, false);
    } else {
        char *target = realpath(path, NULL); /* and so must any other symbolic link */
        cause = target != NULL ? replace_ordinary(target, bytes, size, &old) : errno;
        free(target);
    }
    if (cause == 0)
        return true;
    error_set(error, "cannot write it: %s", strerror(cause));
    errno = cause;
    return false;
}

char *file_claim_numbered(const char *stem, const char *ending)
{
    for (int number = 1;; number++) {
        char *name = memory_printf("%s-%d%s", stem, number, ending);
        int file = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (file >= 0) {
            close(file);
            return name;
        }
        free(name);
        if (errno != EEXIST)
            return NULL;
    }
}

bool file_is_same(const char *first, const char *second)
{
    struct stat a;
    struct stat b;
    return stat(first, &a) == 0 && stat(second, &b) == 0 && S_ISREG(a.st_mode) &&
           a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}
