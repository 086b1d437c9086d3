/* A guest's place on a level's board of least ink. */
#pragma once

#include "savethedog/sim/round.h"
#include "savethedog/store/board.h"
#include "savethedog/ui/screen.h"

/* Whether the player is a guest whom the host knows. */
bool standing_is_kept(const struct screen *screen);

/* Enters a round that was won, or tells the guest why not. */
bool standing_enter(struct app *app, const char *key, struct sim_round *round);

/* Reads a level's board, or tells the guest why not. */
bool standing_read(struct app *app, const char *key, const struct level *level,
                   struct board *board);

/* Such as "3rd of 41 guests". */
enum { STANDING_WORDS_SIZE = 48 };
const char *standing_words(const struct board *board, char words[STANDING_WORDS_SIZE]);

/* Bars, with a row of labels under them. The area's width is a multiple of BOARD_BARS. */
void standing_draw_histogram(struct canvas *canvas, struct area area, const struct board *board);
