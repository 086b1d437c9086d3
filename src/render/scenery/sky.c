#include "sky.h"

struct sky sky_with_hue(struct sky sky, uint64_t seed)
{
    const double hue_shift = 0.09; /* the most red that is added or taken, as a share of the blue */
    struct random random = random_stream(seed, 0);
    double warmth = random_between(&random, -hue_shift, hue_shift);
    for (size_t i = 0; i < sky_gradient(&sky).count; i++) {
        uint32_t rgb = colour_true(sky.colours[i]);
        uint32_t red = (uint32_t)real_clamp((rgb >> 16) + warmth * (rgb & 0xffU), 0, 0xff);
        sky.colours[i] = colour_with_rgb(sky.colours[i], red << 16 | (rgb & 0xffffU));
    }
    return sky;
}

struct gradient sky_gradient(const struct sky *sky)
{
    size_t count = count_of_colours(sky->colours, SKY_MOST_COLOURS);
    return (struct gradient){sky->colours, count, 0, sky->horizon};
}

/* In 256 colours its bands run into each other, since a straight edge would be a water line. */
void sky_paint(const struct vista *vista)
{
    const struct painter *painter = vista->painter;
    struct gradient sky = vista->sky;
    paint_gradient(painter, figure_everywhere(), (struct paint){.layer = LAYER_SKY}, sky);
    if (painter->canvas->look.colours == COLOURS_24BIT)
        return;
    double step = sky.bottom / (double)(sky.count - 1);
    struct cell_range cells = cells_under(painter, viewport_bounds(&painter->viewport));
    for (int row = cells.first_row; row < cells.end_row; row++) {
        double height = real_clamp(cell_centre(painter, 0, row).y, 0, sky.bottom);
        double off = height - step * round(height / step);
        colour neighbour = gradient_at(sky, height + copysign(step / 2, off));
        for (int column = cells.first_column; column < cells.end_column; column++)
            canvas_stipple(painter->canvas, column, row, neighbour, fabs(off) / step);
    }
}
