#include "outlook.h"

#include <string.h>

#include "material.h"
#include "savethedog/base/memory.h"

/* In squares. */
enum {
    LEAST_WALL = 4,
    LEAST_ROOF = 3,
    MOST_SKYLIGHT = 36,
    LEAST_DEPTH = 4,
    WIDEST_SHAFT = 20,
    WIDEST_TRENCH = 34,
    WIDEST_NOTCH = 6
};

/* A post is no wall, since the view goes on behind it. The world's edge is one. */
static bool is_wall(const struct outlook *outlook, int column, int row, int way)
{
    for (int i = 0; i < LEAST_WALL; i++, column += way)
        if (column >= 0 && column < OUTLOOK_COLUMNS &&
            !outlook_square_is(outlook, column, row, SQUARE_SOLID))
            return false;
    return true;
}

/* Marks each stretch of air in a row that lies between walls and has little sky above it. */
static void mark_confined(struct outlook *outlook, int row, const int *solids_above)
{
    int end = 0;
    for (int first = 0; first < OUTLOOK_COLUMNS; first = end + 1) {
        int skylight = 0;
        for (end = first; outlook_square_is(outlook, end, row, SQUARE_OPEN); end++)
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

/* Opens the hollow whose first square this is, if it is a dip, a valley or an arch. */
static void survey_hollow(struct outlook *outlook, struct grid_point start,
                          bool surveyed[OUTLOOK_ROWS][OUTLOOK_COLUMNS])
{
    static const struct grid_point steps[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    struct grid_point found[OUTLOOK_ROWS * OUTLOOK_COLUMNS];
    size_t count = 0;
    int depth = 0;
    int mouth = 0;
    bool opens_below = false;
    found[count++] = start;
    surveyed[start.row][start.column] = true;
    for (size_t i = 0; i < count; i++) {
        struct grid_point at = found[i];
        depth = int_max(depth, at.row - start.row + 1);
        mouth += outlook_square_is(outlook, at.column, at.row - 1, SQUARE_OPEN);
        opens_below |= outlook_square_is(outlook, at.column, at.row + 1, SQUARE_OPEN);
        for (size_t k = 0; k < COUNT_OF(steps); k++) {
            struct grid_point next = {at.column + steps[k].column, at.row + steps[k].row};
            if (outlook_square_is(outlook, next.column, next.row, SQUARE_HOLLOW) &&
                !surveyed[next.row][next.column]) {
                surveyed[next.row][next.column] = true;
                found[count++] = next;
            }
        }
    }
    int half_width = (int)count / int_max(depth, 1) / 2;
    if (!opens_below && mouth <= int_max(WIDEST_SHAFT, half_width) &&
        depth >= int_max(LEAST_DEPTH, mouth / 3))
        return;
    for (size_t i = 0; i < count; i++)
        outlook->squares[found[i].row][found[i].column] = SQUARE_OPEN;
}

static void find_pits(struct outlook *outlook, const struct level *level)
{
    const struct level_pieces *hazards = &level->sections[LEVEL_HAZARDS];
    for (int column = 0; column < OUTLOOK_COLUMNS; column++) {
        vec2 bottom = {(column + 0.5) * OUTLOOK_SQUARE, WORLD_HEIGHT - OUTLOOK_SQUARE / 2.0};
        bool has_floor = outlook_square_is(outlook, column, OUTLOOK_ROWS - 1, SQUARE_SOLID);
        for (size_t i = 0; i < hazards->count; i++)
            has_floor |= level_piece_contains(&hazards->items[i], bottom);
        outlook->bottomless[column] = !has_floor && level->tuning.value[TUNE_GRAVITY] > 0;
    }
}

/* Whether a square is over a pit, and between its banks. */
static bool is_in_pit(const struct outlook *outlook, int column, int row)
{
    if (!outlook->bottomless[column] || outlook->squares[row][column] == SQUARE_SOLID)
        return false;
    int banks = 0;
    for (int way = -1; way <= 1; way += 2) {
        int bank = column;
        while (outlook_square_is(outlook, bank, row, SQUARE_OPEN))
            bank += way;
        banks += outlook_square_is(outlook, bank, row, SQUARE_SOLID);
    }
    return banks == 2;
}

/* Whether a square starts a stretch of air between walls that goes on down, and is no pond. */
static bool starts_a_trench(const struct outlook *outlook, const struct level *level, int column,
                            int row)
{
    int end = column;
    while (outlook_square_is(outlook, end, row, SQUARE_OPEN))
        end++;
    int width = end - column;
    if (width == 0 || width > WIDEST_TRENCH ||
        !outlook_square_is(outlook, column - 1, row, SQUARE_SOLID))
        return false;
    bool is_notch = width <= WIDEST_NOTCH && outlook_square_is(outlook, end, row, SQUARE_SOLID);
    int deep = row + (is_notch ? LEAST_DEPTH / 2 : LEAST_DEPTH);
    vec2 depths = vec_scale((vec2){(column + end) / 2.0, deep}, OUTLOOK_SQUARE);
    return (is_notch || (is_wall(outlook, column - 1, row, -1) && is_wall(outlook, end, row, 1))) &&
           outlook_square_is(outlook, (column + end) / 2, deep, SQUARE_OPEN) &&
           !level_kind_contains(level, KIND_WATER, depths);
}

/* Above every cave, shaft and pit, within reason. */
static double height_of_depths(const struct outlook *outlook, const struct level *level)
{
    const double highest = 416; /* units */
    for (int row = (int)(highest / OUTLOOK_SQUARE); row < OUTLOOK_ROWS; row++)
        for (int column = 0; column < OUTLOOK_COLUMNS; column++) {
            double height = row * OUTLOOK_SQUARE;
            if (outlook->squares[row][column] == SQUARE_HOLLOW || is_in_pit(outlook, column, row) ||
                starts_a_trench(outlook, level, column, row) ||
                (outlook->bottomless[column] && height >= OUTLOOK_LOWEST_BRINK))
                return height;
        }
    return INFINITY;
}

void outlook_find_solid(const struct level *level, bool *covered)
{
    memset(covered, false, sizeof *covered * OUTLOOK_ROWS * OUTLOOK_COLUMNS);
    struct viewport grid = {
        .area = {0, 0, OUTLOOK_COLUMNS / CELL_DOTS_WIDE, OUTLOOK_ROWS / CELL_DOTS_HIGH},
        .scale = 1.0 / OUTLOOK_SQUARE};
    material_mark_covered(grid, level, KIND_GROUND, covered);
    material_mark_covered(grid, level, KIND_ICE, covered);
}

struct outlook *outlook_of(const struct level *level)
{
    struct outlook *outlook = memory_new(1, sizeof *outlook);
    bool covered[OUTLOOK_ROWS * OUTLOOK_COLUMNS];
    outlook_find_solid(level, covered);
    int solids_above[OUTLOOK_COLUMNS] = {0};
    bool surveyed[OUTLOOK_ROWS][OUTLOOK_COLUMNS] = {0};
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
            if (outlook_square_is(outlook, column, row, SQUARE_HOLLOW) && !surveyed[row][column])
                survey_hollow(outlook, (struct grid_point){column, row}, surveyed);
    find_pits(outlook, level);
    outlook->depths = height_of_depths(outlook, level);
    return outlook;
}

bool outlook_is_open(const struct outlook *outlook, vec2 point)
{
    return outlook_square_is(
        outlook, (int)real_clamp(point.x / OUTLOOK_SQUARE, 0, OUTLOOK_COLUMNS - 1),
        (int)real_clamp(point.y / OUTLOOK_SQUARE, 0, OUTLOOK_ROWS - 1), SQUARE_OPEN);
}

bool outlook_has_overhang(const struct outlook *outlook, double height)
{
    int row = (int)(height / OUTLOOK_SQUARE);
    int roofed = 0;
    for (int column = 0; column < OUTLOOK_COLUMNS; column++) {
        int solids = 0;
        for (int above = 0; above < row; above++)
            solids += outlook_square_is(outlook, column, above, SQUARE_SOLID);
        roofed += solids >= LEAST_ROOF && outlook_square_is(outlook, column, row, SQUARE_OPEN);
    }
    return roofed >= LEAST_WALL;
}
