/* A peg: the sawn end of a log, with its bark and its heart. */
#include "savethedog/base/memory.h"
#include "savethedog/render/scene.h"
#include "scenery.h"

#define BARK COLOUR_RGB(0xb06c30, 130, RED)
#define GRAIN COLOUR_RGB(0xf8dcb0, 223, YELLOW)

static void paint_part(const struct painter *painter, struct figure figure, colour shade)
{
    paint_figure(painter, figure, (struct paint){shade, LAYER_TERRAIN, .emphasis = 1});
}

/* In so few cells a disc is a lump, so it is pixel art. */
static void paint_small_peg(const struct painter *painter, vec2 centre, double dots)
{
    static const char *const small[] = {".ssss.", "ssooss", ".ssss.", NULL};
    static const char *const medium[] = {".ssssss.", "ssooooss", "ssooooss", ".ssssss.", NULL};
    const double least_medium = 3.6; /* dots of radius */
    const struct paint paints[] = {{GRAIN, LAYER_TERRAIN, .emphasis = 1},
                                   {BARK, LAYER_TERRAIN, .emphasis = 1}};
    paint_pixel_art(painter, centre,
                    (struct pixel_art){dots < least_medium ? small : medium, "os", paints, QUADRANT,
                                       SQUARE_PIXEL},
                    false);
}

static void paint_large_peg(const struct painter *painter, vec2 centre, double radius)
{
    centre = paint_snap(painter, centre, SQUARE_PIXEL);
    paint_part(painter, figure_disc(centre, radius), BARK);
    paint_part(painter, figure_disc(centre, 0.7 * radius), GRAIN);
    paint_part(painter, figure_disc(centre, 0.22 * radius), BARK);
}

static void paint_typed_peg(const struct painter *painter, vec2 centre, double radius)
{
    static const char *const knob[] = {"(o)", NULL};
    paint_part(painter, figure_disc(centre, radius), GRAIN);
    draw_art(painter, centre, knob, false, (struct brush){COLOUR_STRONG, LAYER_TERRAIN});
}

void pegs_paint(const struct painter *painter, const struct level *level)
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
        if (dots < least_shaded)
            paint_part(painter, figure_disc(centre, peg->radius), BARK);
        else if (!look_is_solid(painter->canvas->look))
            paint_typed_peg(painter, centre, peg->radius);
        else if (dots < least_round)
            paint_small_peg(painter, centre, dots);
        else
            paint_large_peg(painter, centre, peg->radius);
    }
}
