#include "outlook.h"

#include "material.h"
#include "savethedog/base/memory.h"
#include "savethedog/canvas/draw.h"
#include "savethedog/render/scene.h"

/* In squares. */
enum { LEAST_WALL = 4, LEAST_ROOF = 3, MOST_SKYLIGHT = 36, LEAST_DEPTH = 4 };

static bool is_square(const struct outlook *outlook, int column, int row, enum square square)
{
    if (column < 0 || row < 0 || column >= OUTLOOK_COLUMNS || row >= OUTLOOK_ROWS)
        return false;
    return outlook->squares[row][column] == square;
}

/* A post is no wall, since the view goes on behind it. The world's edge is one. */
static bool is_wall(const struct outlook *outlook, int column, int row, int way)
{
    for (int i = 0; i < LEAST_WALL; i++, column += way)
        if (column >= 0 && column < OUTLOOK_COLUMNS &&
            !is_square(outlook, column, row, SQUARE_SOLID))
            return false;
    return true;
}

/* Marks each stretch of air in a row that lies between walls and has little sky above it. */
static void mark_confined(struct outlook *outlook, int row, const int *solids_above)
{
    int end = 0;
    for (int first = 0; first < OUTLOOK_COLUMNS; first = end + 1) {
        int skylight = 0;
        for (end = first; is_square(outlook, end, row, SQUARE_OPEN); end++)
            skylight += solids_above[end] < LEAST_ROOF;
        bool runs_off = (first == 0 && solids_above[0] < LEAST_ROOF) ||
                        (end == OUTLOOK_COLUMNS && solids_above[end - 1] < LEAST_ROOF);
        if (skylight > MOST_SKYLIGHT || runs_off || !is_wall(outlook, first - 1, row, -1) ||
            !is_wall(outlook, end, row, 1))
            continue;
        for (int column = first; column < end; column++)
            outlook->squares[row][column] = SQUARE_HOLLOW;
    }
}

struct grid_point {
    int column, row;
};

/* Numbers the hollow whose first square this is, or opens it if it is a mere dip or an arch. */
static void survey_hollow(struct outlook *outlook, struct grid_point start)
{
    static const struct grid_point steps[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    struct grid_point found[OUTLOOK_ROWS * OUTLOOK_COLUMNS];
    size_t count = 0;
    int number = ++outlook->hollow_count;
    int depth = 0;
    int mouth = 0;
    bool opens_below = false;
    found[count++] = start;
    outlook->hollows[start.row][start.column] = number;
    for (size_t i = 0; i < count; i++) {
        struct grid_point at = found[i];
        depth = int_max(depth, at.row - start.row + 1);
        mouth += is_square(outlook, at.column, at.row - 1, SQUARE_OPEN);
        opens_below |= is_square(outlook, at.column, at.row + 1, SQUARE_OPEN);
        for (size_t k = 0; k < COUNT_OF(steps); k++) {
            struct grid_point next = {at.column + steps[k].column, at.row + steps[k].row};
            if (is_square(outlook, next.column, next.row, SQUARE_HOLLOW) &&
                outlook->hollows[next.row][next.column] == 0) {
                outlook->hollows[next.row][next.column] = number;
                found[count++] = next;
            }
        }
    }
    if (!opens_below && depth >= int_max(LEAST_DEPTH, mouth / 3))
        return;
    outlook->hollow_count--;
    for (size_t i = 0; i < count; i++) {
        outlook->squares[found[i].row][found[i].column] = SQUARE_OPEN;
        outlook->hollows[found[i].row][found[i].column] = 0;
    }
}

struct outlook *outlook_of(const struct level *level)
{
    struct outlook *outlook = memory_new(1, sizeof *outlook);
    bool covered[OUTLOOK_ROWS * OUTLOOK_COLUMNS] = {false};
    struct viewport grid = {
        .area = {0, 0, OUTLOOK_COLUMNS / CELL_DOTS_WIDE, OUTLOOK_ROWS / CELL_DOTS_HIGH},
        .scale = 1.0 / OUTLOOK_SQUARE};
    material_mark_covered(grid, level, KIND_GROUND, covered);
    material_mark_covered(grid, level, KIND_ICE, covered);
    int solids_above[OUTLOOK_COLUMNS] = {0};
    for (int row = 0; row < OUTLOOK_ROWS; row++) {
        for (int column = 0; column < OUTLOOK_COLUMNS; column++)
            if (covered[row * OUTLOOK_COLUMNS + column]) {
                outlook->squares[row][column] = SQUARE_SOLID;
                solids_above[column]++;
            }
        mark_confined(outlook, row, solids_above);
    }
    for (int row = 0; row < OUTLOOK_ROWS; row++)
        for (int column = 0; column < OUTLOOK_COLUMNS; column++)
            if (is_square(outlook, column, row, SQUARE_HOLLOW) &&
                outlook->hollows[row][column] == 0)
                survey_hollow(outlook, (struct grid_point){column, row});
    return outlook;
}

bool outlook_is_open(const struct outlook *outlook, vec2 point)
{
    return is_square(outlook, (int)real_clamp(point.x / OUTLOOK_SQUARE, 0, OUTLOOK_COLUMNS - 1),
                     (int)real_clamp(point.y / OUTLOOK_SQUARE, 0, OUTLOOK_ROWS - 1), SQUARE_OPEN);
}

bool outlook_has_overhang(const struct outlook *outlook, double height)
{
    int row = (int)(height / OUTLOOK_SQUARE);
    int roofed = 0;
    for (int column = 0; column < OUTLOOK_COLUMNS; column++) {
        int solids = 0;
        for (int above = 0; above < row; above++)
            solids += is_square(outlook, column, above, SQUARE_SOLID);
        roofed += solids >= LEAST_ROOF && is_square(outlook, column, row, SQUARE_OPEN);
    }
    return roofed >= LEAST_WALL;
}

/* The colour that is commonest along the first row of a hollow that has open air above it. */
static colour colour_at_mouth(const struct outlook *outlook, const struct painter *painter,
                              int hollow, colour otherwise)
{
    int votes[UINT8_MAX + 1] = {0};
    int most = 0;
    colour commonest = otherwise;
    for (int row = 0; row < OUTLOOK_ROWS && most == 0; row++)
        for (int column = 0; column < OUTLOOK_COLUMNS; column++) {
            if (outlook->hollows[row][column] != hollow ||
                is_square(outlook, column, row - 1, SQUARE_SOLID))
                continue;
            vec2 above = {column + 0.5, real_max(row - 0.5, 0.5)};
            vec2 cell = viewport_to_cells(&painter->viewport, vec_scale(above, OUTLOOK_SQUARE));
            if (!area_contains(painter->canvas->clip, (int)cell.x, (int)cell.y))
                continue;
            colour seen = canvas_cell(painter->canvas, (int)cell.x, (int)cell.y)->ground;
            if (++votes[colour_full(seen)] > most) {
                most++;
                commonest = seen;
            }
        }
    return commonest;
}

/* It reaches under the ground all round, which is not made of squares, and past the world's edge.
 */
static struct bounds bounds_of_stretch(const struct outlook *outlook, int first, int end, int row)
{
    const double beyond = 1e5; /* squares */
    bool under_sky = false;
    for (int column = first; column < end; column++)
        under_sky |= is_square(outlook, column, row - 1, SQUARE_OPEN);
    vec2 low = {first > 0 ? first - 2 : -beyond, under_sky ? row : row - 1};
    vec2 high = {end < OUTLOOK_COLUMNS ? end + 2 : beyond,
                 row + 1 < OUTLOOK_ROWS ? row + 2 : beyond};
    return (struct bounds){vec_scale(low, OUTLOOK_SQUARE), vec_scale(high, OUTLOOK_SQUARE)};
}

static void paint_hollow(const struct outlook *outlook, const struct painter *painter, int hollow,
                         colour air)
{
    const double gloom = 0.3;       /* the share of the light that is lost, in 24 bits */
    const double gloom_depth = 320; /* units */
    colour shades[] = {air, colour_with_rgb(air, colour_true(colour_mix(air, COLOUR_DARK, gloom)))};
    double top = INFINITY;
    for (int row = 0; row < OUTLOOK_ROWS; row++) {
        int end = 0;
        for (int first = 0; first < OUTLOOK_COLUMNS; first = end + 1) {
            end = first;
            while (end < OUTLOOK_COLUMNS && outlook->hollows[row][end] == hollow)
                end++;
            if (end == first)
                continue;
            top = real_min(top, row * OUTLOOK_SQUARE);
            paint_gradient(painter, figure_box(bounds_of_stretch(outlook, first, end, row)),
                           (struct paint){.layer = LAYER_SKY},
                           (struct gradient){shades, COUNT_OF(shades), top, top + gloom_depth});
        }
    }
}

/* In a cave, the blue of its mouth would be taken for water. */
static bool is_cave(const struct outlook *outlook, int hollow)
{
    int squares = 0;
    int roofed = 0;
    for (int column = 0; column < OUTLOOK_COLUMNS; column++) {
        if (outlook->hollows[OUTLOOK_ROWS - 1][column] == hollow)
            return false; /* it has no floor */
        bool has_roof = false;
        for (int row = 0; row < OUTLOOK_ROWS; row++) {
            has_roof |= is_square(outlook, column, row, SQUARE_SOLID);
            squares += outlook->hollows[row][column] == hollow;
            roofed += outlook->hollows[row][column] == hollow && has_roof;
        }
    }
    return 2 * roofed > squares;
}

void outlook_paint_hollows(const struct outlook *outlook, const struct painter *painter,
                           colour underground)
{
    if (outlook->hollow_count > 0)
        canvas_finish(painter->canvas); /* so that the mouths can be read */
    for (int hollow = 1; hollow <= outlook->hollow_count; hollow++)
        paint_hollow(outlook, painter, hollow,
                     is_cave(outlook, hollow)
                         ? underground
                         : colour_at_mouth(outlook, painter, hollow, underground));
}

static bool is_bottomless(const struct outlook *outlook, const struct level *level, int column)
{
    const struct level_pieces *hazards = &level->sections[LEVEL_HAZARDS];
    vec2 bottom = {(column + 0.5) * OUTLOOK_SQUARE, WORLD_HEIGHT - OUTLOOK_SQUARE / 2.0};
    for (size_t i = 0; i < hazards->count; i++)
        if (level_piece_contains(&hazards->items[i], bottom))
            return false;
    return !is_square(outlook, column, OUTLOOK_ROWS - 1, SQUARE_SOLID);
}

/* The sign of a drop, since darkness alone could be a black floor. */
static void mark_way_out(const struct painter *painter, int first, int end)
{
    enum { SPACING = 8 }; /* squares */
    int count = int_max((end - first) / SPACING, 1);
    if (painter->viewport.scale < SCENE_READABLE_SCALE || end - first < SPACING / 2)
        return;
    for (int i = 0; i < count; i++) {
        vec2 at = {first + (end - first) * (i + 0.5) / count, OUTLOOK_ROWS - 0.5};
        draw_glyph(painter, vec_scale(at, OUTLOOK_SQUARE), L'↓',
                   (struct brush){COLOUR(245, WHITE), LAYER_SKY});
    }
}

void outlook_darken_pits(const struct outlook *outlook, const struct painter *painter,
                         const struct level *level)
{
    enum { DARKENED_ROWS = 12 };
    const double darkest = 0.92;
    const double least_rounded = 0.2; /* less would change a hue, and not darken it */
    /* No thinner than a cell, so that the cells stay blank. */
    int band_rows = OUTLOOK_SQUARE * painter->viewport.scale < CELL_DOTS_HIGH ? 2 : 1;
    for (int row = OUTLOOK_ROWS - DARKENED_ROWS; row < OUTLOOK_ROWS; row += band_rows) {
        int rows_below = OUTLOOK_ROWS - row - band_rows;
        double depth = 1 - (double)rows_below / DARKENED_ROWS;
        struct veil gloom = {COLOUR_RGB(0x080a14, 232, BLACK), darkest * depth * depth, LAYER_SKY,
                             .rounds = true};
        if (painter->canvas->look.colours == 256 && gloom.strength < least_rounded)
            continue;
        int end = 0;
        for (int first = 0; first < OUTLOOK_COLUMNS; first = end + 1) {
            int bottomless = 0;
            for (end = first; end < OUTLOOK_COLUMNS && outlook->squares[row][end] != SQUARE_SOLID;
                 end++)
                bottomless += is_bottomless(outlook, level, end);
            if (2 * bottomless <= end - first)
                continue;
            struct bounds stretch = bounds_of_stretch(outlook, first, end, row);
            stretch.low.y = row * OUTLOOK_SQUARE;
            stretch.high.y = (row + band_rows) * OUTLOOK_SQUARE;
            if (rows_below == 0)
                stretch.high.y = 2 * WORLD_HEIGHT; /* through a tall window's margin */
            paint_veil(painter, figure_box(stretch), gloom);
            if (rows_below == 0)
                mark_way_out(painter, first, end);
        }
    }
}
