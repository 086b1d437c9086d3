#include "gestures.h"

#include <assert.h>

#define STANDING_REACH 48.0 /* units; a row and a half at 80x24 */
#define LEAST_DRAG 0.6      /* as `distance_to_pointer` measures */
#define GRAB_HALF_COLUMNS 3.0
#define GRAB_HALF_ROWS 1.7
#define EDGE_REACH (1.25 * GRID)
#define TIE_BREAK 3.0 /* a cell's centre lies midway between grid lines, and must pick one */

/* 1 at the furthest from which a handle can be grabbed. */
static double distance_to_pointer(const struct workspace *workspace, vec2 point)
{
    vec2 gap = vec_sub(bounds_clamp(WORLD_BOUNDS, point), workspace->pointer);
    return vec_length((vec2){gap.x / real_max(GRAB_HALF_COLUMNS * workspace->reach.x, GRID),
                             gap.y / real_max(GRAB_HALF_ROWS * workspace->reach.y, GRID)});
}

static int handle_under(const struct workspace *workspace)
{
    const struct level_piece *piece = workspace_piece(workspace, workspace->chosen);
    if (piece == NULL)
        return NO_HANDLE;
    /* The middle of even the smallest piece moves it. */
    double least = real_min(distance_to_pointer(workspace, level_piece_centre(piece)), 1);
    int best = NO_HANDLE;
    for (int handle = 0; handle < shape_handle_count(piece); handle++) {
        double distance = distance_to_pointer(workspace, shape_handle(piece, handle));
        if (distance < least && workspace_shows_handle(workspace, handle)) {
            least = distance;
            best = handle;
        }
    }
    return best;
}

static vec2 snap(const struct workspace *workspace, vec2 point)
{
    if (!workspace->snapping)
        return vec_round(point);
    return vec_scale(vec_round(vec_scale(vec_sub(point, (vec2){TIE_BREAK, TIE_BREAK}), 1 / GRID)),
                     GRID);
}

/* Along one axis: the edge that the pointer is near, or else `otherwise`. */
static double edge_or(double otherwise, double pointer, double near, double size)
{
    if (pointer < near)
        return 0;
    return pointer > size - near ? size : otherwise;
}

/* A mouse near the world's edge means the very edge, which it cannot point at. */
static vec2 snap_corner(const struct workspace *workspace, vec2 point)
{
    vec2 at = workspace->pointer;
    double least = workspace->snapping && !workspace_is_by_keys(workspace) ? EDGE_REACH : 0;
    vec2 near = {real_max(2 * workspace->reach.x, least), real_max(2 * workspace->reach.y, least)};
    point = snap(workspace, point);
    return (vec2){edge_or(point.x, at.x, near.x, WORLD_WIDTH),
                  edge_or(point.y, at.y, near.y, WORLD_HEIGHT)};
}

static void stand(const struct workspace *workspace, struct level_piece *piece, double reach)
{
    if (workspace->snapping)
        shape_stand(workspace->draft.level, piece, reach);
}

struct level_piece workspace_next_piece(const struct workspace *workspace)
{
    enum tool tool = workspace->held.tool;
    struct level_piece piece =
        level_piece_new(workspace->held.kind, piece_tool_shape(workspace->held));
    if (workspace->activity != (tool == TOOL_POINT ? ACTIVITY_ARMED : ACTIVITY_DRAWING))
        return piece;
    if (tool == TOOL_POINT) {
        path_append(&piece.points, snap(workspace, workspace->pointer));
    } else if (tool == TOOL_BOX) {
        /* It covers every cell that the drag does. */
        struct bounds box = bounds_around(workspace->anchor, workspace->pointer, 0);
        vec2 low = snap(workspace, bounds_clamp(WORLD_BOUNDS, vec_sub(box.low, workspace->reach)));
        vec2 high =
            snap(workspace, bounds_clamp(WORLD_BOUNDS, vec_add(box.high, workspace->reach)));
        level_piece_set_box(&piece, low,
                            (vec2){real_max(high.x - low.x, GRID), real_max(high.y - low.y, GRID)});
    } else if (tool == TOOL_CIRCLE) {
        double unit = workspace->snapping ? GRID / 2 : 1;
        path_append(&piece.points, snap(workspace, workspace->anchor));
        piece.radius = real_max(
            round(vec_distance(workspace->anchor, workspace->pointer) / unit) * unit, GRID);
    } else if (tool == TOOL_LINE) {
        path_append(&piece.points, workspace->trace.points[0]);
        path_append(&piece.points, snap_corner(workspace, workspace->pointer));
    } else if (tool == TOOL_POLYGON) {
        piece.points = path_copy(&workspace->trace);
        path_append_distinct(&piece.points, snap_corner(workspace, workspace->pointer));
    } else {
        piece.points = shape_from_trace(&workspace->trace);
    }
    stand(workspace, &piece, STANDING_REACH);
    return piece;
}

/* Always from where the move began, so that snapping and limits never add up. */
static void follow_pointer(struct workspace *workspace)
{
    const struct level_piece *before =
        &workspace->draft.history.settled->sections[workspace->chosen.section]
             .items[workspace->chosen.index];
    struct level_piece *piece = workspace_piece(workspace, workspace->chosen);
    path_free(&piece->points);
    *piece = *before;
    piece->points = path_copy(&before->points);
    workspace->handle = workspace->grabbed_handle;
    vec2 by = vec_sub(workspace->pointer, workspace->anchor);
    vec2 steps = snap(workspace, by);
    if (vec_equal(steps, (vec2){0, 0}))
        return;
    if (workspace->handle == NO_HANDLE) {
        vec2 centre = level_piece_centre(piece);
        struct bounds allowed = bounds_union(WORLD_BOUNDS, (struct bounds){centre, centre});
        shape_move(piece,
                   vec_round(vec_sub(bounds_clamp(allowed, vec_add(centre, steps)), centre)));
        stand(workspace, piece, workspace_is_by_keys(workspace) ? GRID - 1 : STANDING_REACH);
        return;
    }
    vec2 from = shape_handle(piece, workspace->handle);
    vec2 to = snap_corner(workspace, vec_add(from, by));
    /* A corner that is off the grid stays so along an axis on which it has not been moved. */
    if (steps.x == 0)
        to.x = from.x;
    if (steps.y == 0)
        to.y = from.y;
    workspace->handle = shape_pull_handle(piece, workspace->handle, to);
}

void workspace_point(struct workspace *workspace, vec2 at, vec2 reach)
{
    workspace->pointer = bounds_clamp(WORLD_BOUNDS, at);
    workspace->reach = reach;
    if (workspace->activity == ACTIVITY_MOVING)
        follow_pointer(workspace);
    if (workspace->activity == ACTIVITY_DRAWING && workspace->held.tool == TOOL_FREEHAND)
        path_append_distinct(&workspace->trace, snap_corner(workspace, workspace->pointer));
}

static void begin_move(struct workspace *workspace)
{
    assert(workspace->chosen.any);
    workspace->activity = ACTIVITY_MOVING;
    workspace->anchor = workspace->pointer;
    workspace->grabbed_handle = workspace->handle;
}

void workspace_take_tool(struct workspace *workspace, struct piece_tool piece_tool)
{
    workspace_choose(workspace, (struct pick){0});
    workspace->held = piece_tool;
    workspace->activity = ACTIVITY_ARMED;
    workspace->tool_implied = false;
}

static void place(struct workspace *workspace, struct level_piece piece)
{
    if (piece.shape == SHAPE_POLYGON && piece.points.count < LEAST_CORNERS) {
        path_free(&piece.points);
        error_set(&workspace->refusal, "a shape needs at least 3 corners");
        workspace->refused = true;
        if (workspace->held.tool == TOOL_FREEHAND)
            workspace_cancel(workspace);
        return;
    }
    if (workspace->held.tool != TOOL_POINT && workspace->held.tool != TOOL_POLYGON)
        workspace->usual = workspace->held;
    workspace->activity = ACTIVITY_IDLE;
    workspace_add(workspace, piece);
}

void workspace_finish_shape(struct workspace *workspace)
{
    struct level_piece piece = workspace_next_piece(workspace);
    if (workspace->held.tool == TOOL_POLYGON)
        piece.points.count =
            workspace->trace.count; /* without the corner that follows the pointer */
    place(workspace, piece);
}

/* On the first corner or the last, it closes the polygon. */
static void add_corner(struct workspace *workspace)
{
    assert(workspace->held.tool == TOOL_POLYGON);
    const struct path *trace = &workspace->trace;
    vec2 corner = snap_corner(workspace, workspace->pointer);
    if (trace->count >= LEAST_CORNERS && (distance_to_pointer(workspace, trace->points[0]) < 1 ||
                                          vec_equal(corner, trace->points[trace->count - 1])))
        workspace_finish_shape(workspace);
    else
        path_append_distinct(&workspace->trace, corner);
}

static void press_while_idle(struct workspace *workspace)
{
    struct pick under = workspace_pick_under(workspace);
    int handle = handle_under(workspace);
    /* A handle must not steal a drag that is aimed at a dog or a hive, unless it is a corner. */
    if (handle != NO_HANDLE && under.any &&
        workspace_piece(workspace, under)->shape == SHAPE_POINT &&
        !shape_handle_is_corner(workspace_piece(workspace, workspace->chosen), handle))
        handle = NO_HANDLE;
    if (handle == NO_HANDLE)
        workspace_choose(workspace, under);
    workspace->handle = handle;
    if (!workspace->chosen.any) {
        workspace_take_tool(workspace, workspace->usual);
        workspace->tool_implied = true;
    } else if (!workspace_is_by_keys(workspace)) {
        begin_move(workspace);
    }
}

void workspace_press(struct workspace *workspace)
{
    if (workspace->activity == ACTIVITY_IDLE)
        press_while_idle(workspace);
    if (workspace->activity == ACTIVITY_ARMED && workspace->held.tool != TOOL_POINT) {
        workspace->activity = ACTIVITY_DRAWING;
        workspace->trace.count = 0;
        path_append(&workspace->trace, snap_corner(workspace, workspace->pointer));
    } else if (workspace->activity == ACTIVITY_DRAWING && workspace->held.tool == TOOL_POLYGON) {
        add_corner(workspace);
    } else if (workspace->activity != ACTIVITY_IDLE && workspace->activity != ACTIVITY_MOVING) {
        workspace_finish_shape(workspace);
    }
    workspace->anchor = workspace->pointer;
}

void workspace_release(struct workspace *workspace)
{
    if (workspace->activity == ACTIVITY_MOVING) {
        workspace->activity = ACTIVITY_IDLE;
        workspace_commit(workspace);
    }
    if (workspace->activity != ACTIVITY_DRAWING)
        return;
    /* After a mere click the shape goes on, until a second. */
    bool dragged = distance_to_pointer(workspace, workspace->anchor) > LEAST_DRAG ||
                   (workspace->held.tool == TOOL_FREEHAND && workspace->trace.count > 3);
    if (dragged && workspace->held.tool == TOOL_POLYGON)
        add_corner(workspace);
    else if (dragged)
        workspace_finish_shape(workspace);
    else if (workspace->tool_implied)
        workspace_cancel(workspace);
}

void workspace_step(struct workspace *workspace, vec2 by)
{
    const struct level_piece *piece = workspace_piece(workspace, workspace->chosen);
    if (piece != NULL && workspace->activity == ACTIVITY_IDLE) {
        workspace->pointer = bounds_clamp(
            WORLD_BOUNDS, workspace->handle == NO_HANDLE ? level_piece_centre(piece)
                                                         : shape_handle(piece, workspace->handle));
        begin_move(workspace);
    }
    vec2 to = vec_add(workspace->pointer, by);
    workspace_point(workspace, workspace->activity == ACTIVITY_MOVING ? to : snap(workspace, to),
                    (vec2){0, 0});
}

bool workspace_cancel(struct workspace *workspace)
{
    if (workspace->activity == ACTIVITY_MOVING) {
        draft_revert(&workspace->draft);
        workspace->handle = workspace->grabbed_handle;
    } else if (workspace->activity == ACTIVITY_IDLE) {
        if (!workspace->chosen.any)
            return false;
        workspace->chosen.any = workspace->handle != NO_HANDLE;
        workspace->handle = NO_HANDLE;
    }
    bool keeps_tool = workspace->activity == ACTIVITY_DRAWING && !workspace->tool_implied;
    workspace->activity = keeps_tool ? ACTIVITY_ARMED : ACTIVITY_IDLE;
    return true;
}
