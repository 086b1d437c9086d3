/* Stars, best rounds and settings. A level's key is its id, after its pack's name if it has one. */
#pragma once

#include "savethedog/store/store.h"

struct record {
    int stars; /* 0 if never won */
    int ink;   /* the least that has won */
};

struct record progress_record(struct store *store, const char *key);

/* Notes a win, and keeps its replay if it is the level's best. Returns whether it is. */
bool progress_add_win(struct store *store, const char *key, struct record record,
                      const char *replay);

/* The path of the level's best replay, which may not exist; or NULL. The caller frees it. */
char *progress_best_replay(struct store *store, const char *key);

/* NULL if never set. */
const char *settings_get(struct store *store, const char *name);
void settings_set(struct store *store, const char *name, const char *value);
