/* Nails, ropes and balloons. Whatever the line can catch on has a gold ring, green once it has. */
#include "body.h"
#include "savethedog/level/ties.h"

#define RUBBER COLOUR_RGB(0xf02838, 196, RED + BRIGHT)

// clang-format off
/* With the head of a push pin, which shows what it does. All in steel it is the letter T. */
static const struct sprite nail = {
    {".HHHHHH.",
     "..HHHH..",
     "..HHHH..",
     "HHHHHHHH",
     "...SS...",
     "...S...."},
    {"(+)"},
    {{'S', BOX(-5, 8, 5, 34)}, {'S', CAPSULE(0, 30, 0, 48, 2.5)}, {'H', CAPSULE(-18, -40, 18, -40, 8)},
     {'H', BOX(-14, -40, 14, 0)}, {'H', CAPSULE(-24, 4, 24, 4, 9)}}};

static const struct sprite balloon = {
    {"..BBBBBB..",
     ".BWWBBBBB.",
     "BBBBBBBBBB",
     "BBBBBBBBBB",
     ".BBBBBBBB.",
     "..BBBBBB..",
     "....DD...."},
    {" .-. ",
     "(   )",
     " \\_/ "},
    {{'D', ELLIPSE(0, 38, 8, 6)}, {'B', ELLIPSE(0, -8, 36, 36)}, {'B', ELLIPSE(0, 8, 25, 28)},
     {'W', CAPSULE(-19, -16, -11, -27, 5)}}};
// clang-format on

/* Against water, as against the night, only what is pale shows. */
static colour by_ground(const struct element *element, colour by_day, colour by_night)
{
    const vec2 to_top = {0, -32};
    if (level_kind_contains(element->view->level, KIND_WATER,
                            vec_add(element->thing->ring, to_top)))
        return by_night;
    return by_sky(element->painter, element->theme, by_day, by_night);
}

static colour catch_colour(const struct element *element)
{
    if (element->thing->holds)
        return by_ground(element, COLOUR_RGB(0x109830, 28, GREEN),
                         COLOUR_RGB(0x50f070, 83, GREEN + BRIGHT));
    return by_ground(element, COLOUR_RGB(0xd07400, 166, YELLOW),
                     COLOUR_RGB(0xffd040, 220, YELLOW + BRIGHT));
}

/* Over the line, so that a catch shows without colour too. */
static void draw_pin(const struct element *element, vec2 at)
{
    const struct painter *painter = element->painter;
    colour shade = catch_colour(element);
    if (look_is_solid(painter->canvas->look) && painter->viewport.scale >= SCENE_DETAILED_SCALE)
        paint_figure(painter, figure_disc(at, 11),
                     (struct paint){shade, LAYER_MARK, .emphasis = 2});
    else
        draw_glyph(painter, at, symbol_for(painter, L'●', L'@'), (struct brush){shade, LAYER_MARK});
}

/* Thin and round, since a thick one on a rope passes for a key. */
static void draw_hoop(const struct element *element, vec2 at, double radius)
{
    static const char *const typed[] = {".-.", "'-'", NULL};
    const struct painter *painter = element->painter;
    /* A nail fills much of its ring, and must stay whole. */
    struct brush brush = {catch_colour(element),
                          element->piece->kind == KIND_NAIL ? LAYER_LETTERING : LAYER_THING};
    at = viewport_snap(&painter->viewport, at);
    if (painter_is_ascii(painter))
        draw_art(painter, at, typed, false, brush);
    for (int inset = 0; inset < 2 && !painter_is_ascii(painter); inset++)
        draw_dotted_ring(painter, at, radius - 0.6 * inset * dot_size(painter), 0.5, brush);
}

void draw_nail(const struct element *element)
{
    const struct painter *painter = element->painter;
    bool holds = element->thing->holds;
    if (holds && !look_is_solid(painter->canvas->look)) {
        draw_pin(element, element->thing->ring);
        return;
    }
    enum layer layer = holds ? LAYER_MARK : LAYER_THING;
    const struct paint paints[] = {
        {.colour = COLOUR_RGB(0xe82830, 160, RED + BRIGHT), .layer = layer},
        {by_ground(element, COLOUR_RGB(0x606c84, 242, WHITE), COLOUR_RGB(0xc0c8d8, 252, WHITE)),
         layer, .emphasis = 1}};
    paint_sprite(painter, holds ? element->thing->ring : element->pose.position, &nail, "HS",
                 paints);
    /* Round the nail, which in a small picture reaches past where it catches. */
    double halo = real_clamp(6.5 * dot_size(painter), CATCH_RADIUS + 12, 2 * CATCH_RADIUS);
    if (element->view->outcome.phase == SIM_DRAWING && !painter_is_ascii(painter))
        draw_hoop(element, element->pose.position, halo);
}

static void draw_knot(const struct element *element, vec2 at)
{
    const struct painter *painter = element->painter;
    colour shade = by_sky(painter, element->theme, COLOUR_RGB(0x70441c, 94, YELLOW),
                          COLOUR_RGB(0xc89858, 179, YELLOW));
    if (look_is_solid(painter->canvas->look))
        paint_figure(painter, figure_disc(at, 13),
                     (struct paint){shade, LAYER_THING, .emphasis = 1});
    else
        draw_glyph(painter, at, L'&', (struct brush){shade, LAYER_DOG});
}

static bool holds_the_line(const struct element *element)
{
    return element->thing->holds &&
           level_tie_of(element->view->level, element->piece).at_ring == NULL;
}

/* While it can catch the line, and in a lost round if it was missed. Behind the line it is scraps.
 */
static bool shows_ring(const struct element *element)
{
    enum sim_phase phase = element->view->outcome.phase;
    if (!element->thing->holds)
        return phase < SIM_RUNNING || phase == SIM_LOST;
    return phase < SIM_RUNNING && holds_the_line(element);
}

static void paint_ring(const struct element *element, vec2 at)
{
    enum { SIDES = 16 };
    static const char *const small[] = {"..######..", "##......##", "#........#",
                                        "##......##", "..######..", NULL};
    const struct painter *painter = element->painter;
    struct paint gold = {catch_colour(element), LAYER_THING, .emphasis = 1};
    if (needs_pixels(painter)) {
        at = paint_pixel_art(painter, at,
                             (struct pixel_art){small, "#", &gold, QUADRANT, SQUARE_PIXEL}, false);
        /* A short string has no cell of its own to show in. */
        if (element->piece->kind == KIND_BALLOON)
            paint_figure(painter, (struct figure)BOX(at.x, at.y - 56, at.x + 8, at.y - 40), gold);
        return;
    }
    for (int i = 0; i < SIDES; i++) {
        struct capsule side = {
            vec_add_scaled(at, vec_from_angle(2 * PI * i / SIDES), CATCH_RADIUS),
            vec_add_scaled(at, vec_from_angle(2 * PI * (i + 1) / SIDES), CATCH_RADIUS), 4};
        paint_figure(painter, figure_capsule(side), gold);
    }
}

static void draw_end(const struct element *element)
{
    vec2 at = element->thing->ring;
    if (!shows_ring(element))
        return;
    if (look_shows_grain(element->painter->canvas->look))
        paint_ring(element, at);
    else
        draw_hoop(element, at, CATCH_RADIUS);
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

/* From the knot to the rim of the ring. A rope is twisted of two colours; a string is thin. */
static void draw_cord(const struct element *element, bool is_rope)
{
    const double twist = 24; /* units */
    const double rim = CATCH_RADIUS;
    const struct painter *painter = element->painter;
    vec2 from = element->thing->knot;
    vec2 end = element->thing->ring;
    double length = element->thing->length;
    const struct level_piece *load = level_tie_of(element->view->level, element->piece).at_ring;
    /* It is tied to the top of a dog's shape, which is above its back. */
    if (!is_rope && load != NULL && level_kinds[load->kind].section == LEVEL_DOGS)
        end.y += DOG_HALF_HEIGHT;
    const colour strands[] = {by_sky(painter, element->theme, COLOUR_RGB(0x946030, 94, YELLOW),
                                     COLOUR_RGB(0xd8b478, 180, YELLOW)),
                              by_sky(painter, element->theme, COLOUR_RGB(0xc09050, 137, YELLOW),
                                     COLOUR_RGB(0x946030, 94, YELLOW))};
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
            part.radius = real_max(3.5, 0.55 * dot_size(painter));
            paint_figure(painter, figure_capsule(part),
                         (struct paint){strands[i % 2], LAYER_GUIDE, .emphasis = 1});
        } else if (look_shows_grain(painter->canvas->look)) {
            part.radius = real_max(2, dot_size(painter) / 3);
            paint_figure(painter, figure_capsule(part),
                         (struct paint){string, LAYER_GUIDE, .emphasis = 2});
        } else {
            draw_stroke(painter, part, (struct brush){is_rope ? strands[0] : string, LAYER_GUIDE});
        }
    }
}

static bool is_gone(const struct sim_view *view, const struct level_piece *piece)
{
    for (size_t i = 0; i < view->thing_count; i++)
        if (view->things[i].piece == piece)
            return view->things[i].gone;
    return false;
}

/* A dog that fell or was burnt is shown above where it is, so its rope would stick out under it. */
static bool hangs_from_nothing(const struct element *element, struct level_tie tie)
{
    const struct sim_view *view = element->view;
    const struct sim_event *cause = &view->outcome.cause;
    if (view->outcome.phase != SIM_LOST)
        return false;
    if (cause->dog == SIM_NOBODY || cause->source == NULL || cause->source->kind != KIND_LAVA)
        return real_max(element->thing->knot.y, element->thing->ring.y) > WORLD_HEIGHT;
    const struct level_piece *dog = &view->level->sections[LEVEL_DOGS].items[cause->dog];
    return tie.at_knot == dog || tie.at_ring == dog;
}

void draw_rope(const struct element *element)
{
    struct level_tie tie = level_tie_of(element->view->level, element->piece);
    /* It goes with what was burnt or blown up, or it would be a stray stick. */
    if (is_gone(element->view, tie.at_knot) || is_gone(element->view, tie.at_ring))
        return;
    if (hangs_from_nothing(element, tie))
        return;
    const double shortest_seen = 160; /* units; with no ring, a shorter one is a stub */
    if (!shows_ring(element) && tie.at_ring == NULL && element->thing->length < shortest_seen &&
        !element->thing->holds)
        return;
    draw_cord(element, true);
    /* On a body or the ground, a knot would be a lump that hides a part of it. */
    if (tie.at_knot == NULL &&
        !level_terrain_contains(element->view->level,
                                vec_sub(element->thing->knot, (vec2){0, TIE_MARGIN})) &&
        !level_terrain_contains(element->view->level, element->thing->knot))
        draw_knot(element, element->thing->knot);
    draw_end(element);
}

void draw_balloon(const struct element *element)
{
    const struct paint paints[] = {body_paint(RUBBER),
                                   body_paint(COLOUR_RGB(0xffd8d8, 224, WHITE + BRIGHT)),
                                   body_paint(COLOUR_RGB(0xb01828, 160, RED))};
    /* The string of one that has flown off would be a stray line. */
    if (!element->thing->holds && element->pose.position.y < 0)
        return;
    draw_cord(element, false);
    paint_sprite(element->painter, vec_add(element->pose.position, (vec2){0, 4}), &balloon, "BWD",
                 paints);
    draw_end(element);
}

void draw_burst_balloon(const struct element *element)
{
    vec2 at = element->pose.position;
    mark_scraps(element, (struct bounds){vec_add(at, (vec2){-72, 80}), vec_add(at, (vec2){72, 80})},
                RUBBER);
}
