/* A no-draw zone: red hatching through which the scenery shows, with a dashed edge and a tab. */
#include "marks.h"

#define RED_BY_DAY COLOUR_RGB(0xd82038, 160, RED + BRIGHT)
#define RED_BY_NIGHT COLOUR_RGB(0xff7078, 210, RED + BRIGHT)
#define BLUSH COLOUR_RGB(0xffd8e0, 224, RED) /* white on a blue sky would look like ice */

static const struct bounds world = {{1, 1}, {WORLD_WIDTH - 1, WORLD_HEIGHT - 1}};

/* With fewer colours, any tint is strong enough to look like a slab. */
static void paint_blush(const struct setting *setting, const struct level_piece *piece)
{
    struct look look = setting->painter->canvas->look;
    if (look_is_solid(look) && look.colours == COLOURS_24BIT)
        paint_veil(setting->painter, piece_figure(piece),
                   (struct veil){.tint = BLUSH, .strength = setting->theme->dark ? 0.1 : 0.3});
}

static colour red_of(const struct painter *painter, const struct theme *theme)
{
    return by_sky(painter, theme, RED_BY_DAY, RED_BY_NIGHT);
}

static wchar_t hatching_of(const struct painter *painter)
{
    /* A box-drawing slash reaches out of its cell, and xterm leaves its tips behind. */
    return painter->canvas->look.glyphs == GLYPHS_BRAILLE ? L'⡜' : symbol_for(painter, L'/', L'x');
}

static void hatch(const struct setting *setting, const struct level_piece *zone)
{
    const struct painter *painter = setting->painter;
    int every = (int)real_max(round(24 * painter->viewport.scale), 3);
    struct brush brush = {red_of(painter, setting->theme), LAYER_SKY};
    struct cell_range cells = cells_under(painter, level_piece_bounds(zone));
    for (int row = cells.first_row; row < cells.end_row; row++)
        for (int column = cells.first_column; column < cells.end_column; column++)
            if ((column + row) % every == 0 &&
                level_piece_contains(zone, cell_centre(painter, column, row)))
                canvas_glyph(painter->canvas, column, row, hatching_of(painter), brush);
}

/* An edge is only where the pen could come from: not a zone, the ground, water or beyond the world.
 */
static bool is_outside(const struct setting *setting, int column, int row)
{
    vec2 at = bounds_clamp(world, cell_centre(setting->painter, column, row));
    return !level_kind_contains(setting->level, KIND_NO_DRAW, at) &&
           !level_kind_contains(setting->level, KIND_WATER, at) &&
           !level_terrain_contains(setting->level, at);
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

static bool is_clear_of_actors(const struct level *level, struct capsule tab)
{
    static const enum level_section sections[] = {LEVEL_DOGS, LEVEL_HIVES, LEVEL_PROPS};
    for (size_t i = 0; i < COUNT_OF(sections); i++) {
        const struct level_pieces *pieces = &level->sections[sections[i]];
        for (size_t k = 0; k < pieces->count; k++) {
            double room = pieces->items[k].shape == SHAPE_POINT ? DOG_HALF_WIDTH + 16 : 24;
            if (level_piece_gap(&pieces->items[k], tab) < room)
                return false;
        }
    }
    return true;
}

static bool has_room_for_tab(const struct setting *setting, const struct level_piece *zone,
                             struct area tab)
{
    const struct painter *painter = setting->painter;
    int last = tab.column + tab.columns - 1;
    for (int column = tab.column; column <= last; column++) {
        vec2 at = cell_centre(painter, column, tab.row);
        if (canvas_layer_at(painter->canvas, column, tab.row) >= LAYER_TERRAIN ||
            !bounds_contain(world, at) || !level_piece_contains(zone, at))
            return false;
    }
    return is_clear_of_actors(setting->level,
                              (struct capsule){cell_centre(painter, tab.column, tab.row),
                                               cell_centre(painter, last, tab.row), 0});
}

/* A pencil and a cross, in the first corner that has room. Words stand in where those cannot. */
static void draw_tab(const struct setting *setting, const struct level_piece *zone)
{
    const struct painter *painter = setting->painter;
    if (painter->viewport.scale < SCENE_READABLE_SCALE)
        return;
    bool has_symbols = look_is_solid(painter->canvas->look) && !painter->canvas->look.console;
    const wchar_t *text = has_symbols ? L"✎ ✘" : L" no drawing ";
    struct area tab = {.columns = (int)wcslen(text), .rows = 1};
    struct cell_range cells = cells_under(painter, level_piece_bounds(zone));
    enum { ROWS_OF_CARD = 2 }; /* along the top */
    int highest = int_max(cells.first_row, painter->viewport.area.row + ROWS_OF_CARD);
    for (tab.row = int_min(highest, cells.end_row - 1); tab.row < cells.end_row; tab.row++)
        for (tab.column = cells.first_column; tab.column < cells.end_column; tab.column++) {
            if (!has_room_for_tab(setting, zone, tab))
                continue;
            for (int i = 0; i < tab.columns; i++) {
                struct bounds cell = cell_bounds(painter, tab.column + i, tab.row);
                if (has_symbols)
                    paint_figure(painter, figure_box(cell),
                                 (struct paint){.colour = RED_BY_DAY, .layer = LAYER_NET});
                mark_boldly(painter, cell_centre(painter, tab.column + i, tab.row), text[i],
                            has_symbols ? COLOUR_STRONG : RED_BY_NIGHT);
            }
            return;
        }
}

void draw_no_draw(const struct setting *setting, const struct level_piece *zone)
{
    paint_blush(setting, zone);
    hatch(setting, zone);
    mark_edge(setting, zone, red_of(setting->painter, setting->theme));
    draw_tab(setting, zone);
}
