/* The picture of a trace's frame. Its numbers may be of any size, so every line is clipped. */
#include <stdio.h>
#include <string.h>

#include "savethedog/base/text.h"
#include "savethedog/render/trace_scene.h"

#define GRID_DOTS 14.0      /* the least between the grid's points */
#define LEAST_RING_DOTS 2.0 /* of a radius; anything smaller is one character */
enum { FEW_SHAPES = 40, LEAST_RING_SIDES = 12, MOST_RING_SIDES = 256 };

/* 1, 2 or 5 times a power of ten. */
static double grid_step(const struct viewport *viewport)
{
    double least = GRID_DOTS / viewport->scale;
    double power = pow(10, floor(log10(least)));
    if (2 * power >= least)
        return 2 * power;
    return 5 * power >= least ? 5 * power : 10 * power;
}

/* A grid gives the scale, and shows movement while the view follows an agent. */
static void draw_ground(const struct painter *painter, const struct trace_scene *scene)
{
    static const struct brush faint = {COLOUR(238, BLUE), LAYER_NET};
    struct area area = painter->viewport.area;
    struct bounds view = viewport_bounds(&painter->viewport);
    double step = grid_step(&painter->viewport);
    vec2 first = {ceil(view.low.x / step) * step, ceil(view.low.y / step) * step};
    canvas_fill(painter->canvas, area, COLOUR_PAGE);
    if (painter->canvas->look.colours == 0)
        return; /* a grid that cannot be faint would be taken for trails */
    for (int down = 0; down <= area.rows * CELL_DOTS_HIGH / GRID_DOTS; down++)
        for (int across = 0; across <= area.columns * CELL_DOTS_WIDE / GRID_DOTS; across++)
            draw_dot(painter, vec_add_scaled(first, (vec2){across, down}, step), faint);
    char scale[48];
    snprintf(scale, sizeof scale, "grid %g, y %s ", step,
             flock_of_trace(scene).y_up ? "up" : "down");
    canvas_text(painter->canvas, area.column + area.columns - text_width(scale),
                area.row + area.rows - 1, (struct text_style){COLOUR_FAINT, COLOUR_NONE, 0}, scale);
}

static void draw_line(const struct painter *painter, vec2 from, vec2 to, struct brush brush)
{
    struct capsule line = {from, to, 0};
    if (overlay_clip(painter, &line))
        draw_stroke(painter, line, brush);
}

static void draw_circle(const struct painter *painter, vec2 centre, double radius,
                        struct brush brush)
{
    int sides =
        (int)real_clamp(radius * painter->viewport.scale, LEAST_RING_SIDES, MOST_RING_SIDES);
    vec2 turn = vec_from_angle(2 * PI / sides);
    vec2 spoke = {radius, 0};
    for (int i = 0; i < sides; i++) {
        vec2 next = vec_rotate(spoke, turn);
        draw_line(painter, vec_add(centre, spoke), vec_add(centre, next), brush);
        spoke = next;
    }
}

static void draw_shape(const struct painter *painter, const struct trace_scene *scene,
                       const struct trace_shape *shape, struct brush brush)
{
    vec2 first = trace_scene_place(scene, shape->points[0]);
    vec2 last = first;
    for (size_t i = 1; i < shape->point_count; i++) {
        vec2 next = trace_scene_place(scene, shape->points[i]);
        draw_line(painter, last, next, brush);
        last = next;
    }
    if (shape->kind == TRACE_POLYGON)
        draw_line(painter, last, first, brush);
    if (shape->point_count == 1 && shape->radius * painter->viewport.scale < 1)
        draw_glyph(painter, first, L'+', brush);
    else if (shape->kind == TRACE_CIRCLE)
        draw_circle(painter, first, shape->radius, brush);
}

static void name_shape(const struct painter *painter, const struct trace_scene *scene,
                       const struct trace_shape *shape, colour shade)
{
    vec2 middle = shape->points[0];
    for (size_t i = 1; i < shape->point_count; i++)
        middle = vec_lerp(middle, shape->points[i], 1.0 / (double)(i + 1));
    middle = trace_scene_place(scene, middle);
    if (shape->point_count == 1 && shape->radius * painter->viewport.scale < CELL_DOTS_HIGH)
        middle.y += CELL_DOTS_HIGH / painter->viewport.scale; /* or it would hide the shape */
    if (!painter_shows(painter, middle))
        return;
    struct canvas *canvas = painter->canvas;
    vec2 cell = viewport_to_cells(&painter->viewport, middle);
    int row = (int)cell.y;
    int first = (int)cell.x - text_width(shape->label) / 2;
    int end =
        canvas_text(canvas, first, row, (struct text_style){shade, COLOUR_NONE, 0}, shape->label);
    /* Agents must not vanish behind a name, but cannot take half of a wide character. */
    for (int column = first; column < end; column++)
        if (area_contains(canvas->clip, column, row) &&
            wcwidth(canvas_cell(canvas, column, row)->glyph) == 1)
            canvas_cell(canvas, column, row)->layer = LAYER_DOG;
}

/* The chosen one's arrow with the name of this label, if there is one. */
static const struct agent_term *term_of(const struct agent *agent, const char *label)
{
    for (size_t i = 0; label != NULL && i < AGENT_MOST_TERMS && agent->terms[i].name != NULL; i++)
        if (strcmp(agent->terms[i].name, label) == 0)
            return &agent->terms[i];
    return NULL;
}

static void draw_shapes(const struct painter *painter, const struct trace_scene *scene, int chosen,
                        bool named)
{
    const struct trace_frame *frame = scene->frame;
    struct agent_flock flock = flock_of_trace(scene);
    struct agent agent = {0};
    flock_agent(&flock, chosen, &agent);
    for (size_t i = 0; i < frame->shape_count; i++) {
        const struct trace_shape *shape = &frame->shapes[i];
        bool is_nobodys = shape->agent == TRACE_NOBODY;
        const struct agent_term *term = term_of(&agent, is_nobodys ? NULL : shape->label);
        struct brush brush = {overlay_table[OVERLAY_SHAPES].colour, LAYER_THING};
        if (!is_nobodys && shape->agent != chosen) {
            if (frame->shape_count <= FEW_SHAPES)
                draw_shape(painter, scene, shape, (struct brush){COLOUR_FAINT, LAYER_EFFECT});
            continue;
        }
        if (!is_nobodys)
            brush.colour = term != NULL ? term->colour : COLOUR_GUIDE;
        draw_shape(painter, scene, shape, brush);
        if (named && shape->label != NULL && term == NULL)
            name_shape(painter, scene, shape, brush.colour);
    }
}

static wchar_t heading_glyph(const struct canvas *canvas, const struct trace_agent *agent,
                             vec2 velocity)
{
    enum { HEADINGS = 8 };
    bool is_plain = !look_has_symbols(canvas->look);
    if (!agent->has_velocity || !place_is_finite(velocity) || vec_equal(velocity, (vec2){0, 0}))
        return is_plain ? L'o' : L'●';
    long heading = lround(atan2(velocity.y, velocity.x) / (2 * PI) * HEADINGS) + HEADINGS;
    return (is_plain ? L">>v<<<^>" : L"▶◢▼◣◀◤▲◥")[heading % HEADINGS];
}

static void draw_agents(const struct painter *painter, struct trace_scene *scene)
{
    struct agent_flock flock = flock_of_trace(scene);
    for (int slot = 0; slot < flock.slots; slot++) {
        const struct trace_agent *agent = &scene->frame->agents[slot];
        struct agent_spot spot;
        flock_spot(&flock, slot, &spot); /* one that cannot be chosen is drawn all the same */
        if (!place_is_finite(spot.position))
            continue;
        int state = agent_state_number(&scene->states, agent->state != NULL ? agent->state : "");
        colour shade = agent->not_finite ? COLOUR_BAD : agent_state_colour(state);
        if (spot.radius * painter->viewport.scale >= LEAST_RING_DOTS)
            draw_circle(painter, spot.position, spot.radius, (struct brush){shade, LAYER_THING});
        draw_glyph(painter, spot.position,
                   heading_glyph(painter->canvas, agent, trace_scene_place(scene, agent->velocity)),
                   (struct brush){shade, LAYER_TEXT});
    }
}

void overlay_trace(const struct painter *painter, struct trace_scene *scene, int chosen,
                   unsigned set)
{
    draw_ground(painter, scene);
    if (overlay_is_in(set, OVERLAY_SHAPES))
        draw_shapes(painter, scene, chosen, overlay_is_in(set, OVERLAY_LABELS));
    for (size_t i = 0; i < scene->frame->event_count; i++)
        if (scene->frame->events[i].has_position)
            draw_glyph(painter, trace_scene_place(scene, scene->frame->events[i].position), L'!',
                       (struct brush){COLOUR_ACCENT, LAYER_MARK});
    draw_agents(painter, scene);
}
