/* Undo and redo without limit. A step holds only the pieces that it changed. */
#pragma once

#include "savethedog/level/level.h"

struct history_step;

struct history {
    struct level *settled; /* a copy of the level as of the latest step */
    struct history_step *steps;
    size_t count, capacity;
    size_t done; /* the steps after these have been undone */
};

struct history history_start(const struct level *level);
void history_free(struct history *history);

/* Makes one step of all that has changed since the last, and forgets what was undone. */
void history_record(struct history *history, const struct level *level);

/* Undoes or redoes a step in `settled`. False if there is none. */
bool history_travel(struct history *history, bool forward);
