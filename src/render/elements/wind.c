/* Wind: gusts that show its direction in a still picture too. */
#include "marks.h"

static vec2 wind_push(const struct level_piece *piece)
{
    return (vec2){piece->numbers[WIND_X], piece->numbers[WIND_Y]};
}

static bool reaches_all_round(const struct level_piece *piece, vec2 at, double distance)
{
    static const vec2 ways[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (size_t i = 0; i < COUNT_OF(ways); i++)
        if (!level_piece_contains(piece, vec_add_scaled(at, ways[i], distance)))
            return false;
    return true;
}

/* From 0 to 1. It fades towards every edge, or it would be a box, and the air under it a floor. */
static double haze_at(const struct level_piece *piece, vec2 at)
{
    enum { PROBES = 5 };
    const double step = 28; /* units */
    int probe = 0;
    while (probe < PROBES && reaches_all_round(piece, at, probe * step))
        probe++;
    return (double)probe / PROBES;
}

void paint_wind(const struct setting *setting, const struct level_piece *piece)
{
    const struct painter *painter = setting->painter;
    if (painter->canvas->look.colours != COLOURS_24BIT)
        return;
    /* In whole cells, since one that has a star or a cord in it has no colour left for an edge. */
    struct cell_range cells = cells_under(painter, level_piece_bounds(piece));
    for (int row = cells.first_row; row < cells.end_row; row++)
        for (int column = cells.first_column; column < cells.end_column; column++) {
            double haze = haze_at(piece, cell_centre(painter, column, row));
            if (haze > 0)
                paint_veil(painter, figure_box(cell_bounds(painter, column, row)),
                           (struct veil){.tint = COLOUR_STRONG, .strength = 0.12 * haze});
        }
}

/* A gust is a row of characters that ends in an arrow. */
struct gust {
    vec2 stride; /* in cells */
    wchar_t head, shaft, tail;
};

static struct gust gust_along(const struct painter *painter, vec2 push)
{
    static const struct {
        vec2 stride;
        const wchar_t *fancy, *plain;
    } ways[COMPASS_WAYS] = {
        {{1, 0}, L"▶─~", L">-~"},  {{1, 1}, L"↘╲·", L"v\\."}, {{0, 1}, L"▼┃╏", L"v|:"},
        {{-1, 1}, L"↙╱·", L"v/."}, {{-1, 0}, L"◀─~", L"<-~"}, {{-1, -1}, L"↖╲·", L"^\\."},
        {{0, -1}, L"▲┃╏", L"^|:"}, {{1, -1}, L"↗╱·", L"^/."},
    };
    int way = compass_way(push);
    const wchar_t *fancy = ways[way].fancy;
    const wchar_t *plain = ways[way].plain;
    return (struct gust){ways[way].stride, symbol_for(painter, fancy[0], plain[0]),
                         symbol_for(painter, fancy[1], plain[1]),
                         symbol_for(painter, fancy[2], plain[2])};
}

void draw_wind(const struct element *element)
{
    const double gale = 900; /* units/s², from which gusts move twice as fast */
    const struct painter *painter = element->painter;
    vec2 push = wind_push(element->piece);
    /* Elsewhere its gusts show where it is, and more dots would be one more thing to make out. */
    if (element->view->outcome.phase < SIM_RUNNING &&
        (vec_length(push) == 0 || !look_shows_grain(painter->canvas->look)))
        mark_outline(painter, element->piece, 3, COLOUR(67, CYAN));
    if (vec_length(push) == 0)
        return;
    struct gust gust = gust_along(painter, push);
    bool level = gust.stride.y == 0;
    /* In cells, which are twice as high as wide. Lanes run with the wind. */
    int length = (int)real_clamp((level ? 48 : 24) * painter->viewport.scale, 2, 10);
    int period = level ? 4 * length : 2 * length + 1;
    int lane_spacing = (level ? 1 : 3) * (painter->viewport.scale > 0.2 ? 2 : 1);
    int travelled = element->step * (vec_length(push) >= gale ? 2 : 1);
    colour in_air =
        by_sky(painter, element->theme, COLOUR_RGB(0x1c64a8, 25, CYAN), COLOUR(152, CYAN));
    struct cell_range cells = cells_under(painter, level_piece_bounds(element->piece));
    for (int row = cells.first_row; row < cells.end_row; row++)
        for (int column = cells.first_column; column < cells.end_column; column++) {
            int lane = (int)vec_cross(gust.stride, (vec2){column, row});
            int along = (int)(level ? column * gust.stride.x : row * gust.stride.y);
            int start = lane / lane_spacing * (period * 2 / 5 + 1);
            int behind_head = ((travelled + start - along) % period + period) % period;
            if (lane % lane_spacing != 0 || behind_head >= length)
                continue;
            wchar_t glyph = 2 * behind_head <= length ? gust.shaft : gust.tail;
            vec2 at = cell_centre(painter, column, row);
            if (!level_piece_contains(element->piece, at))
                continue;
            bool is_current = level_kind_contains(element->view->level, KIND_WATER, at);
            const struct cell *cell = cell_holding(painter, at);
            if (!is_current && cell != NULL && block_samples(cell->glyph) != 0)
                continue; /* it would notch a hill or the sun */
            mark_boldly(painter, at, behind_head == 0 ? gust.head : glyph,
                        is_current ? COLOUR_STRONG : in_air);
        }
}
