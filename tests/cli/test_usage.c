#include <glob.h>

#include "commands.h"
#include "support/pty.h"

/* Any change of the terminal's modes would need an escape sequence, or show in stty. */
static void expect_plain_answer(const char *words, const char *answer)
{
    char *command =
        memory_printf("sh -c 'a=$(stty -g); savethedog %s && test $a = $(stty -g)'", words);
    struct pty *run = pty_start(keep_until_exit(command));
    cr_expect_eq(pty_exit_status(run), 0, "%s", words);
    cr_assert(pty_writes(run, answer), "%s", words);
    cr_expect_null(strchr(run->output, '\033'), "%s", words);
}

Test(usage, every_command_has_help_that_leaves_the_terminal_alone)
{
    static const char prefix[] = SOURCE_ROOT "/src/cli/command_";
    const char *overview = shell("savethedog --help").out;
    glob_t files;
    cr_assert_eq(glob(SOURCE_ROOT "/src/cli/command_*.c", 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        char *name = files.gl_pathv[i] + strlen(prefix);
        name[strlen(name) - strlen(".c")] = '\0';
        cr_expect_not_null(strstr(overview, keep_until_exit(memory_printf("\n  %s ", name))));
        expect_plain_answer(keep_until_exit(memory_printf("%s --help", name)),
                            keep_until_exit(memory_printf("Usage: savethedog %s ", name)));
    }
    globfree(&files);
    expect_plain_answer("--help", "Usage: savethedog [COMMAND]");
    expect_plain_answer("help sim", "--stroke");
    expect_plain_answer("--version", "savethedog ");
    cr_expect_eq(shell("test -e state").status, 1, "nothing is stored either");
}

Test(usage, mistakes_get_one_line_and_status_2)
{
    static const char *const cases[][2] = {
        {"levles", "unknown command 'levles'; did you mean 'levels'?"},
        {"help levles", "did you mean 'levels'?"},
        {"3", "did you mean 'play 3'?"},
        {"mine.yaml", "did you mean 'play mine.yaml'?"},
        {"\"$(printf '\\033[2J')\"", "'?[2J'"},
        {"sim", "sim needs LEVEL; see 'savethedog sim --help'"},
        {"sim 1 2", "unexpected '2'"},
        {"levels all", "unexpected 'all'"},
        {"sim 1 --round 3", "did you mean --rounds?"},
        {"sim 1 --seed", "--seed: missing argument"},
        {"levels --json=yes", "does not take an argument"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect_error(shell("savethedog %s", cases[i][0]), cases[i][1]);
}

Test(usage, an_output_that_is_full_or_closed_is_an_error)
{
    static const char *const commands[] = {"--version", "levels", "show 1 --json", "sim 1"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        expect_error(shell("savethedog %s >/dev/full", commands[i]),
                     "cannot write the output: No space left");
        expect_error(shell("savethedog %s >&-", commands[i]), "cannot write the output");
    }
}

Test(usage, a_reader_that_leaves_ends_the_run)
{
    write_level();
    struct outcome run = shell("savethedog sim l.yaml --rounds 1000000000 --json | head -n 1");
    cr_expect_eq(json_array_size(json_lines(run.out)), 1);
}
