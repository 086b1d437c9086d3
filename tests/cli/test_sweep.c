#include <criterion/criterion.h>
#include <string.h>

#include "support/lab_fixture.h"

#define SWEEP "savethedog sim " TUMBLE_REPLAY " --rounds 3 --sweep "

static double number_in(const json_t *lines, size_t index, const char *key)
{
    return json_number_value(json_object_get(json_array_get(lines, index), key));
}

Test(sweep, each_row_sums_up_the_rounds_that_set_gives)
{
    const json_t *rows = json_lines(shell(SWEEP "bee_speed=20:420:200 --json").out);
    cr_assert_eq(json_array_size(rows), 3);
    for (size_t i = 0; i < 3; i++) {
        cr_assert_eq(number_in(rows, i, "value"), 20 + 200 * i);
        const json_t *rounds = json_lines(shell("savethedog sim " TUMBLE_REPLAY
                                                " --rounds 3 --json --set bee_speed=%g",
                                                number_in(rows, i, "value"))
                                              .out);
        double wins = 0;
        double ticks = 0;
        for (size_t k = 0; k < 3; k++) {
            wins += number_in(rounds, k, "stars") > 0;
            ticks += number_in(rounds, k, "ticks");
        }
        cr_assert_float_eq(number_in(rows, i, "win_rate"), wins / 3, 1e-6);
        cr_assert_float_eq(number_in(rows, i, "mean_seconds"), ticks / 3 / 60, 1e-6);
    }
    cr_assert_eq(number_in(rows, 0, "win_rate"), 1);
    cr_assert_eq(number_in(rows, 2, "win_rate"), 0);
}

Test(sweep, the_table_plots_and_is_the_same_on_any_number_of_threads)
{
    const char *table = shell(SWEEP "bee_speed=420:20:400 --jobs 1").out;
    cr_assert_not_null(strstr(table, "420    0% ...................."), "%s", table);
    cr_assert_not_null(strstr(table, "20  100% ####################  10.00 s"), "%s", table);
    cr_assert_str_eq(shell(SWEEP "bee_speed=420:20:400 --jobs 3").out, table);
}

Test(sweep, a_fractional_step_reaches_its_end)
{
    const json_t *rows = json_lines(shell(SWEEP "wander_weight=0:0.3:0.1 --json").out);
    cr_assert_eq(json_array_size(rows), 4);
    cr_assert_eq(number_in(rows, 3, "value"), 0.3);
}

Test(sweep, bad_ranges_are_refused_with_their_cause)
{
    static const char *const cases[][2] = {
        {"bee_speed=100", "from:to:step"}, {"bee_sped=100:200:50", "bee_speed"},
        {"bee_speed=100:200:0", "step"},   {"bee_speed=100:9000:50", "600"},
        {"bee_limit=1:9:0.5", "whole"},    {"bee_speed=100:200:50 --record r.yaml", "--set"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        struct outcome refused = shell(SWEEP "%s", cases[i][0]);
        cr_expect_eq(refused.status, 2, "%s", cases[i][0]);
        cr_expect_str_empty(refused.out);
        cr_expect_not_null(strstr(refused.err, cases[i][1]), "%s", refused.err);
    }
}
