/* The goals reach and sting, and the flower, each on real rounds. */
#include <criterion/criterion.h>
#include <string.h>

#include "savethedog/base/memory.h"
#include "savethedog/sim/bookmark.h"
#include "savethedog/sim/goal.h"
#include "support/shell.h"
#include "support/sim_fixture.h"

#define FLOOR "terrain: [box: [0, 640, 1280, 64]]\n"
#define NO_BEES "hives: [{at: [40, 40], bees: 0}]\n"
#define REACH "format: 1\ngoal: reach\ncountdown: 5\n" FLOOR NO_BEES
#define WALKER "dogs: [{kind: walker, at: [200, 596]}]\n"
#define STING "format: 1\ngoal: sting\ncountdown: 7\n"
#define GUTTER                                                                                     \
    STING FLOOR "dogs: [at: [560, 596]]\nhives: [{at: [480, 112], bees: 10}]\n"                    \
                "props: [{kind: bear, at: [848, 576]}]\n"
#define LEAN_TO "solution: [[440, 632], [440, 400], [720, 632]]\n"
#define GARDEN FIXTURE_MEADOW "hives: [{at: [100, 400], bees: 8}]\n"
#define FLOWER "props: [{kind: flower, at: [300, 600], seconds: 3}]\n"

static const struct sim_view *play_seed(const char *yaml, uint64_t seed)
{
    struct sim_round *round = fixture_round(fixture_level(yaml), seed);
    sim_round_finish(round);
    return sim_round_view(round);
}

static const struct sim_view *play(const char *yaml)
{
    return play_seed(yaml, 1);
}

static double progress_of(const char *yaml)
{
    const struct sim_view *view = play(yaml);
    cr_assert_eq(view->outcome.phase, SIM_LOST);
    return view->goal->progress(view);
}

TestSuite(goals, .init = sim_silence_engine);

Test(goals, reach_is_won_at_the_last_bone_and_lost_when_time_is_up)
{
    const struct sim_view *both =
        play(REACH WALKER "props: [{kind: bone, at: [600, 608]}, {kind: bone, at: [400, 608]}]\n");
    cr_expect_str_eq(both->outcome.reason, "reached");
    cr_expect_float_eq(both->dogs[0].position.x, 600 - BONE_REACH - DOG_HALF_WIDTH, 8);
    const struct sim_view *one =
        play(REACH WALKER "props: [{kind: bone, at: [1200, 608]}, {kind: bone, at: [400, 608]}]\n");
    cr_expect_eq(one->outcome.phase, SIM_LOST);
    cr_expect_str_eq(one->outcome.reason, "time_up");
}

Test(goals, dogs_meet_but_not_through_the_line)
{
#define PAIR                                                                                       \
    REACH "dogs: [{kind: walker, at: [400, 596]}, {kind: walker, at: [800, 596], speed: -120}]\n"
    cr_expect_str_eq(play(PAIR)->outcome.reason, "met");
    cr_expect_str_eq(play(PAIR "solution: [[600, 500], [600, 632], [660, 632]]\n")->outcome.reason,
                     "time_up");
}

Test(goals, progress_remembers_the_nearest_that_a_dog_came)
{
#define FAR_BONE REACH WALKER "props: [{kind: bone, at: [1000, 608]}]\n"
    double early = progress_of(FAR_BONE "solution: [[560, 500], [560, 632], [620, 632]]\n");
    double late = progress_of(FAR_BONE "solution: [[640, 500], [640, 632], [700, 632]]\n");
    double never = progress_of(FAR_BONE);
    cr_expect_lt(early, late);
    cr_expect_lt(late, never);
    cr_expect_lt(never, 1);
}

Test(goals, a_gutter_steers_the_swarm_to_the_bear_on_every_seed)
{
    for (uint64_t seed = 1; seed <= 10; seed++) {
        cr_expect_str_eq(play_seed(GUTTER, seed)->outcome.reason, "stung");
        cr_expect_str_eq(play_seed(GUTTER LEAN_TO, seed)->outcome.reason, "bear_stung");
    }
}

Test(goals, a_trapdoor_drops_the_bear_among_the_bees)
{
#define TRAPDOOR                                                                                   \
    STING "dogs: [at: [1000, 596]]\nhives: [{at: [100, 560], bees: 8, opens: 1}]\n"                \
          "terrain: [box: [0, 640, 1280, 64],\n"                                                   \
          "  {kind: glass, box: [400, 256, 300, 16], strength: 14}]\n"                             \
          "props: [{kind: bear, at: [480, 192]}]\n"
    cr_expect_str_eq(play(TRAPDOOR)->outcome.reason, "stung");
    cr_expect_str_eq(
        play(TRAPDOOR "solution: [[560, 60], [680, 60], [680, 160], [560, 160]]\n")->outcome.reason,
        "bear_stung");
}

Test(goals, each_bee_stings_once_and_every_sting_is_progress)
{
#define BEES(count)                                                                                \
    STING FLOOR "dogs: [at: [1000, 596]]\nprops: [{kind: bear, at: [300, 576]}]\n"                 \
                "hives: [{at: [100, 560], bees: " #count "}]\n"
    cr_expect_lt(progress_of(BEES(0)), progress_of(BEES(1)));
    cr_expect_lt(progress_of(BEES(1)), progress_of(BEES(2)));
    cr_expect_str_eq(play(BEES(3))->outcome.reason, "bear_stung");
}

Test(goals, sting_is_lost_as_soon_as_the_bear_is_gone)
{
#define PERCH                                                                                      \
    STING NO_BEES "dogs: [at: [1000, 596]]\nterrain: [box: [900, 640, 200, 64]]\nprops: [{kind: "  \
                  "bear, at: [300, 400]}]\n"
    const struct sim_view *fallen = play(PERCH);
    const struct sim_view *burnt = play(PERCH "hazards: [{kind: lava, box: [0, 600, 800, 104]}]\n");
    cr_expect_str_eq(fallen->outcome.reason, "bear_gone");
    cr_expect_str_eq(burnt->outcome.reason, "bear_gone");
    cr_expect_lt(fallen->tick, sim_ticks(1.2));
    cr_expect_lt(burnt->tick, fallen->tick);
}

Test(goals, a_flower_holds_every_kind_of_bee_for_its_seconds_and_is_hardly_shoved)
{
    static const char *const kinds[] = {"worker", "rammer", "scout", "lifter"};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        const struct sim_view *view = play(keep_until_exit(memory_printf(
            FIXTURE_MEADOW FLOWER "hives: [{kind: %s, at: [380, 420], bees: 8}]\n", kinds[i])));
        cr_expect_str_eq(view->outcome.reason, "stung", "%s", kinds[i]);
        cr_expect_gt(view->tick, sim_ticks(4), "%s: %d", kinds[i], view->tick);
        cr_expect_float_eq(view->things[0].strain, 1, 1e-12);
        bool is_heavy = strcmp(kinds[i], "rammer") == 0;
        cr_expect_float_eq(view->things[0].pose.position.x, 300, is_heavy ? 96 : 24, "%s",
                           kinds[i]);
    }
}

Test(goals, a_covered_flower_draws_none)
{
    const struct sim_view *view =
        play(GARDEN FLOWER "solution: [[230, 660], [250, 530], [350, 530], [370, 660]]\n");
    cr_expect_str_eq(view->outcome.reason, "stung");
    cr_expect_float_eq(view->things[0].strain, 0, 1e-12);
}

Test(goals, a_bookmark_holds_walkers_bears_and_flowers)
{
    enum { EVERY = 23 };
    const struct level *level = fixture_level(
        STING
        "terrain: [box: [0, 640, 1280, 64], polygon: [[1000, 640], [1200, 440], [1200, 640]]]\n"
        "dogs: [{kind: walker, at: [800, 596]}]\nhives: [{at: [100, 400], bees: 6}]\n"
        "props: [{kind: flower, at: [200, 600], seconds: 1}, {kind: bear, at: [500, 576], stings: "
        "6}]\n");
    struct sim_round *round = fixture_round(level, 1);
    const struct sim_view *view = sim_round_view(round);
    struct sim_round *straight = fixture_round(level, 1);
    sim_round_finish(straight);
    while (view->outcome.phase == SIM_RUNNING) {
        struct sim_bookmark *mark = sim_bookmark_take(round);
        sim_round_finish(round);
        cr_expect_eq(view->hash, sim_round_view(straight)->hash, "tick %d",
                     sim_bookmark_tick(mark));
        sim_bookmark_return(mark);
        sim_bookmark_destroy(mark);
        for (int tick = 0; tick < EVERY; tick++)
            sim_round_tick(round);
    }
    cr_expect_str_eq(view->outcome.reason, "bear_stung");
}
