/* The top row. */
#include <stdio.h>

#include "elements/elements.h"
#include "hud_parts.h"
#include "savethedog/base/text.h"
#include "savethedog/render/ink.h"

#define PLAIN_INK COLOUR(38, CYAN)
#define USUAL_MOST_INK 1500.0 /* units; a budget of this or more has the longest gauge */

/* Widths, each with a space. */
enum {
    NUMBER_COLUMNS = 4,
    NAME_COLUMNS = 22,
    LABEL_COLUMNS = 4,
    AMOUNT_COLUMNS = 11,
    NEED_COLUMNS = 16,
    TIME_COLUMNS = 7,
    NOTE_COLUMNS = 5
};
enum { SHORTEST_GAUGE = 4, LONGEST_GAUGE = 48, ROOMY_COLUMNS = 76 };

static const struct text_style quiet = {COLOUR_QUIET, COLOUR_NONE, 0};
static const struct text_style strong = {COLOUR_STRONG, COLOUR_NONE, STYLE_BOLD};

static const char *star_symbol(const struct canvas *canvas, bool earned)
{
    return earned ? canvas_symbol(canvas, "★", "*") : canvas_symbol(canvas, "☆", ".");
}

int hud_stars(struct canvas *canvas, int column, int row, int earned, colour background)
{
    for (int star = 0; star < HUD_STARS; star++)
        column = canvas_text(
            canvas, column, row,
            (struct text_style){star < earned ? COLOUR_ACCENT : COLOUR_FAINT, background, 0},
            star_symbol(canvas, star < earned));
    return column;
}

/* The amount of ink that matters next, and the words for it. */
struct need {
    const char *words;
    double ink; /* 0 if there is nothing more to gain */
};

static struct need need_of(const struct sim_view *view, struct hud_targets targets)
{
    int stars = sim_stars(view->level, view->ink);
    bool won = view->outcome.phase == SIM_WON;
    if (targets.rival > 0)
        return (struct need){won && view->ink < targets.rival ? "beats" : "to beat", targets.rival};
    if (stars < HUD_STARS)
        return (struct need){"next at", view->level->star_ink[stars - 1]};
    if (targets.gold > 0 && won && view->ink <= targets.gold)
        return (struct need){"and gold", 0};
    if (targets.gold > 0 && (won || targets.has_all_stars))
        return (struct need){won ? "record" : "gold at", targets.gold};
    return (struct need){"up to", view->level->star_ink[1]};
}

/* One cell of the gauge, of which a share is ink. */
static void draw_gauge_cell(struct canvas *canvas, int column, double share, colour ink)
{
    static const char *const eighths[] = {" ", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    struct text_style style = {ink, COLOUR_NONE, 0};
    const char *glyph = " ";
    if (share <= 0 && canvas->look.colours < 256) {
        glyph = canvas_symbol(canvas, "░", "-");
    } else if (canvas->look.colours < 256) {
        glyph = ink == COLOUR_ACCENT ? canvas_symbol(canvas, "▓", "*")
                                     : canvas_symbol(canvas, "█", "=");
    } else if (share >= 1) {
        style.background = ink;
    } else {
        style.background = COLOUR_RAISED;
        glyph = canvas_symbol(canvas, eighths[(int)(real_max(share, 0) * 8)], " ");
    }
    canvas_text(canvas, column, 0, style, glyph);
}

struct gauge {
    int column, width;
    double total, left; /* ink in all, and cells of it that are left */
};

/* Drains to the left. What can be used with all three stars kept is in the stars' own colour. */
static void draw_gauge(struct canvas *canvas, struct gauge gauge, const struct sim_view *view)
{
    colour ink = ink_of_level(view->level)->on_dark;
    if (ink == COLOUR_NONE)
        ink = PLAIN_INK;
    double first_starred = (1 - view->level->star_ink[1] / gauge.total) * gauge.width;
    bool has_all_stars = sim_stars(view->level, view->ink) == HUD_STARS;
    for (int i = 0; i < gauge.width; i++)
        draw_gauge_cell(canvas, gauge.column + i, gauge.left - i,
                        has_all_stars && i + 1 > first_starred ? COLOUR_ACCENT : ink);
    /* Three stars at its end say what that colour means. */
    int first_gold = (int)first_starred;
    if (view->outcome.phase < SIM_RUNNING && has_all_stars && canvas->look.colours >= 256 &&
        gauge.left >= first_gold + HUD_STARS)
        canvas_text(canvas, gauge.column + first_gold, 0,
                    (struct text_style){COLOUR_DARK, COLOUR_ACCENT, 0},
                    canvas_symbol(canvas, "★★★", "***"));
}

static void draw_amount(struct canvas *canvas, int column, const struct sim_view *view)
{
    if (view->outcome.phase == SIM_DRAWING && view->out_of_ink) {
        canvas_text(canvas, column, 0, (struct text_style){COLOUR_BAD, COLOUR_NONE, STYLE_BOLD},
                    "out of ink");
        return;
    }
    bool begun = view->ink > 0;
    column = canvas_printf(canvas, column, 0, strong, "%.0f",
                           begun ? view->ink : view->level->settings[LEVEL_INK]);
    canvas_text(canvas, column, 0, quiet, begun ? " used" : " left");
}

/* The stars that this much ink would earn, and then the amount that matters next. */
static void draw_need(struct canvas *canvas, int column, const struct sim_view *view,
                      struct hud_targets targets)
{
    struct need need = need_of(view, targets);
    column = hud_stars(canvas, column, 0, sim_stars(view->level, view->ink), COLOUR_NONE);
    if (need.ink > 0)
        canvas_printf(canvas, canvas_printf(canvas, column, 0, quiet, " %s", need.words), 0, strong,
                      " %.0f", need.ink);
    else
        canvas_printf(canvas, column, 0,
                      (struct text_style){COLOUR_ACCENT, COLOUR_NONE, STYLE_BOLD}, " %s",
                      need.words);
}

int hud_seconds_left(const struct sim_view *view)
{
    return (view->last_tick - view->tick + SIM_TICKS_PER_SECOND - 1) / SIM_TICKS_PER_SECOND;
}

/* For a lost round. */
static void describe_loss(const struct sim_view *view, char *text, size_t size)
{
    const struct sim_outcome *outcome = &view->outcome;
    const char *cause = outcome->reason;
    if (outcome->cause.kind == SIM_FALL)
        cause = sim_outcome_is_below_world(outcome) ? "the dog fell" : "the dog is gone";
    else if (outcome->cause.kind == SIM_HURT)
        cause = element_look(outcome->cause.source->kind)->name;
    else if (outcome->cause.kind == SIM_TIME_UP)
        cause = "the time is up";
    else if (outcome->cause.kind == SIM_BEAR_GONE)
        cause = "the bear is gone";
    if (outcome->cause.kind == SIM_STING)
        snprintf(text, size, " %s after %.1f s ", outcome->word, view->tick * SIM_TICK_SECONDS);
    else
        snprintf(text, size, " %s: %s ", outcome->word, cause);
}

/* Right-aligned. Returns its first column. */
static int draw_result(struct canvas *canvas, const struct sim_view *view, const char *note)
{
    char text[96];
    struct text_style style = strong;
    bool is_over = sim_outcome_is_final(&view->outcome);
    if (!is_over && view->level->goal != GOAL_SURVIVE && note[0] == '\0' &&
        canvas->columns >= ROOMY_COLUMNS) {
        snprintf(text, sizeof text, " %d s left ", hud_seconds_left(view));
        style = (struct text_style){COLOUR_ACCENT, COLOUR_DARK, STYLE_REVERSE};
    } else if (!is_over) {
        snprintf(text, sizeof text, "%s %d s ", note, hud_seconds_left(view));
    } else if (view->outcome.phase == SIM_WON) {
        snprintf(text, sizeof text, " %s ", view->outcome.word);
        style = (struct text_style){COLOUR_GOOD, COLOUR_DARK, STYLE_REVERSE};
    } else {
        describe_loss(view, text, sizeof text);
        style = (struct text_style){COLOUR_BAD, COLOUR_DARK, STYLE_REVERSE};
    }
    canvas_text(canvas, canvas->columns - text_width(text), 0, style, text);
    return canvas->columns - text_width(text);
}

/* Its length grows with the budget, but more slowly, so that a small one can still be read. */
static struct gauge lay_out_gauge(int columns, const struct sim_view *view)
{
    int longest = int_min(columns / (columns < ROOMY_COLUMNS ? 8 : 5), LONGEST_GAUGE);
    struct gauge gauge = {.total = view->level->settings[LEVEL_INK]};
    gauge.width = int_clamp((int)lround(longest * sqrt(gauge.total / USUAL_MOST_INK)),
                            SHORTEST_GAUGE, longest);
    int right = TIME_COLUMNS + (columns < ROOMY_COLUMNS ? 0 : NOTE_COLUMNS);
    int end = int_min((columns + longest) / 2, columns - right - NEED_COLUMNS - AMOUNT_COLUMNS - 1);
    gauge.column = end - gauge.width;
    gauge.left = view->out_of_ink ? 0 : (1 - view->ink / gauge.total) * gauge.width;
    return gauge;
}

static void draw_name(struct canvas *canvas, const struct level *level, int columns)
{
    struct area clip = canvas_clip(canvas, (struct area){0, 0, columns, 1});
    int column = level->campaign.number > 0
                     ? canvas_printf(canvas, 1, 0, quiet, "%d ", level->campaign.number)
                     : 1;
    canvas_text(canvas, column, 0, strong, level->name);
    canvas_clip(canvas, clip);
}

void hud_status_line_saying(struct canvas *canvas, const struct sim_view *view, const char *note,
                            const char *remark)
{
    canvas_fill(canvas, (struct area){0, 0, canvas->columns, 1}, COLOUR_PANEL);
    int width = text_width(remark) + 2;
    int last_start = draw_result(canvas, view, note) - 1 - width;
    if (last_start < 0) /* or a part of the result would show */
        canvas_fill(canvas, (struct area){0, 0, canvas->columns, 1}, COLOUR_PANEL);
    int column = int_max(int_min(last_start, (canvas->columns - width + NAME_COLUMNS) / 2), 0);
    if (text_width(view->level->name) + NUMBER_COLUMNS < column)
        draw_name(canvas, view->level, column);
    canvas_printf(canvas, column, 0, (struct text_style){COLOUR_ACCENT, COLOUR_RAISED, STYLE_BOLD},
                  " %s ", remark);
}

void hud_status_line(struct canvas *canvas, const struct sim_view *view, const char *note,
                     struct hud_targets targets)
{
    struct gauge gauge = lay_out_gauge(canvas->columns, view);
    canvas_fill(canvas, (struct area){0, 0, canvas->columns, 1}, COLOUR_PANEL);
    draw_name(canvas, view->level, gauge.column - LABEL_COLUMNS - 1);
    canvas_text(canvas, gauge.column - LABEL_COLUMNS, 0, quiet, "ink");
    draw_gauge(canvas, gauge, view);
    int column = gauge.column + gauge.width + 1;
    draw_amount(canvas, column, view);
    bool note_needs_room =
        canvas->columns < ROOMY_COLUMNS && note[0] != '\0' && view->outcome.phase != SIM_WON;
    if (view->outcome.phase != SIM_LOST && !note_needs_room)
        draw_need(canvas, column + AMOUNT_COLUMNS, view, targets);
    draw_result(canvas, view, note);
}
