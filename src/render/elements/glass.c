/* Glass is a thin pane, which cracks under load. */
#include "inlay.h"
#include "marks.h"

#define STRAIN_SHOWN 0.5 /* from which glass cracks */
#define STRAIN_DIRE 0.8
#define CRACK_SPACING 40.0 /* units */
#define PANE COLOUR_RGB(0x60ccd4, 80, CYAN + BRIGHT)
#define RIM COLOUR_RGB(0x288898, 30, CYAN)
/* Red only with few colours, where it does not pass for the hatching of a no-draw zone. */
#define DIRE_CRACK COLOUR_RGB(0x082030, 234, RED + BRIGHT)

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

/* A frame would take up all of a thin one. */
static void paint_pane(const struct element *element)
{
    const struct painter *painter = element->painter;
    const struct level_piece *pane = element->piece;
    paint_figure(painter, piece_figure(pane), (struct paint){.colour = PANE, .layer = LAYER_NET});
    vec2 size = piece_size(pane);
    if (real_min(size.x, size.y) < 8 * pixel_size(painter))
        return;
    for (size_t i = 0; i < pane->points.count; i++) {
        struct capsule edge = level_piece_edge(pane, i);
        edge.radius = real_max(2, dot_size(painter) / 2);
        paint_figure(painter, figure_capsule(edge),
                     (struct paint){RIM, LAYER_THING, .emphasis = 2});
    }
}

/* They spread from the middle as the strain grows. 0 for a cell that has none. */
static wchar_t crack_at(const struct element *element, int column, int row)
{
    const struct painter *painter = element->painter;
    double spread = (element->thing->strain - STRAIN_SHOWN) / (1 - STRAIN_SHOWN);
    vec2 centre = level_piece_centre(element->piece);
    double reach =
        (0.2 + 0.8 * spread) * vec_distance(level_piece_bounds(element->piece).low, centre);
    /* Each zigzags down a column of its own: in every cell, they would be typed rubbish. */
    int apart = (int)real_max(CRACK_SPACING / pixel_size(painter), 2);
    if (spread <= 0 || column % apart != 0 ||
        vec_distance(cell_centre(painter, column, row), centre) >= reach)
        return 0;
    return L"/\\"[(row + column / apart) % 2];
}

/* Thin and in pairs, as on a drawn window, since even bands would be a conveyor. 0 for none. */
static wchar_t glint_at(const struct painter *painter, int across, int down)
{
    enum { SPARKLE = 7 };       /* columns from a pair */
    const double spacing = 208; /* units */
    int along = (across + down) % (int)real_max(spacing / pixel_size(painter), SPARKLE + 4);
    if (!look_shows_grain(painter->canvas->look))
        return 0;
    if (along == 1 || along == 2)
        return symbol_for(painter, L'╱', L'/');
    return along == SPARKLE && down % 4 == 0 ? symbol_for(painter, L'✦', L'+') : 0;
}

void draw_glass(const struct element *element)
{
    const struct painter *painter = element->painter;
    colour outline = element->thing->strain > STRAIN_DIRE ? DIRE_CRACK : PANE;
    if (look_shows_grain(painter->canvas->look))
        paint_pane(element);
    else
        draw_shaded(painter, level_piece_bounds(element->piece), LAYER_THING, shade_outlined_pane,
                    &(struct pane){element->piece, dot_size(painter), outline});
}

void draw_shards(const struct element *element)
{
    mark_scraps(element, level_piece_bounds(element->piece),
                by_sky(element->painter, element->theme, RIM, PANE));
}

static bool holds_cell(const struct element *element, int column, int row)
{
    struct bounds cell = cell_bounds(element->painter, column, row);
    cell = bounds_around(cell.low, cell.high, -dot_size(element->painter) / 2);
    return level_piece_contains(element->piece, cell.low) &&
           level_piece_contains(element->piece, cell.high);
}

/* In front, since the edge of a line that lies on the pane would wipe them out. */
void mark_glass(const struct element *element)
{
    const struct painter *painter = element->painter;
    colour crack_colour = element->thing->strain > STRAIN_DIRE ? DIRE_CRACK : RIM;
    /* A mark fills its cell, which would stand out of the pane. A thin one has no other cells. */
    vec2 size = piece_size(element->piece);
    bool is_thick = real_min(size.x, size.y) >= 3 * pixel_size(painter);
    struct cell_range cells = cells_under(painter, level_piece_bounds(element->piece));
    for (int row = cells.first_row; row < cells.end_row; row++)
        for (int column = cells.first_column; column < cells.end_column; column++) {
            vec2 at = cell_centre(painter, column, row);
            wchar_t crack = crack_at(element, column, row);
            wchar_t glyph =
                crack != 0 ? crack
                           : glint_at(painter, column - cells.first_column, row - cells.first_row);
            if (glyph == 0 || !level_piece_contains(element->piece, at) ||
                (is_thick && !holds_cell(element, column, row)))
                continue;
            enum layer there = canvas_layer_at(painter->canvas, column, row);
            struct brush brush = {crack != 0 ? crack_colour : COLOUR_STRONG,
                                  crack != 0 ? LAYER_THING : LAYER_NET};
            if (there == LAYER_LINE && holds_cell(element, column, row))
                brush.layer = LAYER_LINE;
            if (look_shows_grain(painter->canvas->look))
                draw_eye(painter, at, glyph, brush, PANE);
            else
                draw_glyph(painter, at, glyph, brush);
        }
}
