#include "editor_draw.h"

#include <stdio.h>

#include "gestures.h"
#include "problem.h"
#include "savethedog/base/memory.h"
#include "savethedog/base/text.h"
#include "savethedog/level/ties.h"
#include "savethedog/sim/pen.h"
#include "savethedog/stage/guide.h"
#include "savethedog/stage/stage.h"
#include "workspace_draw.h"

static const struct key_hint buttons[] = {
    {'a', "a", "add", NULL, ALWAYS},   {'o', "o", "level", NULL, ALWAYS},
    {'p', "p", "play", NULL, ALWAYS},  {'f', "f", "solve", NULL, ALWAYS},
    {'c', "c", "check", NULL, ALWAYS}, {'C', "C", "share", NULL, ALWAYS},
    {'s', "s", "save", NULL, ALWAYS},
};

static const struct {
    const char *advice[2][2]; /* by whether it is begun, and whether keys are in use */
} tools[TOOL_COUNT] = {
    [TOOL_POINT] = {{{"click to place it", "Space places it"}}},
    [TOOL_BOX] = {{{"drag from corner to corner", "Space at one corner"},
                   {"end at the opposite corner", "Space at the opposite corner"}}},
    [TOOL_POLYGON] = {{{"click each corner in turn", "Space at each corner in turn"},
                       {"click the next corner, or the first to finish",
                        "Space at the next corner; Enter finishes"}}},
    [TOOL_CIRCLE] = {{{"drag from its centre to its rim", "Space at its centre"},
                      {"end at its rim", "Space at its rim"}}},
    [TOOL_LINE] = {{{"drag from its knot to its ring", "Space at its knot"},
                    {"end at its ring: on a dog or a prop, or free", "Space at its ring"}}},
    [TOOL_FREEHAND] = {{{"drag a skyline for hills, or a loop for an island",
                         "Space, then trace a skyline or a loop"},
                        {"trace a skyline or a loop", "trace it; Space finishes"}}},
};

static void draw_top_bar(struct editor *editor, struct canvas *canvas)
{
    canvas_fill(canvas, (struct area){0, 0, canvas->columns, 1}, COLOUR_PANEL);
    int width = 0;
    for (size_t i = 0; i < COUNT_OF(buttons); i++)
        width += button_width(&buttons[i]);
    editor->top_bar = (struct button_bar){.rest = {canvas->columns - width, 0, width, 1}};
    for (size_t i = 0; i < COUNT_OF(buttons); i++)
        button_bar_add(&editor->top_bar, canvas, &buttons[i]);
    int end = canvas->columns - width - 2; /* of the name */
    struct area clip = canvas_clip(canvas, (struct area){0, 0, end, 1});
    int column = canvas_text(canvas, 1, 0, TEXT_STRONG, editor_level(editor)->name);
    canvas_clip(canvas, clip);
    const struct workspace *workspace = &editor->workspace;
    if (draft_is_unsaved(&workspace->draft) ||
        (workspace->activity == ACTIVITY_MOVING && workspace_is_by_keys(workspace)))
        canvas_text(canvas, int_min(column + 1, end), 0, TEXT_QUIET,
                    column + 10 <= end ? "(unsaved)" : "*");
}

static const char *advice_on_chosen(const struct workspace *workspace,
                                    const struct level_piece *piece)
{
    if (workspace_is_by_keys(workspace) && workspace->handle != NO_HANDLE)
        return "arrows move this handle; Space lets go";
    if (workspace_is_by_keys(workspace))
        return "arrows move it; Space lets go";
    if (piece->kind == KIND_BALLOON)
        return "drag it, or its ring";
    if (piece->shape == SHAPE_LINE)
        return "drag it, or either end";
    if (piece->shape == SHAPE_POINT)
        return "drag it, or nudge it with the arrows";
    return "drag it, or a handle to reshape it";
}

static const char *name_or(const struct level_piece *piece, const char *otherwise)
{
    return piece != NULL ? level_kinds[piece->kind].name : otherwise;
}

/* A near miss looks much like a knot that holds, so it is put into words. */
static const char *title_of_chosen(const struct level *level, const struct level_piece *piece,
                                   char title[KIND_TITLE_SIZE])
{
    if (!level_kind_has_ring(piece->kind))
        return kind_title(piece->kind, title);
    struct level_tie tie = level_tie_of(level, piece);
    if (tie.at_knot != NULL && piece->kind == KIND_ROPE)
        snprintf(title, KIND_TITLE_SIZE, "rope from %s to %s", name_or(tie.at_knot, ""),
                 name_or(tie.at_ring, "a free ring"));
    else
        snprintf(title, KIND_TITLE_SIZE, "%s %s %s", name_or(piece, ""),
                 tie.at_ring != NULL ? "tied to" : "with", name_or(tie.at_ring, "a free ring"));
    return title;
}

static void advise(const struct workspace *workspace, char *text, size_t size)
{
    const struct level_piece *piece = workspace_piece(workspace, workspace->chosen);
    const struct level_piece *under = workspace_piece(workspace, workspace_pick_under(workspace));
    bool keys = workspace_is_by_keys(workspace);
    char title[KIND_TITLE_SIZE];
    if (workspace->activity == ACTIVITY_ARMED || workspace->activity == ACTIVITY_DRAWING)
        snprintf(text, size, "%s: %s", kind_title(workspace->held.kind, title),
                 tools[workspace->held.tool].advice[workspace->activity == ACTIVITY_DRAWING][keys]);
    else if (piece != NULL)
        snprintf(text, size, "%s: %s", title_of_chosen(workspace->draft.level, piece, title),
                 advice_on_chosen(workspace, piece));
    else if (under != NULL)
        snprintf(text, size, "%s: %s", kind_title(under->kind, title),
                 keys ? "Space takes hold of it" : "click to choose it, drag to move it");
    else
        snprintf(text, size, "%s: %s, or press a for anything else",
                 kind_title(workspace->usual.kind, title),
                 keys ? "Space starts to draw" : "drag in the open to place");
}

/* Where the piece in hand is and how large, or else where the pointer is. */
static void measure(const struct workspace *workspace, char *text, size_t size)
{
    struct level_piece next = workspace_next_piece(workspace);
    const struct level_piece *piece =
        next.points.count > 0 ? &next : workspace_piece(workspace, workspace->chosen);
    struct bounds box = {workspace->pointer, workspace->pointer};
    if (piece != NULL && workspace->handle != NO_HANDLE && piece->shape != SHAPE_BOX &&
        piece->shape != SHAPE_CIRCLE)
        box.low = box.high = shape_handle(piece, workspace->handle);
    else if (piece != NULL && piece->shape == SHAPE_POINT)
        box = path_bounds(&piece->points);
    else if (piece != NULL)
        box = level_piece_bounds(piece);
    if (vec_equal(box.low, box.high))
        snprintf(text, size, "%.0f,%.0f", box.low.x, box.low.y);
    else
        snprintf(text, size, "%.0f,%.0f %.0fx%.0f", box.low.x, box.low.y, box.high.x - box.low.x,
                 box.high.y - box.low.y);
    path_free(&next.points);
}

static void draw_advice(const struct editor *editor, const struct painter *painter)
{
    const struct workspace *workspace = &editor->workspace;
    struct canvas *canvas = painter->canvas;
    struct area area = painter->viewport.area;
    /* It steps aside from work at the top, but not from a mouse on its way to the bar. */
    bool working = workspace->activity != ACTIVITY_IDLE || workspace_is_by_keys(workspace);
    bool aside =
        working && viewport_to_cells(&painter->viewport, workspace->pointer).y < area.row + 2;
    int row = aside ? area.row + area.rows - 1 : area.row;
    char text[200];
    measure(workspace, text, sizeof text);
    canvas_printf(canvas, canvas->columns - text_width(text) - 2, row, TEXT_PLATE_IN(COLOUR_QUIET),
                  " %s ", text);
    struct level_problem problem = workspace_problem(workspace);
    if (problem.count == 0 || workspace->activity == ACTIVITY_ARMED ||
        workspace->activity == ACTIVITY_DRAWING) {
        advise(workspace, text, sizeof text);
        if (app_is_on_top(&editor->screen))
            canvas_printf(canvas, 0, row, TEXT_PLATE_IN(COLOUR_GUIDE), " %s ", text);
        return;
    }
    struct text_style alarm = {COLOUR_BAD, COLOUR_DARK, STYLE_REVERSE};
    int column = canvas_printf(canvas, 0, row, alarm, " ! %s ", problem.text);
    if (problem.count > 1)
        canvas_printf(canvas, column, row, alarm, "(%d problems) ", problem.count);
}

void editor_draw(struct screen *screen, struct canvas *canvas)
{
    struct editor *editor = editor_of(screen);
    struct painter painter = {canvas, stage_viewport(screen->app)};
    draw_top_bar(editor, canvas);
    canvas_clip(canvas, painter.viewport.area);
    workspace_draw(&editor->workspace, &painter);
    const struct feedback *feedback = &editor->feedback;
    const struct level *level = editor_level(editor);
    struct path line =
        sim_line_of_stroke(level, feedback->line_count > 0 ? &feedback->stroke : &level->solution);
    if (feedback->line_count > 0) {
        feedback_draw(feedback, &line, &painter);
    } else {
        draw_dotted(&painter, &line, 2, (struct brush){guide_colour(level), LAYER_GUIDE});
        draw_advice(editor, &painter);
    }
    path_free(&line);
}
