#include <criterion/criterion.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "savethedog/base/memory.h"
#include "savethedog/base/text.h"
#include "savethedog/store/progress.h"
#include "support/guests.h"
#include "support/shell.h"

TestSuite(boards, .init = text_use_utf8);

static const struct board_id yard = {"yard", 7};

static void enter(int number, struct board_id id, int ink)
{
    struct error error = {0};
    struct guest *guest = guests_arrive(number);
    char code[32];
    snprintf(code, sizeof code, "%d:%d", number, ink);
    cr_assert(board_enter(guest, id, ink, code, &error), "%s", error.message);
    guest_leave(guest);
}

static struct board seen_by(int number, struct board_id id)
{
    struct error error = {0};
    struct board board;
    struct guest *guest = guests_arrive(number);
    cr_assert(board_read(guest, id, 1000, &board, &error), "%s", error.message);
    guest_leave(guest);
    return board;
}

Test(boards, keep_each_guests_least_ink_and_let_equals_share_a_rank)
{
    static const int wins[][2] = {{1, 500}, {2, 400}, {3, 1000}, {1, 400}, {2, 450}, {2, 400}};
    for (size_t i = 0; i < COUNT_OF(wins); i++)
        enter(wins[i][0], yard, wins[i][1]);
    struct board board = seen_by(1, yard);
    cr_expect_eq(board.entry_count, 3);
    cr_expect_eq(board.own.rank, 1);
    cr_expect(board.leaders[1].is_own, "the other was there first");
    cr_expect_eq(board.leaders[1].rank, 1);
    cr_expect_eq(board.leaders[2].rank, 3);
    cr_expect_eq(board.bars[0], 2);
    cr_expect_eq(board.bars[BOARD_BARS - 1], 1);
    cr_expect_eq(seen_by(3, yard).own.rank, 3);
    cr_expect_not(seen_by(4, yard).own.is_own);

    struct error error;
    struct guest *guest = guests_arrive(3);
    cr_expect_str_eq(keep_until_exit(board_round(guest, board.leaders[0].number, &error)), "2:400");
    guest_leave(guest);
}

Test(boards, start_again_when_the_level_changes)
{
    struct board_id changed = {"yard", UINT64_MAX};
    enter(1, yard, 100);
    enter(2, yard, 100);
    enter(1, changed, 300);
    struct board board = seen_by(2, changed);
    cr_expect_eq(board.entry_count, 1);
    cr_expect_eq(board.leaders[0].ink, 300);
}

Test(boards, drop_a_guests_oldest_days_before_any_level)
{
    enum { DAYS = 30, CODE_BYTES = 50000 };
    char *code = keep_until_exit(memory_printf("%*s", CODE_BYTES, ""));
    struct error error;
    enter(1, yard, 100);
    struct guest *guest = guests_arrive(1);
    for (int day = 0; day < DAYS; day++) {
        struct board_id id = {keep_until_exit(memory_printf("daily-%d", day)), 1};
        cr_assert(board_enter(guest, id, 100, code, &error));
    }
    guest_leave(guest);
    cr_expect_eq(seen_by(1, (struct board_id){"daily-0", 1}).entry_count, 0);
    cr_expect_eq(seen_by(1, (struct board_id){"daily-29", 1}).entry_count, 1);
    cr_expect_eq(seen_by(1, yard).entry_count, 1);
}

Test(boards, a_guests_files_stay_within_their_share_and_stars_come_first)
{
    enum { LEVELS = 12, REPLAY_BYTES = 500000 };
    char *replay = keep_until_exit(memory_printf("%*s", REPLAY_BYTES, ""));
    struct guest *guest = guests_arrive(1);
    shell("for own in guests/*/; do head -c 3000000 /dev/zero >$own/progress.json.7.tmp; done");
    struct store *store = guest_open_store(guest);
    for (int i = 0; i < LEVELS; i++)
        progress_add_win(store, keep_until_exit(memory_printf("level-%d", i)),
                         (struct record){2, 100, 1}, replay);
    cr_expect_not_null(strstr(store_take_notice(store), "cannot save"));
    store_close(store);
    cr_expect_str_eq(shell("ls guests/*/best | wc -l").out, "6\n");
    cr_expect_str_eq(shell("find guests -name '*.tmp'").out, "");
    store = guest_open_store(guest);
    cr_expect_eq(progress_record(store, "level-11").stars, 2);
    store_close(store);
    guest_leave(guest);
}

Test(boards, a_name_is_only_ever_text)
{
    static const char *const fit[] = {"../../etc/passwd", "x'); DROP TABLE--", "%s%n", "Жучка 犬"};
    static const char *const unfit[] = {"",
                                        "\033[2J",
                                        "a\nb",
                                        "\xff",
                                        "\u202egod\u202c",
                                        "\u200b",
                                        "old rEX",
                                        "twenty-one characters"};
    struct error error;
    struct guest *other = guests_arrive(2);
    cr_assert(guest_rename(other, "Old Rex", &error));
    guest_leave(other);
    enter(1, yard, 100);
    const char *files = shell("find guests -type d").out;
    for (size_t i = 0; i < COUNT_OF(fit); i++) {
        struct guest *guest = guests_arrive(1);
        cr_expect(guest_rename(guest, fit[i], &error), "%s", error.message);
        for (size_t j = 0; j < COUNT_OF(unfit); j++)
            cr_expect_not(guest_rename(guest, unfit[j], &error), "name %zu", j);
        guest_leave(guest);
        struct board board = seen_by(1, yard);
        cr_expect_str_eq(board.own.name, fit[i]);
    }
    cr_expect_str_eq(shell("find guests -type d").out, files);
}

enum { MOST_WINS = 20 }; /* or those who came first would keep the rest waiting */

/* Each win takes less ink than the last, and is acknowledged with a byte once it is entered. */
static void win_until_killed(int number, int acknowledgements)
{
    struct error error;
    struct guest *guest = guests_arrive(number);
    for (int ink = 1000; ink > 1000 - MOST_WINS && board_enter(guest, yard, ink, "code", &error);
         ink--)
        if (write(acknowledgements, "+", 1) != 1)
            break;
    _exit(1);
}

Test(boards, guests_who_arrive_at_once_and_are_killed_lose_no_acknowledged_win)
{
    enum { GUESTS = 6 };
    pid_t guests[GUESTS];
    int pipes[GUESTS][2];
    scratch_folder();
    for (int i = 0; i < GUESTS; i++) {
        cr_assert_eq(pipe(pipes[i]), 0);
        guests[i] = fork();
        if (guests[i] == 0)
            win_until_killed(i, pipes[i][1]);
        close(pipes[i][1]);
    }
    ssize_t wins[GUESTS];
    for (int i = 0; i < GUESTS; i++) {
        char marks[MOST_WINS];
        cr_assert_eq(read(pipes[i][0], marks, 1), 1);
        kill(guests[i], SIGKILL);
        waitpid(guests[i], NULL, 0);
        wins[i] = 1 + read(pipes[i][0], marks, sizeof marks);
    }
    for (int i = 0; i < GUESTS; i++) {
        struct board board = seen_by(i, yard);
        cr_expect_eq(board.entry_count, GUESTS);
        cr_expect_leq(board.own.ink, 1001 - wins[i]);
    }
}
