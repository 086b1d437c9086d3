/* Who is who, and what did what. */
#include <criterion/criterion.h>

#include "savethedog/sim/terms.h"
#include "support/shell.h"
#include "support/sim_fixture.h"

#define ZAPPED                                                                                     \
    FIXTURE_MEADOW "hives: [{at: [100, 560], bees: 12}]\ntuning: {bee_limit: 3}\n"                 \
                   "hazards: [{kind: zapper, box: [220, 300, 32, 340]}]\n"

Test(identity, a_bee_that_takes_a_dead_one_s_place_has_an_id_of_its_own)
{
    struct sim_round *round = fixture_round(fixture_level(ZAPPED), 1);
    const struct sim_view *view = sim_round_view(round);
    int spawned = 0;
    unsigned zapped = 0;
    while (sim_round_tick(round))
        for (const struct sim_event *event = view->events; event < view->events + view->event_count;
             event++) {
            if (event->kind == SIM_SPAWN) {
                cr_assert_eq(event->bee, spawned++);
                cr_assert_eq(event->source->kind, KIND_WORKER_HIVE);
                cr_assert(sim_view_bee(view, event->bee)->alive);
            } else if (event->kind == SIM_ZAP) {
                zapped |= 1U << event->bee;
                cr_assert_eq(event->source->kind, KIND_ZAPPER);
            }
        }
    cr_assert_eq(zapped, 0xfff);
    cr_assert_eq(view->bee_count, 3);
    cr_assert_null(sim_view_bee(view, 0));
    cr_assert_null(sim_view_bee(view, 12));
}

Test(identity, a_bee_of_the_trace_can_be_exported)
{
    scratch_write("zapped.yaml", ZAPPED);
    struct outcome last = shell(
        "savethedog sim zapped.yaml --trace t.jsonl > /dev/null; grep -m 1 '\"id\":11,' t.jsonl");
    long tick =
        (long)json_integer_value(json_object_get(json_array_get(json_lines(last.out), 0), "tick"));
    struct outcome exported =
        shell("savethedog export zapped.yaml --tick %ld --bee 11 -o x.txt", tick);
    cr_assert_eq(exported.status, 0, "%s", exported.err);
    cr_assert_neq(
        shell("savethedog export zapped.yaml --tick %ld --bee 11 -o x.txt", tick - 1).status, 0);
}

Test(identity, a_bomb_beside_spikes_is_what_hurt_the_dog)
{
    const struct level *level = fixture_level(
        FIXTURE_MEADOW
        "hives: [{at: [100, 100], bees: 0}]\nhazards: [{kind: spikes, box: [700, 608, 64, 32]}]\n"
        "props: [{kind: bomb, circle: [540, 616, 24], fuse: 1}]\n");
    struct sim_round *round = fixture_round(level, 1);
    sim_round_finish(round);
    cr_assert_eq(sim_round_view(round)->outcome.cause.source,
                 &level->sections[LEVEL_PROPS].items[0]);
}

Test(identity, every_term_in_the_table_is_in_the_trace_and_comes_into_play)
{
    scratch_write(
        "kinds.yaml", FIXTURE_MEADOW FIXTURE_DOME
        "hives: [{at: [200, 400], bees: 6}, {kind: rammer, at: [1000, 500], bees: 2}, {kind: "
        "lifter, at: [300, 560], bees: 1},\n"
        "  {kind: scout, at: [640, 60], bees: 1, opens: 9.5}, {at: [60, 60], bees: 1}]\n"
        "props: [{kind: crate, box: [1100, 600, 40, 40]}]\ntuning: {line_density: 0.1}\n");
    scratch_write(
        "lures.yaml", FIXTURE_MEADOW
        "goal: sting\nhives: [{at: [100, 400], bees: 3}]\n"
        "props: [{kind: flower, at: [100, 600], seconds: 1}, {kind: bear, at: [400, 576]}]\n");
    scratch_write("scouts.yaml",
                  "format: 1\ndogs: [{at: [640, 596]}]\n"
                  "terrain: [{box: [0, 640, 1280, 64]}, {box: [400, 300, 32, 340]}]\n"
                  "hives: [{kind: scout, at: [200, 560], bees: 2}]\n");
    shell("savethedog sim lures.yaml --trace lures.jsonl");
    shell("savethedog sim kinds.yaml --solution --trace kinds.jsonl; savethedog sim scouts.yaml "
          "--trace scouts.jsonl;"
          "savethedog sim " SOURCE_ROOT "/tests/replays/wedged.yaml --trace wedged.jsonl");
    for (size_t i = 0; i < sim_term_count(); i++)
        if (sim_term_role(i) == TERM_MIXED_IN)
            shell("savethedog sim kinds.yaml --solution --set sight=400 --set %s_weight=0.5 "
                  "--trace t.json; sed -n 200,210p t.json >> mixed.jsonl",
                  sim_term(i).name);
    for (size_t i = 0; i < sim_term_count(); i++)
        cr_expect_eq(
            shell("cat *.jsonl | grep -oE '\"%s\":[[][^]]*' | grep -qv '[[]0,0$'", sim_term(i).name)
                .status,
            0, "%s", sim_term(i).name);
}
