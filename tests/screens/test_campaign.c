#include <criterion/criterion.h>

#include "savethedog/level/campaign.h"
#include "support/campaign_player.h"
#include "support/pty_log.h"
#include "support/sanitized.h"
#include "support/shell.h"

Test(campaign, is_won_by_mouse_from_the_menu_to_the_ending_in_the_rounds_that_sim_plays,
     .disabled = SANITIZED)
{
    struct pty *game = pty_start("savethedog --clock fast", .logged = true);
    cr_assert(play_campaign(game));
    cr_assert_eq(pty_quit(game), 0);
    cr_assert(pty_is_restored(game));

    scratch_folder();
    FILE *requests = fopen("requests", "we");
    cr_assert_not_null(requests);
    for (int i = 0; i < campaign_level_count(); i++) {
        json_t *stroke = json_object_get(json_array_get(pty_logged(game, "launch"), i), "stroke");
        json_t *request = json_pack("{si sO}", "level", i + 1, "stroke", stroke);
        json_dumpf(request, requests, 0);
        fputc('\n', requests);
        json_decref(request);
    }
    fclose(requests);
    const json_t *simulated = json_lines(shell("savethedog sim 1 --batch <requests").out);
    for (int i = 0; i < campaign_level_count(); i++) {
        json_t *played = json_array_get(pty_logged(game, "outcome"), i);
        json_object_del(played, "type");
        cr_expect(json_equal(played, json_array_get(simulated, i)), "level %d", i + 1);
        cr_expect_eq(json_integer_value(json_object_get(played, "stars")), 3, "level %d", i + 1);
    }
}
