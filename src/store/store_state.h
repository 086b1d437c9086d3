/* The store's insides: its folder, and the two kinds of thing that it keeps there. */
#pragma once

#include <jansson.h>

#include "savethedog/store/store.h"

enum { STORE_MOST_BYTES = 16 << 20 }; /* of one file */

struct store {
    bool on_disk;
    char *folder;       /* NULL if there is none */
    size_t home_length; /* of the start of `folder` that is not ours to make */
    size_t most_bytes;  /* of all its files; 0 for no limit */
    struct stored_document *documents;
    struct unsaved_text *unsaved_texts;
    int lock, holds; /* a descriptor or -1, while `holds` is above 0 */
    char notice[400];
    bool notice_waiting, told_of_failure;
};

/* store.c */

/* Keeps other games out between several changes that must agree. The pair may nest. */
void store_lock(struct store *store);
void store_unlock(struct store *store);

/* Writes a whole file, atomically. A failure is told to the player, but not tried again. */
bool store_write(struct store *store, const char *name, const char *text);

/* Tells the player, once, that saving failed. Returns false. */
bool store_fail(struct store *store, const char *cause);

/* quota.c */

/* Whether a file of the store may be replaced by one of this size. Call it under the lock. */
bool store_has_room(const struct store *store, const char *path, size_t bytes);

/* documents.c */

/*
 * A document is a JSON object in the file NAME.json. The result is never NULL, and lasts until the
 * next update. A file that cannot be read is set aside, never overwritten.
 */
const json_t *store_document(struct store *store, const char *name);

/* Where both hold a value: may change the stored one, and returns whether that settles it. */
typedef bool store_settling(json_t *stored, const json_t *offered);

/*
 * Merges `changes`, which it takes over, into a document: objects key by key, at any depth.
 * `settle` may be NULL; it also applies to earlier changes that are not saved yet.
 */
void store_merge(struct store *store, const char *name, json_t *changes, store_settling *settle);

void store_save_documents(struct store *store);
void store_free_documents(struct store *store);

/* texts.c */

/* Saves a text file with the next store_update, unless the one there is as good. */
typedef bool store_text_test(const char *stored, const char *offered);
void store_offer_text(struct store *store, const char *name, const char *text,
                      store_text_test *is_as_good);

/* The file, or the better text that is waiting to replace it; or NULL. The caller frees it. */
char *store_text(struct store *store, const char *name, struct error *error);

void store_save_texts(struct store *store);
void store_free_texts(struct store *store);

/* save.c */

/* As store_merge, and then writes all that is not on disk yet. */
void store_update(struct store *store, const char *name, json_t *changes, store_settling *settle);
