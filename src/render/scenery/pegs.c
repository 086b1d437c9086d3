#include "savethedog/base/memory.h"
#include "scenery.h"

struct steel {
    colour plate, head;
};

static void paint_part(const struct painter *painter, struct figure figure, colour shade)
{
    paint_figure(painter, figure, (struct paint){shade, LAYER_TERRAIN, .emphasis = 1});
}

/* In so few cells a disc is a lump, so it is a bolt's head, squared up about one character. */
static void paint_small_peg(const struct painter *painter, const struct steel *steel, vec2 centre,
                            double radius)
{
    const struct viewport *viewport = &painter->viewport;
    vec2 at = viewport_to_cells(viewport, centre);
    vec2 middle = {floor(at.x) + 0.5, floor(at.y) + 0.5};
    double dots = radius * viewport->scale;
    double columns = real_max(round(2 * dots / CELL_DOTS_WIDE) / 2, 1); /* to each side */
    vec2 halves[] = {{columns, 0.5}, {floor(columns - 0.5) + 0.5, dots / CELL_DOTS_HIGH}};
    for (size_t i = 0; i < COUNT_OF(halves); i++) {
        struct bounds part = {viewport_from_cells(viewport, vec_sub(middle, halves[i])),
                              viewport_from_cells(viewport, vec_add(middle, halves[i]))};
        paint_part(painter, figure_box(part), steel->plate);
    }
    draw_glyph(painter, centre, L'╋', (struct brush){steel->head, LAYER_TERRAIN});
}

static void paint_large_peg(const struct painter *painter, const struct steel *steel, vec2 centre,
                            double radius)
{
    /* In square pixels, which are exact. The screw is about the middle of one. */
    const double least_for_long_slots = 4; /* of radius */
    double pixel = CELL_DOTS_WIDE / painter->viewport.scale;
    vec2 half = {pixel / 2, pixel / 2};
    vec2 middle = vec_add(paint_snap(painter, vec_sub(centre, half), SQUARE_PIXEL), half);
    double arm = radius / pixel < least_for_long_slots ? 1.5 : 2.5;
    struct figure slots[] = {BOX(-arm, -0.5, arm, 0.5), BOX(-0.5, -arm, 0.5, arm)};
    struct placement placement = {middle, .scale = {pixel, pixel}};
    paint_part(painter, figure_disc(middle, radius), steel->plate);
    for (size_t i = 0; i < COUNT_OF(slots); i++)
        paint_part(painter, figure_placed(slots[i], placement), steel->head);
}

static void paint_typed_peg(const struct painter *painter, const struct steel *steel, vec2 centre,
                            double radius)
{
    static const char *const screw[] = {"[+]", NULL};
    paint_part(painter, figure_disc(centre, radius), steel->plate);
    draw_art(painter, centre, screw, false, (struct brush){COLOUR_STRONG, LAYER_TERRAIN});
}

void pegs_paint(const struct painter *painter, const struct theme *theme, const struct level *level)
{
    static const struct steel pale = {COLOUR_RGB(0xb4cce4, 152, WHITE),
                                      COLOUR_RGB(0x101830, 16, BLACK)};
    static const struct steel dark = {COLOUR_RGB(0x284868, 24, WHITE),
                                      COLOUR_RGB(0xffffff, 231, BLACK)};
    /* In dots of radius. */
    const double least_with_screw = 1.2;
    const double least_round = 6;
    const struct steel *steel = theme->dark ? &pale : &dark;
    const struct level_pieces *terrain = &level->sections[LEVEL_TERRAIN];
    for (size_t i = 0; i < terrain->count; i++) {
        const struct level_piece *peg = &terrain->items[i];
        if (!material_is_peg(peg))
            continue;
        vec2 centre = peg->points.points[0];
        double dots = peg->radius * painter->viewport.scale;
        if (dots < least_with_screw)
            paint_part(painter, figure_disc(centre, peg->radius), steel->plate);
        else if (!look_is_solid(painter->canvas->look))
            paint_typed_peg(painter, steel, centre, peg->radius);
        else if (dots < least_round)
            paint_small_peg(painter, steel, centre, peg->radius);
        else
            paint_large_peg(painter, steel, centre, peg->radius);
    }
}
