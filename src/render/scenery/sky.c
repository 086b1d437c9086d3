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
static void paint_from(const struct vista *vista, double top)
{
    const struct painter *painter = vista->painter;
    struct gradient sky = vista->sky;
    struct bounds below = {{-1e7, top}, {1e7, 1e7}};
    paint_gradient(painter, figure_box(below), (struct paint){.layer = LAYER_SKY}, sky);
    if (painter->canvas->look.colours == COLOURS_24BIT)
        return;
    double step = sky.bottom / (double)(sky.count - 1);
    below.low.y++; /* so as to keep out of the row above */
    struct cell_range cells = cells_under(painter, below);
    for (int row = cells.first_row; row < cells.end_row; row++) {
        double height = real_clamp(cell_centre(painter, 0, row).y, 0, sky.bottom);
        double off = height - step * round(height / step);
        colour neighbour = gradient_at(sky, height + copysign(step / 2, off));
        for (int column = cells.first_column; column < cells.end_column; column++)
            canvas_stipple(painter->canvas, column, row, neighbour, fabs(off) / step);
    }
}

void sky_paint(const struct vista *vista)
{
    paint_from(vista, -1e7);
}

void sky_paint_mist(const struct vista *vista)
{
    const double depth = 96; /* units, from clear to lost */
    const struct painter *painter = vista->painter;
    if (!isfinite(vista->outlook->mist))
        return;
    double lost = paint_snap(painter, (vec2){0, vista->outlook->mist}, WHOLE_CELL).y;
    struct cell_range cells =
        cells_under(painter, (struct bounds){{-1e7, lost - depth}, {1e7, lost - 1}});
    canvas_finish(painter->canvas);
    for (int row = cells.first_row; row < cells.end_row; row++) {
        struct bounds strip = cell_bounds(painter, 0, row);
        colour air = gradient_at(vista->sky, cell_centre(painter, 0, row).y);
        double share = real_max(1 - (lost - strip.low.y) / depth, 0);
        if (painter->canvas->look.colours == COLOURS_24BIT) {
            paint_veil(painter, (struct figure)BOX(-1e7, strip.low.y, 1e7, strip.high.y),
                       (struct veil){.tint = air, .strength = share});
            continue;
        }
        for (int column = cells.first_column; column < cells.end_column; column++) {
            const struct cell *cell = canvas_cell(painter->canvas, column, row);
            if (cell->ground != air || !cell_is_blank(cell))
                canvas_stipple(painter->canvas, column, row, air, share);
        }
    }
    paint_from(vista, lost);
}
