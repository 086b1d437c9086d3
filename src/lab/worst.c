#include "worst.h"

#include <stdlib.h>

#include "savethedog/base/memory.h"
#include "savethedog/base/text.h"
#include "savethedog/ui/list.h"
#include "savethedog/ui/panel.h"
#include "side_panel.h"

enum { COLUMNS = 32, FOOTER_ROWS = 3, ID_COLUMNS = 15, VALUE_COLUMNS = 8, BAR_COLUMNS = 7 };
enum { MOST_RANKED = 100, PAGE_ROWS = 10 };

struct ranked_agent {
    int agent;
    struct steer_score score;
};

struct worst {
    struct side_panel panel;
    struct list list;
    struct ranked_agent ranked[MOST_RANKED];
    struct area heading;
    bool goes_to_first; /* once the ranking is final, unless the user has chosen */
};

static struct worst *worst_of(const struct screen *screen)
{
    return (struct worst *)screen;
}

/* The metrics that positions give come first, and then the subject's tallies. */
static int metric_count(const struct lab *lab)
{
    return STEER_METRIC_COUNT + lab->now->subject->type->tally_count;
}

/* NULL for a metric of positions. */
static const struct lab_tally *tally_of(const struct lab *lab)
{
    if (lab->metric < STEER_METRIC_COUNT)
        return NULL;
    return &lab->now->subject->type->tallies[lab->metric - STEER_METRIC_COUNT];
}

static struct steer_score score_of(const struct lab *lab, int agent)
{
    const struct lab_subject *subject = lab->now->subject;
    if (tally_of(lab) != NULL)
        return subject->type->tally(subject, tally_of(lab)->mark, agent);
    return steer_meter_score(subject->type->meter(subject, agent), (enum steer_metric)lab->metric);
}

static bool is_worse(const struct lab *lab, double value, double than)
{
    if (tally_of(lab) != NULL)
        return value > than;
    return steer_metric_is_worse((enum steer_metric)lab->metric, value, than);
}

/* Leaves out those with nothing to show. */
static void rank(struct worst *worst)
{
    const struct lab *lab = worst->panel.lab;
    double harmless = lab->metric == STEER_NEAREST ? INFINITY : 0;
    int count = 0;
    for (int agent = 0; agent < lab->now->subject->agent_count; agent++) {
        struct ranked_agent next = {agent, score_of(lab, agent)};
        if (!is_worse(lab, next.score.value, harmless))
            continue;
        int place = count;
        for (; place > 0 && is_worse(lab, next.score.value, worst->ranked[place - 1].score.value);
             place--)
            if (place < MOST_RANKED)
                worst->ranked[place] = worst->ranked[place - 1];
        if (place < MOST_RANKED)
            worst->ranked[place] = next;
        count = int_min(count + 1, MOST_RANKED);
    }
    worst->list.count = count;
    list_move(&worst->list, 0);
}

static bool is_final(const struct lab *lab)
{
    return playback_has_seen_all(lab->now) && !lab->is_growing;
}

static void go_to_chosen(struct worst *worst)
{
    struct lab *lab = worst->panel.lab;
    worst->goes_to_first = false;
    if (worst->list.count == 0)
        return;
    const struct ranked_agent *ranked = &worst->ranked[worst->list.chosen];
    lab_choose(lab, ranked->agent);
    lab->following = true;
    if (tally_of(lab) != NULL)
        lab_search_own_event(lab, tally_of(lab)->mark, (int)ranked->score.worst_at);
    else
        lab_go_to(lab, (int)ranked->score.worst_at);
}

static void advance(struct screen *screen, double seconds)
{
    struct worst *worst = worst_of(screen);
    side_panel_advance(screen, seconds);
    rank(worst);
    if (worst->goes_to_first && is_final(worst->panel.lab)) {
        go_to_chosen(worst);
        side_panel_advance(screen, 0);
    }
}

static void change_metric(struct screen *screen, int step)
{
    struct worst *worst = worst_of(screen);
    struct lab *lab = worst->panel.lab;
    lab->metric = (lab->metric + step + metric_count(lab)) % metric_count(lab);
    worst->list.chosen = 0;
    rank(worst);
    worst->goes_to_first = true;
    if (is_final(lab))
        go_to_chosen(worst);
}

static void move(struct screen *screen, int rows)
{
    list_move(&worst_of(screen)->list, rows);
    go_to_chosen(worst_of(screen));
}

static void accept(struct screen *screen)
{
    if (worst_of(screen)->goes_to_first)
        go_to_chosen(worst_of(screen));
    screen_close(screen);
}

static void keep_place(struct screen *screen, struct command_call call)
{
    static const char *const on_time[] = {"play-or-pause", "step", NULL};
    if (command_call_is_among(call, on_time))
        worst_of(screen)->goes_to_first = false;
}

static void take_mouse(struct screen *screen, const struct input_mouse *mouse)
{
    struct worst *worst = worst_of(screen);
    bool chooses = mouse_clicks(mouse) || mouse->action == INPUT_WHEEL;
    if (chooses && mouse_is_in(mouse, worst->list.area)) {
        list_take_mouse(&worst->list, mouse);
        go_to_chosen(worst);
    } else if (mouse_clicks(mouse) && mouse_is_in(mouse, worst->heading)) {
        change_metric(screen, mouse->at.x < worst->heading.column + ID_COLUMNS ? -1 : 1);
    } else {
        lab_mouse(&worst->panel.lab->screen, mouse);
    }
}

static void draw_row(const struct worst *worst, struct canvas *canvas, int item)
{
    const struct lab *lab = worst->panel.lab;
    const struct lab_subject *subject = lab->now->subject;
    struct area row = list_row_area(&worst->list, item);
    double value = worst->ranked[item].score.value;
    char id[AGENT_ID_SIZE];
    list_draw_label(&worst->list, canvas, item, ID_COLUMNS,
                    subject_id_text(subject, worst->ranked[item].agent, id));
    bool is_count = lab->metric == STEER_STUCK || tally_of(lab) != NULL;
    int column = canvas_printf(canvas, row.column + ID_COLUMNS, row.row, TEXT_PLAIN, "%*.*g ",
                               VALUE_COLUMNS, is_count ? VALUE_COLUMNS : 3, value);
    if (lab->metric == STEER_NEAREST)
        return;
    for (int i = 0; i < ceil(BAR_COLUMNS * value / worst->ranked[0].score.value); i++)
        canvas_text(canvas, column + i, row.row, TEXT_IN(COLOUR_BAD),
                    canvas_symbol(canvas, "▬", "="));
}

static void explain(const struct lab *lab, char *text, size_t size)
{
    static const char *const meanings[STEER_METRIC_COUNT] = {
        [STEER_STUCK] = "Ticks in which it got nowhere, by its own best pace",
        [STEER_JITTER] = "0 for a smooth path, 1 if it turns back at every tick",
        [STEER_ORBITING] = "The most turns that it made one way round",
    };
    if (tally_of(lab) != NULL)
        snprintf(text, size, "How many it had; the lab goes to the first");
    else if (lab->metric == STEER_NEAREST)
        snprintf(text, size, "The nearest that it came to %s", lab->now->subject->type->nearest_to);
    else
        snprintf(text, size, "%s", meanings[lab->metric]);
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct worst *worst = worst_of(screen);
    const struct lab *lab = worst->panel.lab;
    struct area area = side_panel_begin(screen, canvas, FOOTER_ROWS);
    const char *name = tally_of(lab) != NULL ? tally_of(lab)->name
                                             : steer_metric_name((enum steer_metric)lab->metric);
    worst->heading = (struct area){area.column, area.row, area.columns, 1};
    int column =
        canvas_text(canvas, area.column + 1, area.row, TEXT_KEY, canvas_symbol(canvas, "◀", "<"));
    column = canvas_text(canvas, column + 1, area.row, TEXT_QUIET, "worst by ");
    canvas_text(canvas, column, area.row, TEXT_STRONG, name);
    column = canvas_printf(canvas, area.column + area.columns - 6, area.row, TEXT_QUIET, "%d/%d ",
                           lab->metric + 1, metric_count(lab));
    canvas_text(canvas, column, area.row, TEXT_KEY, canvas_symbol(canvas, "▶", ">"));

    int footer = area.row + area.rows - FOOTER_ROWS;
    list_place(&worst->list,
               (struct area){area.column, area.row + 1, area.columns, footer - area.row - 1});
    for (int item = worst->list.first; item < list_end(&worst->list); item++)
        draw_row(worst, canvas, item);
    if (worst->list.count == 0)
        canvas_text(canvas, area.column + 3, area.row + 1, TEXT_QUIET, "nobody");

    char text[96];
    explain(lab, text, sizeof text);
    canvas_paragraph(canvas, (struct area){area.column + 1, footer, area.columns - 2, 2},
                     TEXT_PLAIN, false, text);
    canvas_text(canvas, area.column + 1, footer + 2, is_final(lab) ? TEXT_QUIET : TEXT_KEY,
                is_final(lab) ? "of the whole run" : "so far");
    panel_edge(canvas, area);
}

static const struct ui_command commands[] = {
    ON_KEY_VALUES("choose", move, ALWAYS, KEYS_UP_DOWN(1), KEYS_PAGE(PAGE_ROWS)),
    ON_KEY_VALUES("metric", change_metric, ALWAYS, KEYS_LEFT_RIGHT(1), KEYS_TAB),
    ON_KEYS("accept", accept, ALWAYS, INPUT_ENTER),
    ON_KEYS("close", screen_close, ALWAYS, 'w'),
    {0},
};

static const struct key_hint hints[] = {
    {INPUT_DOWN, "up/down", "go to", "Choose one and go to its worst moment; or click it", ALWAYS},
    {INPUT_RIGHT, "left/right", "metric", "Another metric", ALWAYS},
    {INPUT_ENTER, "Enter", "inspect", "Close the list and stay there", ALWAYS},
    {0},
};

static const struct key_table keys = {commands, hints};

static const struct screen_type type = {
    .id = "worst",
    SIDE_PANEL_SCREEN,
    .name = "the worst",
    .about = "The hundred worst by each metric, over the whole run.",
    .keys = {&keys, &side_panel_keys},
    .draw = draw,
    .destroy = screen_free,
    .mouse = take_mouse,
    .before_command = keep_place,
    .advance = advance,
};

void worst_open(struct lab *lab)
{
    struct worst *worst = memory_new(1, sizeof *worst);
    side_panel_open(&worst->panel, &type, lab, COLUMNS);
    change_metric(&worst->panel.screen, 0);
}
