/* Lines made by clicks, and lines taken back and adjusted. At 80x24 a cell is 16 by 32 units. */
#include <criterion/criterion.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "support/shell.h"
#include "support/yard.h"

#define SHIFT_RIGHT "\033[1;2C"

static void click_shelter(struct pty *game)
{
    pty_click(game, 33, 22);
    pty_click(game, 33, 16);
    pty_click(game, 48, 16);
    pty_click(game, 48, 22);
}

/* With the yard's shelter ready to adjust. */
static struct pty *start_adjusting(void)
{
    struct pty *game = yard_start(YARD_FAST);
    click_shelter(game);
    pty_type(game, "a");
    cr_assert(pty_shows(game, "+ extend"));
    return game;
}

static bool launches_as(struct pty *game, const char *stroke)
{
    pty_type(game, PTY_ENTER);
    return yard_wins_as(game, stroke);
}

Test(clicks, taps_alone_lay_a_line_undo_a_point_and_launch)
{
    struct pty *game = yard_start(YARD_MANUAL);
    click_shelter(game);
    pty_click(game, 60, 10);
    cr_assert(pty_click_on(game, "Bksp undo"));
    cr_assert(pty_click_on(game, "Enter launch"));
    cr_assert(pty_click_on(game, "f fast"));
    pty_type(game, PTY_END);
    cr_assert(yard_wins_as(game, YARD_STROKE));
}

Test(clicks, a_stray_click_starts_no_round_and_spoils_no_drag)
{
    struct pty *game = yard_start(YARD_FAST);
    pty_click(game, 10, 10);
    cr_assert(pty_shows(game, "Click the next point"));
    pty_type(game, PTY_ENTER);
    cr_assert(pty_shows(game, "It needs two points"));
    pty_drag(game, YARD_SHELTER);
    cr_assert(yard_wins_as(game, YARD_STROKE));
}

Test(clicks, a_tap_that_slips_still_lays_one_point)
{
    struct pty *game = yard_start(YARD_FAST);
    pty_click(game, 33, 22);
    pty_drag(game, "32,16 33,16");
    pty_drag(game, "44,15 48,16");
    pty_click(game, 48, 22);
    cr_assert(launches_as(game, YARD_STROKE));
}

Test(clicks, a_right_click_clears_them_and_the_keys_can_go_on_from_them)
{
    struct pty *game = yard_start(YARD_FAST);
    pty_click(game, 5, 5);
    pty_click(game, 15, 5);
    pty_type(game, "\033[<2;9;9M\033[<2;9;9m");
    pty_click(game, 33, 22);
    pty_click(game, 33, 16);
    pty_click(game, 48, 16);
    pty_type(game, "JJ ");
    cr_assert(launches_as(game, YARD_STROKE));
}

Test(adjusting, a_curve_that_is_left_alone_is_the_very_same_round)
{
    static const char stroke[] = "504,656 504,624 520,560 536,528 552,464 584,464 632,432 728,464 "
                                 "744,496 760,560 776,592 776,656";
    struct pty *game = yard_start(YARD_FAST);
    pty_drag(game, "32,22 32,21 33,19 34,18 35,16 37,16 40,15 46,16 47,17 48,19 49,20 49,22");
    pty_type(game, "a");
    cr_assert(launches_as(game, stroke));
}

Test(adjusting, a_near_miss_is_moved_whole_by_a_drag)
{
    struct pty *game = yard_start(YARD_FAST);
    pty_drag(game, "13,20 13,16 28,16 28,20");
    /* The keys come last in a frame, and until then the old row has its own "adjust". */
    cr_assert(pty_shows(game, "STUNG") && pty_shows(game, "v watch"));
    cr_assert(pty_click_on(game, "a adjust"));
    pty_drag(game, "20,8 30,9 40,8");
    cr_assert(launches_as(game, "520,592 520,464 760,464 760,592"));
}

Test(adjusting, a_point_is_dragged)
{
    struct pty *game = start_adjusting();
    pty_drag(game, "48,16 49,15 50,15");
    cr_assert(launches_as(game, "520,633 520,464 792,432 760,633"));
}

Test(adjusting, taps_move_a_point_and_then_the_whole_line)
{
    struct pty *game = start_adjusting();
    pty_click(game, 33, 16);
    pty_click(game, 33, 15);
    pty_click(game, 33, 15);
    pty_click(game, 32, 19);
    cr_assert(launches_as(game, "504,633 504,432 744,464 744,633"));
}

Test(adjusting, keys_move_it_and_add_and_remove_points)
{
    struct pty *game = start_adjusting();
    pty_type(game, PTY_LEFT "\t\t K\t\177" SHIFT_RIGHT);
    cr_assert(launches_as(game, "512,633 512,464 632,432 784,633"));
}

Test(adjusting, either_end_is_trimmed_or_extended)
{
    struct pty *game = start_adjusting();
    pty_type(game, "----+\t--");
    cr_assert(launches_as(game, "520,601 520,464 760,464 760,585"));
}

Test(adjusting, the_pen_still_stops_where_the_ink_runs_out)
{
    struct pty *game = start_adjusting();
    pty_drag(game, "48,16 79,3");
    cr_assert(pty_shows(game, "out of ink"));
    pty_drag(game, "79,3 48,16");
    cr_assert(launches_as(game, YARD_STROKE));
}

Test(adjusting, trimming_stops_at_the_shortest_line)
{
    struct pty *game = start_adjusting();
    pty_type(game, "\tkkkkkk");
    for (int i = 0; i < 60; i++)
        pty_type(game, "-");
    pty_type(game, "\177\177" PTY_ENTER);
    cr_assert(pty_shows(game, "STUNG"));
}

static int ink_shown(struct pty *game)
{
    cr_assert(pty_settle(game));
    const char *digits = strstr(pty_screen(game), " used");
    cr_assert_not_null(digits);
    while (isdigit((unsigned char)digits[-1]))
        digits--;
    return (int)strtol(digits, NULL, 10);
}

Test(adjusting, a_curve_keeps_its_size_however_often_it_is_moved)
{
    struct pty *game = yard_start(YARD_FAST " --effects off", .logged = true);
    pty_drag(game,
             "10,9 10,8 11,7 12,7 13,6 15,6 17,6 18,7 19,7 20,8 20,9 19,10 18,10 17,11 15,11");
    pty_type(game, "a");
    cr_assert(pty_shows(game, "+ extend"));
    int drawn = ink_shown(game);
    for (int i = 0; i < 5; i++)
        pty_type(game, "l" PTY_ENTER "a");
    pty_type(game, "\t");
    cr_assert(pty_shows(game, "◆"));
    int moved = ink_shown(game);
    cr_assert_leq(abs(moved - drawn), drawn * 3 / 100, "from %d to %d", drawn, moved);
}
