#include "savethedog/export/export.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "formats.h"
#include "recognise.h"
#include "savethedog/base/file.h"
#include "savethedog/base/file_name.h"
#include "savethedog/base/memory.h"
#include "savethedog/base/overwrite.h"
#include "savethedog/render/trace_scene.h"
#include "savethedog/sim/replay.h"

static const struct format {
    const char *ending;
    bool still, in_pixels, in_colour;
    bool (*write)(const struct export_job *job, FILE *out);
    const char *kind;
    overwrite_test *is_of_kind;
} formats[] = {
    {".gif", false, true, true, write_gif, "an exported GIF", is_exported_gif},
    {".png", true, true, true, write_png, "an exported PNG", is_exported_png},
    {".cast", false, false, true, write_cast, "an exported asciicast", is_exported_cast},
    {".txt", true, false, false, write_text, "an exported screen", is_exported_text},
};

static struct export_def defaults(const char *title)
{
    return (struct export_def){
        .title = title,
        .columns = 80,
        .rows = 24,
        .glyphs = GLYPHS_BRAILLE,
        .colours = COLOURS_24BIT,
        .effects = true,
        .cell_pixels = 10,
        .frames_per_second = 25,
        .last_tick = EXPORT_TO_THE_END,
        .bee = NO_AGENT,
        .zoom = 1,
    };
}

struct export_def export_defaults(const struct replay *replay)
{
    struct export_def def = defaults(replay->level->name);
    def.replay = replay;
    return def;
}

struct export_def export_defaults_for_trace(struct trace *trace, const char *title)
{
    struct export_def def = defaults(title);
    def.trace = trace;
    def.overlays = TRACE_OVERLAYS;
    return def;
}

static const struct format *format_of(const char *path)
{
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (file_name_ends_in(path, formats[i].ending))
            return &formats[i];
    return NULL;
}

/* Plays the round once, to find its end and see that what is asked for is in it. */
static bool fit_to_round(struct export_def *def, struct error *error)
{
    struct sim_round *round = sim_replay_start(def->replay);
    const struct sim_view *view = sim_round_view(round);
    while (view->tick != def->last_tick && sim_round_tick(round))
        if (def->report != NULL)
            def->report(def->context, view->tick);
    int reached = view->tick;
    int bees = view->bees_hatched;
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

static bool is_in_trace(const struct export_def *def, struct error *error)
{
    int latest = int_max(def->first_tick, def->last_tick);
    const struct trace_frame *frame =
        trace_read(def->trace, trace_frame_at_tick(def->trace, latest));
    if (frame == NULL)
        return error_set(error, "the trace changed while it was read");
    if (latest > 0 && frame->tick < latest)
        return error_set(error, "there is no tick %d; the trace ends at tick %" PRId64, latest,
                         frame->tick);
    if (def->last_tick != EXPORT_TO_THE_END && def->first_tick > def->last_tick)
        return error_set(error, "it cannot start at tick %d, as it ends at tick %d",
                         def->first_tick, def->last_tick);
    return true;
}

bool export_file(const struct export_def *def, const char *path, struct error *error)
{
    const struct format *format = format_of(path);
    if (format == NULL)
        return error_set(error, "end the name with .gif, .png, .cast or .txt");
    int width = def->columns * def->cell_pixels;
    int height = def->rows * 2 * def->cell_pixels;
    if (format->in_pixels && (double)width * height > EXPORT_MOST_PIXELS)
        return error_set(error, "%dx%d pixels is too large; the limit is %d megapixels", width,
                         height, EXPORT_MOST_PIXELS >> 20);
    struct export_def fitted = *def;
    bool fits = def->trace != NULL ? is_in_trace(def, error) : fit_to_round(&fitted, error);
    if (!fits || !overwrite_is_safe(path, format->kind, format->is_of_kind, error))
        return false;
    struct export_job job = {
        &fitted,
        {.glyphs = def->glyphs, .colours = format->in_colour ? def->colours : 0},
        format->still};
    char *bytes = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&bytes, &size);
    bool encoded = format->write(&job, out) && !ferror(out);
    fclose(out);
    bool saved = encoded ? file_replace(path, bytes, size, error)
                         : error_set(error, "cannot encode it as %s", format->kind);
    free(bytes);
    return saved;
}
