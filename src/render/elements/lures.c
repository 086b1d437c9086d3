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
    {{'o', CAPSULE(-36, 0, 36, 0, 18)},
     {'o', ELLIPSE(-46, -19, 23, 22)}, {'o', ELLIPSE(-46, 19, 23, 22)},
     {'o', ELLIPSE(46, -19, 23, 22)}, {'o', ELLIPSE(46, 19, 23, 22)},
     {'W', CAPSULE(-36, 0, 36, 0, 11)},
     {'W', ELLIPSE(-46, -18, 17, 15)}, {'W', ELLIPSE(-46, 18, 17, 15)},
     {'W', ELLIPSE(46, -18, 17, 15)}, {'W', ELLIPSE(46, 18, 17, 15)}}};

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

// clang-format off
/* Aslant, or with its outline it is the letter H. */
static const char *const outlined_bone[] = {
    "......oo...",
    ".....oWWo..",
    ".....oWWoo.",
    ".....oWWWWo",
    "....oWWWWWo",
    ".oooWWWooo.",
    "oWWWWWo....",
    "oWWWWo.....",
    ".ooWWo.....",
    "..oWWo.....",
    "...oo......", NULL};

/* Smaller, so that it does not dwarf the dog. */
static const char *const carried_bone[] = {
    ".....oo..",
    "....oWWo.",
    "....oWWWo",
    "...oWWWWo",
    ".ooWWWoo.",
    "oWWWWo...",
    "oWWWo....",
    ".oWWo....",
    "..oo.....", NULL};
// clang-format on

static void paint_bone(const struct painter *painter, const struct theme *theme, vec2 at,
                       enum layer layer, const char *const *outlined)
{
    const double half_width = 88; /* units */
    const struct paint paints[] = {
        {.colour = COLOUR_RGB(0xfffcec, 231, WHITE + BRIGHT), .layer = layer},
        {.colour = COLOUR_RGB(0x58443c, 239, YELLOW), .layer = layer}};
    at.x = real_clamp(at.x, half_width, WORLD_WIDTH - half_width); /* a part would not be known */
    at.y = real_max(at.y, 1.5 * half_width);
    if (has_dark_sky(painter, theme))
        paint_sprite(painter, at, &bone, "W", paints);
    else if (needs_pixels(painter))
        paint_pixel_art(painter, vec_sub(at, (vec2){0, 2 * pixel_size(painter)}),
                        (struct pixel_art){outlined, "Wo", paints, SQUARE_PIXEL, SQUARE_PIXEL},
                        false);
    else
        paint_sprite(painter, at, &bone, "Wo", paints);
}

void paint_carried_bone(const struct painter *painter, const struct theme *theme, vec2 at)
{
    paint_bone(painter, theme, at, LAYER_MARK, carried_bone);
}

void draw_bone(const struct element *element)
{
    const vec2 above_centre = {0, -8};
    vec2 at = vec_add(bone_place(element->view, element->pose.position), above_centre);
    /* It is not solid, so a prop that rolls by goes in front. The line would cut it to shreds. */
    paint_bone(element->painter, element->theme, at,
               is_near_line(element->view, at, 80) ? LAYER_MARK : LAYER_GUIDE, outlined_bone);
}

/* Its head is no part of its body, so the line or a bear may be there too. */
static bool is_crowded(const struct sim_view *view, vec2 head)
{
    const double reach = 48; /* units */
    for (size_t i = 0; i < view->thing_count; i++)
        if (view->things[i].piece->kind == KIND_BEAR &&
            vec_distance(view->things[i].pose.position, head) < 2 * BEAR_HALF_WIDTH + reach)
            return true;
    return is_near_line(view, head, reach);
}

void draw_flower(const struct element *element)
{
    static const colour petals[] = {COLOUR_RGB(0xff48a0, 199, MAGENTA + BRIGHT),
                                    COLOUR_RGB(0xe080b0, 175, MAGENTA),
                                    COLOUR_RGB(0xd8c8d0, 252, WHITE)};
    const vec2 above_centre = {0, -16};
    double drunk = real_clamp(element->thing->strain, 0, 1);

    const colour stem = COLOUR_RGB(0x28a038, 34, GREEN);
    struct paint paints[] = {body_paint(petals[(int)(2 * drunk)]),
                             body_paint(COLOUR_RGB(0xffe040, 226, YELLOW + BRIGHT)),
                             body_paint(stem), body_paint(COLOUR_RGB(0xe07840, 166, RED)),
                             body_paint(COLOUR_RGB(0xb85828, 130, RED))};
    if (is_crowded(element->view, vec_add(element->pose.position, above_centre)))
        for (size_t i = 0; i < COUNT_OF(paints); i++)
            paints[i].layer = LAYER_MARK;
    paint_sprite(element->painter, vec_add(element->pose.position, above_centre), &flower, "PYGRT",
                 paints);
}
