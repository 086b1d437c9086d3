/* The steering debugger. */
#pragma once

#include "savethedog/level/level.h"
#include "savethedog/screens/app.h"

/*
 * Takes the level over, whose stroke and seed are the round, and shows it paused at a tick.
 * Unless `path` is NULL, the level is read again whenever that file changes.
 */
void lab_open(struct app *app, struct level *level, const char *path, int tick);
