/* Whether bees can be counted, and are shown on their own side of things. */
#include <criterion/criterion.h>

#include "rounds.h"
#include "savethedog/level/campaign.h"

/* Each patch of bee cells that shares no edge with another has one top left corner. */
static int count_separate_bees(const struct canvas *canvas)
{
    int count = 0;
    for (int row = 1; row < canvas->rows; row++)
        for (int column = 0; column < canvas->columns; column++)
            count += canvas_cell(canvas, column, row)->layer == LAYER_BEE &&
                     (column == 0 || canvas_cell(canvas, column - 1, row)->layer != LAYER_BEE) &&
                     canvas_cell(canvas, column, row - 1)->layer != LAYER_BEE;
    return count;
}

static int count_living_bees(const struct sim_view *view)
{
    int count = 0;
    for (size_t i = 0; i < view->bee_count; i++)
        count += view->bees[i].alive;
    return count;
}

static void check_heap(int columns, int rows, enum glyph_set glyphs, wchar_t eye)
{
    struct sim_round *round = fixture_round(
        fixture_level(FIXTURE_MEADOW FIXTURE_DOME "hives: [{at: [240, 240], bees: 12}]\n"), 1);
    const struct sim_view *view = sim_round_view(round);
    struct painter painter = painter_for(columns, rows, glyphs);
    struct scene_memory memory = {0};
    while (sim_round_tick(round) && view->outcome.phase == SIM_RUNNING) {
        if (view->tick % 5 != 0)
            continue;
        struct sim_view without_bees = *view;
        without_bees.bee_count = 0;
        draw_round(&painter, &without_bees, 0, NULL);
        int line = count_layer(painter.canvas, LAYER_LINE);
        draw_round(&painter, view, 0, &memory);
        cr_assert_eq(count_layer(painter.canvas, LAYER_LINE), line);
        int bees = count_living_bees(view);
        cr_assert_eq(count_glyph(painter.canvas, LAYER_BEE, eye), bees, "at tick %d in %d columns",
                     view->tick, columns);
        if (columns == 80)
            cr_assert_eq(count_separate_bees(painter.canvas), bees, "at tick %d in %d columns",
                         view->tick, columns);
    }
    cr_assert_geq(count_living_bees(view), 10);
    canvas_destroy(painter.canvas);
}

Test(heap, each_bee_can_be_counted_and_the_line_stays_whole)
{
    check_heap(80, 24, GLYPHS_BRAILLE, L'•');
    check_heap(80, 24, GLYPHS_ASCII, L'o');
    check_heap(120, 40, GLYPHS_BRAILLE, L'●');
    check_heap(160, 46, GLYPHS_BRAILLE, L'●');
}

/* The number in the tag for those that have no room. */
static int count_hidden_bees(const struct canvas *canvas)
{
    int count = 0;
    for (int i = 0; i < canvas->columns * canvas->rows; i++) {
        const struct cell *cell = &canvas->cells[i];
        if (cell->layer == LAYER_MARK && cell->glyph >= L'0' && cell->glyph <= L'9')
            count = 10 * count + (cell->glyph - L'0');
    }
    return count;
}

static int count_bees_in_view(const struct painter *painter, const struct sim_view *view)
{
    int count = 0;
    for (size_t i = 0; i < view->bee_count; i++) {
        const struct sim_bee *bee = &view->bees[i];
        count += bee->alive &&
                 bounds_overlap(viewport_bounds(&painter->viewport),
                                bounds_around(bee->position, bee->position, 2 * bee->radius));
    }
    return count;
}

Test(heap, every_bee_of_the_campaign_is_shown_apart_or_told_in_a_tag)
{
    int most_told = 0;
    for (int number = 1; number <= campaign_level_count(); number++) {
        struct level *level = campaign_load(number);
        struct sim_round *round = sim_round_start(level, level_seed(level), &level->solution);
        const struct sim_view *view = sim_round_view(round);
        struct painter painter = painter_for(80, 24, GLYPHS_BRAILLE);
        struct scene_memory memory = {0};
        while (sim_round_tick(round) && view->outcome.phase == SIM_RUNNING) {
            if (view->tick % 30 != 0)
                continue;
            draw_round(&painter, view, 0, &memory);
            int told = count_hidden_bees(painter.canvas);
            int eyes = count_glyph(painter.canvas, LAYER_BEE, L'•') +
                       count_glyph(painter.canvas, LAYER_BEE, L'●');
            cr_expect_eq(eyes + told, count_bees_in_view(&painter, view), "in level %d at tick %d",
                         number, view->tick);
            /* Big ones are apart within cells that they may share. */
            if (count_glyph(painter.canvas, LAYER_BEE, L'●') == 0)
                cr_expect_eq(count_separate_bees(painter.canvas), eyes, "in level %d at tick %d",
                             number, view->tick);
            most_told = int_max(most_told, told);
        }
        canvas_destroy(painter.canvas);
        sim_round_destroy(round);
        level_destroy(level);
    }
    cr_expect_gt(most_told, 0);
}

Test(heap, no_bee_is_shown_under_the_plank_that_holds_it_up)
{
    struct sim_round *round = fixture_round(
        fixture_level(
            "format: 1\ncountdown: 6\ndogs: [at: [640, 596]]\n"
            "hives: [{kind: rammer, at: [640, 100], bees: 16}]\n"
            "terrain: [box: [0, 640, 1280, 64], box: [0, 0, 528, 640], box: [752, 0, 528, 640]]\n"
            "props: [{kind: spinner, box: [528, 312, 224, 16], speed: 0}]\n"
            "solution: [[544, 24], [560, 24]]\n"),
        1);
    struct painter painter = painter_for(80, 24, GLYPHS_BRAILLE);
    for (int second = 1; second < 6; second++) {
        while (sim_round_view(round)->tick < second * SIM_TICKS_PER_SECOND)
            sim_round_tick(round);
        draw_round(&painter, sim_round_view(round), 0, NULL);
        cr_assert_gt(count_layer(painter.canvas, LAYER_BEE), 0);
        for (int row = cell_place_of(&painter, (vec2){0, 336}).row; row < 24; row++)
            for (int column = 0; column < 80; column++)
                cr_assert_neq(canvas_cell(painter.canvas, column, row)->layer, LAYER_BEE);
    }
    canvas_destroy(painter.canvas);
}

Test(heap, no_bee_is_shown_outside_a_thin_wall_that_shuts_it_in)
{
    struct sim_round *round =
        fixture_round(fixture_level("format: 1\ncountdown: 4\ndogs: [at: [1100, 596]]\n"
                                    "hives: [{at: [400, 560], bees: 10}]\n"
                                    "terrain: [box: [0, 640, 1280, 64], box: [256, 448, 288, 32],"
                                    " box: [256, 448, 16, 192], box: [528, 448, 16, 192]]\n"
                                    "solution: [[40, 600], [80, 600]]\n"),
                      1);
    sim_round_finish(round);
    cr_assert_eq(sim_round_view(round)->outcome.phase, SIM_WON);
    struct painter painter = painter_for(80, 24, GLYPHS_BRAILLE);
    draw_round(&painter, sim_round_view(round), 2, NULL);
    cr_assert_gt(count_layer(painter.canvas, LAYER_BEE), 0);
    const struct bounds pen = {{256, 448}, {544, 672}};
    for (int row = 0; row < 24; row++)
        for (int column = 0; column < 80; column++)
            cr_assert(canvas_cell(painter.canvas, column, row)->layer != LAYER_BEE ||
                          bounds_contain(pen, cell_centre(&painter, column, row)),
                      "at %d, %d", column, row);
    canvas_destroy(painter.canvas);
}
