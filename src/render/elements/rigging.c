/* Nails, ropes and balloons. Whatever the line can catch on has a gold ring, green once it has. */
#include "body.h"
#include "savethedog/base/memory.h"
#include "savethedog/level/ties.h"

// clang-format off
static const struct sprite nail = {
    {"HHHHH.",
     "..S...",
     "..S...",
     "..S..."},
    {"(T)"},
    {{'S', CAPSULE(0, -16, 0, 10, 5)}, {'S', CAPSULE(0, 10, 0, 24, 2.5)},
     {'H', CAPSULE(-13, -19, 13, -19, 5)}}};

#define ARC(ax, ay, bx, by) {'O', CAPSULE(ax, ay, bx, by, 5)}
static const struct sprite ring = {
    {".OOOOOO.",
     "OO....OO",
     "OO....OO",
     ".OOOOOO."},
    {".-.",
     "'-'"},
    {ARC(-10, -24, 10, -24), ARC(10, -24, 24, -10), ARC(24, -10, 24, 10), ARC(24, 10, 10, 24),
     ARC(10, 24, -10, 24), ARC(-10, 24, -24, 10), ARC(-24, 10, -24, -10), ARC(-24, -10, -10, -24)}};

static const struct sprite balloon = {
    {"..BBBBBB..",
     "BBWWBBBBBB",
     "BBBBBBBBBB",
     ".BBBBBBBB.",
     "...BBBB...",
     "....DD...."},
    {" .-. ",
     "(   )",
     " \\_/ "},
    {{'D', ELLIPSE(0, 38, 8, 6)}, {'B', ELLIPSE(0, -8, 36, 36)}, {'B', ELLIPSE(0, 8, 25, 28)},
     {'W', CAPSULE(-19, -16, -11, -27, 5)}}};
// clang-format on

static colour catch_colour(const struct element *element)
{
    if (element->thing->holds)
        return by_sky(element->painter, element->theme, COLOUR_RGB(0x109830, 28, GREEN),
                      COLOUR_RGB(0x50f070, 83, GREEN + BRIGHT));
    return by_sky(element->painter, element->theme, COLOUR_RGB(0xd07400, 166, YELLOW),
                  COLOUR_RGB(0xffd040, 220, YELLOW + BRIGHT));
}

/* Over the line, so that a catch shows without colour too. */
static void draw_pin(const struct element *element, vec2 at)
{
    const struct painter *painter = element->painter;
    colour shade = catch_colour(element);
    if (look_is_solid(painter->canvas->look) && painter->viewport.scale >= DETAILED_SCALE)
        paint_figure(painter, figure_disc(at, 11),
                     (struct paint){shade, LAYER_MARK, .emphasis = 2});
    else
        draw_glyph(painter, at, symbol_for(painter, L'●', L'@'), (struct brush){shade, LAYER_MARK});
}

/* A thin head and a point, which pixels this coarse cannot give: in them it is a hammer. */
static vec2 type_nail(const struct painter *painter, vec2 at, struct brush brush)
{
    static const wchar_t *const rows[] = {L"╺┳╸", L" ┃ ", L" ╵ "};
    vec2 middle = viewport_to_cells(&painter->viewport, at);
    middle = (vec2){floor(middle.x) + 0.5, floor(middle.y) + 0.5};
    for (int y = 0; y < 3; y++)
        for (int x = 0; x < 3; x++) {
            vec2 cell = {middle.x + x - 1, middle.y + y - 1};
            if (rows[y][x] != L' ')
                draw_glyph(painter, viewport_from_cells(&painter->viewport, cell), rows[y][x], brush);
        }
    return viewport_from_cells(&painter->viewport, middle);
}

void draw_nail(const struct element *element)
{
    const struct painter *painter = element->painter;
    vec2 at = element->thing->holds ? element->thing->ring : element->pose.position;
    struct paint paints[] = {
        body_paint(
            by_sky(painter, element->theme, COLOUR_RGB(0x384050, 238, WHITE), COLOUR_STRONG)),
        body_paint(by_sky(painter, element->theme, COLOUR_RGB(0x687488, 242, WHITE),
                          COLOUR_RGB(0xc0c8d8, 251, WHITE)))};
    /* Clear of the nail's own cells, which in a small picture reach past where it catches. */
    double halo = real_clamp(6.5 * dot_size(painter), CATCH_RADIUS + 12, 2 * CATCH_RADIUS);
    struct look look = painter->canvas->look;
    /* Over the line that it holds, which would otherwise hide it. */
    for (size_t i = 0; i < COUNT_OF(paints) && element->thing->holds && look_shows_grain(look); i++)
        paints[i].layer = LAYER_MARK;
    if (needs_pixels(painter) && look_shows_grain(look) && look.glyphs == GLYPHS_BRAILLE)
        at = type_nail(painter, at, (struct brush){paints[0].colour, paints[0].layer});
    else
        at = paint_sprite(painter, at, &nail, "HS", paints);
    for (int inset = 0; inset < 2 && !painter_is_ascii(painter); inset++)
        draw_dotted_ring(painter, at, halo - 0.6 * inset * dot_size(painter), 0.5,
                         (struct brush){catch_colour(element), LAYER_EFFECT});
    if (element->thing->holds)
        draw_pin(element, at);
}

static void draw_knot(const struct element *element, vec2 at)
{
    const struct painter *painter = element->painter;
    colour shade = by_sky(painter, element->theme, COLOUR_RGB(0x70441c, 94, YELLOW),
                          COLOUR_RGB(0xc89858, 179, YELLOW));
    if (look_is_solid(painter->canvas->look))
        paint_figure(painter, figure_disc(at, 13), (struct paint){shade, LAYER_DOG, .emphasis = 1});
    else
        draw_glyph(painter, at, L'&', (struct brush){shade, LAYER_DOG});
}

/* A ring that is tied to a body is no longer there to be drawn through, so it is a knot. */
static bool shows_ring(const struct element *element)
{
    return !element->thing->holds ||
           level_tie_of(element->view->level, element->piece).at_ring == NULL;
}

/* On a body of a few cells, a knot is a blot that hides what the body is. */
static bool has_room_for_knots(const struct element *element)
{
    return element->painter->viewport.scale >= DETAILED_SCALE;
}

static void draw_end(const struct element *element)
{
    vec2 at = element->thing->ring;
    if (!shows_ring(element)) {
        if (element->piece->kind == KIND_ROPE && has_room_for_knots(element))
            draw_knot(element, at);
        return;
    }
    struct paint paint = body_paint(catch_colour(element));
    paint_sprite(element->painter, at, &ring, "O", &paint);
    if (element->thing->holds)
        draw_pin(element, at);
}

/* A cord that is longer than its span sags as a parabola of about its length. */
static vec2 along_cord(vec2 from, vec2 to, double length, double share)
{
    double span = vec_distance(from, to);
    double slack = real_max(length - span - 2, 0);
    double sag = real_min(sqrt(3 * span * slack / 8) + slack / 4, length / 2);
    vec2 way = vec_unit(vec_sub(to, from));
    /* Downwards, or to one side if it is upright. */
    vec2 bulge = vec_unit((vec2){copysign(0.8 * way.y, -way.x * way.y), fabs(way.x) + 0.01});
    return vec_add_scaled(vec_lerp(from, to, share), bulge, 4 * sag * share * (1 - share));
}

/* From the knot to the rim of the ring. A rope is twisted of two colours; a string is dots. */
static void draw_cord(const struct element *element, bool is_rope)
{
    const double twist = 24; /* units */
    const double rim = 22;
    const struct painter *painter = element->painter;
    vec2 from = element->thing->knot;
    vec2 end = element->thing->ring;
    double length = element->thing->length;
    const colour strands[] = {by_sky(painter, element->theme, COLOUR_RGB(0x946030, 94, YELLOW),
                                     COLOUR_RGB(0xf0d8a0, 223, YELLOW)),
                              COLOUR_RGB(0xc09050, 137, YELLOW)};
    colour string = by_sky(painter, element->theme, COLOUR(238, WHITE), COLOUR(253, WHITE));
    double hole = shows_ring(element) ? rim : 0;
    int count = (int)real_clamp(ceil(length / twist), 1, 80);
    for (int i = 0; i < count; i++) {
        struct capsule part = {along_cord(from, end, length, (double)i / count),
                               along_cord(from, end, length, (i + 1.0) / count), 0};
        if (vec_distance(part.a, end) < hole)
            break;
        if (vec_distance(part.b, end) < hole)
            part.b = vec_add_scaled(end, vec_unit(vec_sub(part.a, end)), hole);
        if (is_rope && look_is_solid(painter->canvas->look)) {
            part.radius = real_max(4, 0.65 * dot_size(painter));
            paint_figure(painter, figure_capsule(part),
                         (struct paint){strands[i % 2], LAYER_GUIDE, .emphasis = 1});
        } else {
            draw_stroke(painter, part, (struct brush){is_rope ? strands[0] : string, LAYER_GUIDE});
        }
    }
}

void draw_rope(const struct element *element)
{
    draw_cord(element, true);
    if (has_room_for_knots(element) ||
        level_tie_of(element->view->level, element->piece).at_knot == NULL)
        draw_knot(element, element->thing->knot);
    draw_end(element);
}

void draw_balloon(const struct element *element)
{
    const struct paint paints[] = {body_paint(COLOUR_RGB(0xf02838, 196, RED + BRIGHT)),
                                   body_paint(COLOUR_RGB(0xffd8d8, 224, WHITE + BRIGHT)),
                                   body_paint(COLOUR_RGB(0xb01828, 160, RED))};
    draw_cord(element, false);
    paint_sprite(element->painter, vec_add(element->pose.position, (vec2){0, 4}), &balloon, "BWD",
                 paints);
    draw_end(element);
}
