#include "levels.h"
#include "savethedog/level/campaign.h"
#include "support/shell.h"

TestSuite(campaign, .init = sim_silence_engine);

Test(campaign, passes_every_proof, .disabled = SANITIZED)
{
    struct outcome run = shell("savethedog check > report; status=$?; grep -i -A1 failed report;"
                               "exit $status");
    cr_assert_eq(run.status, 0, "%s%s", run.out, run.err);
}

Test(campaign, every_solution_earns_three_stars_and_every_empty_stroke_loses)
{
    for (int number = 1; number <= campaign_level_count(); number++) {
        struct level *level = campaign_load(number);
        uint64_t seed = (uint64_t)level->settings[LEVEL_SEED];
        cr_expect_eq(stars_of(level, seed, &level->solution), 3, "%s", level->id);
        cr_expect_eq(stars_of(level, seed, &(struct path){0}), 0, "%s", level->id);
        cr_expect(level->name[0] != '\0', "%s", level->id);
        cr_expect(level->tip[0] != '\0', "%s", level->id);
        level_destroy(level);
    }
}

Test(campaign, the_first_level_forgives_any_box_round_the_dog)
{
    struct level *level = campaign_load(1);
    for (int half = 88; half <= 216; half += 64)
        for (int top = 400; top <= 528; top += 64) {
            vec2 box[] = {
                {640 - half, 656}, {640 - half, top}, {640 + half, top}, {640 + half, 656}};
            cr_expect_gt(stars_of(level, 1, &(struct path){box, 4, 0}), 0, "%d, %d", half, top);
        }
    level_destroy(level);
}

/* The farthest that the swarm takes a line from where it would lie without any bees. */
static double swarm_moves(const struct level *level, const struct path *stroke)
{
    struct level *empty = level_copy(level);
    for (size_t i = 0; i < empty->sections[LEVEL_HIVES].count; i++)
        empty->sections[LEVEL_HIVES].items[i].numbers[HIVE_BEES] = 0;
    struct sim_round *calm = sim_round_start(empty, 1, stroke);
    struct sim_round *stormy = sim_round_start(level, 1, stroke);
    double farthest = 0;
    while (sim_round_tick(stormy) && sim_round_tick(calm))
        farthest = real_max(farthest, vec_distance(sim_round_view(calm)->line.pose.position,
                                                   sim_round_view(stormy)->line.pose.position));
    sim_round_destroy(calm);
    sim_round_destroy(stormy);
    level_destroy(empty);
    return farthest;
}

Test(campaign, the_swarm_shoves_and_lifts_careless_lines)
{
    static const char *const careless[][2] = {
        {"cork", "360,400 408,400 408,464 360,464"},
        {"geyser", "472,416 808,416"},
    };
    for (size_t i = 0; i < sizeof careless / sizeof *careless; i++) {
        struct level *level = campaign_load(campaign_find(careless[i][0]));
        struct error error;
        struct path stroke = {0};
        cr_assert(level_parse_stroke(careless[i][1], &stroke, &error));
        cr_expect_eq(stars_of(level, 1, &stroke), 0, "%s", level->id);
        cr_expect_gt(swarm_moves(level, &stroke), 100, "%s", level->id);
        path_free(&stroke);
        level_destroy(level);
    }
}

Test(campaign, every_file_in_the_levels_folder_is_in_the_game)
{
    struct outcome files = shell("ls " SOURCE_ROOT "/levels | grep -cv '[.]txt$'");
    cr_assert_eq(strtol(files.out, NULL, 10), campaign_level_count());
}
