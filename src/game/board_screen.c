#include "board_screen.h"

#include <stdlib.h>

#include "savethedog/base/memory.h"
#include "savethedog/share/code.h"
#include "savethedog/ui/dialog.h"
#include "savethedog/ui/list.h"
#include "savethedog/ui/panel.h"
#include "standing.h"

enum {
    COLUMNS = 2 * BOARD_BARS,
    HISTOGRAM_ROWS = 4,
    LIST_ROW = 1 + HISTOGRAM_ROWS + 1,
    RANK_COLUMNS = 8,
    INK_COLUMNS = 10,
};

struct board_screen {
    struct screen screen;
    char *key;
    struct level *level;
    struct board board;
    struct list list; /* the leaders, and then the guest if they are not among them */
};

static struct board_screen *board_of(const struct screen *screen)
{
    return (struct board_screen *)screen;
}

static const struct board_entry *entry_in_list(const struct board *board, int item)
{
    return item < board->leader_count ? &board->leaders[item] : &board->own;
}

static bool read_board(struct board_screen *shown)
{
    const struct board *board = &shown->board;
    bool read = standing_read(shown->screen.app, shown->key, shown->level, &shown->board);
    bool own_is_listed = !board->own.is_own;
    for (int i = 0; i < board->leader_count; i++)
        own_is_listed |= board->leaders[i].is_own;
    shown->list.count = board->leader_count + (own_is_listed ? 0 : 1);
    return read;
}

static void draw_entry(struct board_screen *shown, struct canvas *canvas, int item)
{
    const struct board_entry *entry = entry_in_list(&shown->board, item);
    struct area row = list_row_area(&shown->list, item);
    char label[GUEST_NAME_SIZE + 32];
    snprintf(label, sizeof label, "%*d  %s%s", RANK_COLUMNS - 3, entry->rank, entry->name,
             entry->is_own ? " (you)" : "");
    list_draw_label(&shown->list, canvas, item, row.columns - INK_COLUMNS, label);
    canvas_printf(canvas, row.column + row.columns - INK_COLUMNS, row.row,
                  entry->is_own ? TEXT_KEY : TEXT_PLAIN, "%*d ink", INK_COLUMNS - 4, entry->ink);
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct board_screen *shown = board_of(screen);
    char title[LEVEL_NAME_SIZE + 16];
    snprintf(title, sizeof title, "Least ink: %s", shown->level->name);
    int rows = shown->list.count > 0 ? LIST_ROW + shown->list.count : 1;
    struct area inside = panel_centred(canvas, COLUMNS, rows, title);
    char words[STANDING_WORDS_SIZE];
    canvas_text(canvas, inside.column, inside.row, TEXT_PLAIN,
                standing_words(&shown->board, words));
    if (shown->list.count == 0)
        return;
    standing_draw_histogram(canvas,
                            (struct area){inside.column, inside.row + 1, COLUMNS, HISTOGRAM_ROWS},
                            &shown->board);
    list_place(&shown->list, (struct area){inside.column, inside.row + LIST_ROW, inside.columns,
                                           inside.rows - LIST_ROW});
    for (int item = shown->list.first; item < list_end(&shown->list); item++)
        draw_entry(shown, canvas, item);
}

static void move(struct screen *screen, int rows)
{
    list_move(&board_of(screen)->list, rows);
}

static bool has_entries(const struct screen *screen)
{
    return board_of(screen)->list.count > 0;
}

static bool has_won(const struct screen *screen)
{
    return board_of(screen)->board.own.is_own;
}

static void watch(struct screen *screen)
{
    const struct board_screen *shown = board_of(screen);
    if (!has_won(screen)) {
        app_notify(screen->app, "Win this level first; then you may watch the others' lines.");
        return;
    }
    struct error error;
    const struct board_entry *entry = entry_in_list(&shown->board, shown->list.chosen);
    char *code = board_round(app_guest(screen->app), entry->number, &error);
    struct replay *replay = code != NULL ? code_read(code, &error).replay : NULL;
    free(code);
    if (replay == NULL) {
        app_notify(screen->app, "That round does not open: %s.", error.message);
        return;
    }
    replay->level->campaign = shown->level->campaign; /* for its scenery */
    app_push(screen->app, watch_screen(replay));
    app_notify(screen->app, "%s, with %d ink.", entry->name, entry->ink);
}

static bool accept_name(void *owner, const char *text, struct error *error)
{
    return guest_rename(app_guest(owner), text, error);
}

void board_ask_name(struct app *app)
{
    prompt_ask(app,
               (struct prompt_def){.title = "Your name",
                                   .help = "Other guests see it on the boards of least ink.",
                                   .text = guest_name(app_guest(app)),
                                   .owner = app,
                                   .accept = accept_name},
               0);
}

static void ask_name(struct screen *screen)
{
    board_ask_name(screen->app);
}

/* The guest may have a new name, and others may have won meanwhile. */
static void refresh(struct screen *screen)
{
    read_board(board_of(screen));
    list_move(&board_of(screen)->list, 0);
}

static void take_mouse(struct screen *screen, const struct input_mouse *mouse)
{
    if (list_take_mouse(&board_of(screen)->list, mouse))
        watch(screen);
}

static void destroy(struct screen *screen)
{
    level_destroy(board_of(screen)->level);
    free(board_of(screen)->key);
    free(screen);
}

static const struct ui_command commands[] = {
    ON_KEY_VALUES("choose", move, has_entries, KEYS_UP_DOWN(1)),
    ON_KEYS("watch", watch, has_entries, INPUT_ENTER, 'v'),
    ON_KEYS("rename", ask_name, ALWAYS, 'm'),
    ON_KEYS("close", screen_close, ALWAYS, 'b'),
    {0},
};

static const struct key_hint hints[] = {
    {INPUT_DOWN, "up/down", "choose", "Choose a guest", has_won},
    {'v', "v", "watch", "Watch their line, once you have won; a click does too", has_won},
    {'m', "m", "my name", "Change the name that other guests see", ALWAYS},
    {0},
};

static const struct key_table keys = {commands, hints};

static const struct screen_type type = {
    .id = "board",
    .name = "the board",
    .about = "The least ink with which each guest of this host has won the level. The bars show "
             "how many guests took how much.",
    .keys = {&keys},
    .overlay = true,
    .draw = draw,
    .destroy = destroy,
    .mouse = take_mouse,
    .resume = refresh,
};

void board_open(struct app *app, const char *key, const struct level *level)
{
    struct board_screen *shown = memory_new(1, sizeof *shown);
    *shown = (struct board_screen){
        .screen = {&type, app}, .key = memory_printf("%s", key), .level = level_copy(level)};
    if (read_board(shown))
        app_push(app, &shown->screen);
    else
        destroy(&shown->screen);
}
