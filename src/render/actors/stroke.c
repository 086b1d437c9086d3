/*
 * A stroke of ink. Bare dots do not look like a wall, so where there are the colours for it they
 * lie on a wash of their ink, in one file of cells, and a bar of blocks smooths the steps.
 */
#include "actors.h"

#include "elements/marks.h"
#include "savethedog/render/ink.h"
#include "savethedog/sim/pen.h"

#define LEAST_RADIUS 1.15 /* dots; thinner, and a slope is a single file of them */
#define SHEEN_ON_DARK_INK COLOUR_RGB(0x98d0ff, 117, BLUE)
#define SHEEN_ON_PALE_INK COLOUR_RGB(0x081c78, 18, BLUE)
#define SHEEN_SHARE 0.8
#define BAND_LENGTH 56.0 /* units of a striped line in one colour */

typedef void segment_drawer(const struct painter *painter, struct capsule segment, colour shade);

static void draw_dots(const struct painter *painter, struct capsule segment, colour shade)
{
    draw_stroke(painter, segment, (struct brush){shade, LAYER_LINE});
}

static void paint_bar(const struct painter *painter, struct capsule segment, colour shade)
{
    paint_figure(painter, figure_capsule(segment),
                 (struct paint){.colour = shade, .layer = LAYER_LINE});
}

/* Whether a segment, in cells, crosses the diamond in a cell: that picks one file of cells. */
static bool crosses_middle(vec2 from, vec2 to, int column, int row)
{
    const double hair = 1e-6; /* so that a line along a border takes one side */
    vec2 middle = {column + 0.5 + hair, row + 0.5 + hair};
    vec2 off = vec_sub(segment_nearest(from, to, middle), middle);
    return fabs(off.x) + fabs(off.y) <= 0.5;
}

/* A wash fills its cell, so it would hide a paw, or sink a flat line into what it lies on. */
static bool takes_wash(const struct painter *painter, struct capsule segment, int column, int row)
{
    enum layer there = canvas_layer_at(painter->canvas, column, row);
    vec2 along = vec_sub(segment.b, segment.a);
    bool overflows =
        fabs(along.x) > fabs(along.y) && LINE_RADIUS < LEAST_RADIUS * dot_size(painter);
    return there != LAYER_DOG && !(overflows && (there == LAYER_TERRAIN || there == LAYER_THING));
}

static void draw_washed(const struct painter *painter, struct capsule segment, colour shade)
{
    struct cell_range cells = cells_under(painter, bounds_around(segment.a, segment.b, 1));
    vec2 from = viewport_to_cells(&painter->viewport, segment.a);
    vec2 to = viewport_to_cells(&painter->viewport, segment.b);
    /* Without clear dots it would pass for a block, or for water. */
    bool is_pale = rgb_brightness(colour_true(shade)) > UINT8_MAX / 2;
    colour contrast = is_pale ? SHEEN_ON_PALE_INK : SHEEN_ON_DARK_INK;
    struct brush sheen = {colour_rounded(colour_mix(shade, contrast, SHEEN_SHARE)), LAYER_LINE};
    for (int row = cells.first_row; row < cells.end_row; row++)
        for (int column = cells.first_column; column < cells.end_column; column++) {
            if (!crosses_middle(from, to, column, row) ||
                !takes_wash(painter, segment, column, row))
                continue;
            struct area clip = canvas_clip(painter->canvas, (struct area){column, row, 1, 1});
            paint_figure(painter, figure_box(cell_bounds(painter, column, row)),
                         (struct paint){.colour = shade, .layer = LAYER_LINE});
            draw_capsule(painter, segment, sheen);
            canvas_clip(painter->canvas, clip);
        }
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

static void draw_bands(const struct painter *painter, const struct theme *theme,
                       const struct ink *ink, const struct path *path, struct pose pose,
                       segment_drawer *draw)
{
    double radius = real_max(LINE_RADIUS, LEAST_RADIUS * dot_size(painter));
    double band_length = ink->stripes[0].on_light != COLOUR_NONE ? BAND_LENGTH : INFINITY;
    double band_left = band_length;
    size_t band = 0;
    for (size_t i = 1; i < path->count; i++) {
        vec2 from = pose_to_world(pose, path->points[i - 1]);
        vec2 to = pose_to_world(pose, path->points[i]);
        while (vec_distance(from, to) > band_left) {
            vec2 border = vec_add_scaled(from, vec_unit(vec_sub(to, from)), band_left);
            draw(painter, (struct capsule){from, border, radius},
                 ink_band_colour(ink, theme, band++));
            from = border;
            band_left = band_length;
        }
        draw(painter, (struct capsule){from, to, radius}, ink_band_colour(ink, theme, band));
        band_left -= vec_distance(from, to);
    }
}

void ink_draw_line(const struct painter *painter, const struct theme *theme, const struct ink *ink,
                   const struct path *path, struct pose pose)
{
    struct look look = painter->canvas->look;
    bool has_bar = look_shows_grain(look) || (ink->solid && look_is_solid(look));
    pose = in_steps(painter, ink, pose);
    /* The wash comes first, since it asks what else is in its cells. */
    if (look_shows_grain(look) && look.glyphs == GLYPHS_BRAILLE)
        draw_bands(painter, theme, ink, path, pose, draw_washed);
    draw_bands(painter, theme, ink, path, pose, has_bar ? paint_bar : draw_dots);
}
