#include "savethedog/base/memory.h"
#include "savethedog/render/scene.h"
#include "scenery.h"

/* A peg is seen from its end, like a sawn log. */
#define BARK COLOUR_RGB(0x8c5024, 94, RED)
#define SAWN COLOUR_RGB(0xf8dcb0, 223, YELLOW)

static void paint_part(const struct painter *painter, struct figure figure, colour shade)
{
    paint_figure(painter, figure, (struct paint){shade, LAYER_TERRAIN, .emphasis = 1});
}

/* In so few cells a disc is a lump, so it is pixel art. */
static void paint_small_peg(const struct painter *painter, vec2 centre, double dots, colour rim)
{
    static const char *const small[] = {".####.", "##oo##", ".####.", NULL};
    static const char *const medium[] = {"..####..", "##oooo##", "##oooo##", "..####..", NULL};
    const double least_medium = 3.6; /* dots of radius */
    const struct paint paints[] = {{rim, LAYER_TERRAIN, .emphasis = 1},
                                   {SAWN, LAYER_TERRAIN, .emphasis = 1}};
    paint_pixel_art(painter, centre,
                    (struct pixel_art){dots < least_medium ? small : medium, "#o", paints, QUADRANT,
                                       SQUARE_PIXEL},
                    false);
}

static void paint_large_peg(const struct painter *painter, vec2 centre, double radius, colour rim)
{
    vec2 middle = paint_snap(painter, centre, SQUARE_PIXEL);
    paint_part(painter, figure_disc(middle, radius), rim);
    paint_part(painter, figure_disc(middle, 0.7 * radius), SAWN);
    paint_part(painter, figure_disc(middle, 0.3 * radius), rim);
}

static void paint_typed_peg(const struct painter *painter, vec2 centre, double radius)
{
    static const char *const rings[] = {"(o)", NULL};
    paint_part(painter, figure_disc(centre, radius), SAWN);
    draw_art(painter, centre, rings, false, (struct brush){COLOUR_STRONG, LAYER_TERRAIN});
}

void pegs_paint(const struct painter *painter, const struct theme *theme, const struct level *level)
{
    /* In dots of radius. */
    const double least_with_rings = 1.8;
    const double least_round = 5;
    colour rim = theme->dark ? COLOUR_RGB(0xb06c30, 130, RED) : BARK;
    const struct level_pieces *terrain = &level->sections[LEVEL_TERRAIN];
    for (size_t i = 0; i < terrain->count; i++) {
        const struct level_piece *peg = &terrain->items[i];
        if (!scene_is_peg(peg))
            continue;
        vec2 centre = peg->points.points[0];
        double dots = peg->radius * painter->viewport.scale;
        if (dots < least_with_rings)
            paint_part(painter, figure_disc(centre, peg->radius), rim);
        else if (!look_is_solid(painter->canvas->look))
            paint_typed_peg(painter, centre, peg->radius);
        else if (dots < least_round)
            paint_small_peg(painter, centre, dots, rim);
        else
            paint_large_peg(painter, centre, peg->radius, rim);
    }
}
