#include "savethedog/canvas/paint.h"

#include <assert.h>
#include <string.h>

#include "pending.h"
#include "scan.h"

static void paint_as_dots(struct canvas *canvas, int column, int row, sample_mask mask,
                          const struct paint *paint)
{
    enum { WIDE = CELL_SAMPLES_WIDE / CELL_DOTS_WIDE, HIGH = CELL_SAMPLES_HIGH / CELL_DOTS_HIGH };
    struct brush brush = {paint->colour, paint->layer};
    if (colour_basic(paint->colour) == BLACK)
        brush.colour = COLOUR_NONE;
    for (int dot = 0; dot < CELL_DOTS; dot++) {
        int x = dot % CELL_DOTS_WIDE;
        int y = dot / CELL_DOTS_WIDE;
        const struct pending_cell *pending = pending_find(canvas, column, row);
        if (paint->atop && (pending == NULL || pending->dots.layers[dot] != paint->layer))
            continue;
        sample_mask box = SAMPLE_BOX(x * WIDE, y * HIGH, (x + 1) * WIDE, (y + 1) * HIGH);
        if (2 * sample_count(mask & box) >= WIDE * HIGH)
            canvas_dot(canvas, column * CELL_DOTS_WIDE + x, row * CELL_DOTS_HIGH + y, brush);
    }
}

static void paint_samples(struct canvas *canvas, int column, int row, sample_mask mask,
                          const struct paint *paint)
{
    struct cell *cell = canvas_cell(canvas, column, row);
    if (cell->layer == LAYER_TEXT)
        return;
    bool is_scenery = paint->layer <= LAYER_TERRAIN;
    if (!is_scenery && !look_is_solid(canvas->look)) {
        paint_as_dots(canvas, column, row, mask, paint);
        return;
    }
    struct patch patch = {mask, paint->colour, (uint8_t)paint->layer, paint->emphasis};
    /* Most of a picture is plain sky or ground, which need not wait. */
    if (mask == ALL_SAMPLES && is_scenery && paint->emphasis == 0 && !paint->atop &&
        paint->layer >= cell->layer && pending_find(canvas, column, row) == NULL) {
        struct patches whole;
        whole.count = 1;
        whole.items[0] = patch;
        *cell = fit_patches(&whole, canvas->look);
        return;
    }
    struct pending_cell *pending = pending_open(canvas, column, row);
    patches_begin(&pending->patches, cell);
    patch.mask &= patches_within(&pending->patches, paint->atop ? patch.layer : 0, patch.layer);
    if (patch.mask == 0)
        return;
    patches_add(&pending->patches, patch);
    pending->top_painted = int_max(pending->top_painted, patch.layer);
}

struct paint_job {
    const struct painter *painter;
    struct paint paint;
    shader *shade;
    const void *context;
    struct gradient gradient;
};

static void visit_plain(const void *context, int column, int row, sample_mask covered)
{
    const struct paint_job *job = context;
    paint_samples(job->painter->canvas, column, row, covered, &job->paint);
}

void paint_figure(const struct painter *painter, struct figure figure, struct paint paint)
{
    figure_scan(painter, &figure, paint.within, visit_plain,
                &(struct paint_job){painter, .paint = paint});
}

static void visit_shaded(const void *context, int column, int row, sample_mask covered)
{
    const struct paint_job *job = context;
    struct patch found[CELL_SAMPLES];
    int count = 0;
    for (; covered != 0; covered &= covered - 1) {
        int sample = __builtin_ctzll(covered);
        int line = sample / CELL_SAMPLES_WIDE;
        vec2 place = {column + (sample % CELL_SAMPLES_WIDE + 0.5) / CELL_SAMPLES_WIDE,
                      row + (line + 0.5) / CELL_SAMPLES_HIGH};
        colour shade =
            job->shade(job->context, viewport_from_cells(&job->painter->viewport, place));
        if (shade == SHADE_SKIP)
            continue;
        int index = 0;
        while (index < count && found[index].colour != shade)
            index++;
        if (index == count)
            found[count++] = (struct patch){.colour = shade};
        found[index].mask |= (sample_mask)1 << sample;
    }
    struct paint paint = job->paint;
    for (int i = 0; i < count; i++) {
        paint.colour = found[i].colour;
        paint_samples(job->painter->canvas, column, row, found[i].mask, &paint);
    }
}

void paint_shaded(const struct painter *painter, struct figure figure, struct paint paint,
                  shader *shade, const void *context)
{
    struct paint_job job = {painter, .paint = paint, .shade = shade, .context = context};
    figure_scan(painter, &figure, paint.within, visit_shaded, &job);
}

colour gradient_at(struct gradient gradient, double height)
{
    assert(gradient.count > 0 && gradient.top != gradient.bottom);
    double share = real_clamp((height - gradient.top) / (gradient.bottom - gradient.top), 0, 1);
    double place = share * (double)(gradient.count - 1);
    size_t before = (size_t)place;
    if (before + 1 == gradient.count)
        return gradient.colours[before];
    return colour_mix(gradient.colours[before], gradient.colours[before + 1], place - floor(place));
}

static void visit_gradient(const void *context, int column, int row, sample_mask covered)
{
    const struct paint_job *job = context;
    struct paint paint = job->paint;
    vec2 middle = viewport_from_cells(&job->painter->viewport, (vec2){column, row + 0.5});
    paint.colour = gradient_at(job->gradient, middle.y);
    paint_samples(job->painter->canvas, column, row, covered, &paint);
}

void paint_gradient(const struct painter *painter, struct figure figure, struct paint paint,
                    struct gradient gradient)
{
    struct paint_job job = {painter, .paint = paint, .gradient = gradient};
    figure_scan(painter, &figure, paint.within, visit_gradient, &job);
}

static vec2 step_in_dots(struct samples step)
{
    return (vec2){(double)step.wide * CELL_DOTS_WIDE / CELL_SAMPLES_WIDE,
                  (double)step.high * CELL_DOTS_HIGH / CELL_SAMPLES_HIGH};
}

/* How many steps a point, in dots, is from the canvas's corner. */
static vec2 nearest_step(vec2 dots, struct samples step)
{
    vec2 size = step_in_dots(step);
    return vec_round((vec2){dots.x / size.x, dots.y / size.y});
}

vec2 paint_snap(const struct painter *painter, vec2 world, struct samples step)
{
    vec2 steps = nearest_step(viewport_to_dots(&painter->viewport, world), step);
    vec2 size = step_in_dots(step);
    return viewport_from_dots(&painter->viewport, (vec2){steps.x * size.x, steps.y * size.y});
}

void paint_pixel(struct canvas *canvas, int x, int y, struct samples size,
                 const struct paint *paint)
{
    for (int row = int_max(y, 0) / CELL_SAMPLES_HIGH; row * CELL_SAMPLES_HIGH < y + size.high;
         row++)
        for (int column = int_max(x, 0) / CELL_SAMPLES_WIDE;
             column * CELL_SAMPLES_WIDE < x + size.wide; column++) {
            int left = x - column * CELL_SAMPLES_WIDE;
            int top = y - row * CELL_SAMPLES_HIGH;
            assert(left < CELL_SAMPLES_WIDE && top < CELL_SAMPLES_HIGH);
            int right = int_min(left + size.wide, CELL_SAMPLES_WIDE);
            int bottom = int_min(top + size.high, CELL_SAMPLES_HIGH);
            if (area_contains(canvas->clip, column, row))
                paint_samples(canvas, column, row,
                              SAMPLE_BOX(int_max(left, 0), int_max(top, 0), right, bottom), paint);
        }
}

vec2 paint_pixel_art(const struct painter *painter, vec2 centre, struct pixel_art art,
                     bool mirrored)
{
    static const struct bounds countable = {{-1e6, -1e6}, {1e6, 1e6}};
    int width = (int)strlen(art.rows[0]);
    int height = 0;
    while (art.rows[height] != NULL)
        height++;
    vec2 size = step_in_dots((struct samples){width * art.pixel.wide, height * art.pixel.high});
    vec2 corner = vec_add_scaled(viewport_to_dots(&painter->viewport, centre), size, -0.5);
    vec2 steps = nearest_step(bounds_clamp(countable, corner), art.step);
    for (int y = 0; y < height; y++) {
        assert((int)strlen(art.rows[y]) == width);
        for (int x = 0; x < width; x++) {
            const char *key = strchr(art.keys, art.rows[y][mirrored ? width - 1 - x : x]);
            if (key != NULL)
                paint_pixel(painter->canvas, (int)steps.x * art.step.wide + x * art.pixel.wide,
                            (int)steps.y * art.step.high + y * art.pixel.high, art.pixel,
                            &art.paints[key - art.keys]);
        }
    }
    vec2 step = step_in_dots(art.step);
    corner = (vec2){steps.x * step.x, steps.y * step.y};
    return viewport_from_dots(&painter->viewport, vec_add_scaled(corner, size, 0.5));
}
