/* The bone, which draws a dog, and the flower, which draws bees. */
#include "body.h"

// clang-format off
/* It reaches about as far as BONE_REACH. */
static const struct sprite bone = {
    {".WWW........WWW.",
     "WWWWW......WWWWW",
     "..WWWWWWWWWWWW..",
     "WWWWW......WWWWW",
     ".WWW........WWW."},
    {"(\\_/)",
     "(/-\\)"},
    {{'o', CAPSULE(-30, 0, 30, 0, 17)},
     {'o', ELLIPSE(-38, -16, 23, 22)}, {'o', ELLIPSE(-38, 16, 23, 22)},
     {'o', ELLIPSE(38, -16, 23, 22)}, {'o', ELLIPSE(38, 16, 23, 22)},
     {'W', CAPSULE(-30, 0, 30, 0, 9)},
     {'W', ELLIPSE(-38, -16, 16, 15)}, {'W', ELLIPSE(-38, 16, 16, 15)},
     {'W', ELLIPSE(38, -16, 16, 15)}, {'W', ELLIPSE(38, 16, 16, 15)}}};

/* Its head stands above the shape that collides, so that it has room for petals. */
static const struct sprite flower = {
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
// clang-format on

vec2 bone_place(const struct sim_view *view, vec2 at)
{
    const double over_fuse = 80; /* units */
    for (size_t i = 0; i < view->thing_count && view->outcome.phase >= SIM_RUNNING; i++) {
        const struct sim_thing *bomb = &view->things[i];
        if (bomb->piece->kind == KIND_BOMB && !bomb->gone &&
            vec_distance(bomb->pose.position, at) < bomb->piece->radius + BONE_REACH)
            return (vec2){at.x, at.y - bomb->piece->radius - over_fuse};
    }
    return at;
}

void paint_bone(const struct painter *painter, const struct theme *theme, vec2 at)
{
    const double half_width = 64; /* units */
    const colour biscuit = COLOUR_RGB(0xb88850, 137, YELLOW);
    /* By day it has an outline, or where that would fill its notches is all of that colour. */
    bool is_ivory = has_dark_sky(painter, theme) || !needs_pixels(painter);
    /* It is not solid, so a prop that rolls by goes in front. */
    const struct paint paints[] = {
        {.colour = is_ivory ? COLOUR_RGB(0xfffcec, 231, WHITE + BRIGHT) : biscuit,
         .layer = LAYER_GUIDE},
        {.colour = biscuit, .layer = LAYER_GUIDE}};
    at.x = real_clamp(at.x, half_width, WORLD_WIDTH - half_width); /* a part would not be known */
    paint_sprite(painter, at, &bone, has_dark_sky(painter, theme) ? "W" : "Wo", paints);
}

void draw_bone(const struct element *element)
{
    const vec2 above_centre = {0, -8};
    paint_bone(element->painter, element->theme,
               vec_add(bone_place(element->view, element->pose.position), above_centre));
}

void draw_flower(const struct element *element)
{
    static const colour petals[] = {COLOUR_RGB(0xff48a0, 199, MAGENTA + BRIGHT),
                                    COLOUR_RGB(0xe080b0, 175, MAGENTA),
                                    COLOUR_RGB(0xd8c8d0, 252, WHITE)};
    const vec2 above_centre = {0, -16};
    double drunk = real_clamp(element->thing->strain, 0, 1);

    const colour stem = COLOUR_RGB(0x28a038, 34, GREEN);
    const struct paint paints[] = {body_paint(petals[(int)(2 * drunk)]),
                                   body_paint(COLOUR_RGB(0xffe040, 226, YELLOW + BRIGHT)),
                                   body_paint(stem), body_paint(COLOUR_RGB(0xe07840, 166, RED)),
                                   body_paint(COLOUR_RGB(0xb85828, 130, RED))};

    paint_sprite(element->painter, vec_add(element->pose.position, above_centre), &flower, "PYGRT",
                 paints);
}
