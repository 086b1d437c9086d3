/* A peg: a wooden knob on a plate that is screwed to the sky, like one for a coat. */
#include "savethedog/base/memory.h"
#include "savethedog/render/scene.h"
#include "scenery.h"

#define WOOD COLOUR_RGB(0xb06c30, 130, RED)
#define SHADED_WOOD COLOUR_RGB(0x744018, 94, RED)
#define GLEAM COLOUR_RGB(0xf8dcb0, 223, YELLOW)

static void paint_part(const struct painter *painter, struct figure figure, colour shade,
                       const struct figure *within)
{
    paint_figure(painter, figure,
                 (struct paint){shade, LAYER_TERRAIN, .emphasis = 1, .within = within});
}

/* Nothing collides with it, so it is as faint as scenery. */
static void paint_plate(const struct painter *painter, const struct theme *theme, vec2 centre,
                        double radius)
{
    double pixel = pixel_size(painter);
    vec2 reach = {0.5 * radius, radius + real_max(2 * pixel, 24)};
    struct bounds plate = {paint_snap(painter, vec_sub(centre, reach), WHOLE_CELL),
                           paint_snap(painter, vec_add(centre, reach), WHOLE_CELL)};
    paint_figure(painter, figure_box(plate), (struct paint){.colour = theme->hanger_stem});
    if (painter->viewport.scale < SCENE_DETAILED_SCALE)
        return;
    const double heights[] = {plate.low.y + pixel, plate.high.y - pixel};
    for (size_t i = 0; i < COUNT_OF(heights); i++)
        for (int side = -1; side <= 1; side += 2)
            draw_glyph(painter, (vec2){centre.x + side * reach.x / 2, heights[i]}, L'•',
                       (struct brush){COLOUR(236, BLACK), LAYER_SKY});
}

/* In so few cells a disc is a lump, so it is pixel art. */
static void paint_small_peg(const struct painter *painter, vec2 centre, double dots)
{
    static const char *const small[] = {".####.", "##oo##", ".ssss.", NULL};
    static const char *const medium[] = {".######.", "##oo####", "######ss", ".ssssss.", NULL};
    const double least_medium = 3.6; /* dots of radius */
    const struct paint paints[] = {{WOOD, LAYER_TERRAIN, .emphasis = 1},
                                   {GLEAM, LAYER_TERRAIN, .emphasis = 1},
                                   {SHADED_WOOD, LAYER_TERRAIN, .emphasis = 1}};
    paint_pixel_art(painter, centre,
                    (struct pixel_art){dots < least_medium ? small : medium, "#os", paints,
                                       QUADRANT, SQUARE_PIXEL},
                    false);
}

static void paint_large_peg(const struct painter *painter, vec2 centre, double radius)
{
    struct figure knob = figure_disc(paint_snap(painter, centre, SQUARE_PIXEL), radius);
    vec2 to_light = {-radius, -radius};
    paint_part(painter, knob, SHADED_WOOD, NULL);
    paint_part(painter, figure_disc(vec_add_scaled(knob.a, to_light, 0.2), radius), WOOD, &knob);
    paint_part(painter, figure_disc(vec_add_scaled(knob.a, to_light, 0.3), 0.3 * radius), GLEAM,
               NULL);
}

static void paint_typed_peg(const struct painter *painter, vec2 centre, double radius)
{
    static const char *const knob[] = {"(o)", NULL};
    paint_part(painter, figure_disc(centre, radius), GLEAM, NULL);
    draw_art(painter, centre, knob, false, (struct brush){COLOUR_STRONG, LAYER_TERRAIN});
}

void pegs_paint(const struct painter *painter, const struct theme *theme, const struct level *level)
{
    /* In dots of radius. */
    const double least_shaded = 1.8;
    const double least_round = 5;
    const struct level_pieces *terrain = &level->sections[LEVEL_TERRAIN];
    for (size_t i = 0; i < terrain->count; i++) {
        const struct level_piece *peg = &terrain->items[i];
        if (!scene_is_peg(peg))
            continue;
        vec2 centre = peg->points.points[0];
        double dots = peg->radius * painter->viewport.scale;
        if (dots >= least_shaded && look_shows_grain(painter->canvas->look))
            paint_plate(painter, theme, centre, peg->radius);
        if (dots < least_shaded)
            paint_part(painter, figure_disc(centre, peg->radius), WOOD, NULL);
        else if (!look_is_solid(painter->canvas->look))
            paint_typed_peg(painter, centre, peg->radius);
        else if (dots < least_round)
            paint_small_peg(painter, centre, dots);
        else
            paint_large_peg(painter, centre, peg->radius);
    }
}
