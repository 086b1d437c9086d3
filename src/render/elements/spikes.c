/* Spikes, which point away from what they stand on. */
#include "marks.h"

#define STEEL COLOUR_RGB(0xc8d0e0, 251, WHITE) /* bluer, they pass for icicles */
#define DARK_STEEL COLOUR_RGB(0x505868, 240, WHITE)
#define SHADED_STEEL COLOUR_RGB(0x98a0b4, 248, RED + BRIGHT)

#define TIP COLOUR_RGB(0xf03040, 196, RED + BRIGHT)

#define SPIKE_WIDTH 32.0

enum facing { FACING_UP, FACING_DOWN, FACING_RIGHT, FACING_LEFT };
static const vec2 facings[] = {{0, -1}, {0, 1}, {1, 0}, {-1, 0}};

/* Spikes point away from the terrain, or the world's edge, that they stand on. */
static enum facing facing_of(const struct level *level, const struct level_piece *spikes)
{
    vec2 size = piece_size(spikes);
    bool lying = size.x >= size.y;
    enum facing first = lying ? FACING_UP : FACING_RIGHT;
    double past_points = real_min(size.x, size.y) / 2 + 4;
    vec2 ahead = vec_add_scaled(level_piece_centre(spikes), facings[first], past_points);
    if (ahead.y > 0 && ahead.x < WORLD_WIDTH && !level_terrain_contains(level, ahead))
        return first;
    return lying ? FACING_DOWN : FACING_LEFT;
}

/* In fewer dots than this, a painted point is a blunt block. */
static bool has_room_for_points(const struct painter *painter, const struct level_piece *spikes)
{
    const double least_dots = 7;
    vec2 size = piece_size(spikes);
    return look_is_solid(painter->canvas->look) &&
           painter->viewport.scale >= SCENE_DETAILED_SCALE &&
           real_min(size.x, size.y) * painter->viewport.scale >= least_dots;
}

static void paint_row_of_spikes(const struct setting *setting, const struct level_piece *spikes)
{
    enum { MOST_POINTS = 200 };
    static const vec2 point[] = {{-0.5, 0}, {0, -1.1}, {0.5, 0}};
    const struct painter *painter = setting->painter;
    vec2 size = piece_size(spikes);
    vec2 way = facings[facing_of(setting->level, spikes)];
    vec2 along = {-way.y, way.x};
    double height = real_min(size.x, size.y);
    double length = real_max(size.x, size.y);
    int count = (int)real_clamp(round(length / SPIKE_WIDTH), 1, MOST_POINTS);
    vec2 foot = vec_add_scaled(level_piece_centre(spikes), way, -height / 2);
    colour steel = has_dark_sky(painter, setting->theme) ? STEEL : DARK_STEEL;
    for (int i = 0; i < count; i++) {
        vec2 base = vec_add_scaled(foot, along, length * ((i + 0.5) / count - 0.5));
        struct placement placement = {
            viewport_snap(&painter->viewport, base), along, {length / count, height}};
        struct figure spike = figure_placed(figure_polygon(point, COUNT_OF(point)), placement);
        paint_figure(painter, spike,
                     (struct paint){.colour = SHADED_STEEL, .layer = LAYER_TERRAIN});
        struct figure lit_side = figure_placed((struct figure)BOX(-1, -2, 0, 0), placement);
        paint_figure(painter, lit_side, (struct paint){steel, LAYER_TERRAIN, .within = &spike});
        paint_figure(painter, figure_placed((struct figure)BOX(-1, -2, 1, -0.6), placement),
                     (struct paint){TIP, LAYER_TERRAIN, .within = &spike});
    }
}

/* Stepped points, a quadrant wide at the tip. They are never lower than three steps. */
static void paint_small_spikes(const struct setting *setting, const struct level_piece *spikes)
{
    enum { STEPS = 3, MOST_POINTS = 200 };
    const struct painter *painter = setting->painter;
    double dot = dot_size(painter);
    vec2 size = piece_size(spikes);
    vec2 way = facings[facing_of(setting->level, spikes)];
    vec2 along = {-way.y, way.x};
    double height = real_min(size.x, size.y);
    double length = real_max(size.x, size.y);
    double grain = way.x == 0 ? dot : 2 * dot; /* a quadrant, across a point */
    double pitch = 2 * STEPS * dot;
    double rise = 2 * dot * real_max(round(height / (STEPS * 2 * dot)), 1);
    int count = (int)real_clamp(round(length / pitch), 1, MOST_POINTS);
    vec2 foot = vec_add_scaled(level_piece_centre(spikes), way, -height / 2);
    vec2 first =
        paint_snap(painter, vec_add_scaled(foot, along, -pitch * (count - 1) / 2), QUADRANT);
    colour steel = has_dark_sky(painter, setting->theme) ? STEEL : DARK_STEEL;
    /* A plate shows its whole length, which the points may not fill. */
    struct figure plate = BOX(-length / 2, -dot, length / 2, 0);
    paint_figure(painter, figure_placed(plate, (struct placement){foot, .turn = along}),
                 (struct paint){steel, LAYER_TERRAIN, .emphasis = 1});
    for (int i = 0; i < count; i++) {
        struct placement placement = {vec_add_scaled(first, along, pitch * i), .turn = along};
        for (int step = 0; step < STEPS; step++) {
            double side = dot * (STEPS - 1 - step);
            struct figure tier = BOX(-side, -rise * (step + 1), side + grain, -rise * step);
            /* What stands out of the piece is only show. */
            enum layer layer = rise * step < height ? LAYER_TERRAIN : LAYER_NET;
            paint_figure(painter, figure_placed(tier, placement),
                         (struct paint){steel, layer, .emphasis = 1});
        }
    }
}

void paint_spikes(const struct setting *setting)
{
    const struct level_pieces *hazards = &setting->level->sections[LEVEL_HAZARDS];
    for (size_t i = 0; i < hazards->count && look_is_solid(setting->painter->canvas->look); i++) {
        const struct level_piece *piece = &hazards->items[i];
        if (piece->kind == KIND_SPIKES && has_room_for_points(setting->painter, piece))
            paint_row_of_spikes(setting, piece);
        else if (piece->kind == KIND_SPIKES)
            paint_small_spikes(setting, piece);
    }
}

void mark_spikes(const struct setting *setting, const struct level_piece *piece)
{
    const struct painter *painter = setting->painter;
    if (look_is_solid(painter->canvas->look))
        return;
    enum facing facing = facing_of(setting->level, piece);
    /* However thin the row is, it gets a line of cells: what hurts must be seen. */
    struct bounds box = level_piece_bounds(piece);
    vec2 centre = level_piece_centre(piece);
    vec2 inset = {dot_size(painter), 2 * dot_size(painter)};
    struct cell_range cells =
        cells_under(painter, (struct bounds){{real_min(box.low.x + inset.x, centre.x),
                                              real_min(box.low.y + inset.y, centre.y)},
                                             {real_max(box.high.x - inset.x, centre.x + 1),
                                              real_max(box.high.y - inset.y, centre.y + 1)}});
    for (int row = cells.first_row; row < cells.end_row; row++)
        for (int column = cells.first_column; column < cells.end_column; column++)
            canvas_glyph(painter->canvas, column, row,
                         symbol_for(painter, L"▲▼▶◀"[facing], L"AV><"[facing]),
                         (struct brush){STEEL, LAYER_TERRAIN});
}
