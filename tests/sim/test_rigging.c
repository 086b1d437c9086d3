/* Nails, ropes, balloons and spring pads. */
#include <criterion/criterion.h>
#include <stdlib.h>

#include "savethedog/base/memory.h"
#include "savethedog/sim/bookmark.h"
#include "savethedog/sim/spring.h"
#include "support/sim_fixture.h"

#define GROUND "format: 1\ncountdown: 20\nink: 3000\nterrain: [{box: [0, 640, 1280, 64]}]\n"
#define NO_BEES "hives: [{at: [60, 60], bees: 0}]\n"
#define YARD GROUND NO_BEES "dogs: [{at: [1200, 596]}]\n"

static struct sim_round *start(const char *yaml)
{
    return fixture_round(fixture_level(yaml), 1);
}

static const struct sim_view *run(struct sim_round *round, int ticks)
{
    for (int i = 0; i < ticks; i++)
        cr_assert(sim_round_tick(round), "it ended: %s", sim_round_view(round)->outcome.reason);
    return sim_round_view(round);
}

static int count_events(struct sim_round *round, enum sim_event_kind kind, int ticks)
{
    int count = 0;
    for (int i = 0; i < ticks; i++)
        count += sim_view_event(run(round, 1), kind) != NULL;
    return count;
}

static vec2 line_start(const struct sim_view *view)
{
    return pose_to_world(view->line.pose, view->line.points.points[0]);
}

static vec2 line_end(const struct sim_view *view)
{
    return pose_to_world(view->line.pose, view->line.points.points[view->line.points.count - 1]);
}

Test(nails, hold_the_line_where_it_passes_and_only_within_reach)
{
    struct sim_round *round =
        start(YARD "props: [{kind: nail, at: [600, 273]}]\nsolution: [[400, 300], [800, 300]]");
    const struct sim_view *view = run(round, 60);
    cr_assert(view->things[0].holds);
    cr_assert_lt(vec_distance(view->things[0].ring, (vec2){600, 300}), 1e-9);
    cr_assert_lt(vec_distance(line_end(view), (vec2){800, 300}), 0.01, "it is in balance");

    round = start(YARD "props: [{kind: nail, at: [600, 271]}]\nsolution: [[400, 300], [800, 300]]");
    view = run(round, 60);
    cr_assert_not(view->things[0].holds);
    cr_assert_gt(line_end(view).y, 600);
}

Test(nails, and_rings_show_what_they_have_caught_while_the_line_is_drawn)
{
    struct sim_round *round = sim_round_create(
        fixture_level(YARD "props: [{kind: nail, at: [500, 290]},\n"
                           "        {kind: rope, line: [[700, 100], [700, 320]]}]"),
        1);
    sim_round_draw(round, (vec2){400, 300});
    sim_round_draw(round, (vec2){600, 300});
    const struct sim_thing *things = sim_round_view(round)->things;
    cr_assert(things[0].holds);
    cr_assert_not(things[1].holds);
    sim_round_draw(round, (vec2){800, 300});
    cr_assert(sim_round_view(round)->things[1].holds);
    cr_assert_float_eq(things[1].length, 200, 1e-9);
    sim_round_erase(round);
    cr_assert_not(sim_round_view(round)->things[0].holds);
    cr_assert(vec_equal(things[1].ring, (vec2){700, 320}));
    sim_round_destroy(round);
}

Test(nails, a_walker_tips_a_seesaw_and_walks_off_its_far_end)
{
    struct sim_round *round = start(GROUND NO_BEES "dogs: [{kind: walker, at: [200, 596]}]\n"
                                                   "props: [{kind: nail, at: [640, 570]}]\n"
                                                   "solution: [[380, 632], [860, 518]]");
    double highest = 596;
    for (int tick = 0; tick < 480; tick++)
        highest = real_min(highest, run(round, 1)->dogs[0].position.y);
    cr_assert_lt(highest, 530);
    cr_assert_gt(sim_round_view(round)->dogs[0].position.x, 1000);
}

Test(nails, a_pendulum_has_a_rods_period_and_swings_ever_lower)
{
    struct sim_round *round =
        start(YARD "props: [{kind: nail, at: [600, 100]}]\nsolution: [[600, 100], [660, 400]]");
    double length = vec_length((vec2){60, 300});
    double farthest = 60;
    int swings = 0;
    int latest = 0;
    double x[3] = {660, 660, 660};
    for (int tick = 1; tick < 900; tick++) {
        const struct sim_view *view = run(round, 1);
        cr_assert_lt(vec_distance(line_start(view), (vec2){600, 100}), 1e-6);
        x[0] = x[1];
        x[1] = x[2];
        x[2] = line_end(view).x;
        if (x[1] > x[0] && x[1] > x[2]) {
            cr_assert_lt(x[1] - 600, farthest);
            farthest = x[1] - 600;
            swings++;
            latest = tick;
        }
    }
    cr_assert_float_eq(latest * SIM_TICK_SECONDS / swings, 2 * PI * sqrt(2 * length / 3000), 0.03);
}

Test(nails, two_fix_the_line_under_any_load)
{
    const struct sim_view *view =
        run(start(YARD "props: [{kind: nail, at: [400, 410]}, {kind: nail, at: [460, 390]},\n"
                       "        {kind: boulder, circle: [760, 60, 40], mass: 50}]\n"
                       "solution: [[380, 400], [800, 400]]"),
            180);
    cr_assert_lt(vec_distance(line_end(view), (vec2){800, 400}), 1e-9);
    cr_assert_float_eq(view->things[2].pose.position.y, 400 - 7 - 40, 1);
}

Test(nails, a_lever_lifts_a_dog_with_a_heavier_crate)
{
    const struct sim_view *view =
        run(start(GROUND NO_BEES "dogs: [{at: [400, 500]}]\n"
                                 "props: [{kind: nail, at: [600, 560]},\n"
                                 "        {kind: crate, box: [780, 480, 64, 64], mass: 12}]\n"
                                 "solution: [[300, 560], [900, 560]]"),
            240);
    cr_assert_gt(line_end(view).y, 630);
    cr_assert_lt(view->dogs[0].position.y, 480);
    cr_assert_lt(vec_length(view->dogs[0].velocity), 1);
}

Test(nails, bees_turn_a_door_that_hangs_in_their_way)
{
    struct sim_round *round = start(GROUND "dogs: [{at: [1200, 596]}]\n"
                                           "hives: [{at: [400, 580], bees: 12}]\n"
                                           "props: [{kind: nail, at: [600, 300]}]\n"
                                           "solution: [[600, 300], [600, 624]]");
    cr_assert_gt(line_end(run(round, 150)).x, 660);
}

Test(ropes, go_slack_and_then_stop_a_fall_without_stretch_or_bounce)
{
    struct sim_round *round =
        start(YARD "props: [{kind: rope, line: [[600, 50], [600, 150]], slack: 300},\n"
                   "        {kind: boulder, circle: [600, 150, 40], mass: 50}]");
    double depth = 150;
    for (int tick = 0; tick < 120; tick++) {
        const struct sim_view *view = run(round, 1);
        cr_assert_gt(view->things[0].ring.y, depth - 0.5);
        depth = view->things[0].ring.y;
        cr_assert_lt(depth, 450.5);
    }
    cr_assert_float_eq(depth, 450, 0.01);
}

Test(ropes, swing_a_dog_to_the_other_side_and_no_higher)
{
    struct sim_round *round =
        start(GROUND NO_BEES "dogs: [{at: [400, 300]}]\n"
                             "props: [{kind: rope, line: [[600, 100], [400, 300]]}]");
    double farthest = 0;
    for (int tick = 0; tick < 300; tick++) {
        vec2 dog = run(round, 1)->dogs[0].position;
        cr_assert_geq(dog.y, 300);
        cr_assert_float_eq(vec_distance(dog, (vec2){600, 100}), sqrt(2) * 200, 0.5);
        farthest = real_max(farthest, dog.x);
    }
    cr_assert_gt(farthest, 755);
}

Test(ropes, two_rings_hang_a_shelf_that_bears_a_heavy_crate)
{
    const struct sim_view *view =
        run(start(YARD "props: [{kind: rope, line: [[400, 100], [400, 380]]},\n"
                       "        {kind: rope, line: [[800, 100], [800, 420]]},\n"
                       "        {kind: crate, box: [500, 300, 64, 64], mass: 30}]\n"
                       "solution: [[380, 400], [820, 400]]"),
            240);
    cr_assert_lt(vec_distance(line_start(view), (vec2){380, 400}), 2);
    cr_assert_lt(vec_distance(line_end(view), (vec2){820, 400}), 2);
    cr_assert_float_eq(view->things[2].pose.position.y, 400 - 7 - 32, 2);
}

Test(ropes, a_knot_on_a_bomb_lets_go_when_it_goes_off)
{
    struct sim_round *round =
        start(YARD "props: [{kind: rope, line: [[600, 200], [600, 400]]},\n"
                   "        {kind: rope, line: [[600, 50], [600, 200]]},\n"
                   "        {kind: bomb, circle: [600, 200, 20], fuse: 1, reach: 32},\n"
                   "        {kind: crate, box: [568, 400, 64, 64]}]");
    const struct sim_view *view = run(round, 55);
    cr_assert_float_eq(view->things[3].pose.position.y, 432, 1);
    run(round, 90);
    cr_assert_float_eq(view->things[3].pose.position.y, 608, 1);
    cr_assert_not(view->things[1].holds);
}

Test(balloons, carry_what_weighs_less_than_their_lift_at_a_calm_speed)
{
    static const struct {
        double lift, speed;
    } cases[] = {{4, -40}, {5, 0}, {8, 60}, {50, 144}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char *yaml =
            memory_printf(GROUND NO_BEES "dogs: [{at: [600, 450]}]\n"
                                         "props: [{kind: balloon, at: [600, 322], lift: %g}]",
                          cases[i].lift);
        double speed = -run(start(yaml), 90)->dogs[0].velocity.y;
        free(yaml);
        cr_assert_float_eq(speed, cases[i].speed, 4, "lift %g rises at %g", cases[i].lift, speed);
    }
}

Test(balloons, carry_a_dog_straight_up_with_a_dot_under_its_chin)
{
    struct sim_round *round =
        start(GROUND NO_BEES "dogs: [{at: [416, 496]}]\n"
                             "props: [{kind: balloon, at: [416, 320], lift: 11, string: 136}]\n"
                             "solution: [[456, 400], [472, 400]]\n");
    double x = run(round, 240)->dogs[0].position.x;
    cr_expect_float_eq(x, 416, 10);
}

Test(balloons, drift_with_the_wind)
{
    const struct sim_view *view = run(start(YARD "zones: [{kind: wind, box: [0, 0, 1000, 600]}]\n"
                                                 "props: [{kind: balloon, at: [300, 500]}]"),
                                      120);
    cr_assert_gt(view->things[1].pose.position.x, 550);
}

Test(balloons, are_pushed_by_bees)
{
    struct sim_round *round = start(GROUND "dogs: [{at: [1200, 596]}]\n"
                                           "hives: [{at: [300, 590], bees: 6}]\n"
                                           "props: [{kind: balloon, at: [500, 590], lift: 0.5},\n"
                                           "        {kind: rope, line: [[500, 700], [500, 590]]}]");
    double farthest = 500;
    for (int tick = 0; tick < 150; tick++)
        farthest = real_max(farthest, run(round, 1)->things[0].pose.position.x);
    cr_assert_gt(farthest, 530);
}

Test(balloons, pop_once_on_spikes_lava_zappers_and_blasts_and_drop_their_load)
{
    static const char *const dangers[] = {
        "]\nhazards: [{kind: spikes, box: [500, 300, 200, 32]}]",
        "]\nhazards: [{kind: lava, box: [500, 300, 200, 32]}]",
        "]\nhazards: [{kind: zapper, box: [500, 300, 200, 32]}]",
        ", {kind: bomb, circle: [300, 620, 20], fuse: 1, reach: 440}]",
    };
    for (size_t i = 0; i < COUNT_OF(dangers); i++) {
        char *yaml = memory_printf(YARD "props: [{kind: crate, box: [568, 576, 64, 64]},\n"
                                        "        {kind: balloon, at: [600, 448]}%s",
                                   dangers[i]);
        struct sim_round *round = start(yaml);
        free(yaml);
        cr_assert_eq(count_events(round, SIM_POP, 240), 1, "%s", dangers[i]);
        const struct sim_view *view = sim_round_view(round);
        const struct sim_thing *crate = view->things;
        while (crate->piece->kind != KIND_CRATE)
            crate++;
        cr_assert_float_eq(crate->pose.position.y, 608, 1);
        cr_assert(crate[1].gone);
    }
}

static const struct sim_view *run_until_thrown(struct sim_round *round)
{
    while (sim_view_event(run(round, 1), SIM_BOUNCE) == NULL)
        continue;
    return sim_round_view(round);
}

Test(springs, throw_alike_from_any_height)
{
    for (int y = 60; y <= 560; y += 100) {
        char *yaml = memory_printf(GROUND NO_BEES
                                   "dogs: [{at: [300, %d]}]\n"
                                   "props: [{kind: spring, box: [220, 616, 160, 24], tilt: 30}]",
                                   y);
        struct sim_round *round = start(yaml);
        free(yaml);
        run_until_thrown(round);
        vec2 landed = run(round, 200)->dogs[0].position;
        cr_assert_float_eq(landed.x, 673, 3, "from %d it lands at %g", y, landed.x);
    }
}

Test(springs, throw_a_walker_that_treads_on_them_along_the_flight_that_is_foretold)
{
    struct sim_round *round =
        start(GROUND NO_BEES "dogs: [{kind: walker, at: [200, 596]}]\n"
                             "props: [{kind: spring, box: [400, 640, 96, 24], tilt: 30}]");
    const struct sim_view *view = run_until_thrown(round);
    struct path flight = sim_spring_flight(view->level, view->things[0].piece);
    vec2 offset = vec_sub(view->dogs[0].position, flight.points[0]);
    cr_assert_gt(flight.count, 60);
    for (size_t i = 1; i < 60; i++) {
        vec2 dog = run(round, 1)->dogs[0].position;
        cr_assert_lt(vec_distance(dog, vec_add(flight.points[i], offset)), 8, "tick %zu", i);
    }
    path_free(&flight);
}

Test(springs, throw_a_basket_with_its_load)
{
    struct sim_round *round =
        start(GROUND NO_BEES "dogs: [{at: [600, 500]}]\n"
                             "props: [{kind: spring, box: [480, 616, 240, 24]}]\n"
                             "solution: [[500, 552], [700, 552]]");
    run_until_thrown(round);
    const struct sim_view *view = run(round, 38);
    cr_assert_lt(view->dogs[0].position.y, 370);
    cr_assert_lt(line_end(view).y, 430);
}

Test(springs, kick_a_nailed_line_round)
{
    struct sim_round *round = start(YARD "props: [{kind: spring, box: [640, 616, 160, 24]},\n"
                                         "        {kind: nail, at: [400, 560]}]\n"
                                         "solution: [[400, 560], [720, 560]]");
    run_until_thrown(round);
    cr_assert_lt(line_end(run(round, 25)).y, 500);
}

Test(rigging, a_bookmark_holds_ropes_that_are_cut_and_ends_that_dangle)
{
    struct sim_round *round =
        start(YARD "hazards: [{kind: spikes, box: [500, 200, 300, 32]}]\n"
                   "props: [{kind: rope, line: [[200, 100], [300, 200]]},\n"
                   "        {kind: balloon, at: [600, 400]}, {kind: nail, at: [800, 528]},\n"
                   "        {kind: spring, box: [480, 616, 200, 24]}]\n"
                   "solution: [[560, 528], [820, 528]]");
    run(round, 20);
    struct sim_bookmark *bookmark = sim_bookmark_take(round);
    cr_assert_eq(count_events(round, SIM_POP, 200), 1);
    uint64_t hash = sim_round_view(round)->hash;
    vec2 ring = sim_round_view(round)->things[1].ring;
    sim_bookmark_return(bookmark);
    cr_assert_eq(count_events(round, SIM_POP, 200), 1);
    cr_assert_eq(sim_round_view(round)->hash, hash);
    cr_assert(vec_equal(sim_round_view(round)->things[1].ring, ring));
    sim_bookmark_destroy(bookmark);
}
