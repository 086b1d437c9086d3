#include "savethedog/ui/help.h"

#include <stdlib.h>

#include "savethedog/base/memory.h"
#include "savethedog/base/text.h"
#include "savethedog/ui/panel.h"
#include "shared_keys.h"

enum { WIDTH = 70, KEY_COLUMNS = 17, SCROLL_ROWS = 3, NUMBER_COLUMNS = 2, MOST_NUMBERED = 9 };

struct help {
    struct screen screen;
    const struct screen *explained;
    struct help_notes notes;
    int scrolled, hidden_rows;
    /* As last drawn. */
    struct area inside;
    struct area *note_areas;
    int rows_above_keys;
};

static struct help *help_of(const struct screen *screen)
{
    return (struct help *)screen;
}

/* These return the rows that they need. With `area.rows` 0 they only measure. */
static int write_keys(const struct key_table *table, struct canvas *canvas, struct area area)
{
    int indent = int_min(KEY_COLUMNS, area.columns / 2);
    struct area text = {area.column + indent, area.row, area.columns - indent, area.rows};
    for (const struct key_hint *hint = table->hints; hint != NULL && hint->shown != NULL; hint++) {
        if (hint->help == NULL)
            continue;
        if (area.rows > 0)
            canvas_text(canvas, area.column, text.row, TEXT_KEY, hint->shown);
        text.row += canvas_paragraph(canvas, text, TEXT_PLAIN, false, hint->help);
    }
    return text.row - area.row;
}

static int write_heading(struct canvas *canvas, struct area area, const char *heading)
{
    return canvas_paragraph(canvas, area, TEXT_STRONG, false, heading);
}

static int write_notes(struct help *help, struct canvas *canvas, struct area area)
{
    int top = area.row;
    area.row += write_heading(canvas, area, help->notes.heading);
    for (int i = 0; i < (int)help->notes.count; i++) {
        const struct help_note *note = &help->notes.items[i];
        if (area.rows > 0) {
            if (i < int_min(help->notes.showable, MOST_NUMBERED))
                canvas_printf(canvas, area.column, area.row, TEXT_KEY, "%d", i + 1);
            canvas_text(canvas, area.column + NUMBER_COLUMNS, area.row, TEXT_STRONG, note->name);
        }
        struct area text = {area.column + KEY_COLUMNS, area.row, area.columns - KEY_COLUMNS,
                            area.rows};
        int rows = canvas_paragraph(canvas, text, TEXT_PLAIN, false, note->text);
        help->note_areas[i] = (struct area){area.column, area.row, area.columns, rows};
        area.row += rows;
    }
    return area.row - top;
}

static int write_help(struct help *help, struct canvas *canvas, struct area area)
{
    int top = area.row;
    const struct screen_type *explained = help->explained->type;
    area.row += canvas_paragraph(canvas, area, TEXT_PLAIN, false, explained->about) + 1;
    if (help->notes.count > 0) {
        area.row += write_notes(help, canvas, area) + 1;
        help->rows_above_keys = area.row - top;
        area.row += write_heading(canvas, area, "Keys");
    }
    for (size_t i = 0; i < SCREEN_MOST_KEY_TABLES && explained->keys[i] != NULL; i++)
        area.row += write_keys(explained->keys[i], canvas, area);
    area.row += write_keys(&shared_keys, canvas, area);
    return area.row - top;
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    if (!app_is_on_top(screen))
        return;
    struct help *help = help_of(screen);
    int columns = int_min(WIDTH, canvas->columns - 2 * PANEL_EDGE_COLUMNS);
    int rows = write_help(help, canvas, (struct area){0, 0, columns, 0});
    char title[64];
    snprintf(title, sizeof title, "Help: %s", help->explained->type->name);
    struct area inside = panel_centred(canvas, columns, rows, title);
    help->inside = inside;
    help->hidden_rows = rows - inside.rows;
    help->scrolled = int_clamp(help->scrolled, 0, help->hidden_rows);
    const char *more = canvas_symbol(canvas, " ↓ more ", " v more ");
    if (help->scrolled < help->hidden_rows)
        canvas_text(canvas, inside.column + inside.columns - text_width(more),
                    inside.row + inside.rows, TEXT_IN(COLOUR_ACCENT), more);
    canvas_clip(canvas, inside);
    write_help(help, canvas,
               (struct area){inside.column, inside.row - help->scrolled, inside.columns, rows});
}

static void scroll(struct screen *screen, int rows)
{
    help_of(screen)->scrolled += rows;
}

static bool is_long(const struct screen *screen)
{
    return help_of(screen)->hidden_rows > 0;
}

static bool has_notes(const struct screen *screen)
{
    return help_of(screen)->notes.count > 0;
}

static bool is_above_keys(const struct screen *screen)
{
    const struct help *help = help_of(screen);
    return help->scrolled < int_min(help->rows_above_keys, help->hidden_rows);
}

static void jump(struct screen *screen)
{
    help_of(screen)->scrolled = is_above_keys(screen) ? help_of(screen)->rows_above_keys : 0;
}

static void show_note(struct screen *screen, int index)
{
    const struct help *help = help_of(screen);
    if (index < help->notes.showable)
        help->notes.show(help->explained, index);
}

static void take_mouse(struct screen *screen, const struct input_mouse *mouse)
{
    const struct help *help = help_of(screen);
    scroll(screen, mouse->wheel);
    if (!mouse_clicks(mouse))
        return;
    for (int i = 0; i < help->notes.showable; i++)
        if (mouse_is_in(mouse, help->inside) && mouse_is_in(mouse, help->note_areas[i])) {
            show_note(screen, i);
            return;
        }
    app_pop(screen->app);
}

static void destroy(struct screen *screen)
{
    struct help *help = help_of(screen);
    for (size_t i = 0; i < help->notes.count; i++) {
        free(help->notes.items[i].name);
        free(help->notes.items[i].text);
    }
    free(help->notes.items);
    free(help->note_areas);
    free(help);
}

static const struct ui_command commands[] = {
    ON_KEYS("close", screen_close, ALWAYS, INPUT_ENTER, ' ', '?'),
    ON_KEY_VALUES("scroll", scroll, is_long, KEYS_UP_DOWN(SCROLL_ROWS), KEYS_PAGE(SCROLL_ROWS)),
    ON_KEYS("jump", jump, has_notes, INPUT_TAB),
    ON_KEY_VALUES("show", show_note, has_notes, {'1', 0}, {'2', 1}, {'3', 2}, {'4', 3}, {'5', 4},
                  {'6', 5}, {'7', 6}, {'8', 7}, {'9', 8}),
    {0},
};

static const struct key_hint hints[] = {
    {INPUT_ENTER, "Enter", "close", NULL, ALWAYS},
    {'1', "1-9", "show", NULL, has_notes},
    {INPUT_TAB, "Tab", "keys", NULL, is_above_keys},
    {INPUT_DOWN, "arrows", "scroll", NULL, is_long},
    {0},
};

static const struct key_table keys = {commands, hints};

static const struct screen_type type = {
    .id = "help",
    .name = "help",
    .keys = {&keys},
    .overlay = true,
    .draw = draw,
    .destroy = destroy,
    .mouse = take_mouse,
};

void help_notes_add(struct help_notes *notes, const char *name, const char *text)
{
    notes->items =
        memory_reserve(notes->items, &notes->capacity, notes->count + 1, sizeof *notes->items);
    notes->items[notes->count++] =
        (struct help_note){memory_printf("%s", name), memory_printf("%s", text)};
}

void help_open(const struct screen *screen, struct help_notes notes)
{
    struct help *help = memory_new(1, sizeof *help);
    *help = (struct help){.screen = {.type = &type},
                          .explained = screen,
                          .notes = notes,
                          .note_areas = memory_new(notes.count, sizeof *help->note_areas)};
    app_push(screen->app, &help->screen);
}
