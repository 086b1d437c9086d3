#include <criterion/criterion.h>

#include "savethedog/base/memory.h"
#include "support/pty.h"
#include "support/sanitized.h"
#include "support/shell.h"
#include "support/sim_fixture.h"
#include "support/yard.h"

Test(hints, come_in_steps)
{
    scratch_write("a.yaml",
                  FIXTURE_MEADOW FIXTURE_DOME "tip: Try a dome.\nhives: [at: [200, 300]]\n");
    struct pty *game = pty_start("savethedog play a.yaml --clock fast", .logged = true);
    cr_assert(pty_shows(game, "hint"));
    cr_assert(pty_hides(game, "Try a dome."));
    pty_type(game, "t");
    cr_assert(pty_shows(game, "Try a dome."));
    cr_assert(pty_hides(game, "start"));
    pty_type(game, "t");
    cr_assert(pty_shows(game, "start"));
    cr_assert(pty_settle(game));
    uint32_t crown = pty_cell(game, 41, 16).chars[0];
    pty_type(game, "t");
    cr_assert(pty_settle(game));
    cr_assert_neq(pty_cell(game, 41, 16).chars[0], crown);
    pty_type(game, "t");
    cr_assert(pty_hides(game, "Try a dome."));
    cr_assert_eq(pty_quit(game), 0);
}

Test(hints, asking_again_after_a_loss_keeps_the_whole_line)
{
    struct pty *game = yard_start(YARD_FAST);
    pty_type(game, "t");
    cr_assert(pty_shows(game, "t more hint"));
    pty_type(game, "tt");
    cr_assert(pty_shows(game, "t hide hint"));
    pty_drag(game, YARD_USELESS);
    cr_assert(pty_shows(game, "STUNG"));
    pty_type(game, "t");
    cr_assert(pty_shows(game, "t hide hint"));
    cr_assert(pty_shows(game, "Build a hut."));
}

Test(hints, the_solver_gives_one_when_none_is_stored)
{
    scratch_write("a.yaml", FIXTURE_MEADOW "countdown: 4\nhives: [{at: [300, 400], bees: 3}]\n");
    struct pty *game = pty_start("savethedog play a.yaml");
    pty_type(game, "t");
    cr_assert(pty_shows(game, "start"));
    cr_assert_eq(pty_quit(game), 0);
}

Test(hints, the_game_goes_on_while_the_solver_looks_in_vain)
{
    scratch_write("a.yaml", FIXTURE_MEADOW "ink: 16\nhives: [at: [300, 400]]\n");
    struct pty *game = pty_start("savethedog play a.yaml");
    pty_type(game, "t");
    cr_assert(pty_shows(game, "Looking for a line"));
    pty_type(game, "?");
    cr_assert(pty_shows(game, "Help: playing"));
    cr_assert_eq(pty_quit(game), 0);
}

/* A generated solution lies on the cell centres of 80x24. */
static const char *cells_of_solution(const char *seed)
{
    struct outcome shown =
        shell("savethedog generate --seed %s >day.yaml && savethedog show day.yaml --json", seed);
    const json_t *points = json_object_get(json_array_get(json_lines(shown.out), 0), "solution");
    const char *cells = "";
    for (size_t i = 0; i < json_array_size(points); i++) {
        const json_t *point = json_array_get(points, i);
        cells = keep_until_exit(memory_printf(
            "%s%.0f,%.0f ", cells, (json_number_value(json_array_get(point, 0)) + 8) / 16,
            (json_number_value(json_array_get(point, 1)) + 48) / 32));
    }
    return cells;
}

Test(daily, a_win_on_the_day_extends_the_streak_and_is_printed_to_share, .disabled = SANITIZED)
{
    shell("mkdir -p state/savethedog && echo '{\"format\": 1, \"won\": {\"%s\": true, \"%s\": "
          "true}}' "
          ">state/savethedog/daily.json",
          "2026-12-31", "2026-12-29");
    struct pty *game = pty_start("savethedog daily --clock manual");
    const char *cells = cells_of_solution("20270101");
    cr_assert(pty_shows(game, "draw a line"));
    pty_drag(game, cells);
    pty_type(game, PTY_END);
    cr_assert(pty_shows(game, "3/3 stars"));
    pty_type(game, "dt" PTY_RIGHT);
    cr_assert(pty_shows(game, "ghost"));
    cr_assert_eq(pty_quit(game), 0);
    const char *share = "Save the Dog 2027-01-01: 3/3 stars";
    cr_assert(pty_shows(game, share));
    cr_assert(pty_shows(game, "streak 2"));
    cr_assert(pty_shows(game, "tuning:"));

    game = pty_start("savethedog daily --clock manual");
    cr_assert(pty_shows(game, "q quit"));
    cr_assert_eq(pty_quit(game), 0);
    cr_assert(pty_shows(game, share));
}

Test(daily, a_date_that_does_not_exist_is_refused)
{
    struct outcome refused = shell("savethedog daily --date 2027-02-30");
    cr_assert_eq(refused.status, 2);
    cr_assert(strstr(refused.err, "real date") != NULL);
}
