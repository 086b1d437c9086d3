/* Each element on a real round, beside the same round without it or with a plainer one. */
#include <criterion/criterion.h>

#include "savethedog/base/memory.h"
#include "support/shell.h"
#include "support/sim_fixture.h"

#define NO_BEES "hives: [{at: [40, 40], bees: 0}]\n"
#define BAR "solution: [[200, 300], [400, 300]]\n"
#define FLOATING_DOG "format: 1\ndogs: [{at: [640, 400]}]\n" NO_BEES

struct played {
    const struct sim_view *view;
    int events[SIM_EVENT_KIND_COUNT], first_tick[SIM_EVENT_KIND_COUNT];
    double highest_line; /* the least y of its centre of mass */
};

static struct played play(const char *yaml)
{
    struct sim_round *round = fixture_round(fixture_level(yaml), 1);
    struct played played = {.view = sim_round_view(round), .highest_line = INFINITY};
    while (sim_round_tick(round)) {
        played.highest_line = real_min(played.highest_line, played.view->line.pose.position.y);
        for (size_t i = 0; i < played.view->event_count; i++)
            if (played.events[played.view->events[i].kind]++ == 0)
                played.first_tick[played.view->events[i].kind] = played.view->tick;
    }
    return played;
}

static const char *reason(struct played played)
{
    return played.view->outcome.reason;
}

static const char *with(const char *format, const char *word)
{
    return keep_until_exit(memory_printf(format, word));
}

Test(elements, a_late_hive_waits)
{
    struct played late = play(FIXTURE_MEADOW "hives: [{at: [100, 100], opens: 2.5}]\n");
    cr_assert_eq(late.first_tick[SIM_SPAWN], 151);
}

Test(elements, a_line_slides_down_ice_but_not_ground)
{
    const char *slope =
        "format: 1\ndogs: [{at: [1200, 596]}]\n" NO_BEES "terrain: [{box: [1100, 640, 180, 64]},\n"
        "  {kind: %s, polygon: [[0, 400], [900, 640], [0, 640]]}]\n"
        "solution: [[100, 415], [250, 455]]\n";
    cr_assert_lt(play(with(slope, "ground")).view->line.pose.position.x, 190);
    cr_assert_gt(play(with(slope, "ice")).view->line.pose.position.x, 800);
}

Test(elements, a_heavy_boulder_rolls_off_the_end_of_a_light_bridge)
{
    for (int end = 540; end < 630; end += 10) {
        const char *yaml = keep_until_exit(
            memory_printf("format: 1\ncountdown: 5\ndogs: [at: [1200, 596]]\n"
                          "hives: [{at: [900, 40], bees: 0}]\n"
                          "terrain: [polygon: [[0, 128], [176, 248], [240, 256], [240, 288], [304, "
                          "288], [0, 400]],\n"
                          "  {kind: ice, box: [512, 288, 400, 32]}, box: [1100, 640, 180, 64]]\n"
                          "props: [{kind: boulder, circle: [72, 96, 60], mass: 50}]\n"
                          "solution: [[265, 273], [%d, 273]]\n",
                          end));
        cr_expect_gt(play(yaml).view->things[0].pose.position.x, 700, "to %d", end);
    }
}

Test(elements, glass_bears_a_dog_but_not_a_dome_too)
{
#define ON_GLASS                                                                                   \
    "format: 1\ndogs: [{at: [640, 596]}]\nterrain: [{kind: glass, box: [400, 640, 480, "           \
    "32]}]\n" NO_BEES
    cr_assert_str_eq(reason(play(ON_GLASS)), "survived");
    struct played loaded = play(ON_GLASS FIXTURE_DOME);
    cr_assert_eq(loaded.events[SIM_SHATTER], 1);
    cr_assert_str_eq(reason(loaded), "fell");
}

Test(elements, a_no_draw_zone_stops_the_pen_but_not_the_line)
{
    struct played across =
        play(FIXTURE_MEADOW NO_BEES BAR "zones: [{kind: no_draw, box: [300, 200, 200, 200]}]\n");
    cr_assert(across.view->ink > 85, "%d", across.view->ink);
    cr_assert(across.view->ink < 100, "%d", across.view->ink);
    struct played above =
        play(FIXTURE_MEADOW NO_BEES BAR "zones: [{kind: no_draw, box: [100, 400, 400, 100]}]\n");
    cr_assert_gt(above.view->line.pose.position.y, 630);
}

Test(elements, wind_moves_what_it_can_and_nothing_creeps)
{
    const char *windy =
        FIXTURE_MEADOW NO_BEES "solution: [[100, 633], [300, 633]]\n"
                               "zones: [{kind: wind, box: [0, 0, 450, 704], push_x: %s}]\n";
    cr_assert_float_eq(play(with(windy, "500")).view->line.pose.position.x, 200, 1);
    cr_assert_gt(play(with(windy, "1200")).view->line.pose.position.x, 350);
}

Test(elements, a_well_holds_the_line_and_the_bees)
{
    struct played played =
        play(FIXTURE_MEADOW BAR "hives: [{at: [100, 200], bees: 2}]\n"
                                "zones: [{kind: well, circle: [300, 330, 220], pull: 4000}]\n");
    cr_assert_str_eq(reason(played), "survived");
    cr_assert_lt(vec_distance(played.view->line.pose.position, (vec2){300, 330}), 120);
}

Test(elements, every_hazard_hurts_a_dog)
{
    static const char *const kinds[] = {"spikes", "water", "lava", "zapper"};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        struct played played =
            play(with(FLOATING_DOG "hazards: [{kind: %s, box: [500, 600, 300, 64]}]\n", kinds[i]));
        cr_assert_str_eq(reason(played), "hazard", "%s", kinds[i]);
        cr_assert_float_eq(played.view->outcome.cause.position.y, 600, 16, "%s", kinds[i]);
    }
}

Test(elements, the_line_rests_on_spikes_floats_on_water_and_burns_in_lava)
{
    const char *pool =
        FIXTURE_MEADOW NO_BEES BAR "hazards: [{kind: %s, box: [100, 480, 400, 160]}]\n";
    cr_assert_float_eq(play(with(pool, "spikes")).view->line.pose.position.y, 473, 1);
    struct played water = play(with(pool, "water"));
    cr_assert_float_eq(water.view->line.pose.position.y, 488, 6);
    cr_assert_eq(water.events[SIM_SPLASH], 1);
    cr_assert_eq(play(with(pool, "lava")).view->line.points.count, 0);
    cr_assert_gt(play(with(pool, "zapper")).view->line.pose.position.y, 630);
}

Test(elements, a_zapper_kills_bees_and_makes_room_for_more)
{
    struct played played =
        play(FIXTURE_MEADOW "hives: [{at: [100, 560], bees: 12}]\ntuning: {bee_limit: 3}\n"
                            "hazards: [{kind: zapper, box: [220, 300, 32, 340]}]\n");
    cr_assert_str_eq(reason(played), "survived");
    cr_assert_eq(played.events[SIM_ZAP], 12);
    cr_assert_eq(played.view->bee_count, 3);
}

Test(elements, a_crate_lands_and_a_boulder_rolls)
{
    const char *ramp = "format: 1\ndogs: [{at: [1200, 596]}]\n" NO_BEES
                       "terrain: [{box: [0, 640, 1280, 64]}, {polygon: [[0, 500], [600, 640], [0, "
                       "640]]}]\nprops: [{%s}]\n";
    struct played crate = play(with(ramp, "kind: crate, box: [100, 440, 64, 64]"));
    cr_assert(bounds_contain((struct bounds){{120, 480}, {200, 520}},
                             crate.view->things[0].pose.position));
    cr_assert_gt(
        play(with(ramp, "kind: boulder, circle: [132, 470, 32]")).view->things[0].pose.position.x,
        700);
}

Test(elements, a_seesaw_tips_under_the_line)
{
#define SEESAW FIXTURE_MEADOW NO_BEES "props: [{kind: seesaw, box: [100, 560, 400, 16]}]\n"
    cr_assert_float_eq(play(SEESAW).view->things[0].pose.turn.y, 0, 0.01);
    struct pose tipped = play(SEESAW "solution: [[130, 550], [260, 550]]\n").view->things[0].pose;
    cr_assert_lt(tipped.turn.y, -0.25);
    cr_assert_lt(vec_distance(tipped.position, (vec2){300, 568}), 1);
}

Test(elements, a_spinner_turns_clockwise_at_its_speed)
{
    struct played played =
        play(FIXTURE_MEADOW NO_BEES
             "countdown: 1\nprops: [{kind: spinner, box: [200, 300, 200, 16], speed: 1}]\n");
    cr_assert_float_eq(played.view->things[0].pose.turn.y, sin(1), 0.03);
}

Test(elements, a_bomb_throws_the_shelter_and_hurts_a_dog_near_it)
{
    const char *bomb =
        FIXTURE_MEADOW NO_BEES "props: [{kind: bomb, circle: [%s, 616, 24], fuse: 2}]\n";
    cr_assert_str_eq(reason(play(with(bomb, "540"))), "hazard");
    cr_assert_str_eq(reason(play(with(bomb, "300"))), "survived");
    struct played blown = play(with(with("%s" FIXTURE_DOME, bomb), "440"));
    cr_assert_eq(blown.first_tick[SIM_BLAST], 120);
    cr_assert(blown.view->things[0].gone);
    cr_assert_gt(blown.view->line.pose.position.x, 680);
}

Test(elements, bees_take_a_portal_past_a_wall)
{
#define WALLED                                                                                     \
    "format: 1\ndogs: [{at: [1000, 596]}]\nterrain: [{box: [0, 640, 1280, 64]}, {box: [600, 60, "  \
    "32, 580]}]\n"
#define WEST_HIVE "hives: [{at: [100, 500], bees: 4}]\n"
    cr_assert_str_eq(reason(play(WALLED WEST_HIVE)), "survived");
    struct played played = play(WALLED WEST_HIVE "props: [{kind: portal, circle: [300, 300, 40]}, "
                                                 "{kind: portal, circle: [1100, 300, 40]}]\n");
    cr_assert_str_eq(reason(played), "stung");
    cr_assert_eq(played.events[SIM_WARP], 4);
}

Test(bee_kinds, scouts_find_the_way_round_terrain_and_the_line)
{
    cr_assert_str_eq(reason(play(WALLED "hives: [{kind: scout, at: [300, 300], bees: 4}]\n")),
                     "stung");
    const char *lean_to =
        FIXTURE_MEADOW "hives: [{kind: %s, at: [200, 600], bees: 1}]\ncountdown: 8\nink: 2000\n"
                       "tuning: {probe_range: 0, line_density: 0.1}\n"
                       "solution: [[540, 633], [300, 633], [480, 633], [480, 400], [380, 400]]\n";
    cr_assert_str_eq(reason(play(with(lean_to, "worker"))), "survived");
    cr_assert_str_eq(reason(play(with(lean_to, "scout"))), "stung");
}

Test(bee_kinds, rammers_ram_a_dome_along)
{
    const char *siege =
        FIXTURE_MEADOW FIXTURE_DOME "hives: [{kind: %s, at: [200, 600], bees: 4}]\n";
    double shoved = play(with(siege, "worker")).view->line.pose.position.x - 640;
    double rammed = play(with(siege, "rammer")).view->line.pose.position.x - 640;
    cr_assert(rammed > 2 * shoved, "%g and %g", shoved, rammed);
    cr_assert(rammed > 40, "%g and %g", shoved, rammed);
}

Test(bee_kinds, lifters_raise_a_dome_unless_its_ends_are_tucked_in)
{
#define LIFTERS FIXTURE_MEADOW "hives: [{kind: lifter, at: [200, 400], bees: 6}]\n"
    cr_assert_str_eq(
        reason(play(FIXTURE_MEADOW FIXTURE_DOME "hives: [{at: [200, 400], bees: 6}]\n")),
        "survived");
    cr_assert_str_eq(reason(play(LIFTERS FIXTURE_DOME)), "stung");
    cr_assert_str_eq(
        reason(play(LIFTERS "solution: [[560, 632], [500, 632], [515, 560], [565, 490], [640, "
                            "460], [715, 490], [765, 560], [780, 632], [720, 632]]\n")),
        "survived");
}

Test(elements, a_stub_of_a_seesaw_in_a_fierce_swarm_turns_less_than_a_quarter_a_tick)
{
    struct sim_round *round = fixture_round(
        fixture_level(FIXTURE_MEADOW "props: [{kind: seesaw, box: [200, 300, 17, 16], mass: 0.5}]\n"
                                     "hives: [{at: [100, 230], bees: 60}]\n"
                                     "tuning: {bee_speed: 600, bee_acceleration: 5000, bee_mass: "
                                     "8, bee_radius: 4, bee_limit: 60, spawn_seconds: 0}\n"),
        1);
    const struct sim_thing *plank = &sim_round_view(round)->things[0];
    while (sim_round_tick(round))
        cr_assert_gt(vec_dot(plank->before.turn, plank->pose.turn), 0);
    cr_assert_neq(plank->pose.turn.y, 0);
}

Test(elements, a_bee_shows_the_push_of_the_wind_that_it_is_in)
{
    struct played played =
        play(FIXTURE_MEADOW
             "countdown: 1\nhives: [{at: [100, 100], bees: 1}, {at: [1100, 100], bees: 1}]\n"
             "zones: [{kind: wind, box: [0, 0, 600, 600], push_x: 200}]\n");
    cr_assert(vec_equal(played.view->bees[0].push, (vec2){200, 0}));
    cr_assert(vec_equal(played.view->bees[1].push, (vec2){0, 0}));
}

/* A fast fall takes several substeps a tick, and the blow may come in any of them. */
Test(elements, a_hard_blow_breaks_glass_from_every_height)
{
    for (int top = 100; top < 130; top++) {
        const char *text = keep_until_exit(memory_printf(
            "format: 1\ncountdown: 2\ndogs: [at: [100, 596]]\n"
            "hives: [{at: [100, 100], bees: 0}]\n"
            "terrain: [box: [0, 640, 300, 64], {kind: glass, box: [500, 640, 300, 16]}]\n"
            "props: [{kind: boulder, circle: [650, %d, 24], mass: 4}]\n",
            top));
        cr_expect_eq(play(text).events[SIM_SHATTER], 1, "from %d", top);
    }
}
