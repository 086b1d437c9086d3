#include "spare_copy.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "savethedog/base/file.h"
#include "savethedog/base/file_name.h"
#include "savethedog/base/memory.h"
#include "savethedog/base/random.h"
#include "savethedog/base/text.h"
#include "savethedog/os/os.h"

enum location { IN_STORE, IN_TEMPORARY, LOCATION_COUNT };
enum { PREFIX_SIZE = 20 };

/* With a slash at its end; or NULL. The caller frees it. */
static char *location_folder(enum location location, struct store *store, bool make)
{
    if (location == IN_STORE)
        return store_path(store, "unsaved/");
    const char *temporary = getenv("TMPDIR");
    char *folder = memory_printf("%s/savethedog-%ld", temporary != NULL ? temporary : P_tmpdir,
                                 (long)getuid());
    if (make)
        mkdir(folder, 0700);
    /* Anyone may have made a folder of that name there. */
    struct stat status;
    bool ours = lstat(folder, &status) == 0 && S_ISDIR(status.st_mode) &&
                status.st_uid == getuid() && (status.st_mode & 077U) == 0;
    char *result = ours ? memory_printf("%s/", folder) : NULL;
    free(folder);
    return result;
}

/* The same however the file is reached, and whether or not it exists yet. */
static void name_prefix(const char *file, char prefix[PREFIX_SIZE])
{
    char *target = realpath(file, NULL);
    const char *path = target != NULL ? target : file;
    char *folder = file_name_beside(path, ".");
    char *real_folder = realpath(folder, NULL);
    char *whole =
        memory_printf("%s/%s", real_folder != NULL ? real_folder : folder, file_name_of(path));
    snprintf(prefix, PREFIX_SIZE, "%016" PRIx64 "-", hash_text(whole));
    free(whole);
    free(real_folder);
    free(folder);
    free(target);
}

void spare_copy_drop(struct spare_copy *spare)
{
    if (spare->path != NULL)
        unlink(spare->path);
    free(spare->path);
    spare->path = NULL;
}

bool spare_copy_keep(struct spare_copy *spare, struct store *store, const char *file,
                     const char *text, struct error *error)
{
    if (spare->path != NULL && file_replace(spare->path, text, strlen(text), error))
        return true;
    char prefix[PREFIX_SIZE];
    name_prefix(file, prefix);
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    struct error later_error;
    error_set(error, "there is no home folder");
    for (enum location location = 0; location < LOCATION_COUNT; location++) {
        char *folder = location_folder(location, store, true);
        if (folder == NULL)
            continue;
        char *copy = memory_printf("%s%s%lld.%09ld.yaml", folder, prefix, (long long)now.tv_sec,
                                   now.tv_nsec);
        free(folder);
        if (store_make_folders(store, copy, error) &&
            file_replace(copy, text, strlen(text), error)) {
            spare_copy_drop(spare);
            spare->path = copy;
            return true;
        }
        free(copy);
        error = &later_error;
    }
    return false;
}

static void find_newer(const char *folder, const char *prefix, char **newest,
                       struct timespec *written)
{
    DIR *listing = opendir(folder);
    if (listing == NULL)
        return;
    for (const struct dirent *entry; (entry = readdir(listing)) != NULL;) {
        const char *name = entry->d_name;
        struct stat status;
        bool is_copy = text_starts_with(name, prefix) && file_name_ends_in(name, ".yaml");
        // NOLINTNEXTLINE(clang-analyzer-unix.StdCLibraryFunctions): an open folder has a descriptor
        if (!is_copy || fstatat(dirfd(listing), name, &status, 0) != 0)
            continue;
        if (*newest != NULL && !time_is_later(os_modified_time(&status), *written))
            continue;
        free(*newest);
        *newest = memory_printf("%s%s", folder, name);
        *written = os_modified_time(&status);
    }
    closedir(listing);
}

char *spare_copy_find(struct store *store, const char *file, struct timespec *written)
{
    char prefix[PREFIX_SIZE];
    name_prefix(file, prefix);
    char *newest = NULL;
    for (enum location location = 0; location < LOCATION_COUNT; location++) {
        char *folder = location_folder(location, store, false);
        if (folder != NULL)
            find_newer(folder, prefix, &newest, written);
        free(folder);
    }
    return newest;
}
