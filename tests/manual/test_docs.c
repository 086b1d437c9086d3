/* Every command in the README and in docs is taken from its page and run. */
#include <criterion/criterion.h>
#include <glob.h>
#include <signal.h>
#include <string.h>

#include "savethedog/base/clock.h"
#include "savethedog/base/memory.h"
#include "support/guests.h"
#include "support/shell.h"

#define format(...) ((char *)keep_until_exit(memory_printf(__VA_ARGS__)))

enum { ALTERNATE_SCREEN = 1049, ENOUGH_PROGRESS_LINES = 4 };
#define MOST_SECONDS 60.0 /* for a command to end, open a screen or show progress */

/*
 * These build the project, or change the machine, and so cannot run inside its tests. What they
 * name must exist: each check is run at the top of the source, with the command's words as $1...
 */
static const char *const checks[][2] = {
    {"./run bench", "[ \"${3:-NAME}\" = NAME ] || test -f tests/bench/$3.c"},
    {"./run", "[ $# = 1 ] || grep -q \"^$2)\" run || savethedog $2 --help"},
    {"tests/fuzz/run", "test -x $1 && { [ $2 = NAME ] || test -f tests/fuzz/$2.c; }"},
    {"build-bench/bench-", "test -f tests/bench/${1##*/bench-}.c"},
    {"build/test-", "grep -q \"^Test(${3%/*},\" tests/${1##*/test-}/*.c"},
    {"MONKEY_EVENTS=", "grep -q \"${1%=*}\" tests/${2##*/test-}/test_${4%/*}.c"},
    {"cmake -S", "for word; do case $word in -D*) word=${word#-D};"
                 "grep -q \"option(${word%=*} \" CMakeLists.txt ;;"
                 "test-*) test -d tests/${word#test-} ;; esac; done"},
    {"sudo cmake --install", "DESTDIR=$HOME cmake --install \"$(dirname '" GAME "')\" &&"
                             "test -x $HOME/usr/local/bin/savethedog"},
    {"man ", "test -f $2 || test -f man/$2.[56]"},
    /* tests/remote/test_ssh.c does as these do, in an account that exists only for its sshd. */
    {"sudo adduser", "true"},
    {"sudo passwd", "true"},
    {"sudo sshd", "true"},
    {"ssh ", "true"},
};

static const char *check_for(const char *command)
{
    for (size_t i = 0; i < COUNT_OF(checks); i++)
        if (strncmp(command, checks[i][0], strlen(checks[i][0])) == 0)
            return checks[i][1];
    return NULL;
}

/* A page may speak of a level file that the reader has. A replay is one too, and suits the most. */
static void supply_levels(const char *command)
{
    const char *sample = strstr(command, " solve ") != NULL ? "sample-level" : "sample-replay";
    const char *before = "";
    char *rest = format("%s", command);
    for (const char *word; (word = strtok_r(rest, " ", &rest)) != NULL; before = word) {
        bool is_output = strcmp(before, "--record") == 0 || strcmp(before, ">") == 0;
        if (strstr(word, ".yaml") != NULL && strchr(word, '/') == NULL && !is_output)
            shell("test -e page/%s || cp %s page/%s", word, sample, word);
    }
}

/* To its end, or until it has opened a screen or has been at work for a while. */
static void expect_to_run(const char *command, const char *page)
{
    supply_levels(command);
    scratch_write("command", format("cd page\n%s\n", command));
    struct pty *run = pty_start("sh -e command");
    double deadline = clock_seconds() + MOST_SECONDS;
    while (pty_read(run, 0.1)) {
        size_t progress_lines = pty_count(run, 0, "\r") - pty_count(run, 0, "\r\n");
        if (pty_mode_is_on(run, ALTERNATE_SCREEN) || progress_lines >= ENOUGH_PROGRESS_LINES) {
            kill(-run->pid, SIGKILL);
            return;
        }
        cr_assert_lt(clock_seconds(), deadline, "%s: `%s` shows nothing", page, command);
    }
    cr_expect_eq(pty_exit_status(run), 0, "%s: `%s` printed: %s", page, command, run->output);
}

static size_t try_page(const char *page)
{
    shell("rm -rf page; mkdir -p page/build page/docs/images page/tests &&"
          "cp -R '" SOURCE_ROOT "/docs/examples' page/docs &&"
          "cp -R '" SOURCE_ROOT "/tests/replays' page/tests && cp -R guests friend.pub page &&"
          "ln -s '" GAME "' page/build");
    struct outcome found = shell("awk -v commands=\"$(cat commands)\" "
                                 "-f '" SOURCE_ROOT "/tests/manual/commands_in_markdown.awk' '%s'",
                                 page);
    cr_assert_eq(found.status, 0, "%s", found.err);
    size_t count = 0;
    char *rest = format("%s", found.out);
    for (char *command; (command = strtok_r(rest, "\n", &rest)) != NULL; count++) {
        const char *check = check_for(command);
        if (check != NULL) {
            char *words = format("%s", command);
            for (char *at = words; (at = strpbrk(at, "'&")) != NULL;)
                *at = ' ';
            cr_expect_eq(
                shell("set -ef -- %s; set +f; cd '" SOURCE_ROOT "'; %s", words, check).status, 0,
                "%s: `%s` names something that is not there", page, command);
        } else if (strstr(command, "savethedog") != NULL || strncmp(command, "cp ", 3) == 0 ||
                   strstr(command, " docs/examples/") != NULL) {
            expect_to_run(command, page);
        } else {
            cr_expect_fail("%s: this test does not know how to try `%s`", page, command);
        }
    }
    return count;
}

static void supply_guests(void)
{
    struct error error;
    struct guest *guest = guests_arrive(1);
    cr_assert(guest_rename(guest, "Plucky Corgi 417", &error), "%s", error.message);
    guest_leave(guest);
    guest_leave(guests_arrive(2));
    shell("cut -d' ' -f2- %s >friend.pub", guests_key_file(2));
}

Test(docs, every_command_in_them_works)
{
    supply_guests();
    shell("savethedog show 1 >sample-level; savethedog sim 1 --solution --record sample-replay");
    shell("savethedog --help |"
          "awk '/^  [a-z]/ { printf \" %%s %%s\", $1, $2 ~ /^[A-Z][A-Z]/ ? \"LEVEL \" : \"\" }' "
          ">commands");
    glob_t pages;
    cr_assert_eq(glob(SOURCE_ROOT "/docs/*.md", 0, NULL, &pages), 0);
    size_t count = try_page(SOURCE_ROOT "/README.md");
    for (size_t i = 0; i < pages.gl_pathc; i++)
        count += try_page(pages.gl_pathv[i]);
    globfree(&pages);
    cr_assert_geq(count, 40, "commands are being missed");
}
