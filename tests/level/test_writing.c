/* What is written reads back as the same level, and text stays text on the way. */
#include "reading.h"
#include "savethedog/level/campaign.h"
#include "savethedog/level/write.h"

static void expect_text_gives(const char *text, const struct replay *replay)
{
    struct replay *again = parsed_replay(text);
    cr_expect(same_replay(replay, again), "%s", text);
    replay_destroy(again);
}

/* Takes the replay over. */
static void expect_round_trip(struct replay *replay)
{
    expect_text_gives(keep_until_exit(level_to_yaml(replay->level, &replay->attempt, LEVEL_BRIEF)),
                      replay);
    expect_text_gives(
        keep_until_exit(level_to_yaml(replay->level, &replay->attempt, LEVEL_IN_FULL)), replay);
    const char *json =
        keep_until_exit(level_to_json(replay->level, &replay->attempt, LEVEL_IN_FULL));
    cr_expect(level_text_is_json(json), "%s", json);
    expect_text_gives(json, replay);
    replay_destroy(replay);
}

Test(writing, every_built_in_level_reads_back_from_the_writer_and_from_show)
{
    text_use_utf8();
    for (int number = 1; number <= campaign_level_count(); number++) {
        struct replay *replay = replay_of_level(campaign_load(number));
        expect_text_gives(shell("savethedog show %d", number).out, replay);
        expect_round_trip(replay);
    }
}

Test(writing, every_kind_and_a_replay_read_back_from_yaml_and_json)
{
    static const char *const files[] = {EVERY_KIND, SOURCE_ROOT "/tests/fuzz/fetch.yaml",
                                        SOURCE_ROOT "/tests/replays/tumble.yaml"};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        struct replay *replay = parsed_replay(scratch_read(files[i]));
        expect_text_gives(shell("savethedog show '%s'", files[i]).out, replay);
        expect_text_gives(shell("savethedog show '%s' --json", files[i]).out, replay);
        expect_round_trip(replay);
    }
}

Test(writing, numbers_keep_every_bit)
{
    static const char text[] = LEAST "terrain: [box: [0.1, 0.7, 100.2, 33.3]]\n"
                                     "tuning: {bee_mass: 0.30000000000000004}\n"
                                     "seed: 999999999999999\n";
    expect_round_trip(parsed_replay(text));
    scratch_write("l.yaml", text);
    expect_same(shell("savethedog show l.yaml").out, text);
}

Test(writing, names_that_look_like_yaml_stay_names)
{
    // clang-format off
    static const char *const names[] = {"",         "null",  "~",         "1e3",
                                        "a: b # c", "- [x]", " *&!|>%@`", "\"\\ud83d\\udc1d\"",
                                        "%s%n",     "🐝 כלב", "---"};
    // clang-format on
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        struct replay *replay =
            parsed_replay(keep_until_exit(memory_printf(LEAST "name: '%s'", names[i])));
        cr_expect_str_eq(replay->level->name, names[i]);
        expect_round_trip(replay);
    }
}

Test(writing, names_that_other_readers_would_take_for_no_text_are_quoted)
{
    static const char *const names[] = {"No",    "on",  "TRUE", "y",    "12:30",      "0x1F",
                                        "1_000", "0o7", "-.5",  ".inf", "2027-01-02", "<<"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *line = keep_until_exit(memory_printf("name: '%s'\n", names[i]));
        scratch_write("l.yaml", keep_until_exit(memory_printf(LEAST "%s", line)));
        cr_expect_not_null(strstr(shell("savethedog show l.yaml").out, line), "%s", line);
    }
    scratch_write("l.yaml", LEAST "name: 12 bees");
    cr_expect_not_null(strstr(shell("savethedog show l.yaml").out, "name: 12 bees\n"));
}

/* Escape, bell, return, delete, NUL, a C1 control, and a mark that turns text round. */
#define CONTROLS "\\e[2J\\a\\r\\x7f\\0\\x9b\\u202e."
#define CLEANED "?[2J? ????."

Test(writing, control_characters_reach_neither_the_terminal_nor_json)
{
    scratch_write("l.yaml", LEAST "name: \"" CONTROLS "\"\ntip: \"" CONTROLS "\"");
    const json_t *shown = json_array_get(json_lines(shell("savethedog show l.yaml --json").out), 0);
    cr_expect_str_eq(json_string_value(json_object_get(shown, "name")), CLEANED);
    cr_expect_str_eq(json_string_value(json_object_get(shown, "tip")), CLEANED);

    static const char *const bad[] = {LEAST "\"" CONTROLS "\": 1", LEAST "ink: \"" CONTROLS "\"",
                                      LEAST "    kind: \"" CONTROLS "\""};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        scratch_write("l.yaml", bad[i]);
        expect_refused(shell("savethedog show l.yaml"), NULL, "'" CLEANED "'");
    }
}

Test(writing, a_file_name_is_only_text_too)
{
    scratch_write("\033[2J\n\xff.yaml", LEAST);
    const json_t *shown = json_array_get(json_lines(shell("savethedog show *.yaml --json").out), 0);
    cr_expect_str_eq(json_string_value(json_object_get(shown, "name")), "?[2J ?");
    scratch_write("\033[2J\n\xff.yaml", "");
    cr_expect_not_null(strstr(shell("savethedog show *.yaml").err, "?[2J ?.yaml:1:1: "));
}
