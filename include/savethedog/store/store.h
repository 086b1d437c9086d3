/*
 * What is kept between runs, under $XDG_STATE_HOME/savethedog. Every change is read, merged and
 * written under a lock, so games that run at once lose nothing of each other's. If the disk
 * refuses, the change is kept in memory and tried again with each later one, and on closing.
 */
#pragma once

#include "savethedog/base/error.h"

struct store;

/* A store that is not `on_disk` reads and writes nothing, and remembers only while it lives. */
struct store *store_open(bool on_disk);
void store_close(struct store *store);
bool store_is_on_disk(const struct store *store);

/* Something to tell the player, or NULL. A failure to save is told once. */
const char *store_take_notice(struct store *store);

/* The path of a file in the store, with its folders made; NULL if there is none. Caller frees. */
char *store_path(struct store *store, const char *name);

/* Makes the folders of a path that lies in the store, or says why it cannot. Others are let be. */
bool store_make_folders(const struct store *store, const char *path, struct error *error);
