/* Painting, and the fitting of paint to glyphs. */
#include <criterion/criterion.h>
#include <string.h>

#include "savethedog/base/memory.h"
#include "savethedog/base/random.h"
#include "savethedog/canvas/paint.h"

#define SKY COLOUR_RGB(0x60a0f0, 75, BLUE)
#define HILL COLOUR_RGB(0x90c0a0, 151, CYAN)
#define FUR COLOUR_RGB(0xe08030, 172, YELLOW)
#define INK COLOUR(16, BLACK)

static const struct look indexed = {.colours = 256};
static const struct paint fur = {.colour = FUR, .layer = LAYER_DOG};

/* A cell is 8 units wide and 16 high, so a sample is 1 by 2. */
static struct painter sky_of(int columns, int rows, struct look look)
{
    struct canvas *canvas = canvas_create(columns, rows, look);
    struct painter painter = {canvas, {canvas_area(canvas), 0.25, {0, 0}}};
    paint_figure(&painter, figure_everywhere(), (struct paint){.colour = SKY});
    return painter;
}

static struct cell finish_one(struct painter painter)
{
    canvas_finish(painter.canvas);
    struct cell cell = painter.canvas->cells[0];
    canvas_destroy(painter.canvas);
    return cell;
}

static sample_mask samples_showing(struct cell cell, colour wanted)
{
    sample_mask front = block_samples(cell.glyph);
    if (cell.style & STYLE_REVERSE)
        front = ~front;
    return (cell.foreground == wanted ? front : 0) | (cell.background == wanted ? ~front : 0);
}

static colour shade_mask(const void *mask, vec2 at)
{
    return (*(const sample_mask *)mask >> ((int)(at.y / 2) * 8 + (int)at.x) & 1U) ? FUR
                                                                                  : SHADE_SKIP;
}

static struct cell fitted(sample_mask mask, struct look look)
{
    struct painter painter = sky_of(1, 1, look);
    paint_shaded(&painter, figure_everywhere(), fur, shade_mask, &mask);
    return finish_one(painter);
}

Test(fit, whatever_a_block_can_show_but_a_hairline_is_shown_exactly)
{
    static const wchar_t ranges[][2] = {
        {L'▀', L'█'}, {L'▊', L'▎'}, {L'▐', L'▐'}, {L'▖', L'▟'}, {0x1fb00, 0x1fb3b}};
    for (size_t i = 0; i < COUNT_OF(ranges); i++)
        for (wchar_t glyph = ranges[i][0]; glyph <= ranges[i][1]; glyph++) {
            sample_mask mask = block_samples(glyph);
            struct look look = {.colours = 256, .mosaics = glyph > L'▟'};
            cr_assert_neq(mask, 0);
            cr_assert_eq(samples_showing(fitted(mask, look), FUR), mask, "U+%x", glyph);
            if (glyph != L'▊' && glyph != L'▋')
                cr_assert_eq(samples_showing(fitted(~mask, look), FUR), ~mask, "U+%x", glyph);
        }
}

Test(fit, a_cord_that_meets_the_line_does_not_swell_into_a_block)
{
    struct painter painter = sky_of(1, 1, indexed);
    paint_figure(&painter, (struct figure)BOX(0, 0, 2, 16),
                 (struct paint){FUR, LAYER_EFFECT, .emphasis = 1});
    paint_figure(&painter, (struct figure)BOX(0, 8, 8, 16),
                 (struct paint){.colour = INK, .layer = LAYER_LINE});
    cr_assert_eq(samples_showing(finish_one(painter), SKY), SAMPLE_BOX(0, 0, 8, 4));
}

Test(fit, the_air_beside_a_thing_is_never_a_wide_block_through_which_it_would_show)
{
    for (int air = 4; air < 8; air++) {
        struct cell cell = fitted(~SAMPLE_BOX(0, 0, air, 8), (struct look){.colours = 256});
        cr_expect_eq(cell.background, SKY, "%d eighths", air);
        cr_expect_eq(cell.glyph, air == 7 ? L' ' : L'▐', "%d eighths", air);
    }
}

Test(fit, sextants_are_numbered_as_in_unicode)
{
    cr_assert_eq(block_samples(0x1fb00), SAMPLE_BOX(0, 0, 4, 3));  /* BLOCK SEXTANT-1 */
    cr_assert_eq(block_samples(0x1fb0b), SAMPLE_BOX(0, 3, 8, 5));  /* 34 */
    cr_assert_eq(block_samples(0x1fb2d), SAMPLE_BOX(0, 5, 8, 8));  /* 56 */
    cr_assert_eq(block_samples(0x1fb3b), ~SAMPLE_BOX(0, 0, 4, 3)); /* 23456 */
}

static void paint_clutter(const struct painter *painter, const colour *colours, int count)
{
    struct random random = random_stream(1, 0);
    for (int i = 0; i < 300; i++) {
        vec2 at = {random_between(&random, -20, 180), random_between(&random, -20, 180)};
        struct paint paint = {.colour = colours[i % count], .layer = i % 2 ? LAYER_DOG : LAYER_SKY};
        paint_figure(painter, figure_disc(at, random_between(&random, 1, 9)), paint);
    }
    canvas_finish(painter->canvas);
}

Test(fit, without_24_bits_a_cell_has_only_colours_that_were_painted)
{
    const colour colours[] = {
        SKY, HILL, FUR, INK, COLOUR(196, RED), COLOUR(28, GREEN), COLOUR(250, WHITE)};
    const int depths[] = {256, 16, 8};
    for (size_t i = 0; i < COUNT_OF(depths); i++) {
        struct painter painter = sky_of(20, 10, (struct look){.colours = depths[i]});
        paint_clutter(&painter, colours, COUNT_OF(colours));
        for (int index = 0; index < 200; index++) {
            struct cell cell = painter.canvas->cells[index];
            sample_mask known = 0;
            for (size_t k = 0; k < COUNT_OF(colours); k++)
                known |= samples_showing(cell, colours[k]);
            cr_assert_eq(known, ALL_SAMPLES, "cell %d in %d colours", index, depths[i]);
        }
        canvas_destroy(painter.canvas);
    }
}

Test(fit, a_display_gets_only_glyphs_that_it_has)
{
    const struct {
        struct look look;
        const wchar_t *glyphs;
    } displays[] = {
        {{.colours = 256}, L" ▁▂▃▄▅▆▇▎▍▌▋▊▐▘▝▖▗▚"},
        {{.glyphs = GLYPHS_BLOCKS, .colours = 8, .console = true}, L" ▄▌"},
        {{.glyphs = GLYPHS_BLOCKS, .colours = 0, .console = true}, L" ▄▀█"},
        {{.glyphs = GLYPHS_ASCII, .colours = 256}, L" .`'-_\"|/\\=obdPY#"},
    };
    for (size_t i = 0; i < COUNT_OF(displays); i++) {
        struct painter painter = sky_of(20, 10, displays[i].look);
        paint_clutter(&painter, (const colour[]){HILL, FUR, INK}, 3);
        for (int index = 0; index < 200; index++) {
            wchar_t glyph = painter.canvas->cells[index].glyph;
            cr_assert_not_null(wcschr(displays[i].glyphs, glyph), "U+%x on display %zu", glyph, i);
        }
        canvas_destroy(painter.canvas);
    }
}

Test(fit, in_24_bits_only_the_distance_has_soft_edges)
{
    for (int near = 0; near < 2; near++) {
        struct painter painter = sky_of(1, 1, (struct look){.colours = COLOURS_24BIT});
        struct paint paint = {.colour = HILL, .layer = near ? LAYER_TERRAIN : LAYER_SKY};
        paint_figure(&painter, figure_disc((vec2){0, 16}, 9), paint);
        struct cell cell = finish_one(painter);
        sample_mask crisp = samples_showing(cell, HILL) | samples_showing(cell, SKY);
        cr_assert_eq(crisp == ALL_SAMPLES, near);
    }
}

Test(fit, a_bodys_outline_outlasts_the_scenery_behind_it)
{
    struct painter painter = sky_of(1, 1, indexed);
    paint_figure(&painter, (struct figure)BOX(0, 8, 8, 16), (struct paint){.colour = HILL});
    paint_figure(&painter, (struct figure)BOX(0, 0, 2, 16), fur);
    cr_assert_eq(samples_showing(finish_one(painter), FUR), SAMPLE_BOX(0, 0, 2, 8));
}

Test(fit, the_terminals_own_background_is_never_the_foreground)
{
    struct painter painter = sky_of(1, 1, indexed);
    paint_figure(&painter, (struct figure)BOX(0, 12, 8, 16), (struct paint){.colour = COLOUR_NONE});
    struct cell cell = finish_one(painter);
    cr_assert_eq(cell.foreground, SKY);
    cr_assert_eq(samples_showing(cell, COLOUR_NONE), SAMPLE_BOX(0, 6, 8, 8));
}

Test(fit, the_lines_cells_are_the_lines_whatever_lies_on_them)
{
    for (enum glyph_set set = GLYPHS_BRAILLE; set <= GLYPHS_BLOCKS; set++) {
        struct painter painter = sky_of(1, 1, (struct look){.glyphs = set, .colours = 256});
        canvas_dot(painter.canvas, 0, 0, (struct brush){INK, LAYER_LINE});
        paint_figure(&painter, figure_everywhere(),
                     (struct paint){.colour = FUR, .layer = LAYER_BEE});
        struct cell cell = finish_one(painter);
        cr_assert_eq(cell.glyph, set == GLYPHS_BRAILLE ? L'⠁' : L'▘');
        cr_assert_eq(cell.foreground, INK);
        cr_assert_eq(colour_full(cell.background), colour_full(set == GLYPHS_BRAILLE ? SKY : FUR));
    }
}

Test(fit, a_dark_line_turns_pale_on_a_dark_ground)
{
    struct painter painter = sky_of(1, 1, indexed);
    paint_figure(&painter, figure_everywhere(), (struct paint){.colour = COLOUR_PAGE});
    canvas_dot(painter.canvas, 0, 0, (struct brush){INK, LAYER_LINE});
    cr_assert_eq(finish_one(painter).foreground, COLOUR_STRONG);
}

Test(paint, it_goes_behind_higher_layers_and_text_goes_on_top_of_it)
{
    struct painter painter = sky_of(1, 1, indexed);
    paint_figure(&painter, figure_everywhere(), fur);
    paint_figure(&painter, figure_everywhere(),
                 (struct paint){.colour = HILL, .layer = LAYER_THING});
    canvas_text(painter.canvas, 0, 0, (struct text_style){.foreground = INK}, "x");
    paint_figure(&painter, figure_everywhere(),
                 (struct paint){.colour = HILL, .layer = LAYER_MARK});
    struct cell cell = finish_one(painter);
    cr_assert_eq(cell.glyph, L'x');
    cr_assert_eq(cell.background, FUR);
}

Test(paint, it_can_be_kept_atop_its_layer_or_within_a_figure)
{
    const struct figure left = BOX(0, 0, 4, 16);
    const struct paint limited[] = {{INK, LAYER_DOG, .atop = true},
                                    {INK, LAYER_DOG, .within = &left}};
    for (size_t i = 0; i < COUNT_OF(limited); i++) {
        struct painter painter = sky_of(1, 1, indexed);
        paint_figure(&painter, left, fur);
        paint_figure(&painter, figure_everywhere(), limited[i]);
        cr_assert_eq(samples_showing(finish_one(painter), INK), SAMPLE_BOX(0, 0, 4, 8));
    }
}

static bool contains(struct figure figure, vec2 at)
{
    if (figure.kind == FIGURE_CAPSULE)
        return segment_distance(figure.a, figure.b, at) < figure.radius;
    if (figure.kind == FIGURE_BOX)
        return bounds_contain((struct bounds){figure.a, figure.b}, at);
    if (figure.kind == FIGURE_POLYGON)
        return polygon_contains(&(struct path){(vec2 *)figure.corners, figure.corner_count, 0}, at);
    return hypot((at.x - figure.a.x) / figure.b.x, (at.y - figure.a.y) / figure.b.y) < 1;
}

static colour shade_inside(const void *context, vec2 world)
{
    const struct figure *figure = context;
    struct placement placement = figure->placement;
    vec2 at = pose_to_local((struct pose){placement.position, placement.turn}, world);
    return contains(*figure, (vec2){at.x / placement.scale.x, at.y / placement.scale.y})
               ? FUR
               : SHADE_SKIP;
}

Test(paint, a_placed_figure_covers_the_samples_that_are_inside_it)
{
    static const vec2 arrow[] = {{-20, -15}, {25, 0}, {-20, 15}, {-5, 0}};
    const struct figure figures[] = {CAPSULE(-15, 3, 20, -8, 6), CAPSULE(2, 2, 2, 2, 9),
                                     ELLIPSE(4, -3, 22, 7), BOX(-12, -5, 20, 9),
                                     figure_polygon(arrow, COUNT_OF(arrow))};
    struct random random = random_stream(2, 0);
    for (size_t i = 0; i < 200; i++) {
        double size = random_between(&random, 0.2, 3);
        struct placement placement = {
            {random_between(&random, -10, 90), random_between(&random, -10, 90)},
            vec_from_angle(random_between(&random, 0, 2 * PI)),
            {i % 2 ? -size : size, size}};
        struct figure figure = figure_placed(figures[i % COUNT_OF(figures)], placement);
        struct painter scanned = sky_of(10, 5, indexed);
        struct painter asked = sky_of(10, 5, indexed);
        paint_figure(&scanned, figure, fur);
        paint_shaded(&asked, figure_everywhere(), fur, shade_inside, &figure);
        canvas_finish(scanned.canvas);
        canvas_finish(asked.canvas);
        cr_assert_arr_eq(scanned.canvas->cells, asked.canvas->cells, 50 * sizeof(struct cell),
                         "figure %zu", i);
        canvas_destroy(scanned.canvas);
        canvas_destroy(asked.canvas);
    }
}

Test(paint, a_gradient_is_smooth_in_24_bits_and_keeps_its_indices)
{
    struct gradient gradient = {
        (const colour[]){COLOUR_RGB(0x000000, 17, BLUE), COLOUR_RGB(0x8040c0, 99, RED)}, 2, 0, 100};
    cr_assert_eq(colour_true(gradient_at(gradient, 25)), 0x201030);
    cr_assert_eq(colour_full(gradient_at(gradient, 25)), 17);
    cr_assert_eq(colour_full(gradient_at(gradient, 75)), 99);
    cr_assert_eq(gradient_at(gradient, 500), gradient.colours[1]);
}

Test(paint, a_veil_recolours_by_design_and_spares_what_is_above_it)
{
    struct painter painter = sky_of(1, 1, indexed);
    paint_figure(&painter, (struct figure)BOX(0, 8, 8, 16), fur);
    struct veil veil = {
        COLOUR(231, WHITE), 0.25, LAYER_TERRAIN, &(struct recolouring){75, 153}, 1, false};
    paint_veil(&painter, figure_everywhere(), veil);
    struct cell cell = finish_one(painter);
    cr_assert_eq(cell.foreground, FUR);
    cr_assert_eq(colour_full(cell.background), 153);
    cr_assert_eq(colour_true(cell.background), 0x88b8f4);
}

Test(pixel_art, it_is_whole_wherever_it_is_put)
{
    const struct paint paints[] = {fur, {.colour = INK, .layer = LAYER_DOG}};
    const struct pixel_art art = {
        (const char *[]){"#-#", "##.", NULL}, "#-", paints, {8, 4}, {8, 4}};
    for (int i = 0; i < 100; i++) {
        struct painter painter = sky_of(8, 4, indexed);
        paint_pixel_art(&painter, (vec2){20 + i * 0.23, 20 + i * 0.19}, art, i % 2);
        canvas_finish(painter.canvas);
        int furry = 0;
        int inked = 0;
        for (int index = 0; index < 32; index++) {
            furry += sample_count(samples_showing(painter.canvas->cells[index], FUR));
            inked += sample_count(samples_showing(painter.canvas->cells[index], INK));
        }
        cr_assert_eq(furry, 4 * 32, "place %d", i);
        cr_assert_eq(inked, 32, "place %d", i);
        canvas_destroy(painter.canvas);
    }
}
