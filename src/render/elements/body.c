#include "body.h"

#include <string.h>

enum weight weight_of(const struct level_piece *prop)
{
    double share = prop->numbers[PROP_MASS] / level_kinds[prop->kind].numbers[PROP_MASS].standard;
    if (share >= 2)
        return WEIGHT_HEAVY;
    return share <= 0.6 ? WEIGHT_LIGHT : WEIGHT_MIDDLING;
}

void paint_part(const struct element *element, struct figure figure, colour shade)
{
    struct placement placement = {.position = element->pose.position, .turn = element->pose.turn};
    paint_figure(element->painter, figure_placed(figure, placement),
                 (struct paint){.colour = theme_lit(element->theme, shade), .layer = LAYER_THING});
}

void stroke_part(const struct element *element, struct capsule own, colour shade)
{
    if (look_is_solid(element->painter->canvas->look)) {
        paint_part(element, figure_capsule(own), shade);
        return;
    }
    struct capsule placed = {pose_to_world(element->pose, own.a),
                             pose_to_world(element->pose, own.b), own.radius};
    colour ink = colour_basic(shade) == BLACK ? COLOUR_NONE : shade;
    draw_stroke(element->painter, placed, (struct brush){ink, LAYER_THING});
}

bool needs_pixels(const struct painter *painter)
{
    const double least_scale = 0.1;
    const double most_scale = 0.17;
    return painter->viewport.scale >= least_scale && painter->viewport.scale <= most_scale;
}

vec2 paint_sprite(const struct painter *painter, vec2 at, const struct sprite *sprite,
                  const char *keys, const struct paint *paints)
{
    if (painter_is_ascii(painter)) {
        draw_art(painter, at, sprite->letters, false,
                 (struct brush){paints[0].colour, paints[0].layer});
        return at;
    }
    if (needs_pixels(painter))
        return paint_pixel_art(
            painter, at, (struct pixel_art){sprite->pixels, keys, paints, QUADRANT, SQUARE_PIXEL},
            false);
    struct placement placement = {.position = viewport_snap(&painter->viewport, at)};
    for (const struct sprite_part *part = sprite->parts; part->key != 0; part++) {
        const char *key = strchr(keys, part->key);
        if (key != NULL)
            paint_figure(painter, figure_placed(part->figure, placement), paints[key - keys]);
    }
    return placement.position;
}

bool is_small_ball(const struct painter *painter, double radius)
{
    double dots = radius / dot_size(painter);
    return look_shows_grain(painter->canvas->look) && dots > 2 && dots < 4.5;
}
