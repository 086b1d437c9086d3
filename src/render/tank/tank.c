/* All that is in the tank, from the back to the front. */
#include "parts.h"
#include "savethedog/render/effects.h"

#define COLOUR_BARE_WATER COLOUR_RGB(0x101a26, 233, BLACK)
#define BUBBLE_GROWING_SECONDS 1.5

static void draw_bubble(const struct tank_painter *with, const struct tank_speck *bubble)
{
    const struct painter *painter = with->painter;
    struct brush brush = {with->colours[PAINT_BUBBLE], LAYER_EFFECT};
    const struct cell *cell = cell_holding(painter, bubble->position);
    if (!bubble->large || bubble->age < BUBBLE_GROWING_SECONDS)
        effects_draw_speck(painter, bubble->position, brush);
    else if (cell != NULL && cell->glyph == L' ')
        draw_glyph(painter, bubble->position, L'o', brush);
}

static void draw_flake(const struct tank_painter *with, const struct tank_speck *flake)
{
    static const struct sprite crumb = {{"m"}};
    vec2 foot = {flake->position.x, flake->position.y + TANK_UNITS_PER_DOT};
    if (with->solid && with->painter->viewport.scale * TANK_UNITS_PER_DOT >= 1)
        sprite_stand(with, &crumb, foot, LAYER_BEE);
    else
        draw_glyph(with->painter, flake->position, L'*',
                   (struct brush){with->colours[PAINT_FOOD], LAYER_BEE});
}

void tank_scenery_free(struct tank_scenery *scenery)
{
    cell_cache_free(&scenery->floor);
    cell_cache_free(&scenery->garden);
}

static uint64_t hash_of_floor(const struct tank_painter *with)
{
    uint64_t light = hash_real(hash_word(1, with->night), with->darkness);
    return hash_vector(light, with->tank->size);
}

static void fill_floor(const struct painter *painter, const void *context)
{
    struct tank_painter with = *(const struct tank_painter *)context;
    with.painter = painter;
    tank_draw_floor(&with);
}

/* The floor and all that moves slowly. */
struct garden {
    const struct tank_painter *with;
    struct cell_cache *floor;
    bool with_ripples;
};

static void fill_garden(const struct painter *painter, const void *context)
{
    const struct garden *garden = context;
    struct tank_painter with = *garden->with;
    with.painter = painter;
    cell_cache_draw(garden->floor, painter, hash_of_floor(&with), fill_floor, &with);
    tank_draw_light(&with);
    if (with.night)
        tank_draw_plankton(&with);
    tank_draw_surface(&with, garden->with_ripples);
    tank_draw_plants(&with);
}

static void draw_fish_and_food(const struct tank_painter *with)
{
    for (size_t i = with->tank->fish_count; i-- > 0;)
        fish_draw(with, &with->tank->fish[i]);
    for (size_t i = 0; i < with->tank->food_count; i++)
        draw_flake(with, &with->tank->food[i]);
}

void tank_draw_bare(const struct painter *painter, const struct tank *tank)
{
    struct area clip = canvas_clip(painter->canvas, painter->viewport.area);
    struct tank_painter with = tank_painter_for(painter, tank);
    paint_figure(painter, figure_everywhere(),
                 (struct paint){.colour = COLOUR_DARK, .layer = LAYER_SKY});
    paint_figure(painter, figure_box(tank_glass(tank)),
                 (struct paint){.colour = COLOUR_BARE_WATER, .layer = LAYER_SKY});
    draw_fish_and_food(&with);
    canvas_clip(painter->canvas, clip);
}

void tank_draw(const struct painter *painter, const struct tank *tank, struct tank_scenery *scenery,
               bool with_ripples)
{
    struct area clip = canvas_clip(painter->canvas, painter->viewport.area);
    struct tank_painter with = tank_painter_for(painter, tank);
    cell_cache_draw(&scenery->garden, painter, hash_real(hash_of_floor(&with), with.slow_seconds),
                    fill_garden, &(struct garden){&with, &scenery->floor, with_ripples});
    if (with_ripples && tank->water.moving)
        effects_draw_net(painter, &tank->water,
                         (colour[NET_SHADES]){with.colours[PAINT_RAY], with.colours[PAINT_RAY_TOP],
                                              with.colours[PAINT_SURFACE],
                                              with.colours[PAINT_BUBBLE]});
    for (size_t i = 0; i < tank->bubble_count; i++)
        draw_bubble(&with, &tank->bubbles[i]);
    tank_draw_crab(&with);
    draw_fish_and_food(&with);
    canvas_clip(painter->canvas, clip);
}
