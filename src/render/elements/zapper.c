/* A zapper: a dark field of lightning. */
#include "inlay.h"
#include "marks.h"
#include "scenery/noise.h"

#define FIELD COLOUR_RGB(0x181c90, 18, BLUE)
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

static vec2 longest_way(const struct level_piece *piece)
{
    vec2 longest = {1, 0};
    for (size_t i = 0; i < piece->points.count; i++) {
        struct capsule edge = level_piece_edge(piece, i);
        if (vec_distance(edge.a, edge.b) > vec_length(longest))
            longest = vec_sub(edge.b, edge.a);
    }
    return vec_unit(longest);
}

/* Zigzags along the piece, side by side, as many as it has room for. */
static void paint_lightning(const struct element *element, int flash)
{
    const double spacing = 64; /* units, as are the next two */
    const double stroke = 32;
    const double swing = 14;
    const struct level_piece *piece = element->piece;
    struct pose axis = {level_piece_centre(piece), longest_way(piece)};
    vec2 half = {piece->radius, piece->radius};
    for (size_t i = 0; i < piece->points.count; i++) {
        vec2 corner = pose_to_local(axis, piece->points.points[i]);
        half = (vec2){real_max(half.x, fabs(corner.x)), real_max(half.y, fabs(corner.y))};
    }
    int strokes = (int)ceil(real_min(half.x, WORLD_WIDTH) / stroke);
    int bolts = (int)(real_min(half.y, WORLD_WIDTH) / spacing);
    struct figure field = piece_figure(piece);
    struct paint paint = {SPARK, LAYER_EFFECT, .within = &field};
    double radius = real_max(0.55 * dot_size(element->painter), 3);
    for (int bolt = -bolts; bolt <= bolts; bolt++) {
        vec2 from = {0, 0};
        for (int i = -strokes; i <= strokes; i++) {
            double side = (i + flash) % 2 == 0 ? swing : -swing;
            double off = side * (0.6 + 0.4 * noise_at(i, flash + bolt));
            vec2 to = pose_to_world(axis, (vec2){i * stroke, bolt * spacing + off});
            if (i > -strokes)
                paint_figure(element->painter, figure_capsule((struct capsule){from, to, radius}),
                             paint);
            from = to;
        }
    }
}

/* Where a painted zigzag would be a row of blocks: a live mesh of characters. */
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
            struct brush brush = {(column / 2 + row + flash) % 3 == 0 ? BOLT : SPARK, LAYER_EFFECT};
            canvas_glyph(painter->canvas, column, row,
                         symbol_for(painter, L"╱╲"[slant], L"/\\"[slant]), brush);
        }
}

/* A yellow plate, with as many words as it has room for. */
static void draw_warning(const struct element *element)
{
    const struct painter *painter = element->painter;
    const colour black = COLOUR(16, BLACK);
    vec2 centre = level_piece_centre(element->piece);
    if (painter->viewport.scale < SCENE_READABLE_SCALE ||
        !level_piece_contains(element->piece, centre))
        return;
    double row = 2 * pixel_size(painter);
    vec2 size = piece_size(element->piece);
    bool is_wide = size.x >= 4 * row;
    bool has_two_rows = is_wide && size.y >= 4 * row;
    if (has_two_rows)
        draw_tag(painter, (vec2){centre.x, centre.y + row}, black, SPARK, "DEADLY");
    draw_tag(painter, centre, black, SPARK, is_wide ? "ZAPPER" : "ZAP");
}

void draw_zapper(const struct element *element)
{
    enum { STEPS_A_FLASH = 2 };

    const struct painter *painter = element->painter;
    int flash = element->step / STEPS_A_FLASH;
    /* However thin it is, what hurts must be seen. */
    if (!look_is_solid(painter->canvas->look))
        mark_outline(painter, element->piece, 2, FIELD_LIGHT);
    if (look_shows_grain(painter->canvas->look) && painter->viewport.scale >= DETAILED_SCALE)
        paint_lightning(element, flash);
    else
        draw_mesh(element, flash);
    draw_warning(element);
}
