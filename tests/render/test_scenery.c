/* Places, as the cells that a player is shown. */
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

/* Negative inside. Glass is left out, since it is not part of the backdrop. */
static double gap_to_fixed_solids(const struct level *level, vec2 point)
{
    double gap = INFINITY;
    for (enum level_section section = 0; section < LEVEL_SECTION_COUNT; section++)
        for (size_t i = 0; i < level->sections[section].count; i++) {
            const struct level_piece *piece = &level->sections[section].items[i];
            if (level_kinds[piece->kind].presence != PRESENCE_FIXED || piece->kind == KIND_GLASS)
                continue;
            double own = level_piece_gap(piece, (struct capsule){point, point, 0});
            /* These cells may go either way: a peg is squared up, and spikes have gaps. */
            bool near_rim = piece->shape == SHAPE_CIRCLE &&
                            fabs(vec_distance(point, piece->points.points[0]) - piece->radius) < 32;
            if (near_rim || (piece->kind == KIND_SPIKES && own < 32))
                own = 0;
            else if (level_piece_contains(piece, point))
                return -1;
            gap = real_min(gap, own);
        }
    return gap;
}

Test(scenery, only_what_is_solid_is_painted_as_solid)
{
    const double half_diagonal = 18; /* of a cell */
    for (int number = 1; number <= 60; number += 3) {
        struct level *level = campaign_load(number);
        const struct picture *picture = backdrop_of(level);
        for (int i = 0; i < CELLS; i++) {
            double gap = gap_to_fixed_solids(level, centre_of(i));
            bool painted_solid = picture->cells[i].layer >= LAYER_TERRAIN;
            if (gap < 0 || gap > half_diagonal)
                cr_assert_eq(painted_solid, gap < 0, "level %d, cell %d", number, i);
        }
        level_destroy(level);
    }
}

Test(scenery, each_chapter_is_another_place_and_each_level_another_view)
{
    const struct picture *pictures[PLACES];
    for (int place = 0; place < PLACES; place++) {
        pictures[place] = backdrop_of(in_chapter(place + 1, "name: One"));
        for (int other = 0; other < place; other++)
            cr_expect_gt(cells_changed(pictures[place], pictures[other]), CELLS * 9 / 10);
        const struct picture *renamed = backdrop_of(in_chapter(place + 1, "name: Two"));
        cr_expect_gt(cells_changed(pictures[place], renamed), CELLS / 10);
    }
}

Test(scenery, a_level_in_no_chapter_is_set_where_its_elements_belong)
{
    cr_expect_eq(theme_of_level(meadow_with("")), theme_of_level(in_chapter(1, "")));
    cr_expect_eq(theme_of_level(meadow_with("hazards: [{kind: lava, box: [0, 600, 200, 40]}]")),
                 theme_of_level(in_chapter(9, "")));
}

static struct canvas *backdrop_behind(const struct level *level, int columns, int rows,
                                      struct words words)
{
    struct canvas *canvas = canvas_create(columns, rows, indexed);
    struct backdrop backdrop = {.words = words};
    backdrop_draw(&backdrop, &(struct painter){canvas, scene_viewport(canvas_area(canvas))}, level);
    backdrop_free(&backdrop);
    canvas_finish(canvas);
    return canvas;
}

static int cells_of_cloud(struct canvas *canvas)
{
    enum { WHITE_INDEX = 231 };
    int count = 0;
    for (int i = 0; i < CELLS; i++)
        count += look_rgb(indexed, canvas->cells[i].ground) ==
                 look_rgb(indexed, COLOUR(WHITE_INDEX, WHITE));
    canvas_destroy(canvas);
    return count;
}

Test(scenery, only_the_clouds_that_words_would_cut_up_are_left_out)
{
    struct level *level = campaign_load(1);
    const struct bounds left = {{0, 0}, {WORLD_WIDTH / 2, WORLD_HEIGHT}};
    const struct bounds right = {{WORLD_WIDTH / 2, 0}, {WORLD_WIDTH, WORLD_HEIGHT}};
    int all = cells_of_cloud(backdrop_behind(level, COLUMNS, ROWS, (struct words){0}));
    int some = cells_of_cloud(backdrop_behind(level, COLUMNS, ROWS, (struct words){.note = left}));
    cr_assert(some > 0 && some < all);
    cr_assert_eq(cells_of_cloud(backdrop_behind(level, COLUMNS, ROWS,
                                                (struct words){.outcome = right, .note = left})),
                 0);
    level_destroy(level);
}

Test(scenery, a_sea_goes_on_into_a_narrow_margin)
{
    struct canvas *canvas =
        backdrop_behind(meadow_with("hazards: [{kind: water, box: [0, 400, 300, 240]}]"), 140, 38,
                        (struct words){0});
    cr_assert_eq(canvas_cell(canvas, 0, 28)->ground, canvas_cell(canvas, 1, 28)->ground);
    cr_assert_neq(canvas_cell(canvas, 0, 28)->ground, canvas_cell(canvas, 70, 28)->ground);
    canvas_destroy(canvas);
}

static int summed_difference(colour first, colour second)
{
    int sum = 0;
    for (unsigned shift = 0; shift < 24; shift += 8)
        sum += abs((int)(look_rgb(indexed, first) >> shift & 0xffU) -
                   (int)(look_rgb(indexed, second) >> shift & 0xffU));
    return sum;
}

Test(scenery, the_faintest_of_the_net_shows_on_every_sky)
{
    for (int chapter = 1; chapter <= PLACES; chapter++) {
        const struct level *level = in_chapter(chapter, "");
        const struct picture *picture = backdrop_of(level);
        int lost = 0;
        for (int i = 0; i < CELLS; i++)
            lost += picture->cells[i].layer == LAYER_SKY &&
                    summed_difference(theme_of_level(level)->net[0], picture->cells[i].ground) < 80;
        cr_expect_lt(lost, CELLS / 50, "chapter %d: %d cells", chapter, lost);
    }
}

Test(scenery, a_pit_with_no_floor_has_arrows_but_the_air_over_a_floor_has_none)
{
    const struct picture *picture =
        backdrop_of(fixture_level("format: 1\nterrain: [box: [0, 672, 400, 32], "
                                  "box: [400, 480, 80, 224], box: [900, 480, 380, 224]]\n"
                                  "dogs: [at: [1000, 436]]\nhives: [at: [100, 100]]\n"));
    cr_assert_gt(count_of_glyph(picture, L'↓'), 0);
    for (int cell = 0; cell < CELLS; cell++)
        if (picture->cells[cell].glyph == L'↓')
            cr_assert(centre_of(cell).x > 480 && centre_of(cell).x < 900, "cell %d", cell);
}
