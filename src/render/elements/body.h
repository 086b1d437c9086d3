/* What the props share: ways to paint a body. */
#pragma once

#include "marks.h"

enum weight { WEIGHT_LIGHT, WEIGHT_MIDDLING, WEIGHT_HEAVY, WEIGHT_COUNT };

/* Against the usual mass of its kind. */
enum weight weight_of(const struct level_piece *prop);

struct finish {
    colour light, body, dark;
};

/* Both are about the prop's centre. Where bodies are not solid, a stroke is dots or characters. */
void paint_part(const struct element *element, struct figure figure, colour shade);
void stroke_part(const struct element *element, struct capsule own, colour shade);

enum { SPRITE_MOST_ROWS = 10, SPRITE_MOST_PARTS = 14 };

/* An upright thing of one size, drawn three times. Each list ends at its first empty item. */
struct sprite {
    const char *pixels[SPRITE_MOST_ROWS]; /* quadrants, for about 80x24; a pair has one colour */
    const char *letters[SPRITE_MOST_ROWS];
    struct sprite_part {
        char key;
        struct figure figure;
    } parts[SPRITE_MOST_PARTS];
};

/* `keys` has the character for each paint; in ASCII, all is in the first. Returns its centre. */
vec2 paint_sprite(const struct painter *painter, vec2 at, const struct sprite *sprite,
                  const char *keys, const struct paint *paints);

static inline struct paint body_paint(colour shade)
{
    return (struct paint){.colour = shade, .layer = LAYER_THING};
}

/* A disc of so few cells would be a square or a lump, so it has a fixed shape. */
bool is_small_ball(const struct painter *painter, double radius);

/* Whether a sprite is shown as pixel art, and not as figures. */
bool needs_pixels(const struct painter *painter);
