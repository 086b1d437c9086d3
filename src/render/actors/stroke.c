/*
 * A stroke of ink: bold dots on whatever lies behind it. A tint behind them would fill whole cells,
 * which are twice as high as the line is thick, and so turn it into a chain of boxes.
 */
#include "actors.h"

#include "elements/marks.h"
#include "savethedog/render/ink.h"
#include "savethedog/sim/pen.h"

#define LEAST_RADIUS 1.15 /* dots; thinner, and a slope is a single file of them */
#define BAND_LENGTH 56.0  /* units of a striped line in one colour */

static void draw_segment(const struct painter *painter, const struct ink *ink,
                         struct capsule segment, colour shade)
{
    if (ink->solid && look_is_solid(painter->canvas->look))
        paint_figure(painter, figure_capsule(segment),
                     (struct paint){.colour = shade, .layer = LAYER_LINE});
    else
        draw_stroke(painter, segment, (struct brush){shade, LAYER_LINE});
}

/* Every tremble would cost bytes, so the line moves a dot at a time. */
static struct pose in_steps(const struct painter *painter, struct pose pose)
{
    const double usual_reach = 250; /* units from its centre to an end */
    double step = dot_size(painter);
    double turn = step / usual_reach;
    double angle = atan2(pose.turn.y, pose.turn.x);
    pose.position.x = step * round(pose.position.x / step);
    pose.position.y = step * round(pose.position.y / step);
    pose.turn = vec_from_angle(turn * round(angle / turn));
    return pose;
}

void ink_draw_line(const struct painter *painter, const struct theme *theme, const struct ink *ink,
                   const struct path *path, struct pose pose)
{
    double radius = real_max(LINE_RADIUS, LEAST_RADIUS * dot_size(painter));
    double band_length = ink->stripes[0].on_light != COLOUR_NONE ? BAND_LENGTH : INFINITY;
    double band_left = band_length;
    size_t band = 0;
    pose = in_steps(painter, pose);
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
