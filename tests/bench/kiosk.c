/* A host's guests, in rounds of level 1. The figures leave out sshd's own processes. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <unistd.h>

#include "savethedog/base/clock.h"
#include "savethedog/base/text.h"
#include "savethedog/store/progress.h"
#include "support/guests.h"
#include "support/link.h"
#include "support/usage.h"
#include "support/yard.h"

enum { GUESTS = 50, SECONDS = 8, WINNERS = 100, KILLED_ONE_IN = 3, STORED = 10000, VISITS = 21 };
#define FIRST_LEVEL "savethedog play 1 --fps 30" GUESTS_OPTIONS

static struct usage total_usage(struct pty *const *guests)
{
    struct usage total = {0};
    for (size_t i = 0; i < GUESTS; i++) {
        struct usage one = usage_of(guests[i]->pid);
        total.cpu_seconds += one.cpu_seconds;
        total.share_megabytes += one.share_megabytes;
    }
    return total;
}

static void play_at_once(void)
{
    struct pty *guests[GUESTS];
    size_t starts[GUESTS];
    for (size_t i = 0; i < GUESTS; i++)
        guests[i] = yard_start("savethedog play 1 --kiosk --fps 30");
    struct usage before = total_usage(guests);
    for (size_t i = 0; i < GUESTS; i++) {
        starts[i] = guests[i]->output_size;
        pty_drag(guests[i], YARD_SHELTER);
    }
    for (double end = clock_seconds() + SECONDS; clock_seconds() < end; usleep(5000))
        for (size_t i = 0; i < GUESTS; i++)
            pty_read(guests[i], 0);
    struct usage after = total_usage(guests);
    double frames = 0;
    double bytes = 0;
    for (size_t i = 0; i < GUESTS; i++) {
        frames += (double)pty_count(guests[i], starts[i], LINK_FRAME_END);
        bytes += (double)(guests[i]->output_size - starts[i]);
    }
    printf("| Guests | Frames a second, each | CPU, all | Memory, all | Output, all |\n"
           "|--:|--:|--:|--:|--:|\n| %d | %.1f | %.0f%% of a core | %.0f MB | %.0f kB/s |\n",
           GUESTS, frames / GUESTS / SECONDS,
           100 * (after.cpu_seconds - before.cpu_seconds) / SECONDS, after.share_megabytes,
           bytes / SECONDS / 1000);
    for (size_t i = 0; i < GUESTS; i++)
        pty_quit(guests[i]);
}

static struct pty *ready_guest(int number)
{
    struct pty *guest = guests_start(number, FIRST_LEVEL);
    if (!pty_shows(guest, "draw a line"))
        exit(1);
    return guest;
}

/* Tells when a guest starts to save. */
static int watch_folder(int number)
{
    struct error error;
    struct guest_key key;
    char folder[64];
    guest_key_read(guests_key_file(number), &key, &error);
    snprintf(folder, sizeof folder, GUESTS_FOLDER "/%s", key.hash);
    int watch = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    inotify_add_watch(watch, folder, IN_CREATE);
    return watch;
}

static bool win_is_kept(int number)
{
    struct error error;
    struct board board;
    struct guest *guest = guests_arrive(number);
    struct store *store = guest_open_store(guest);
    struct board_id id = guests_first_board();
    char *round = progress_best_replay(store, id.key, &error);
    bool kept = round != NULL && progress_record(store, id.key).stars > 0 &&
                board_read(guest, id, 0, &board, &error) && board.own.is_own;
    free(round);
    store_close(store);
    guest_leave(guest);
    return kept;
}

/* One in three is killed as it saves. The rest are killed as soon as their screens say SAVED. */
static void win_at_once(void)
{
    struct pty *guests[WINNERS];
    int watches[WINNERS];
    bool acknowledged[WINNERS] = {0};
    bool killed[WINNERS] = {0};
    for (int i = 0; i < WINNERS; i++) {
        guests[i] = ready_guest(i);
        watches[i] = i % KILLED_ONE_IN == 0 ? watch_folder(i) : -1;
    }
    for (int i = 0; i < WINNERS; i++)
        pty_drag(guests[i], YARD_SHELTER);
    double deadline = clock_seconds() + 2 * PTY_PATIENCE;
    for (int left = WINNERS; left > 0 && clock_seconds() < deadline; usleep(500))
        for (int i = 0; i < WINNERS; i++) {
            size_t seen = guests[i]->output_size;
            char events[4096];
            if (killed[i] || !pty_read(guests[i], 0))
                continue;
            acknowledged[i] =
                guests[i]->output_size > seen && strstr(pty_screen(guests[i]), "SAVED") != NULL;
            killed[i] =
                acknowledged[i] || (watches[i] >= 0 && read(watches[i], events, sizeof events) > 0);
            if (killed[i] && kill(guests[i]->pid, SIGKILL) == 0)
                left--;
        }
    int counts[2][2] = {{0}}; /* by acknowledged, and then by kept */
    for (int i = 0; i < WINNERS; i++)
        counts[acknowledged[i]][win_is_kept(i)]++;
    printf("\n| Guests who win at once | Acknowledged | Of those, lost | Killed while saving |\n"
           "|--:|--:|--:|--:|\n| %d | %d | %d | %d |\n",
           WINNERS, counts[1][0] + counts[1][1], counts[1][0], counts[0][0] + counts[0][1]);
}

static int compare_seconds(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void print_times(const char *what, double seconds[VISITS])
{
    qsort(seconds, VISITS, sizeof *seconds, compare_seconds);
    printf("| %s | %.1f | %.1f |\n", what, 1000 * seconds[VISITS / 2], 1000 * seconds[VISITS - 1]);
}

/* Each time runs until the screen shows the result. */
static void visit_a_large_host(void)
{
    struct error error;
    struct board_id id = guests_first_board();
    struct guest *staying = guests_arrive(0); /* or each who left would tidy the database's log */
    for (int i = WINNERS; i < STORED; i++) {
        struct guest *guest = guests_arrive(i);
        board_enter(guest, id, 300 + i * 7 % 800, "a stand-in for a code of the usual length.....",
                    &error);
        guest_leave(guest);
    }
    guest_leave(staying);
    double known[VISITS];
    double newcomer[VISITS];
    double board[VISITS];
    for (int i = 0; i < VISITS; i++) {
        double start = clock_seconds();
        struct pty *guest = ready_guest(STORED + i);
        newcomer[i] = clock_seconds() - start;
        pty_quit(guest);
        start = clock_seconds();
        guest = ready_guest(STORED - 1 - i);
        known[i] = clock_seconds() - start;
        pty_type(guest, PTY_ESCAPE);
        pty_rests(guest);
        start = clock_seconds();
        pty_type(guest, "b");
        if (!pty_shows(guest, "(you)"))
            exit(1);
        board[i] = clock_seconds() - start;
        pty_quit(guest);
    }
    printf("\n| With %d guests, all on one board | Median, ms | Worst, ms |\n|---|--:|--:|\n",
           STORED);
    print_times("A known guest's start", known);
    print_times("A newcomer's start", newcomer);
    print_times("The board", board);
}

int main(void)
{
    text_use_utf8();
    play_at_once();
    win_at_once();
    visit_a_large_host();
    return 0;
}
