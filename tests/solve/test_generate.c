#include <stdlib.h>

#include "../../src/solve/layouts.h"
#include "levels.h"
#include "savethedog/base/memory.h"
#include "savethedog/level/write.h"
#include "savethedog/solve/check.h"
#include "savethedog/solve/generate.h"
#include "support/shell.h"

TestSuite(generate, .init = sim_silence_engine);

Test(generate, levels_differ_and_are_won_from_their_files_but_not_for_free)
{
    vec2 previous_dog = {0, 0};
    for (uint64_t seed = 3; seed < (SANITIZED ? 4 : 8); seed++) {
        struct level *made = generate_level(seed, (int)seed - 1, 0, NULL);
        char *text = level_to_yaml(made, NULL, LEVEL_BRIEF);
        struct level *level = level_of("test", text);
        cr_assert_eq(stars_of(level, seed, &level->solution), 3, "%s", text);
        cr_assert_eq(stars_of(level, seed, &(struct path){0}), 0, "%s", text);
        cr_assert(level->name[0] != '\0');
        cr_assert(level->tip[0] != '\0');
        vec2 dog = level->sections[LEVEL_DOGS].items[0].points.points[0];
        cr_assert_not(vec_equal(dog, previous_dog));
        previous_dog = dog;
        free(text);
        level_destroy(level);
        level_destroy(made);
    }
}

Test(generate, the_seed_alone_decides_the_level, .disabled = SANITIZED)
{
    struct outcome alone = shell("savethedog generate --seed 6 --jobs 1");
    cr_assert_eq(alone.status, 0);
    cr_assert_not_null(strstr(alone.out, "solution:"));
    cr_assert_str_eq(alone.out, shell("savethedog generate --seed 6 --jobs 3").out);
}

Test(generate, a_date_takes_its_weekday_for_the_difficulty, .disabled = SANITIZED)
{
    const char *monday = shell("savethedog generate --seed 20270104").out;
    cr_assert_not_null(strstr(monday, "solution:"));
    cr_assert_str_eq(monday, shell("savethedog generate --seed 20270104 --difficulty 1").out);
    cr_assert_str_neq(monday, shell("savethedog generate --seed 20270104 --difficulty 4").out);
}

Test(generate, a_difficulty_out_of_range_is_refused)
{
    struct outcome run = shell("savethedog generate --difficulty 8");
    cr_assert_eq(run.status, 2);
    cr_assert_not_null(strstr(run.err, "--difficulty"));
}

Test(generate, no_plain_shape_wins_a_hard_level, .disabled = SANITIZED)
{
    struct level *level = generate_level(1, GENERATE_HARDEST, 0, NULL);
    struct check_report report = check_level(level, &(struct check_options){.chapter = 2});
    cr_assert_not(report.lazy_shape_wins);
    cr_assert_eq(report.findings[CHECK_WINNABLE].verdict, CHECK_HOLDS);
    check_report_free(&report);
    level_destroy(level);
}

Test(generate, every_family_draws_valid_levels_with_a_tip_of_one_line)
{
    enum { DRAWS = 40, TIP_COLUMNS = 78 };
    const struct family_list lists[] = {shelter_families, falling_families, walking_families};
    struct random stream = random_stream(1, 0);
    for (size_t list = 0; list < COUNT_OF(lists); list++)
        for (size_t i = 0; i < lists[list].count * DRAWS; i++) {
            const struct family *family = &lists[list].items[i / DRAWS];
            struct level *level = layout_draw(family, (double)(i % DRAWS) / DRAWS, &stream).level;
            struct error error = {0};
            cr_expect(level_validate(level, &error), "%s: %s", level->name, error.message);
            cr_expect_leq(strlen(level->tip), TIP_COLUMNS, "%s", level->tip);
            level_destroy(level);
        }
}

Test(generate, a_bad_seed_is_refused)
{
    struct outcome run = shell("savethedog generate --seed -1");
    cr_assert_eq(run.status, 2);
    cr_assert_not_null(strstr(run.err, "--seed"));
}

Test(generate, a_late_level_of_a_run_is_fiercer_and_can_be_won, .disabled = SANITIZED)
{
    struct level *first = generate_level_of_run(1, 1, 0, NULL);
    struct level *late = generate_level_of_run(1, 1000, 0, NULL);
    cr_assert_gt(late->tuning.value[TUNE_BEE_SPEED], first->tuning.value[TUNE_BEE_SPEED]);
    char *text = level_to_yaml(late, NULL, LEVEL_BRIEF);
    struct level *saved = level_of("test", text);
    cr_assert_eq(stars_of(saved, level_seed(saved), &saved->solution), 3, "%s", text);
    cr_assert_eq(stars_of(saved, level_seed(saved), &(struct path){0}), 0, "%s", text);
    free(text);
    level_destroy(saved);
    level_destroy(late);
    level_destroy(first);
}
