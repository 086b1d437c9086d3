/* A no-draw zone: hatching through which the scenery shows, with a dashed edge and a sign. */
#include <string.h>

#include "marks.h"

#define MARK_BY_DAY COLOUR_RGB(0xd86878, 168, RED)
#define MARK_BY_NIGHT COLOUR_RGB(0xf0a8b0, 217, RED)
#define EDGE_BY_DAY COLOUR_RGB(0xd02038, 160, RED + BRIGHT)
#define EDGE_BY_NIGHT COLOUR_RGB(0xffd0d4, 224, RED + BRIGHT)
#define BLUSH COLOUR_RGB(0xffd8e0, 224, RED) /* white on a blue sky would look like ice */
#define SIGN_RED COLOUR_RGB(0xe82840, 160, RED)

static const struct bounds world = {{1, 1}, {WORLD_WIDTH - 1, WORLD_HEIGHT - 1}};

/* With fewer colours, any tint is strong enough to look like a slab. */
void paint_no_draw(const struct setting *setting, const struct level_piece *piece)
{
    struct look look = setting->painter->canvas->look;
    if (look_is_solid(look) && look.colours == COLOURS_24BIT)
        paint_veil(setting->painter, piece_figure(piece),
                   (struct veil){.tint = BLUSH, .strength = setting->theme->dark ? 0.1 : 0.3});
}

static bool is_clear_of_actors(const struct level *level, struct capsule sign)
{
    static const enum level_section sections[] = {LEVEL_DOGS, LEVEL_HIVES, LEVEL_PROPS};
    const double room = 64; /* units from an actor's centre */
    for (size_t i = 0; i < COUNT_OF(sections); i++) {
        const struct level_pieces *pieces = &level->sections[sections[i]];
        for (size_t k = 0; k < pieces->count; k++)
            if (level_piece_gap(&pieces->items[k], sign) < room)
                return false;
    }
    return true;
}

/* Of the leaves or balloons that a hive may hang from. */
static bool is_clear_of_hangers(const struct level *level, struct bounds sign)
{
    const vec2 leaves = {220, 112}; /* units */
    const struct level_pieces *hives = &level->sections[LEVEL_HIVES];
    for (size_t i = 0; i < hives->count; i++) {
        vec2 hive = hives->items[i].points.points[0];
        vec2 bunch = {hive.x, hive.y - 120};
        if (bounds_overlap(sign, bounds_around(bunch, bunch, 64)) ||
            bounds_overlap(sign,
                           (struct bounds){{hive.x - leaves.x, 0}, {hive.x + leaves.x, leaves.y}}))
            return false;
    }
    return true;
}

static bool has_room_for_sign(const struct setting *setting, const struct level_piece *zone,
                              vec2 at, vec2 half)
{
    const struct painter *painter = setting->painter;
    struct bounds sign = {vec_sub(at, half), vec_add(at, half)};
    if (!bounds_contain(world, sign.low) || !bounds_contain(world, sign.high))
        return false;
    struct capsule across = {{sign.low.x, at.y}, {sign.high.x, at.y}, half.y};
    struct cell_range cells = cells_under(painter, sign);
    for (int row = cells.first_row; row < cells.end_row; row++)
        for (int column = cells.first_column; column < cells.end_column; column++)
            if (canvas_layer_at(painter->canvas, column, row) >= LAYER_TERRAIN ||
                !level_piece_contains(zone, cell_centre(painter, column, row)))
                return false;
    return is_clear_of_hangers(setting->level, sign) && is_clear_of_actors(setting->level, across);
}

/* The middle of a cell, as near as can be to the middle of the zone's top. */
static bool find_place_for_sign(const struct setting *setting, const struct level_piece *zone,
                                vec2 half, vec2 *place)
{
    const struct painter *painter = setting->painter;
    struct bounds box = level_piece_bounds(zone);
    vec2 wanted = {level_piece_centre(zone).x, real_max(box.low.y, 0) + half.y + 48};
    struct cell_range cells = cells_under(painter, box);
    int stride =
        (int)ceil(painter->viewport.scale * 8); /* about 16 units, however large the window */
    double least = INFINITY;
    for (int row = cells.first_row; row < cells.end_row; row += stride)
        for (int column = cells.first_column; column < cells.end_column; column += stride) {
            vec2 at = cell_centre(painter, column, row);
            if (vec_distance(at, wanted) < least && has_room_for_sign(setting, zone, at, half)) {
                least = vec_distance(at, wanted);
                *place = at;
            }
        }
    return least < INFINITY;
}

/* In square pixels: a pencil's eraser, barrel, shade, wood and lead, and the bar across it. */
// clang-format off
static const char *const barred_pencil[] = {
    "......EE",
    ".X...YEE",
    "..X.YYS.",
    "...XYS..",
    "..YYX...",
    ".WYS.X..",
    ".WW...X.",
    "L.......",
    NULL};
// clang-format on

static int zoom_of_sign(const struct painter *painter)
{
    return (int)real_max(4.5 * painter->viewport.scale, 1);
}

static double radius_of_sign(const struct painter *painter)
{
    return 12 * zoom_of_sign(painter) * dot_size(painter);
}

/* In the lowest layers and with an open ring, so that it is not taken for a body. */
static void paint_sign(const struct setting *setting, vec2 at)
{
    const struct painter *painter = setting->painter;
    colour red = by_sky(painter, setting->theme, SIGN_RED, COLOUR_BAD);
    const struct paint paints[] = {
        {.colour = COLOUR_RGB(0xf878a8, 211, MAGENTA)},
        {.colour = COLOUR_RGB(0xffc820, 220, YELLOW + BRIGHT)},
        {.colour = COLOUR_RGB(0xe0a010, 178, YELLOW)},
        {.colour = COLOUR_RGB(0xd8b080, 180, WHITE)},
        {.colour = by_sky(painter, setting->theme, COLOUR(235, WHITE), COLOUR(250, BLUE + BRIGHT)),
         .layer = LAYER_NET},
        {.colour = red}};
    int zoom = zoom_of_sign(painter);
    struct samples pixel = {zoom * SQUARE_PIXEL.wide, zoom * SQUARE_PIXEL.high};
    at = paint_pixel_art(painter, at,
                         (struct pixel_art){barred_pencil, "EYSWLX", paints, pixel, SQUARE_PIXEL},
                         false);
    for (int inset = 0; inset < 2; inset++)
        draw_dotted_ring(painter, at, radius_of_sign(painter) - 0.6 * inset * dot_size(painter),
                         0.5, (struct brush){red, LAYER_SKY});
}

static bool write_sign(const struct setting *setting, const struct level_piece *zone,
                       const char *words, colour shade)
{
    const struct painter *painter = setting->painter;
    double cell_width = CELL_DOTS_WIDE * dot_size(painter);
    double half = (double)strlen(words) * cell_width / 2;
    vec2 at = {0, 0};
    if (!find_place_for_sign(setting, zone, (vec2){half, 1}, &at))
        return false;
    at.x -= half;
    for (const char *letter = words; *letter != '\0'; letter++) {
        draw_glyph(painter, at, (wchar_t)*letter, (struct brush){shade, LAYER_NET});
        at.x += cell_width;
    }
    return true;
}

/* All but the cells within `clear` of the sign. */
static void hatch(const struct setting *setting, const struct level_piece *zone, vec2 sign,
                  double clear)
{
    const struct painter *painter = setting->painter;
    int every = (int)real_max(round(32 * painter->viewport.scale), 4);
    struct brush brush = {by_sky(painter, setting->theme, MARK_BY_DAY, MARK_BY_NIGHT), LAYER_SKY};
    struct cell_range cells = cells_under(painter, level_piece_bounds(zone));
    for (int row = cells.first_row; row < cells.end_row; row++)
        for (int column = cells.first_column; column < cells.end_column; column++) {
            vec2 at = cell_centre(painter, column, row);
            if ((column + row) % every == 0 && vec_distance(at, sign) >= clear &&
                level_piece_contains(zone, at))
                canvas_glyph(painter->canvas, column, row, symbol_for(painter, L'╱', L'x'), brush);
        }
}

/* An edge is only where the pen could come from: not another zone, the ground or beyond the world.
 */
static bool is_outside(const struct setting *setting, int column, int row)
{
    vec2 at = bounds_clamp(world, cell_centre(setting->painter, column, row));
    const struct level_pieces *zones = &setting->level->sections[LEVEL_ZONES];
    for (size_t i = 0; i < zones->count; i++)
        if (zones->items[i].kind == KIND_NO_DRAW && level_piece_contains(&zones->items[i], at))
            return false;
    return !level_terrain_contains(setting->level, at);
}

static void mark_edge(const struct setting *setting, const struct level_piece *zone, colour shade)
{
    const struct painter *painter = setting->painter;
    /* By whether the outside is above or below, and then to the left or right. */
    static const wchar_t *const fancy[] = {L" ╏╏", L"╍╭╮", L"╍╰╯"};
    static const wchar_t *const plain[] = {L" ||", L"-++", L"-++"};
    struct cell_range cells = cells_under(painter, level_piece_bounds(zone));
    for (int row = cells.first_row; row < cells.end_row; row++)
        for (int column = cells.first_column; column < cells.end_column; column++) {
            if (!level_piece_contains(zone, cell_centre(painter, column, row)))
                continue;
            int down =
                is_outside(setting, column, row - 1) ? 1 : 2 * is_outside(setting, column, row + 1);
            int across =
                is_outside(setting, column - 1, row) ? 1 : 2 * is_outside(setting, column + 1, row);
            if (down + across > 0)
                canvas_glyph(painter->canvas, column, row,
                             symbol_for(painter, fancy[down][across], plain[down][across]),
                             (struct brush){shade, LAYER_NET});
        }
}

void mark_no_draw(const struct setting *setting, const struct level_piece *piece)
{
    const struct painter *painter = setting->painter;
    colour edge = by_sky(painter, setting->theme, EDGE_BY_DAY, EDGE_BY_NIGHT);
    bool is_readable = painter->viewport.scale >= SCENE_READABLE_SCALE;
    double radius = radius_of_sign(painter);
    vec2 at = {0, 0};
    bool has_pencil = is_readable && look_is_solid(painter->canvas->look) &&
                      find_place_for_sign(setting, piece, (vec2){0.9 * radius, 0.9 * radius}, &at);
    hatch(setting, piece, at, has_pencil ? radius + dot_size(painter) : 0);
    mark_edge(setting, piece, edge);
    /* Words stand in only where no pencil can be shown. */
    if (has_pencil)
        paint_sign(setting, at);
    else if (is_readable && !write_sign(setting, piece, " no drawing ", edge))
        write_sign(setting, piece, " no ink ", edge);
    canvas_finish(painter->canvas);
}
