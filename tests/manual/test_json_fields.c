/* Every key that a command prints as JSON is named in its own entry of the manual. */
#include <criterion/criterion.h>
#include <ctype.h>
#include <string.h>

#include "savethedog/base/memory.h"
#include "support/guests.h"
#include "support/pty.h"
#include "support/shell.h"

#define PAGE(name) " " SOURCE_ROOT "/man/" name
#define format(...) ((char *)keep_until_exit(memory_printf(__VA_ARGS__)))

/* The source of one entry under JSON, by its heading. */
static const char *entry(const char *heading)
{
    const char *text =
        shell("sed 's/\\\\-/-/g'" PAGE("savethedog.6") " |"
                                                       "sed -n '/^.SH JSON/,/^.SH ENV/p' | sed -n "
                                                       "'/^.B %s$/,/^.[TS][PH]/p'",
              heading)
            .out;
    cr_assert_neq(text[0], '\0', "the manual has no entry for %s", heading);
    return text;
}

static bool is_in_word(char character)
{
    return isalnum((unsigned char)character) || character == '_';
}

static bool names(const char *text, const char *key)
{
    for (const char *at = strstr(text, key); at != NULL; at = strstr(at + 1, key))
        if ((at == text || !is_in_word(at[-1])) && !is_in_word(at[strlen(key)]))
            return true;
    return false;
}

/* A steering term's weight is told of once for all terms. */
static bool names_as_weight(const char *text, const char *key)
{
    const char *ending = strstr(key, "_weight");
    return ending != NULL && names(text, "NAME_weight") &&
           names(text, format("%.*s", (int)(ending - key), key));
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as our own output
static void gather_keys(json_t *value, json_t *keys)
{
    const char *key;
    size_t index;
    json_t *inner;
    json_object_foreach(value, key, inner)
    {
        json_object_set_new(keys, key, json_true());
        gather_keys(inner, keys);
    }
    json_array_foreach(value, index, inner) gather_keys(inner, keys);
}

static void expect_keys_in(const char *text, const char *lines, const char *source)
{
    json_t *keys = json_object();
    gather_keys((json_t *)json_lines(lines), keys);
    cr_expect_gt(json_object_size(keys), 0, "`%s` printed no JSON", source);
    const char *key;
    json_t *unused;
    json_object_foreach(keys, key, unused)
    {
        cr_expect(names(text, key) || names_as_weight(text, key), "the manual lacks %s, of `%s`",
                  key, source);
    }
    json_decref(keys);
}

static void expect_printed_keys_in(const char *text, const char *command)
{
    expect_keys_in(text, shell("%s", command).out, command);
}

#define EVERY_KIND SOURCE_ROOT "/tests/fuzz/every-kind.yaml"
#define FETCH SOURCE_ROOT "/tests/fuzz/fetch.yaml"

Test(json_fields, of_lists_and_levels)
{
    guest_leave(guests_arrive(1));
    expect_printed_keys_in(entry("guests"), "savethedog guests guests --json");
    expect_printed_keys_in(entry("levels"),
                           "savethedog levels --json;"
                           "savethedog levels " SOURCE_ROOT "/tests/replays --json");
    expect_printed_keys_in(entry("share"), "savethedog share 1 --json");
    expect_printed_keys_in(shell("cat" PAGE("savethedog-level.5")).out,
                           "savethedog sim " EVERY_KIND " --record r.yaml >/dev/null;"
                           "savethedog show r.yaml --json; savethedog show " FETCH " --json");
}

Test(json_fields, of_rounds)
{
    expect_printed_keys_in(entry("sim"), "savethedog sim 1 --json --record r.yaml;"
                                         "savethedog replay r.yaml --verify --json");
    expect_printed_keys_in(entry("sim --batch"), "echo nonsense | savethedog sim 1 --batch");
    expect_printed_keys_in(entry("sim --sweep"), "savethedog sim 1 --json --rounds 1"
                                                 " --sweep bee_mass=1:1:1 --sweep gravity=9:9:1");
    expect_printed_keys_in(entry("solve"), "savethedog solve 1 --first --json");
    shell("savethedog show 1 | sed 's/^countdown:.*/countdown: 0.5/' >short.yaml");
    expect_printed_keys_in(entry("check"), "savethedog check short.yaml --json");
}

Test(json_fields, of_traces)
{
    const char *any_trace = shell("cat" PAGE("savethedog-trace.5")).out;
    expect_printed_keys_in(format("%s%s", entry("sim --trace"), any_trace),
                           "for level in " EVERY_KIND " " FETCH "; do"
                           " savethedog sim $level --trace - | awk 'NR % 20 == 1'; done");
    expect_printed_keys_in(format("%s%s", entry("tank --headless"), any_trace),
                           "savethedog tank --headless --seconds 1 --json");
}

Test(json_fields, of_the_log)
{
    struct pty *game = pty_start("savethedog play 1 --clock fast --log log.jsonl");
    cr_assert(pty_shows(game, "First shelter"));
    pty_drag(game, "33,22 33,16 48,16 48,22");
    cr_assert_eq(pty_quit(game), 0);
    cr_assert_not_null(strstr(scratch_read("log.jsonl"), "outcome"));
    expect_keys_in(format("%s%s", entry("--log"), entry("sim")), scratch_read("log.jsonl"),
                   "--log");
}

/* So that a new command with --json cannot be left out of the tests above unnoticed. */
Test(json_fields, come_from_no_other_command)
{
    cr_assert_str_eq(
        shell("for c in $(savethedog --help | awk '/^  [a-z]/ { print $1 }'); do"
              " savethedog $c --help | grep -q -- --json && echo $c; done | sort | xargs")
            .out,
        "check guests levels replay share show sim solve tank\n");
}
