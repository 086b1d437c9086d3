/* `solve --write`, and `solve FILE >> FILE`: the file gains a solution and is otherwise the same.
 */
#include "commands.h"

#define SOLVE "savethedog solve --first --ticks 200000 --from '" ROOF "' "

#define BODY                                                                                       \
    "format: 1\ncountdown: 2\ndogs: [{at: [640, 596]}]\nterrain: [{box: [0, 640, 1280, 64]}]\n"    \
    "hives: [{at: [400, 500], bees: 2}]\n"
#define JSON_BODY                                                                                  \
    "\"format\":1,\"countdown\":2,\"dogs\":[{\"at\":[640,596]}],"                                  \
    "\"terrain\":[{\"box\":[0,640,1280,64]}],\"hives\":[{\"at\":[400,500],\"bees\":2}]"

static const char *printed_value(const char *printed, const char *key)
{
    const char *start = strstr(printed, key);
    cr_assert_not_null(start, "%s", printed);
    start += strlen(key);
    return keep_until_exit(memory_printf("%.*s", (int)strcspn(start, "\n"), start));
}

/* The format's first argument is the stars, and its second the solution. */
static const char *with_solution(const char *format)
{
    static const char *printed;
    if (printed == NULL) {
        scratch_write("plain.yaml", BODY);
        printed = shell(SOLVE "plain.yaml").out;
    }
    return keep_until_exit(memory_printf(format, printed_value(printed, "\nstars: "),
                                         printed_value(printed, "\nsolution: ")));
}

static const char *const files[][2] = {
    {BODY, BODY "stars: %s\nsolution: %s\n"},
    {BODY "name: No newline", BODY "name: No newline\nstars: %s\nsolution: %s\n"},
    {BODY "Stars: [9, 8]\nSOLUTION: []\n", BODY "Stars: %s\nSOLUTION: %s\n"},
    {BODY "# last words", BODY "# last words\nstars: %s\nsolution: %s\n"},
    {"name: Café 🐝\nstars: [900, 800]  # mine\n\n" BODY,
     "name: Café 🐝\nstars: %s  # mine\n\n" BODY "solution: %s\n"},
    {"solution: # old\n- [1, 2] # left\n- [30, 4]\n\n# Stars\nstars:\n" BODY,
     "solution: # old\n  # left\n  %2$s\n\n# Stars\nstars: %1$s\n" BODY},
    {"\xef\xbb\xbf---\r\n" BODY "...\r\n",
     "\xef\xbb\xbf---\r\n" BODY "stars: %s\r\nsolution: %s\r\n...\r\n"},
    {"{" JSON_BODY "}", "{" JSON_BODY ", \"stars\": %s, \"solution\": %s}"},
    {"{\n  " JSON_BODY
     ",\n  \"name\": \"\\ud83d\\udc1d\",\n  \"stars\": [\n    9,\n    8\n  ]\n}\n",
     "{\n  " JSON_BODY
     ",\n  \"name\": \"\\ud83d\\udc1d\",\n  \"stars\": %s,\n  \"solution\": %s\n}\n"},
};

Test(solve_write, changes_the_two_values_and_no_other_byte)
{
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        scratch_write("my", files[i][0]);
        struct outcome run = shell(SOLVE "my --write");
        cr_expect_eq(run.status, 0, "file %zu: %s", i, run.err);
        cr_expect_str_eq(scratch_read("my"), with_solution(files[i][1]));
    }
}

Test(solve_write, appending_to_the_file_does_the_same_however_often)
{
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        scratch_write("my", files[i][0]);
        struct outcome run = shell(SOLVE "my >>my && " SOLVE "./my --json >>my 2>&1");
        cr_expect_eq(run.status, 0, "file %zu: %s", i, run.err);
        cr_expect_str_eq(scratch_read("my"), with_solution(files[i][1]));
    }
    cr_expect_not_null(strstr(shell("savethedog sim my --solution").out, "win"));
}

Test(solve_write, utf16_stays_utf16)
{
    static const char *const encodings[] = {"UTF-16LE", "UTF-16BE"};
    scratch_write("utf8", "\xef\xbb\xbfname: 🐝\nstars: [9, 8]\n" BODY);
    for (size_t i = 0; i < COUNT_OF(encodings); i++)
        cr_expect_str_eq(shell("iconv -f UTF-8 -t %s utf8 >my && " SOLVE "my >>my && "
                               "iconv -f %s -t UTF-8 my",
                               encodings[i], encodings[i])
                             .out,
                         with_solution("\xef\xbb\xbfname: 🐝\nstars: %s\n" BODY "solution: %s\n"));
}

Test(solve_write, a_file_that_it_would_spoil_is_left_alone)
{
    static const char shared[] = BODY "solution: &line [[1, 2], [30, 4]]\nstroke: *line\n";
    scratch_write("my", shared);
    struct outcome run = shell(SOLVE "my --write");
    cr_expect_eq(run.status, 2);
    cr_expect_not_null(strstr(run.err, "without changing more"), "%s", run.err);
    cr_expect_not_null(strstr(run.out, "solution: [["), "the search is not lost");
    cr_expect_str_eq(scratch_read("my"), shared);

    shell("savethedog sim my --record round");
    expect_error(shell(SOLVE "round --write"), "this is a replay");
    expect_error(shell(SOLVE "1 --write"), "a built-in level has no file");
    expect_error(shell("cat my | " SOLVE "/dev/stdin --write"), "not an ordinary file");
}

Test(solve_write, a_stroke_that_wins_only_with_other_tuning_is_not_written)
{
    static const char level[] = BODY "tuning: {bee_speed: 600, harmless_seconds: 0}\n";
    scratch_write("my", level);
    struct outcome run =
        shell("savethedog solve my --first --ticks 200000 --from '1000,600 1100,600' "
              "--set bee_speed=10 --write");
    cr_expect_not_null(strstr(run.err, "loses the level as this file has it"), "%s", run.err);
    cr_expect_str_eq(scratch_read("my"), level);
}
