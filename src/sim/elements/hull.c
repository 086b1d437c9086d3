#include "hull.h"

#include <stdlib.h>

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

struct sim_hull {
    const struct solid *line;
    vec2 corner; /* in the line's frame */
    int columns, rows;
    uint8_t *cells; /* enum hull_cell */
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
    free(hull->queue);
    free(hull);
}

void hull_keep(struct sim_hull *hull, struct snapshot *snapshot)
{
    snapshot_keep(snapshot, hull, sizeof *hull);
    snapshot_keep(snapshot, hull->cells, (size_t)hull->columns * (size_t)hull->rows);
}

void hull_drain(struct sim_hull *hull)
{
    for (int cell = 0; cell < hull->columns * hull->rows; cell++)
        if (hull->cells[cell] == HULL_WET)
            hull->cells[cell] = HULL_DRY;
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

/* Drains what is above the surface. Returns the number of cells queued as sources of water. */
static size_t find_sources(struct sim_hull *hull)
{
    size_t queued = 0;
    for (int row = 0; row < hull->rows; row++)
        for (int column = 0; column < hull->columns; column++) {
            int cell = row * hull->columns + column;
            bool is_outside =
                row == 0 || column == 0 || row == hull->rows - 1 || column == hull->columns - 1;
            if (hull->cells[cell] != HULL_WET && !is_outside)
                continue;
            hull->cells[cell] = is_under(hull, column, row) ? HULL_WET : HULL_DRY;
            if (hull->cells[cell] == HULL_WET)
                hull->queue[queued++] = cell;
        }
    return queued;
}

void hull_flood(struct sim_hull *hull, double surface)
{
    hull->surface = surface;
    hull->next = solid_pose_after(hull->line, SIM_TICK_SECONDS);
    int count = hull->columns * hull->rows;
    /* A step off one side comes in at the other, where the water outside has been already. */
    const int steps[] = {-1, 1, -hull->columns, hull->columns};
    size_t queued = find_sources(hull);
    while (queued > 0) {
        int from = hull->queue[--queued];
        for (size_t i = 0; i < COUNT_OF(steps); i++) {
            int cell = from + steps[i];
            if (cell < 0 || cell >= count || hull->cells[cell] != HULL_DRY ||
                !is_under(hull, cell % hull->columns, cell / hull->columns))
                continue;
            hull->cells[cell] = HULL_WET;
            hull->queue[queued++] = cell;
        }
    }
}

void hull_float(const struct sim_hull *hull, struct solid *line, const struct level_piece *pool,
                double gravity)
{
    double displaced = 0;
    vec2 centre = {0, 0};
    for (int row = 0; row < hull->rows; row++)
        for (int column = 0; column < hull->columns; column++) {
            if (hull->cells[row * hull->columns + column] != HULL_DRY ||
                !is_under(hull, column, row))
                continue;
            vec2 at = pose_to_world(line->pose, centre_of(hull, column, row));
            if (!level_piece_contains(pool, (vec2){at.x, real_max(at.y, hull->surface + 1)}))
                continue;
            double mass = share_under(hull, column, row) * CELL * CELL * WATER_DENSITY;
            displaced += mass;
            centre = vec_add_scaled(centre, at, mass);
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
