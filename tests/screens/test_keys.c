/* The game without a mouse. The pen starts at 512,640: beside the dog, level with its feet. */
#include <criterion/criterion.h>

#include "support/yard.h"

Test(keys, arrows_win_a_level)
{
    struct pty *game = yard_start(YARD_GAME);
    pty_type(game, " \033[1;2A" PTY_UP PTY_UP "\033[1;2C\033[1;2C" PTY_RIGHT PTY_RIGHT
                   "\033[1;2B" PTY_DOWN PTY_DOWN PTY_ENTER "f");
    cr_assert(yard_wins_as(
        game,
        "512,640 512,544 512,512 512,480 608,480 704,480 736,480 768,480 768,576 768,608 768,640"));
}

Test(keys, diagonals_short_steps_and_undo)
{
    struct pty *game = yard_start(YARD_GAME);
    pty_type(game, " KUhh\177\177\tl\tlMJ" PTY_ENTER "f");
    cr_assert(yard_wins_as(game, "512,640 512,544 608,448 616,448 648,448 744,544 744,640"));
}

Test(keys, a_lifted_pen_joins_the_line_where_it_is_lowered)
{
    struct pty *game = yard_start(YARD_GAME);
    pty_type(game, "  KK  LLl  JJ " PTY_ENTER "f");
    cr_assert(yard_wins_as(game, "512,640 512,448 736,448 736,640"));
}

Test(keys, enter_launches_nothing_without_a_line_and_retries_a_loss)
{
    struct pty *game = yard_start(YARD_GAME);
    pty_type(game, PTY_ENTER " " PTY_ENTER "\177\177H K" PTY_ENTER "f");
    cr_assert(pty_shows(game, "STUNG"));
    pty_type(game, PTY_ENTER "L KKLLlJJ" PTY_ENTER "f");
    cr_assert(
        yard_wins_as(game, "512,640 512,544 512,448 608,448 704,448 736,448 736,544 736,640"));
}

Test(keys, the_mouse_takes_over_from_the_keys)
{
    struct pty *game = yard_start(YARD_GAME);
    pty_type(game, " KK");
    pty_drag(game, YARD_SHELTER);
    pty_type(game, "f");
    cr_assert(yard_wins_as(game, YARD_STROKE));
}
