#include "standing.h"

#include <assert.h>
#include <stdlib.h>

#include "records.h"
#include "savethedog/share/code.h"
#include "savethedog/sim/replay.h"

enum { EIGHTHS = 8 };

bool standing_is_kept(const struct screen *screen)
{
    return guest_is_known(app_guest(screen->app));
}

bool standing_enter(struct app *app, const char *key, struct sim_round *round)
{
    const struct sim_view *view = sim_round_view(round);
    assert(view->outcome.phase == SIM_WON);
    assert(view->seed == level_seed(view->level));
    struct error error;
    struct replay *replay = sim_replay_of_round(round);
    replay->attempt.result = sim_replay_result(round);
    char *code = code_write(replay->level, &replay->attempt, &error);
    struct board_id id = {key, record_version(view->level)};
    bool entered = code != NULL && board_enter(app_guest(app), id, view->ink, code, &error);
    if (!entered)
        app_notify(app, "This win is not on the board yet (%s).", error.message);
    free(code);
    replay_destroy(replay);
    return entered;
}

/* A best round misses the board if the disk was full, or if the game was killed in between. */
static bool enter_missed_best(struct app *app, const char *key, const struct level *level,
                              const struct board *board)
{
    struct record record = progress_record(app_store(app), key);
    bool is_entered = board->own.is_own && board->own.ink <= record.ink;
    if (is_entered || !record_is_current(record, level))
        return false;
    struct sim_round *round = record_replay_best(app_store(app), key, level);
    bool entered = round != NULL && standing_enter(app, key, round);
    sim_round_destroy(round);
    return entered;
}

bool standing_read(struct app *app, const char *key, const struct level *level, struct board *board)
{
    struct error error;
    struct board_id id = {key, record_version(level)};
    int most_ink = (int)level->settings[LEVEL_INK];
    bool read = board_read(app_guest(app), id, most_ink, board, &error);
    if (read && enter_missed_best(app, key, level, board))
        read = board_read(app_guest(app), id, most_ink, board, &error);
    if (!read)
        app_notify(app, "The board does not open (%s).", error.message);
    return read;
}

static const char *ordinal_ending(int number)
{
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    bool is_teen = number / 10 % 10 == 1;
    return is_teen || number % 10 > 3 ? endings[0] : endings[number % 10];
}

const char *standing_words(const struct board *board, char words[STANDING_WORDS_SIZE])
{
    if (board->entry_count == 0)
        return "No guest has won this yet";
    if (board->own.is_own && board->entry_count == 1)
        return "The first guest to win";
    if (board->own.is_own)
        snprintf(words, STANDING_WORDS_SIZE, "%d%s of %d guests", board->own.rank,
                 ordinal_ending(board->own.rank), board->entry_count);
    else
        snprintf(words, STANDING_WORDS_SIZE, "Won by %d guest%s", board->entry_count,
                 board->entry_count > 1 ? "s" : "");
    return words;
}

static wchar_t bar_glyph(struct look look, int eighths)
{
    if (look.glyphs == GLYPHS_ASCII)
        return L" ...:::##"[eighths];
    return look.console ? L" ▄▄▄▄▄███"[eighths] : L" ▁▂▃▄▅▆▇█"[eighths];
}

static void draw_bar(struct canvas *canvas, struct area area, int eighths, colour shade)
{
    for (int up = 0; up * EIGHTHS < eighths; up++) {
        wchar_t glyph = bar_glyph(canvas->look, int_min(eighths - up * EIGHTHS, EIGHTHS));
        for (int column = area.column; column < area.column + area.columns; column++)
            canvas_printf(canvas, column, area.row + area.rows - 1 - up, TEXT_IN(shade), "%lc",
                          (wint_t)glyph);
    }
}

/* The guest's mark comes first; the ends of the scale are named where it leaves room. */
static void draw_labels(struct canvas *canvas, struct area area, const struct board *board)
{
    int end = area.column + area.columns;
    int own_start = end + 1;
    int own_end = area.column - 1;
    if (board->own.is_own) {
        int width = area.columns / BOARD_BARS;
        int column = area.column + board_bar_of(board, board->own.ink) * width;
        const char *mark = canvas_symbol(canvas, "▲", "^");
        char text[32];
        int length = snprintf(text, sizeof text, "you %d", board->own.ink);
        bool fits_after = column + 2 + length <= end;
        own_start = fits_after ? column : column - 1 - length;
        own_end = canvas_printf(canvas, own_start, area.row, TEXT_KEY, "%s %s",
                                fits_after ? mark : text, fits_after ? text : mark);
    }
    char label[32];
    int length = snprintf(label, sizeof label, "%d", board->least_ink);
    if (area.column + length < own_start)
        canvas_text(canvas, area.column, area.row, TEXT_QUIET, label);
    length = snprintf(label, sizeof label, "more ink");
    if (end - length > own_end)
        canvas_text(canvas, end - length, area.row, TEXT_QUIET, label);
}

void standing_draw_histogram(struct canvas *canvas, struct area area, const struct board *board)
{
    assert(area.columns % BOARD_BARS == 0);
    if (board->entry_count == 0)
        return;
    int tallest = 1;
    for (int bar = 0; bar < BOARD_BARS; bar++)
        tallest = int_max(tallest, board->bars[bar]);
    int width = area.columns / BOARD_BARS;
    int rows = area.rows - 1;
    for (int bar = 0; bar < BOARD_BARS; bar++) {
        bool is_own = board->own.is_own && bar == board_bar_of(board, board->own.ink);
        /* Rounded up, so that a lone guest shows. */
        int eighths = (board->bars[bar] * rows * EIGHTHS + tallest - 1) / tallest;
        struct area column = {area.column + bar * width, area.row, width, rows};
        draw_bar(canvas, column, eighths, is_own ? COLOUR_ACCENT : COLOUR_GUIDE);
    }
    draw_labels(canvas, (struct area){area.column, area.row + rows, area.columns, 1}, board);
}
