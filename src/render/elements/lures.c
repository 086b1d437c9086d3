/* The bone, which draws a dog, and the flower, which draws bees. */
#include "body.h"

// clang-format off
/* In pixels it is aslant, since a level one passes for a spanner. */
static const struct sprite bone = {
    {"............ssss....",
     "..........ssWWWWss..",
     "..........ssWWWWWWss",
     "........ssWWWWWWWWss",
     "..ssssssWWWWssssss..",
     "ssWWWWWWWWss........",
     "ssWWWWWWss..........",
     "..ssWWWWss..........",
     "....ssss............"},
    {"(\\___/)",
     "(/---\\)"},
    {{'s', CAPSULE(-30, 1, 30, 1, 14)},
     {'s', CAPSULE(-34, -11, -34, 13, 17)}, {'s', CAPSULE(34, -11, 34, 13, 17)},
     {'W', CAPSULE(-30, 0, 30, 0, 8)},
     {'W', ELLIPSE(-35, -12, 12, 12)}, {'W', ELLIPSE(-35, 12, 12, 12)},
     {'W', ELLIPSE(35, -12, 12, 12)}, {'W', ELLIPSE(35, 12, 12, 12)}}};

/* Its head stands above the shape that collides, so that it has room for petals. */
static const struct sprite fresh_flower = {
    {"..PP..PP..",
     "PPPPYYPPPP",
     "..PPPPPP..",
     "GG..GG..GG",
     "..GGGGGG..",
     ".RRRRRRRR.",
     "..TTTTTT.."},
    {" ,@, ",
     "\\ | /",
     "\\___/"},
    {{'G', CAPSULE(0, -20, 0, 24, 4)}, {'G', CAPSULE(-4, 16, -24, 4, 5)}, {'G', CAPSULE(4, 16, 24, 4, 5)},
     {'P', ELLIPSE(0, -46, 12, 12)}, {'P', ELLIPSE(-20, -32, 12, 12)}, {'P', ELLIPSE(20, -32, 12, 12)},
     {'P', ELLIPSE(-13, -11, 12, 12)}, {'P', ELLIPSE(13, -11, 12, 12)}, {'Y', ELLIPSE(0, -26, 11, 11)},
     {'T', BOX(-18, 32, 18, 56)}, {'R', BOX(-25, 24, 25, 36)}}};

static const struct sprite wilted_flower = {
    {"..........",
     "..GGGGGG..",
     "..GG..PPPP",
     "..GG..PPPP",
     "....GG....",
     ".RRRRRRRR.",
     "..TTTTTT.."},
    {"     ",
     "  /`,",
     "\\___/"},
    {{'G', CAPSULE(0, 24, 2, -10, 4)}, {'G', CAPSULE(2, -10, 22, -14, 4)},
     {'G', CAPSULE(-2, 12, -20, 18, 4)}, {'P', ELLIPSE(30, 0, 11, 15)},
     {'T', BOX(-18, 32, 18, 56)}, {'R', BOX(-25, 24, 25, 36)}}};
// clang-format on

void draw_bone(const struct element *element)
{
    static const vec2 glints[] = {{-72, -40}, {-24, -80}, {64, 16}};
    const vec2 above_centre = {0, -16};
    const double half_width = 80; /* units */
    const struct painter *painter = element->painter;
    const struct paint paints[] = {body_paint(COLOUR_RGB(0xfffcec, 231, WHITE + BRIGHT)),
                                   body_paint(COLOUR_RGB(0xa88050, 137, BLACK))};
    /* Only a pale sky calls for its outline. */
    const char *keys = has_dark_sky(painter, element->theme) ? "W" : "Ws";
    vec2 at = vec_add(element->pose.position, above_centre);
    at.x = real_clamp(at.x, half_width, WORLD_WIDTH - half_width); /* a part would not be known */
    paint_sprite(painter, at, &bone, keys, paints);
    colour gold = by_sky(painter, element->theme, COLOUR(172, YELLOW), COLOUR_ACCENT);
    for (size_t i = 0; i < COUNT_OF(glints); i++)
        mark_boldly(painter, vec_add(element->pose.position, glints[i]),
                    symbol_for(painter, L'✦', L'+'), gold);
}

/* A ring of blossoms as far as bees smell it. */
static void draw_scent(const struct element *element)
{
    enum { BLOSSOMS = 12, ARCS_BETWEEN = 3, ARCS = BLOSSOMS * ARCS_BETWEEN };
    const struct painter *painter = element->painter;
    vec2 centre = paint_snap(painter, element->pose.position, WHOLE_CELL);
    double range = element->piece->numbers[FLOWER_RANGE];
    colour shade =
        by_sky(painter, element->theme, COLOUR(162, MAGENTA), COLOUR(218, MAGENTA + BRIGHT));
    for (int i = 0; i < ARCS; i++)
        mark_specks(painter, vec_add_scaled(centre, vec_from_angle(2 * PI * i / ARCS), range),
                    vec_add_scaled(centre, vec_from_angle(2 * PI * (i + 1) / ARCS), range), 2.5,
                    shade);
    for (int i = 0; i < BLOSSOMS; i++) {
        vec2 way = vec_from_angle(2 * PI * i / BLOSSOMS);
        mark_in_air(painter, vec_add_scaled(centre, way, range), symbol_for(painter, L'✿', L'*'),
                    shade);
    }
}

void draw_flower(const struct element *element)
{
    static const colour petals[] = {COLOUR_RGB(0xff48a0, 199, MAGENTA + BRIGHT),
                                    COLOUR_RGB(0xe080b0, 175, MAGENTA),
                                    COLOUR_RGB(0xe0a8c0, 182, MAGENTA)};
    const vec2 above_centre = {0, -16};
    double drunk = real_clamp(element->thing->strain, 0, 1);
    bool spent = drunk == 1;
    const colour stem = COLOUR_RGB(0x28a038, 34, GREEN);
    const struct paint paints[] = {body_paint(petals[(int)(2 * drunk)]),
                                   body_paint(COLOUR_RGB(0xffe040, 226, YELLOW + BRIGHT)),
                                   body_paint(stem), body_paint(COLOUR_RGB(0xe07840, 166, RED)),
                                   body_paint(COLOUR_RGB(0xb85828, 130, RED))};
    /* A ring that moves along costs many bytes. */
    if (!spent && !is_moving(element))
        draw_scent(element);
    paint_sprite(element->painter, vec_add(element->pose.position, above_centre),
                 spent ? &wilted_flower : &fresh_flower, "PYGRT", paints);
}
