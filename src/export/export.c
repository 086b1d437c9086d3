#include "savethedog/export/export.h"

#include <stdlib.h>
#include <string.h>

#include "formats.h"
#include "savethedog/base/file.h"
#include "savethedog/base/memory.h"
#include "savethedog/sim/replay.h"

enum { MOST_PIXELS = 16 << 20 };

static const struct format {
    const char *ending;
    bool still, in_pixels;
    int colours;
    bool (*write)(const struct film *film, FILE *out);
} formats[] = {
    {".gif", false, true, 256, write_gif},
    {".png", true, true, 256, write_png},
    {".cast", false, false, 256, write_cast},
    {".txt", true, false, 0, write_text},
};

struct export_def export_defaults(const struct level *level)
{
    return (struct export_def){
        .level = level,
        .columns = 80,
        .rows = 24,
        .glyphs = GLYPHS_BRAILLE,
        .effects = true,
        .cell_pixels = 10,
        .frames_per_second = 25,
        .last_tick = EXPORT_TO_THE_END,
        .bee = NO_AGENT,
        .zoom = 1,
    };
}

static const struct format *format_of(const char *path)
{
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; i < COUNT_OF(formats) && ending != NULL; i++)
        if (strcasecmp(ending, formats[i].ending) == 0)
            return &formats[i];
    return NULL;
}

/* Plays the round once, to find its end and see that what is asked for is in it. */
static bool fit_to_round(struct export_def *def, struct error *error)
{
    struct sim_round *round = sim_replay_start(def->level);
    const struct sim_view *view = sim_round_view(round);
    while (view->tick != def->last_tick && sim_round_tick(round))
        continue;
    int reached = view->tick;
    int bees = (int)view->bee_count;
    sim_round_destroy(round);
    if (def->last_tick > reached)
        return error_set(error, "there is no tick %d; the round ends at tick %d", def->last_tick,
                         reached);
    if (def->first_tick > reached)
        return error_set(error, "it cannot start at tick %d, as it ends at tick %d",
                         def->first_tick, reached);
    if (def->bee >= bees)
        return error_set(error, "there is no bee %d; by tick %d, %d are out, counted from 0",
                         def->bee, reached, bees);
    def->last_tick = reached;
    return true;
}

bool export_file(const struct export_def *def, const char *path, struct error *error)
{
    const struct format *format = format_of(path);
    if (format == NULL)
        return error_set(error, "end the name with .gif, .png, .cast or .txt");
    int width = def->columns * def->cell_pixels;
    int height = def->rows * 2 * def->cell_pixels;
    if (format->in_pixels && (double)width * height > MOST_PIXELS)
        return error_set(error, "%dx%d pixels is too large; the limit is %d megapixels", width,
                         height, MOST_PIXELS >> 20);
    struct export_def fitted = *def;
    if (!fit_to_round(&fitted, error))
        return false;
    struct film film = {
        &fitted, {.glyphs = def->glyphs, .colours = format->colours}, format->still};
    char *bytes = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&bytes, &size);
    bool encoded = format->write(&film, out) && !ferror(out);
    fclose(out);
    bool saved = encoded ? file_replace(path, bytes, size, error)
                         : error_set(error, "cannot encode it; memory may be short");
    free(bytes);
    return saved;
}
