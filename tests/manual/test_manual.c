/* The manual cannot drift: what the program has, the pages name, and their examples run. */
#include <criterion/criterion.h>
#include <string.h>

#include "savethedog/base/memory.h"
#include "savethedog/level/level.h"
#include "support/pty.h"
#include "support/sanitized.h"
#include "support/shell.h"

#define GAME_PAGE SOURCE_ROOT "/man/savethedog.6"
#define LEVEL_PAGE SOURCE_ROOT "/man/savethedog-level.5"
#define COMPLETIONS SOURCE_ROOT "/src/cli/completions/savethedog"

#define format(...) ((char *)keep_until_exit(memory_printf(__VA_ARGS__)))

/* As a reader sees it, on one line with single spaces. */
static const char *text_of(const char *page)
{
    return shell("mandoc -T ascii -O width=999 %s | sed 's/.\b//g' | tr -s ' \n' ' '", page).out;
}

static const char *section(const char *text, const char *heading, const char *next)
{
    const char *start = strstr(text, heading);
    cr_assert_not_null(start, "no %s", heading);
    const char *end = strstr(start + strlen(heading), next);
    cr_assert_not_null(end, "no %s after %s", next, heading);
    return format("%.*s ", (int)(end - start), start);
}

static void expect_each_line_in(const char *text, const char *lines, size_t at_least)
{
    size_t count = 0;
    char *rest = format("%s", lines);
    for (const char *line; (line = strtok_r(rest, "\n", &rest)) != NULL; count++)
        cr_expect(strstr(text, format(" %s ", line)) || strstr(text, format(" %s,", line)) ||
                      strstr(text, format(" %s.", line)),
                  "the manual lacks '%s'", line);
    cr_assert_geq(count, at_least);
}

Test(manual, is_clean)
{
    struct outcome lint = shell("mandoc -T lint " SOURCE_ROOT "/man/*");
    cr_assert(lint.status == 0, "%s%s", lint.out, lint.err);
    cr_assert(lint.out[0] == '\0', "%s%s", lint.out, lint.err);
}

Test(manual, has_every_command_and_option)
{
    const char *commands =
        shell("savethedog --help | awk '/^  [a-z]/ { print $1 }' | tee commands").out;
    expect_each_line_in(shell("grep '^.SS' " GAME_PAGE " | tr '\n' ' '").out, commands, 13);
    const char *options = shell("for c in $(cat commands); do savethedog $c --help; done |"
                                "grep -oE '^ +(-., )?--[a-z-]+' | grep -o -- '--.*' | sort -u")
                              .out;
    expect_each_line_in(text_of(GAME_PAGE), options, 30);
}

/* The keys are the bold text at the left of a help panel. */
static const char *keys_in_help(const char *command, const char *keys_first)
{
    struct pty *game =
        pty_start(format("savethedog %s --glyphs ascii", command), .columns = 100, .rows = 60);
    cr_assert(pty_shows(game, "help"));
    pty_type(game, "%s?", keys_first);
    int left;
    int row;
    cr_assert(pty_shows(game, "Ctrl-L"));
    cr_assert(pty_find(game, " Help: ", &left, &row));
    const char *keys = "";
    while (pty_cell(game, left, ++row).chars[0] != '-' || pty_cell(game, left, row).attrs.bold) {
        const char *key = "";
        for (int column = left; column < left + 17; column++) {
            VTermScreenCell cell = pty_cell(game, column, row);
            key = format("%s%c", key,
                         cell.attrs.bold && cell.chars[0] != 0 ? (char)cell.chars[0] : ' ');
        }
        int length = (int)strlen(key);
        while (length > 0 && key[length - 1] == ' ')
            length--;
        bool starts_keys = strncmp(key, "Keys ", 5) == 0; /* what came before is of the level */
        keys = starts_keys ? "" : format("%s%.*s\n", keys, length, key);
    }
    return keys;
}

Test(manual, has_every_key)
{
    static const char *const screens[][4] = {
        {"play", "", "The menu", "The level map"},
        {"play", "j\r", "The level map", "Playing"},
        {"play 1", "", "Playing", "Watching a replay"},
        {"replay r.yaml", "", "Watching a replay", "The lab"},
        {"lab 1", "", "The lab", "Its tuning panel"},
        {"lab 1", "t", "Its tuning panel", "The editor"},
        {"edit new.yaml", "", "The editor", "The aquarium"},
        {"tank", "", "The aquarium", " JSON "},
    };
    cr_assert_eq(shell("savethedog sim 1 --record r.yaml").status, 0);
    const char *keys = section(text_of(GAME_PAGE), " KEYS ", " ENVIRONMENT ");
    const char *everywhere = section(keys, "Everywhere", "The menu");
    for (size_t i = 0; i < COUNT_OF(screens); i++)
        expect_each_line_in(format("%s%s", everywhere, section(keys, screens[i][2], screens[i][3])),
                            keys_in_help(screens[i][0], screens[i][1]), 6);
}

static void expect_number(const char *text, const struct level_number *number)
{
    const char *entry =
        format(" %s %s%s%s%s. From %.15g to %.15g; default %.15g.", number->key, number->help,
               number->unit[0] ? " (" : "", number->unit, number->unit[0] ? ")" : "", number->least,
               number->most, number->standard);
    cr_expect_not_null(strstr(text, entry), "the manual lacks:%s", entry);
}

Test(manual, has_every_level_key_kind_and_tunable_as_the_tables_have_them)
{
    const char *text = text_of(LEVEL_PAGE);
    for (size_t i = 0; i < TUNE_COUNT; i++)
        expect_number(text, &tuning_table[i]);
    for (size_t i = 0; i < LEVEL_SETTING_COUNT; i++)
        expect_number(text, &level_settings[i]);
    for (enum level_kind kind = 0; kind < KIND_COUNT; kind++) {
        expect_each_line_in(text, format("%s %s", level_kinds[kind].name, level_kinds[kind].help),
                            1);
        for (size_t i = 0; i < level_kind_number_count(kind); i++)
            expect_number(text, &level_kinds[kind].numbers[i]);
    }
    for (size_t i = 0; i < SHAPE_COUNT; i++)
        expect_each_line_in(text, level_shape_keys[i], 1);
    expect_each_line_in(
        text,
        shell(
            "savethedog sim 1 --record r.yaml >/dev/null; grep -oE '^ *[a-z_]+' r.yaml | tr -d ' '")
            .out,
        40);
}

#define EXAMPLES_OF(page) "sed -n '/^.EX/,/^.EE/p' " page " | sed '/^[.]E[XE]/d; s/\\\\-/-/g'"

Test(manual, its_examples_run, .disabled = SANITIZED)
{
    struct outcome game = shell(EXAMPLES_OF(GAME_PAGE) " | sh -e");
    cr_assert(game.status == 0, "%s", game.err);
    cr_assert(strstr(game.out, "verified") != NULL, "%s", game.err);
    struct outcome level =
        shell(EXAMPLES_OF(LEVEL_PAGE) " >a.yaml; savethedog sim a.yaml --solution");
    cr_assert(strstr(level.out, "win") != NULL, "%s%s", level.out, level.err);
}

static void expect_completions(const char *shell_command)
{
    static const char *const cases[][2] = {{"savethedog gen", "savethedog generate"},
                                           {"savethedog sim first-sh", "sim first-shelter"},
                                           {"savethedog sim 1 --sol", "1 --solution"},
                                           {"savethedog sim 1 --set harml", "harmless_seconds="},
                                           {"savethedog tank --glyphs br", "--glyphs braille"}};
    struct pty *terminal = pty_start(shell_command);
    cr_assert(pty_shows(terminal, "ready>"));
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        pty_type(terminal, "\025%s\t", cases[i][0]);
        cr_assert(pty_shows(terminal, cases[i][1]));
    }
}

Test(completions, work_in_bash)
{
    scratch_write("rc", "PS1='ready> '; . " COMPLETIONS ".bash\n");
    expect_completions("bash --rcfile rc -i");
}

Test(completions, work_in_zsh)
{
    shell("mkdir functions && cp " COMPLETIONS ".zsh functions/_savethedog");
    scratch_write(
        ".zshrc",
        "fpath=(~/functions $fpath); autoload compinit; compinit -u; bindkey -e; PS1='ready> '\n");
    expect_completions("zsh -d -i");
}

Test(completions, work_in_fish)
{
    scratch_write("rc", "source " COMPLETIONS ".fish; function fish_prompt; echo 'ready> '; end\n"
                        "set fish_autosuggestion_enabled 0\n");
    expect_completions("fish --no-config -i -C 'source rc'");
}
