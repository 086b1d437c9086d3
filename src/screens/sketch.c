#include "sketch.h"

#include <ctype.h>

#include "widgets.h"

/* World units. */
#define STEP 32.0
#define LONG_STEP 96.0
#define FINE_STEP 8.0

void sketch_reset(struct sketch *sketch)
{
    if (sketch->points.count > 0)
        sketch->pen = sketch->points.points[0];
    sketch->points.count = 0;
    sketch->dragging = sketch->pen_down = false;
}

void sketch_free(struct sketch *sketch)
{
    path_free(&sketch->points);
}

static bool is_launched(struct sim_round *round)
{
    return sim_round_view(round)->outcome.phase >= SIM_RUNNING;
}

static bool has_line(struct sim_round *round)
{
    return sim_round_view(round)->line.points.count > 0;
}

void sketch_mouse(struct sketch *sketch, struct sim_round *round, const struct viewport *viewport,
                  const struct input_mouse *mouse)
{
    if (mouse->action == INPUT_PRESS && mouse->button != INPUT_MIDDLE_BUTTON &&
        !is_launched(round)) {
        /* A left press starts afresh, as a release may have been lost. A right one cancels. */
        sketch_reset(sketch);
        sim_round_erase(round);
        sketch->dragging = mouse->button == INPUT_LEFT_BUTTON;
        sketch->by_keys = false;
    }
    if (!sketch->dragging || mouse->button != INPUT_LEFT_BUTTON)
        return;
    sim_round_draw(round, viewport_from_cells(viewport, mouse->at));
    if (mouse->action != INPUT_RELEASE)
        return;
    sketch->dragging = false;
    if (has_line(round))
        sim_round_launch(round);
    else
        sim_round_erase(round);
}

static void lay_point(struct sketch *sketch, struct sim_round *round)
{
    const struct path *points = &sketch->points;
    if (sim_round_view(round)->out_of_ink ||
        (points->count > 0 && vec_equal(points->points[points->count - 1], sketch->pen)))
        return;
    path_append(&sketch->points, sketch->pen);
    sim_round_draw(round, sketch->pen);
}

static void undo_point(struct sketch *sketch, struct sim_round *round)
{
    if (sketch->points.count == 0)
        return;
    sketch->points.count--;
    sketch->pen = sketch->points.points[sketch->points.count - (sketch->points.count > 0)];
    sketch->pen_down &= sketch->points.count > 0;
    sim_round_erase(round);
    for (size_t i = 0; i < sketch->points.count; i++)
        sim_round_draw(round, sketch->points.points[i]);
}

static void move_pen(struct sketch *sketch, struct sim_round *round, int32_t key)
{
    static const struct bounds paper = {{8, 16}, {WORLD_WIDTH - 8, WORLD_HEIGHT - 16}};
    bool is_long = (key & INPUT_SHIFT) || (key < 0x80 && isupper(key));
    double step = is_long ? LONG_STEP : sketch->fine || (key & INPUT_CTRL) ? FINE_STEP : STEP;
    sketch->pen = bounds_clamp(paper, vec_add_scaled(sketch->pen, key_direction(key), step));
    if (sketch->pen_down)
        lay_point(sketch, round);
}

static void show_pen(struct sketch *sketch, struct sim_round *round)
{
    if (vec_equal(sketch->pen, (vec2){0, 0})) {
        /* Beside the first dog, level with its feet, where most shelters begin. */
        vec2 dog = sim_round_view(round)->dogs[0].position;
        sketch->pen = vec_round((vec2){dog.x + (dog.x < 160 ? 128 : -128),
                                       real_min(dog.y + DOG_HALF_HEIGHT, WORLD_HEIGHT - 16)});
    }
    sim_round_erase(round); /* what is left of a drag whose release was lost */
    sketch->dragging = false;
    sketch->by_keys = true;
}

bool sketch_key(struct sketch *sketch, struct sim_round *round, int32_t key)
{
    bool moves = !vec_equal(key_direction(key), (vec2){0, 0});
    if (is_launched(round) ||
        !(moves || key == ' ' || key == INPUT_ENTER || key == INPUT_BACKSPACE || key == INPUT_TAB))
        return false;
    if (key == INPUT_ENTER) {
        if (has_line(round))
            sim_round_launch(round);
        return true;
    }
    if (!sketch->by_keys)
        show_pen(sketch, round);
    if (moves)
        move_pen(sketch, round, key);
    else if (key == INPUT_TAB)
        sketch->fine = !sketch->fine;
    else if (key == INPUT_BACKSPACE)
        undo_point(sketch, round);
    else if ((sketch->pen_down = !sketch->pen_down))
        lay_point(sketch, round);
    return true;
}

void sketch_draw(const struct sketch *sketch, const struct painter *painter)
{
    if (!sketch->by_keys)
        return;
    struct brush brush = {sketch->pen_down ? COLOUR_ACCENT : COLOUR_GUIDE, LAYER_MARK};
    if (!sketch->pen_down && sketch->points.count > 0) {
        vec2 ends[] = {sketch->points.points[sketch->points.count - 1], sketch->pen};
        draw_dotted(painter, &(struct path){ends, 2, 2}, 2,
                    (struct brush){COLOUR_GUIDE, LAYER_GUIDE});
    }
    if (painter->canvas->look.glyphs != GLYPHS_BRAILLE) {
        draw_glyph(painter, sketch->pen, sketch->pen_down ? L'@' : L'+', brush);
        return;
    }
    /* A cross while it is up, and a blot while it is down. */
    double dot = 1 / painter->viewport.scale;
    vec2 centre = vec_add(viewport_snap(&painter->viewport, sketch->pen), (vec2){dot / 2, dot / 2});
    vec2 arm = {(sketch->fine ? 2 : 3) * dot, 0};
    vec2 leg = vec_perpendicular(arm);
    draw_stroke(painter, (struct capsule){vec_sub(centre, arm), vec_add(centre, arm), 0}, brush);
    draw_stroke(painter, (struct capsule){vec_sub(centre, leg), vec_add(centre, leg), 0}, brush);
    if (sketch->pen_down)
        draw_disc(painter, centre, 2.3 * dot, brush);
}
