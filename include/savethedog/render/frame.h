/* One whole frame of a round, as the game and the exports show it. */
#pragma once

#include "savethedog/fx/effects.h"
#include "savethedog/render/hud.h"
#include "savethedog/sim/round.h"

struct frame {
    struct sim_round *round;
    struct moment moment;
    const struct fx_effects *effects; /* NULL for none */
    unsigned overlays;                /* a set of `enum overlay`; any brings the lab's theme */
    const char *note;                 /* for the status line; may be "" */
    struct scene_memory *memory;      /* may be NULL */
    const char *remark;               /* in place of the gauge; NULL for none */
};

/* The status line, and the world from back to front. Leaves the canvas clipped to the world. */
void frame_draw(const struct painter *painter, struct backdrop *backdrop, struct frame frame);

/* The same, with more on the gauge. */
void frame_draw_with_targets(const struct painter *painter, struct backdrop *backdrop,
                             struct frame frame, struct hud_targets targets);

/* The world alone, with no status line and no large letters. */
void frame_draw_world(const struct painter *painter, struct backdrop *backdrop, struct frame frame);
