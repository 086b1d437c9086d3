/* Keeps a guest's store within its share of the disk. */
#include <dirent.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "savethedog/base/file_name.h"
#include "savethedog/base/text.h"
#include "store_state.h"

enum { BLOCK_BYTES = 4096 }; /* a file is counted in whole blocks */

static size_t in_blocks(size_t bytes)
{
    return (bytes + BLOCK_BYTES - 1) / BLOCK_BYTES * BLOCK_BYTES;
}

/* Files are written under the lock, so a draft found under it is a killed game's, and goes. */
static size_t bytes_in(int parent, const char *name)
{
    int descriptor = openat(parent, name, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    DIR *folder = descriptor >= 0 ? fdopendir(descriptor) : NULL;
    if (folder == NULL)
        return 0;
    size_t bytes = 0;
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        struct stat status;
        if (entry->d_name[0] == '.' ||
            fstatat(descriptor, entry->d_name, &status, AT_SYMLINK_NOFOLLOW) != 0)
            continue;
        if (S_ISDIR(status.st_mode))
            bytes += bytes_in(descriptor, entry->d_name);
        else if (file_name_ends_in(entry->d_name, ".tmp"))
            unlinkat(descriptor, entry->d_name, 0);
        else
            bytes += in_blocks((size_t)status.st_size);
    }
    closedir(folder);
    return bytes;
}

bool store_has_room(const struct store *store, const char *path, size_t bytes)
{
    if (store->most_bytes == 0)
        return true;
    struct stat old;
    size_t freed = stat(path, &old) == 0 ? in_blocks((size_t)old.st_size) : 0;
    size_t total = bytes_in(AT_FDCWD, store->folder) + in_blocks(bytes) - freed;
    /* Replays leave the last quarter to the documents, which hold the stars. */
    bool is_replay = text_starts_with(path + strlen(store->folder), "/best/");
    size_t most = is_replay ? store->most_bytes / 4 * 3 : store->most_bytes;
    return in_blocks(bytes) <= freed || total <= most;
}
