#include "savethedog/stage/stroke_input.h"

#include "savethedog/stage/guide.h"

#include <assert.h>

/* World units. */
#define STEP 32.0
#define LONG_STEP 96.0
#define FINE_STEP 8.0
#define MARGIN_X 8.0 /* half a cell at 80x24, so that the pen stays in view */
#define MARGIN_Y 16.0
#define BESIDE_DOG 128.0
#define SHORT_SEGMENT 48.0 /* the pen rounds the corners between segments up to this long */
#define PIECE 10.0         /* but hardly those between pieces as short as this */

#define SLIP_CELLS 1.5 /* a finger that lays a second point may slip into the next cell */

void stroke_input_reset(struct stroke_input *input)
{
    if (input->points.count > 0)
        input->pen = input->points.points[0];
    input->points.count = 0;
    input->dragging = input->pen_down = input->straight = input->adjusting = false;
}

void stroke_input_free(struct stroke_input *input)
{
    path_free(&input->points);
}

static bool is_launched(struct sim_round *round)
{
    return sim_round_view(round)->outcome.phase >= SIM_RUNNING;
}

static bool has_line(struct sim_round *round)
{
    return sim_round_view(round)->line.points.count > 0;
}

void stroke_input_redraw(const struct stroke_input *input, struct sim_round *round)
{
    const vec2 *points = input->points.points;
    sim_round_erase(round);
    for (size_t i = 0; i < input->points.count; i++) {
        double length = i > 0 ? vec_distance(points[i - 1], points[i]) : 0;
        int pieces = input->straight && length <= SHORT_SEGMENT ? (int)(length / PIECE) : 1;
        for (int piece = 1; piece < pieces; piece++)
            sim_round_draw(round, vec_lerp(points[i - 1], points[i], (double)piece / pieces));
        sim_round_draw(round, points[i]);
    }
}

void stroke_input_press(struct stroke_input *input, const struct input_mouse *mouse)
{
    input->dragging = true;
    input->press = mouse->at;
    input->travelled = false;
}

static void lay_corner(struct stroke_input *input, struct sim_round *round, vec2 at)
{
    static const struct bounds world = {{0, 0}, {WORLD_WIDTH, WORLD_HEIGHT}};
    input->straight = true;
    stroke_input_redraw(input, round);
    if (!sim_round_view(round)->out_of_ink)
        path_append_distinct(&input->points, vec_round(bounds_clamp(world, at)));
    stroke_input_redraw(input, round);
}

static void follow_drag(struct stroke_input *input, struct sim_round *round, vec2 at, bool ends)
{
    if (input->travelled) {
        input->points.count = 0; /* a lone point was a stray click */
        input->straight = false;
    }
    sim_round_draw(round, at);
    if (!ends)
        return;
    if (!input->travelled)
        lay_corner(input, round, at);
    else if (has_line(round))
        sim_round_launch(round);
    else
        sim_round_erase(round);
}

void stroke_input_mouse(struct stroke_input *input, struct sim_round *round,
                        const struct viewport *viewport, const struct input_mouse *mouse)
{
    assert(!is_launched(round));
    if (mouse_right_clicks(mouse) || (mouse_clicks(mouse) && input->by_keys)) {
        stroke_input_reset(input);
        input->by_keys = false;
        sim_round_erase(round);
    }
    /* Once clicks have made a line, no slip of the hand may replace it. */
    bool lays_points = input->points.count > 1;
    if (mouse_clicks(mouse)) {
        stroke_input_press(input, mouse);
        if (!lays_points)
            sim_round_erase(round); /* a release may have been lost */
    }
    if (!input->dragging || mouse->button != INPUT_LEFT_BUTTON)
        return;
    vec2 at = viewport_from_cells(viewport, mouse->at);
    double slip = input->points.count > 0 ? SLIP_CELLS : TAP_CELLS;
    input->travelled |= vec_distance(mouse->at, input->press) >= slip;
    input->dragging = mouse->action != INPUT_RELEASE;
    if (!lays_points) {
        follow_drag(input, round, at, !input->dragging);
    } else if (input->dragging) {
        stroke_input_redraw(input, round);
        sim_round_draw(round, at);
    } else {
        lay_corner(input, round, at);
    }
}

static void lay_point(struct stroke_input *input, struct sim_round *round)
{
    if (sim_round_view(round)->out_of_ink)
        return;
    size_t before = input->points.count;
    path_append_distinct(&input->points, input->pen);
    if (input->points.count > before)
        sim_round_draw(round, input->pen);
}

/* Beside the first dog, level with its feet, where most shelters begin. */
static vec2 first_pen_position(struct sim_round *round)
{
    vec2 dog = sim_round_view(round)->dogs[0].position;
    bool room_at_left = dog.x >= BESIDE_DOG + STEP;
    return vec_round((vec2){dog.x + (room_at_left ? -BESIDE_DOG : BESIDE_DOG),
                            real_min(dog.y + DOG_HALF_HEIGHT, WORLD_HEIGHT - MARGIN_Y)});
}

static void show_pen(struct stroke_input *input, struct sim_round *round)
{
    assert(!is_launched(round));
    if (input->by_keys)
        return;
    if (vec_equal(input->pen, (vec2){0, 0}))
        input->pen = first_pen_position(round);
    if (input->points.count > 0)
        input->pen = input->points.points[input->points.count - 1];
    stroke_input_redraw(input, round); /* without what is left of a drag whose release was lost */
    input->dragging = false;
    input->by_keys = true;
}

void stroke_input_move(struct stroke_input *input, struct sim_round *round,
                       struct key_motion motion)
{
    static const struct bounds allowed = {{MARGIN_X, MARGIN_Y},
                                          {WORLD_WIDTH - MARGIN_X, WORLD_HEIGHT - MARGIN_Y}};
    show_pen(input, round);
    double step = STEP;
    if (motion.size == MOTION_LONG)
        step = LONG_STEP;
    else if (motion.size == MOTION_SHORT || input->fine)
        step = FINE_STEP;
    input->pen = bounds_clamp(allowed, vec_add_scaled(input->pen, key_motion_vector(motion), step));
    if (input->pen_down)
        lay_point(input, round);
}

void stroke_input_toggle_pen(struct stroke_input *input, struct sim_round *round)
{
    show_pen(input, round);
    input->pen_down = !input->pen_down;
    if (input->pen_down)
        lay_point(input, round);
}

void stroke_input_toggle_fine(struct stroke_input *input, struct sim_round *round)
{
    show_pen(input, round);
    input->fine = !input->fine;
}

void stroke_input_undo(struct stroke_input *input, struct sim_round *round)
{
    struct path *points = &input->points;
    if (!stroke_input_is_clicking(input))
        show_pen(input, round);
    if (points->count == 0)
        return;
    input->pen = points->points[--points->count];
    if (points->count > 0)
        input->pen = points->points[points->count - 1];
    else
        input->pen_down = false;
    stroke_input_redraw(input, round);
}

void stroke_input_launch(struct sim_round *round)
{
    if (has_line(round))
        sim_round_launch(round);
}

static void draw_points(const struct stroke_input *input, const struct painter *painter,
                        const struct level *level)
{
    const struct path *points = &input->points;
    int chosen = input->adjusting ? input->chosen : (int)points->count - 1;
    bool plain = !look_has_symbols(painter->canvas->look);
    for (size_t i = 0; i < points->count; i++)
        draw_label(painter, points->points[i], TEXT_ON(COLOUR_GUIDE), plain ? "o" : "•");
    if (chosen == WHOLE_LINE)
        return;
    draw_label(painter, points->points[chosen], TEXT_CHOSEN, plain ? "@" : "◆");
    draw_ring(painter, points->points[chosen], 4.5 / painter->viewport.scale,
              (struct brush){guide_active_colour(level), LAYER_MARK});
}

void stroke_input_draw(const struct stroke_input *input, const struct painter *painter,
                       const struct level *level)
{
    if (input->adjusting || stroke_input_is_clicking(input))
        draw_points(input, painter, level);
    if (input->adjusting || !input->by_keys)
        return;
    struct brush brush = {input->pen_down ? guide_active_colour(level) : guide_colour(level),
                          LAYER_MARK};
    if (!input->pen_down && input->points.count > 0) {
        vec2 ends[] = {input->points.points[input->points.count - 1], input->pen};
        draw_dotted(painter, &(struct path){ends, 2, 2}, 2,
                    (struct brush){guide_colour(level), LAYER_GUIDE});
    }
    if (painter->canvas->look.glyphs != GLYPHS_BRAILLE) {
        draw_glyph(painter, input->pen, input->pen_down ? L'@' : L'+', brush);
        return;
    }
    /* A cross while it is up, and a blot while it is down. */
    double dot = dot_size(painter);
    vec2 centre = vec_add(viewport_snap(&painter->viewport, input->pen), (vec2){dot / 2, dot / 2});
    vec2 arm = {(input->fine ? 2 : 3) * dot, 0};
    vec2 leg = vec_perpendicular(arm);
    draw_stroke(painter, (struct capsule){vec_sub(centre, arm), vec_add(centre, arm), 0}, brush);
    draw_stroke(painter, (struct capsule){vec_sub(centre, leg), vec_add(centre, leg), 0}, brush);
    if (input->pen_down)
        draw_disc(painter, centre, 2.3 * dot, brush);
}
