#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "savethedog/base/file.h"
#include "savethedog/base/memory.h"
#include "store_state.h"

struct store *store_open(bool on_disk)
{
    const char *state = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");
    struct store *store = memory_new(1, sizeof *store);
    store->on_disk = on_disk;
    /* The XDG rules say to ignore a relative path. */
    if (on_disk && state != NULL && state[0] == '/') {
        store->folder = memory_printf("%s/savethedog", state);
    } else if (on_disk && home != NULL && home[0] != '\0') {
        store->folder = memory_printf("%s/.local/state/savethedog", home);
        store->home_length = strlen(home);
    }
    return store;
}

bool store_is_on_disk(const struct store *store)
{
    return store->on_disk;
}

const char *store_take_notice(struct store *store)
{
    bool waiting = store->notice_waiting;
    store->notice_waiting = false;
    return waiting ? store->notice : NULL;
}

bool store_fail(struct store *store, const char *cause)
{
    if (store->on_disk && !store->told_of_failure) {
        snprintf(store->notice, sizeof store->notice, "The game cannot save (%s), but plays on.",
                 cause);
        store->notice_waiting = store->told_of_failure = true;
    }
    return false;
}

/* Gives 0, or the errno value of the first folder that could not be made. */
static int make_folders(const struct store *store, const char *path)
{
    char *folder = memory_printf("%s", path);
    int cause = 0;
    for (char *slash = folder + store->home_length;
         cause == 0 && (slash = strchr(slash + 1, '/')) != NULL;) {
        *slash = '\0';
        if (access(folder, F_OK) != 0 && mkdir(folder, 0700) != 0 && errno != EEXIST)
            cause = errno;
        *slash = '/';
    }
    free(folder);
    return cause;
}

bool store_make_folders(const struct store *store, const char *path, struct error *error)
{
    size_t length = store->folder != NULL ? strlen(store->folder) : 0;
    bool is_inside = length > 0 && strncmp(path, store->folder, length) == 0 && path[length] == '/';
    int cause = is_inside ? make_folders(store, path) : 0;
    return cause == 0 || error_set(error, "cannot make its folder: %s", strerror(cause));
}

char *store_path(struct store *store, const char *name)
{
    if (store->folder == NULL)
        return NULL;
    char *path = memory_printf("%s/%s", store->folder, name);
    make_folders(store, path); /* whoever writes there finds out why not */
    return path;
}

bool store_write(struct store *store, const char *name, const char *text)
{
    if (store->folder == NULL)
        return store_fail(store, "there is no home folder");
    char *path = memory_printf("%s/%s", store->folder, name);
    struct error error;
    int cause = make_folders(store, path);
    if (cause == 0 && !store_has_room(store, path, strlen(text)))
        cause = EDQUOT;
    if (cause == 0 && !file_replace(path, text, strlen(text), &error))
        cause = errno;
    free(path);
    return cause == 0 || store_fail(store, strerror(cause));
}

/* Where there is no lock to be had, writing fails too. */
void store_lock(struct store *store)
{
    if (store->holds++ > 0)
        return;
    char *path = store_path(store, "lock");
    store->lock = path != NULL ? open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600) : -1;
    free(path);
    while (store->lock >= 0 && flock(store->lock, LOCK_EX) != 0 && errno == EINTR)
        continue;
}

void store_unlock(struct store *store)
{
    assert(store->holds > 0);
    if (--store->holds == 0 && store->lock >= 0)
        close(store->lock);
}
