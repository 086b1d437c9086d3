/* Levels with other goals, as files given to the real program. */
#include "commands.h"

#define YARD "format: 1\nterrain: [box: [0, 640, 1280, 64]]\n"
#define DOG "dogs: [at: [1000, 596]]\nhives: [{at: [100, 400], bees: 4}]\n"
#define FOREST                                                                                     \
    YARD "goal: sting\n" DOG                                                                       \
         "props: [{kind: flower, at: [200, 600], seconds: 1}, {kind: bear, at: [560, 576]}]\n"

static const json_t *last_tick_of(const char *level)
{
    scratch_write("l.yaml", level);
    const json_t *ticks = lines_of(shell("savethedog sim l.yaml --trace -"));
    return json_array_get(ticks, json_array_size(ticks) - 1);
}

static const json_t *item_of(const json_t *tick, const char *list, size_t index)
{
    return json_array_get(json_object_get(tick, list), index);
}

Test(goals, one_without_its_pieces_and_pieces_without_theirs_are_refused)
{
    static const char *const cases[][2] = {
        {YARD DOG "goal: reach\n", "'goal: reach' needs a bone or a second dog"},
        {YARD DOG "goal: sting\n", "'goal: sting' needs a bear"},
        {YARD DOG "props: [{kind: bone, at: [300, 608]}]\n",
         "a bone counts only with 'goal: reach'"},
        {YARD DOG "goal: reach\nprops: [{kind: bear, at: [300, 576]}]\n",
         "a bear counts only with 'goal: sting'"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        scratch_write("l.yaml", cases[i][0]);
        expect_error(shell("savethedog sim l.yaml"), cases[i][1]);
    }
}

Test(goals, what_show_prints_and_what_is_recorded_play_the_same)
{
    scratch_write("l.yaml", FOREST);
    const json_t *round = line_of(shell("savethedog sim l.yaml --json --record r.yaml"));
    cr_expect_str_eq(text_at(round, "outcome"), "win");
    cr_expect_str_eq(text_at(round, "reason"), "bear_stung");
    cr_expect_str_eq(text_at(line_of(shell("savethedog show l.yaml --json")), "goal"), "sting");
    scratch_write("shown.yaml", shell("savethedog show l.yaml").out);
    cr_expect(json_equal(round, line_of(shell("savethedog sim shown.yaml --json"))));
    cr_expect_eq(shell("savethedog replay r.yaml --verify").status, 0);

    const json_t *other =
        line_of(shell("savethedog sim l.yaml --json --set flower_weight=0 --record off.yaml"));
    cr_expect_str_neq(text_at(other, "hash"), text_at(round, "hash"));
    cr_expect_eq(shell("savethedog replay off.yaml --verify").status, 0);
}

Test(goals, a_trace_has_the_terms_and_the_state_of_bears_and_flowers_only_where_they_are)
{
    const json_t *tick = last_tick_of(FOREST);
    cr_expect_eq(number_at(item_of(tick, "things", 0), "nectar"), 0);
    cr_expect_eq(number_at(item_of(tick, "things", 1), "stings"), 3);
    cr_expect_eq(number_at(item_of(tick, "bees", 0), "flower_weight"), 1);
    cr_expect_eq(json_array_size(json_object_get(item_of(tick, "bees", 0), "bear")), 2);
    cr_expect_null(json_object_get(item_of(last_tick_of(YARD DOG), "bees", 0), "flower"));
}

Test(goals, a_trace_shows_which_way_a_walker_faces_and_what_a_ring_holds)
{
    const json_t *tick = last_tick_of(
        YARD
        "goal: reach\ndogs: [{kind: walker, at: [400, 596], speed: -200}]\n"
        "hives: [{at: [100, 100], bees: 0}]\n"
        "props: [{kind: rope, line: [[900, 100], [900, 300]]}, {kind: bone, at: [100, 608]}]\n");
    cr_expect_str_eq(text_at(tick, "reason"), "reached");
    cr_expect_str_eq(text_at(item_of(tick, "dogs", 0), "faces"), "left");
    cr_expect(json_is_false(json_object_get(item_of(tick, "things", 0), "holds")));
    cr_expect_eq(json_array_size(json_object_get(item_of(tick, "things", 0), "ring")), 2);
}
