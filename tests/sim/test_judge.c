/* The judge must be able to fail: each test doctors one tick of a fair round. */
#include <criterion/criterion.h>
#include <stdlib.h>

#include "support/energy.h"
#include "support/sim_fixture.h"

static const struct level *level;
static struct picture before, after;

/* A bee sits on the flat roof, at y = 540, of a shelter. A slab floats at y = 200 to 216. */
static void take_pictures(void)
{
    level = fixture_level(
        "format: 1\nterrain: [{box: [0, 640, 1280, 64]}, {box: [100, 200, 400, 16]}]\n"
        "dogs: [{at: [640, 596]}]\nhives: [{at: [640, 300], bees: 1}]\n"
        "solution: [[540, 660], [540, 540], [740, 540], [740, 660]]\n");
    struct sim_round *round = fixture_round(level, 1);
    for (int tick = 0; tick < 200; tick++)
        sim_round_tick(round);
    picture_take(&before, round);
    cr_assert(sim_round_tick(round));
    picture_take(&after, round);
    cr_assert_eq(judge_tick(level, &before, &after), FAULT_NONE);
}

static void free_pictures(void)
{
    picture_free(&before);
    picture_free(&after);
}

TestSuite(judge, .init = take_pictures, .fini = free_pictures);

static enum fault with_bee_going(vec2 from, vec2 to)
{
    before.bees[0].position = from;
    after.bees[0].position = to;
    return judge_tick(level, &before, &after);
}

static void move_line(struct picture *picture, vec2 by)
{
    for (size_t i = 0; i < picture->shape_count; i++)
        if (picture->shapes[i].category == SIM_LINE)
            picture->shapes[i].capsule = capsule_moved(picture->shapes[i].capsule, by);
}

Test(judge, it_sees_a_bee_cross_the_line_or_terrain)
{
    cr_assert_eq(with_bee_going((vec2){600, 531}, (vec2){600, 549}), FAULT_BEE_CROSSED);
    cr_assert_eq(with_bee_going((vec2){300, 198}, (vec2){300, 218}), FAULT_BEE_CROSSED);
    cr_assert_eq(with_bee_going((vec2){97, 204}, (vec2){106, 197}), FAULT_NONE, "round a corner");
}

Test(judge, it_sees_a_bee_come_out_beyond_the_line)
{
    after.bees[0].came_out = true;
    after.bees[0].door = after.bees[0].position = (vec2){600, 550};
    cr_assert_eq(judge_tick(level, &before, &after), FAULT_BEE_CROSSED);
}

Test(judge, it_sees_the_line_sweep_over_a_bee)
{
    move_line(&after, (vec2){0, -20});
    cr_assert_eq(with_bee_going((vec2){600, 530}, (vec2){600, 530}), FAULT_BEE_CROSSED);
}

Test(judge, it_sees_a_bee_inside_the_line_or_terrain)
{
    cr_assert_eq(with_bee_going((vec2){600, 531}, (vec2){600, 536}), FAULT_BEE_INSIDE);
    cr_assert_eq(with_bee_going((vec2){300, 680}, (vec2){300, 680}), FAULT_BEE_INSIDE);
}

Test(judge, it_sees_a_sting_through_the_line)
{
    after.bees[0].stung = true;
    cr_assert_eq(with_bee_going((vec2){630, 530}, (vec2){630, 530}), FAULT_STING_THROUGH);
    cr_assert_eq(with_bee_going((vec2){600, 555}, (vec2){600, 555}), FAULT_NONE);
}

Test(judge, it_sees_the_line_in_the_ground_or_the_dog)
{
    after.bees[0].alive = false;
    move_line(&after, (vec2){0, 10});
    cr_assert_eq(judge_tick(level, &before, &after), FAULT_SOLID_INSIDE);
    move_line(&before, (vec2){70, -10});
    move_line(&after, (vec2){70, -20});
    cr_assert_eq(judge_tick(level, &before, &after), FAULT_SOLID_INSIDE);
}

Test(judge, it_sees_the_line_jump_through_terrain)
{
    after.bees[0].alive = false;
    move_line(&before, (vec2){-400, -440});
    move_line(&after, (vec2){-400, -310});
    cr_assert_eq(judge_tick(level, &before, &after), FAULT_SOLID_CROSSED);
}

Test(judge, it_sees_a_number_go_bad)
{
    cr_assert_eq(with_bee_going((vec2){600, 500}, (vec2){NAN, 500}), FAULT_NOT_A_NUMBER);
}

Test(judge, it_sees_a_resting_line_creep)
{
    cr_assert_eq(judge_rest(&before, &after), FAULT_NONE);
    move_line(&after, (vec2){1, 0});
    cr_assert_eq(judge_rest(&before, &after), FAULT_RESTLESS);
}

Test(judge, it_sees_a_dog_thrown_up_by_nothing)
{
    struct energy_books books = {0};
    before.bee_count = after.bee_count = 0;
    cr_assert_eq(judge_energy(&books, level, &before), FAULT_NONE);
    cr_assert_eq(judge_energy(&books, level, &after), FAULT_NONE);
    after.solids[1].velocity.y = -200;
    cr_assert_eq(judge_energy(&books, level, &after), FAULT_ENERGY_GAINED);
    energy_books_free(&books);
}

Test(judge, it_sees_one_dog_inside_another_and_one_prop_inside_another)
{
    after.bees[0].alive = false;
    move_line(&before, (vec2){70, -20});
    move_line(&after, (vec2){70, -20});
    static const enum sim_category sorts[] = {SIM_DOG, SIM_PROP};
    for (size_t sort = 0; sort < 2; sort++) {
        for (size_t i = 0; i < after.shape_count; i++)
            if (after.shapes[i].category != SIM_TERRAIN)
                after.shapes[i].category = sorts[sort];
        cr_assert_eq(judge_tick(level, &before, &after), FAULT_SOLID_INSIDE);
    }
}

Test(judge, it_sees_a_rope_stretch_and_a_line_leave_its_nail)
{
    after.ties = realloc(after.ties, sizeof *after.ties);
    after.tie_count = 1;
    after.ties[0] = (struct pictured_tie){{640, 440}, {640, 540}, 100};
    cr_assert_eq(judge_tick(level, &before, &after), FAULT_NONE);
    after.ties[0].length = 90;
    cr_assert_eq(judge_tick(level, &before, &after), FAULT_ROPE_STRETCHED);
    after.ties[0] = (struct pictured_tie){{640, 530}, {640, 537}, 0};
    cr_assert_eq(judge_tick(level, &before, &after), FAULT_NAIL_LEFT);
}
