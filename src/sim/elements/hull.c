#include "hull.h"

#include <stdlib.h>
#include <string.h>

#include "savethedog/base/memory.h"

#define CELL 8.0 /* units; with walls this thick, ends that look as if they meet are watertight */
enum { MARGIN_CELLS = 2 };

/* Mass per unit²: three times that of the usual line, which is how hard the line itself floats. */
#define WATER_DENSITY 0.0017
/* Shares of speed lost a second by the displaced water: a hull glides, but does not bob for long.
 */
#define GLIDING_DRAG 1.0
#define HEAVING_DRAG 12.0
#define ROCKING_DRAG 8.0

enum hull_cell { HULL_DRY, HULL_WET, HULL_WALL };

/* Columns of one row, from `first` up to but not including `end`. */
struct span {
    int first, end;
};

struct sim_hull {
    const struct solid *line;
    vec2 corner; /* in the line's frame */
    int columns, rows;
    uint8_t *cells;     /* enum hull_cell */
    struct span *under; /* for each row, the cells that are at least partly under the surface */
    int *queue;
    double surface;
    /* Forces act once the line has moved. Taken from where it is now, they would make it bob. */
    struct pose next;
};

static vec2 centre_of(const struct sim_hull *hull, int column, int row)
{
    return vec_add_scaled(hull->corner, (vec2){column + 0.5, row + 0.5}, CELL);
}

static void mark_wall(struct sim_hull *hull, struct capsule part)
{
    struct bounds box =
        bounds_around(vec_sub(part.a, hull->corner), vec_sub(part.b, hull->corner), CELL);
    for (int row = (int)(box.low.y / CELL); row <= (int)(box.high.y / CELL); row++)
        for (int column = (int)(box.low.x / CELL); column <= (int)(box.high.x / CELL); column++)
            if (segment_distance(part.a, part.b, centre_of(hull, column, row)) <= CELL)
                hull->cells[row * hull->columns + column] = HULL_WALL;
}

struct sim_hull *hull_create(const struct solid *line)
{
    struct bounds box = line->shape.nodes[0].box;
    box = bounds_around(box.low, box.high, MARGIN_CELLS * CELL);
    struct sim_hull *hull = memory_new(1, sizeof *hull);
    hull->line = line;
    hull->corner = box.low;
    hull->columns = (int)((box.high.x - box.low.x) / CELL) + 1;
    hull->rows = (int)((box.high.y - box.low.y) / CELL) + 1;
    size_t count = (size_t)hull->columns * (size_t)hull->rows;
    hull->cells = memory_new(count, sizeof *hull->cells);
    hull->under = memory_new((size_t)hull->rows, sizeof *hull->under);
    hull->queue = memory_new(count, sizeof *hull->queue);
    for (size_t i = 0; i < line->shape.count; i++)
        mark_wall(hull, line->shape.capsules[i]);
    return hull;
}

void hull_destroy(struct sim_hull *hull)
{
    if (hull == NULL)
        return;
    free(hull->cells);
    free(hull->under);
    free(hull->queue);
    free(hull);
}

void hull_keep(struct sim_hull *hull, struct snapshot *snapshot)
{
    snapshot_keep(snapshot, hull, sizeof *hull);
    snapshot_keep(snapshot, hull->under, (size_t)hull->rows * sizeof *hull->under);
    snapshot_keep(snapshot, hull->cells, (size_t)hull->columns * (size_t)hull->rows);
}

static uint8_t *row_of(const struct sim_hull *hull, int row)
{
    return &hull->cells[row * hull->columns];
}

/* The first column of a span that holds such a cell, or else its end. */
static int find(const uint8_t *row, struct span span, enum hull_cell cell)
{
    const uint8_t *found = memchr(row + span.first, (int)cell, (size_t)(span.end - span.first));
    return found != NULL ? (int)(found - row) : span.end;
}

static void drain(uint8_t *row, struct span span)
{
    for (int column = find(row, span, HULL_WET); column < span.end; column++)
        if (row[column] == HULL_WET)
            row[column] = HULL_DRY;
}

void hull_drain(struct sim_hull *hull)
{
    for (int row = 0; row < hull->rows; row++)
        drain(row_of(hull, row), (struct span){0, hull->columns});
}

/* From 0 for a cell that is clear of the water to 1 for one that is wholly under. */
static double share_under(const struct sim_hull *hull, int column, int row)
{
    double depth = pose_to_world(hull->next, centre_of(hull, column, row)).y - hull->surface;
    return real_clamp(depth / CELL + 0.5, 0, 1);
}

static bool is_under(const struct sim_hull *hull, int column, int row)
{
    return share_under(hull, column, row) > 0;
}

/* Depth changes steadily along a row, so the surface crosses it once at most. */
static struct span find_span_under(const struct sim_hull *hull, int row)
{
    int low = 0;
    int high = hull->columns - 1;
    bool starts_under = is_under(hull, low, row);
    if (starts_under == is_under(hull, high, row))
        return (struct span){0, starts_under ? hull->columns : 0};
    while (high - low > 1) {
        int middle = (low + high) / 2;
        if (is_under(hull, middle, row) == starts_under)
            low = middle;
        else
            high = middle;
    }
    return starts_under ? (struct span){0, high} : (struct span){high, hull->columns};
}

/* Drains what is above the surface, and wets the grid's edge below it. */
static void meet_surface(struct sim_hull *hull, int row)
{
    struct span under = hull->under[row] = find_span_under(hull, row);
    uint8_t *cells = row_of(hull, row);
    drain(cells, (struct span){0, under.first});
    drain(cells, (struct span){under.end, hull->columns});
    if (under.first == under.end)
        return;
    if (row == 0 || row == hull->rows - 1)
        memset(cells + under.first, HULL_WET, (size_t)(under.end - under.first));
    if (under.first == 0)
        cells[0] = HULL_WET;
    if (under.end == hull->columns)
        cells[hull->columns - 1] = HULL_WET;
}

static bool can_fill(const struct sim_hull *hull, int cell)
{
    if (hull->cells[cell] != HULL_DRY)
        return false;
    struct span under = hull->under[cell / hull->columns];
    return cell % hull->columns >= under.first && cell % hull->columns < under.end;
}

/* What can still fill is not on the grid's edge, so it has all four neighbours. */
static void fill_from(struct sim_hull *hull, int start)
{
    const int steps[] = {-1, 1, -hull->columns, hull->columns};
    size_t queued = 0;
    hull->cells[start] = HULL_WET;
    hull->queue[queued++] = start;
    while (queued > 0) {
        int from = hull->queue[--queued];
        for (size_t i = 0; i < COUNT_OF(steps); i++)
            if (can_fill(hull, from + steps[i])) {
                hull->cells[from + steps[i]] = HULL_WET;
                hull->queue[queued++] = from + steps[i];
            }
    }
}

static void let_water_in(struct sim_hull *hull, int row)
{
    const uint8_t *cells = row_of(hull, row);
    struct span under = hull->under[row];
    for (int column = find(cells, under, HULL_DRY); column < under.end; column++) {
        const uint8_t *cell = &cells[column];
        if (*cell == HULL_DRY &&
            (cell[-1] == HULL_WET || cell[1] == HULL_WET || cell[-hull->columns] == HULL_WET ||
             cell[hull->columns] == HULL_WET))
            fill_from(hull, row * hull->columns + column);
    }
}

void hull_flood(struct sim_hull *hull, double surface)
{
    hull->surface = surface;
    hull->next = solid_pose_after(hull->line, SIM_TICK_SECONDS);
    for (int row = 0; row < hull->rows; row++)
        meet_surface(hull, row);
    for (int row = 0; row < hull->rows; row++)
        let_water_in(hull, row);
}

void hull_float(const struct sim_hull *hull, struct solid *line, const struct level_piece *pool,
                double gravity)
{
    struct bounds extent = level_piece_bounds(pool);
    extent = bounds_around(extent.low, extent.high, CELL);
    double displaced = 0;
    vec2 centre = {0, 0};
    for (int row = 0; row < hull->rows; row++) {
        const uint8_t *cells = row_of(hull, row);
        struct span under = hull->under[row];
        for (int column = find(cells, under, HULL_DRY); column < under.end; column++) {
            if (cells[column] != HULL_DRY)
                continue;
            vec2 at = pose_to_world(line->pose, centre_of(hull, column, row));
            vec2 sunk = {at.x, real_max(at.y, hull->surface + 1)};
            if (!bounds_contain(extent, sunk) || !level_piece_contains(pool, sunk))
                continue;
            double mass = share_under(hull, column, row) * CELL * CELL * WATER_DENSITY;
            displaced += mass;
            centre = vec_add_scaled(centre, at, mass);
        }
    }
    if (displaced == 0)
        return;
    centre = vec_scale(centre, 1 / displaced);
    vec2 velocity = solid_velocity_at(line, centre);
    /* No more drag than the line's own mass can take in a tick without turning round. */
    double dragged = real_min(displaced, 2 * line->mass);
    double weight = displaced * gravity;
    solid_push(line, centre,
               (vec2){-GLIDING_DRAG * dragged * velocity.x,
                      -HEAVING_DRAG * dragged * velocity.y - weight});
    double share = real_min(dragged / line->mass, 1);
    if (line->nails == NAILS_SEVERAL) /* its moment is infinite */
        return;
    line->torque += -ROCKING_DRAG * share * line->moment * engine_body_motion(line->body).spin;
}

static enum hull_cell cell_at(const struct sim_hull *hull, vec2 point)
{
    if (hull == NULL || hull->line->gone)
        return HULL_WET;
    vec2 at = vec_scale(vec_sub(pose_to_local(hull->line->pose, point), hull->corner), 1 / CELL);
    if (at.x < 0 || at.y < 0 || at.x >= hull->columns || at.y >= hull->rows)
        return HULL_WET;
    return hull->cells[(int)at.y * hull->columns + (int)at.x];
}

bool hull_shelters(const struct sim_hull *hull, vec2 point)
{
    return cell_at(hull, point) != HULL_WET;
}

bool sim_hull_is_dry_at(const struct sim_hull *hull, vec2 point)
{
    return cell_at(hull, point) == HULL_DRY;
}
