/* A peg is an islet of the place's own ground. In few cells a disc is a lump, so it is pixel art.
 */
#include "savethedog/level/ties.h"
#include "savethedog/render/scene.h"
#include "scenery.h"

static void paint_islet(const struct painter *painter, const struct landscape *landscape,
                        const struct level_piece *peg)
{
    static const char *const small[] = {".cccccc.", "eeeeeeee", ".eeeeee.", NULL};
    static const char *const medium[] = {"cccccccccc", ".eeeeeeee.", "..eeeee...", "....e.....",
                                         NULL};
    static const char *const large[] = {".cccccccc.", "cccccccccc", "eeeeeeeeee",
                                        ".eeeeeeee.", "...eee....", NULL};
    static const char *const knob[] = {"(o)", NULL};
    const struct paint paints[] = {{landscape->crust, LAYER_TERRAIN, .emphasis = 1},
                                   {.colour = landscape->earth, .layer = LAYER_TERRAIN}};
    vec2 centre = peg->points.points[0];
    long pixels = lround(2 * peg->radius / pixel_size(painter));
    if (pixels < 2 || !look_shows_grain(painter->canvas->look)) {
        paint_figure(painter, figure_disc(centre, peg->radius), paints[0]);
        if (pixels >= 2 && !look_is_solid(painter->canvas->look))
            draw_art(painter, centre, knob, false, (struct brush){COLOUR_STRONG, LAYER_TERRAIN});
        return;
    }
    const char *const *const sizes[] = {small, medium, large};
    paint_pixel_art(painter, centre,
                    (struct pixel_art){sizes[int_clamp((int)pixels - 3, 0, 2)], "ce", paints,
                                       QUADRANT, SQUARE_PIXEL},
                    false);
}

/* The head of a screw, for one that a rope hangs from. It lies over the rope's end. */
static void paint_anchor(const struct painter *painter, const struct level_piece *peg)
{
    static const char *const small[] = {"..SSSSSS..", "SSSSKKSSSS", "SSKKKKKKSS",
                                        "SSSSKKSSSS", "..SSSSSS..", NULL};
    const struct paint paints[] = {
        {.colour = COLOUR_RGB(0xb0b8c8, 250, WHITE), .layer = LAYER_THING},
        {COLOUR_RGB(0x404858, 239, BLACK), LAYER_THING, .emphasis = 1}};
    vec2 at = paint_snap(painter, peg->points.points[0], QUADRANT);
    if (material_leaves_out(&painter->viewport, peg) &&
        painter->viewport.scale < SCENE_DETAILED_SCALE) {
        paint_pixel_art(painter, at,
                        (struct pixel_art){small, "SK", paints, QUADRANT, SQUARE_PIXEL}, false);
        return;
    }
    double arm = 0.65 * peg->radius;
    paint_figure(painter, figure_disc(at, peg->radius + dot_size(painter)), paints[0]);
    paint_figure(painter, (struct figure)BOX(at.x - arm, at.y - 5, at.x + arm, at.y + 5),
                 paints[1]);
    paint_figure(painter, (struct figure)BOX(at.x - 5, at.y - arm, at.x + 5, at.y + arm),
                 paints[1]);
}

static bool holds_a_rope(const struct level *level, const struct level_piece *peg)
{
    const struct level_pieces *props = &level->sections[LEVEL_PROPS];
    for (size_t i = 0; i < props->count; i++)
        if (props->items[i].kind == KIND_ROPE &&
            vec_distance(props->items[i].points.points[0], peg->points.points[0]) <=
                peg->radius + TIE_MARGIN)
            return true;
    return false;
}

void pegs_paint(const struct painter *painter, const struct landscape *landscape,
                const struct level *level)
{
    const struct level_pieces *terrain = &level->sections[LEVEL_TERRAIN];
    for (size_t i = 0; i < terrain->count; i++) {
        const struct level_piece *peg = &terrain->items[i];
        if (scene_is_peg(peg) && holds_a_rope(level, peg) &&
            look_shows_grain(painter->canvas->look))
            paint_anchor(painter, peg);
        else if (material_leaves_out(&painter->viewport, peg))
            paint_islet(painter, landscape, peg);
    }
}
