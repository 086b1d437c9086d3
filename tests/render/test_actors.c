/* Real rounds, read back from the cells that a player would see. */
#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

#include "savethedog/base/memory.h"
#include "savethedog/base/text.h"
#include "savethedog/canvas/blocks.h"
#include "savethedog/level/campaign.h"
#include "savethedog/render/hud.h"
#include "support/sim_fixture.h"

static struct painter painter_for(int columns, int rows, enum glyph_set glyphs)
{
    text_use_utf8();
    struct canvas *canvas =
        canvas_create(columns, rows, (struct look){.glyphs = glyphs, .colours = 256});
    return (struct painter){canvas, scene_viewport(hud_world_area(canvas_area(canvas)))};
}

static void draw(const struct painter *painter, const struct sim_view *view, double after_outcome,
                 struct scene_memory *memory)
{
    canvas_clear(painter->canvas);
    scene_draw_in(painter, theme_of_level(view->level), view,
                  (struct moment){.between = 1, .after_outcome = after_outcome}, memory);
    canvas_finish(painter->canvas);
}

static int count_glyph(const struct canvas *canvas, enum layer layer, wchar_t glyph)
{
    int count = 0;
    for (int i = 0; i < canvas->columns * canvas->rows; i++)
        count += canvas->cells[i].layer == layer && (glyph == 0 || canvas->cells[i].glyph == glyph);
    return count;
}

static int count_layer(const struct canvas *canvas, enum layer layer)
{
    return count_glyph(canvas, layer, 0);
}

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
        draw(&painter, &without_bees, 0, NULL);
        int line = count_layer(painter.canvas, LAYER_LINE);
        draw(&painter, view, 0, &memory);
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
            draw(&painter, view, 0, &memory);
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

static struct sim_round *round_with_stroke(const char *yaml, vec2 from, vec2 to)
{
    struct level *level = fixture_level(yaml);
    vec2 ends[] = {from, to};
    return sim_round_start(level, 1, &(struct path){ends, 2, 2});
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
        draw(&painter, sim_round_view(round), 0, NULL);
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
    draw(&painter, sim_round_view(round), 2, NULL);
    cr_assert_gt(count_layer(painter.canvas, LAYER_BEE), 0);
    const struct bounds pen = {{256, 448}, {544, 672}};
    for (int row = 0; row < 24; row++)
        for (int column = 0; column < 80; column++)
            cr_assert(canvas_cell(painter.canvas, column, row)->layer != LAYER_BEE ||
                          bounds_contain(pen, cell_centre(&painter, column, row)),
                      "at %d, %d", column, row);
    canvas_destroy(painter.canvas);
}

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
        draw(&painter, view, 0, &memory);
        cr_assert(sim_round_tick(round));
    }
    int remains[3];
    const int waits[] = {0, 30, 60}; /* ticks */
    for (size_t i = 0; i < COUNT_OF(waits); i++) {
        for (int tick = 0; tick < waits[i]; tick++)
            sim_round_tick(round);
        draw(&painter, view, 0, NULL);
        remains[i] = -count_layer(painter.canvas, LAYER_THING);
        draw(&painter, view, 0, &memory);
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
    draw(&painter, sim_round_view(round), 0, NULL);
    int standing = top_of_dog(painter.canvas);
    cr_assert_eq(count_glyph(painter.canvas, LAYER_DOG, L'-'), 2);
    draw(&painter, sim_round_view(round), 0.7, NULL);
    cr_assert_lt(top_of_dog(painter.canvas), standing);
    draw(&painter, sim_round_view(round), INFINITY, NULL);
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
    draw(&painter, sim_round_view(round), INFINITY, NULL);
    int standing = top_of_dog(painter.canvas);
    for (int tenths = 0; tenths < 16; tenths++) {
        draw(&painter, sim_round_view(round), tenths / 10.0, NULL);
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
    draw(&painter, sim_round_view(round), INFINITY, NULL);
    int standing = top_of_dog(painter.canvas);
    draw(&painter, sim_round_view(round), 0.7, NULL);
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
    draw(&painter, sim_round_view(round), INFINITY, NULL);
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
        draw(&painter, sim_round_view(round), 0, NULL);
        int whole = count_layer(painter.canvas, LAYER_DOG);
        int scenery = count_layer(painter.canvas, LAYER_NET);
        sim_round_finish(round);
        draw(&painter, sim_round_view(round), INFINITY, NULL);
        cr_expect_geq(count_layer(painter.canvas, LAYER_GUIDE) +
                          count_layer(painter.canvas, LAYER_NET) - scenery,
                      20, "in level %zu", i);
        cr_expect_geq(count_layer(painter.canvas, LAYER_DOG), whole * 0.8, "in level %zu", i);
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
        draw(&painter, view, 0, NULL);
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
        draw(&painter, sim_round_view(round), 0, NULL);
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
    draw(&painter, sim_round_view(round), 0, NULL);
    int before = count_layer(painter.canvas, LAYER_DOG);
    sim_round_finish(round);
    draw(&painter, sim_round_view(round), INFINITY, NULL);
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
        draw(&painter, sim_round_view(round), INFINITY, NULL);
        swollen[i] = count_layer(painter.canvas, LAYER_MARK);
        canvas_destroy(painter.canvas);
    }
    cr_assert_gt(swollen[1], 20);
    cr_assert_lt(swollen[1], swollen[0] * 0.8);
}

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

Test(dog, keeps_its_legs_on_the_line)
{
    struct level *level = fixture_level(
        "format: 1\nterrain: [box: [0, 640, 1280, 64]]\nhives: [{at: [100, 100], bees: 0}]\n"
        "dogs: [at: [640, 560]]\nsolution: [[440, 630], [840, 630]]\n");
    struct sim_round *round = fixture_round(level, 1);
    for (int tick = 0; tick < 90; tick++)
        sim_round_tick(round);
    struct painter painter = painter_for(80, 24, GLYPHS_BRAILLE);
    draw(&painter, sim_round_view(round), 0, NULL);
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
        moment.words =
            (struct words){hud_outcome_bounds(&painter, view, NULL), write_words(&painter, view)};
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

Test(line, goes_in_front_of_a_walkers_sign)
{
    struct sim_round *round = sim_round_create(
        fixture_level("format: 1\nterrain: [box: [0, 640, 1280, 64]]\nhives: [at: [100, 100]]\n"
                      "dogs: [{kind: walker, at: [400, 596]}]\n"),
        1);
    sim_round_draw(round, (vec2){536, 400});
    sim_round_draw(round, (vec2){536, 630});
    struct painter painter = painter_for(80, 24, GLYPHS_BRAILLE);
    draw(&painter, sim_round_view(round), 0, NULL);
    cr_expect_eq(count_glyph(painter.canvas, LAYER_THING, L'►'), 1);
    for (int row = 14; row < 21; row++)
        cr_expect_eq(canvas_cell(painter.canvas, 33, row)->layer, LAYER_LINE, "row %d", row);
    canvas_destroy(painter.canvas);
    sim_round_destroy(round);
}
