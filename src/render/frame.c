#include "savethedog/render/frame.h"

#include "savethedog/render/effects.h"
#include "savethedog/render/overlay.h"

void frame_draw_world(const struct painter *painter, struct backdrop *backdrop, struct frame frame)
{
    const struct sim_view *view = sim_round_view(frame.round);
    const struct theme *theme = frame.overlays != 0 ? theme_of_lab() : theme_of_level(view->level);
    canvas_clip(painter->canvas, painter->viewport.area);
    backdrop_draw_in(backdrop, painter, theme, view->level);
    if (frame.effects != NULL)
        effects_draw(painter, frame.effects, view, theme->net);
    if (frame.overlays != 0) {
        overlay_round(painter, frame.round, frame.moment, frame.overlays);
        return;
    }
    scene_draw_in(painter, theme, view, frame.moment, frame.memory);
}

void frame_draw_with_targets(const struct painter *painter, struct backdrop *backdrop,
                             struct frame frame, struct hud_targets targets)
{
    const struct sim_view *view = sim_round_view(frame.round);
    hud_status_line(painter->canvas, view, frame.note, targets);
    frame_draw_world(painter, backdrop, frame);
    if (frame.overlays == 0)
        hud_lettering(painter, view, &backdrop->sights, frame.moment);
}

void frame_draw(const struct painter *painter, struct backdrop *backdrop, struct frame frame)
{
    frame_draw_with_targets(painter, backdrop, frame, (struct hud_targets){0});
}
