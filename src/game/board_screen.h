/* A level's board of least ink, for guests whom the host knows. */
#pragma once

#include "play_addon.h"

/* `key` is that of the level's record. Neither it nor the level need outlast the call. */
void board_open(struct app *app, const char *key, const struct level *level);

/* Asks the guest for another name. */
void board_ask_name(struct app *app);

/* Enters each win, and shows where it stands. */
extern const struct play_addon board_addon;
