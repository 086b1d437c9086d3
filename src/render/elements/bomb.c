/* A bomb, its fuse and its blast. */
#include <stdio.h>

#include "body.h"
#include "scene_parts.h"

/* Upright, since in so few cells only the cap and the fuse tell it from any other lump. */
static void paint_small_bomb(const struct element *element, const struct finish *finish)
{
    static const char *const rows[] = {"....cc....", "..######..", ".#**#####.", "##########",
                                       ".########.", "..######..", NULL};
    const struct paint paints[] = {body_paint(finish->body), body_paint(finish->light),
                                   body_paint(COLOUR(245, WHITE))};
    vec2 centre = vec_add(element->pose.position, (vec2){0, -pixel_size(element->painter)});
    paint_pixel_art(element->painter, centre,
                    (struct pixel_art){rows, "#*c", paints, QUADRANT, SQUARE_PIXEL}, false);
}

/* Lit from the upper left, however it has rolled. */
static void paint_ball(const struct element *element, const struct finish *finish)
{
    const struct {
        double shift, size; /* in radii */
        colour colour;
    } coats[] = {{0, 1, finish->dark}, {0.16, 0.95, finish->body}, {0.36, 0.42, finish->light}};
    double radius = element->piece->radius;
    struct figure ball = figure_disc(element->pose.position, radius);
    if (is_small_ball(element->painter, radius)) {
        paint_small_bomb(element, finish);
        return;
    }
    /* With few colours or few cells, light and shade would be bites out of it. */
    if (!look_shows_grain(element->painter->canvas->look) ||
        radius < 4.5 * dot_size(element->painter)) {
        paint_figure(element->painter, ball,
                     (struct paint){.colour = finish->body, .layer = LAYER_THING});
        return;
    }
    for (size_t i = 0; i < COUNT_OF(coats); i++) {
        vec2 centre = vec_add_scaled(ball.a, (vec2){-1, -1}, coats[i].shift * radius);
        colour shade = coats[i].colour;
        paint_figure(
            element->painter, figure_disc(centre, coats[i].size * radius),
            (struct paint){theme_lit(element->theme, shade), LAYER_THING, .within = &ball});
    }
}

static void write_fuse(const struct painter *painter, vec2 start, double unburnt, colour hemp,
                       colour fire)
{
    const int longest = 3; /* cells */
    struct cell_place place = cell_place_of(painter, start);
    int length = (int)ceil(unburnt * longest);
    for (int i = 0; i <= length; i++) {
        wchar_t cord = i == 0 ? symbol_for(painter, L'╭', L'.') : symbol_for(painter, L'─', L'-');
        canvas_glyph(painter->canvas, place.column + i, place.row,
                     i < length ? cord : symbol_for(painter, L'✸', L'*'),
                     i < length ? (struct brush){hemp, LAYER_THING}
                                : (struct brush){fire, LAYER_DOG});
        canvas_embolden(painter->canvas, place.column + i, place.row);
    }
}

/* A cap, a cord that shortens, and a spark. They stay on top, or the ground would hide them. */
static void draw_fuse(const struct element *element, double unburnt)
{
    const struct painter *painter = element->painter;
    bool is_small = is_small_ball(painter, element->piece->radius);
    vec2 top = element->pose.position;
    top.y -= is_small ? 4.5 * pixel_size(painter) : element->piece->radius;
    struct capsule cord = {vec_add(top, (vec2){0, -12}),
                           vec_add(top, (vec2){16 + 24 * unburnt, -20 - 12 * unburnt}), 0};
    colour hemp = by_sky(painter, element->theme, COLOUR(94, WHITE), COLOUR(187, WHITE));
    colour fire =
        by_sky(painter, element->theme, COLOUR(202, RED + BRIGHT), COLOUR(226, YELLOW + BRIGHT));
    if (painter->viewport.scale < SCENE_DETAILED_SCALE || !look_is_solid(painter->canvas->look)) {
        write_fuse(painter, is_small ? top : cord.a, unburnt, hemp, fire);
        return;
    }
    cord.radius = 3;
    paint_figure(painter, figure_capsule(cord), (struct paint){hemp, LAYER_THING, .emphasis = 1});
    paint_figure(painter, (struct figure)BOX(top.x - 9, top.y - 12, top.x + 9, top.y + 4),
                 body_paint(COLOUR(245, WHITE)));
    paint_figure(painter, figure_disc(cord.b, 9), (struct paint){fire, LAYER_THING, .emphasis = 2});
}

void draw_bomb(const struct element *element)
{
    static const struct finish iron = {COLOUR_RGB(0x8890a8, 103, WHITE),
                                       COLOUR_RGB(0x181820, 233, RED),
                                       COLOUR_RGB(0x08080c, 16, RED)};
    static const struct finish steel = {COLOUR_RGB(0xd0d8f0, 189, WHITE),
                                        COLOUR_RGB(0x4c5474, 60, RED + BRIGHT),
                                        COLOUR_RGB(0x303650, 238, RED)};
    static const struct finish red_hot = {COLOUR_RGB(0xffd890, 222, YELLOW + BRIGHT),
                                          COLOUR_RGB(0xff4818, 202, YELLOW + BRIGHT),
                                          COLOUR_RGB(0xc82010, 160, RED)};
    const struct painter *painter = element->painter;
    vec2 centre = element->pose.position;
    double radius = element->piece->radius;
    double unburnt = 1 - element->thing->strain;
    double seconds_left = unburnt * element->piece->numbers[BOMB_FUSE];
    bool flashing = seconds_left < 1 && element->step / 2 % 2 == 0;

    /* Black would be lost on a black sky, and grey would be a stone, so there it is steel blue. */
    bool black_is_lost =
        look_legible(painter->canvas->look, iron.dark, element->theme->haze) != iron.dark;
    const struct finish *finish = black_is_lost ? &steel : &iron;
    if (flashing)
        finish = &red_hot;
    if (painter_is_ascii(painter))
        mark_ring_of_cells(painter, centre, 0, radius, L'B', COLOUR_BAD);
    else
        paint_ball(element, finish);
    draw_fuse(element, unburnt);
    char text[16];
    snprintf(text, sizeof text, "%.0f", ceil(seconds_left));
    mark_with_text(painter, centre, COLOUR_STRONG, text);
}

void paint_blast(const struct painter *painter, vec2 centre, double grown)
{
    enum { CORNERS = 20 };
    static const struct {
        double radius;
        colour colour;
    } coats[] = {{150, COLOUR_RGB(0xe83818, 196, RED)},
                 {108, COLOUR_RGB(0xff9820, 208, RED + BRIGHT)},
                 {64, COLOUR_RGB(0xfff080, 228, YELLOW + BRIGHT)}};
    vec2 star[CORNERS];
    for (int i = 0; i < CORNERS; i++) {
        double reach = i % 2 == 0 ? 1 - 0.06 * (i % 3) : 0.55;
        star[i] = vec_scale(vec_from_angle(2 * PI * i / CORNERS), reach);
    }
    for (size_t i = 0; i < COUNT_OF(coats); i++) {
        double size = coats[i].radius * grown;
        struct placement placement = {centre, .scale = {size, 0.85 * size}};
        paint_figure(painter, figure_placed(figure_polygon(star, CORNERS), placement),
                     (struct paint){.colour = coats[i].colour, .layer = LAYER_GUIDE});
    }
}

/* In two sizes only, since each costs many bytes. */
void draw_blast(const struct scene *scene, const struct sim_thing *bomb)
{
    enum { FULL_TICKS = 16, LAST_TICK = 24 };
    const double usual_reach = 300; /* units */
    int age = scene->clock - sim_ticks(bomb->piece->numbers[BOMB_FUSE]);
    if (bomb->strain < 1 || age > LAST_TICK || !look_is_solid(scene->painter->canvas->look) ||
        scene->theme == theme_of_lab())
        return;
    double size = real_clamp(bomb->piece->numbers[BOMB_REACH] / usual_reach, 0.5, 1);
    paint_blast(scene->painter, bomb->pose.position, age < FULL_TICKS ? size : size / 2);
}
