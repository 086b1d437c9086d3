/* The pointer's gestures: choosing, moving, reshaping and drawing. */
#include "desk.h"

#define MAGNET 48.0   /* units; a row and a half at 80x24 */
#define TIE_BREAK 3.0 /* a cell's centre lies midway between grid lines, and must pick one */

struct desk desk_start(struct draft draft)
{
    return (struct desk){.draft = draft,
                         .held = {KIND_GROUND, TOOL_BOX},
                         .usual = {KIND_GROUND, TOOL_BOX},
                         .handle = NO_HANDLE,
                         .snapping = true,
                         .pointer = {WORLD_WIDTH / 2, WORLD_HEIGHT / 2},
                         .reach = {GRID / 2, GRID}};
}

void desk_free(struct desk *desk)
{
    draft_free(&desk->draft);
    path_free(&desk->trace);
    backdrop_free(&desk->backdrop);
}

struct level_piece *desk_piece(const struct desk *desk, struct pick pick)
{
    return pick.any ? &desk->draft.level->sections[pick.section].items[pick.index] : NULL;
}

static double area_of(struct bounds box)
{
    return (box.high.x - box.low.x) * (box.high.y - box.low.y);
}

struct pick desk_pick_under(const struct desk *desk)
{
    struct pick best = {0};
    double least = INFINITY;
    for (enum level_section section = 0; section < LEVEL_SECTION_COUNT; section++) {
        const struct level_pieces *pieces = &desk->draft.level->sections[section];
        for (size_t i = 0; i < pieces->count; i++) {
            struct bounds box = shape_extent(&pieces->items[i]);
            vec2 size = vec_sub(box.high, box.low);
            /* What is thinner than a cell could fall between two of the mouse's positions. */
            double reach = real_min(size.x, size.y) < 2 * desk->reach.y ? desk->reach.x : 0;
            if (area_of(box) <= least && shape_is_under(&pieces->items[i], desk->pointer, reach)) {
                least = area_of(box);
                best = (struct pick){true, section, i};
            }
        }
    }
    return best;
}

bool desk_shows_handle(const struct desk *desk, int handle)
{
    const struct level_piece *piece = desk_piece(desk, desk->chosen);
    if (handle == desk->handle || shape_handle_is_corner(piece, handle))
        return true;
    struct capsule side = polygon_edge(&piece->points, (size_t)handle / 2);
    return vec_distance(side.a, side.b) >= 6 * GRID;
}

/* In cells, roughly. */
static double distance_to_pointer(const struct desk *desk, vec2 point)
{
    vec2 gap = vec_sub(bounds_clamp(WORLD_BOUNDS, point), desk->pointer);
    return vec_length((vec2){gap.x / real_max(3 * desk->reach.x, GRID),
                             gap.y / real_max(1.7 * desk->reach.y, GRID)});
}

static int handle_under(const struct desk *desk)
{
    const struct level_piece *piece = desk_piece(desk, desk->chosen);
    if (piece == NULL)
        return NO_HANDLE;
    /* The middle of even the smallest piece moves it. */
    double least = real_min(distance_to_pointer(desk, level_piece_centre(piece)), 1);
    int best = NO_HANDLE;
    for (int handle = 0; handle < shape_handle_count(piece); handle++) {
        double distance = distance_to_pointer(desk, shape_handle(piece, handle));
        if (distance < least && desk_shows_handle(desk, handle)) {
            least = distance;
            best = handle;
        }
    }
    return best;
}

static vec2 snap(const struct desk *desk, vec2 point)
{
    if (!desk->snapping)
        return vec_round(point);
    return vec_scale(vec_round(vec_scale(vec_sub(point, (vec2){TIE_BREAK, TIE_BREAK}), 1 / GRID)),
                     GRID);
}

/* A mouse near the world's edge means the very edge, which it cannot point at. */
static vec2 snap_corner(const struct desk *desk, vec2 point)
{
    vec2 at = desk->pointer;
    double least = desk->snapping && !desk_is_by_keys(desk) ? 1.25 * GRID : 0;
    vec2 near = {real_max(2 * desk->reach.x, least), real_max(2 * desk->reach.y, least)};
    point = snap(desk, point);
    return (vec2){at.x < near.x                 ? 0
                  : at.x > WORLD_WIDTH - near.x ? WORLD_WIDTH
                                                : point.x,
                  at.y < near.y                  ? 0
                  : at.y > WORLD_HEIGHT - near.y ? WORLD_HEIGHT
                                                 : point.y};
}

enum level_shape stencil_shape(struct stencil stencil)
{
    return stencil.tool == TOOL_FREEHAND ? SHAPE_POLYGON : (enum level_shape)stencil.tool;
}

bool stencil_fits(struct stencil stencil)
{
    return level_kinds[stencil.kind].shapes >> stencil_shape(stencil) & 1U;
}

static void append_if_new(struct path *path, vec2 point)
{
    if (path->count == 0 || !vec_equal(path->points[path->count - 1], point))
        path_append(path, point);
}

static void stand(const struct desk *desk, struct level_piece *piece, double reach)
{
    if (desk->snapping)
        shape_stand(desk->draft.level, piece, reach);
}

struct level_piece desk_next_piece(const struct desk *desk)
{
    enum tool tool = desk->held.tool;
    struct level_piece piece = level_piece_new(desk->held.kind, stencil_shape(desk->held));
    if (desk->activity != (tool == TOOL_POINT ? DESK_ARMED : DESK_DRAWING))
        return piece;
    if (tool == TOOL_POINT) {
        path_append(&piece.points, snap(desk, desk->pointer));
    } else if (tool == TOOL_BOX) {
        /* It covers every cell that the drag does. */
        struct bounds box = bounds_around(desk->anchor, desk->pointer, 0);
        vec2 low = snap(desk, bounds_clamp(WORLD_BOUNDS, vec_sub(box.low, desk->reach)));
        vec2 high = snap(desk, bounds_clamp(WORLD_BOUNDS, vec_add(box.high, desk->reach)));
        level_piece_set_box(&piece, low,
                            (vec2){real_max(high.x - low.x, GRID), real_max(high.y - low.y, GRID)});
    } else if (tool == TOOL_CIRCLE) {
        double unit = desk->snapping ? GRID / 2 : 1;
        path_append(&piece.points, snap(desk, desk->anchor));
        piece.radius =
            real_max(round(vec_distance(desk->anchor, desk->pointer) / unit) * unit, GRID);
    } else if (tool == TOOL_POLYGON) {
        piece.points = path_copy(&desk->trace);
        append_if_new(&piece.points, snap_corner(desk, desk->pointer));
    } else {
        piece.points = shape_from_trace(&desk->trace);
    }
    stand(desk, &piece, MAGNET);
    return piece;
}

/* Always from where the move began, so that snapping and limits never add up. */
static void follow_pointer(struct desk *desk)
{
    const struct level_piece *before =
        &desk->draft.history.settled->sections[desk->chosen.section].items[desk->chosen.index];
    struct level_piece *piece = desk_piece(desk, desk->chosen);
    path_free(&piece->points);
    *piece = *before;
    piece->points = path_copy(&before->points);
    desk->handle = desk->grabbed_handle;
    vec2 by = vec_sub(desk->pointer, desk->anchor);
    vec2 steps = snap(desk, by);
    if (vec_equal(steps, (vec2){0, 0}))
        return;
    if (desk->handle == NO_HANDLE) {
        vec2 centre = level_piece_centre(piece);
        struct bounds allowed = bounds_union(WORLD_BOUNDS, (struct bounds){centre, centre});
        shape_move(piece,
                   vec_round(vec_sub(bounds_clamp(allowed, vec_add(centre, steps)), centre)));
        stand(desk, piece, desk_is_by_keys(desk) ? GRID - 1 : MAGNET);
        return;
    }
    vec2 from = shape_handle(piece, desk->handle);
    vec2 to = snap_corner(desk, vec_add(from, by));
    desk->handle = shape_pull_handle(
        piece, desk->handle, (vec2){steps.x != 0 ? to.x : from.x, steps.y != 0 ? to.y : from.y});
}

void desk_point(struct desk *desk, vec2 at, vec2 reach)
{
    desk->pointer = bounds_clamp(WORLD_BOUNDS, at);
    desk->reach = reach;
    if (desk->activity == DESK_MOVING)
        follow_pointer(desk);
    if (desk->activity == DESK_DRAWING && desk->held.tool == TOOL_FREEHAND)
        append_if_new(&desk->trace, snap_corner(desk, desk->pointer));
}

static void begin_move(struct desk *desk)
{
    desk->activity = DESK_MOVING;
    desk->anchor = desk->pointer;
    desk->grabbed_handle = desk->handle;
}

void desk_take_tool(struct desk *desk, struct stencil stencil)
{
    desk_choose(desk, (struct pick){0});
    desk->held = stencil;
    desk->activity = DESK_ARMED;
    desk->unasked = false;
}

static void place(struct desk *desk, struct level_piece piece)
{
    if (piece.shape == SHAPE_POLYGON && piece.points.count < 3) {
        path_free(&piece.points);
        desk->refused = !error_set(&desk->refusal, "a shape needs at least 3 corners");
        if (desk->held.tool == TOOL_FREEHAND)
            desk_cancel(desk);
        return;
    }
    if (desk->held.tool != TOOL_POINT && desk->held.tool != TOOL_POLYGON)
        desk->usual = desk->held;
    desk->activity = DESK_IDLE;
    desk_add(desk, piece);
}

void desk_finish_shape(struct desk *desk)
{
    struct level_piece piece = desk_next_piece(desk);
    if (desk->held.tool == TOOL_POLYGON)
        piece.points.count = desk->trace.count; /* without the corner that follows the pointer */
    place(desk, piece);
}

/* On the first corner or the last, it closes the polygon. */
static void add_corner(struct desk *desk)
{
    const struct path *trace = &desk->trace;
    vec2 corner = snap_corner(desk, desk->pointer);
    if (trace->count >= 3 && (distance_to_pointer(desk, trace->points[0]) < 1 ||
                              vec_equal(corner, trace->points[trace->count - 1])))
        desk_finish_shape(desk);
    else
        append_if_new(&desk->trace, corner);
}

static void press_while_idle(struct desk *desk)
{
    struct pick under = desk_pick_under(desk);
    int handle = handle_under(desk);
    /* A handle must not steal a drag that is aimed at a dog or a hive, unless it is a corner. */
    if (handle != NO_HANDLE && under.any && desk_piece(desk, under)->shape == SHAPE_POINT &&
        !shape_handle_is_corner(desk_piece(desk, desk->chosen), handle))
        handle = NO_HANDLE;
    if (handle == NO_HANDLE)
        desk_choose(desk, under);
    desk->handle = handle;
    if (!desk->chosen.any) {
        desk_take_tool(desk, desk->usual);
        desk->unasked = true;
    } else if (!desk_is_by_keys(desk)) {
        begin_move(desk);
    }
}

void desk_press(struct desk *desk)
{
    if (desk->activity == DESK_IDLE)
        press_while_idle(desk);
    if (desk->activity == DESK_ARMED && desk->held.tool != TOOL_POINT) {
        desk->activity = DESK_DRAWING;
        desk->trace.count = 0;
        path_append(&desk->trace, snap_corner(desk, desk->pointer));
    } else if (desk->activity == DESK_DRAWING && desk->held.tool == TOOL_POLYGON) {
        add_corner(desk);
    } else if (desk->activity != DESK_IDLE && desk->activity != DESK_MOVING) {
        desk_finish_shape(desk);
    }
    desk->anchor = desk->pointer;
}

void desk_release(struct desk *desk)
{
    if (desk->activity == DESK_MOVING) {
        desk->activity = DESK_IDLE;
        desk_commit(desk);
    }
    if (desk->activity != DESK_DRAWING)
        return;
    /* After a mere click the shape goes on, until a second. */
    bool dragged = distance_to_pointer(desk, desk->anchor) > 0.6 ||
                   (desk->held.tool == TOOL_FREEHAND && desk->trace.count > 3);
    if (dragged && desk->held.tool == TOOL_POLYGON)
        add_corner(desk);
    else if (dragged)
        desk_finish_shape(desk);
    else if (desk->unasked)
        desk_cancel(desk);
}

void desk_step(struct desk *desk, vec2 by)
{
    const struct level_piece *piece = desk_piece(desk, desk->chosen);
    if (piece != NULL && desk->activity == DESK_IDLE) {
        desk->pointer = bounds_clamp(WORLD_BOUNDS, desk->handle == NO_HANDLE
                                                       ? level_piece_centre(piece)
                                                       : shape_handle(piece, desk->handle));
        begin_move(desk);
    }
    vec2 to = vec_add(desk->pointer, by);
    desk_point(desk, desk->activity == DESK_MOVING ? to : snap(desk, to), (vec2){0, 0});
}

bool desk_cancel(struct desk *desk)
{
    if (desk->activity == DESK_MOVING) {
        draft_revert(&desk->draft);
        desk->handle = desk->grabbed_handle;
    } else if (desk->activity == DESK_IDLE) {
        if (!desk->chosen.any)
            return false;
        desk->chosen.any = desk->handle != NO_HANDLE;
        desk->handle = NO_HANDLE;
    }
    desk->activity = desk->activity == DESK_DRAWING && !desk->unasked ? DESK_ARMED : DESK_IDLE;
    return true;
}
