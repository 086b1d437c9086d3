/* Rounds with other goals, played by mouse on the real game. */
#include <criterion/criterion.h>
#include <string.h>

#include "support/shell.h"
#include "support/yard.h"

Test(goals, a_bridge_gets_a_walker_to_its_bone)
{
    scratch_write("yard.yaml", "format: 1\ngoal: reach\ndogs: [{kind: walker, at: [160, 500]}]\n"
                               "terrain: [box: [0, 544, 480, 160], box: [752, 544, 528, 160]]\n"
                               "hives: [{at: [80, 112], bees: 0}]\n"
                               "props: [{kind: bone, at: [960, 512]}]\n");
    struct pty *game = yard_start(YARD_FAST);
    pty_drag(game, "27,17 51,17");
    cr_assert(pty_shows(game, "FETCHED"));
}

Test(goals, a_slope_leads_the_bees_to_the_bear_and_the_help_tells_of_it)
{
    scratch_write("yard.yaml", "format: 1\ngoal: sting\ndogs: [at: [560, 596]]\n"
                               "terrain: [box: [0, 640, 1280, 64]]\nhives: [at: [480, 112]]\n"
                               "props: [{kind: bear, at: [848, 576]}]\n");
    struct pty *game = yard_start(YARD_FAST);
    pty_drag(game, "28,22 28,14 46,22");
    cr_assert(pty_shows(game, "GOTCHA"));
    pty_type(game, "?");
    cr_assert(pty_shows(game, "needed here: 3"));
    cr_assert_null(strstr(pty_screen(game), "habits"), "the bear's own term is no odd habit");
}
