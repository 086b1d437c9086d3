#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "level_options.h"
#include "progress.h"
#include "savethedog/base/file.h"
#include "savethedog/base/file_name.h"
#include "savethedog/base/memory.h"
#include "savethedog/base/text.h"
#include "savethedog/export/export.h"

#define PROGRESS_SECONDS 0.1

static const struct command_option options[] = {
    {"output", "FILE", "A .gif, .png, .cast or .txt to write", 'o'},
    {"tick", "N", "The tick to show, or to stop at (default: the last)", 0},
    {"from", "N", "The tick at which a .gif or .cast starts", 0},
    {"size", "COLUMNSxROWS", "The screen's size (default: 80x24)", 0},
    {"cell", "PIXELS", "A cell's width in a .gif or .png (default: 10)", 0},
    {"fps", "N", "Frames a second (default: 25)", 0},
    {"glyphs", "braille|blocks|ascii", "What to draw with", 0},
    {"colours", "24bit|256|16|8|none", "How many colours to use (default: 24bit)", 0},
    {"colors", "24bit|256|16|8|none", "The same as --colours", 0},
    {"effects", "on|off", "The net and particles", 0},
    {"overlays", "NAME,...",
     "Any of vectors, target, neighbours, trails, shapes, contacts, mass, labels; or all", 0},
    {"bee", "N", "The bee to mark, annotate and follow", 0},
    {"agent", "ID", "The same, for any agent of a trace", 0},
    {"zoom", "FACTOR", "Magnify about that bee, or the first dog", 0},
    {0},
};

static bool read_whole(const struct call *call, const char *key, double least, double most,
                       int *value)
{
    double number = *value;
    bool read =
        call_number(call, &(struct level_number){key, "", least, most, least, true, NULL}, &number);
    *value = (int)number;
    return read;
}

static bool read_size(const char *text, struct export_def *def, struct error *error)
{
    static const struct level_number columns = {"the width", "columns", 60, 400, 80, true, NULL};
    static const struct level_number rows = {"the height", "rows", 18, 200, 24, true, NULL};
    char parts[2][16];
    double size[2];
    if (sscanf(text, "%15[^xX]%*1[xX]%15s", parts[0], parts[1]) != 2)
        return error_set(error, "expected columns and rows, such as 120x36");
    if (!level_number_parse(&columns, parts[0], &size[0], error) ||
        !level_number_parse(&rows, parts[1], &size[1], error))
        return false;
    def->columns = (int)size[0];
    def->rows = (int)size[1];
    return true;
}

static bool read_glyphs(const char *text, struct export_def *def, struct error *error)
{
    for (def->glyphs = 0; def->glyphs < GLYPH_SET_COUNT; def->glyphs++)
        if (strcmp(text, glyph_set_names[def->glyphs]) == 0)
            return true;
    return error_set(error, "'%.40s' is none of braille, blocks and ascii", text);
}

static bool read_colours(const char *text, struct export_def *def, struct error *error)
{
    static const struct {
        const char *name;
        int colours;
    } depths[] = {{"24bit", COLOURS_24BIT}, {"256", 256}, {"16", 16}, {"8", 8}, {"none", 0}};
    for (size_t i = 0; i < COUNT_OF(depths); i++)
        if (strcmp(text, depths[i].name) == 0) {
            def->colours = depths[i].colours;
            return true;
        }
    return error_set(error, "'%.40s' is none of 24bit, 256, 16, 8 and none", text);
}

static bool read_effects(const char *text, struct export_def *def, struct error *error)
{
    def->effects = strcmp(text, "on") == 0;
    return def->effects || strcmp(text, "off") == 0 ||
           error_set(error, "'%.40s' is neither on nor off", text);
}

static bool add_overlay(const char *name, struct export_def *def, struct error *error)
{
    struct text_guess guess = {.typed = name};
    unsigned named = 0;
    for (enum overlay i = 0; i < OVERLAY_COUNT; i++) {
        text_guess_offer(&guess, overlay_table[i].name);
        if (strcmp(name, overlay_table[i].name) == 0 || strcmp(name, "all") == 0)
            named |= 1U << i;
    }
    def->overlays |= named;
    if (named == 0 && !text_guess_is_near(&guess))
        return error_set(error, "there is no '%.40s'; --help lists them", name);
    return named != 0 ||
           error_set(error, "there is no '%.40s'; did you mean '%s'?", name, guess.best);
}

static bool read_overlays(const char *text, struct export_def *def, struct error *error)
{
    char *names = memory_printf("%s", text);
    char *rest = NULL;
    bool known = true;
    def->overlays = 0;
    for (char *name = strtok_r(names, ", ", &rest); name != NULL && known;
         name = strtok_r(NULL, ", ", &rest))
        known = add_overlay(name, def, error);
    free(names);
    return known;
}

/* False once what is wrong has been reported. */
static bool read_options(const struct call *call, struct export_def *def)
{
    static const struct {
        const char *name;
        bool (*read)(const char *text, struct export_def *def, struct error *error);
    } worded[] = {{"size", read_size},      {"glyphs", read_glyphs},   {"colours", read_colours},
                  {"colors", read_colours}, {"effects", read_effects}, {"overlays", read_overlays}};
    static const struct level_number zoom = {"--zoom", "", 1, 12, 1, false, NULL};
    for (size_t i = 0; i < COUNT_OF(worded); i++) {
        const char *text = call_option(call, worded[i].name);
        struct error error;
        if (text != NULL && !worded[i].read(text, def, &error)) {
            report_usage("--%s: %s", worded[i].name, error.message);
            return false;
        }
    }
    return read_whole(call, "--tick", 0, INT_MAX, &def->last_tick) &&
           read_whole(call, "--from", 0, INT_MAX, &def->first_tick) &&
           read_whole(call, "--cell", 6, 40, &def->cell_pixels) &&
           read_whole(call, "--fps", 5, 50, &def->frames_per_second) &&
           call_number(call, &zoom, &def->zoom);
}

struct passes {
    struct progress *progress;
    int count, latest_tick;
};

static void show_progress(void *context, int tick)
{
    struct passes *passes = context;
    passes->count += tick <= passes->latest_tick;
    passes->latest_tick = tick;
    progress_set(passes->progress, "exporting: pass %d, tick %d", passes->count, tick);
}

static enum status write_export(struct export_def def, const char *path)
{
    struct passes passes = {.progress = progress_start(), .count = 1};
    def.report = show_progress;
    def.context = &passes;
    struct error error;
    bool written = export_file(&def, path, &error);
    progress_end(passes.progress);
    return written ? STATUS_DONE : report_error(path, &error);
}

static enum status export_round(const struct call *call, const char *path)
{
    struct replay *replay = call_open_replay(call, call->arguments[0]);
    if (replay == NULL)
        return STATUS_BAD_INPUT;
    struct export_def def = export_defaults(replay);
    const char *option = call_option(call, "agent") != NULL ? "--agent" : "--bee";
    bool is_read = read_options(call, &def) && read_whole(call, option, 0, 1e6, &def.bee);
    enum status status = is_read ? write_export(def, path) : STATUS_BAD_INPUT;
    replay_destroy(replay);
    return status;
}

static bool index_all(struct trace *trace, const char *name)
{
    const struct trace_status *status = trace_status(trace);
    struct progress *progress = progress_start();
    do
        progress_set(progress, "reading the trace: %" PRId64 " ticks", status->frames);
    while (trace_work(trace, PROGRESS_SECONDS));
    trace_finish(trace);
    progress_end(progress);
    struct error error = status->failure;
    if (error.message[0] != '\0' || !trace_has_frames(trace, &error)) {
        report_error(name, &error);
        return false;
    }
    if (status->skipped_lines > 0)
        fprintf(stderr, "savethedog: %" PRId64 " line%s skipped; line %d because %s\n",
                status->skipped_lines, status->skipped_lines == 1 ? "" : "s",
                status->first_skip.place.line, status->first_skip.message);
    return true;
}

static bool choose_agent(const struct call *call, struct export_def *def)
{
    const char *id = call_option(call, call_option(call, "agent") != NULL ? "agent" : "bee");
    if (id == NULL)
        return true;
    def->bee = trace_agent_index(def->trace, id);
    if (def->bee == TRACE_NOBODY)
        report_usage("the trace has no agent '%.60s'", id);
    return def->bee != TRACE_NOBODY;
}

static enum status export_trace(const struct call *call, const char *path)
{
    const char *for_round = call_first_option(call, round_option_names);
    if (for_round != NULL)
        return report_usage("--%s is for a level, not for a trace", for_round);
    const char *source = call->arguments[0];
    const char *name = strcmp(source, "-") == 0 ? "standard input" : source;
    struct error error;
    struct trace *trace = trace_open(source, &error);
    if (trace == NULL)
        return report_error(name, &error);
    char *title = memory_printf("%s", file_name_of(name));
    text_clean(title);
    struct export_def def = export_defaults_for_trace(trace, title);
    bool is_read = read_options(call, &def) && index_all(trace, name) && choose_agent(call, &def);
    enum status status = is_read ? write_export(def, path) : STATUS_BAD_INPUT;
    free(title);
    trace_close(trace);
    return status;
}

static enum status run(const struct call *call)
{
    const char *path = call_option(call, "output");
    if (path == NULL)
        return report_usage("export needs -o FILE, ending in .gif, .png, .cast or .txt");
    if (file_is_same(path, call->arguments[0]))
        return report_usage("-o would overwrite %s itself; name another file", path);
    if (call_option(call, "agent") != NULL && call_option(call, "bee") != NULL)
        return report_usage("--agent and --bee are the same; keep one");
    if (trace_is_named_by(call->arguments[0]))
        return export_trace(call, path);
    return export_round(call, path);
}

const struct command command_export = {
    "export",
    "REPLAY|TRACE",
    "Write a round or trace as a GIF, PNG, asciicast or text",
    1,
    1,
    {options, stroke_options, tuning_options},
    run,
};
