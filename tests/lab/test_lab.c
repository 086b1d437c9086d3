/* The lab on a terminal: time, choosing and overlays, against rounds simulated here. */
#include <criterion/criterion.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "savethedog/sim/terms.h"
#include "support/lab_fixture.h"

Test(lab, stepping_back_and_then_forward_gives_the_same_hash)
{
    struct pty *lab = pty_start("savethedog lab " SHELTER_REPLAY " --tick 250");
    struct replay *replay = lab_fixture_replay(SHELTER_REPLAY);
    cr_assert(lab_shows_tick(lab, replay, 250));
    pty_type(lab, ",,,");
    cr_assert(lab_shows_tick(lab, replay, 247));
    pty_type(lab, "<");
    cr_assert(lab_shows_tick(lab, replay, 187));
    pty_type(lab, ">" PTY_RIGHT "..");
    cr_assert(lab_shows_tick(lab, replay, 250));
    pty_type(lab, "$.");
    cr_assert(lab_shows_tick(lab, replay, 600));
    if (strtoull(replay->attempt.result.engine, NULL, 16) == sim_engine_fingerprint())
        cr_assert(pty_shows(lab, replay->attempt.result.hash));
    pty_type(lab, "0,");
    cr_assert(lab_shows_tick(lab, replay, 0));
    cr_assert_eq(pty_quit(lab), 0);
    replay_destroy(replay);
}

static const char *context_switches(pid_t pid)
{
    return shell("grep ^voluntary_ctxt /proc/%d/status", (int)pid).out;
}

Test(lab, plays_to_the_end_and_then_never_wakes)
{
    struct pty *lab = pty_start("savethedog lab " SHELTER_REPLAY);
    pty_type(lab, "[[[[");
    cr_assert(pty_shows(lab, "paused 1/8x"));
    pty_type(lab, "]]]]]]] ");
    cr_assert(pty_shows(lab, "tick 600/600"));
    cr_assert(pty_shows(lab, "paused 8x"));
    /* A late answer from the terminal may still wake it, but nothing of its own does. */
    bool slept = false;
    for (int attempt = 0; attempt < 20 && !slept; attempt++) {
        const char *before = context_switches(lab->pid);
        cr_assert_not_null(strstr(before, "voluntary"));
        pty_pass(lab, 0.5);
        slept = strcmp(context_switches(lab->pid), before) == 0;
    }
    cr_assert(slept);
    cr_assert_eq(pty_quit(lab), 0);
}

Test(lab, the_timeline_is_marked_and_scrubs)
{
    struct pty *lab = pty_start("savethedog lab " WEDGED_REPLAY);
    struct replay *replay = lab_fixture_replay(WEDGED_REPLAY);
    cr_assert(pty_shows(lab, "* survived"));
    unsigned marks = 0;
    for (int column = 10; column < 70; column++) {
        uint32_t glyph = pty_cell(lab, column, 2).chars[0];
        marks |= (glyph == 's') | (glyph == 'r') << 1;
    }
    cr_assert_eq(marks, 3, "sidesteps and respawns are marked");
    pty_hold(lab, "10,3 25,3 40,3");
    cr_assert(lab_shows_tick(lab, replay, 300));
    pty_drag(lab, "40,3 60,8 80,12");
    cr_assert(lab_shows_tick(lab, replay, 600));
    cr_assert_eq(pty_quit(lab), 0);
    replay_destroy(replay);
}

Test(lab, jumps_to_changes_of_state_and_to_events)
{
    struct replay *replay = lab_fixture_replay(WEDGED_REPLAY);
    struct sim_round *round = sim_replay_start(replay);
    const struct sim_view *view = sim_round_view(round);
    int first_event = 0;
    while (sim_round_tick(round) && (view->bee_count == 0 || view->bees[0].state == BEE_SEEKING))
        if (first_event == 0 && view->tick > 100 && view->event_count > 0)
            first_event = view->tick;
    cr_assert_eq(view->bees[0].state, BEE_RECOVERING);

    struct pty *lab = pty_start("savethedog lab " WEDGED_REPLAY " --tick 100");
    pty_type(lab, "c");
    cr_assert(lab_shows_tick(lab, replay, view->tick));
    cr_assert(pty_shows(lab, " recovering "));
    cr_assert(pty_shows(lab, "sidestep: bee 0"));
    pty_type(lab, "0>>");
    cr_assert(lab_shows_tick(lab, replay, 120));
    pty_type(lab, "e");
    cr_assert(lab_shows_tick(lab, replay, first_event != 0 ? first_event : view->tick));
    pty_type(lab, "$e");
    cr_assert(pty_shows(lab, "No event after this tick."));
    pty_type(lab, "xc");
    cr_assert(pty_shows(lab, "Choose a bee first"));
    cr_assert_eq(pty_quit(lab), 0);
    sim_round_destroy(round);
    replay_destroy(replay);
}

static bool shows_row(struct pty *lab, const char *name, vec2 value, double last, int decimals)
{
    char text[96];
    double unit = decimals == 2 ? 100 : 1;
    value = vec_scale(vec_round(vec_scale(value, unit)), 1 / unit);
    snprintf(text, sizeof text, "%-10s%6.*f%6.*f%6.*f", name, decimals, value.x, decimals, value.y,
             decimals, last);
    return pty_shows(lab, text);
}

Test(lab, the_panel_shows_what_the_simulation_used)
{
    struct replay *replay = lab_fixture_replay(SHELTER_REPLAY);
    struct sim_round *round = lab_fixture_round(replay, 260);
    struct pty *lab = pty_start("savethedog lab " SHELTER_REPLAY " --tick 260");
    for (int index = 0; index < 3; index++) {
        const struct sim_bee *bee = &sim_round_view(round)->bees[index];
        const double *tuning = bee->tuning->value;
        struct sim_steering terms = bee->steering;
        cr_assert(shows_row(lab, "seek", terms.terms[sim_term_find("seek")], 1, 2));
        cr_assert(shows_row(lab, "separation", terms.terms[sim_term_find("separation")],
                            tuning[TUNE_SEPARATION_WEIGHT], 2));
        cr_assert(shows_row(lab, "wander", terms.terms[sim_term_find("wander")],
                            tuning[TUNE_WANDER_WEIGHT], 2));
        cr_assert(shows_row(lab, "probe", terms.terms[sim_term_find("probe")], 1, 2));
        cr_assert(shows_row(lab, "desired", terms.desired, vec_length(terms.desired), 0));
        cr_assert(shows_row(lab, "actual", bee->velocity, vec_length(bee->velocity), 0));
        cr_assert(pty_shows(lab, terms.acceleration_clamped ? "clamp acceleration" : "clamp "));
        cr_assert(pty_shows(lab, "mask dog bee line terrain"));
        pty_type(lab, "\t");
    }
    cr_assert_eq(pty_quit(lab), 0);
    sim_round_destroy(round);
    replay_destroy(replay);
}

Test(lab, a_click_chooses_the_bee_under_it)
{
    struct pty *lab = pty_start("savethedog lab " SHELTER_REPLAY " --tick 60 --clock manual",
                                .logged = true, .columns = 120, .rows = 40);
    pty_type(lab, "1\t\t\t");
    cr_assert(pty_shows(lab, "bee 3 worker"));
    cr_assert(pty_settle(lab));
    int left, right, row;
    cr_assert(pty_find(lab, "[", &left, &row));
    cr_assert(pty_find(lab, "]", &right, &row));
    pty_click(lab, 40, 5);
    cr_assert(pty_shows(lab, "Click a bee"));
    pty_click(lab, (left + right) / 2, row);
    cr_assert(pty_shows(lab, "bee 3 worker"));
    cr_assert_eq(pty_quit(lab), 0);
}

Test(lab, starts_on_the_bee_that_stung)
{
    struct replay *replay = lab_fixture_replay(TUMBLE_REPLAY);
    struct sim_round *round = lab_fixture_round(replay, 600);
    char name[32];
    snprintf(name, sizeof name, "bee %d worker", sim_round_view(round)->outcome.cause.bee);
    struct pty *lab = pty_start("savethedog lab " TUMBLE_REPLAY " --tick 9999");
    cr_assert(lab_shows_tick(lab, replay, sim_round_view(round)->tick));
    cr_assert(pty_shows(lab, name));
    cr_assert(pty_shows(lab, "X stung"));
    cr_assert_eq(pty_quit(lab), 0);
    sim_round_destroy(round);
    replay_destroy(replay);
}

Test(lab, overlays_switch_in_every_glyph_set_and_size)
{
    static const char *const commands[] = {
        "savethedog lab " SHELTER_REPLAY " --tick 300 --glyphs braille",
        "savethedog lab " SHELTER_REPLAY " --tick 300 --glyphs blocks",
        "NO_COLOR=1 savethedog lab " SHELTER_REPLAY " --tick 300 --glyphs ascii",
    };
    for (size_t i = 0; i < 3; i++) {
        struct pty *lab = pty_start(commands[i]);
        pty_type(lab, "--23567");
        cr_assert(pty_shows(lab, "bee-line"));
        cr_assert(pty_click_on(lab, "contacts"));
        cr_assert(pty_hides(lab, "bee-line"));
        cr_assert(pty_shows(lab, "ground"));
        pty_type(lab, "++++++++");
        cr_assert(pty_shows(lab, "zoom 12x"));
        pty_drag(lab, "10,10 20,14");
        cr_assert(pty_shows(lab, "fixed"));
        pty_resize(lab, 60, 18);
        pty_type(lab, "t");
        cr_assert(pty_shows(lab, "bee_speed"));
        pty_resize(lab, 200, 60);
        cr_assert(pty_shows(lab, "terms, end to end"));
        for (size_t k = 0; i == 2 && k < lab->output_size; k++)
            cr_assert((unsigned char)lab->output[k] < 0x80, "ASCII only");
        cr_assert_eq(pty_quit(lab), 0);
    }
}

Test(lab, the_shapes_overlay_marks_rings_and_nails_that_hold)
{
    scratch_write("rig.yaml",
                  "format: 1\ndogs: [{at: [1200, 596]}]\n"
                  "terrain: [{box: [0, 640, 1280, 64]}]\nhives: [{at: [60, 60], bees: 0}]\n"
                  "props: [{kind: nail, at: [400, 100]},\n"
                  "        {kind: rope, line: [[800, 100], [800, 400]]}]\n"
                  "solution: [[400, 100], [400, 500]]\n");
    struct pty *lab = pty_start("savethedog lab rig.yaml --solution");
    pty_type(lab, "57");
    cr_assert(pty_shows(lab, "na@l"));
    cr_assert(pty_shows(lab, "(+)"));
    cr_assert(pty_shows(lab, "rope"));
    cr_assert_eq(pty_quit(lab), 0);
}
