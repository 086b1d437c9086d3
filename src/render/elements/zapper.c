/* A zapper: a blue field with a crackling edge, sparks and bolts of lightning. */
#include "body.h"
#include "inlay.h"

#define FIELD COLOUR_RGB(0x141c78, 18, BLUE)
#define FIELD_LIGHT COLOUR_RGB(0x50a0ff, 75, CYAN)
#define SPARK COLOUR_RGB(0xb0ffff, 123, CYAN + BRIGHT)
#define BOLT COLOUR_RGB(0xffd820, 220, YELLOW + BRIGHT)

enum { MOST_ZIGZAGS = 256 };

/* Its outline as a zigzag, since with straight sides it is a slab. Returns how many corners. */
static size_t find_zigzag(const struct painter *painter, const struct level_piece *piece,
                          vec2 corners[MOST_ZIGZAGS])
{
    bool is_round = piece->shape == SHAPE_CIRCLE;
    size_t sides = is_round ? 1 : piece->points.count;
    double length = 2 * PI * piece->radius;
    for (size_t i = 0; i < sides && !is_round; i++)
        length += vec_distance(level_piece_edge(piece, i).a, level_piece_edge(piece, i).b);
    double pitch = real_max(real_max(3.5 * dot_size(painter), 20), length / (MOST_ZIGZAGS - 1));
    size_t count = 2 * (size_t)real_clamp(length / pitch / 2, 3, MOST_ZIGZAGS / 2.0);
    size_t side = 0;
    double passed = 0;
    for (size_t i = 0; i < count; i++) {
        double swing = (i % 2 == 0 ? 0.5 : -0.5) * pitch;
        double along = length * (double)i / (double)count;
        if (is_round) {
            corners[i] =
                vec_add_scaled(piece->points.points[0], vec_from_angle(along / piece->radius),
                               piece->radius + swing);
            continue;
        }
        struct capsule edge = level_piece_edge(piece, side);
        while (side + 1 < sides && passed + vec_distance(edge.a, edge.b) < along) {
            passed += vec_distance(edge.a, edge.b);
            edge = level_piece_edge(piece, ++side);
        }
        vec2 way = vec_unit(vec_sub(edge.b, edge.a));
        corners[i] = vec_add_scaled(vec_add_scaled(edge.a, way, along - passed),
                                    vec_perpendicular(way), swing);
    }
    return count;
}

void paint_zapper(const struct setting *setting, const struct level_piece *piece)
{
    paint_figure(setting->painter, piece_figure(piece), (struct paint){.colour = FIELD});
}

void mark_zapper(const struct setting *setting, const struct level_piece *piece)
{
    const struct painter *painter = setting->painter;
    if (!look_shows_grain(painter->canvas->look))
        return;
    vec2 corners[MOST_ZIGZAGS];
    size_t count = find_zigzag(painter, piece, corners);
    for (size_t i = 0; i < count; i++)
        draw_stroke(painter, (struct capsule){corners[i], corners[(i + 1) % count], 0},
                    (struct brush){by_sky(painter, setting->theme, FIELD_LIGHT, SPARK), LAYER_NET});
}

/* On a field of its own colour they are scattered, since even rows would be wallpaper. */
static void draw_sparks(const struct element *element, int flash, bool has_bolts)
{
    const struct painter *painter = element->painter;
    struct cell_range cells = cells_under(painter, level_piece_bounds(element->piece));
    for (int row = cells.first_row; row < cells.end_row; row++)
        for (int column = cells.first_column; column < cells.end_column; column++) {
            if (canvas_layer_at(painter->canvas, column, row) >= LAYER_TERRAIN ||
                !level_piece_contains(element->piece, cell_centre(painter, column, row)))
                continue;
            int slant = (column + row) % 2;
            bool has_field = look_shows_grain(painter->canvas->look);
            if (has_field && (slant == 1 || (has_bolts && noise_at(column, row) > 0.55)))
                continue;
            struct brush brush = {(column / 2 + row + flash) % 3 == 0 ? SPARK : BOLT, LAYER_EFFECT};
            canvas_glyph(painter->canvas, column, row,
                         symbol_for(painter, L"ϟ "[slant], L"/\\"[slant]), brush);
            canvas_embolden(painter->canvas, column, row);
        }
}

/* In front of a line that crosses it, which would leave only scraps. */
static void paint_bolt(const struct element *element, vec2 at)
{
    static const char *const small[] = {".....####.", "...####...", ".#######..", "....###...",
                                        "...##.....", "..#.......", NULL};
    static const vec2 bolt[] = {{-4, -48}, {28, -48}, {8, -12}, {30, -12},
                                {-22, 52}, {-6, 8},   {-28, 8}};
    const struct painter *painter = element->painter;
    const struct paint paint = {
        BOLT, is_near_line(element->view, at, 64) ? LAYER_MARK : LAYER_EFFECT, .emphasis = 1};
    if (needs_pixels(painter)) {
        paint_pixel_art(painter, at, (struct pixel_art){small, "#", &paint, QUADRANT, SQUARE_PIXEL},
                        false);
        return;
    }
    struct placement placement = {.position = paint_snap(painter, at, SQUARE_PIXEL)};
    paint_figure(painter, figure_placed(figure_polygon(bolt, COUNT_OF(bolt)), placement), paint);
}

/* In a row along a long field. False if it is too thin for any. */
static bool paint_bolts(const struct element *element)
{
    const double pitch = 112; /* units, as is the next */
    const vec2 to_tip = {0, 44};
    const struct level_piece *piece = element->piece;
    vec2 along = {0, 0};
    for (size_t i = 0; i < piece->points.count && piece->shape != SHAPE_CIRCLE; i++) {
        struct capsule edge = level_piece_edge(piece, i);
        if (vec_distance(edge.a, edge.b) > vec_length(along))
            along = vec_sub(edge.b, edge.a);
    }
    vec2 middle = level_piece_centre(piece);
    int count = (int)real_clamp(vec_length(along) / pitch, 1, 16);
    bool any = false;
    for (int i = 0; i < count; i++) {
        vec2 at = vec_add_scaled(middle, along, (i + 0.5) / count - 0.5);
        if (level_piece_contains(piece, vec_add(at, to_tip)) &&
            level_piece_contains(piece, vec_sub(at, to_tip))) {
            paint_bolt(element, at);
            any = true;
        }
    }
    return any;
}

void draw_zapper(const struct element *element)
{
    enum { STEPS_A_FLASH = 2 };
    const struct painter *painter = element->painter;
    int flash = element->step / STEPS_A_FLASH;
    /* However thin it is, what hurts must be seen. */
    if (!look_is_solid(painter->canvas->look))
        mark_outline(painter, element->piece, 2, FIELD_LIGHT);
    bool has_bolts = look_shows_grain(painter->canvas->look) &&
                     painter->viewport.scale >= SCENE_READABLE_SCALE && paint_bolts(element);
    draw_sparks(element, flash, has_bolts);
}
