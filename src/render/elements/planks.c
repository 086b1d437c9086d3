/* Seesaws and spinners. */
#include "body.h"
#include "inlay.h"

#define PIVOT COLOUR_RGB(0xd84838, 160, RED)

/* In `count` lengths of alternate colours, from which its turning is seen. */
static void draw_plank(const struct element *element, colour first, colour second, int count)
{
    struct capsule parts[PROP_MOST_PARTS];
    level_prop_parts(element->piece, parts);
    struct capsule plank =
        capsule_moved(parts[0], vec_scale(level_piece_centre(element->piece), -1));
    stroke_part(element, plank, first);
    for (int i = 1; i < count && look_is_solid(element->painter->canvas->look); i += 2) {
        vec2 from = vec_lerp(plank.a, plank.b, (double)i / count);
        vec2 to = vec_lerp(plank.a, plank.b, (double)(i + 1) / count);
        vec2 across = vec_scale(vec_perpendicular(vec_unit(vec_sub(to, from))), plank.radius);
        struct bounds band = bounds_around(vec_sub(from, across), vec_add(to, across), 0);
        paint_part(element, figure_box(band), second);
    }
}

/* Nothing collides with it, so it is as thin as the pole of a hive. */
void paint_seesaw_post(const struct setting *setting, const struct level_piece *piece)
{
    const double probe = 8; /* units */
    const struct painter *painter = setting->painter;
    vec2 pivot = level_piece_centre(piece);
    vec2 foot = {pivot.x, real_max(pivot.y, 0)};
    while (foot.y < WORLD_HEIGHT && !level_terrain_contains(setting->level, foot))
        foot.y += probe;
    double width = pixel_size(painter) / 2;
    pivot.x = paint_snap(painter, vec_sub(pivot, (vec2){width / 2, 0}), QUADRANT).x;
    /* From dusk, one as pale as a cord would be brighter than the ground. */
    colour shade =
        setting->theme->dark ? COLOUR_RGB(0x9484ac, 103, WHITE) : setting->theme->hanger_stem;
    paint_upright(painter, shade, pivot, foot.y + 2 * width, width);
}

void draw_seesaw(const struct element *element)
{
    static const colour by_day[WEIGHT_COUNT] = {COLOUR_RGB(0xe8b068, 179, YELLOW),
                                                COLOUR_RGB(0xc07830, 130, YELLOW),
                                                COLOUR_RGB(0x586478, 60, WHITE)};
    static const colour by_night[WEIGHT_COUNT] = {COLOUR_RGB(0xfffcec, 230, YELLOW + BRIGHT),
                                                  COLOUR_RGB(0xffe8a8, 222, YELLOW),
                                                  COLOUR_RGB(0x98a4b8, 109, WHITE)};
    const struct painter *painter = element->painter;
    enum weight weight = weight_of(element->piece);
    colour plank = by_sky(painter, element->theme, by_day[weight], by_night[weight]);
    draw_plank(element, plank, colour_mix(plank, COLOUR(94, RED), 0.18), 7);
    if (!look_is_solid(painter->canvas->look)) {
        draw_glyph(painter, element->pose.position, L'A', (struct brush){COLOUR_STRONG, LAYER_DOG});
        return;
    }
    paint_part(element, figure_disc((vec2){0, 0}, 13), PIVOT);
    /* It fills the cells under the plank, which have no third colour for the post. */
    vec2 under = vec_add(element->pose.position, (vec2){0, 8});
    struct cell_range cells = cells_under(painter, bounds_around(under, under, 1));
    struct bounds foot = {{under.x - 13, under.y},
                          {under.x + 13, cell_bounds(painter, 0, cells.end_row - 1).high.y}};
    paint_figure(painter, figure_box(foot), body_paint(PIVOT));
}

static colour steel_of(const struct painter *painter, const struct theme *theme)
{
    return by_sky(painter, theme, COLOUR(242, CYAN), COLOUR(247, CYAN));
}

static bool spinner_is_roller(const struct level_piece *spinner)
{
    vec2 size = piece_size(spinner);
    return real_max(size.x, size.y) < 1.5 * real_min(size.x, size.y);
}

/* Two arrows chase each other round the circle that its ends sweep. A roller has only the heads. */
void mark_spinner(const struct setting *setting, const struct level_piece *piece)
{
    enum { SEGMENTS = 12 };
    const double arc = 2.2;         /* radians */
    const double least_radius = 56; /* units, to be clear of a short one */
    const struct painter *painter = setting->painter;
    double speed = piece->numbers[SPINNER_SPEED];
    if (speed == 0)
        return;
    vec2 hub = level_piece_centre(piece);
    vec2 size = piece_size(piece);
    double radius = real_max(real_max(size.x, size.y) / 2, least_radius);
    double sense = copysign(1, speed);
    /* In no ink's colour, or it would pass for a line. */
    colour shade = steel_of(painter, setting->theme);
    for (int side = -1; side <= 1; side += 2) {
        vec2 spoke = {0, side * radius};
        for (int i = 0; i < SEGMENTS && !spinner_is_roller(piece); i++) {
            vec2 from = vec_rotate(spoke, vec_from_angle(-sense * arc * i / SEGMENTS));
            vec2 to = vec_rotate(spoke, vec_from_angle(-sense * arc * (i + 1) / SEGMENTS));
            mark_specks(painter, vec_add(hub, from), vec_add(hub, to), 1, shade);
        }
        bool rightwards = sense * side < 0;
        mark_boldly(painter, vec_add(hub, spoke),
                    symbol_for(painter, L"◀▶"[rightwards], L"<>"[rightwards]), shade);
    }
}

/* It never rests, so to save bytes it is shown in steps, which are longer when it is fast. */
static struct element turned_in_steps(struct element spinner, double length)
{
    const double steps_a_second = 10;
    double dot = dot_size(spinner.painter) / (length / 2); /* radians that move its ends by one */
    double step = real_clamp(fabs(spinner.piece->numbers[SPINNER_SPEED]) / steps_a_second,
                             1.5 * dot, 3.5 * dot);
    step = PI / 2 / ceil(PI / 2 / step); /* so that level and upright are among them */
    spinner.pose.turn = turn_in_steps(spinner.pose.turn, step);
    return spinner;
}

/* Its teeth change places as it turns. */
static void paint_cog(const struct element *element)
{
    static const char *const cogs[2][6] = {
        {"..##..##..", "##########", ".###oo###.", "##########", "..##..##..", NULL},
        {".##.##.##.", "..######..", "####oo####", "..######..", ".##.##.##.", NULL}};
    const double step = PI / 4; /* radians */
    vec2 turn = element->pose.turn;
    const struct paint paints[] = {body_paint(steel_of(element->painter, element->theme)),
                                   body_paint(PIVOT)};
    const char *const *rows = cogs[lround(atan2(turn.y, turn.x) / step) % 2 == 0];
    paint_pixel_art(element->painter, element->pose.position,
                    (struct pixel_art){rows, "#o", paints, QUADRANT, SQUARE_PIXEL}, false);
}

/* In a still picture, a bar on a plain pivot is a seesaw. */
static void mark_hub(const struct element *element, vec2 hub)
{
    double speed = element->piece->numbers[SPINNER_SPEED];
    if (speed != 0 && element->painter->viewport.scale >= SCENE_READABLE_SCALE)
        draw_eye(
            element->painter, hub, L"↺↻" [speed > 0], (struct brush) { COLOUR_STRONG, LAYER_THING },
            PIVOT);
}

void draw_spinner(const struct element *element)
{
    const struct painter *painter = element->painter;
    double speed = element->piece->numbers[SPINNER_SPEED];
    vec2 hub = element->pose.position;
    vec2 size = piece_size(element->piece);
    const struct paint axle = body_paint(PIVOT);
    if (spinner_is_roller(element->piece) && speed != 0 &&
        is_small_ball(painter, real_max(size.x, size.y) / 2)) {
        paint_cog(element);
        return;
    }
    /* A short one has none: they would crowd its hub, and cost bytes in every frame. */
    int stripes = 2 * (int)real_min(vec_length(size) / 112, 16) + 1;
    bool is_coarse_and_short = needs_pixels(painter) && stripes <= 5;
    struct element shown = turned_in_steps(*element, real_max(size.x, size.y));
    draw_plank(&shown, steel_of(painter, element->theme), COLOUR(254, WHITE),
               is_coarse_and_short ? 1 : stripes);
    if (!look_is_solid(painter->canvas->look)) {
        draw_glyph(painter, hub, L'O', (struct brush){COLOUR_STRONG, LAYER_DOG});
        return;
    }
    struct cell_place place = cell_place_of(painter, hub);
    hub = cell_centre(painter, place.column, place.row);
    paint_figure(painter, figure_disc(hub, 22), axle);
    mark_hub(element, hub);
}
