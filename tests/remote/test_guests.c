/* The real program, as a kiosk that remembers its guests. */
#include <criterion/criterion.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>

#include "support/guests.h"
#include "support/sanitized.h"
#include "support/shell.h"
#include "support/yard.h"

#define MENU "savethedog --fps 15" GUESTS_OPTIONS
#define FIRST_LEVEL "savethedog play 1 --fps 15" GUESTS_OPTIONS
#define WIDER_SHELTER "30,22 30,15 51,15 51,22"

static struct pty *win(struct pty *game, const char *cells)
{
    cr_assert(pty_shows(game, "draw a line"));
    pty_drag(game, cells);
    pty_type(game, "f");
    cr_assert(pty_shows(game, "SAVED"));
    return game;
}

static size_t guest_count(void)
{
    return json_array_size(json_lines(shell("savethedog guests guests --json").out));
}

Test(guests, see_their_place_and_once_they_have_won_watch_the_leader)
{
    struct pty *leader = win(guests_start(1, FIRST_LEVEL), YARD_SHELTER);
    cr_assert(pty_shows(leader, "The first guest to win"));
    pty_type(leader, "bm../Rex\r");
    cr_assert(pty_shows(leader, "1  ../Rex (you)"));

    struct pty *other = guests_start(2, FIRST_LEVEL);
    cr_assert(pty_shows(other, "draw a line"));
    pty_type(other, PTY_ESCAPE "b");
    cr_assert(pty_shows(other, "Won by 1 guest"));
    pty_type(other, "v");
    cr_assert(pty_shows(other, "Win this level first"));
    pty_type(other, "m../rex\r");
    cr_assert(pty_shows(other, "Another guest has that name"));
    pty_type(other, PTY_ESCAPE PTY_ESCAPE PTY_ENTER);
    win(other, WIDER_SHELTER);
    cr_assert(pty_shows(other, "2nd of 2 guests"));
    pty_type(other, "bvf");
    cr_assert(pty_shows(other, "REPLAY"));
    cr_assert(pty_shows(other, "SAVED"));
    json_t *round = json_array_get(
        json_lines(shell("savethedog sim 1 --json --stroke '" YARD_STROKE "'").out), 0);
    char used[32];
    snprintf(used, sizeof used, "%d used", (int)json_number_value(json_object_get(round, "ink")));
    cr_assert(pty_shows(other, used));
    cr_assert_eq(pty_quit(other), 0);
    cr_assert_eq(pty_quit(leader), 0);
    cr_assert_str_eq(shell("ls -d state Rex").out, "");
}

Test(guests, keep_name_settings_and_best_round_until_the_host_removes_them)
{
    struct pty *game = guests_start(1, MENU);
    cr_assert(pty_click_on(game, "Your name"));
    pty_type(game, "Rex\r");
    cr_assert(pty_hides(game, "Other guests see it"));
    cr_assert(pty_click_on(game, "Settings"));
    cr_assert(pty_click_on(game, "blocks"));
    pty_type(game, PTY_ENTER);
    cr_assert(pty_click_on(game, "Play"));
    kill(win(game, YARD_SHELTER)->pid, SIGKILL);

    game = guests_start(1, MENU);
    cr_assert(pty_shows(game, "Rex"));
    cr_assert(pty_click_on(game, "Settings"));
    cr_assert(pty_shows(game, "[blocks]"));
    cr_assert_eq(pty_quit(game), 0);
    game = guests_start(1, FIRST_LEVEL);
    cr_assert(pty_shows(game, "draw a line"));
    pty_type(game, PTY_ESCAPE "v");
    cr_assert(pty_shows(game, "REPLAY"));
    cr_assert_eq(pty_quit(game), 0);

    guest_leave(guests_arrive(2));
    cr_expect_not_null(strstr(shell("savethedog guests guests").out, "1  Rex\n"));
    cr_expect_eq(shell("savethedog guests guests --remove Fido").status, 2);
    cr_expect_eq(shell("savethedog guests guests --remove rex").status, 0);
    cr_expect_eq(guest_count(), 1);
    cr_expect_eq(shell("savethedog guests guests --remove-key key-2").status, 0);
    cr_expect_str_eq(shell("find guests -mindepth 1 -type d").out, "");
    game = guests_start(1, FIRST_LEVEL);
    cr_assert(pty_shows(game, "draw a line"));
    pty_type(game, PTY_ESCAPE "b");
    cr_assert(pty_shows(game, "No guest has won this yet"));
}

Test(guests, a_best_round_that_missed_the_board_is_entered_later)
{
    cr_assert_eq(pty_quit(win(guests_start(1, FIRST_LEVEL), YARD_SHELTER)), 0);
    shell("echo damaged >guests/guests.db");
    struct pty *game = guests_start(1, MENU);
    cr_assert(pty_shows(game, "The boards are closed"));
    cr_assert_eq(pty_quit(game), 0);
    shell("rm guests/guests.db");
    game = guests_start(1, FIRST_LEVEL);
    cr_assert(pty_shows(game, "draw a line"));
    pty_type(game, PTY_ESCAPE "b");
    cr_assert(pty_shows(game, "(you)"));
}

Test(guests, are_limited_in_number_and_in_visits)
{
    struct pty *first = guests_start(1, MENU);
    cr_assert(pty_shows(first, "Your name"));
    struct pty *late = guests_start(2, MENU " --most-guests 1");
    cr_assert(pty_shows(late, "cannot remember you"));
    cr_expect_eq(guest_count(), 1);
    struct pty *turned_away = guests_start(3, MENU " --most-visits 2");
    cr_assert(pty_shows(turned_away, "every seat"));
    cr_expect_eq(pty_exit_status(turned_away), 2);

    cr_assert(pty_shows(guests_start(1, MENU), "Your name"));
    cr_assert(pty_shows(guests_start(1, MENU), "Your name"));
    cr_assert(pty_shows(guests_start(1, MENU), "playing 3 times"));
    kill(first->pid, SIGKILL);
    pty_exit_status(first);
    cr_assert(pty_shows(guests_start(1, MENU), "Your name"));
}

Test(guests, play_on_when_the_disk_is_full_and_are_told)
{
    scratch_write("full-disk", "mkdir guests && mount -t tmpfs -o size=256k none guests || exit\n"
                               "[ $# -gt 0 ] || exit 0\n"
                               "\"$@\" && cat /dev/zero >guests/filling 2>/dev/null\n"
                               "exec \"$@\"\n");
    if (shell("unshare -rm sh full-disk && rmdir guests").status != 0)
        cr_skip_test("a small disk needs user namespaces");
    struct pty *game = guests_start(1, "unshare -rm sh full-disk " FIRST_LEVEL);
    cr_assert(pty_shows(game, "draw a line"));
    pty_type(game, "q");
    cr_assert(pty_shows(game, "The boards are closed"));
    win(game, YARD_SHELTER);
    cr_assert(pty_shows(game, "cannot save (No space left on device)"));
    cr_assert_eq(pty_quit(game), 0);
}

/* A sanitizer reserves terabytes, so that build sets no limit. */
Test(guests, have_their_memory_limited, .disabled = SANITIZED)
{
    struct pty *guest = guests_start(1, MENU);
    cr_assert(pty_shows(guest, "Your name"));
    struct rlimit memory;
    cr_assert_eq(prlimit(guest->pid, RLIMIT_DATA, NULL, &memory), 0);
    cr_expect_eq(memory.rlim_max, (rlim_t)512 << 20);
}

Test(guests, need_a_kiosk)
{
    cr_expect_not_null(strstr(shell("savethedog --guests guests").err, "needs --kiosk"));
    cr_expect_not_null(strstr(shell("savethedog guests nowhere").err, "holds no guests"));
    cr_expect_str_eq(shell("ls -d guests nowhere").out, "");
}
