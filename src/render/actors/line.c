/* The player's line in a round, and its end in lava. */
#include "actors.h"

#include "savethedog/render/ink.h"
#include "savethedog/sim/pen.h"

#define BURNING_SPEED 520.0 /* units/s at which fire spreads from where it caught */
#define FLAME_SPACING 40.0
#define FLAME_WIDTH 150.0 /* units behind the fire's front */

/* The round forgets a burnt line at once, so the picture keeps evenly spaced points of it. */
static void remember(struct remembered_line *kept, const struct sim_line *line, int clock)
{
    const struct path *path = &line->points;
    double spacing = path_length(path) / (SCENE_REMEMBERED_POINTS - 2);
    double ahead = 0;
    kept->count = 0;
    kept->clock = clock;
    for (size_t i = 1; i < path->count && spacing > 0; i++) {
        double length = vec_distance(path->points[i - 1], path->points[i]);
        while (ahead < length && kept->count < SCENE_REMEMBERED_POINTS) {
            vec2 point = vec_lerp(path->points[i - 1], path->points[i], ahead / length);
            kept->points[kept->count++] = pose_to_world(line->pose, point);
            ahead += spacing;
        }
        ahead -= length;
    }
}

/* The point nearest to lava. */
static vec2 where_it_caught(const struct level *level, const struct remembered_line *kept)
{
    const struct level_pieces *hazards = &level->sections[LEVEL_HAZARDS];
    vec2 nearest = kept->points[0];
    double least = INFINITY;
    for (size_t k = 0; k < hazards->count; k++)
        for (size_t i = 0; i < kept->count && hazards->items[k].kind == KIND_LAVA; i++) {
            struct capsule point = {kept->points[i], kept->points[i], 0};
            double gap = level_piece_gap(&hazards->items[k], point);
            if (gap < least) {
                least = gap;
                nearest = point.a;
            }
        }
    return nearest;
}

/* It is ash from the first moment, since it no longer stops a bee. */
static void draw_burning(const struct scene *scene, const struct remembered_line *kept)
{
    enum { FLAME_SHADES = 3 };
    static const colour flames[FLAME_SHADES] = {COLOUR_RGB(0xfff080, 228, YELLOW + BRIGHT),
                                                COLOUR_RGB(0xffa020, 214, YELLOW),
                                                COLOUR_RGB(0xe84818, 202, RED + BRIGHT)};
    enum { LONGEST_TICKS = 90, TICKS_PER_FLICKER = 4 };
    const colour embers = COLOUR_RGB(0xe07050, 173, RED);
    int ticks = scene->clock - kept->clock;
    if (kept->count == 0 || ticks < 0 || ticks > LONGEST_TICKS)
        return;
    vec2 start = where_it_caught(scene->view->level, kept);
    double front = ticks * SIM_TICK_SECONDS * BURNING_SPEED + FLAME_WIDTH / 3;
    vec2 last_flame = start;
    for (size_t i = 0; i < kept->count; i++) {
        vec2 at = kept->points[i];
        double burnt = (front - vec_distance(start, at)) / FLAME_WIDTH;
        if (burnt < 0) {
            draw_stroke(scene->painter, (struct capsule){at, kept->points[i > 0 ? i - 1 : 0], 0},
                        (struct brush){embers, LAYER_THING});
            /* Small flames run ahead, or the rest of it would be a stray trail. */
            if (vec_distance(at, last_flame) > FLAME_SPACING) {
                last_flame = at;
                paint_figure(scene->painter, figure_ellipse((vec2){at.x, at.y - 10}, (vec2){9, 18}),
                             (struct paint){flames[1], LAYER_THING, .emphasis = 1});
            }
        } else if (burnt < 1) {
            double flicker = (double)((i * 7 + (size_t)ticks / TICKS_PER_FLICKER) % 3);
            vec2 tip = {at.x, at.y - burnt * (16 + 22 * flicker)};
            size_t heat = (size_t)(burnt * FLAME_SHADES);
            paint_figure(scene->painter,
                         figure_ellipse(tip, (vec2){18 - 10 * burnt, 22 - 8 * burnt}),
                         (struct paint){.colour = flames[heat], .layer = LAYER_THING});
        }
    }
}

bool line_crosses(const struct sim_view *view, vec2 from, vec2 to)
{
    const struct path *line = &view->line.points;
    vec2 start = pose_to_local(view->line.pose, from);
    vec2 end = pose_to_local(view->line.pose, to);
    /* Its thickness counts at its ends, or a way would be found under its feet. */
    if (line->count > 0 &&
        (segment_distance(start, end, line->points[0]) < 2 * LINE_RADIUS ||
         segment_distance(start, end, line->points[line->count - 1]) < 2 * LINE_RADIUS))
        return true;
    for (size_t i = 1; i < line->count; i++)
        if (segments_cross(start, end, line->points[i - 1], line->points[i]))
            return true;
    return false;
}

/* Once the round is over, a sliver at the picture's edge would be a puzzle for good. */
static bool has_all_but_left(const struct sim_view *view)
{
    const double least_depth = 8; /* units */
    if (!sim_outcome_is_final(&view->outcome))
        return false;
    const struct path *line = &view->line.points;
    struct bounds box = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (size_t i = 0; i < line->count; i++) {
        vec2 at = pose_to_world(view->line.pose, line->points[i]);
        box = bounds_union(box, (struct bounds){at, at});
    }
    return !bounds_overlap(
        box, bounds_around((vec2){0, 0}, (vec2){WORLD_WIDTH, WORLD_HEIGHT}, -least_depth));
}

void line_draw(const struct scene *scene)
{
    const struct sim_view *view = scene->view;
    if (!has_all_but_left(view))
        ink_draw_line(scene->painter, scene->theme,
                      ink_in_use(view->level, scene->moment.outfit.ink), &view->line.points,
                      pose_lerp(view->line.before, view->line.pose, scene->moment.between));
    if (scene->memory == NULL || view->outcome.phase < SIM_RUNNING)
        return;
    if (view->line.points.count > 0)
        remember(&scene->memory->line, &view->line, scene->clock);
    else
        draw_burning(scene, &scene->memory->line);
}
