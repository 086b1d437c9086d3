#include "levels.h"
#include "savethedog/solve/quotas.h"
#include "support/shell.h"

TestSuite(check, .init = sim_silence_engine);

/* Asserts one property's verdict, and gives the stars of the stroke that it blames. */
static int judge(const char *text, enum check_property property, enum check_verdict verdict,
                 const char *words)
{
    struct level *level = level_of("test", text);
    struct check_options options = {.chapter = property == CHECK_NOT_LAZY ? 2 : 1};
    struct check_report report = check_level(level, &options);
    const struct check_finding *found = &report.findings[property];
    cr_assert_eq(found->verdict, verdict, "%s", found->message);
    cr_assert_not_null(strstr(found->message, words), "%s", found->message);
    int stars = stars_of(level, found->seed, &found->stroke);
    check_report_free(&report);
    level_destroy(level);
    return stars;
}

Test(check, a_solution_must_exist_win_and_earn_three_stars)
{
    judge(FIELD TENT, CHECK_WINNABLE, CHECK_HOLDS, "three stars");
    judge(PIT, CHECK_WINNABLE, CHECK_BROKEN, "no stored solution");
    cr_assert_eq(
        judge(PIT "solution: [[900, 100], [990, 100]]", CHECK_WINNABLE, CHECK_BROKEN, "loses"), 0);
    cr_assert_eq(judge(FIELD TENT "stars: [900, 300]", CHECK_WINNABLE, CHECK_BROKEN, "allow 300"),
                 2);
}

Test(check, a_solution_that_needs_a_steady_hand_is_refused)
{
    /* The plank only just rests on the banks. */
    const char *text = "format: 1\ncountdown: 3\ndogs: [at: [240, 300]]\n"
                       "terrain: [box: [0, 416, 37, 288], box: [443, 416, 64, 288]]\n"
                       "hives: [{at: [1200, 100], bees: 1}]\nsolution: [[40, 400], [440, 400]]";
    cr_assert_eq(judge(text, CHECK_WINNABLE, CHECK_BROKEN, "shaky hand wins only"), 0);
}

Test(check, a_solution_is_marginal_if_a_neighbouring_cell_loses)
{
    /* A cell shorter, the plank misses the left bank. */
    const char *text = BANKS "solution: [[40, 400], [520, 400]]";
    cr_assert_eq(judge(text, CHECK_NOT_MARGINAL, CHECK_BROKEN, "corner at 40,400"), 0);
    judge(PIT "stars: [260, 250]\n" LID, CHECK_NOT_MARGINAL, CHECK_HOLDS, "2 corners");
}

Test(check, another_idea_may_not_undercut_the_solution_but_a_tighter_drawing_may)
{
    const char *tall = PIT_WITH_INK("900") "stars: [900, 890]\n"
                                           "solution: [[104, 368], [616, 368], [616, 176]]";
    cr_assert_eq(judge(tall, CHECK_NEEDS_IDEA, CHECK_BROKEN, "another idea"), 3);
    /* Only a plank will do, and this one is drawn twice over. */
    const char *loose = BANKS "stars: [1000, 950]\nsolution: [[8, 400], [456, 400], [8, 368]]";
    judge(loose, CHECK_NEEDS_IDEA, CHECK_HOLDS, "none is another");
}

Test(check, no_draw_zones_may_cover_a_quarter_however_they_overlap)
{
    judge(ABYSS "zones: [box: [0, 0, 320, 704], box: [0, 0, 320, 352],"
                " {kind: wind, box: [0, 0, 1280, 704]}]",
          CHECK_OPEN, CHECK_HOLDS, "25.0%");
    judge(ABYSS "zones: [box: [0, 0, 384, 704]]", CHECK_OPEN, CHECK_BROKEN, "30.0%");
}

Test(check, a_straight_stroke_is_noted_for_one_level_and_counted_for_a_late_chapter)
{
    scratch_write("one.yaml", PIT "stars: [260, 250]\n" LID);
    scratch_write("two.yaml", PIT "stars: [260, 250]\nseed: 5\n" LID);
    scratch_write("none.yaml", ABYSS);
    const json_t *levels = json_lines(shell("savethedog check one.yaml none.yaml --json").out);
    const char *field = "straight_stroke_earns_three_stars";
    cr_assert(json_is_true(json_object_get(json_array_get(levels, 0), field)));
    cr_assert_eq(json_array_size(json_object_get(json_array_get(levels, 0), "straight_stroke")), 2);
    cr_assert(json_is_false(json_object_get(json_array_get(levels, 1), field)));
    struct outcome late = shell("savethedog check one.yaml two.yaml --chapter 6");
    cr_assert_eq(late.status, 1);
    cr_assert_not_null(strstr(late.out, "FAILED: a straight stroke earns three stars in 2 of 2"));
}

Test(check, a_hundred_levels_allow_25_straight_and_30_with_zones_and_need_25_other_goals)
{
    static const struct {
        enum quota quota;
        int allowed, refused;
    } limits[] = {{QUOTA_STRAIGHT, 25, 26}, {QUOTA_ZONES, 30, 31}, {QUOTA_OTHER_GOAL, 25, 24}};
    for (size_t i = 0; i < sizeof limits / sizeof *limits; i++) {
        struct quota_tally tally = {0};
        enum quota quota = limits[i].quota;
        tally.quotas[quota].judged = 100;
        tally.quotas[quota].counted = limits[i].allowed;
        cr_expect_eq(quota_judge(&tally, quota, 0).verdict, CHECK_HOLDS);
        tally.quotas[quota].counted = limits[i].refused;
        cr_expect_eq(quota_judge(&tally, quota, 0).verdict, CHECK_BROKEN);
        cr_expect_eq(quota_judge(&tally, quota, 2).verdict, CHECK_SKIPPED);
    }
}

Test(check, a_level_that_needs_no_line_is_free)
{
    judge("format: 1\ncountdown: 1\ndogs: [at: [1200, 596]]\nterrain: [box: [0, 640, 1280, 64]]\n"
          "hives: [{at: [60, 60], bees: 1}]",
          CHECK_NOT_FREE, CHECK_BROKEN, "no line at all");
    judge(PIT, CHECK_NOT_FREE, CHECK_HOLDS, "loses");
}

Test(check, a_level_that_a_dot_wins_is_free)
{
    /* The crate is on the brink, and the least knock tips it onto the pit. */
    const char *text =
        "format: 1\ncountdown: 5\ndogs: [at: [592, 628]]\n"
        "terrain: [polygon: [[0, 384], [448, 384], [496, 512], [496, 704], [0, 704]], box: [496, "
        "672, 192, 32], polygon: [[688, 512], [736, 384], [1280, 384], [1280, 704], [688, 704]]]\n"
        "hives: [{at: [540, 300], bees: 2, opens: 2.5}]\ntuning: {line_density: 0.05}\n"
        "props: [{kind: crate, box: [640, 176, 208, 208], mass: 6}]";
    cr_assert_eq(judge(text, CHECK_NOT_FREE, CHECK_BROKEN, "dot wins"), 3);
}

Test(check, a_solution_must_also_win_as_a_mouse_reports_it)
{
    /* A mouse gives the centres of cells, which make this box larger than it is written. */
    judge(FIELD "stars: [900, 500]\nsolution: [[527, 656], [527, 510], [752, 510], [752, 656]]",
          CHECK_WINNABLE, CHECK_BROKEN, "cell by cell");
}

static void count_step(void *context, const struct check_progress *progress)
{
    struct check_progress *before = context;
    cr_assert_eq(progress->done, before->done + 1);
    cr_assert(before->steps == 0 || progress->steps == before->steps);
    cr_assert_not_null(progress->doing);
    *before = *progress;
}

Test(check, progress_counts_up_to_the_last_piece)
{
    struct level *level = level_of("test", FIELD TENT "zones: [box: [480, 440, 320, 200]]");
    struct check_progress latest = {.done = -1};
    struct check_report report = check_level(
        level, &(struct check_options){.chapter = 1, .report = count_step, .context = &latest});
    cr_assert_eq(latest.done + 1, latest.steps);
    cr_assert_not_null(strstr(latest.doing, "zone"));
    check_report_free(&report);
    level_destroy(level);
}

Test(check, plain_shapes_may_win_but_not_with_three_stars)
{
    cr_assert_eq(judge(FIELD, CHECK_NOT_LAZY, CHECK_BROKEN, "earns 3"), 3);
    cr_assert_eq(judge(FIELD "stars: [900, 20]", CHECK_NOT_LAZY, CHECK_HOLDS, "earns 2"), 2);
    judge(ABYSS, CHECK_NOT_LAZY, CHECK_HOLDS, "lose");
}

Test(check, a_piece_that_decides_no_round_is_decoration)
{
    judge(PIT "zones: [{kind: no_draw, box: [100, 320, 280, 320]}]", CHECK_NO_DECORATION,
          CHECK_HOLDS, "(1)");
    judge(PIT "props: [{kind: crate, box: [1100, 300, 64, 64]}]", CHECK_NO_DECORATION, CHECK_BROKEN,
          "without the crate");
    judge(PIT "props: [{kind: portal, circle: [1100, 100, 40]},"
              " {kind: portal, circle: [1100, 500, 40]}]",
          CHECK_NO_DECORATION, CHECK_BROKEN, "without the portal");
}

Test(check, difficulty_rises_as_plausible_strokes_fail_and_threads_change_nothing)
{
    struct level *field = level_of("field", FIELD);
    struct level *abyss = level_of("abyss", ABYSS);
    struct check_report alone =
        check_level(field, &(struct check_options){.chapter = 1, .jobs = 1});
    struct check_report many = check_level(field, &(struct check_options){.chapter = 1, .jobs = 3});
    struct check_report hard = check_level(abyss, &(struct check_options){.chapter = 1});
    cr_assert_gt(alone.plausible_wins, 0);
    cr_assert_eq(alone.plausible_wins, many.plausible_wins);
    cr_assert_eq(hard.plausible_wins, 0);
    cr_assert_gt(hard.difficulty, alone.difficulty);
    check_report_free(&alone);
    check_report_free(&many);
    check_report_free(&hard);
    level_destroy(field);
    level_destroy(abyss);
}

Test(check, a_folder_is_a_pack_whose_levels_must_differ)
{
    struct outcome empty = shell("mkdir pack && savethedog check pack");
    cr_assert_eq(empty.status, 2);
    cr_assert_not_null(strstr(empty.err, "holds no"));
    scratch_write("pack/one.yaml", FIELD TENT);
    scratch_write("pack/two.yaml", FIELD TENT "seed: 7");
    struct outcome run = shell("savethedog check pack --json");
    const json_t *levels = json_lines(run.out);
    cr_assert_eq(run.status, 0);
    cr_assert_eq(json_array_size(levels), 2);
    const json_t *repeat = json_array_get(json_object_get(json_array_get(levels, 0), "properties"),
                                          CHECK_NOT_REPEATED);
    cr_assert_str_eq(json_string_value(json_object_get(repeat, "verdict")), "advice");
    cr_assert_not_null(strstr(json_string_value(json_object_get(repeat, "message")), ": two"));
}

Test(check, own_files_fail_only_when_broken_or_when_the_solution_loses)
{
    scratch_write("unsolved.yaml", ABYSS);
    scratch_write("losing.yaml", ABYSS TENT);
    scratch_write("broken.yaml", ABYSS "inc: 5");
    struct outcome advice = shell("savethedog check unsolved.yaml");
    cr_assert_eq(advice.status, 0);
    cr_assert_not_null(strstr(advice.out, "advice"));
    cr_assert_eq(shell("savethedog check unsolved.yaml --chapter 2").status, 1);
    cr_assert_eq(shell("savethedog check losing.yaml").status, 1);
    struct outcome mixed = shell("savethedog check broken.yaml losing.yaml");
    cr_assert_eq(mixed.status, 2);
    cr_assert_not_null(strstr(mixed.err, "broken.yaml:4:1"));
    cr_assert_not_null(strstr(mixed.out, "losing: FAILED"));
}
