#include "savethedog/canvas/painter.h"

struct cell_place cell_place_of(const struct painter *painter, vec2 point)
{
    static const struct bounds countable = {{-1e6, -1e6}, {1e6, 1e6}};
    vec2 cell = bounds_clamp(countable, viewport_to_cells(&painter->viewport, point));
    return (struct cell_place){(int)floor(cell.x), (int)floor(cell.y)};
}

struct cell *cell_holding(const struct painter *painter, vec2 point)
{
    struct cell_place place = cell_place_of(painter, point);
    if (!area_contains(painter->canvas->clip, place.column, place.row))
        return NULL;
    return canvas_cell(painter->canvas, place.column, place.row);
}

enum layer layer_at(const struct painter *painter, vec2 point)
{
    struct cell_place place = cell_place_of(painter, point);
    return canvas_layer_at(painter->canvas, place.column, place.row);
}

struct cell_range cells_under(const struct painter *painter, struct bounds box)
{
    struct area clip = painter->canvas->clip;
    struct bounds visible = {{clip.column, clip.row},
                             {clip.column + clip.columns, clip.row + clip.rows}};
    vec2 low = bounds_clamp(visible, viewport_to_cells(&painter->viewport, box.low));
    vec2 high = bounds_clamp(visible, viewport_to_cells(&painter->viewport, box.high));
    return (struct cell_range){(int)low.x, (int)ceil(high.x), (int)low.y, (int)ceil(high.y)};
}

struct bounds cell_bounds(const struct painter *painter, int column, int row)
{
    return area_bounds(painter, (struct area){column, row, 1, 1});
}

vec2 cell_centre(const struct painter *painter, int column, int row)
{
    return viewport_from_cells(&painter->viewport, (vec2){column + 0.5, row + 0.5});
}

struct bounds area_bounds(const struct painter *painter, struct area area)
{
    struct viewport part = painter->viewport;
    part.area = area;
    return viewport_bounds(&part);
}
