/* The search wins small levels of each goal and of each kind of rigging. */
#include "levels.h"
#include "savethedog/solve/solve.h"

TestSuite(material, .init = sim_silence_engine);

#define NO_BEES "hives: [{at: [60, 60], bees: 0}]\n"
#define FALLING_DOG "format: 1\ncountdown: 3\nink: 800\ndogs: [at: [640, 420]]\n" NO_BEES
#define WALKER                                                                                     \
    "format: 1\ngoal: reach\ncountdown: 5\nink: 500\n" NO_BEES                                     \
    "dogs: [{kind: walker, at: [400, 500], speed: 200, waits: 0}]\n"

static void assert_solved(const char *text)
{
    struct level *level = level_of("test", text);
    cr_assert_eq(stars_of(level, 1, &(struct path){0}), 0, "it needs no line");
    struct solve_result result = solve_level(level, &(struct solve_options){.most_ticks = 300000});
    cr_assert_gt(stars_of(level, 1, &result.stroke), 0);
    path_free(&result.stroke);
    level_destroy(level);
}

Test(material, a_walker_gets_over_a_pit)
{
    assert_solved(WALKER "terrain: [box: [0, 544, 560, 160], box: [800, 544, 480, 160]]\n"
                         "props: [{kind: bone, at: [940, 512]}]");
}

Test(material, a_walker_gets_up_a_cliff)
{
    assert_solved(WALKER "terrain: [box: [0, 544, 800, 160], box: [800, 432, 480, 272]]\n"
                         "props: [{kind: bone, at: [940, 400]}]");
}

Test(material, a_dog_is_hung_from_nails)
{
    assert_solved(FALLING_DOG
                  "props: [{kind: nail, at: [400, 330]}, {kind: nail, at: [860, 380]}]");
}

Test(material, a_dog_is_hung_from_a_balloon)
{
    assert_solved(FALLING_DOG "props: [{kind: balloon, at: [720, 130], lift: 11}]");
}

Test(material, a_flower_is_hidden_so_that_the_bees_go_on_to_the_bear, .disabled = SANITIZED)
{
    assert_solved("format: 1\ngoal: sting\ncountdown: 6\nink: 400\ndogs: [at: [1160, 596]]\n"
                  "terrain: [box: [0, 640, 1280, 64]]\nhives: [{at: [120, 440], bees: 3}]\n"
                  "props: [{kind: flower, at: [300, 600], seconds: 20, range: 300},"
                  " {kind: bear, at: [760, 576], stings: 2}]");
}
