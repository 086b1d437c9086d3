#include "material.h"

#include <stdlib.h>

#include "noise.h"
#include "savethedog/base/memory.h"
#include "savethedog/render/scene.h"

#define FAR_INSIDE 1e4F /* units */

const struct figure material_world = BOX(0, -1e6, WORLD_WIDTH, 1e6);

/* -1 or 1 if both ends are at or past the start or the end of a span, and otherwise 0. */
static double side_beyond(double first, double second, double span)
{
    return (first >= span && second >= span) - (first <= 0 && second <= 0);
}

/* What reaches the world's edge runs on into the margin of a window of another shape. */
static struct path outline_of(const struct level_piece *piece)
{
    enum { CIRCLE_CORNERS = 48 };
    const double margin = 10 * WORLD_WIDTH;
    struct path outline = {0};
    if (piece->shape == SHAPE_CIRCLE) {
        for (int i = 0; i < CIRCLE_CORNERS; i++) {
            vec2 way = vec_from_angle(2 * PI * i / CIRCLE_CORNERS);
            path_append(&outline, vec_add_scaled(piece->points.points[0], way, piece->radius));
        }
        return outline;
    }
    for (size_t i = 0; i < piece->points.count; i++) {
        struct capsule edge = polygon_edge(&piece->points, i);
        path_append(&outline, edge.a);
        vec2 out = {side_beyond(edge.a.x, edge.b.x, WORLD_WIDTH),
                    side_beyond(edge.a.y, edge.b.y, WORLD_HEIGHT)};
        /* Only solid ground may be taken to go on: water and lava end where they say. */
        bool runs_on = level_kinds[piece->kind].section == LEVEL_TERRAIN || out.y > 0;
        if (runs_on && !vec_equal(out, (vec2){0, 0})) {
            path_append(&outline, vec_add_scaled(edge.a, out, margin));
            path_append(&outline, vec_add_scaled(edge.b, out, margin));
        }
    }
    return outline;
}

bool material_leaves_out(const struct viewport *viewport, const struct level_piece *piece)
{
    const double least_round = 6; /* dots of radius */
    return scene_is_peg(piece) && piece->radius * viewport->scale < least_round;
}

void material_paint_flat(const struct painter *painter, const struct level *level,
                         enum level_kind kind, double lowered, struct paint paint)
{
    const struct level_pieces *pieces = &level->sections[level_kinds[kind].section];
    struct placement placement = {.position = {0, lowered}};
    for (size_t i = 0; i < pieces->count; i++) {
        if (pieces->items[i].kind != kind ||
            material_leaves_out(&painter->viewport, &pieces->items[i]))
            continue;
        struct path outline = outline_of(&pieces->items[i]);
        struct figure figure = figure_polygon(outline.points, outline.count);
        paint_figure(painter, figure_placed(figure, placement), paint);
        path_free(&outline);
    }
}

struct relief_dot {
    int cover; /* how many pieces it is in */
    float below, inside, thickness;
    colour colour;
};

/* One entry for each dot of a viewport. */
struct relief {
    struct viewport viewport; /* moved so that its area starts at dot 0, 0 */
    int wide, high;
    struct relief_dot *dots;
};

static struct relief_dot *dot_at(const struct relief *relief, int x, int y)
{
    return &relief->dots[y * relief->wide + x];
}

/* The first dot whose centre is at or past a coordinate, from 0 to `count`. */
static int first_dot_from(double coordinate, int count)
{
    return (int)real_clamp(ceil(coordinate - 0.5), 0, count);
}

/* Notes where each column of dots enters and leaves a piece. */
static void mark_crossings(struct relief *relief, const struct level_piece *piece)
{
    struct path outline = outline_of(piece);
    double winding = 0;
    for (size_t i = 0; i < outline.count; i++) {
        struct capsule edge = polygon_edge(&outline, i);
        winding += vec_cross(edge.a, edge.b);
    }
    for (size_t i = 0; i < outline.count; i++) {
        struct capsule edge = polygon_edge(&outline, i);
        vec2 a = viewport_to_dots(&relief->viewport, edge.a);
        vec2 b = viewport_to_dots(&relief->viewport, edge.b);
        int change = (b.x > a.x) == (winding > 0) ? 1 : -1;
        int end = first_dot_from(real_max(a.x, b.x), relief->wide);
        for (int x = first_dot_from(real_min(a.x, b.x), relief->wide); x < end; x++) {
            int y = first_dot_from(vec_lerp(a, b, (x + 0.5 - a.x) / (b.x - a.x)).y, relief->high);
            if (y < relief->high)
                dot_at(relief, x, y)->cover += change;
        }
    }
    path_free(&outline);
}

static bool is_in_pool(const struct level *level, vec2 point)
{
    const struct level_pieces *hazards = &level->sections[LEVEL_HAZARDS];
    for (size_t i = 0; i < hazards->count; i++) {
        const struct level_piece *pool = &hazards->items[i];
        if ((pool->kind == KIND_WATER || pool->kind == KIND_LAVA) &&
            level_piece_contains(pool, point))
            return true;
    }
    return false;
}

/* Nothing grows on the bed of a pool, so `pools`, unless it is NULL, buries what they cover. */
static void measure_below(struct relief *relief, const struct level *pools)
{
    const float buried = 64; /* units */
    float size = (float)(1 / relief->viewport.scale);
    for (int y = 0; y < relief->high; y++)
        for (int x = 0; x < relief->wide; x++) {
            struct relief_dot *dot = dot_at(relief, x, y);
            struct relief_dot above = {.below = FAR_INSIDE};
            if (y > 0)
                above = *dot_at(relief, x, y - 1);
            dot->cover += above.cover;
            if (pools != NULL && dot->cover > 0 && above.cover <= 0 &&
                is_in_pool(pools, viewport_from_dots(&relief->viewport, (vec2){x + 0.5, y - 0.5})))
                above.below += buried;
            dot->below = dot->cover > 0 ? above.below + size : -size / 2;
            dot->inside = dot->cover > 0 ? FAR_INSIDE : -size / 2;
        }
}

static void measure_thickness(struct relief *relief)
{
    for (int x = 0; x < relief->wide; x++) {
        float thickness = FAR_INSIDE;
        for (int y = relief->high - 1; y >= 0; y--) {
            struct relief_dot *dot = dot_at(relief, x, y);
            if (dot->cover <= 0)
                thickness = 0;
            else if (thickness == 0)
                thickness = dot->below;
            dot->thickness = thickness;
        }
    }
}

/* Carries distances across the relief, from its first dot if `way` is 1 and its last if -1. */
static void spread_inside(struct relief *relief, int way)
{
    static const struct {
        int x, y;
        float length;
    } behind[] = {{1, 0, 1}, {0, 1, 1}, {1, 1, 1.414F}, {-1, 1, 1.414F}};
    float size = (float)(1 / relief->viewport.scale);
    for (int y = way > 0 ? 0 : relief->high - 1; y >= 0 && y < relief->high; y += way)
        for (int x = way > 0 ? 0 : relief->wide - 1; x >= 0 && x < relief->wide; x += way) {
            struct relief_dot *dot = dot_at(relief, x, y);
            for (size_t i = 0; i < COUNT_OF(behind) && dot->cover > 0; i++) {
                int from_x = x - way * behind[i].x;
                int from_y = y - way * behind[i].y;
                if (from_x < 0 || from_x >= relief->wide || from_y < 0 || from_y >= relief->high)
                    continue;
                float inside = dot_at(relief, from_x, from_y)->inside + size * behind[i].length;
                if (inside < dot->inside)
                    dot->inside = inside;
            }
        }
}

static struct relief relief_of(struct viewport viewport, const struct level *level,
                               enum level_kind kind)
{
    struct area area = viewport.area;
    vec2 corner = {area.column * CELL_DOTS_WIDE, area.row * CELL_DOTS_HIGH};
    viewport.origin = vec_sub(viewport.origin, corner);
    struct relief relief = {viewport, area.columns * CELL_DOTS_WIDE, area.rows * CELL_DOTS_HIGH,
                            NULL};
    relief.dots = memory_new((size_t)relief.wide * (size_t)relief.high, sizeof *relief.dots);
    const struct level_pieces *pieces = &level->sections[level_kinds[kind].section];
    for (size_t i = 0; i < pieces->count; i++)
        if (pieces->items[i].kind == kind && !material_leaves_out(&viewport, &pieces->items[i]))
            mark_crossings(&relief, &pieces->items[i]);
    measure_below(&relief, kind == KIND_GROUND ? level : NULL);
    return relief;
}

void material_mark_covered(struct viewport viewport, const struct level *level,
                           enum level_kind kind, bool *covered)
{
    struct relief relief = relief_of(viewport, level, kind);
    for (int i = 0; i < relief.wide * relief.high; i++)
        covered[i] |= relief.dots[i].cover > 0;
    free(relief.dots);
}

static bool is_on_rim(const struct spot *spot)
{
    const double width = real_max(CELL_DOTS_WIDE * spot->dot, 6); /* any thinner, a cell loses it */
    const double turf = 32;
    const double thinnest = 52; /* of a slab that has room for one underneath */
    return spot->inside < width && spot->thickness > thinnest &&
           spot->below >= real_min(turf, spot->thickness / 2);
}

/* Colours the dots of one cell. True if they all came out the same. */
static bool colour_cell(struct relief *relief, int column, int row, struct grain grain)
{
    const struct relief_dot *first = dot_at(relief, column * CELL_DOTS_WIDE, row * CELL_DOTS_HIGH);
    bool uniform = true;
    for (int y = row * CELL_DOTS_HIGH; y < (row + 1) * CELL_DOTS_HIGH; y++)
        for (int x = column * CELL_DOTS_WIDE; x < (column + 1) * CELL_DOTS_WIDE; x++) {
            struct relief_dot *dot = dot_at(relief, x, y);
            dot->colour = SHADE_SKIP;
            if (dot->cover > 0) {
                vec2 at = viewport_from_dots(&relief->viewport, (vec2){x + 0.5, y + 0.5});
                struct spot spot = {at, dot->below, dot->inside, dot->thickness,
                                    1 / relief->viewport.scale};
                bool is_rim = grain.rim != COLOUR_NONE && is_on_rim(&spot);
                dot->colour = is_rim ? grain.rim : grain.material(&spot);
            }
            uniform &= dot->colour == first->colour;
        }
    return uniform;
}

static colour shade_from_relief(const void *context, vec2 world)
{
    const struct relief *relief = context;
    vec2 at = viewport_to_dots(&relief->viewport, world);
    return dot_at(relief, (int)at.x, (int)at.y)->colour;
}

/* Where ice and ground meet, neither has a surface. */
static void bury_joints(struct relief *relief, const struct level *level, enum level_kind kind)
{
    enum level_kind other = kind == KIND_ICE ? KIND_GROUND : KIND_ICE;
    if (level_kinds[kind].section != LEVEL_TERRAIN || level_count_of_kind(level, other) == 0)
        return;
    struct viewport moved = relief->viewport;
    moved.area.column = moved.area.row = 0;
    struct relief beside = relief_of(moved, level, other);
    for (int i = 0; i < relief->wide * relief->high; i++)
        if (beside.dots[i].cover > 0)
            relief->dots[i].inside = FAR_INSIDE;
    free(beside.dots);
}

void material_paint_grain(const struct painter *painter, const struct level *level,
                          enum level_kind kind, enum layer layer, struct grain grain)
{
    if (!look_shows_grain(painter->canvas->look) || level_count_of_kind(level, kind) == 0)
        return;
    struct relief relief = relief_of(painter->viewport, level, kind);
    measure_thickness(&relief);
    bury_joints(&relief, level, kind);
    spread_inside(&relief, 1);
    spread_inside(&relief, -1);
    struct paint paint = {.layer = layer, .atop = true, .within = &material_world};
    for (int row = 0; row < painter->viewport.area.rows; row++)
        for (int column = 0; column < painter->viewport.area.columns; column++) {
            if (!area_contains(painter->canvas->clip, painter->viewport.area.column + column,
                               painter->viewport.area.row + row))
                continue;
            bool uniform = colour_cell(&relief, column, row, grain);
            paint.colour = dot_at(&relief, column * CELL_DOTS_WIDE, row * CELL_DOTS_HIGH)->colour;
            struct bounds cell = {
                viewport_from_cells(&relief.viewport, (vec2){column, row}),
                viewport_from_cells(&relief.viewport, (vec2){column + 1, row + 1})};
            if (!uniform)
                paint_shaded(painter, figure_box(cell), paint, shade_from_relief, &relief);
            else if (paint.colour != SHADE_SKIP)
                paint_figure(painter, figure_box(cell), paint);
        }
    free(relief.dots);
}

colour material_ramp(const colour *colours, size_t count, double share)
{
    const double steps_between = 3; /* few, so that most cells are of one colour */
    double steps = steps_between * (double)(count - 1);
    return gradient_at((struct gradient){colours, count, 0, steps}, round(share * steps));
}

colour material_stones(const struct spot *spot, struct stones stones, colour otherwise)
{
    const double flatness = 1.4;
    const double least_dots = 5; /* of radius; a smaller one is a puzzling speck */
    struct tile tile = noise_tile(vec_scale(spot->at, 1 / stones.spacing));
    if (tile.chance > stones.share || stones.radius < least_dots * spot->dot)
        return otherwise;
    double radius = stones.radius * (1 - 0.5 * tile.chance / stones.share);
    vec2 offset = vec_scale(tile.offset, stones.spacing / radius);
    offset.y *= flatness;
    if (vec_length(offset) > 1)
        return otherwise;
    return offset.y + 0.4 * offset.x < 0.2 ? stones.lit : stones.shaded;
}
