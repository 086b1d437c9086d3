/* A hull floats by the water that it keeps out. The pool's surface is at y = 400. */
#include <criterion/criterion.h>

#include "savethedog/base/memory.h"
#include "support/shell.h"
#include "support/sim_fixture.h"

#define POOL                                                                                       \
    "format: 1\nink: 3000\nhives: [{at: [40, 40], bees: 0}]\nhazards: [{kind: water, box: [200, "  \
    "400, 1080, 304]}]\n"
#define DOG_ASHORE "terrain: [{box: [0, 400, 200, 304]}]\ndogs: [{at: [100, 356]}]\n"
#define DOG_ABOARD "dogs: [{at: [640, 320]}]\n"
#define BOAT "solution: [[500, 300], [540, 380], [740, 380], [780, 300]]\n"

static const struct sim_view *finish(const char *format, double number)
{
    struct sim_round *round =
        fixture_round(fixture_level(keep_until_exit(memory_printf(format, number))), 1);
    sim_round_finish(round);
    return sim_round_view(round);
}

static double keel_of(const struct sim_view *view)
{
    double lowest = 0;
    for (size_t i = 0; i < view->line.points.count; i++)
        lowest = real_max(lowest, pose_to_world(view->line.pose, view->line.points.points[i]).y);
    return lowest;
}

Test(hulls, a_boat_lies_deeper_with_its_load_and_keeps_the_dog_dry_below_the_surface)
{
    const char *laden = POOL DOG_ABOARD BOAT "tuning: {dog_mass: %g}\n";
    double last_keel = 400;
    for (int mass = 4; mass <= 20; mass += 4) {
        const struct sim_view *view = finish(laden, mass);
        cr_assert_eq(view->outcome.phase, SIM_WON, "mass %d", mass);
        cr_assert_gt(keel_of(view), last_keel + 4, "mass %d", mass);
        cr_assert_lt(vec_length(view->dogs[0].velocity), 3, "mass %d: it has come to rest", mass);
        last_keel = keel_of(view);
    }
    cr_assert_gt(last_keel, 432);
}

Test(hulls, a_boat_on_two_nails_stays_where_it_is_drawn)
{
    const char *nailed =
        POOL DOG_ASHORE "props: [{kind: nail, at: [500, 360]}, {kind: nail, at: [780, %g]}]\n"
                        "solution: [[500, 340], [500, 480], [780, 480], [780, 340]]\n";
    cr_assert_float_eq(keel_of(finish(nailed, 360)), 480, 1e-6);
}

Test(hulls, a_boat_sinks_once_its_rim_goes_under)
{
    const struct sim_view *view = finish(POOL DOG_ABOARD BOAT "tuning: {dog_mass: %g}\n", 50);
    cr_assert_eq(view->outcome.cause.kind, SIM_HURT);
    cr_assert_gt(keel_of(view), 470, "it was dry until then");
}

Test(hulls, a_boat_with_one_side_is_no_boat)
{
    const struct sim_view *view = finish(
        POOL DOG_ABOARD "solution: [[500, 300], [540, 380], [780, 380]]\ntuning: {dog_mass: %g}\n",
        14);
    cr_assert_eq(view->outcome.cause.kind, SIM_HURT);
}

Test(hulls, a_sealed_ring_rides_high_and_an_open_one_fills)
{
    const char *ring = POOL DOG_ASHORE
        "solution: [[660, 640], [720, 640], [720, 480], [560, 480], [560, 640], [%g, 640]]\n";
    cr_assert_lt(keel_of(finish(ring, 660)), 440);
    cr_assert_gt(keel_of(finish(ring, 600)), keel_of(finish(ring, 660)) + 24);
}

Test(hulls, the_lightest_wide_hull_settles_under_the_strongest_gravity)
{
    const struct sim_view *view =
        finish(POOL DOG_ASHORE "solution: [[240, 300], [280, 380], [1200, 380], [1240, "
                               "300]]\ntuning: {line_density: 0.002, gravity: %g}\n",
               3000);
    cr_assert_float_eq(keel_of(view), 400, 8);
    cr_assert_lt(vec_distance(view->line.before.position, view->line.pose.position), 0.05);
    cr_assert_float_eq(view->line.pose.turn.y, view->line.before.turn.y, 1e-4);
}

Test(hulls, the_view_tells_where_the_boat_is_dry)
{
    const struct sim_view *view = finish(POOL DOG_ABOARD BOAT "tuning: {dog_mass: %g}\n", 20);
    vec2 dog = view->dogs[0].position;
    cr_assert(sim_hull_is_dry_at(view->things[0].hull, (vec2){dog.x, 410}));
    cr_assert_not(sim_hull_is_dry_at(view->things[0].hull, (vec2){dog.x, keel_of(view) + 20}));
}
