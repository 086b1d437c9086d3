#include "marks.h"

#include <string.h>

#include "scenery/noise.h"

vec2 piece_size(const struct level_piece *piece)
{
    struct bounds box = level_piece_bounds(piece);
    return vec_sub(box.high, box.low);
}

struct figure piece_figure(const struct level_piece *piece)
{
    if (piece->shape == SHAPE_CIRCLE)
        return figure_disc(piece->points.points[0], piece->radius);
    return figure_polygon(piece->points.points, piece->points.count);
}

/* The ground's outline matters more than a texture, so a cell that shows its edge takes none. */
static bool takes_texture(const struct cell *cell, bool over_terrain)
{
    if (cell->layer < LAYER_TERRAIN)
        return true;
    return over_terrain && wcschr(L" ░:", cell->glyph) != NULL;
}

void mark_texture(const struct painter *painter, const struct level_piece *piece,
                  struct texture texture)
{
    struct brush brush = {texture.colour, texture.over_terrain ? LAYER_TERRAIN : LAYER_SKY};
    struct cell_range cells = cells_under(painter, level_piece_bounds(piece));
    for (int row = cells.first_row; row < cells.end_row; row++)
        for (int column = cells.first_column; column < cells.end_column; column++)
            if ((column + row * texture.stagger) % texture.every == 0 &&
                takes_texture(canvas_cell(painter->canvas, column, row), texture.over_terrain) &&
                level_piece_contains(piece, cell_centre(painter, column, row)))
                canvas_glyph(painter->canvas, column, row, texture.glyph, brush);
}

void mark_outline(const struct painter *painter, const struct level_piece *piece, double spacing,
                  colour shade)
{
    struct brush brush = {shade, LAYER_SKY}; /* below the edge of a no-draw zone */
    if (piece->shape == SHAPE_CIRCLE) {
        draw_dotted_ring(painter, piece->points.points[0], piece->radius, spacing, brush);
        return;
    }
    /* Half a dot inside, so that an edge on a cell's border does not spill into the next. */
    vec2 centre = level_piece_centre(piece);
    double inset = dot_size(painter) / 2;
    for (size_t i = 0; i < piece->points.count; i++) {
        struct capsule edge = level_piece_edge(piece, i);
        vec2 ends[] = {edge.a, edge.b};
        for (size_t k = 0; k < COUNT_OF(ends); k++)
            ends[k] = vec_add(ends[k], (vec2){copysign(inset, centre.x - ends[k].x),
                                              copysign(inset, centre.y - ends[k].y)});
        mark_specks(painter, ends[0], ends[1], spacing, shade);
    }
}

void mark_in_air(const struct painter *painter, vec2 at, wchar_t glyph, colour shade)
{
    if (layer_at(painter, at) < LAYER_TERRAIN)
        draw_glyph(painter, at, glyph, (struct brush){shade, LAYER_NET});
}

void mark_boldly(const struct painter *painter, vec2 at, wchar_t glyph, colour shade)
{
    mark_in_air(painter, at, glyph, shade);
    struct cell_place place = cell_place_of(painter, at);
    if (layer_at(painter, at) == LAYER_NET)
        canvas_embolden(painter->canvas, place.column, place.row);
}

int compass_way(vec2 direction)
{
    long way = lround(atan2(direction.y, direction.x) / (2 * PI) * COMPASS_WAYS);
    return (int)(way + COMPASS_WAYS) % COMPASS_WAYS;
}

wchar_t arrow_towards(const struct painter *painter, vec2 direction)
{
    int way = compass_way(direction);
    return symbol_for(painter, L"→↘↓↙←↖↑↗"[way], L">vvv<^^^"[way]);
}

void mark_specks(const struct painter *painter, vec2 from, vec2 to, double spacing, colour shade)
{
    const double most = 400;
    int dots =
        (int)real_clamp(ceil(vec_distance(from, to) * painter->viewport.scale / spacing), 1, most);
    for (int i = 0; i < dots; i++) {
        vec2 at = vec_lerp(from, to, (double)i / dots);
        /* Below the characters among them, which they would wipe out. */
        effects_draw_speck(painter, at, (struct brush){shade, LAYER_SKY});
    }
}

void mark_scraps(const struct element *element, struct bounds box, colour shade)
{
    const double spacing = 28; /* units, as is the next */
    const double scatter = 120;
    const struct painter *painter = element->painter;
    int count = (int)real_clamp(vec_distance(box.low, box.high) / spacing, 2, 40);
    for (int i = 0; i < count && element->view->outcome.phase == SIM_LOST; i++) {
        vec2 at = vec_lerp(box.low, box.high, (i + 0.5) / count);
        at.y += scatter * (noise_at(i, 0) - 0.85);
        mark_in_air(painter, at, symbol_for(painter, L"◣◥◢◤"[i % 4], L"/\\"[i % 2]), shade);
    }
}

void mark_ring_of_cells(const struct painter *painter, vec2 centre, double inner, double outer,
                        wchar_t glyph, colour shade)
{
    struct brush brush = {shade, LAYER_THING};
    struct cell_range cells = cells_under(painter, bounds_around(centre, centre, outer));
    for (int row = cells.first_row; row < cells.end_row; row++)
        for (int column = cells.first_column; column < cells.end_column; column++) {
            double distance = vec_distance(centre, cell_centre(painter, column, row));
            if (distance >= inner && distance <= outer)
                canvas_glyph(painter->canvas, column, row, glyph, brush);
        }
    if (inner <= 0)
        draw_glyph(painter, centre, glyph, brush);
}

void mark_with_text(const struct painter *painter, vec2 at, colour shade, const char *text)
{
    if (painter->viewport.scale >= SCENE_READABLE_SCALE && painter_shows(painter, at))
        draw_label(painter, at, (struct text_style){shade, COLOUR_NONE, STYLE_BOLD}, text);
}

bool is_near_line(const struct sim_view *view, vec2 at, double reach)
{
    const struct path *line = &view->line.points;
    at = pose_to_local(view->line.pose, at);
    for (size_t i = 1; i < line->count; i++)
        if (segment_distance(line->points[i - 1], line->points[i], at) < reach)
            return true;
    return false;
}

void paint_upright(const struct painter *painter, colour shade, vec2 from, double to, double width)
{
    if (look_shows_grain(painter->canvas->look))
        paint_figure(painter, figure_box(bounds_around(from, (vec2){from.x + width, to}, 0)),
                     (struct paint){shade, LAYER_SKY, .emphasis = 1});
    else
        draw_stroke(painter, (struct capsule){from, {from.x, to}, 0},
                    (struct brush){COLOUR_FAINT, LAYER_NET});
}
