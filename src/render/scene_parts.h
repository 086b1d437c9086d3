/* What the parts of a scene are given to draw with. */
#pragma once

#include "savethedog/render/scene.h"

struct scene {
    const struct painter *painter;
    const struct theme *theme;
    const struct sim_view *view;
    struct moment moment;
    double aftermath;            /* seconds since the outcome, up to SCENE_AFTERMATH_SECONDS */
    int clock;                   /* ticks; it runs on through the aftermath */
    struct scene_memory *memory; /* NULL for a still picture */
};

/* elements/elements.c: glass, props, and whatever else of a level moves. */
void elements_draw(const struct scene *scene);
/* What lies over the actors: the tint of water, and portals. */
void elements_draw_in_front(const struct scene *scene);

/* actors/actors.c: hives, bears, dogs, bees, the line, and the mark where a round was lost. */
void actors_draw(const struct scene *scene);
