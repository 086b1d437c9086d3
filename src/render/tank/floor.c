/* The distant reef, the sand and what lies on it, which never move. */
#include "parts.h"

#define SAND_TOP_DEPTH 32.0
#define MOUND_REACH 130.0
#define MOUND_SLOPE_WIDTH 60.0
#define GRAIN_SPACING 22.0
#define STARFISH_SPACING 1100.0
#define LEAST_HEIGHT_FOR_SPRITES 560.0
enum { ROCK_CORNERS = 12, MOST_OUTLINE_STEPS = 2000 };

// clang-format off
static const struct sprite coral = {{
    "....c..c...",
    ".c..c..c.c.",
    ".c..cc.c.c.",
    ".cc..ccc.C.",
    "c.C..C..CCc",
    "C.CC.C.CC..",
    "CC.CCCCC...",
    ".CCCCC.....",
    "....CC.....",
}};
static const struct sprite sponge = {{
    "...pp...",
    "...vV...",
    "...vV...",
    "pp.vV...",
    "vV.vV.pp",
    "vV.vV.vV",
    "vVvvV.vV",
    ".vVvVvV.",
}};
static const struct sprite kennel = {{
    ".....r.....",
    "....rrR....",
    "...rrtRR...",
    "..rrtttRR..",
    ".rrtttttRR.",
    "rrttteettRR",
    "..tteeetT..",
    "..tteeetT..",
    "..tteeetT..",
    "..TTeeeTT..",
}};
static const struct sprite starfish = {{
    "..o..",
    "ooYoo",
    ".ooo.",
    ".o.o.",
}};
// clang-format on

typedef double height_at(const struct tank *tank, double x);

static double sand_with_mounds(const struct tank *tank, double x)
{
    double top = tank_sand(tank, x);
    struct fixture fixture;
    for (int i = 0; tank_fixture(tank, i, &fixture); i++) {
        double nearness = (MOUND_REACH - fabs(x - fixture.foot.x)) / MOUND_SLOPE_WIDTH;
        top += (fixture.foot.y - top) * real_clamp(nearness, 0, 1);
    }
    return top;
}

static double under_sand_top(const struct tank *tank, double x)
{
    return sand_with_mounds(tank, x) + SAND_TOP_DEPTH + 10 * wave(x * 0.017);
}

static double reef(const struct tank *tank, double x)
{
    return tank->size.y * (0.815 + 0.035 * wave(x * 0.0071 + 4) + 0.014 * wave(x * 0.023));
}

static double far_reef(const struct tank *tank, double x)
{
    return tank->size.y * (0.735 + 0.055 * wave(x * 0.0052 + 2.6) + 0.018 * wave(x * 0.019 + 1));
}

static void paint_below(const struct tank_painter *with, height_at *top, struct paint paint)
{
    vec2 size = with->tank->size;
    int steps = int_clamp((int)(size.x * with->painter->viewport.scale), 1, MOST_OUTLINE_STEPS);
    struct path outline = {0};
    for (int i = 0; i <= steps; i++) {
        double x = size.x * i / steps;
        path_append(&outline, (vec2){x, real_min(top(with->tank, x), size.y)});
    }
    path_append(&outline, size);
    path_append(&outline, (vec2){0, size.y});
    paint_figure(with->painter, figure_polygon(outline.points, outline.count), paint);
    path_free(&outline);
}

static void paint_rock(const struct tank_painter *with, vec2 foot, vec2 size, struct random *random)
{
    double buried = with->solid ? 0.15 : 0; /* the share of its height below its foot */
    vec2 corners[ROCK_CORNERS];
    for (int i = 0; i < ROCK_CORNERS; i++) {
        vec2 spoke = vec_scale(vec_from_angle(2 * PI * i / ROCK_CORNERS),
                               random_between(random, 0.92, 1.08));
        corners[i] = (vec2){spoke.x * size.x, real_min(spoke.y, buried) * size.y};
    }
    struct figure rock = figure_polygon(corners, ROCK_CORNERS);
    rock.placement.position = foot;
    paint_figure(with->painter, rock, tank_paint(with, PAINT_ROCK_TOP, LAYER_TERRAIN));
    struct paint shadow = tank_paint(with, PAINT_ROCK, LAYER_TERRAIN);
    shadow.within = &rock;
    vec2 away_from_light = {foot.x + 0.4 * size.x, foot.y + 0.3 * size.y};
    paint_figure(with->painter, figure_ellipse(away_from_light, size), shadow);
}

static void paint_rocks(const struct tank_painter *with, struct fixture pile)
{
    double height = pile.height;
    paint_rock(with, pile.foot, (vec2){0.95 * height, height}, &pile.random);
    pile.foot.x += 0.95 * height;
    paint_rock(with, pile.foot, (vec2){0.55 * height, 0.55 * height}, &pile.random);
}

static void paint_fixture(const struct tank_painter *with, struct fixture fixture)
{
    static const char *const coral_text[] = {"\\ Y /", " \\|/Y", "  |/ ", NULL};
    if (fixture.kind == FIXTURE_ROCKS)
        paint_rocks(with, fixture);
    if (with->tank->size.y < LEAST_HEIGHT_FOR_SPRITES)
        return;
    if (painter_is_ascii(with->painter)) {
        vec2 centre = {fixture.foot.x, fixture.foot.y - 1.5 * ROW_HEIGHT};
        if (fixture.kind == FIXTURE_CORAL || fixture.kind == FIXTURE_SPONGE)
            draw_art(with->painter, centre, coral_text, fixture.kind == FIXTURE_SPONGE,
                     (struct brush){with->colours[PAINT_CORAL], LAYER_EFFECT});
    } else if (fixture.kind == FIXTURE_CORAL) {
        sprite_stand(with, &coral, fixture.foot, LAYER_EFFECT);
    } else if (fixture.kind == FIXTURE_SPONGE) {
        sprite_stand(with, &sponge, fixture.foot, LAYER_EFFECT);
    } else if (fixture.kind == FIXTURE_KENNEL) {
        sprite_stand(with, &kennel, fixture.foot, LAYER_EFFECT);
    }
}

static void scatter_grains(const struct tank_painter *with)
{
    const struct tank *tank = with->tank;
    struct canvas *canvas = with->painter->canvas;
    struct random random = random_stream(7, 0);
    struct brush brush = {with->colours[PAINT_GRAIN], LAYER_TERRAIN};
    canvas_finish(canvas);
    for (int i = 0; i < tank->size.x / GRAIN_SPACING; i++) {
        double x = random_between(&random, 0, tank->size.x);
        vec2 at = {x, random_between(&random, tank_sand(tank, x), tank->size.y)};
        const struct cell *cell = cell_holding(with->painter, at);
        if (cell != NULL && cell->glyph == L' ' && cell->ground == with->colours[PAINT_SAND])
            draw_dot(with->painter, at, brush);
    }
}

void tank_draw_floor(const struct tank_painter *with)
{
    const struct tank *tank = with->tank;
    /* With fewer colours nothing is faint enough to seem far away. */
    if (look_shows_grain(with->painter->canvas->look)) {
        paint_below(with, far_reef, tank_paint(with, PAINT_FAR_REEF, LAYER_SKY));
        paint_below(with, reef, tank_paint(with, PAINT_REEF, LAYER_SKY));
    }
    enum tank_colour top = with->solid ? PAINT_SAND_TOP : PAINT_SAND;
    paint_below(with, sand_with_mounds,
                (struct paint){with->colours[top], LAYER_TERRAIN, .emphasis = 1});
    paint_below(with, under_sand_top, tank_paint(with, PAINT_SAND, LAYER_TERRAIN));
    struct fixture fixture;
    for (int i = 0; tank_fixture(tank, i, &fixture); i++)
        paint_fixture(with, fixture);
    if (with->solid && tank->size.y >= LEAST_HEIGHT_FOR_SPRITES)
        for (int i = 0; i + 0.5 < tank->size.x / STARFISH_SPACING; i++)
            sprite_stand(with, &starfish, (vec2){(i + 0.13) * STARFISH_SPACING, tank->size.y},
                         LAYER_EFFECT);
    if (with->painter->canvas->look.colours > 0)
        scatter_grains(with);
}
