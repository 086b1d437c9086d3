#include <pthread.h>

#include "../../src/solve/hand.h"
#include "levels.h"
#include "savethedog/solve/solve.h"
#include "support/shell.h"

TestSuite(solve, .init = sim_silence_engine);

enum { ENOUGH_TICKS = 200000 };

Test(solve, finds_strokes_on_cell_centres_that_win_rounds_it_never_played)
{
    const char *texts[] = {FIELD, PIT};
    for (size_t i = 0; i < 2; i++) {
        struct level *level = level_of("test", texts[i]);
        struct solve_result result =
            solve_level(level, &(struct solve_options){.most_ticks = ENOUGH_TICKS});
        cr_assert_gt(result.ink, 0);
        cr_assert_geq(result.win_rate, 0.9);
        struct path snapped = hand_snapped(&result.stroke);
        cr_assert(path_equal(&snapped, &result.stroke));
        int wins = 0;
        for (uint64_t attempt = 1000; attempt < 1020; attempt++) {
            struct path shaken = hand_shaken(&result.stroke, attempt);
            wins += stars_of(level, attempt, &shaken) > 0;
            path_free(&shaken);
        }
        cr_assert_geq(wins, 16);
        path_free(&snapped);
        path_free(&result.stroke);
        level_destroy(level);
    }
}

Test(solve, any_win_is_found_in_fewer_ticks_than_a_sturdy_one)
{
    struct level *level = level_of("test", FIELD);
    struct solve_options options = {.most_ticks = ENOUGH_TICKS};
    struct solve_result sturdy = solve_level(level, &options);
    options.any_win = true;
    struct solve_result any = solve_level(level, &options);
    cr_assert_gt(stars_of(level, level_seed(level), &any.stroke), 0);
    cr_assert_lt(2 * any.ticks, sturdy.ticks);
    path_free(&sturdy.stroke);
    path_free(&any.stroke);
    level_destroy(level);
}

Test(solve, neither_threads_nor_a_stored_solution_change_the_result)
{
    struct level *bare = level_of("test", FIELD);
    struct level *solved = level_of("test", FIELD TENT);
    struct solve_options options = {.most_ticks = 30000, .patience_ticks = 30000, .jobs = 1};
    struct solve_result alone = solve_level(bare, &options);
    options.jobs = 3;
    struct solve_result shared = solve_level(solved, &options);
    cr_assert_gt(alone.ink, 0);
    cr_assert(path_equal(&alone.stroke, &shared.stroke));
    cr_assert_eq(alone.ticks, shared.ticks);
    path_free(&alone.stroke);
    path_free(&shared.stroke);
    level_destroy(bare);
    level_destroy(solved);
}

struct watch {
    struct level *level;
    atomic_bool cancel;
    int reports;
    struct solve_result result;
};

static void cancel_on_third_report(void *context, const struct solve_progress *progress)
{
    struct watch *watch = context;
    if (progress->ticks > 0 && ++watch->reports == 3)
        atomic_store(&watch->cancel, true);
}

static void *search_until_cancelled(void *context)
{
    struct watch *watch = context;
    struct solve_options options = {
        .cancel = &watch->cancel, .report = cancel_on_third_report, .context = watch};
    watch->result = solve_level(watch->level, &options);
    return NULL;
}

Test(solve, a_background_search_reports_and_can_be_cancelled)
{
    struct watch watch = {.level = level_of("test", ABYSS)};
    pthread_t thread;
    cr_assert_eq(pthread_create(&thread, NULL, search_until_cancelled, &watch), 0);
    pthread_join(thread, NULL);
    cr_assert_eq(watch.reports, 3);
    cr_assert_eq(watch.result.stroke.count, 0);
    path_free(&watch.result.stroke);
    level_destroy(watch.level);
}

Test(solve, star_limits_leave_room_and_stay_in_order)
{
    struct level *level = level_of("test", FIELD);
    for (int ink = 12; ink <= level->settings[LEVEL_INK]; ink++) {
        solve_set_stars(level, ink);
        cr_assert_geq(level->star_ink[1],
                      real_min(1.15 * ink, floor((ink + level->settings[LEVEL_INK]) / 2)));
        if (ink < level->settings[LEVEL_INK])
            cr_assert_gt(level->star_ink[0], level->star_ink[1], "ink %d", ink);
        cr_assert_geq(level->star_ink[0], level->star_ink[1]);
        cr_assert_leq(level->star_ink[0], level->settings[LEVEL_INK]);
    }
    level_destroy(level);
}

Test(solve, a_traced_stroke_skips_no_cell)
{
    vec2 points[] = {{3, 700}, {500, 130}, {1279, 0}};
    struct path traced = hand_traced(&(struct path){points, 3, 0});
    cr_assert(vec_equal(traced.points[0], (vec2){8, 688}));
    cr_assert(vec_equal(traced.points[traced.count - 1], (vec2){1272, 16}));
    for (size_t i = 1; i < traced.count; i++)
        cr_assert_leq(vec_distance(traced.points[i - 1], traced.points[i]), vec_length(HAND_CELL));
    path_free(&traced);
}

Test(solve, the_output_can_be_pasted_into_the_level)
{
    scratch_write("pit.yaml", PIT);
    cr_assert_eq(shell("savethedog solve pit.yaml --first > found && cat found >> pit.yaml").status,
                 0);
    const json_t *rounds = json_lines(shell("savethedog sim pit.yaml --solution --json").out);
    cr_assert_eq(json_integer_value(json_object_get(json_array_get(rounds, 0), "stars")), 3);
}

Test(solve, a_rough_stroke_is_polished_into_a_cheaper_win)
{
    scratch_write("field.yaml", FIELD);
    const char *rough = "420,560 440,490 860,490 860,656";
    const json_t *before = json_array_get(
        json_lines(shell("savethedog sim field.yaml --stroke '%s' --json", rough).out), 0);
    struct outcome run =
        shell("savethedog solve field.yaml --ticks 60000 --json --from '%s'", rough);
    const json_t *after = json_array_get(json_lines(run.out), 0);
    cr_assert_eq(run.status, 0);
    cr_assert_geq(json_array_size(json_object_get(after, "stroke")), 2);
    cr_assert_lt(json_integer_value(json_object_get(after, "ink")),
                 json_integer_value(json_object_get(before, "ink")));
}

Test(solve, no_solution_is_status_1_and_bad_usage_is_2)
{
    scratch_write("abyss.yaml", ABYSS);
    struct outcome none = shell("savethedog solve abyss.yaml --seconds 0.1");
    cr_assert_eq(none.status, 1);
    cr_assert_str_empty(none.out);
    cr_assert_not_null(strstr(none.err, "no sturdy"));
    cr_assert_eq(shell("savethedog solve 1 --seconds 0").status, 2);
    cr_assert_eq(shell("savethedog solve 1 --from 5,5").status, 2);
    cr_assert_eq(shell("savethedog solve missing.yaml").status, 2);
}
