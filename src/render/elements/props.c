/* Crates and boulders. The heavier a thing is, the darker and harder it looks. */
#include "body.h"

static const struct finish timbers[WEIGHT_COUNT] = {
    {COLOUR_RGB(0x9c6834, 130, YELLOW), COLOUR_RGB(0xf0c880, 222, WHITE),
     COLOUR_RGB(0x70441c, 94, RED)},
    {COLOUR_RGB(0xe8b068, 179, YELLOW), COLOUR_RGB(0xb06c30, 130, RED),
     COLOUR_RGB(0x70441c, 94, RED)},
    /* Bound in iron. */
    {COLOUR_RGB(0x585860, 240, WHITE), COLOUR_RGB(0xa86430, 130, RED),
     COLOUR_RGB(0x303038, 236, BLUE)},
};

static const struct finish stones[WEIGHT_COUNT] = {
    {COLOUR_RGB(0xf4ecd8, 230, WHITE + BRIGHT), COLOUR_RGB(0xd4c8ac, 187, WHITE),
     COLOUR_RGB(0x988c78, 101, BLACK)},
    {COLOUR_RGB(0xc8b8a4, 249, WHITE), COLOUR_RGB(0x988470, 244, WHITE),
     COLOUR_RGB(0x54483c, 238, BLACK)},
    {COLOUR_RGB(0x8c9cb8, 248, WHITE), COLOUR_RGB(0x505c78, 241, BLUE),
     COLOUR_RGB(0x282c40, 236, BLACK)},
};

static void paint_boards(const struct element *element, vec2 half, const struct finish *timber)
{
    const double board = 32; /* units */
    paint_part(element, figure_box((struct bounds){vec_scale(half, -1), half}), timber->body);
    int boards = (int)real_min(round(2 * half.x / board), 64);
    colour darker = colour_mix(timber->body, timber->dark, 0.25);
    for (int i = 1; i < boards; i += 2) {
        double left = half.x * (2.0 * i / boards - 1);
        paint_part(element, (struct figure)BOX(left, -half.y, left + 2 * half.x / boards, half.y),
                   darker);
    }
}

/* In a few cells, boards and brackets would be a muddle: it is a braced frame in two colours. */
static void paint_small_crate(const struct element *element, vec2 half, const struct finish *timber)
{
    const double beam = 8; /* units */
    vec2 inner = vec_sub(half, (vec2){beam, beam});
    bool is_body_paler =
        rgb_brightness(colour_true(timber->body)) > rgb_brightness(colour_true(timber->light));
    paint_part(element, figure_box((struct bounds){vec_scale(half, -1), half}), timber->dark);
    paint_part(element, figure_box((struct bounds){vec_scale(inner, -1), inner}),
               is_body_paler ? timber->body : timber->light);
    stroke_part(element, (struct capsule){{-inner.x, inner.y}, {inner.x, -inner.y}, 0.8 * beam},
                timber->dark);
}

static bool crate_is_plank(const struct level_piece *crate)
{
    const double thickest = 48; /* units */
    vec2 size = piece_size(crate);
    return real_min(size.x, size.y) < thickest &&
           real_max(size.x, size.y) > 3 * real_min(size.x, size.y);
}

/* In one colour between its ends, since a frame so thin would break into blotches as it turns. */
static void paint_plank(const struct element *element, vec2 half, const struct finish *timber)
{
    const double end = 16; /* units */
    vec2 inner = half.x > half.y ? (vec2){half.x - end, half.y} : (vec2){half.x, half.y - end};
    paint_part(element, figure_box((struct bounds){vec_scale(half, -1), half}), timber->dark);
    paint_part(element, figure_box((struct bounds){vec_scale(inner, -1), inner}),
               element->theme->dark ? timber->light : timber->body);
}

/* A heavy one has two braces if they leave wood to be seen, and any other one. */
void draw_crate(const struct element *element)
{
    enum weight weight = weight_of(element->piece);
    const struct finish *timber = &timbers[weight];
    bool solid = look_is_solid(element->painter->canvas->look);
    vec2 outer = vec_scale(piece_size(element->piece), 0.5);
    double beam = solid ? real_min(8, real_min(outer.x, outer.y) / 3) : 4; /* half its width */
    vec2 half = vec_sub(outer, (vec2){beam, beam});
    const vec2 corners[] = {{-half.x, -half.y}, {half.x, -half.y}, half, {-half.x, half.y}};
    if (solid && crate_is_plank(element->piece)) {
        paint_plank(element, outer, timber);
        return;
    }
    if (solid && real_max(outer.x, outer.y) < 7 * dot_size(element->painter)) {
        paint_small_crate(element, outer, timber);
        return;
    }
    if (solid)
        paint_boards(element, half, timber);
    /* Across a thin or a long one, a brace would be a smear. */
    double least_half = real_min(half.x, half.y);
    size_t braces = least_half >= 24 && real_max(half.x, half.y) < 2 * least_half ? 1 : 0;
    if (braces > 0 && weight == WEIGHT_HEAVY &&
        (!solid || least_half >= 6 * dot_size(element->painter)))
        braces++;
    for (size_t i = 0; i < braces; i++)
        stroke_part(element,
                    (struct capsule){corners[(i + 1) % 4], corners[(i + 3) % 4], solid ? beam : 0},
                    timber->light);
    for (size_t i = 0; i < COUNT_OF(corners); i++)
        stroke_part(element, (struct capsule){corners[i], corners[(i + 1) % 4], beam},
                    timber->light);
    for (size_t i = 0; i < COUNT_OF(corners) && solid; i++) {
        struct bounds bracket = bounds_around(corners[i], corners[i], beam);
        paint_part(element, figure_box(bracket), timber->dark);
    }
}

/* Craggy, unlike a bomb, though close to the circle that it rolls on. */
static void paint_rock(const struct element *element, const struct finish *stone)
{
    static const vec2 crags[] = {{1.05, 0.1},   {0.8, 0.72},   {0.1, 1.05},
                                 {-0.72, 0.82}, {-1.08, 0.1},  {-0.7, -0.45},
                                 {-0.5, -0.98}, {0.25, -1.05}, {0.85, -0.55}};
    double radius = element->piece->radius;
    struct placement placement = {element->pose.position, element->pose.turn, {radius, radius}};
    struct figure rock = figure_placed(figure_polygon(crags, COUNT_OF(crags)), placement);
    paint_figure(
        element->painter, rock,
        (struct paint){.colour = theme_lit(element->theme, stone->body), .layer = LAYER_THING});
    if (!look_shows_grain(element->painter->canvas->look))
        return;
    placement.position = vec_add_scaled(placement.position, (vec2){-0.5, -0.9}, radius);
    paint_figure(
        element->painter, figure_placed(rock, placement),
        (struct paint){theme_lit(element->theme, stone->light), LAYER_THING, .within = &rock});
}

static void draw_stone(const struct element *element)
{
    /* They show it rolling. In radii; a light stone is porous and has them all. */
    static const struct capsule pits[] = {
        {{0.3, -0.1}, {0.5, 0.15}, 0.13},  {{-0.4, 0.4}, {-0.15, 0.5}, 0.1},
        {{0.1, -0.62}, {0.25, -0.6}, 0.1}, {{-0.62, -0.1}, {-0.62, -0.1}, 0.12},
        {{-0.1, 0}, {-0.1, 0}, 0.12},      {{0.35, 0.55}, {0.35, 0.55}, 0.12}};
    static const size_t pit_counts[WEIGHT_COUNT] = {6, 3, 2};
    const struct painter *painter = element->painter;
    enum weight weight = weight_of(element->piece);
    const struct finish *stone = &stones[weight];
    double radius = element->piece->radius;
    if (painter_is_ascii(painter))
        mark_ring_of_cells(painter, element->pose.position, 0, radius, L"oO@"[weight],
                           stone -> light);
    else
        paint_rock(element, stone);
    for (size_t i = 0; i < pit_counts[weight]; i++) {
        struct capsule pit = {vec_scale(pits[i].a, radius), vec_scale(pits[i].b, radius),
                              pits[i].radius * radius};
        if (painter_is_ascii(painter))
            draw_glyph(painter, pose_to_world(element->pose, pit.a), L':',
                       (struct brush){stone->light, LAYER_THING});
        else
            stroke_part(element, pit, stone->dark);
    }
}

/* Each new pose redraws all its cells, so a fast one moves as a dog does, and turns in steps. */
void draw_boulder(const struct element *element)
{
    const double least_speed = 1.5; /* units a tick */
    struct element shown = *element;
    const struct sim_thing *thing = element->thing;
    if (vec_distance(thing->before.position, thing->pose.position) > least_speed) {
        double step = CELL_DOTS_WIDE * dot_size(shown.painter) / shown.piece->radius; /* radians */
        shown.pose.turn = turn_in_steps(shown.pose.turn, step);
        shown.pose.position = paint_snap(shown.painter, shown.pose.position, SQUARE_PIXEL);
    }
    draw_stone(&shown);
}
