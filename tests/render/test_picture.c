#include <criterion/criterion.h>

#include "savethedog/base/memory.h"
#include "savethedog/base/text.h"
#include "savethedog/render/hud.h"
#include "support/shell.h"
#include "support/sim_fixture.h"

static const struct look braille = {.glyphs = GLYPHS_BRAILLE, .colours = 256};

static struct painter painter_for(int columns, int rows, struct look look)
{
    text_use_utf8();
    struct canvas *canvas = canvas_create(columns, rows, look);
    return (struct painter){canvas, scene_viewport(hud_world_area(canvas_area(canvas)))};
}

/* Whether a body covers a dot's centre. Wings and stings, which touch nothing, lie lower. */
static bool has_dot(const struct canvas *canvas, int x, int y)
{
    const struct cell *cell = canvas_cell(canvas, x / 2, y / 4);
    bool covered = block_samples(cell->glyph) >> ((y % 4 * 2 + 1) * 8 + x % 2 * 4 + 2) & 1U;
    bool reversed = cell->style & STYLE_REVERSE;
    return (covered != reversed ? cell->foreground_layer : cell->background_layer) >= LAYER_DOG;
}

/* Finishes the canvas, and gives its glyphs and styles without their colours. */
static const wchar_t *glyphs_of(struct canvas *canvas)
{
    size_t count = (size_t)canvas->columns * (size_t)canvas->rows;
    wchar_t *glyphs = keep_until_exit(memory_new(count + 1, sizeof *glyphs));
    canvas_finish(canvas);
    for (size_t i = 0; i < count; i++)
        glyphs[i] = canvas->cells[i].glyph != 0 ? canvas->cells[i].glyph : L' ';
    canvas_destroy(canvas);
    return glyphs;
}

Test(viewport, at_80x24_a_cell_centre_is_the_documented_world_point)
{
    struct viewport viewport = scene_viewport(hud_world_area((struct area){0, 0, 80, 24}));
    for (int column = 1; column <= 80; column += 79)
        for (int row = 2; row <= 23; row += 21)
            cr_assert(vec_equal(viewport_from_cells(&viewport, (vec2){column - 0.5, row - 0.5}),
                                (vec2){16 * column - 8, 32 * row - 48}));
}

static double gap_to_shape(const struct capsule *parts, size_t count, vec2 point)
{
    double gap = INFINITY;
    for (size_t i = 0; i < count; i++)
        gap = real_min(gap, segment_distance(parts[i].a, parts[i].b, point) - parts[i].radius);
    return gap;
}

/* No dot is more than `reach` units outside, and no part of the rim is farther from one. */
static void assert_matches(struct painter painter, const struct capsule *parts, size_t count,
                           double reach)
{
    struct path dots = {0};
    double dot = 1 / painter.viewport.scale;
    canvas_finish(painter.canvas);
    for (int y = 0; y < painter.canvas->rows * 4; y++)
        for (int x = 0; x < painter.canvas->columns * 2; x++)
            if (has_dot(painter.canvas, x, y))
                path_append(&dots, viewport_from_dots(&painter.viewport, (vec2){x + 0.5, y + 0.5}));
    for (size_t i = 0; i < dots.count; i++)
        cr_assert_leq(gap_to_shape(parts, count, dots.points[i]), reach + dot / 2,
                      "%g outside at %d columns", gap_to_shape(parts, count, dots.points[i]),
                      painter.canvas->columns);
    for (size_t i = 0; i < 32 * count; i++) {
        struct capsule part = parts[i / 32];
        vec2 rim = vec_add_scaled(i % 2 ? part.a : part.b, vec_from_angle((double)i * PI / 16),
                                  part.radius);
        double nearest = INFINITY;
        for (size_t k = 0; k < dots.count; k++)
            nearest = real_min(nearest, vec_distance(rim, dots.points[k]));
        cr_assert(gap_to_shape(parts, count, rim) < -0.1 || nearest <= reach + dot * 0.71,
                  "%g from %g, %g at %d columns", nearest, rim.x, rim.y, painter.canvas->columns);
    }
    path_free(&dots);
    canvas_destroy(painter.canvas);
}

static const int sizes[][2] = {{80, 24}, {100, 30}, {120, 40}, {160, 46}, {300, 90}};

Test(sprites, the_dog_matches_its_collision_shape)
{
    const vec2 at = {640, 596};
    struct capsule parts[DOG_PARTS];
    for (size_t size = 0; size < COUNT_OF(sizes); size++)
        for (int left = 0; left < 2; left++)
            for (enum dog_mood mood = DOG_CALM; mood <= DOG_WORRIED; mood++) {
                struct painter painter = painter_for(sizes[size][0], sizes[size][1], braille);
                for (enum dog_part part = 0; part < DOG_PARTS; part++)
                    parts[part] = capsule_moved(level_dog_part(part, left), at);
                sprite_dog(&painter, at, &dog_coat_ginger,
                           (struct dog_pose){.mood = mood, .faces_left = left});
                assert_matches(painter, parts, DOG_PARTS, 16); /* a column at 80x24 */
            }
}

Test(sprites, a_bee_fills_its_collision_shape_and_no_more)
{
    const struct capsule body = {{300, 300}, {300, 300}, 22};
    for (size_t size = 0; size < COUNT_OF(sizes); size++)
        for (int beat = 0; beat < 2; beat++) {
            struct painter painter = painter_for(sizes[size][0], sizes[size][1], braille);
            sprite_bee(&painter, body.a,
                       (struct bee_pose){KIND_WORKER_HIVE, body.radius, .beat = beat});
            assert_matches(painter, &body, 1, 16);
        }
}

static void assert_all_differ(const wchar_t *const *pictures, size_t count, enum glyph_set set)
{
    for (size_t i = 0; i < count; i++)
        for (size_t k = 0; k < i; k++)
            cr_expect(wcscmp(pictures[i], pictures[k]) != 0, "%zu and %zu in %s", k, i,
                      glyph_set_names[set]);
}

Test(sprites, moods_differ_without_colour)
{
    for (enum glyph_set set = 0; set < GLYPH_SET_COUNT; set++) {
        const wchar_t *pictures[DOG_MOOD_COUNT];
        for (enum dog_mood mood = 0; mood < DOG_MOOD_COUNT; mood++) {
            struct painter painter = painter_for(80, 24, (struct look){.glyphs = set});
            sprite_dog(&painter, (vec2){640, 596}, &dog_coat_ginger,
                       (struct dog_pose){.mood = mood});
            pictures[mood] = glyphs_of(painter.canvas);
        }
        assert_all_differ(pictures, DOG_MOOD_COUNT, set);
    }
}

Test(sprites, kinds_of_bee_and_hive_differ_without_colour)
{
    enum { KINDS = KIND_LIFTER_HIVE - KIND_WORKER_HIVE + 1 };
    for (enum glyph_set set = 0; set < GLYPH_SET_COUNT; set++) {
        const wchar_t *bees[KINDS];
        const wchar_t *hives[KINDS];
        for (size_t i = 0; i < KINDS; i++) {
            enum level_kind kind = (enum level_kind)(KIND_WORKER_HIVE + i);
            struct painter painter = painter_for(80, 24, (struct look){.glyphs = set});
            sprite_bee(&painter, (vec2){300, 300}, (struct bee_pose){kind, .radius = 22});
            bees[i] = glyphs_of(painter.canvas);
            painter = painter_for(80, 24, (struct look){.glyphs = set});
            sprite_hive(&painter, (vec2){300, 300}, kind, HIVE_OPEN);
            hives[i] = glyphs_of(painter.canvas);
        }
        assert_all_differ(bees, KINDS, set);
        assert_all_differ(hives, KINDS, set);
    }
}

static const wchar_t *picture_of_kind(enum level_kind kind, struct look look)
{
    const struct level_kind_info *info = &level_kinds[kind];
    struct level *level = level_create();
    struct level_piece piece = level_piece_new(kind, SHAPE_CIRCLE);
    if (info->shapes >> SHAPE_BOX & 1U) {
        level_piece_set_box(&piece, (vec2){320, 320}, (vec2){192, 96});
    } else {
        path_append(&piece.points, (vec2){416, 368});
        piece.radius = 48;
    }
    level_add(level, piece);
    struct sim_round *round = sim_round_create(level, 1);
    struct painter painter = painter_for(80, 24, look);
    struct backdrop backdrop = {0};
    backdrop_draw(&backdrop, &painter, level);
    scene_draw(&painter, sim_round_view(round), MOMENT_AT_REST);
    backdrop_free(&backdrop);
    sim_round_destroy(round);
    level_destroy(level);
    return glyphs_of(painter.canvas);
}

Test(elements, each_has_its_own_picture_in_every_glyph_set_without_colour)
{
    for (enum glyph_set set = 0; set < GLYPH_SET_COUNT; set++) {
        const wchar_t *pictures[KIND_COUNT] = {0};
        for (enum level_kind kind = KIND_GROUND; kind < KIND_COUNT; kind++) {
            if (level_kinds[kind].section == LEVEL_HIVES)
                continue;
            pictures[kind] = picture_of_kind(kind, (struct look){.glyphs = set, .colours = 0});
            cr_expect(pictures[kind][wcsspn(pictures[kind], L" ")] != 0, "%s is blank",
                      level_kinds[kind].name);
            for (const wchar_t *glyph = pictures[kind]; *glyph != 0 && set == GLYPHS_ASCII; glyph++)
                cr_assert_lt(*glyph, 0x7f);
            for (enum level_kind other = 0; other < kind; other++)
                cr_expect(pictures[other] == NULL || wcscmp(pictures[kind], pictures[other]) != 0,
                          "%s and %s in %s", level_kinds[other].name, level_kinds[kind].name,
                          glyph_set_names[set]);
        }
    }
}

Test(scene, a_hurt_is_marked_where_it_happened)
{
    struct sim_round *round =
        fixture_round(fixture_level("format: 1\ndogs: [at: [640, 300]]\nhives: [at: [100, 100]]\n"
                                    "hazards: [{kind: spikes, box: [500, 500, 300, 64]}]\n"),
                      1);
    sim_round_finish(round);
    const struct sim_view *view = sim_round_view(round);
    struct painter painter = painter_for(80, 24, braille);
    scene_draw(&painter, view, MOMENT_AT_REST);
    canvas_finish(painter.canvas);
    vec2 cell = viewport_to_cells(&painter.viewport, view->outcome.cause.position);
    cr_assert_eq(canvas_cell(painter.canvas, (int)cell.x, (int)cell.y)->foreground, COLOUR_BAD);
    canvas_destroy(painter.canvas);
}
