/* Lines, letters and arrows for every overlay. Their coordinates may be of any size. */
#include "savethedog/base/text.h"
#include "savethedog/render/overlay.h"

/* Narrows the shares of a line, from 0 to 1, that lie between two edges on one axis. */
static void clip_axis(double start, double span, double low, double high, double shares[2])
{
    if (span != 0) {
        double at_low = (low - start) / span;
        double at_high = (high - start) / span;
        shares[0] = real_max(shares[0], real_min(at_low, at_high));
        shares[1] = real_min(shares[1], real_max(at_low, at_high));
    } else if (start < low || start > high) {
        shares[1] = -1;
    }
}

bool overlay_clip(const struct painter *painter, struct capsule *line)
{
    struct bounds view = viewport_bounds(&painter->viewport);
    vec2 start = line->a;
    vec2 span = vec_sub(line->b, start);
    double shares[2] = {0, 1};
    if (!place_is_finite(span))
        return false;
    clip_axis(start.x, span.x, view.low.x, view.high.x, shares);
    clip_axis(start.y, span.y, view.low.y, view.high.y, shares);
    /* Rounding may leave the end of a very long line far outside. */
    line->a = bounds_clamp(view, vec_add_scaled(start, span, shares[0]));
    line->b = bounds_clamp(view, vec_add_scaled(start, span, shares[1]));
    return shares[0] <= shares[1];
}

void overlay_text(const struct painter *painter, vec2 at, colour shade, const char *text)
{
    if (!painter_shows(painter, at))
        return;
    vec2 cell = viewport_to_cells(&painter->viewport, at);
    int column = (int)floor(cell.x + 0.5 - text_width(text) / 2.0);
    int row = (int)floor(cell.y);
    if (area_contains(painter->canvas->clip, column, row)) {
        const struct cell *under = canvas_cell(painter->canvas, column, row);
        if (under->layer == LAYER_TEXT && !(under->style & STYLE_BOLD))
            return; /* a caption, whose figures a letter would garble */
    }
    canvas_text(painter->canvas, column, row, (struct text_style){shade, COLOUR_NONE, STYLE_BOLD},
                text);
}

void overlay_arrow(const struct painter *painter, vec2 from, vec2 to, colour shade, char letter)
{
    double dot = dot_size(painter);
    vec2 along = vec_unit(vec_sub(to, from));
    struct capsule shaft = {from, to, 0};
    if (overlay_clip(painter, &shaft))
        draw_stroke(painter, shaft, (struct brush){shade, LAYER_MARK});
    if (letter != 0)
        overlay_text(painter, vec_add_scaled(to, along, 2 * dot), shade, (char[]){letter, '\0'});
}
