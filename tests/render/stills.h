/* Still pictures of levels, as the cells of an 80x24 window. */
#pragma once

#include "savethedog/render/scene.h"

enum { COLUMNS = 80, ROWS = 22, CELLS = COLUMNS * ROWS, PLACES = 10 };

static const struct look indexed = {.colours = 256};

struct picture {
    struct cell cells[CELLS];
};

/* With no view, it is the backdrop alone. It lasts until the process exits. */
const struct picture *picture_of(const struct level *level, const struct sim_view *view,
                                 struct look look, struct moment moment);
const struct picture *backdrop_of(const struct level *level);
const struct picture *before_round(const struct level *level, struct look look,
                                   struct moment moment);
struct level *meadow_with(const char *yaml);
const struct picture *still_of(const char *yaml, struct look look);
vec2 centre_of(int cell);
const struct cell *cell_at(const struct picture *picture, vec2 point);
int cells_changed(const struct picture *first, const struct picture *second);
int count_of_glyph(const struct picture *picture, wchar_t glyph);
struct level *in_chapter(int chapter, const char *yaml);
