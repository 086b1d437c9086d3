#include "savethedog/store/store.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "savethedog/base/file.h"
#include "savethedog/base/memory.h"

enum { FORMAT = 1, MOST_BYTES = 16 << 20 };

struct store {
    bool on_disk;
    char *folder;      /* NULL if there is none */
    json_t *documents; /* by name, as last read, with every change since */
    json_t *unsaved;   /* by name, the changes that are not on disk yet */
    char notice[400];
    bool notice_waiting, told_of_failure;
};

struct store *store_open(bool on_disk)
{
    const char *state = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");
    struct store *store = memory_new(1, sizeof *store);
    store->on_disk = on_disk;
    store->documents = json_object();
    store->unsaved = json_object();
    if (on_disk && state != NULL && state[0] == '/')
        store->folder = memory_printf("%s/savethedog", state);
    else if (on_disk && home != NULL && home[0] != '\0')
        store->folder = memory_printf("%s/.local/state/savethedog", home);
    return store;
}

void store_close(struct store *store)
{
    json_decref(store->documents);
    json_decref(store->unsaved);
    free(store->folder);
    free(store);
}

const char *store_take_notice(struct store *store)
{
    bool waiting = store->notice_waiting;
    store->notice_waiting = false;
    return waiting ? store->notice : NULL;
}

static bool fail(struct store *store, const char *cause)
{
    if (store->on_disk && !store->told_of_failure) {
        snprintf(store->notice, sizeof store->notice, "The game cannot save (%s), but plays on.",
                 cause);
        store->notice_waiting = store->told_of_failure = true;
    }
    return false;
}

char *store_path(struct store *store, const char *name)
{
    if (store->folder == NULL)
        return NULL;
    char *path = memory_printf("%s/%s", store->folder, name);
    for (char *slash = path; (slash = strchr(slash + 1, '/')) != NULL;) {
        *slash = '\0';
        mkdir(path, 0700);
        *slash = '/';
    }
    return path;
}

bool store_write(struct store *store, const char *name, const char *text)
{
    char *path = store_path(store, name);
    struct error error = {.message = "there is no home folder"};
    bool written = path != NULL && file_replace(path, text, strlen(text), &error);
    free(path);
    const char *cause = strstr(error.message, ": ");
    return written || fail(store, cause != NULL ? cause + 2 : error.message);
}

/* Returns a descriptor to close, or -1. Where there is no lock to be had, writing fails too. */
static int lock(struct store *store)
{
    char *path = store_path(store, "lock");
    int file = path != NULL ? open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600) : -1;
    free(path);
    while (file >= 0 && flock(file, LOCK_EX) != 0 && errno == EINTR)
        continue;
    return file;
}

static bool set_aside(struct store *store, const char *path)
{
    for (int number = 1;; number++) {
        char *aside = memory_printf("%s.unreadable-%d", path, number);
        bool vacant = access(aside, F_OK) != 0;
        bool moved = vacant && rename(path, aside) == 0;
        if (moved) {
            snprintf(store->notice, sizeof store->notice,
                     "A saved file could not be read. It is kept as %s.", basename(aside));
            store->notice_waiting = true;
        }
        free(aside);
        if (vacant)
            return moved;
    }
}

/* NULL if the file is there but is no document of ours. */
static json_t *read_document(const char *path)
{
    struct error error;
    size_t size;
    char *text = file_read(path, MOST_BYTES, &size, &error);
    if (text == NULL)
        return errno == ENOENT || errno == ENOTDIR ? json_pack("{si}", "format", FORMAT) : NULL;
    json_t *root = json_loadb(text, size, 0, NULL);
    free(text);
    if (json_integer_value(json_object_get(root, "format")) == FORMAT)
        return root;
    json_decref(root);
    return NULL;
}

static void merge(json_t *into, json_t *changes, store_preference *keep_stored)
{
    const char *key;
    json_t *value;
    json_object_foreach(changes, key, value)
    {
        json_t *stored = json_object_get(into, key);
        if (stored != NULL && keep_stored != NULL && keep_stored(stored, value))
            continue;
        if (json_is_object(stored) && json_is_object(value))
            merge(stored, value, keep_stored);
        else
            json_object_set_new(into, key, json_deep_copy(value));
    }
}

/* Reads the document again, and saves it with its unsaved changes if it has any. */
static void synchronize(struct store *store, const char *name, store_preference *keep_stored)
{
    json_t *unsaved = json_object_get(store->unsaved, name);
    char *file_name = memory_printf("%s.json", name);
    char *path = memory_printf("%s/%s", store->folder != NULL ? store->folder : "", file_name);
    json_t *root = store->folder != NULL && unsaved == NULL ? read_document(path) : NULL;
    int held = root == NULL ? lock(store) : -1;
    if (root == NULL && store->folder != NULL)
        root = read_document(path);
    bool may_write = root != NULL || store->folder == NULL || set_aside(store, path);
    if (root == NULL)
        root = json_pack("{si}", "format", FORMAT);
    merge(root, unsaved, keep_stored);
    if (unsaved != NULL) {
        char *text = json_dumps(root, JSON_INDENT(1));
        if (may_write ? store_write(store, file_name, text) : fail(store, strerror(errno)))
            json_object_del(store->unsaved, name);
        free(text);
    }
    json_object_set_new(store->documents, name, root);
    if (held >= 0)
        close(held);
    free(path);
    free(file_name);
}

const json_t *store_document(struct store *store, const char *name)
{
    if (json_object_get(store->documents, name) == NULL)
        synchronize(store, name, NULL);
    return json_object_get(store->documents, name);
}

void store_update_if_better(struct store *store, const char *name, json_t *changes,
                            store_preference *keep_stored)
{
    if (json_object_get(store->unsaved, name) == NULL)
        json_object_set_new(store->unsaved, name, json_object());
    merge(json_object_get(store->unsaved, name), changes, keep_stored);
    json_decref(changes);
    synchronize(store, name, keep_stored);
}

void store_update(struct store *store, const char *name, json_t *changes)
{
    store_update_if_better(store, name, changes, NULL);
}
