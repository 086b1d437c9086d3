#include "workspace_draw.h"

#include "gestures.h"
#include "savethedog/base/memory.h"
#include "savethedog/render/overlay.h"
#include "savethedog/sim/round.h"
#include "savethedog/stage/guide.h"
#include "savethedog/ui/style.h"

#define GRID_DOT_SPACING (4 * GRID)

static const struct text_style handle_style = {COLOUR_STRONG, COLOUR_NONE, STYLE_BOLD};
static const struct text_style chosen_handle_style = {COLOUR_STRONG, COLOUR_DARK, STYLE_REVERSE};

static void draw_scene_at_rest(const struct level *level, const struct painter *painter)
{
    struct sim_round *round = sim_round_create(level, 0);
    scene_draw(painter, sim_round_view(round), MOMENT_AT_REST);
    sim_round_destroy(round);
}

void level_draw_at_rest(const struct level *level, struct backdrop *backdrop,
                        const struct painter *painter)
{
    backdrop_draw(backdrop, painter, level);
    draw_scene_at_rest(level, painter);
}

/* A point on the world's far edges is in the first dot beyond it, which may be off the screen. */
static vec2 in_view(const struct painter *painter, vec2 point)
{
    double dot = 1 / painter->viewport.scale;
    return bounds_clamp((struct bounds){{0, 0}, {WORLD_WIDTH - dot / 2, WORLD_HEIGHT - dot / 2}},
                        point);
}

/* What is on the line between two cells goes in the one that its piece is in. */
static vec2 towards(vec2 centre, vec2 point)
{
    return vec_lerp(point, centre, 1e-4);
}

static void draw_side(const struct painter *painter, vec2 from, vec2 to, struct brush brush)
{
    bool inside = bounds_contain(WORLD_BOUNDS, from) && bounds_contain(WORLD_BOUNDS, to);
    draw_stroke(painter,
                inside ? (struct capsule){in_view(painter, from), in_view(painter, to), 0}
                       : (struct capsule){from, to, 0},
                brush);
}

/* Round a picture, only the corners: a frame would hide part of it. */
static void draw_brackets(const struct painter *painter, struct bounds box, struct brush brush)
{
    box = bounds_around(box.low, box.high, 1.5 / painter->viewport.scale);
    const vec2 corners[] = {box.low, {box.high.x, box.low.y}, {box.low.x, box.high.y}, box.high};
    static const vec2 inwards[] = {{1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        vec2 at = corners[i];
        vec2 inward = inwards[i];
        if (painter_is_ascii(painter)) {
            draw_glyph(painter, at, L'+', brush);
            continue;
        }
        draw_side(painter, at, (vec2){at.x + GRID * inward.x, at.y}, brush);
        draw_side(painter, at, (vec2){at.x, at.y + GRID * inward.y}, brush);
    }
}

static void draw_outline(const struct painter *painter, const struct level_piece *piece,
                         colour shade)
{
    struct brush brush = {shade, LAYER_GUIDE};
    vec2 centre = level_piece_centre(piece);
    if (piece->shape == SHAPE_POINT)
        draw_brackets(painter, level_piece_bounds(piece), brush);
    else if (piece->shape == SHAPE_CIRCLE)
        draw_ring(painter, piece->points.points[0], piece->radius, brush);
    else
        for (size_t i = 0; i < piece->points.count; i++) {
            struct capsule side = polygon_edge(&piece->points, i);
            draw_side(painter, towards(centre, side.a), towards(centre, side.b), brush);
        }
}

static void draw_in_hand(const struct painter *painter, const struct level *level,
                         const struct level_piece *piece)
{
    if (piece->shape != SHAPE_LINE) /* a rope is its own outline */
        draw_outline(painter, piece, guide_active_colour(level));
    overlay_range(painter, level, piece, level_piece_centre(piece),
                  (struct brush){guide_active_colour(level), LAYER_GUIDE});
}

static void draw_sign(const struct painter *painter, vec2 at, struct text_style style,
                      const char *sign)
{
    draw_label(painter, in_view(painter, at), style, sign);
}

static void draw_handle(const struct painter *painter, const struct level_piece *piece, int handle,
                        struct text_style style, const char *sign)
{
    draw_sign(painter, towards(level_piece_centre(piece), shape_handle(piece, handle)), style,
              sign);
}

static void draw_handles(const struct workspace *workspace, const struct painter *painter)
{
    const struct level_piece *piece = workspace_piece(workspace, workspace->chosen);
    const char *corner = canvas_symbol(painter->canvas, "■", "O");
    const char *side = piece->shape == SHAPE_BOX ? canvas_symbol(painter->canvas, "▪", "o") : "+";
    for (int handle = 0; handle < shape_handle_count(piece); handle++)
        if (workspace_shows_handle(workspace, handle))
            draw_handle(painter, piece, handle, handle_style,
                        shape_handle_is_corner(piece, handle) ? corner : side);
    if (workspace->handle != NO_HANDLE)
        draw_handle(painter, piece, workspace->handle, chosen_handle_style,
                    canvas_symbol(painter->canvas, "◆", "@"));
}

static void draw_problems(const struct level *level, const struct painter *painter)
{
    struct error error;
    for (size_t section = 0; section < LEVEL_SECTION_COUNT; section++)
        for (size_t i = 0; i < level->sections[section].count; i++) {
            const struct level_piece *piece = &level->sections[section].items[i];
            if (level_check_piece(level, piece, &error))
                continue;
            draw_outline(painter, piece, COLOUR_BAD);
            draw_label(painter, in_view(painter, level_piece_centre(piece)), TEXT_ON(COLOUR_BAD),
                       " ! ");
        }
}

/* A dot takes its whole cell, and would notch the edge of a hill. */
static bool is_blank(const struct painter *painter, vec2 at)
{
    vec2 cell = viewport_to_cells(&painter->viewport, at);
    return area_contains(painter->canvas->clip, (int)cell.x, (int)cell.y) &&
           cell_is_blank(canvas_cell(painter->canvas, (int)cell.x, (int)cell.y));
}

/* The grid's dots, and the world's edge where the window is of another shape. */
static void draw_grid(const struct workspace *workspace, const struct painter *painter)
{
    struct brush brush = {COLOUR(240, BLUE), LAYER_NET};
    bool has_fine_dots =
        painter->canvas->look.glyphs == GLYPHS_BRAILLE && painter->canvas->look.colours >= 256;
    bool shows_grid = workspace->snapping && has_fine_dots;
    for (int row = 1; row * GRID_DOT_SPACING < WORLD_HEIGHT && shows_grid; row++)
        for (int column = 1; column * GRID_DOT_SPACING < WORLD_WIDTH; column++) {
            vec2 at = {column * GRID_DOT_SPACING, row * GRID_DOT_SPACING};
            if (is_blank(painter, at))
                draw_dot(painter, at, brush);
        }
    struct bounds edge =
        bounds_around(WORLD_BOUNDS.low, WORLD_BOUNDS.high, 0.5 / painter->viewport.scale);
    vec2 corners[] = {
        edge.low, {edge.high.x, edge.low.y}, edge.high, {edge.low.x, edge.high.y}, edge.low};
    draw_dotted(painter, &(struct path){corners, 5, 5}, 4,
                (struct brush){COLOUR_QUIET, LAYER_EFFECT});
}

static void draw_pointer(const struct workspace *workspace, const struct painter *painter)
{
    if (workspace_is_by_keys(workspace) && !workspace->chosen.any)
        draw_label(painter, in_view(painter, workspace->pointer), TEXT_ON(COLOUR_GUIDE), "+");
}

/* The first is marked, since a click on it closes the polygon. */
static void draw_laid_corners(const struct path *corners, const struct painter *painter)
{
    for (size_t i = 0; i < corners->count; i++) {
        if (i == 0)
            draw_sign(painter, corners->points[i], chosen_handle_style,
                      canvas_symbol(painter->canvas, "◆", "@"));
        else
            draw_sign(painter, corners->points[i], handle_style,
                      canvas_symbol(painter->canvas, "■", "O"));
    }
}

void workspace_draw(struct workspace *workspace, const struct painter *painter)
{
    struct level *level = workspace->draft.level;
    struct area clip = canvas_clip(painter->canvas, painter->viewport.area);
    /* The piece in the making joins the level for this frame, and so looks as it will. */
    struct level_piece next = workspace_next_piece(workspace);
    bool joins = next.points.count >= (next.shape == SHAPE_POLYGON ? 3U : 1U);
    if (joins)
        level_add(level, next);
    if (workspace->activity == ACTIVITY_MOVING || workspace->activity == ACTIVITY_DRAWING) {
        live_backdrop_draw(&workspace->live_backdrop, painter, level);
        draw_scene_at_rest(level, painter);
    } else {
        live_backdrop_free(&workspace->live_backdrop);
        level_draw_at_rest(level, &workspace->backdrop, painter);
    }
    draw_grid(workspace, painter);
    if (workspace->activity == ACTIVITY_IDLE) {
        const struct level_piece *under =
            workspace_piece(workspace, workspace_pick_under(workspace));
        if (under != NULL && under->shape != SHAPE_POLYGON &&
            under != workspace_piece(workspace, workspace->chosen))
            draw_brackets(painter, level_piece_bounds(under),
                          (struct brush){guide_colour(level), LAYER_GUIDE});
    }
    if (next.points.count > 0)
        draw_in_hand(painter, level, &next);
    if (workspace->chosen.any) {
        draw_in_hand(painter, level, workspace_piece(workspace, workspace->chosen));
        draw_handles(workspace, painter);
    }
    draw_problems(level, painter);
    if (joins)
        level->sections[level_kinds[next.kind].section].count--;
    path_free(&next.points);
    if (workspace->activity == ACTIVITY_DRAWING && workspace->held.tool == TOOL_POLYGON)
        draw_laid_corners(&workspace->trace, painter);
    draw_pointer(workspace, painter);
    canvas_clip(painter->canvas, clip);
}
