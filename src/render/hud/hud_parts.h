/* What the files of this folder share. */
#pragma once

#include "savethedog/render/hud.h"

enum { HUD_STARS = 3 };

/* Of whatever tells of a goal other than holding out. */
#define HUD_AIM_STYLE ((struct text_style){COLOUR_ACCENT, COLOUR_DARK, STYLE_REVERSE})

/* status_line.c */
int hud_seconds_left(const struct sim_view *view);

/* conditions.c: a card with the aim, and each thing that a level changes unseen. */
void hud_conditions(const struct painter *painter, const struct sim_view *view);
struct bounds hud_conditions_bounds(const struct painter *painter, const struct sim_view *view);

/* room.c. Sizes are in units. */
struct bounds hud_spot_for_banner(const struct sim_view *view, vec2 size);
struct bounds hud_spot_for_card(const struct sim_view *view, vec2 size);
struct bounds hud_room_of_prop(const struct sim_thing *prop);

/* banner.c: what the outcome's large letters cover. */
struct bounds hud_outcome_bounds(const struct painter *painter, const struct sim_view *view);
