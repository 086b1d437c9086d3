/* The dog and the line in real rounds, and how their ends are shown. */
#include <criterion/criterion.h>

#include "rounds.h"
#include "savethedog/base/memory.h"

Test(line, burns_away_in_lava_rather_than_vanishing)
{
    struct sim_round *round =
        round_with_stroke(FIXTURE_MEADOW "hives: [{at: [1200, 100], bees: 0}]\n"
                                         "hazards: [{kind: lava, box: [0, 560, 400, 80]}]\n",
                          (vec2){200, 200}, (vec2){220, 500});
    const struct sim_view *view = sim_round_view(round);
    struct painter painter = painter_for(80, 24, GLYPHS_BRAILLE);
    struct scene_memory memory = {0};
    while (view->line.points.count > 0) {
        draw_round(&painter, view, 0, &memory);
        cr_assert(sim_round_tick(round));
    }
    int remains[3];
    const int waits[] = {0, 30, 60}; /* ticks */
    for (size_t i = 0; i < COUNT_OF(waits); i++) {
        for (int tick = 0; tick < waits[i]; tick++)
            sim_round_tick(round);
        draw_round(&painter, view, 0, NULL);
        remains[i] = -count_layer(painter.canvas, LAYER_THING);
        draw_round(&painter, view, 0, &memory);
        remains[i] += count_layer(painter.canvas, LAYER_THING);
    }
    cr_assert_geq(remains[0], 9);
    cr_assert_gt(remains[1], 0);
    cr_assert_eq(remains[2], 0);
    canvas_destroy(painter.canvas);
    sim_round_destroy(round);
}

/* The first row that shows any of a dog. */
static int top_of_dog(const struct canvas *canvas)
{
    int cell = 0;
    while (cell < canvas->columns * canvas->rows && canvas->cells[cell].layer != LAYER_DOG)
        cell++;
    return cell / canvas->columns;
}

Test(dog, sighs_then_leaps_when_saved_and_lands_where_it_stood)
{
    struct sim_round *round =
        fixture_round(fixture_level(FIXTURE_MEADOW "hives: [{at: [100, 100], bees: 0}]\n"), 1);
    sim_round_finish(round);
    struct painter painter = painter_for(80, 24, GLYPHS_BRAILLE);
    draw_round(&painter, sim_round_view(round), 0, NULL);
    int standing = top_of_dog(painter.canvas);
    cr_assert_eq(count_glyph(painter.canvas, LAYER_DOG, L'-'), 2);
    draw_round(&painter, sim_round_view(round), 0.7, NULL);
    cr_assert_lt(top_of_dog(painter.canvas), standing);
    draw_round(&painter, sim_round_view(round), INFINITY, NULL);
    cr_assert_eq(top_of_dog(painter.canvas), standing);
    cr_assert_eq(count_glyph(painter.canvas, LAYER_DOG, L'^'), 2);
    canvas_destroy(painter.canvas);
}

Test(dog, does_not_leap_through_a_low_roof)
{
    struct sim_round *round = fixture_round(
        fixture_level("format: 1\nterrain: [box: [0, 640, 1280, 64], box: [500, 512, 280, 32]]\n"
                      "dogs: [at: [640, 596]]\nhives: [{at: [100, 100], bees: 0}]\n"),
        1);
    sim_round_finish(round);
    struct painter painter = painter_for(80, 24, GLYPHS_BRAILLE);
    draw_round(&painter, sim_round_view(round), INFINITY, NULL);
    int standing = top_of_dog(painter.canvas);
    for (int tenths = 0; tenths < 16; tenths++) {
        draw_round(&painter, sim_round_view(round), tenths / 10.0, NULL);
        cr_assert_eq(top_of_dog(painter.canvas), standing, "after %d tenths", tenths);
    }
    canvas_destroy(painter.canvas);
}

Test(dog, does_not_leap_through_a_long_straight_roof_of_line)
{
    struct level *level =
        fixture_level(FIXTURE_MEADOW "ink: 1200\nhives: [{at: [100, 100], bees: 0}]\n");
    vec2 corners[] = {{400, 628}, {400, 524}, {880, 524}, {880, 628}};
    struct sim_round *round = sim_round_start(level, 1, &(struct path){corners, 4, 4});
    sim_round_finish(round);
    cr_assert_eq(sim_round_view(round)->outcome.phase, SIM_WON);
    struct painter painter = painter_for(80, 24, GLYPHS_BRAILLE);
    draw_round(&painter, sim_round_view(round), INFINITY, NULL);
    int standing = top_of_dog(painter.canvas);
    draw_round(&painter, sim_round_view(round), 0.7, NULL);
    cr_assert_eq(top_of_dog(painter.canvas), standing);
    canvas_destroy(painter.canvas);
    sim_round_destroy(round);
}

Test(dog, is_shown_whole_under_speed_lines_once_it_has_fallen_out_at_a_corner)
{
    struct sim_round *round = fixture_round(
        fixture_level("format: 1\nterrain: [box: [400, 640, 880, 64]]\ndogs: [at: [56, 300]]\n"
                      "hives: [{at: [900, 100], bees: 0}]\nsolution: [[700, 600], [800, 600]]\n"),
        1);
    sim_round_finish(round);
    struct painter painter = painter_for(80, 24, GLYPHS_BRAILLE);
    draw_round(&painter, sim_round_view(round), INFINITY, NULL);
    int top = -1;
    int streak = -1;
    for (int i = 0; i < 80 * 24; i++) {
        const struct cell *cell = &painter.canvas->cells[i];
        top = top < 0 && cell->layer == LAYER_MARK ? i / 80 : top;
        streak = cell->glyph == L'│' && i % 80 < 10 ? i / 80 : streak;
    }
    cr_assert_geq(count_layer(painter.canvas, LAYER_MARK), 16);
    cr_assert(streak >= top - 2 && streak <= top, "rows %d and %d", streak, top);
    canvas_destroy(painter.canvas);
}

Test(loss, a_blast_or_a_splash_stays_in_the_picture_and_leaves_the_dog_whole)
{
    static const char *const levels[] = {
        FIXTURE_MEADOW "hives: [{at: [100, 100], bees: 0}]\n"
                       "props: [{kind: bomb, circle: [740, 616, 24], fuse: 0.5}]\n",
        "format: 1\ndogs: [at: [1220, 300]]\nhives: [{at: [100, 100], bees: 0}]\n"
        "hazards: [{kind: water, box: [800, 512, 480, 192]}]\n"};
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        struct sim_round *round = fixture_round(fixture_level(levels[i]), 1);
        struct painter painter = painter_for(80, 24, GLYPHS_BRAILLE);
        draw_round(&painter, sim_round_view(round), 0, NULL);
        int whole = count_layer(painter.canvas, LAYER_DOG);
        int scenery = count_layer(painter.canvas, LAYER_NET);
        sim_round_finish(round);
        draw_round(&painter, sim_round_view(round), INFINITY, NULL);
        cr_expect_geq(count_layer(painter.canvas, LAYER_GUIDE) +
                          count_layer(painter.canvas, LAYER_NET) - scenery,
                      20, "in level %zu", i);
        cr_expect_geq(count_layer(painter.canvas, LAYER_MARK), whole * 0.8, "in level %zu", i);
        canvas_destroy(painter.canvas);
    }
}

Test(blast, a_bomb_that_hurts_nobody_is_seen_to_go_off_and_leaves_nothing)
{
    struct sim_round *round = fixture_round(
        fixture_level(FIXTURE_MEADOW FIXTURE_DOME
                      "hives: [{at: [240, 240], opens: 9}]\n"
                      "props: [{kind: bomb, circle: [1100, 600, 28], fuse: 1, reach: 300}]\n"),
        1);
    const struct sim_view *view = sim_round_view(round);
    struct painter painter = painter_for(80, 24, GLYPHS_BRAILLE);
    const int ticks[] = {65, 100};
    int flames[] = {0, 0};
    for (size_t i = 0; i < 2; i++) {
        while (view->tick < ticks[i])
            cr_assert(sim_round_tick(round));
        draw_round(&painter, view, 0, NULL);
        for (int cell = 0; cell < 80 * 24; cell++)
            flames[i] += colour_full(painter.canvas->cells[cell].background) == 208;
    }
    cr_expect_gt(flames[0], 8);
    cr_expect_eq(flames[1], 0);
    canvas_destroy(painter.canvas);
}

Test(line, is_one_row_of_braille_on_an_unbroken_wash)
{
    for (int y = 200; y < 232; y += 3) {
        struct sim_round *round = round_with_stroke(
            FIXTURE_MEADOW "hives: [{at: [1200, 100], bees: 0}]\n", (vec2){200, y}, (vec2){600, y});
        struct painter painter = painter_for(80, 24, GLYPHS_BRAILLE);
        draw_round(&painter, sim_round_view(round), 0, NULL);
        colour ink = COLOUR_NONE;
        for (int column = 14; column < 36; column++) {
            int dotted = 0;
            int cells = 0;
            for (int row = 0; row < 24; row++) {
                const struct cell *cell = canvas_cell(painter.canvas, column, row);
                cells += cell->layer == LAYER_LINE;
                if (cell->layer != LAYER_LINE || (cell->glyph & ~0xff) != L'\u2800')
                    continue;
                dotted++;
                ink = ink == COLOUR_NONE ? cell->background : ink;
                cr_assert_eq(cell->background_layer, LAYER_LINE);
                cr_assert_eq(cell->background, ink);
                cr_assert_neq(colour_full(cell->foreground), colour_full(ink));
            }
            cr_assert_eq(dotted, 1, "at a height of %d", y);
            cr_assert_leq(cells, 2);
        }
        canvas_destroy(painter.canvas);
        sim_round_destroy(round);
    }
}

Test(dog, swells_over_all_else_when_stung)
{
    struct sim_round *round =
        fixture_round(fixture_level(FIXTURE_MEADOW "hives: [{at: [200, 500], bees: 1}]\n"), 1);
    struct painter painter = painter_for(80, 24, GLYPHS_BRAILLE);
    draw_round(&painter, sim_round_view(round), 0, NULL);
    int before = count_layer(painter.canvas, LAYER_DOG);
    sim_round_finish(round);
    draw_round(&painter, sim_round_view(round), INFINITY, NULL);
    cr_assert_gt(count_layer(painter.canvas, LAYER_MARK), before * 1.3);
    canvas_destroy(painter.canvas);
}

Test(dog, swells_less_where_it_would_hide_a_roof)
{
    int swollen[2];
    static const char *const levels[] = {
        "format: 1\nterrain: [box: [0, 640, 1280, 64]]\n"
        "dogs: [at: [640, 596]]\nhives: [{at: [100, 590], bees: 1}]\n",
        "format: 1\nterrain: [box: [0, 640, 1280, 64], box: [400, 400, 480, 136]]\n"
        "dogs: [at: [640, 596]]\nhives: [{at: [100, 590], bees: 1}]\n"};
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        struct sim_round *round = fixture_round(fixture_level(levels[i]), 1);
        sim_round_finish(round);
        cr_assert_eq(sim_round_view(round)->outcome.cause.kind, SIM_STING);
        struct painter painter = painter_for(80, 24, GLYPHS_BRAILLE);
        draw_round(&painter, sim_round_view(round), INFINITY, NULL);
        swollen[i] = count_layer(painter.canvas, LAYER_MARK);
        canvas_destroy(painter.canvas);
    }
    cr_assert_gt(swollen[1], 20);
    cr_assert_lt(swollen[1], swollen[0] * 0.8);
}

Test(dog, keeps_its_legs_on_the_line)
{
    struct level *level = fixture_level(
        "format: 1\nterrain: [box: [0, 640, 1280, 64]]\nhives: [{at: [100, 100], bees: 0}]\n"
        "dogs: [at: [640, 560]]\nsolution: [[440, 630], [840, 630]]\n");
    struct sim_round *round = fixture_round(level, 1);
    for (int tick = 0; tick < 90; tick++)
        sim_round_tick(round);
    struct painter painter = painter_for(80, 24, GLYPHS_BRAILLE);
    draw_round(&painter, sim_round_view(round), 0, NULL);
    const int row = 20; /* its upper half is the legs', and its lower half the line's */
    int legs = 0;
    for (int column = 30; column < 50; column++) {
        const struct cell *cell = canvas_cell(painter.canvas, column, row);
        cr_assert_eq(cell->layer, LAYER_LINE);
        legs += cell->background_layer == LAYER_DOG || cell->foreground_layer == LAYER_DOG;
    }
    cr_assert_geq(legs, 2);
    canvas_destroy(painter.canvas);
}

Test(line, goes_in_front_of_a_walkers_sign)
{
    struct sim_round *round = sim_round_create(
        fixture_level("format: 1\nterrain: [box: [0, 640, 1280, 64]]\nhives: [at: [100, 100]]\n"
                      "dogs: [{kind: walker, at: [400, 596]}]\n"),
        1);
    sim_round_draw(round, (vec2){536, 400});
    sim_round_draw(round, (vec2){536, 630});
    struct painter painter = painter_for(80, 24, GLYPHS_BRAILLE);
    draw_round(&painter, sim_round_view(round), 0, NULL);
    cr_expect_eq(count_glyph(painter.canvas, LAYER_THING, L'►'), 1);
    for (int row = 14; row < 21; row++)
        cr_expect_eq(canvas_cell(painter.canvas, 33, row)->layer, LAYER_LINE, "row %d", row);
    canvas_destroy(painter.canvas);
    sim_round_destroy(round);
}
