/* Where a level's ground lets the distance be seen. */
#pragma once

#include "savethedog/canvas/paint.h"
#include "savethedog/level/level.h"

enum { OUTLOOK_SQUARE = 16, OUTLOOK_COLUMNS = 80, OUTLOOK_ROWS = 44 }; /* units, and squares */

#define OUTLOOK_LOWEST_BRINK 576.0 /* units down: where a pit with no banks begins */

enum square { SQUARE_OPEN, SQUARE_SOLID, SQUARE_HOLLOW /* in a cave or a shaft */ };

struct outlook {
    enum square squares[OUTLOOK_ROWS][OUTLOOK_COLUMNS];
    bool bottomless[OUTLOOK_COLUMNS];
    double depths; /* the height of the highest cave, shaft or pit; infinite if there is none */
};

/* Sets a flag for each square, row by row: whether it is ground or ice. */
void outlook_find_solid(const struct level *level, bool *covered);

/* The caller frees it. */
struct outlook *outlook_of(const struct level *level);

bool outlook_is_open(const struct outlook *outlook, vec2 point);

/* Whether some open air at this height has a roof of ground, as in a cave in a cliff. */
bool outlook_has_overhang(const struct outlook *outlook, double height);

/* False outside the world. */
static inline bool outlook_square_is(const struct outlook *outlook, int column, int row,
                                     enum square square)
{
    if (column < 0 || row < 0 || column >= OUTLOOK_COLUMNS || row >= OUTLOOK_ROWS)
        return false;
    return outlook->squares[row][column] == square;
}
