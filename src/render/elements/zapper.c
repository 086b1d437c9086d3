/* A zapper: a dark field of lightning. */
#include "body.h"

#define FIELD COLOUR_RGB(0x2028c8, 21, BLUE) /* brighter than a well */
#define FIELD_LIGHT COLOUR_RGB(0x50a0ff, 75, CYAN)
#define BOLT COLOUR_RGB(0xb0ffff, 123, CYAN + BRIGHT)
#define SPARK COLOUR_RGB(0xfff870, 227, YELLOW + BRIGHT)

void paint_zapper(const struct setting *setting, const struct level_piece *piece)
{
    enum { HALOES = 3 };
    const struct painter *painter = setting->painter;
    vec2 centre = level_piece_centre(piece);
    vec2 half = vec_scale(piece_size(piece), 0.5);
    for (int i = 1; i <= HALOES && painter->canvas->look.colours == COLOURS_24BIT; i++) {
        vec2 scale = {1 + 14 * i / real_max(half.x, 1), 1 + 14 * i / real_max(half.y, 1)};
        struct placement grown = {{centre.x * (1 - scale.x), centre.y * (1 - scale.y)},
                                  .scale = scale};
        paint_veil(painter, figure_placed(piece_figure(piece), grown),
                   (struct veil){.tint = FIELD_LIGHT, .strength = 0.1});
    }
    paint_figure(painter, piece_figure(piece), (struct paint){.colour = FIELD});
}

/* Bolts in staggered rows, which light up by turns. */
static void paint_lightning(const struct element *element, int flash)
{
    static const vec2 bolt[] = {{0, -48},  {28, -48}, {8, -16}, {28, -16},
                                {-20, 52}, {-4, 0},   {-24, 0}};
    static const struct bounds world = {{0, 0}, {WORLD_WIDTH, WORLD_HEIGHT}};
    const vec2 pitch = {80, 128}; /* units */
    const struct painter *painter = element->painter;
    struct figure field = piece_figure(element->piece);
    vec2 centre = bounds_clamp(world, level_piece_centre(element->piece));
    vec2 half = bounds_clamp(world, vec_scale(piece_size(element->piece), 0.5));
    int across = (int)(half.x / pitch.x + 0.5);
    int down = (int)(half.y / pitch.y + 1);
    for (int row = -down; row <= down; row++)
        for (int column = -across; column <= across; column++) {
            vec2 at = {centre.x + column * pitch.x,
                       centre.y + (row + (column % 2 == 0) / 2.0) * pitch.y};
            struct placement placement = {.position = paint_snap(painter, at, SQUARE_PIXEL)};
            if (level_piece_contains(element->piece, at))
                paint_figure(painter,
                             figure_placed(figure_polygon(bolt, COUNT_OF(bolt)), placement),
                             (struct paint){(column + 2 * row + flash) % 4 == 0 ? BOLT : SPARK,
                                            LAYER_EFFECT, .within = &field});
        }
}

static bool has_room_for_bolts(const struct element *element)
{
    const double thinnest = 96; /* units */
    const struct level_piece *piece = element->piece;
    vec2 centre = level_piece_centre(piece);
    for (int way = 0; way < COMPASS_WAYS; way++)
        if (!level_piece_contains(
                piece,
                vec_add_scaled(centre, vec_from_angle(2 * PI * way / COMPASS_WAYS), thinnest / 2)))
            return false;
    return true;
}

/* Where bolts cannot be painted: a flicker of characters. */
static void draw_mesh(const struct element *element, int flash)
{
    const struct painter *painter = element->painter;
    struct cell_range cells = cells_under(painter, level_piece_bounds(element->piece));
    for (int row = cells.first_row; row < cells.end_row; row++)
        for (int column = cells.first_column; column < cells.end_column; column++) {
            if (canvas_layer_at(painter->canvas, column, row) >= LAYER_TERRAIN ||
                !level_piece_contains(element->piece, cell_centre(painter, column, row)))
                continue;
            int slant = (column + row) % 2;
            struct brush brush = {(column / 2 + row + flash) % 3 == 0 ? BOLT : FIELD_LIGHT,
                                  LAYER_EFFECT};
            canvas_glyph(painter->canvas, column, row,
                         symbol_for(painter, L"ϟ "[slant], L"/\\"[slant]), brush);
            canvas_embolden(painter->canvas, column, row);
        }
}

/* In a small picture: a row of bolts in pixel art, along the middle of its length. */
static void paint_small_bolts(const struct element *element)
{
    static const char *const bolt[] = {"....###.", "...###..", "..###...", ".######.",
                                       "...###..", "..##....", ".#......", NULL};
    const double pitch = 96; /* units */
    const struct painter *painter = element->painter;
    const struct paint paint = {.colour = SPARK, .layer = LAYER_THING};
    struct bounds box = level_piece_bounds(element->piece);
    struct cell_range cells = cells_under(painter, box);
    vec2 first = cell_centre(painter, cells.first_column, cells.first_row);
    vec2 last = cell_centre(painter, cells.end_column - 1, cells.end_row - 1);
    int count = (int)((last.x - first.x) / pitch + 0.5);
    for (int i = 0; i < count; i++) {
        vec2 at = {vec_lerp(first, last, (i + 0.5) / count).x, 0};
        double sum = 0;
        int rows = 0;
        for (int row = cells.first_row; row < cells.end_row; row++) {
            at.y = cell_centre(painter, 0, row).y;
            if (level_piece_contains(element->piece, at) &&
                layer_at(painter, at) != LAYER_TERRAIN) {
                sum += at.y;
                rows++;
            }
        }
        if (rows >= 2)
            paint_pixel_art(painter, (vec2){at.x, sum / rows},
                            (struct pixel_art){bolt, "#", &paint, QUADRANT, SQUARE_PIXEL}, false);
    }
}

void draw_zapper(const struct element *element)
{
    enum { STEPS_A_FLASH = 2 };

    const struct painter *painter = element->painter;
    int flash = element->step / STEPS_A_FLASH;
    /* However thin it is, what hurts must be seen. */
    if (!look_is_solid(painter->canvas->look))
        mark_outline(painter, element->piece, 2, FIELD_LIGHT);
    else if (needs_pixels(painter))
        paint_small_bolts(element);
    if (look_is_solid(painter->canvas->look) && painter->viewport.scale >= SCENE_DETAILED_SCALE &&
        has_room_for_bolts(element))
        paint_lightning(element, flash);
    else
        draw_mesh(element, flash);
}
