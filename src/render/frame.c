#include "savethedog/render/frame.h"

#include "actors/actors.h"
#include "savethedog/render/effects.h"
#include "savethedog/render/overlay.h"

static void draw_backdrop(const struct painter *painter, struct backdrop *backdrop,
                          const struct theme *theme, const struct sim_view *view, bool has_banner)
{
    if (has_banner) {
        /* The banner's place depends on the sights, which are known only once they are painted. */
        backdrop_draw_in(backdrop, painter, theme, view->level);
        backdrop->words.outcome = hud_outcome_bounds(painter, view, &backdrop->sights);
        backdrop->words.swollen_head =
            view->outcome.phase == SIM_LOST && view->outcome.cause.kind == SIM_STING
                ? swelling_of(view).head
                : (struct bounds){0};
    } else {
        struct bounds tip = backdrop->words.note;
        backdrop->words = (struct words){0};
        if (view->outcome.phase < SIM_RUNNING)
            backdrop->words.note = tip;
    }
    backdrop_draw_in(backdrop, painter, theme, view->level);
}

static void draw_world(const struct painter *painter, struct backdrop *backdrop, struct frame frame,
                       bool is_lettered)
{
    const struct sim_view *view = sim_round_view(frame.round);
    const struct theme *theme = frame.overlays != 0 ? theme_of_lab() : theme_of_level(view->level);
    canvas_clip(painter->canvas, painter->viewport.area);
    draw_backdrop(painter, backdrop, theme, view,
                  is_lettered && sim_outcome_is_final(&view->outcome));
    if (frame.effects != NULL)
        effects_draw(painter, frame.effects, view, theme->net);
    if (frame.overlays != 0) {
        overlay_round(painter, frame.round, frame.moment, frame.overlays);
        return;
    }
    frame.moment.words = backdrop->words;
    scene_draw_in(painter, theme, view, frame.moment, frame.memory);
}

void frame_draw_world(const struct painter *painter, struct backdrop *backdrop, struct frame frame)
{
    draw_world(painter, backdrop, frame, false);
}

void frame_draw_with_targets(const struct painter *painter, struct backdrop *backdrop,
                             struct frame frame, struct hud_targets targets)
{
    const struct sim_view *view = sim_round_view(frame.round);
    if (frame.remark != NULL)
        hud_status_line_saying(painter->canvas, view, frame.note, frame.remark);
    else
        hud_status_line(painter->canvas, view, frame.note, targets);
    draw_world(painter, backdrop, frame, frame.overlays == 0);
    if (frame.overlays == 0)
        hud_lettering(painter, view, &backdrop->sights, frame.moment);
}

void frame_draw(const struct painter *painter, struct backdrop *backdrop, struct frame frame)
{
    frame_draw_with_targets(painter, backdrop, frame, (struct hud_targets){0});
}
