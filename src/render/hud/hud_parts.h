/* What the files of this folder share. */
#pragma once

#include "clutter.h"
#include "savethedog/render/hud.h"

enum { HUD_STARS = 3 };

#define HUD_GOLD COLOUR_RGB(0xffc818, 220, YELLOW + BRIGHT)

/* Where words go if nothing is in their way. */
#define HUD_TOP_MIDDLE ((vec2){WORLD_WIDTH / 2, 0})

#define HUD_MILD_PULL ((vec2){0.3, 1})

/* status_line.c */
int hud_seconds_left(const struct sim_view *view);

/* conditions.c: a card with the aim, and each thing that a level changes unseen. */
void hud_conditions(const struct painter *painter, const struct sim_view *view,
                    const struct sights *sights);

/* countdown.c */
void hud_countdown(const struct painter *painter, const struct sim_view *view);

/* banner.c: adds the outcome's banner to the clutter, and returns the place of its word. */
struct area hud_place_outcome(struct clutter *clutter, const struct painter *painter,
                              const struct sim_view *view);
