/* Random input across every screen. MONKEY_EVENTS sets how much, and MONKEY_SEED which. */
#include <criterion/criterion.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>

#include "savethedog/base/clock.h"
#include "savethedog/base/memory.h"
#include "savethedog/base/random.h"
#include "support/guests.h"
#include "support/link.h"
#include "support/shell.h"
#include "support/usage.h"
#include "support/yard.h"

enum { EVENTS_PER_GAME = 150, USUAL_EVENTS = 3000, MENU_ITEMS = 9 };

struct monkey {
    struct pty *game;
    struct random random;
};

static int below(struct monkey *monkey, int count)
{
    return random_below(&monkey->random, count);
}

/* Never '/', '.' or '~', so that any file name that it types is within the scratch folder. */
static char any_character(struct monkey *monkey)
{
    for (;;) {
        char character = (char)(' ' + below(monkey, 95));
        if (strchr("/.~q", character) == NULL)
            return character;
    }
}

static void press_key(struct monkey *monkey)
{
    static const char *const keys[] = {
        PTY_UP,    PTY_DOWN,  PTY_DOWN, PTY_LEFT, PTY_RIGHT, PTY_ENTER,   PTY_ENTER,   PTY_ENTER,
        " ",       " ",       "\t",     "\177",   "\f",      "\033[1;2A", "\033[1;5C", "\033[H",
        "\033[6~", "\033[3~", "\033[Z", "\033OP", "犬",      "\xff",      "?",         "r",
        "n",       "f",       "t",      "v",      "d",       "s",
    };
    if (below(monkey, 12) == 0)
        pty_type(monkey->game, PTY_ESCAPE);
    else if (below(monkey, 3) == 0)
        pty_type(monkey->game, "%c", any_character(monkey));
    else
        pty_type(monkey->game, "%s", keys[below(monkey, COUNT_OF(keys))]);
}

static void report(struct monkey *monkey, int code, char ending)
{
    const struct pty_def *size = &monkey->game->def;
    int reach = below(monkey, 30) == 0 ? 200000 : 4; /* past the window's edges */
    int column = below(monkey, size->columns + reach) - reach / 2;
    int row = below(monkey, size->rows + reach) - reach / 2;
    pty_type(monkey->game, "\033[<%d;%d;%d%c", code, column, row, ending);
}

static void use_mouse(struct monkey *monkey)
{
    static const int codes[] = {0, 0, 1, 2, 32, 32, 34, 35, 35, 64, 65, 4, 16};
    if (below(monkey, 4) > 0) {
        int code = codes[below(monkey, COUNT_OF(codes))];
        report(monkey, code, below(monkey, 4) == 0 ? 'm' : 'M');
        return;
    }
    report(monkey, 0, 'M');
    for (int moves = below(monkey, 4); moves > 0; moves--)
        report(monkey, 32, 'M');
    report(monkey, 0, 'm');
}

/* Nothing here reads the screen, so only the program is told. */
static void set_size(struct pty *game, int columns, int rows)
{
    game->def.columns = columns;
    game->def.rows = rows;
    ioctl(game->master, TIOCSWINSZ, &(struct winsize){.ws_row = rows, .ws_col = columns});
}

static void resize(struct monkey *monkey)
{
    bool tiny = below(monkey, 8) == 0;
    int columns = tiny ? 2 + below(monkey, 70) : 60 + below(monkey, below(monkey, 8) ? 50 : 240);
    int rows = tiny ? 1 + below(monkey, 20) : 18 + below(monkey, below(monkey, 8) ? 16 : 72);
    set_size(monkey->game, columns, rows);
}

static void act(struct monkey *monkey)
{
    int choice = below(monkey, 100);
    if (choice < 55)
        press_key(monkey);
    else if (choice < 96)
        use_mouse(monkey);
    else if (choice < 98)
        pty_type(monkey->game, "\033[200~%cq犬\r\033[Apasted\033[201~", any_character(monkey));
    else
        resize(monkey);
}

/* Until a frame has come, so that input cannot pile up unread. False once the game has gone. */
static bool catch_up(struct pty *game)
{
    size_t from = game->output_size;
    pty_type(game, "\f");
    /* A screen that is taking text, or is too small, may not repaint. */
    for (double end = clock_seconds() + 0.1;
         pty_count(game, from, LINK_FRAME_END) == 0 && clock_seconds() < end;)
        if (!pty_read(game, 0.02))
            return false;
    return true;
}

/* Each q may be taken as text, which Esc gets out of, or ask whether to discard changes. */
static void quit(struct pty *game)
{
    set_size(game, 100, 30);
    for (int tries = 0; tries < 300 && pty_read(game, 0); tries++) {
        pty_type(game, "qd" PTY_ESCAPE PTY_ESCAPE);
        pty_pass(game, 0.1);
    }
}

static struct pty *start_at_menu_item(struct monkey *monkey, int item)
{
    static const char *const commands[] = {
        "savethedog",
        "savethedog --glyphs ascii",
        "TERM=linux savethedog",
        "NO_COLOR=1 savethedog --kiosk",
        "TERM=xterm savethedog --glyphs blocks",
    };
    struct pty *game = pty_start(commands[below(monkey, COUNT_OF(commands))]);
    cr_assert(pty_shows(game, "quit"));
    pty_type(game, "%.*s" PTY_ENTER, item % MENU_ITEMS, "jjjjjjjjj");
    return game;
}

#define EVERY_KIND SOURCE_ROOT "/tests/fuzz/every-kind.yaml"

/* Where a walk from the title seldom leads. */
static struct pty *start_out_of_the_way(int number)
{
    static const struct {
        const char *command, *keys;
    } starts[] = {
        {"savethedog play yard.yaml", ""},
        {"SSH_USER_AUTH=key savethedog" GUESTS_OPTIONS, "j" PTY_ENTER "b"},
        {"savethedog lab trace.jsonl --ghost trace.jsonl", "w"},
        {"savethedog edit kinds.yaml", "a"},
        {"savethedog play kinds.yaml", ""},
        {"savethedog play code.txt", ""},
        {"savethedog lab kinds.yaml --tick 30", "t"},
        {"savethedog lab tank", ""},
        {"savethedog play pack --clock fast", "\033[<0;33;22M\033[<32;33;16M\033[<32;48;16M"
                                              "\033[<32;48;22M\033[<0;48;22m"},
        {"savethedog", "j" PTY_ENTER "o"},
    };
    yard_write("yard.yaml", "Yard", 1); /* afresh, since the last game may have edited it */
    struct outcome made =
        shell("mkdir -p pack && cp yard.yaml pack && cp %s key &&"
              "cp " EVERY_KIND " kinds.yaml && savethedog share 1 --solution >code.txt &&"
              "savethedog sim yard.yaml --trace - >trace.jsonl",
              guests_key_file(1));
    cr_assert_eq(made.status, 0, "%s", made.err);
    struct pty *game = pty_start(starts[(size_t)number % COUNT_OF(starts)].command);
    cr_assert(pty_shows(game, "quit"));
    pty_type(game, "%s", starts[(size_t)number % COUNT_OF(starts)].keys);
    return game;
}

/* The board's other guests, whose lines the monkey's own guest may watch. */
static void fill_first_board(void)
{
    struct error error;
    const char *code = shell("savethedog share 1 --solution").out;
    for (int number = 1; number <= 3; number++) {
        struct guest *guest = guests_arrive(number);
        cr_assert(board_enter(guest, guests_first_board(), 400 + number, code, &error));
        guest_leave(guest);
    }
}

/* Games start at each place in turn, so that every screen gets its share. */
static int play_one_game(int seed)
{
    struct monkey monkey = {.random = random_stream(seed, 0)};
    struct pty *game = monkey.game =
        seed % 2 == 0 ? start_at_menu_item(&monkey, seed / 2) : start_out_of_the_way(seed / 2);
    int events = 0;
    while (events < EVENTS_PER_GAME) {
        act(&monkey);
        if (++events % 10 == 0 && !catch_up(game))
            break;
    }
    quit(game);
    int status = pty_exit_status(game);
    cr_assert(status == 0, "seed %d: %s", seed,
              game->output + game->output_size -
                  (game->output_size > 4000 ? 4000 : game->output_size));
    cr_assert(pty_is_restored(game), "seed %d", seed);
    pty_hang_up(game);
    return events;
}

static int number_from(const char *variable, int usual)
{
    const char *text = getenv(variable);
    return text != NULL ? (int)strtol(text, NULL, 10) : usual;
}

Test(monkey, breaks_nothing)
{
    fill_first_board();
    int seed = number_from("MONKEY_SEED", 0);
    for (int left = number_from("MONKEY_EVENTS", USUAL_EVENTS); left > 0; seed++)
        left -= play_one_game(seed);
}
