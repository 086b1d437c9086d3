#include "tuner.h"

#include <stdlib.h>
#include <string.h>

#include "savethedog/base/memory.h"
#include "savethedog/base/text.h"
#include "savethedog/ui/dialog.h"
#include "savethedog/ui/panel.h"
#include "savethedog/ui/stepper.h"
#include "savethedog/ui/text_entry.h"
#include "side_panel.h"

enum { COLUMNS = 41, FOOTER_ROWS = 3, NAME_AND_VALUE_COLUMNS = 23, ORIGIN_AT = 28 };
enum { MOST_DIGITS = 15, LONG_NUDGE = 10, PAGE_ROWS = 10 };

struct tuner {
    struct side_panel panel;
    const struct tuner_source *source;
    struct list *list;
    struct text_entry entry; /* a value that is being typed; or empty */
};

static struct tuner *tuner_of(const struct screen *screen)
{
    return (struct tuner *)screen;
}

static struct tuner_row row_of(const struct tuner *tuner, int which)
{
    return tuner->source->describe(tuner->panel.lab, which);
}

static void set_value(struct tuner *tuner, double value)
{
    tuner->source->set(tuner->panel.lab, tuner->list->chosen, value);
}

static void nudge(struct screen *screen, int steps)
{
    struct tuner *tuner = tuner_of(screen);
    struct tuner_row row = row_of(tuner, tuner->list->chosen);
    struct stepper stepper =
        stepper_for(row.number.least, row.number.most, row.number.standard, row.number.whole);
    set_value(tuner, stepper_apply(stepper, row.value, steps));
}

static void revert(struct screen *screen)
{
    struct tuner *tuner = tuner_of(screen);
    if (row_of(tuner, tuner->list->chosen).origin == TUNING_LAB)
        tuner->source->revert(tuner->panel.lab, tuner->list->chosen);
}

static void move(struct screen *screen, int rows)
{
    list_move(tuner_of(screen)->list, rows);
}

/* Unlike a single step, it stops at the ends. */
static void turn_page(struct screen *screen, int rows)
{
    struct list *list = tuner_of(screen)->list;
    list->chosen = int_clamp(list->chosen + rows, 0, list->count - 1);
}

static void go_to_next_set(struct screen *screen, int direction)
{
    struct tuner *tuner = tuner_of(screen);
    for (int tried = 0; tried < tuner->list->count; tried++) {
        list_move(tuner->list, direction);
        if (row_of(tuner, tuner->list->chosen).origin != TUNING_DEFAULT)
            return;
    }
    app_notify(screen->app, "Every value is the default.");
}

static bool choose_by_name(void *owner, const char *text, struct error *error)
{
    struct tuner *tuner = owner;
    for (int tried = 0; tried < tuner->list->count; tried++) {
        list_move(tuner->list, 1);
        if (text_contains_any_case(row_of(tuner, tuner->list->chosen).number.key, text))
            return true;
    }
    return error_set(error, "no value has '%.40s' in its name", text);
}

static void find(struct screen *screen)
{
    prompt_ask(
        screen->app,
        (struct prompt_def){"Find", "A part of a value's name.", "", screen, choose_by_name, NULL},
        0);
}

static bool can_save(const struct screen *screen)
{
    return tuner_of(screen)->source->save != NULL;
}

static void save(struct screen *screen)
{
    tuner_of(screen)->source->save(side_panel_lab(screen));
}

static bool is_entering(const struct screen *screen)
{
    return tuner_of(screen)->entry.text[0] != '\0';
}

static void cancel_entry(struct screen *screen)
{
    text_entry_set(&tuner_of(screen)->entry, "");
}

static void enter_value(struct screen *screen)
{
    struct tuner *tuner = tuner_of(screen);
    struct error error;
    double value;
    struct level_number number = row_of(tuner, tuner->list->chosen).number;
    if (level_number_parse(&number, tuner->entry.text, &value, &error))
        set_value(tuner, value);
    else
        app_notify(screen->app, "%s", error.message);
    cancel_entry(screen);
}

static void edit_entry(struct screen *screen, int how)
{
    text_entry_edit(&tuner_of(screen)->entry, (enum text_edit)how);
}

/* Only a digit starts a value, since the point and the comma also step. */
static bool take_text(struct screen *screen, wchar_t character, bool pasted)
{
    (void)pasted;
    struct text_entry *entry = &tuner_of(screen)->entry;
    if (wcschr(is_entering(screen) ? L"0123456789.," : L"0123456789", character) == NULL)
        return false;
    if (strlen(entry->text) < MOST_DIGITS)
        text_entry_insert(entry, character);
    return true;
}

static void drop_unfinished_entry(struct screen *screen, struct command_call call)
{
    static const char *const on_entry[] = {"enter-value", "edit-text", "cancel-entry", NULL};
    if (!command_call_is_among(call, on_entry))
        cancel_entry(screen);
}

static void draw_row(const struct tuner *tuner, struct canvas *canvas, int which)
{
    static const colour origin_colours[] = {
        [TUNING_DEFAULT] = COLOUR_FAINT,      [TUNING_LEVEL] = COLOUR_GOOD,
        [TUNING_KIND] = COLOUR_GOOD,          [TUNING_HIVE] = COLOUR_GOOD,
        [TUNING_COMMAND_LINE] = COLOUR_GUIDE, [TUNING_LAB] = COLOUR_ACCENT};
    struct area area = list_row_area(tuner->list, which);
    struct tuner_row row = row_of(tuner, which);
    char value[24];
    char text[96];
    if (which == tuner->list->chosen && is_entering(&tuner->panel.screen))
        snprintf(value, sizeof value, "%.*s_", MOST_DIGITS, tuner->entry.text);
    else
        snprintf(value, sizeof value, "%g", row.value);
    snprintf(text, sizeof text, "%s %*s", row.number.key,
             int_max(NAME_AND_VALUE_COLUMNS - (int)strlen(row.number.key), 0), value);
    list_draw_label(tuner->list, canvas, which, area.columns, text);
    canvas_printf(canvas, area.column + ORIGIN_AT, area.row,
                  TEXT_PLATE_IN(origin_colours[row.origin]), " %-12s",
                  tuning_origin_name(row.origin));
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct tuner *tuner = tuner_of(screen);
    struct list *list = tuner->list;
    struct area area = side_panel_begin(screen, canvas, FOOTER_ROWS);
    char title[32];
    tuner->source->write_title(tuner->panel.lab, title, sizeof title);
    canvas_printf(canvas, area.column + 3, area.row, TEXT_QUIET, "%-18s value  origin", title);

    list_place(list,
               (struct area){area.column, area.row + 1, area.columns, area.rows - 1 - FOOTER_ROWS});
    for (int item = list->first; item < list_end(list); item++)
        draw_row(tuner, canvas, item);

    struct level_number number = row_of(tuner, list->chosen).number;
    int row = area.row + area.rows - FOOTER_ROWS;
    canvas_printf(canvas, area.column + 1, row, TEXT_QUIET, "%g to %g %s", number.least,
                  number.most, number.unit);
    canvas_printf(canvas, area.column + area.columns - 7, row, TEXT_QUIET, "%2d/%d",
                  list->chosen + 1, list->count);
    canvas_paragraph(canvas, (struct area){area.column + 1, row + 1, area.columns - 2, 2},
                     TEXT_PLAIN, false, number.help);
    panel_edge(canvas, area);
}

static void take_mouse(struct screen *screen, const struct input_mouse *mouse)
{
    struct list *list = tuner_of(screen)->list;
    bool chooses = mouse_clicks(mouse) || mouse->action == INPUT_WHEEL;
    if (chooses && mouse_is_in(mouse, list->area)) {
        cancel_entry(screen);
        list_take_mouse(list, mouse);
    } else {
        lab_mouse(&side_panel_lab(screen)->screen, mouse);
    }
}

static const struct ui_command commands[] = {
    ON_KEYS("enter-value", enter_value, is_entering, INPUT_ENTER),
    ON_KEY_VALUES("edit-text", edit_entry, is_entering, KEYS_ERASE_TEXT),
    ON_KEYS("cancel-entry", cancel_entry, is_entering, INPUT_ESCAPE),
    ON_KEY_VALUES("choose", move, ALWAYS, KEYS_UP_DOWN(1)),
    ON_KEY_VALUES("nudge", nudge, ALWAYS, KEYS_LEFT_RIGHT(1),
                  {INPUT_LEFT | INPUT_SHIFT, -LONG_NUDGE}, {'H', -LONG_NUDGE},
                  {INPUT_RIGHT | INPUT_SHIFT, LONG_NUDGE}, {'L', LONG_NUDGE}),
    ON_KEYS("revert", revert, ALWAYS, 'u', INPUT_BACKSPACE, INPUT_DELETE),
    ON_KEY_VALUES("page", turn_page, ALWAYS, KEYS_PAGE(PAGE_ROWS)),
    ON_KEY_VALUES("next-set", go_to_next_set, ALWAYS, KEYS_TAB),
    ON_KEYS("find", find, ALWAYS, '/'),
    ON_KEYS("write", save, can_save, 'w'),
    ON_KEYS("close", screen_close, ALWAYS, 't'),
    {0},
};

static const struct key_hint hints[] = {
    {0, "up/down", NULL, "Choose a value; so do PgUp, PgDn and a click", ALWAYS},
    {INPUT_RIGHT, "left/right", "change", "Less or more; with Shift, ten times as much", ALWAYS},
    {0, "0-9", "type", "Type a value, then Enter", ALWAYS},
    {'u', "u", "undo", "Take this value's change back", ALWAYS},
    {'/', "/", "find", "Find a value by a part of its name", ALWAYS},
    {0, "Tab", NULL, "The next value that is not the default", ALWAYS},
    {'w', "w", "write", "Write a round's changes to a new file, as a tuning block", can_save},
    {0, "t", NULL, "Close the panel", ALWAYS},
    {0},
};

static const struct key_table keys = {commands, hints};

static const struct screen_type type = {
    .id = "tuning",
    SIDE_PANEL_SCREEN,
    .name = "tuning",
    .about = "Every value in force for the chosen one, and where it came from. A change holds for "
             "all. The run is simulated again to the same tick, with the earlier one as a ghost. "
             "Changes are printed when you quit.",
    .keys = {&keys, &side_panel_keys},
    .draw = draw,
    .destroy = screen_free,
    .mouse = take_mouse,
    .take_text = take_text,
    .before_command = drop_unfinished_entry,
    .advance = side_panel_advance,
};

/* Whoever has just plotted a term most likely wants its weight. */
static void choose_weight_of_plotted(struct tuner *tuner)
{
    char key[MEASURE_NAME_SIZE + sizeof "_weight"];
    snprintf(key, sizeof key, "%s_weight", tuner->panel.lab->now->history.plotted);
    for (int which = 0; which < tuner->list->count; which++)
        if (strcmp(row_of(tuner, which).number.key, key) == 0)
            tuner->list->chosen = which;
}

void tuner_open(struct lab *lab, const struct tuner_source *source, struct list *list)
{
    struct tuner *tuner = memory_new(1, sizeof *tuner);
    tuner->source = source;
    tuner->list = list;
    side_panel_open(&tuner->panel, &type, lab, COLUMNS);
    choose_weight_of_plotted(tuner);
}
