/* The speed of a round, the gauge, and where the tip goes. */
#include <criterion/criterion.h>
#include <string.h>

#include "savethedog/base/memory.h"
#include "support/shell.h"
#include "support/yard.h"

#define YARD "format: 1\ndogs: [at: [640, 596]]\nterrain: [box: [0, 640, 1280, 64]]\n"

Test(speed, half_speed_lasts_through_a_retry_and_changes_no_round)
{
    yard_write("yard.yaml", "Yard", 1);
    struct pty *game = yard_start(YARD_GAME);
    pty_type(game, "s");
    pty_drag(game, YARD_USELESS);
    pty_type(game, "r");
    cr_assert(pty_shows(game, "HALF"));
    pty_drag(game, YARD_SHELTER);
    cr_assert(yard_wins_as(game, YARD_STROKE));
}

Test(speed, fast_forward_is_offered_once_the_shelter_is_sure_to_hold)
{
    yard_write("yard.yaml", "Yard", 12);
    struct pty *game = yard_start(YARD_MANUAL);
    pty_drag(game, YARD_SHELTER);
    pty_type(game, ">>>>>>");
    cr_assert(pty_shows(game, "No bee will get there now"));
    pty_type(game, "f>>>");
    cr_assert(yard_wins_as(game, YARD_STROKE));
}

Test(speed, a_goal_that_will_plainly_be_missed_is_said_to_be)
{
    scratch_write("yard.yaml", YARD "countdown: 12\ngoal: reach\nhives: [{at: [60, 60], bees: 0}]\n"
                                    "props: [{kind: bone, at: [1100, 608]}]\n");
    struct pty *game = yard_start(YARD_MANUAL);
    pty_drag(game, YARD_USELESS);
    pty_type(game, ">>>>>>");
    cr_assert(pty_shows(game, "This cannot win any more"));
}

Test(speed, it_is_not_offered_in_the_calm_before_a_loss)
{
    scratch_write("yard.yaml", YARD "countdown: 8\nhives: [{at: [640, 460], bees: 2, opens: 4}]\n");
    struct pty *game = yard_start(YARD_MANUAL, .logged = true);
    pty_drag(game, YARD_USELESS);
    for (int second = 0; second < 8; second++) {
        pty_type(game, ">");
        cr_assert(pty_settle(game));
        cr_assert_null(strstr(pty_screen(game), "Nothing can"));
    }
    cr_assert(pty_shows(game, "STUNG"));
}

Test(gauge, it_counts_the_ink_and_says_what_the_next_star_needs)
{
    struct pty *game = yard_start(YARD_GAME);
    cr_assert(pty_shows(game, "1100 left"));
    cr_assert(pty_shows(game, "★★★ up to 700"));
    pty_click(game, 11, 5);
    pty_click(game, 61, 5);
    cr_assert(pty_shows(game, "800 used"));
    cr_assert(pty_shows(game, "★★☆ next at 700"));
    pty_click(game, 61, 9);
    cr_assert(pty_shows(game, "★☆☆ next at 900"));
}

Test(gauge, gold_is_named_once_the_stars_are_won)
{
    struct pty *game = yard_start("savethedog play 1 --clock fast");
    cr_assert(pty_shows(game, "★★★ up to"));
    pty_drag(game, YARD_SHELTER);
    cr_assert(pty_shows(game, "SAVED"));
    pty_type(game, "r");
    cr_assert(pty_shows(game, "left"));
    cr_assert(pty_shows(game, "★★★ gold at"));
}

Test(gauge, a_friends_ink_is_there_to_beat)
{
    yard_write("yard.yaml", "Yard", 1);
    cr_assert_eq(shell("savethedog sim yard.yaml --solution --record won.yaml").status, 0);
    char *code = keep_until_exit(memory_printf("%s", shell("savethedog share won.yaml").out));
    code[strcspn(code, "\n")] = '\0';
    struct pty *game =
        yard_start(keep_until_exit(memory_printf("savethedog play %s --clock fast", code)));
    cr_assert(pty_shows(game, "★★★ to beat 578"));
    pty_drag(game, "33,22 33,17 48,17 48,22");
    cr_assert(pty_shows(game, "★★★ beats 578"));
}

static int gauge_width(int budget)
{
    scratch_write("yard.yaml",
                  keep_until_exit(memory_printf(YARD "hives: [at: [99, 99]]\nink: %d\n", budget)));
    struct pty *game = yard_start(YARD_GAME);
    int label;
    int amount;
    int row;
    cr_assert(pty_find(game, "ink ", &label, &row));
    cr_assert(pty_find(game, keep_until_exit(memory_printf(" %d left", budget)), &amount, &row));
    return amount - label - (int)strlen("ink ");
}

Test(gauge, a_small_budget_has_a_short_one)
{
    cr_assert_leq(3 * gauge_width(160), gauge_width(1500));
}

Test(tip, it_keeps_clear_of_a_dog_at_the_top_and_of_the_line)
{
    scratch_write("yard.yaml", "format: 1\ntip: Mind the top.\ndogs: [at: [640, 60]]\n"
                               "hives: [at: [200, 60], at: [1080, 60]]\n");
    struct pty *game = yard_start(YARD_FAST, .logged = true);
    pty_type(game, "t");
    int column;
    int row;
    cr_assert(pty_shows(game, "Mind the top."));
    cr_assert(pty_find(game, "Mind the top.", &column, &row));
    cr_assert(row > 6 || column > 48 || column < 20, "at %d,%d", column, row);

    int line_row = row;
    pty_click(game, 2, line_row);
    pty_click(game, 66, line_row);
    cr_assert(pty_shows(game, "used"));
    cr_assert(pty_settle(game));
    cr_assert(pty_find(game, "Mind the top.", &column, &row));
    cr_assert_neq(row, line_row);
}

Test(tip, the_longest_is_shown_whole_in_the_smallest_window)
{
    char words[191] = "";
    for (size_t i = 0; i + 1 < sizeof words; i++)
        words[i] = "word "[i % 5];
    scratch_write("yard.yaml", keep_until_exit(memory_printf(
                                   YARD "hives: [at: [99, 99]]\ntip: %s finally.\n", words)));
    struct pty *game = yard_start(YARD_GAME, .columns = 60, .rows = 18);
    pty_type(game, "t");
    cr_assert(pty_shows(game, "finally."));
}
