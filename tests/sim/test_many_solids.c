/* Many solids are found through a map, and few by trying each. */
#include <criterion/criterion.h>

#include "savethedog/sim/bookmark.h"
#include "support/build_level.h"
#include "support/sim_fixture.h"

enum { IDLE_PANES = 70 }; /* over one page of the map */

static struct level *level_with_a_tumble(void)
{
    struct level *level =
        fixture_level(FIXTURE_MEADOW FIXTURE_DOME "hives: [{at: [200, 200], bees: 12}]\n");
    for (int i = 0; i < 6; i++)
        build_box(level, KIND_CRATE, (vec2){690 + 14 * i, 330 - 60 * i}, (vec2){40, 40});
    return level;
}

static void add_idle_panes(struct level *level)
{
    for (int i = 0; i < IDLE_PANES; i++)
        build_box(level, KIND_GLASS, (vec2){18 * i, 900}, (vec2){16, 16});
}

Test(many_solids, those_out_of_the_way_change_nothing)
{
    struct level *crowded = level_with_a_tumble();
    add_idle_panes(crowded);
    struct sim_round *few = fixture_round(level_with_a_tumble(), 1);
    struct sim_round *many = fixture_round(crowded, 1);
    sim_round_finish(few);
    sim_round_finish(many);
    const struct sim_view *wanted = sim_round_view(few);
    const struct sim_view *view = sim_round_view(many);
    cr_assert_eq(view->tick, view->last_tick);
    for (size_t i = 0; i < wanted->thing_count; i++)
        cr_expect(
            vec_equal(view->things[IDLE_PANES + i].pose.position, wanted->things[i].pose.position));
    for (size_t i = 0; i < wanted->bee_count; i++)
        cr_expect(vec_equal(view->bees[i].position, wanted->bees[i].position));
}

Test(many_solids, are_found_again_after_a_return_to_a_bookmark)
{
    struct level *level = level_with_a_tumble();
    add_idle_panes(level);
    struct sim_round *round = fixture_round(level, 1);
    struct sim_bookmark *start = sim_bookmark_take(round);
    sim_round_finish(round);
    uint64_t hash = sim_round_view(round)->hash;
    sim_bookmark_return(start);
    sim_round_finish(round);
    cr_expect_eq(sim_round_view(round)->hash, hash);
    sim_bookmark_destroy(start);
}
