/* The net and particles as dots. They take only cells that hold nothing but scenery. */
#pragma once

#include "savethedog/canvas/draw.h"
#include "savethedog/fx/effects.h"

enum { NET_SHADES = 4 };

/* Call it after the backdrop is drawn. */
void effects_draw(const struct painter *painter, const struct fx_effects *effects,
                  const struct sim_view *view, const colour shades[NET_SHADES]);

/* Its knots alone. A flat net is not seen; the further one is from home, the later its shade. */
void effects_draw_net(const struct painter *painter, const struct fx_net *net,
                      const colour shades[NET_SHADES]);

/* One dot, unless it would wipe out more than a faint edge of the far scenery. */
void effects_draw_speck(const struct painter *painter, vec2 at, struct brush brush);
