#include "commands.h"
#include "savethedog/level/campaign.h"

Test(levels, lists_every_level_in_order_as_text_and_json)
{
    const json_t *rows = lines_of(shell("savethedog levels --json"));
    const char *text = shell("savethedog levels").out;
    cr_assert_eq(json_array_size(rows), campaign_level_count());
    cr_expect_eq(number_at(json_array_get(rows, 0), "chapter"), 1);
    for (int number = 1; number <= campaign_level_count(); number++) {
        const json_t *row = json_array_get(rows, number - 1);
        cr_expect_str_eq(text_at(row, "id"), campaign_entry(number)->id);
        cr_expect_eq(number_at(row, "chapter"), campaign_entry(number)->chapter);
        cr_assert_not_null(text = strstr(text, text_at(row, "id")));
        cr_assert_not_null(text = strstr(text, text_at(row, "name")));
    }
}

Test(show, a_level_is_named_by_number_id_or_path)
{
    const char *id = campaign_entry(2)->id;
    const char *shown = shell("savethedog show 2").out;
    cr_assert_str_not_empty(shown);
    cr_expect_str_eq(shell("savethedog show %s", id).out, shown);
    cr_expect_str_eq(shell("savethedog show '" SOURCE_ROOT "/levels/%s.yaml'", id).out, shown);
    expect_error(shell("savethedog show %sx", id), id);
    expect_error(shell("savethedog show 0"), "no such level or file; give a number from 1 to");
    expect_error(shell("savethedog show gone.yaml"), "gone.yaml: cannot read it: No such file");
    expect_error(shell("savethedog show ."), "Is a directory");
}

static void expect_remark(const char *text, const char *value, const char *remark)
{
    const char *line = strstr(text, value);
    cr_assert_not_null(line, "no %s in %s", value, text);
    line += strcspn(line, "#\n");
    cr_expect(strncmp(line, remark, strlen(remark)) == 0, "%s: %s", value, line);
}

Test(show, tells_where_each_value_came_from)
{
    write_level();
    const char *text = shell("savethedog show l.yaml --set gravity=800").out;
    expect_remark(text, "bee_speed: ", "# default\n");
    expect_remark(text, "bee_mass: 0.5 ", "# level\n");
    expect_remark(text, "gravity: 800 ", "# command line\n");
    cr_expect_not_null(strstr(text, "# default; hive 1 has 16\n"));

    const json_t *shown = line_of(shell("savethedog show l.yaml --set gravity=800 --json"));
    const json_t *origins = json_object_get(shown, "tuning_origin");
    const json_t *tuning = json_object_get(shown, "tuning");
    cr_expect_eq(json_object_size(tuning), TUNE_COUNT);
    cr_expect_eq(json_object_size(origins), TUNE_COUNT);
    cr_expect_eq(number_at(tuning, "gravity"), 800);
    cr_expect_eq(number_at(tuning, "bee_speed"), tuning_table[TUNE_BEE_SPEED].standard);
    cr_expect_str_eq(text_at(origins, "bee_speed"), "default");
    cr_expect_str_eq(text_at(origins, "bee_mass"), "level");
    cr_expect_str_eq(text_at(origins, "gravity"), "command line");
    const json_t *hive = json_array_get(json_object_get(shown, "hives"), 0);
    cr_expect_eq(number_at(json_object_get(hive, "tuning"), "bee_radius"), 16);
    cr_expect_eq(number_at(shown, "ink"), level_settings[LEVEL_INK].standard);
}

Test(show, the_command_line_beats_a_hive_and_its_output_plays_the_same_round)
{
    write_level();
    const char *text =
        shell("savethedog show l.yaml --set bee_radius=9 --set Bee_Radius=30 --seed 8").out;
    expect_remark(text, "bee_radius: 30 ", "# command line\n");
    scratch_write("shown.yaml", text);
    cr_expect(
        json_equal(line_of(shell("savethedog sim shown.yaml --json")),
                   line_of(shell("savethedog sim l.yaml --set bee_radius=30 --seed 8 --json"))));
}
