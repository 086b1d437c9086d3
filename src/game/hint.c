#include "hint.h"

#include <stdio.h>

#include "savethedog/base/text.h"
#include "savethedog/sim/pen.h"
#include "savethedog/solve/solve.h"
#include "savethedog/stage/guide.h"
#include "savethedog/ui/screen.h"

#define SEARCH_SECONDS 60.0
#define END_RADIUS 14.0           /* units, of the spot on a line's end */
#define LABEL_ROOM 64.0           /* units above the line, for its labels */
#define END_LIFT 8.0              /* units, so that the spot clears the ground */
enum { SEARCH_PATIENCE = 40000 }; /* ticks spent on saving ink; a hint should come soon */

static void note_progress(void *context, const struct solve_progress *progress)
{
    struct hint *hint = context;
    hint->strokes_tried = progress->strokes;
}

/* Some win is found many times sooner than a good one, and is shown in the meantime. */
static void search(void *context, const atomic_bool *cancel)
{
    struct hint *hint = context;
    struct solve_options options = {.seconds = SEARCH_SECONDS,
                                    .any_win = true,
                                    .jobs = hint->jobs,
                                    .cancel = cancel,
                                    .report = note_progress,
                                    .context = hint};
    hint->first_found = solve_level(hint->level, &options).stroke;
    if (hint->first_found.count == 0)
        return;
    hint->has_first = true;
    options.any_win = false;
    options.patience_ticks = SEARCH_PATIENCE;
    hint->best_found = solve_level(hint->level, &options).stroke;
}

void hint_show(struct hint *hint, const struct app *app, const struct level *level,
               enum hint_step step)
{
    bool lacks_tip = step == HINT_TIP && level->tip[0] == '\0';
    hint->step = lacks_tip ? HINT_START : step;
    if (hint->step < HINT_START || hint->level != NULL)
        return;
    hint->level = level;
    hint->jobs = app_is_kiosk(app) ? 1 : 0; /* a guest's CPU and memory are limited */
    if (level->solution.count > 0)
        hint->line = sim_line_of_stroke(level, &level->solution);
    else
        hint->search = app_start_task(app, search, hint);
}

void hint_poll(struct hint *hint)
{
    if (hint->search == NULL)
        return;
    bool is_done = task_is_done(hint->search);
    if (hint->has_first && hint->line.count == 0)
        hint->line = sim_line_of_stroke(hint->level, &hint->first_found);
    if (!is_done)
        return;
    task_end(hint->search);
    hint->search = NULL;
    if (hint->best_found.count == 0)
        return;
    path_free(&hint->line);
    hint->line = sim_line_of_stroke(hint->level, &hint->best_found);
}

void hint_next(struct hint *hint, const struct app *app, const struct level *level)
{
    hint_show(hint, app, level, hint->step >= HINT_STROKE ? HINT_NONE : hint->step + 1);
}

void hint_free(struct hint *hint)
{
    task_end(hint->search);
    path_free(&hint->first_found);
    path_free(&hint->best_found);
    path_free(&hint->line);
    *hint = (struct hint){0};
}

/* Beside one end of the line, on the side away from its middle. */
static void label_end(const struct painter *painter, const struct path *line, vec2 end,
                      colour shade, const char *text)
{
    struct bounds box = path_bounds(line);
    double side = end.x < (box.low.x + box.high.x) / 2 ? -1 : 1;
    double reach = (text_width(text) / 2.0 + 3) * CELL_DOTS_WIDE / painter->viewport.scale;
    /* Where the window's edge would push it back over the line, it goes above instead. */
    vec2 at = vec_add(end, (vec2){side * reach, -END_LIFT});
    if (at.x < reach / 2 || at.x > WORLD_WIDTH - reach / 2)
        at = (vec2){end.x, end.y - LABEL_ROOM};
    draw_disc(painter, vec_add(end, (vec2){0, -END_LIFT}), END_RADIUS,
              (struct brush){shade, LAYER_BEE});
    hud_label(painter, at, shade, text);
}

void hint_draw_line(const struct hint *hint, const struct painter *painter,
                    const struct level *level, bool labelled)
{
    const struct path *line = &hint->line;
    colour shade = guide_colour(level);
    if (hint->step < HINT_START || line->count == 0)
        return;
    /* Over every piece, and under only the player's own line. */
    if (hint->step >= HINT_STROKE)
        draw_dotted(painter, line, 1.5, (struct brush){shade, LAYER_BEE});
    if (!labelled)
        return;
    label_end(painter, line, line->points[0], shade,
              hint->step == HINT_LESSON ? "press here" : "start");
    if (hint->step != HINT_LESSON)
        return;
    label_end(painter, line, line->points[line->count - 1], shade, "let go");
    struct bounds box = path_bounds(line);
    hud_label(painter,
              (vec2){(box.low.x + box.high.x) / 2, box.low.y - 6 / painter->viewport.scale}, shade,
              "drag over the dog");
}

/* The hint's line, and back again above it where its labels are. */
static struct path path_to_keep_clear(const struct hint *hint)
{
    struct path path = path_copy(&hint->line);
    for (size_t i = hint->line.count; i-- > 0;)
        path_append(&path, vec_add(hint->line.points[i], (vec2){0, -LABEL_ROOM}));
    return path;
}

struct bounds hint_draw_words(const struct hint *hint, const struct painter *painter,
                              const struct stage *stage, const struct path *points,
                              const struct path *pen)
{
    if (hint->step == HINT_NONE)
        return (struct bounds){0};
    const struct sim_view *view = sim_round_view(stage->round);
    const char *tip = view->level->tip;
    const char *gap = tip[0] != '\0' ? "\n" : "";
    char text[LEVEL_TIP_SIZE + 80];
    if (hint->step == HINT_TIP || (hint->line.count > 0 && hint->search == NULL))
        snprintf(text, sizeof text, "%s", tip);
    else if (hint->line.count > 0)
        snprintf(text, sizeof text, "%s%sThis line can win. Looking for a surer, shorter one.", tip,
                 gap);
    else if (hint->search != NULL)
        snprintf(text, sizeof text,
                 "%s%sLooking for a line that works (%zu tried). You can play on.", tip, gap,
                 atomic_load(&hint->strokes_tried));
    else
        snprintf(text, sizeof text, "%s%sThe solver found no line that works.", tip, gap);
    struct path line = path_to_keep_clear(hint);
    struct bounds paper = hud_note(
        painter, view, (struct hud_note){text, {&line, points, pen}, &stage->backdrop.sights});
    path_free(&line);
    return paper;
}
