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

struct document {
    char *name;
    json_t *root;    /* as last read, with every change since */
    json_t *unsaved; /* the changes that are not on disk yet, or NULL */
    store_preference *keep_stored;
    struct document *next;
};

struct store {
    bool on_disk;
    char *folder;       /* NULL if there is none */
    size_t home_length; /* of the start of `folder` that is not ours to make */
    struct document *documents;
    int lock, holds; /* a descriptor or -1, while `holds` is above 0 */
    char notice[400];
    bool notice_waiting, told_of_failure;
};

struct store *store_open(bool on_disk)
{
    const char *state = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");
    struct store *store = memory_new(1, sizeof *store);
    store->on_disk = on_disk;
    if (on_disk && state != NULL && state[0] == '/') {
        store->folder = memory_printf("%s/savethedog", state);
    } else if (on_disk && home != NULL && home[0] != '\0') {
        store->folder = memory_printf("%s/.local/state/savethedog", home);
        store->home_length = strlen(home);
    }
    return store;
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
    for (char *slash = path + store->home_length; (slash = strchr(slash + 1, '/')) != NULL;) {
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
    if (--store->holds == 0 && store->lock >= 0)
        close(store->lock);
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

static json_t *empty_document(void)
{
    return json_pack("{si}", "format", FORMAT);
}

/* NULL if the file is there but is no document of ours. */
static json_t *read_document(const char *path)
{
    struct error error;
    size_t size;
    char *text = file_read(path, MOST_BYTES, &size, &error);
    if (text == NULL)
        return errno == ENOENT || errno == ENOTDIR ? empty_document() : NULL;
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
static void synchronize(struct store *store, struct document *document)
{
    char *file_name = memory_printf("%s.json", document->name);
    store_lock(store);
    char *path = store_path(store, file_name);
    json_t *root = path != NULL ? read_document(path) : NULL;
    bool may_write = root != NULL || path == NULL || set_aside(store, path);
    int cause = errno;
    /* Where the file fails us, what this game remembers of it is the best that is left. */
    if (root != NULL) {
        json_decref(document->root);
        document->root = root;
    }
    if (document->unsaved != NULL) {
        merge(document->root, document->unsaved, document->keep_stored);
        char *text = json_dumps(document->root, JSON_INDENT(1));
        if (may_write ? store_write(store, file_name, text) : fail(store, strerror(cause))) {
            json_decref(document->unsaved);
            document->unsaved = NULL;
        }
        free(text);
    }
    store_unlock(store);
    free(path);
    free(file_name);
}

static void save_changes(struct store *store)
{
    for (struct document *document = store->documents; document != NULL; document = document->next)
        if (document->unsaved != NULL)
            synchronize(store, document);
}

static struct document *find_document(struct store *store, const char *name)
{
    for (struct document *document = store->documents; document != NULL; document = document->next)
        if (strcmp(document->name, name) == 0)
            return document;
    struct document *document = memory_new(1, sizeof *document);
    *document = (struct document){.name = memory_printf("%s", name), .next = store->documents};
    store->documents = document;
    /* Files are replaced whole, so a sound one can be read without the lock. */
    if (store->folder != NULL) {
        char *path = memory_printf("%s/%s.json", store->folder, name);
        document->root = read_document(path);
        free(path);
    }
    if (document->root == NULL) {
        document->root = empty_document();
        synchronize(store, document);
    }
    return document;
}

const json_t *store_document(struct store *store, const char *name)
{
    return find_document(store, name)->root;
}

void store_update_if_better(struct store *store, const char *name, json_t *changes,
                            store_preference *keep_stored)
{
    struct document *document = find_document(store, name);
    if (document->unsaved == NULL)
        document->unsaved = json_object();
    document->keep_stored = keep_stored;
    merge(document->unsaved, changes, keep_stored);
    json_decref(changes);
    save_changes(store);
}

void store_update(struct store *store, const char *name, json_t *changes)
{
    store_update_if_better(store, name, changes, NULL);
}

void store_close(struct store *store)
{
    save_changes(store);
    while (store->documents != NULL) {
        struct document *document = store->documents;
        store->documents = document->next;
        json_decref(document->root);
        json_decref(document->unsaved);
        free(document->name);
        free(document);
    }
    free(store->folder);
    free(store);
}
