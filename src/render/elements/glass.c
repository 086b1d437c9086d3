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

/* The scenery shows through it, as it does not through ice. */
static void paint_pane(const struct element *element, colour body, colour rim)
{
    const int glint_spacing = 9; /* cells */
    const struct painter *painter = element->painter;
    const struct level_piece *pane = element->piece;
    double strength = element->theme->dark ? 0.85 : 0.45; /* any less is grey on a dark sky */
    paint_veil(painter, piece_figure(pane), (struct veil){body, strength, .rounds = true});
    for (size_t i = 0; i < pane->points.count; i++) {
        struct capsule edge = level_piece_edge(pane, i);
        edge.radius = real_max(2, dot_size(painter) / 2);
        paint_figure(painter, figure_capsule(edge),
                     (struct paint){rim, LAYER_THING, .emphasis = 2});
    }
    struct cell_range cells = cells_under(painter, level_piece_bounds(pane));
    for (int row = cells.first_row; row < cells.end_row; row++)
        for (int column = cells.first_column; column < cells.end_column; column++) {
            vec2 at = cell_centre(painter, column, row);
            if ((column + row) % glint_spacing < 2 && level_piece_contains(pane, at))
                draw_glyph(painter, at, L'/', (struct brush){COLOUR_STRONG, LAYER_THING});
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
    colour body = COLOUR_RGB(0xc0f0f0, 159, CYAN + BRIGHT);
    colour rim = COLOUR_RGB(0x389c9c, 37, CYAN);
    if (dire) {
        body = COLOUR_RGB(0xfcd0cc, 224, RED + BRIGHT);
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
