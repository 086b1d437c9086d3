/* Spikes and zappers. */
#include "actors/actors.h"
#include "marks.h"

#define STEEL COLOUR_RGB(0xc8d0e0, 251, WHITE)
#define DARK_STEEL COLOUR_RGB(0x505868, 240, WHITE)
#define SHADED_STEEL COLOUR_RGB(0x98a0b4, 248, RED + BRIGHT)

#define SPIKE_WIDTH 32.0

enum facing { FACING_UP, FACING_DOWN, FACING_RIGHT, FACING_LEFT };
static const vec2 facings[] = {{0, -1}, {0, 1}, {1, 0}, {-1, 0}};

static vec2 size_of(const struct level_piece *piece)
{
    struct bounds box = level_piece_bounds(piece);
    return vec_sub(box.high, box.low);
}

/* Spikes point away from the terrain, or the world's edge, that they stand on. */
static enum facing facing_of(const struct level *level, const struct level_piece *spikes)
{
    vec2 size = size_of(spikes);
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
    vec2 size = size_of(spikes);
    return look_is_solid(painter->canvas->look) && painter->viewport.scale >= DETAILED_SCALE &&
           real_min(size.x, size.y) * painter->viewport.scale >= least_dots;
}

static void paint_row_of_spikes(const struct setting *setting, const struct level_piece *spikes)
{
    enum { MOST_POINTS = 200 };
    static const vec2 point[] = {{-0.5, 0}, {0, -1.1}, {0.5, 0}};
    const struct painter *painter = setting->painter;
    vec2 size = size_of(spikes);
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
    }
}

/* Stepped points, a quadrant wide at the tip. They are never lower than three steps. */
static void paint_small_spikes(const struct setting *setting, const struct level_piece *spikes)
{
    enum { STEPS = 3, MOST_POINTS = 200 };
    const struct painter *painter = setting->painter;
    double dot = dot_size(painter);
    vec2 size = size_of(spikes);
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

#define FIELD COLOUR_RGB(0x181c90, 18, BLUE)
#define FIELD_LIGHT COLOUR_RGB(0x50a0ff, 75, CYAN)
#define BOLT COLOUR_RGB(0xb0ffff, 123, CYAN + BRIGHT)
#define SPARK COLOUR_RGB(0xfff870, 227, YELLOW + BRIGHT)

void paint_zapper(const struct setting *setting, const struct level_piece *piece)
{
    enum { HALOES = 3 };
    const struct painter *painter = setting->painter;
    vec2 centre = level_piece_centre(piece);
    vec2 half = vec_scale(size_of(piece), 0.5);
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
    vec2 size = size_of(element->piece);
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
