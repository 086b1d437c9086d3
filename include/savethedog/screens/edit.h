/* Ways into the level editor. None may be offered in a kiosk. */
#pragma once

#include "savethedog/level/level.h"
#include "savethedog/screens/app.h"

/* A fresh level, which saves under a new name among the player's own. */
void edit_open_new(struct app *app);

/*
 * With no `path`, a copy of the level, which saves as a fresh one does. With one, that file in
 * place: `level` may then be NULL, and if the file does not parse the player is told why instead.
 */
void edit_open_copy(struct app *app, const struct level *level, const char *path);

/* Whether a file parses, or could be made. It need not be a level that can be played yet. */
bool edit_can_open(const char *path, struct error *error);

/* The file in place, or a fresh level to be saved there. */
void edit_open_file(struct app *app, const char *path);
