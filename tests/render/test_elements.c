/* Elements, as the cells that a player is shown. */
#include <criterion/criterion.h>
#include <stdio.h>

#include "savethedog/base/memory.h"
#include "savethedog/base/random.h"
#include "savethedog/base/text.h"
#include "savethedog/level/campaign.h"
#include "savethedog/render/scene.h"
#include "stills.h"
#include "support/shell.h"
#include "support/sim_fixture.h"

static const struct look colourless = {.colours = 0};

static const struct picture *at_rest(const struct level *level)
{
    struct sim_round *round = sim_round_create(level, 1);
    const struct picture *picture =
        picture_of(level, sim_round_view(round), indexed, MOMENT_AT_REST);
    sim_round_destroy(round);
    return picture;
}

Test(elements, a_no_draw_zone_is_hatched_in_every_place_and_lets_it_show_through)
{
    for (int chapter = 1; chapter <= PLACES; chapter++) {
        const struct picture *bare = at_rest(in_chapter(chapter, ""));
        const struct picture *hatched =
            at_rest(in_chapter(chapter, "zones: [{kind: no_draw, box: [0, 512, 1280, 128]}]"));
        int unchanged = 0;
        for (int i = 17 * COLUMNS; i < 20 * COLUMNS; i++) {
            cr_assert_eq(hatched->cells[i].layer >= LAYER_TERRAIN,
                         bare->cells[i].layer >= LAYER_TERRAIN);
            unchanged += hatched->cells[i].ground == bare->cells[i].ground;
        }
        cr_expect_gt(unchanged, 2 * COLUMNS, "chapter %d", chapter);
        cr_expect_gt(count_of_glyph(hatched, L'⡜'), COLUMNS / 2, "chapter %d", chapter);
    }
}

Test(elements, a_portal_goes_round_a_boulder_that_plugs_it)
{
    const struct level *level = fixture_level(
        "format: 1\ntuning: {gravity: 0}\ndogs: [at: [1100, 600]]\nhives: [{at: [100, 600], bees: "
        "0}]\n"
        "zones: [{kind: well, circle: [400, 208, 200], pull: 3600}]\n"
        "props: [{kind: portal, circle: [400, 208, 40]}, {kind: portal, circle: [900, 208, 40]},\n"
        "        {kind: boulder, circle: [530, 208, 72]}]\n");
    const vec2 above_stone = {408, 104};
    cr_expect_lt(cell_at(at_rest(level), above_stone)->layer, LAYER_EFFECT);
    struct sim_round *round = fixture_round(level, 1);
    sim_round_finish(round);
    const struct picture *plugged =
        picture_of(level, sim_round_view(round), indexed, MOMENT_AT_REST);
    cr_expect_eq(cell_at(plugged, above_stone)->layer, LAYER_EFFECT);
}

static int count_white_cells(const struct picture *picture)
{
    int count = 0;
    for (int i = 12 * COLUMNS; i < 16 * COLUMNS; i++)
        count += look_rgb(indexed, picture->cells[i].ground) == 0xffffff;
    return count;
}

#define POND "{kind: water, box: [0, 384, 400, 320]}"

Test(elements, water_spills_only_where_no_bank_holds_it)
{
    cr_expect_gt(count_white_cells(still_of("hazards: [" POND "]", indexed)), 0);
    const struct level *banked =
        fixture_level("format: 1\ndogs: [at: [900, 300]]\nhives: [at: [100, 100]]\n"
                      "terrain: [box: [400, 352, 32, 352]]\nhazards: [" POND "]\n");
    cr_expect_eq(count_white_cells(backdrop_of(banked)), 0);
}

Test(elements, a_no_draw_zone_has_an_edge)
{
    const struct picture *large =
        still_of("zones: [{kind: no_draw, box: [480, 128, 320, 256]}]", indexed);
    cr_expect_eq(cell_at(large, (vec2){792, 144})->glyph, L'╮');
    cr_expect_eq(cell_at(large, (vec2){792, 368})->glyph, L'╯');
}

#define SMALL_ZONE "zones: [{kind: no_draw, box: [480, 192, 96, 64]}]"

Test(elements, a_no_draw_zone_has_words_only_where_its_pencil_cannot_be_shown)
{
    const struct picture *small = still_of(SMALL_ZONE, indexed);
    cr_expect_eq(count_of_glyph(small, L'✎'), 1);
    cr_expect_eq(count_of_glyph(small, L'n'), 0);
    const struct picture *plain =
        still_of("zones: [{kind: no_draw, box: [480, 192, 320, 96]}]", colourless);
    cr_expect_eq(count_of_glyph(plain, L'n'), 2, "of \"no drawing\"");
}

Test(elements, a_no_draw_zone_fades_once_the_line_is_let_go)
{
    const struct level *level = meadow_with(SMALL_ZONE "\nsolution: [[800, 300], [900, 300]]");
    struct sim_round *round = fixture_round(level, 1);
    const struct picture *picture =
        picture_of(level, sim_round_view(round), indexed, MOMENT_AT_REST);
    cr_expect_eq(count_of_glyph(picture, L'✎'), 0);
    cr_expect_eq(count_of_glyph(picture, L'╍'), 0);
    cr_expect_eq(count_of_glyph(picture, L'╱'), 0);
}

Test(elements, zones_that_touch_have_no_edge_between_them)
{
    const struct picture *picture = still_of("zones: [{kind: no_draw, box: [480, 192, 160, 96]},"
                                             " {kind: no_draw, box: [640, 192, 160, 96]}]",
                                             indexed);
    cr_expect_eq(count_of_glyph(picture, L'╰'), 1);
    cr_expect_eq(count_of_glyph(picture, L'╯'), 1);
}

static int cells_with_other_glyphs(const struct picture *first, const struct picture *second)
{
    int count = 0;
    for (int i = 0; i < CELLS; i++)
        count += first->cells[i].glyph != second->cells[i].glyph;
    return count;
}

#define NAIL "props: [{kind: nail, at: [400, 300]}]"
#define ROPE "props: [{kind: rope, line: [[400, 100], [400, 300]]}]"
#define BALLOON "props: [{kind: balloon, at: [400, 172], string: 128}]"
#define FLOWER "props: [{kind: flower, at: [300, 600]}]"

static const struct look every_look[] = {{.colours = COLOURS_24BIT},
                                         {.colours = 256},
                                         {.colours = 0},
                                         {.glyphs = GLYPHS_BLOCKS, .colours = 16},
                                         {.glyphs = GLYPHS_ASCII, .colours = 8}};

Test(elements, bones_flowers_and_rigs_differ_in_shape_in_every_look)
{
    static const char *const props[] = {"",
                                        NAIL,
                                        ROPE,
                                        BALLOON,
                                        FLOWER,
                                        "goal: reach\nprops: [{kind: bone, at: [400, 300]}]",
                                        "props: [{kind: spring, box: [336, 608, 128, 32]}]"};
    for (size_t look = 0; look < COUNT_OF(every_look); look++) {
        const struct picture *pictures[COUNT_OF(props)];
        for (size_t i = 0; i < COUNT_OF(props); i++) {
            pictures[i] = before_round(in_chapter(1, props[i]), every_look[look], MOMENT_AT_REST);
            for (size_t k = 0; k < i; k++)
                cr_expect_geq(cells_with_other_glyphs(pictures[i], pictures[k]), 3,
                              "look %zu: %zu and %zu", look, i, k);
        }
    }
}

Test(elements, a_nail_or_a_ring_shows_that_it_has_caught_the_line_in_every_look)
{
    static const char *const rigs[] = {NAIL, ROPE, BALLOON};
    for (size_t i = 0; i < COUNT_OF(rigs); i++) {
        char yaml[256];
        snprintf(yaml, sizeof yaml, "%s\nsolution: [[300, 300], [500, 300]]", rigs[i]);
        const struct level *level = meadow_with(yaml);
        struct sim_view view = *sim_round_view(fixture_round(level, 1));
        struct sim_thing rig = view.things[0];
        view.things = &rig;
        view.outcome.phase = SIM_DRAWING;
        cr_assert(rig.holds, "%s", rigs[i]);
        for (size_t look = 0; look < COUNT_OF(every_look); look++) {
            rig.holds = true;
            const struct picture *caught =
                picture_of(level, &view, every_look[look], MOMENT_AT_REST);
            rig.holds = false;
            const struct picture *loose =
                picture_of(level, &view, every_look[look], MOMENT_AT_REST);
            cr_expect_gt(cells_with_other_glyphs(caught, loose), 0, "look %zu: %s", look, rigs[i]);
        }
    }
}

Test(elements, a_slack_rope_sags_and_a_taut_one_does_not)
{
    const vec2 middle = {400, 200};
    const struct picture *taut =
        still_of("props: [{kind: rope, line: [[200, 200], [600, 200]]}]", indexed);
    const struct picture *slack =
        still_of("props: [{kind: rope, line: [[200, 200], [600, 200]], slack: 100}]", indexed);
    cr_expect_gt(cell_at(taut, middle)->layer, LAYER_TERRAIN);
    cr_expect_lt(cell_at(slack, middle)->layer, LAYER_TERRAIN);
}

Test(elements, a_flower_shows_how_far_it_is_smelt)
{
    cr_expect_gt(count_of_glyph(still_of(FLOWER, indexed), L'✿'), 3);
}

Test(elements, a_still_picture_shows_which_way_a_spring_pad_throws)
{
    const struct picture *right =
        still_of("props: [{kind: spring, box: [336, 608, 128, 32], tilt: 30}]", colourless);
    const struct picture *left =
        still_of("props: [{kind: spring, box: [336, 608, 128, 32], tilt: -30}]", colourless);
    cr_expect_gt(count_of_glyph(right, L'↗'), 0);
    cr_expect_eq(count_of_glyph(right, L'↖'), 0);
    cr_expect_gt(count_of_glyph(left, L'↖'), 0);
}

#define WIND(push) "zones: [{kind: wind, box: [300, 100, 600, 300], " push "}]"

Test(elements, a_still_picture_shows_which_way_the_wind_blows)
{
    static const struct {
        const char *yaml;
        wchar_t arrow;
    } winds[] = {{WIND("push_x: 500"), L'▶'},
                 {WIND("push_x: -500"), L'◀'},
                 {WIND("push_x: 0, push_y: -500"), L'▲'},
                 {WIND("push_x: 500, push_y: 500"), L'↘'}};
    for (size_t i = 0; i < COUNT_OF(winds); i++) {
        const struct picture *picture = still_of(winds[i].yaml, colourless);
        for (size_t k = 0; k < COUNT_OF(winds); k++)
            cr_expect_eq(count_of_glyph(picture, winds[k].arrow) > 0, i == k, "%zu, %zu", i, k);
    }
}

Test(elements, a_still_picture_shows_which_way_a_spinner_turns)
{
    const char *clockwise = "props: [{kind: spinner, box: [548, 296, 200, 16], speed: 2}]";
    const char *anticlockwise = "props: [{kind: spinner, box: [548, 296, 200, 16], speed: -2}]";
    const vec2 above = {648, 204};
    for (size_t i = 0; i < 2; i++) {
        struct look look = i == 0 ? indexed : colourless;
        cr_expect_eq(cell_at(still_of(clockwise, look), above)->glyph, L'▶');
        cr_expect_eq(cell_at(still_of(anticlockwise, look), above)->glyph, L'◀');
    }
}

Test(elements, weight_shows_even_without_colour)
{
    static const char *const props[][2] = {
        {"props: [{kind: crate, box: [300, 300, 128, 128], mass: 1}]",
         "props: [{kind: crate, box: [300, 300, 128, 128], mass: 20}]"},
        {"props: [{kind: boulder, circle: [400, 300, 64], mass: 3}]",
         "props: [{kind: boulder, circle: [400, 300, 64], mass: 40}]"}};
    for (size_t i = 0; i < COUNT_OF(props); i++) {
        const struct picture *light = still_of(props[i][0], colourless);
        const struct picture *heavy = still_of(props[i][1], colourless);
        int differing = 0;
        for (int cell = 0; cell < CELLS; cell++)
            differing += light->cells[cell].glyph != heavy->cells[cell].glyph;
        cr_expect_geq(differing, 3, "%s", props[i][0]);
    }
}

Test(elements, glass_cracks_further_as_its_strain_grows)
{
    const struct level *level = fixture_level(
        "format: 1\nterrain: [{kind: glass, box: [320, 512, 640, 32]}]\ndogs: [at: [640, 100]]\n"
        "hives: [at: [100, 100]]\n");
    struct sim_view view = *sim_round_view(fixture_round(level, 1));
    struct sim_thing pane = view.things[0];
    view.things = &pane;
    int before = -1;
    for (int tenths = 3; tenths <= 9; tenths += 3) {
        pane.strain = tenths / 10.0;
        const struct picture *picture = picture_of(level, &view, indexed, MOMENT_AT_REST);
        int cracks = count_of_glyph(picture, L'\\') + count_of_glyph(picture, L'X');
        cr_expect_gt(cracks, before);
        cr_expect_eq(cracks == 0, tenths == 3);
        before = cracks;
    }
}

Test(elements, they_move_by_themselves_only_where_a_level_says_so_and_never_when_plain)
{
    static const char *const pieces[] = {
        "",
        "zones: [{kind: no_draw, box: [200, 200, 200, 200]}]",
        "props: [{kind: crate, box: [200, 200, 96, 96]}]",
        "zones: [{kind: wind, box: [300, 100, 600, 300]}]",
        "zones: [{kind: well, circle: [800, 300, 200]}]",
        "hazards: [{kind: water, box: [0, 544, 400, 96]}]",
        "hazards: [{kind: lava, box: [0, 544, 400, 96]}]",
        "hazards: [{kind: zapper, box: [200, 320, 400, 32]}]",
        "props: [{kind: portal, circle: [300, 300, 40]}, {kind: portal, circle: [900, 300, 40]}]",
    };
    for (size_t i = 0; i < COUNT_OF(pieces); i++) {
        const struct level *level = meadow_with(pieces[i]);
        struct moment moment = MOMENT_AT_REST;
        const struct picture *start = before_round(level, indexed, moment);
        moment.ambient = 3 * SCENE_AMBIENT_STEP_SECONDS;
        bool moved = cells_changed(start, before_round(level, indexed, moment)) > 0;
        cr_expect_eq(moved, scene_has_ambient_motion(level), "%s", pieces[i]);
        moment.plain = true;
        cr_expect_eq(cells_changed(start, before_round(level, indexed, moment)), 0);
    }
}

Test(elements, a_boat_is_dry_inside)
{
    const struct level *level = fixture_level(
        "format: 1\nterrain: [{box: [0, 688, 1280, 16]}]\ndogs: [at: [1200, 100]]\n"
        "hazards: [{kind: water, box: [0, 320, 1000, 368]}]\nhives: [{at: [100, 100], opens: 9}]\n"
        "solution: [[400, 260], [400, 480], [720, 480], [720, 260]]\n");
    struct sim_round *round = fixture_round(level, 1);
    sim_round_tick(round);
    const struct picture *picture =
        picture_of(level, sim_round_view(round), indexed, MOMENT_AT_REST);
    colour air = cell_at(picture, (vec2){560, 304})->ground;
    cr_expect_eq(cell_at(picture, (vec2){560, 400})->background, air);
    cr_expect_neq(cell_at(picture, (vec2){300, 400})->background, air);
}

Test(elements, what_is_under_water_shows_through_it_tinted)
{
    const char *crate = "props: [{kind: crate, box: [192, 448, 128, 128]}]\n";
    char sunk[256];
    snprintf(sunk, sizeof sunk, "%shazards: [{kind: water, box: [0, 352, 480, 288]}]", crate);
    const struct look full = {.colours = COLOURS_24BIT};
    const vec2 middle = {256, 500};
    const struct cell *dry = cell_at(still_of(crate, full), middle);
    const struct cell *wet = cell_at(still_of(sunk, full), middle);
    cr_expect_eq(wet->layer, LAYER_THING);
    cr_expect_gt(colour_true(wet->ground) & 0xffU, colour_true(dry->ground) & 0xffU, "bluer");
}

/* Anywhere from a speck to more than the world, and partly outside it. */
static void add_random_piece(struct level *level, enum level_kind kind, struct random *random)
{
    struct level_piece piece = level_piece_new(kind, SHAPE_CIRCLE);
    double x = random_between(random, -200, WORLD_WIDTH);
    vec2 at = {x, random_between(random, -200, WORLD_HEIGHT)};
    double size = 16 * exp(random_between(random, 0, 4.5));
    if (level_kinds[kind].shapes >> SHAPE_BOX & 1U) {
        level_piece_set_box(&piece, at, (vec2){size, random_between(random, 16, 400)});
    } else {
        path_append(&piece.points, at);
        piece.radius = size;
    }
    level_add(level, piece);
}

Test(elements, none_paints_outside_its_viewport_in_a_window_of_any_shape)
{
    static const struct area areas[] = {
        {3, 2, 1, 1}, {3, 2, 70, 2}, {3, 2, 4, 20}, {3, 2, 150, 44}};
    static const struct look looks[] = {
        {.colours = COLOURS_24BIT}, {.colours = 256}, {.glyphs = GLYPHS_ASCII, .colours = 8}};
    text_use_utf8();
    for (size_t trial = 0; trial < COUNT_OF(areas) * COUNT_OF(looks); trial++) {
        struct random random = random_stream(trial, 0);
        struct level *level = in_chapter((int)(trial / 2) + 1, "");
        for (enum level_kind kind = KIND_GROUND; kind < KIND_COUNT; kind++)
            if (level_kinds[kind].section != LEVEL_HIVES && kind != KIND_PORTAL)
                add_random_piece(level, kind, &random);
        struct area area = areas[trial % COUNT_OF(areas)];
        struct canvas *canvas =
            canvas_create(area.columns + 6, area.rows + 4, looks[trial % COUNT_OF(looks)]);
        struct painter painter = {canvas, scene_viewport(area)};
        struct cell blank = canvas->cells[0];
        struct sim_round *round = sim_round_create(level, 1);
        struct backdrop backdrop = {0};
        backdrop_draw(&backdrop, &painter, level);
        scene_draw(&painter, sim_round_view(round), MOMENT_AT_REST);
        canvas_finish(canvas);
        for (int i = 0; i < canvas->columns * canvas->rows; i++)
            if (!area_contains(area, i % canvas->columns, i / canvas->columns))
                cr_assert_arr_eq(&canvas->cells[i], &blank, sizeof blank, "trial %zu", trial);
        backdrop_free(&backdrop);
        sim_round_destroy(round);
        canvas_destroy(canvas);
    }
}

Test(elements, water_stays_under_a_pier_that_only_dips_into_it)
{
    const struct level *level = fixture_level(
        "format: 1\nterrain: [box: [0, 584, 1280, 120]]\ndogs: [at: [1200, 100]]\n"
        "hazards: [{kind: water, box: [0, 552, 1000, 32]}]\nhives: [{at: [100, 100], opens: 9}]\n"
        "solution: [[300, 572], [300, 500], [700, 500]]\n");
    struct sim_round *round = fixture_round(level, 1);
    sim_round_tick(round);
    const struct picture *picture =
        picture_of(level, sim_round_view(round), indexed, MOMENT_AT_REST);
    cr_expect_eq(cell_at(picture, (vec2){500, 560})->ground,
                 cell_at(picture, (vec2){900, 560})->ground);
}

Test(elements, a_bear_has_a_ring_until_the_line_is_let_go)
{
    const struct level *level = meadow_with("goal: sting\nprops: [{kind: bear, at: [300, 576]}]");
    cr_expect_gt(count_of_glyph(at_rest(level), L'ʃ'), 2);
    const struct sim_view *running = sim_round_view(fixture_round(level, 1));
    cr_expect_eq(count_of_glyph(picture_of(level, running, indexed, MOMENT_AT_REST), L'ʃ'), 0);
}
