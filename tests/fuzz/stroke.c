/* The first byte picks a level and the rest is a stroke, which the pen must turn into a legal line.
 */
#include "../support/same_level.h"
#include "fuzz.h"
#include "savethedog/level/campaign.h"
#include "savethedog/level/read.h"
#include "savethedog/sim/pen.h"

static struct sim_pen *draw(const struct level *level, const struct path *stroke)
{
    struct sim_pen *pen = sim_pen_create(level);
    for (size_t i = 0; i < stroke->count; i++)
        sim_pen_move(pen, stroke->points[i]);
    return pen;
}

static void check_line(const struct level *level, const struct path *stroke)
{
    struct sim_pen *pen = draw(level, stroke);
    const struct path *line = sim_pen_line(pen);
    assert(sim_pen_ink(pen) <= level->settings[LEVEL_INK]);
    const struct level_pieces *terrain = &level->sections[LEVEL_TERRAIN];
    for (size_t i = 1; i < line->count; i++) {
        struct capsule spine = {line->points[i - 1], line->points[i], 1};
        for (size_t k = 0; k < terrain->count; k++)
            assert(level_piece_gap(&terrain->items[k], spine) > 0);
    }
    struct sim_pen *again = draw(level, sim_pen_stroke(pen));
    assert(same_path(line, sim_pen_line(again)));
    sim_pen_destroy(again);
    sim_pen_destroy(pen);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct level *levels[UINT8_MAX + 1];
    text_use_utf8();
    if (size == 0)
        return 0;
    int index = data[0] % campaign_level_count();
    if (levels[index] == NULL)
        levels[index] = campaign_load(index + 1);
    char *text = string_of(data + 1, size - 1);
    struct path stroke = {0};
    struct error error;
    if (level_parse_stroke(text, &stroke, &error))
        check_line(levels[index], &stroke);
    else
        assert(is_safe_to_print(error.message));
    path_free(&stroke);
    free(text);
    return 0;
}
