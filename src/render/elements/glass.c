/* Glass is a thin pane, which cracks and reddens under load. */
#include "marks.h"

#define STRAIN_SHOWN 0.5 /* from which glass cracks */
#define STRAIN_DIRE 0.8

struct pane {
    const struct level_piece *piece;
    double dot;
    colour colour;
};

/* Without colour: a rim, with glints across it. */
static colour shade_outlined_pane(const void *context, vec2 world)
{
    static const vec2 sides[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const struct pane *pane = context;
    if (!level_piece_contains(pane->piece, world))
        return SHADE_SKIP;
    bool shown = lround(floor(world.x / pane->dot) + floor(world.y / pane->dot)) % 8 == 0;
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        shown |= !level_piece_contains(pane->piece, vec_add_scaled(world, sides[i], pane->dot));
    return shown ? pane->colour : SHADE_SKIP;
}

/* Pale, with slanting glints. A frame would take up all of a thin one. */
static void paint_pane(const struct element *element, colour body, colour rim)
{
    const double spacing = 144; /* units */
    const struct painter *painter = element->painter;
    const struct level_piece *pane = element->piece;
    struct figure figure = piece_figure(pane);
    paint_figure(painter, figure, (struct paint){.colour = body, .layer = LAYER_NET});
    struct bounds box = level_piece_bounds(pane);
    struct cell_range cells = cells_under(painter, box);
    int every = (int)real_max(spacing / pixel_size(painter), 6);
    for (int row = cells.first_row; row < cells.end_row; row++)
        for (int column = cells.first_column; column < cells.end_column; column++) {
            if ((column + row) % every != 0)
                continue;
            struct bounds cell = cell_bounds(painter, column, row);
            double width = cell.high.x - cell.low.x;
            const vec2 glint[] = {{cell.low.x, cell.high.y},
                                  {cell.high.x, cell.low.y},
                                  {cell.high.x + 1.5 * width, cell.low.y},
                                  {cell.low.x + 1.5 * width, cell.high.y}};
            paint_figure(painter, figure_polygon(glint, COUNT_OF(glint)),
                         (struct paint){COLOUR_STRONG, LAYER_NET, .within = &figure});
        }
    vec2 size = piece_size(pane);
    if (real_min(size.x, size.y) < 4 * pixel_size(painter))
        return;
    for (size_t i = 0; i < pane->points.count; i++) {
        struct capsule edge = level_piece_edge(pane, i);
        edge.radius = real_max(2, dot_size(painter) / 2);
        paint_figure(painter, figure_capsule(edge),
                     (struct paint){rim, LAYER_THING, .emphasis = 2});
    }
}

/* They spread from the middle as the strain grows. */
static void draw_cracks(const struct element *element, colour shade)
{
    const struct painter *painter = element->painter;
    double spread = (element->thing->strain - STRAIN_SHOWN) / (1 - STRAIN_SHOWN);
    struct bounds box = level_piece_bounds(element->piece);
    vec2 centre = level_piece_centre(element->piece);
    double reach = (0.2 + 0.8 * spread) * vec_distance(box.low, centre);
    struct cell_range cells = cells_under(painter, box);
    for (int row = cells.first_row; row < cells.end_row; row++)
        for (int column = cells.first_column; column < cells.end_column; column++) {
            vec2 at = cell_centre(painter, column, row);
            size_t which = (size_t)(5 * noise_at(column, row));
            if (which < 3 && vec_distance(at, centre) < reach &&
                level_piece_contains(element->piece, at))
                draw_glyph(painter, at, symbol_for(painter, L"╱╲╳"[which], L"/\\X"[which]),
                           (struct brush){shade, LAYER_THING});
        }
}

void draw_glass(const struct element *element)
{
    const struct painter *painter = element->painter;
    bool dire = element->thing->strain > STRAIN_DIRE;
    colour body = by_sky(painter, element->theme, COLOUR_RGB(0x68d0d8, 80, CYAN + BRIGHT),
                         COLOUR_RGB(0x98ecec, 123, CYAN + BRIGHT));
    colour rim = COLOUR_RGB(0x288898, 30, CYAN);
    if (dire) {
        body = COLOUR_RGB(0xf8b8b8, 217, RED + BRIGHT);
        rim = COLOUR_RGB(0xc84040, 160, RED + BRIGHT);
    }
    if (look_shows_grain(painter->canvas->look))
        paint_pane(element, body, rim);
    else
        draw_shaded(painter, level_piece_bounds(element->piece), LAYER_THING, shade_outlined_pane,
                    &(struct pane){element->piece, dot_size(painter), body});
    if (element->thing->strain > STRAIN_SHOWN)
        draw_cracks(element, rim);
}
