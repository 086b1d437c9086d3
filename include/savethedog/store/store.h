/*
 * What is kept between runs, under $XDG_STATE_HOME/savethedog. Every change is read, merged and
 * written under a lock, so games that run at once lose nothing of each other's. If the disk
 * refuses, the change is kept in memory and tried again with each later one, and on closing.
 */
#pragma once

#include <jansson.h>
#include <stdbool.h>

struct store;

/* A store that is not `on_disk` reads and writes nothing, and remembers only while it lives. */
struct store *store_open(bool on_disk);
void store_close(struct store *store);

/* Something to tell the player, or NULL. A failure to save is told once. */
const char *store_take_notice(struct store *store);

/*
 * A document is a JSON object in the file NAME.json. The result is never NULL, and lasts until the
 * next update. A file that cannot be read is set aside, never overwritten.
 */
const json_t *store_document(struct store *store, const char *name);

/* Merges `changes`, which it takes over, into a document: objects key by key, at any depth. */
void store_update(struct store *store, const char *name, json_t *changes);

/*
 * The same, but where both hold a value, `keep_stored` may prefer the one that is there.
 * Give the same one with every update of a document.
 */
typedef bool store_preference(const json_t *stored, const json_t *offered);
void store_update_if_better(struct store *store, const char *name, json_t *changes,
                            store_preference *keep_stored);

/* Keeps other games out between several changes that must agree. The pair may nest. */
void store_lock(struct store *store);
void store_unlock(struct store *store);

/* The path of a file in the store, with its folders made; NULL if there is none. Caller frees. */
char *store_path(struct store *store, const char *name);

/* Writes a whole file there, atomically. */
bool store_write(struct store *store, const char *name, const char *text);
