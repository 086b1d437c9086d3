/* What the places show and leave out, and the backdrop of a level that is being changed. */
#include <criterion/criterion.h>
#include <stdio.h>

#include "savethedog/base/memory.h"
#include "savethedog/base/text.h"
#include "savethedog/render/live_backdrop.h"
#include "savethedog/render/scene.h"
#include "support/shell.h"
#include "support/sim_fixture.h"

enum { COLUMNS = 80, ROWS = 22, PLACES = 10 };
enum { MEADOW = 1, FARM = 3, MILL = 5, FOREST = 7, FAIR = 8, VOLCANO = 9 };

static struct level *level_in(int chapter, const char *yaml)
{
    struct level *level = fixture_level(keep_until_exit(memory_printf("format: 1\n%s\n", yaml)));
    level->campaign.chapter = chapter;
    return level;
}

/* The caller destroys its canvas. */
static struct painter painter_in(struct look look)
{
    text_use_utf8();
    struct canvas *canvas = canvas_create(COLUMNS, ROWS, look);
    return (struct painter){canvas, scene_viewport(canvas_area(canvas))};
}

static struct canvas *painted(const struct level *level, struct look look)
{
    struct painter painter = painter_in(look);
    struct backdrop backdrop = {0};
    backdrop_draw(&backdrop, &painter, level);
    backdrop_free(&backdrop);
    return painter.canvas;
}

static const struct look indexed = {.colours = 256};

#define FLOOR "terrain: [box: [0, 640, 1280, 64]]\n"
#define ACTORS "hives: [at: [60, 60]]\ndogs: [at: [60, 200]]\n"

Test(places, the_later_ones_have_hallmarks_too)
{
    static const struct {
        enum level_kind kind;
        int chapter;
    } hallmarks[] = {{KIND_WALKER, FARM},   {KIND_NAIL, MILL},    {KIND_BEAR, FOREST},
                     {KIND_FLOWER, FOREST}, {KIND_BALLOON, FAIR}, {KIND_ROPE, FAIR}};
    for (size_t i = 0; i < COUNT_OF(hallmarks); i++) {
        struct level *level = level_in(0, FLOOR ACTORS);
        level_add(level, level_piece_new(hallmarks[i].kind, SHAPE_POINT));
        cr_expect_eq(theme_of_level(level),
                     theme_of_level(level_in(hallmarks[i].chapter, FLOOR ACTORS)), "%zu", i);
    }
}

Test(places, one_flat_colour_shows_in_a_cave_or_a_pit)
{
    static const char *const hollows[] = {
        ACTORS "terrain: [box: [0, 352, 480, 352], box: [0, 672, 1280, 32],"
               " box: [640, 352, 640, 64], box: [1120, 352, 160, 352]]",
        ACTORS "terrain: [box: [0, 416, 480, 288], box: [1120, 416, 160, 288]]"};
    for (int chapter = 1; chapter <= PLACES; chapter++)
        /* The fair's wheel and the volcano's cone are all but black, and may show. */
        for (size_t i = 0; i < COUNT_OF(hollows) && chapter != FAIR && chapter != VOLCANO; i++) {
            const struct level *level = level_in(chapter, hollows[i]);
            struct canvas *canvas = painted(level, indexed);
            colour far_below = canvas_cell(canvas, 50, 17)->background;
            for (int row = 13; row < 18; row++)
                for (int column = 30; column < 70; column++) {
                    const struct cell *cell = canvas_cell(canvas, column, row);
                    cr_assert_eq(block_samples(cell->glyph), 0, "chapter %d", chapter);
                    cr_assert_eq(colour_full(cell->background), colour_full(far_below),
                                 "chapter %d at %d, %d", chapter, column, row);
                }
            canvas_destroy(canvas);
        }
}

Test(places, a_sky_of_256_colours_has_no_hard_edge)
{
    struct canvas *canvas = painted(level_in(MEADOW, FLOOR ACTORS), indexed);
    int changes = 0;
    for (int row = 1; row < 10; row++) {
        const struct cell *above = canvas_cell(canvas, 3, row - 1);
        const struct cell *cell = canvas_cell(canvas, 3, row);
        if (colour_full(above->background) == colour_full(cell->background))
            continue;
        changes++;
        cr_expect(cell_is_stippled(above) || cell_is_stippled(cell), "row %d", row);
    }
    cr_expect_geq(changes, 2);
    canvas_destroy(canvas);
}

Test(places, a_wall_has_a_rim_of_another_colour)
{
    for (int chapter = 1; chapter <= PLACES; chapter++) {
        struct canvas *canvas =
            painted(level_in(chapter, ACTORS "terrain: [box: [640, 256, 640, 448]]"), indexed);
        const struct cell *edge = canvas_cell(canvas, 40, 15);
        colour outermost = block_samples(edge->glyph) & 1U ? edge->foreground : edge->background;
        cr_expect_neq(colour_full(outermost), colour_full(canvas_cell(canvas, 42, 15)->ground),
                      "chapter %d", chapter);
        for (int row = 10; row < 21; row++)
            cr_expect_eq(canvas_cell(canvas, 40, row)->layer, LAYER_TERRAIN);
        canvas_destroy(canvas);
    }
}

static int cells_coloured(const struct level *level, int index)
{
    struct canvas *canvas = painted(level, indexed);
    int count = 0;
    for (int i = 0; i < COLUMNS * ROWS; i++)
        count += colour_full(canvas->cells[i].background) == index;
    canvas_destroy(canvas);
    return count;
}

Test(places, the_barn_is_left_out_where_it_would_be_half_hidden_or_among_the_dogs)
{
    const int barn_red = 181;
    cr_expect_gt(cells_coloured(level_in(FARM, FLOOR ACTORS), barn_red), 0);
    const char *shelf = ACTORS "terrain: [box: [0, 368, 1280, 16]]";
    cr_expect_eq(cells_coloured(level_in(FARM, shelf), barn_red), 0);
    const char *between = FLOOR "hives: [at: [60, 60]]\ndogs: [at: [60, 200], at: [1220, 596]]";
    cr_expect_eq(cells_coloured(level_in(FARM, between), barn_red), 0);
}

Test(places, the_sun_is_never_behind_the_bees_way_to_the_dog)
{
    const int sun_yellow = 230;
    cr_expect_gt(cells_coloured(level_in(MEADOW, FLOOR ACTORS), sun_yellow), 0);
    const char *across = FLOOR "hives: [at: [60, 90]]\ndogs: [at: [1220, 90]]";
    cr_expect_eq(cells_coloured(level_in(MEADOW, across), sun_yellow), 0);
}

static bool has_colour(const struct cell *cell, int index)
{
    return colour_full(cell->foreground) == index || colour_full(cell->background) == index;
}

Test(places, a_peg_has_the_crust_of_the_ground_in_every_look)
{
    static const struct look looks[] = {{.colours = COLOURS_24BIT},
                                        {.colours = 256},
                                        {.colours = 8},
                                        {.colours = 0},
                                        {.glyphs = GLYPHS_ASCII, .colours = 256}};
    const int grass = 70;
    const struct level *level = level_in(MEADOW, ACTORS "terrain: [circle: [648, 336, 20]]");
    for (size_t i = 0; i < COUNT_OF(looks); i++) {
        struct canvas *canvas = painted(level, looks[i]);
        const struct cell *middle = canvas_cell(canvas, 40, 10);
        if (look_is_solid(looks[i]))
            cr_expect(has_colour(middle, grass) || has_colour(middle - COLUMNS, grass), "look %zu",
                      i);
        else
            cr_expect_eq(middle->glyph, L'o', "look %zu", i);
        cr_expect_eq(middle->layer, LAYER_TERRAIN, "look %zu", i);
        canvas_destroy(canvas);
    }
}

Test(places, dragged_terrain_leaves_nothing_behind)
{
    struct level *level = level_in(MEADOW, ACTORS "terrain: [box: [0, 640, 1280, 64], "
                                                  "box: [200, 300, 160, 96]]");
    struct live_backdrop live = {0};
    for (int step = 0; step < 8; step++) {
        level_piece_set_box(&level->sections[LEVEL_TERRAIN].items[1],
                            (vec2){200 + 136 * step, 300 + 52 * step}, (vec2){160, 96});
        struct painter painter = painter_in(indexed);
        live_backdrop_draw(&live, &painter, level);
        struct canvas *whole = painted(level, indexed);
        for (int i = 0; i < COLUMNS * ROWS; i++)
            cr_assert_eq(painter.canvas->cells[i].layer, whole->cells[i].layer, "step %d, cell %d",
                         step, i);
        canvas_destroy(whole);
        canvas_destroy(painter.canvas);
    }
    live_backdrop_free(&live);
}

Test(places, nothing_grows_on_the_bed_of_a_pond)
{
    const int grass = 70;
    const char *pond = FLOOR ACTORS "hazards: [{kind: water, box: [0, 512, 1280, 128]}]";
    cr_expect_geq(cells_coloured(level_in(MEADOW, FLOOR ACTORS), grass), COLUMNS);
    cr_expect_eq(cells_coloured(level_in(MEADOW, pond), grass), 0);
}
