#include "stills.h"

#include <stdio.h>
#include <string.h>

#include "savethedog/base/memory.h"
#include "savethedog/base/text.h"
#include "support/shell.h"
#include "support/sim_fixture.h"

const struct picture *picture_of(const struct level *level, const struct sim_view *view,
                                 struct look look, struct moment moment)
{
    text_use_utf8();
    struct canvas *canvas = canvas_create(COLUMNS, ROWS, look);
    struct painter painter = {canvas, scene_viewport(canvas_area(canvas))};
    struct backdrop backdrop = {0};
    backdrop_draw(&backdrop, &painter, level);
    if (view != NULL)
        scene_draw(&painter, view, moment);
    canvas_finish(canvas);
    struct picture *picture = keep_until_exit(memory_new(1, sizeof *picture));
    memcpy(picture->cells, canvas->cells, sizeof picture->cells);
    backdrop_free(&backdrop);
    canvas_destroy(canvas);
    return picture;
}

const struct picture *backdrop_of(const struct level *level)
{
    return picture_of(level, NULL, indexed, MOMENT_AT_REST);
}

const struct picture *before_round(const struct level *level, struct look look,
                                   struct moment moment)
{
    struct sim_round *round = sim_round_create(level, 1);
    const struct picture *picture = picture_of(level, sim_round_view(round), look, moment);
    sim_round_destroy(round);
    return picture;
}

struct level *meadow_with(const char *yaml)
{
    char text[512];
    snprintf(text, sizeof text, FIXTURE_MEADOW "hives: [at: [100, 100]]\n%s\n", yaml);
    return fixture_level(text);
}

const struct picture *still_of(const char *yaml, struct look look)
{
    return before_round(meadow_with(yaml), look, MOMENT_AT_REST);
}

vec2 centre_of(int cell)
{
    int row = cell / COLUMNS;
    return (vec2){16 * (cell % COLUMNS + 0.5), 32 * (row + 0.5)};
}

const struct cell *cell_at(const struct picture *picture, vec2 point)
{
    return &picture->cells[(int)(point.y / 32) * COLUMNS + (int)(point.x / 16)];
}

int cells_changed(const struct picture *first, const struct picture *second)
{
    int count = 0;
    for (int i = 0; i < CELLS; i++)
        count += memcmp(&first->cells[i], &second->cells[i], sizeof(struct cell)) != 0;
    return count;
}

int count_of_glyph(const struct picture *picture, wchar_t glyph)
{
    int count = 0;
    for (int i = 0; i < CELLS; i++)
        count += picture->cells[i].glyph == glyph;
    return count;
}

struct level *in_chapter(int chapter, const char *yaml)
{
    struct level *level = meadow_with(yaml);
    level->campaign.chapter = chapter;
    return level;
}
