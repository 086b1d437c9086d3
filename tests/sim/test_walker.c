/* What a level's maker may count on a walker to do. */
#include <criterion/criterion.h>

#include "savethedog/base/memory.h"
#include "support/shell.h"
#include "support/sim_fixture.h"

#define FLOOR "box: [0, 640, 1280, 64]"
#define BANKS "box: [0, 640, 400, 64], box: [700, 640, 580, 64]"
#define NO_BEES "hives: [{at: [40, 40], bees: 0}]\n"

struct walk {
    const struct sim_view *view;
    int turns;
    double furthest, highest; /* the greatest x, and the least y */
    double longest_stride;    /* in a tick */
    double line_slip;         /* from the time that the dog sets off */
};

/* From 200, 596, after a second in which the line settles. */
static struct walk walk(double speed, double seconds, const char *terrain, const char *more)
{
    const char *yaml = keep_until_exit(
        memory_printf("format: 1\ncountdown: %g\nterrain: [%s]\n" NO_BEES
                      "dogs: [{kind: walker, at: [200, 596], speed: %g, waits: 1}]\n%s\n",
                      1 + seconds, terrain, speed, more));
    struct sim_round *round = fixture_round(fixture_level(yaml), 1);
    struct walk walk = {.view = sim_round_view(round), .highest = INFINITY};
    const struct sim_dog *dog = &walk.view->dogs[0];
    vec2 settled = {0, 0};
    while (sim_round_tick(round)) {
        if (walk.view->tick == SIM_TICKS_PER_SECOND)
            settled = walk.view->line.pose.position;
        walk.turns += sim_view_event(walk.view, SIM_TURN) != NULL;
        walk.furthest = real_max(walk.furthest, dog->position.x);
        walk.highest = real_min(walk.highest, dog->position.y);
        walk.longest_stride =
            real_max(walk.longest_stride, vec_distance(dog->before, dog->position));
    }
    walk.line_slip = vec_distance(settled, walk.view->line.pose.position);
    return walk;
}

static const char *hill(double degrees)
{
    double top = 640 - 200 * tan(degrees * PI / 180);
    return keep_until_exit(
        memory_printf(FLOOR ", polygon: [[300, 640], [500, %.0f], [700, 640]]", top));
}

TestSuite(walker, .init = sim_silence_engine);

Test(walker, waits_and_then_keeps_its_pace_either_way)
{
    const struct sim_dog *waiting = walk(120, 0, FLOOR, "").view->dogs;
    cr_expect_float_eq(waiting->position.x, 200, 0.01);
    cr_expect_not(waiting->trots);
    static const double speeds[] = {-40, 60, 120, 300};
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        const struct sim_dog *early = walk(speeds[i], 1, FLOOR, "").view->dogs;
        const struct sim_dog *late = walk(speeds[i], 3, FLOOR, "").view->dogs;
        cr_expect_float_eq(late->position.x - early->position.x, 2 * speeds[i], 1);
        cr_expect_eq(late->faces_left, speeds[i] < 0);
        cr_expect(late->trots);
    }
}

Test(walker, crosses_a_hill_of_35_degrees_and_turns_at_steeper_ones)
{
    struct walk gentle = walk(120, 6, hill(35), "");
    cr_expect_eq(gentle.turns, 0);
    cr_expect_gt(gentle.furthest, 780);
    for (int degrees = 45; degrees <= 65; degrees += 10) {
        struct walk steep = walk(120, 3, hill(degrees), "");
        cr_expect_eq(steep.turns, 1, "%d degrees", degrees);
        cr_expect_lt(steep.furthest, 350);
    }
}

Test(walker, climbs_a_step_of_32_and_turns_at_one_of_40)
{
    cr_expect_gt(walk(120, 4, FLOOR ", box: [400, 608, 100, 32]", "").furthest, 600);
    struct walk blocked = walk(120, 3, FLOOR ", box: [400, 600, 100, 40]", "");
    cr_expect_eq(blocked.turns, 1);
    cr_expect_lt(blocked.furthest, 400 - DOG_HALF_WIDTH + 1);
}

Test(walker, goes_over_a_line_at_any_speed_and_leaves_it_where_it_lay)
{
    static const struct {
        const char *terrain, *line;
    } ways[] = {
        {FLOOR, "[300, 620], [340, 620]"},
        {FLOOR, "[300, 620], [600, 620]"},
        {BANKS, "[370, 620], [730, 620]"},
        {BANKS, "[360, 610], [420, 630], [550, 660], [680, 630], [740, 610]"},
        {BANKS, "[360, 625], [450, 585], [550, 570], [650, 585], [740, 625]"},
        {BANKS, "[328, 592], [360, 613], [392, 624], [760, 624]"}, /* its end is a row too high */
        {FLOOR ", box: [600, 480, 680, 160]", "[360, 630], [620, 460]"},
    };
    static const double speeds[] = {60, 120, 240};
    for (size_t way = 0; way < COUNT_OF(ways); way++)
        for (size_t i = 0; i < COUNT_OF(speeds); i++) {
            const char *line = keep_until_exit(memory_printf("solution: [%s]", ways[way].line));
            struct walk over = walk(speeds[i], 900 / speeds[i], ways[way].terrain, line);
            cr_expect_eq(over.turns, 0, "way %zu at %g", way, speeds[i]);
            cr_expect_gt(over.furthest, 850, "way %zu at %g", way, speeds[i]);
            cr_expect_lt(over.line_slip, 12, "way %zu at %g: %g", way, speeds[i], over.line_slip);
        }
}

Test(walker, turns_at_a_standing_line_without_moving_it)
{
    struct walk back = walk(240, 1.5, FLOOR, "solution: [[400, 450], [400, 630], [470, 630]]");
    cr_expect_eq(back.turns, 1);
    cr_expect_lt(back.line_slip, 1);
}

Test(walker, does_not_hop_onto_a_low_wall_of_line)
{
    cr_expect_eq(walk(120, 2, FLOOR, "solution: [[400, 592], [400, 630], [470, 630]]").turns, 1);
}

Test(walker, goes_under_a_wavy_line_that_leans_gently_over_it)
{
    /* The stroke is a straight ramp as a mouse reports it, cell by cell. */
    const char *yaml =
        "format: 1\ncountdown: 5\n" NO_BEES "tuning: {line_friction: 0.35}\n"
        "dogs: [{kind: walker, at: [232, 628], speed: 160}]\n"
        "terrain: [polygon: [[0, 672], [400, 672], [560, 640], [1280, 640], [1280, 704],"
        " [0, 704]], box: [0, 512, 368, 32], box: [320, 448, 48, 64]]\n"
        "solution:"
        " [[280,496], [280,464], [280,432], [280,400], [296,400], [312,400], [328,400],"
        " [344,400], [360,400], [376,400], [392,400], [408,400], [408,432], [424,432],"
        " [440,432], [456,432], [472,432], [488,432], [488,464], [504,464], [520,464],"
        " [536,464], [552,464], [552,496], [568,496], [584,496], [600,496], [616,496],"
        " [632,496], [632,528], [648,528], [664,528], [680,528], [696,528], [696,560],"
        " [712,560], [728,560], [744,560], [760,560], [776,560], [776,592], [792,592],"
        " [808,592]]";
    struct sim_round *round = fixture_round(fixture_level(yaml), 1);
    while (sim_round_tick(round))
        cr_assert_null(sim_view_event(sim_round_view(round), SIM_TURN));
    cr_expect_gt(sim_round_view(round)->dogs[0].position.x, 850);
}

Test(walker, turns_to_and_fro_in_a_tight_spot_without_a_jump)
{
    struct walk penned =
        walk(300, 3, FLOOR ", box: [100, 500, 42, 140], box: [258, 500, 42, 140]", "");
    cr_expect_geq(penned.turns, 5);
    cr_expect_lt(penned.longest_stride, 1);
    cr_expect_lt(penned.furthest, 203);
    cr_expect_gt(penned.highest, 595);
}

Test(walker, pushes_a_light_crate_until_it_jams_and_turns_at_a_heavy_one)
{
    const char *yard = FLOOR ", box: [600, 500, 40, 140]";
    struct walk light = walk(120, 5, yard, "props: [{kind: crate, box: [300, 576, 64, 64]}]");
    cr_expect_gt(light.view->things[0].pose.position.x, 560);
    cr_expect_eq(light.turns, 1);
    struct walk heavy =
        walk(120, 2, yard, "props: [{kind: crate, box: [300, 576, 64, 64], mass: 5}]");
    cr_expect_float_eq(heavy.view->things[0].pose.position.x, 332, 1);
    cr_expect_eq(heavy.turns, 1);
}

Test(walker, walks_off_a_cliff_and_gains_no_speed_in_the_air)
{
    struct walk fall = walk(120, 5, BANKS, "");
    cr_expect_str_eq(fall.view->outcome.reason, "fell");
    cr_expect_not(fall.view->dogs[0].trots);
    struct walk floating = walk(120, 2, "", "tuning: {gravity: 0}");
    cr_expect_float_eq(floating.furthest, 200, 1e-9);
}

Test(walker, keeps_its_pace_over_what_moves_under_it)
{
    /* On ice, the plank goes back as the dog goes forward. */
    struct walk ride = walk(120, 1.5, "{kind: ice, box: [0, 672, 1280, 32]}",
                            "props: [{kind: crate, box: [100, 640, 800, 32], mass: 5}]");
    double plank_move = ride.view->things[0].pose.position.x - 500;
    cr_expect_lt(plank_move, -16);
    cr_expect_float_eq(ride.furthest - 200 - plank_move, ride.view->dogs[0].trotted, 4);
}

Test(walker, is_led_by_bees_and_stung_where_it_is_drawn)
{
    struct sim_round *round = fixture_round(
        fixture_level("format: 1\nterrain: [" FLOOR "]\ndogs: [{kind: walker, at: [400, 596]}]\n"
                      "hives: [{at: [500, 200], bees: 1}]\n"),
        1);
    const struct sim_view *view = sim_round_view(round);
    sim_round_finish(round);
    cr_assert_str_eq(view->outcome.reason, "stung");
    const struct sim_dog *dog = &view->dogs[0];
    cr_expect_float_eq(view->bees[0].steering.target.x - dog->before.x, 120 * 0.14, 0.5);
    vec2 spot = vec_sub(view->outcome.cause.position, dog->position);
    double gap = INFINITY;
    for (enum dog_part part = 0; part < DOG_PARTS; part++)
        gap = real_min(gap,
                       capsule_gap(level_dog_part(part, false), (struct capsule){spot, spot, 0}));
    cr_expect_float_eq(gap, 0, 2);
}

Test(walker, does_not_turn_at_the_brim_of_a_hat_that_it_wears)
{
    struct walk hatted = walk(
        120, 4, FLOOR, "solution: [[144, 560], [144, 528], [208, 400], [272, 528], [272, 560]]");
    cr_expect_eq(hatted.turns, 0);
    cr_expect_gt(hatted.furthest, 600);
    cr_expect_gt(hatted.line_slip, 400);
}
