/* What the words over a round may cover. */
#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

#include "rounds.h"
#include "savethedog/base/memory.h"
#include "savethedog/level/campaign.h"

Test(banner, changes_no_cell_but_those_of_its_letters_and_hides_no_dog)
{
    for (int number = 1; number <= 60; number += 7) {
        struct level *level = campaign_load(number);
        struct sim_round *round = sim_round_start(level, level_seed(level), &level->solution);
        sim_round_finish(round);
        struct painter painter = painter_for(80, 24, GLYPHS_BRAILLE);
        struct backdrop backdrop = {0};
        backdrop_draw(&backdrop, &painter, level);
        scene_draw(&painter, sim_round_view(round), MOMENT_AT_REST);
        canvas_finish(painter.canvas);
        enum { CELLS = 80 * 24 };
        struct cell *before = memory_new(CELLS, sizeof *before);
        memcpy(before, painter.canvas->cells, CELLS * sizeof *before);
        hud_lettering(&painter, sim_round_view(round), NULL, MOMENT_AT_REST);
        canvas_finish(painter.canvas);
        for (size_t i = 0; i < CELLS; i++) {
            const struct cell *after = &painter.canvas->cells[i];
            if (before[i].layer == LAYER_DOG)
                cr_assert_eq(after->layer, before[i].layer, "in level %d", number);
            if (before[i].layer < LAYER_LETTERING && after->layer < LAYER_LETTERING)
                cr_assert_eq(after->ground, before[i].ground, "in level %d", number);
        }
        cr_assert_gt(
            count_layer(painter.canvas, LAYER_MARK) + count_layer(painter.canvas, LAYER_TEXT), 12);
        free(before);
        backdrop_free(&backdrop);
        canvas_destroy(painter.canvas);
        sim_round_destroy(round);
        level_destroy(level);
    }
}

static int count_bodies(const struct canvas *canvas)
{
    return count_layer(canvas, LAYER_THING) + count_layer(canvas, LAYER_DOG) +
           count_layer(canvas, LAYER_BEE) + count_layer(canvas, LAYER_LINE);
}

static struct bounds write_words(const struct painter *painter, const struct sim_view *view)
{
    hud_lettering(painter, view, NULL, MOMENT_AT_REST);
    const char *why = "A bee got in under the left end of the line.";
    return hud_note(painter, view,
                    (struct hud_note){.text = view->outcome.phase == SIM_LOST ? why : ""});
}

/* In cells. It destroys the round. */
static int bodies_hidden_by_words(struct sim_round *round)
{
    const struct sim_view *view = sim_round_view(round);
    struct painter painter = painter_for(80, 24, GLYPHS_BRAILLE);
    struct moment moment = {.between = 1, .after_outcome = SCENE_AFTERMATH_SECONDS};
    if (sim_outcome_is_final(&view->outcome))
        moment.words = (struct words){.outcome = hud_outcome_bounds(&painter, view, NULL),
                                      .note = write_words(&painter, view)};
    struct backdrop backdrop = {0};
    backdrop_draw(&backdrop, &painter, view->level);
    scene_draw(&painter, view, moment);
    canvas_finish(painter.canvas);
    int hidden = count_bodies(painter.canvas);
    write_words(&painter, view);
    canvas_finish(painter.canvas);
    hidden -= count_bodies(painter.canvas);
    backdrop_free(&backdrop);
    canvas_destroy(painter.canvas);
    sim_round_destroy(round);
    return hidden;
}

Test(banner, no_words_hide_a_body_or_the_line_anywhere_in_the_campaign)
{
    vec2 in_a_corner[] = {{1100, 200}, {1200, 200}};
    const struct path useless = {in_a_corner, COUNT_OF(in_a_corner), COUNT_OF(in_a_corner)};
    for (int number = 1; number <= campaign_level_count(); number++) {
        struct level *level = campaign_load(number);
        cr_expect_eq(bodies_hidden_by_words(sim_round_create(level, 1)), 0, "before level %d",
                     number);
        const struct path lines[] = {level->solution, useless};
        for (size_t i = 0; i < COUNT_OF(lines); i++) {
            struct sim_round *round = sim_round_start(level, level_seed(level), &lines[i]);
            sim_round_finish(round);
            int hidden = bodies_hidden_by_words(round);
            cr_expect_eq(hidden, 0, "%d cells after line %zu in level %d", hidden, i, number);
        }
        level_destroy(level);
    }
}

/* In rows, with its stars. */
static int height_of_outcome(const struct painter *painter, const struct sim_view *view)
{
    struct bounds box = hud_outcome_bounds(painter, view, NULL);
    cr_assert_geq(box.low.x, viewport_bounds(&painter->viewport).low.x);
    cr_assert_leq(box.high.x, viewport_bounds(&painter->viewport).high.x);
    return (int)lround((box.high.y - box.low.y) / pixel_size(painter) / 2);
}

Test(banner, nearly_every_win_has_room_for_large_letters_and_none_for_more_than_a_third_of_the_rows)
{
    struct painter painter = painter_for(80, 24, GLYPHS_BRAILLE);
    int typed = 0;
    for (int number = 1; number <= campaign_level_count(); number++) {
        struct level *level = campaign_load(number);
        struct sim_round *round = sim_round_start(level, level_seed(level), &level->solution);
        sim_round_finish(round);
        int rows = height_of_outcome(&painter, sim_round_view(round));
        cr_expect_leq(rows, 8, "in level %d", number);
        typed += rows == 1;
        sim_round_destroy(round);
        level_destroy(level);
    }
    cr_expect_leq(typed, campaign_level_count() / 10);
    canvas_destroy(painter.canvas);
}
