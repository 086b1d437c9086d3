/*
 * A stroke of ink: bold dots on whatever lies behind it. A wash behind them fills whole cells, so
 * there is one only where a cell is not much higher than the line is thick; elsewhere it would turn
 * the line into a chain of boxes.
 */
#include "actors.h"

#include "elements/marks.h"
#include "savethedog/render/ink.h"
#include "savethedog/sim/pen.h"

#define LEAST_RADIUS 1.15   /* dots; thinner, and a slope is a single file of them */
#define THINNEST_WASHED 2.5 /* dots */
#define SHEEN_ON_DARK_INK COLOUR_RGB(0x98d0ff, 117, BLUE)
#define SHEEN_ON_PALE_INK COLOUR_RGB(0x1040a0, 25, BLUE)
#define SHEEN_SHARE 0.55
#define BAND_LENGTH 56.0 /* units of a striped line in one colour */

static void paint_bar(const struct painter *painter, struct capsule segment, colour shade)
{
    paint_figure(painter, figure_capsule(segment),
                 (struct paint){.colour = shade, .layer = LAYER_LINE});
}

/* Whether a segment, in cells, crosses the diamond in a cell: that picks one file of cells. */
static bool crosses_middle(vec2 from, vec2 to, int column, int row)
{
    vec2 middle = {column + 0.5, row + 0.5};
    vec2 off = vec_sub(segment_nearest(from, to, middle), middle);
    return fabs(off.x) + fabs(off.y) <= 0.5;
}

/* The cells along its middle have dots on a wash, and blocks smooth the steps between them. */
static void draw_washed(const struct painter *painter, struct capsule segment, colour shade)
{
    struct cell_range cells = cells_under(painter, bounds_around(segment.a, segment.b, 1));
    vec2 from = viewport_to_cells(&painter->viewport, segment.a);
    vec2 to = viewport_to_cells(&painter->viewport, segment.b);
    /* Without clear dots it would pass for a block, or for a heavy line. */
    bool is_pale = rgb_brightness(colour_true(shade)) > UINT8_MAX / 2;
    colour contrast = is_pale ? SHEEN_ON_PALE_INK : SHEEN_ON_DARK_INK;
    struct brush sheen = {colour_rounded(colour_mix(shade, contrast, SHEEN_SHARE)), LAYER_LINE};
    paint_bar(painter, segment, shade);
    for (int row = cells.first_row; row < cells.end_row; row++)
        for (int column = cells.first_column; column < cells.end_column; column++) {
            if (!crosses_middle(from, to, column, row))
                continue;
            struct area clip = canvas_clip(painter->canvas, (struct area){column, row, 1, 1});
            paint_figure(painter, figure_box(cell_bounds(painter, column, row)),
                         (struct paint){.colour = shade, .layer = LAYER_LINE});
            draw_capsule(painter, segment, sheen);
            canvas_clip(painter->canvas, clip);
        }
}

static void draw_segment(const struct painter *painter, const struct ink *ink,
                         struct capsule segment, colour shade)
{
    struct look look = painter->canvas->look;
    bool is_rich = look_shows_grain(look);
    if ((ink->solid && look_is_solid(look)) || (is_rich && look.glyphs == GLYPHS_BLOCKS))
        paint_bar(painter, segment, shade);
    else if (is_rich && 2 * LINE_RADIUS >= THINNEST_WASHED * dot_size(painter))
        draw_washed(painter, segment, shade);
    else
        draw_stroke(painter, segment, (struct brush){shade, LAYER_LINE});
}

/* Every tremble would cost bytes, so the line moves a dot at a time, or a solid one a column. */
static struct pose in_steps(const struct painter *painter, const struct ink *ink, struct pose pose)
{
    const double usual_reach = 250; /* units from its centre to an end */
    double step = dot_size(painter);
    double stride = ink->solid ? pixel_size(painter) : step;

    pose.position.x = stride * round(pose.position.x / stride);
    pose.position.y = step * round(pose.position.y / step);
    pose.turn = turn_in_steps(pose.turn, step / usual_reach);
    return pose;
}

void ink_draw_line(const struct painter *painter, const struct theme *theme, const struct ink *ink,
                   const struct path *path, struct pose pose)
{
    double radius = real_max(LINE_RADIUS, LEAST_RADIUS * dot_size(painter));
    double band_length = ink->stripes[0].on_light != COLOUR_NONE ? BAND_LENGTH : INFINITY;
    double band_left = band_length;
    size_t band = 0;
    pose = in_steps(painter, ink, pose);
    for (size_t i = 1; i < path->count; i++) {
        vec2 from = pose_to_world(pose, path->points[i - 1]);
        vec2 to = pose_to_world(pose, path->points[i]);
        while (vec_distance(from, to) > band_left) {
            vec2 border = vec_add_scaled(from, vec_unit(vec_sub(to, from)), band_left);
            draw_segment(painter, ink, (struct capsule){from, border, radius},
                         ink_band_colour(ink, theme, band++));
            from = border;
            band_left = band_length;
        }
        draw_segment(painter, ink, (struct capsule){from, to, radius},
                     ink_band_colour(ink, theme, band));
        band_left -= vec_distance(from, to);
    }
}
