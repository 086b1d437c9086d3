/* The board on the play screen: each win is entered, and a small panel shows where it stands. */
#include "board_screen.h"
#include "savethedog/ui/panel.h"
#include "standing.h"

enum { HISTOGRAM_ROWS = 3, ROWS_BELOW = 3 /* the key line, and room for a notice */ };

struct latest_win {
    bool has_board;
    struct board board;
};

static struct latest_win *latest_of(const struct screen *screen)
{
    return play_addon_state(screen, &board_addon);
}

/* A round with no key is one of an endless run, or has another seed or tuning. */
static bool has_board(const struct screen *screen)
{
    return standing_is_kept(screen) && play_def_of(screen)->key != NULL;
}

static bool offers_board(const struct screen *screen)
{
    return has_board(screen) && play_is_won(screen);
}

static bool may_open_board(const struct screen *screen)
{
    return has_board(screen) && !play_awaits_line(screen); /* until then b moves the pen */
}

static void enter_win(struct screen *screen)
{
    const struct play_def *def = play_def_of(screen);
    struct latest_win *latest = latest_of(screen);
    latest->has_board = offers_board(screen) &&
                        standing_enter(screen->app, def->key, play_round(screen)) &&
                        standing_read(screen->app, def->key, def->level, &latest->board);
}

static void draw(struct screen *screen, const struct painter *painter)
{
    const struct latest_win *latest = latest_of(screen);
    if (!play_is_won(screen) || !latest->has_board || !app_is_on_top(screen))
        return;
    struct canvas *canvas = painter->canvas;
    struct area inside = {.column = PANEL_EDGE_COLUMNS + 1,
                          .row = canvas->rows - ROWS_BELOW - PANEL_EDGE_ROWS - HISTOGRAM_ROWS,
                          .columns = BOARD_BARS,
                          .rows = HISTOGRAM_ROWS};
    if (sim_round_view(play_round(screen))->dogs[0].position.x < WORLD_WIDTH / 2)
        inside.column = canvas->columns - inside.column - inside.columns;
    struct area clip = canvas_clip(canvas, canvas_area(canvas));
    panel_frame(canvas, panel_around(inside));
    char words[STANDING_WORDS_SIZE];
    canvas_printf(canvas, inside.column - 1, inside.row - 1, TEXT_STRONG, " %s ",
                  standing_words(&latest->board, words));
    standing_draw_histogram(canvas, inside, &latest->board);
    canvas_clip(canvas, clip);
}

static void open_board(struct screen *screen)
{
    board_open(screen->app, play_def_of(screen)->key, play_def_of(screen)->level);
}

static const struct ui_command commands[] = {
    ON_KEYS("board", open_board, may_open_board, 'b'),
    {0},
};

static const struct key_hint hints[] = {
    {'b', "b", "board", "On a host that remembers its guests: the board of least ink",
     offers_board},
    {0},
};

static const struct key_table keys = {commands, hints};

const struct play_addon board_addon = {
    .state_size = sizeof(struct latest_win), .keys = &keys, .round_ended = enter_win, .draw = draw};
