/* What the last picture of a round shows of how it ended. */
#include <criterion/criterion.h>

#include "rounds.h"

#define NO_BEES "format: 1\ncountdown: 4\nhives: [{at: [100, 100], bees: 0}]\n"

/* The line is out of the way, and falls out of the picture. */
static struct painter picture_of_loss(const char *yaml)
{
    struct sim_round *round = round_with_stroke(yaml, (vec2){40, 300}, (vec2){120, 300});
    sim_round_finish(round);
    cr_assert_eq(sim_round_view(round)->outcome.phase, SIM_LOST);
    struct painter painter = painter_for(80, 24, GLYPHS_BRAILLE);
    draw_round(&painter, sim_round_view(round), SCENE_AFTERMATH_SECONDS, NULL);
    sim_round_destroy(round);
    return painter;
}

static int count_scraps(const char *yaml)
{
    struct painter painter = picture_of_loss(yaml);
    int count = 0;
    for (const wchar_t *scrap = L"◣◥◢◤"; *scrap != 0; scrap++)
        count += count_glyph(painter.canvas, LAYER_NET, *scrap);
    canvas_destroy(painter.canvas);
    return count;
}

Test(ending, broken_glass_and_a_burst_balloon_leave_scraps)
{
    cr_expect_eq(count_scraps(NO_BEES "dogs: [at: [640, 356]]\n"), 0);
    cr_expect_geq(count_scraps(NO_BEES
                               "dogs: [at: [640, 356]]\n"
                               "terrain: [{kind: glass, box: [500, 400, 400, 16], strength: 1}]\n"),
                  8);
    cr_expect_geq(count_scraps(NO_BEES "dogs: [at: [640, 400]]\n"
                                       "props: [{kind: balloon, at: [640, 228], lift: 12}]\n"
                                       "hazards: [{kind: spikes, box: [500, 64, 280, 32]}]\n"),
                  3);
}

Test(ending, a_spout_of_lava_reaches_up_to_a_burnt_dog)
{
    struct painter painter = picture_of_loss(
        NO_BEES "dogs: [at: [640, 400]]\nhazards: [{kind: lava, box: [400, 608, 480, 96]}]\n");
    struct cell_place place = cell_place_of(&painter, (vec2){640, 590});
    int rows = 0;
    while (canvas_cell(painter.canvas, place.column, place.row - rows)->layer == LAYER_NET)
        rows++;
    cr_expect_geq(rows, 3);
    cr_expect_eq(canvas_cell(painter.canvas, place.column, place.row - rows)->layer, LAYER_MARK);
    canvas_destroy(painter.canvas);
}

Test(ending, a_second_dog_on_its_way_into_the_water_is_afloat_too)
{
    struct painter painter =
        picture_of_loss(NO_BEES "dogs: [at: [500, 400], at: [900, 370]]\n"
                                "hazards: [{kind: water, box: [300, 544, 900, 160]}]\n");
    const struct cell *first = cell_holding(&painter, (vec2){500, 550});
    const struct cell *second = cell_holding(&painter, (vec2){900, 550});
    cr_expect_eq(first->layer, LAYER_MARK, "a lifebelt");
    cr_expect_eq(second->layer, LAYER_MARK);
    canvas_destroy(painter.canvas);
}

Test(ending, two_dogs_side_by_side_have_different_coats)
{
    struct painter painter =
        picture_of_loss(NO_BEES "goal: reach\ndogs: [at: [416, 596], at: [864, 596]]\nterrain: "
                                "[box: [300, 640, 700, 64]]\n");
    const struct cell *first = cell_holding(&painter, (vec2){416, 596});
    const struct cell *second = cell_holding(&painter, (vec2){864, 596});
    cr_assert(first->layer == LAYER_DOG && second->layer == LAYER_DOG);
    cr_expect_neq(colour_full(first->ground), colour_full(second->ground));
    cr_expect_neq(colour_full(first->ground), colour_full(second->foreground));
    canvas_destroy(painter.canvas);
}
