#include "lab_view.h"

#include <inttypes.h>
#include <stdlib.h>

#include "captions.h"
#include "inspector.h"
#include "savethedog/base/memory.h"
#include "savethedog/base/text.h"
#include "savethedog/ui/panel.h"
#include "timeline.h"

enum { LEAST_SHARED_COLUMNS = 56, WIDE_COLUMNS = 130, WIDE_PANEL_EXTRA = 8 };
/* Above the world lie the title and the timeline; below it, the legend and the key line. */
enum { TIMELINE_ROWS = 2, ROWS_ABOVE = 1 + TIMELINE_ROWS, ROWS_BELOW = 2 };
/* Where the title's parts start, in columns from the right. */
enum { ACTIVITY_AT = 57, SECONDS_AT = 27 };

enum { MOST_ZOOM_STEPS = 7, MOST_TRACE_ZOOM_STEPS = 100 };

/* 1, 1.5, 2, 3, 4, 6 and so on. */
static double zoom_of(const struct lab *lab)
{
    return ldexp(lab->zoom_step % LAB_ZOOM_STEPS_PER_DOUBLING == 0 ? 1 : 1.5,
                 lab->zoom_step / LAB_ZOOM_STEPS_PER_DOUBLING);
}

struct lab_layout lab_layout(const struct lab *lab)
{
    struct area all = app_area(lab->screen.app);
    int rows = all.rows - ROWS_ABOVE - ROWS_BELOW;
    int left = all.columns - lab->lent_columns;
    int panel = LAB_PANEL_COLUMNS + (all.columns >= WIDE_COLUMNS ? WIDE_PANEL_EXTRA : 0);
    if (lab->panel.hidden || (lab->lent_columns > 0 && left - panel < LEAST_SHARED_COLUMNS))
        panel = 0;
    return (struct lab_layout){
        .timeline = {0, 1, all.columns, TIMELINE_ROWS},
        .world = {0, ROWS_ABOVE, left - panel, rows},
        .panel = {left - panel, ROWS_ABOVE, panel, rows},
        .lent = {left, ROWS_ABOVE, lab->lent_columns, rows},
        .legend = {0, all.rows - ROWS_BELOW, all.columns, 1},
    };
}

void lab_zoom(struct lab *lab, int steps)
{
    bool has_any_size = lab->now->subject->type->recording != NULL;
    lab->zoom_step = int_clamp(lab->zoom_step + steps, 0,
                               has_any_size ? MOST_TRACE_ZOOM_STEPS : MOST_ZOOM_STEPS);
}

/* The chosen one, or else the middle of them all. False if nobody is out. */
static bool find_followed(const struct lab *lab, vec2 *followed)
{
    struct agent_flock flock = playback_flock(lab->now);
    struct agent_spot spot;
    int count = 0;
    for (int slot = 0; slot < flock.slots; slot++) {
        if (!flock_spot(&flock, slot, &spot))
            continue;
        if (spot.id == lab_chosen(lab)) {
            *followed = spot.position;
            return place_is_finite(spot.position);
        }
        if (place_is_finite(spot.position))
            *followed = vec_lerp(*followed, spot.position, 1.0 / ++count);
    }
    return count > 0 && place_is_finite(*followed);
}

static struct viewport aim_camera(struct lab *lab)
{
    vec2 followed = {0, 0};
    bool follows = lab->following && find_followed(lab, &followed);
    return overlay_camera_over(lab_layout(lab).world, lab->now->subject->world, zoom_of(lab),
                               follows ? &followed : NULL, &lab->centre);
}

static const char *activity_of(const struct lab *lab)
{
    if (lab->playing)
        return "playing";
    if (lab->wanted == LAB_LAST_TICK)
        return "following";
    return lab_is_seeking(lab) ? "seeking" : "paused";
}

static void draw_title(const struct lab *lab, struct canvas *canvas)
{
    struct lab_heading heading = playback_heading(lab->now);
    char clock[96];
    snprintf(clock, sizeof clock, " tick %" PRId64 "/%" PRId64 " ", heading.tick,
             heading.last_tick);
    panel_title_bar(canvas, lab->now->subject->name);
    int column = canvas->columns - ACTIVITY_AT;
    canvas_fill(canvas, (struct area){column - 1, 0, canvas->columns, 1}, COLOUR_PANEL);

    canvas_printf(canvas, column, 0, TEXT_IN(lab->playing ? COLOUR_GOOD : COLOUR_ACCENT),
                  "%s %s%dx", activity_of(lab), lab->doublings < 0 ? "1/" : "",
                  1 << abs(lab->doublings));
    canvas_text(canvas, canvas->columns - SECONDS_AT - text_width(clock), 0, TEXT_STRONG, clock);
    canvas_text(canvas, canvas->columns - SECONDS_AT, 0, TEXT_QUIET, heading.time);
    canvas_text(canvas, canvas->columns - text_width(heading.remark) - 1, 0,
                lab->now->subject->type->simulation != NULL ? TEXT_FAINT : TEXT_QUIET,
                heading.remark);
}

static void draw_ghost(const struct lab_playback *ghost, const struct painter *painter)
{
    struct brush brush = {COLOUR_GHOST, LAYER_GUIDE};
    struct agent_flock flock = playback_flock(ghost);
    struct bounds view = viewport_bounds(&painter->viewport);
    double widest = view.high.x - view.low.x;
    struct agent_spot spot;
    for (int slot = 0; slot < flock.slots; slot++) {
        if (!flock_spot(&flock, slot, &spot) || spot.radius > widest ||
            !bounds_contain(bounds_around(view.low, view.high, spot.radius), spot.position))
            continue;
        if (spot.radius == 0)
            draw_glyph(painter, spot.position, L'o', (struct brush){COLOUR_GHOST, LAYER_DOG});
        else
            overlay_outline(painter, (struct capsule){spot.position, spot.position, spot.radius},
                            brush);
    }
    if (ghost->subject->type->draw_ghost != NULL)
        ghost->subject->type->draw_ghost(ghost->subject, painter, brush);
}

/* The last overlay is left out if it does not fit beside the zoom, and still has its key. */
static void draw_legend(struct lab *lab, struct canvas *canvas, struct area area)
{
    canvas_fill(canvas, area, COLOUR_PANEL);
    char zoom[32];
    snprintf(zoom, sizeof zoom, " %s %.3gx ", lab->following ? "zoom" : "fixed", zoom_of(lab));
    int column = 1;
    for (enum overlay i = 0; i < OVERLAY_COUNT; i++) {
        bool fits =
            i < OVERLAY_LABELS ||
            column + text_width(overlay_table[i].name) + text_width(zoom) + 5 <= area.columns;
        lab->legend_ends[i] = 0;
        if (!overlay_is_in(lab->now->subject->type->overlays, i) || !fits)
            continue;
        column = canvas_printf(canvas, column, area.row, TEXT_KEY, "%u", i + 1);
        column = lab->legend_ends[i] =
            overlay_legend_entry(canvas, column, area.row, i, overlay_is_in(lab->overlays, i));
    }
    column = canvas_text(canvas, int_max(area.columns - text_width(zoom) - 2, column), area.row,
                         TEXT_KEY, "+-");
    canvas_text(canvas, column, area.row, TEXT_QUIET, zoom);
}

void lab_draw(struct screen *screen, struct canvas *canvas)
{
    struct lab *lab = lab_of(screen);
    struct lab_layout layout = lab_layout(lab);
    struct lab_playback *now = lab->now;
    draw_title(lab, canvas);
    timeline_draw(lab, canvas, layout.timeline);
    draw_legend(lab, canvas, layout.legend);
    if (layout.panel.columns > 0)
        inspector_draw(lab, canvas, layout.panel);

    struct painter painter = {canvas, aim_camera(lab)};
    struct agent_flock flock = playback_flock(now);
    canvas_clip(canvas, layout.world);
    now->subject->type->draw(now->subject, &painter, lab->overlays, lab_chosen(lab),
                             now->history.plotted);
    const struct lab_playback *ghost = lab->ghost.playback;
    if (ghost != NULL && playback_heading(ghost).tick == playback_heading(now).tick)
        draw_ghost(ghost, &painter);
    overlay_flock(&painter, &flock, &now->trails, lab_chosen(lab), lab->overlays);
    captions_draw(lab, canvas, layout.world);
}

/* A click need only be near: a bee can be smaller than a cell. */
static int agent_under(const struct lab *lab, const struct viewport *viewport, vec2 cell)
{
    struct agent_flock flock = playback_flock(lab->now);
    vec2 point = viewport_from_cells(viewport, cell);
    double least = 2 * CELL_DOTS_HIGH / viewport->scale;
    int nearest = NO_AGENT;
    struct agent_spot spot;
    for (int slot = 0; slot < flock.slots; slot++)
        if (flock_spot(&flock, slot, &spot) &&
            vec_distance(spot.position, point) - spot.radius < least) {
            least = vec_distance(spot.position, point) - spot.radius;
            nearest = spot.id;
        }
    return nearest;
}

static void press(struct lab *lab, const struct input_mouse *mouse)
{
    struct lab_layout layout = lab_layout(lab);
    lab->drag = DRAG_NONE;
    if (mouse_is_in(mouse, layout.timeline))
        lab->drag = DRAG_TIMELINE;
    else if (mouse_is_in(mouse, layout.world))
        lab->drag = DRAG_CLICK;
    lab->drag_at = mouse->at;
    for (int i = 0; i < OVERLAY_COUNT && mouse_is_in(mouse, layout.legend); i++)
        if (mouse->at.x < lab->legend_ends[i]) {
            lab->overlays ^= 1U << i;
            return;
        }
}

void lab_mouse(struct screen *screen, const struct input_mouse *mouse)
{
    struct lab *lab = lab_of(screen);
    struct viewport viewport = aim_camera(lab);
    if (lab->drag == DRAG_NONE && mouse_is_in(mouse, lab_layout(lab).panel)) {
        inspector_take_mouse(lab, mouse);
        return;
    }
    if (mouse->action == INPUT_WHEEL && mouse_is_in(mouse, lab_layout(lab).timeline))
        lab_step(lab, mouse->wheel);
    else if (mouse->action == INPUT_WHEEL)
        lab_zoom(lab, -mouse->wheel);
    if (mouse->action == INPUT_WHEEL || mouse->button != INPUT_LEFT_BUTTON)
        return;
    if (mouse->action == INPUT_PRESS)
        press(lab, mouse);
    if (lab->drag == DRAG_CLICK && vec_distance(mouse->at, lab->drag_at) >= 1)
        lab->drag = DRAG_CAMERA;
    if (lab->drag == DRAG_TIMELINE) {
        lab_go_to(lab, timeline_tick_at(lab, lab_layout(lab).timeline, mouse->at.x));
    } else if (lab->drag == DRAG_CAMERA) {
        lab->following &= lab->zoom_step == 0;
        lab->centre = vec_add(lab->centre, vec_sub(viewport_from_cells(&viewport, lab->drag_at),
                                                   viewport_from_cells(&viewport, mouse->at)));
        lab->drag_at = mouse->at;
    } else if (lab->drag == DRAG_CLICK && mouse->action == INPUT_RELEASE) {
        lab_choose(lab, agent_under(lab, &viewport, mouse->at));
    }
    if (mouse->action == INPUT_RELEASE)
        lab->drag = DRAG_NONE;
}
