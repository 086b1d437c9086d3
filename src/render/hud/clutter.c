#include "clutter.h"

#include "actors/actors.h"
#include "elements/elements.h"
#include "savethedog/base/memory.h"
#include "scenery/material.h"

/* Of one square. The inside of the ground tells nothing, but its outline is the puzzle. */
#define COST_OF_ACTOR 60.0
#define COST_OF_WORDS 60.0
#define COST_OF_THING 24.0
#define COST_OF_OUTLINE 5.0
#define COST_OF_BEE 5.0 /* over the room in which it may be shown */
#define COST_OF_HAZARD 3.0
#define COST_OF_HIVE_CORD 2.0
#define COST_OF_CORD 0.8
#define COST_OF_AIR 0.4
#define COST_OF_HANGER 0.25
#define COST_OF_ZONE 0.15
#define COST_OF_EARTH 0.04
#define COST_OF_SPENT_ZONE 0.05 /* after the round */
#define COST_OF_SIGHT 35.0      /* of all its squares together */
#define COST_OF_LASTING_SIGHT                                                                      \
    200.0 /* before the round, when it would come back as drawing begins */

static int square_of(double units, int count)
{
    return (int)real_clamp(units / OUTLOOK_SQUARE, 0, count);
}

/* The squares that a box reaches more than a hair into. */
static struct cell_range squares_under(struct bounds box)
{
    const double hair = 1; /* units */
    const double past = OUTLOOK_SQUARE - hair;
    return (struct cell_range){
        square_of(box.low.x + hair, OUTLOOK_COLUMNS), square_of(box.high.x + past, OUTLOOK_COLUMNS),
        square_of(box.low.y + hair, OUTLOOK_ROWS), square_of(box.high.y + past, OUTLOOK_ROWS)};
}

static void raise_cost(struct clutter *clutter, int column, int row, double cost)
{
    clutter->costs[row][column] = (float)real_max(clutter->costs[row][column], cost);
}

static void add_box(struct clutter *clutter, struct bounds box, double cost)
{
    struct cell_range squares = squares_under(box);
    for (int row = squares.first_row; row < squares.end_row; row++)
        for (int column = squares.first_column; column < squares.end_column; column++)
            raise_cost(clutter, column, row, cost);
}

static void add_around(struct clutter *clutter, vec2 centre, vec2 half_size, double cost)
{
    add_box(clutter, (struct bounds){vec_sub(centre, half_size), vec_add(centre, half_size)}, cost);
}

/* In pieces, since the box round a long slope is mostly empty. */
static void add_capsule(struct clutter *clutter, struct capsule capsule, double cost)
{
    const double most_pieces = 128;
    int pieces =
        1 + (int)real_min(vec_distance(capsule.a, capsule.b) / OUTLOOK_SQUARE, most_pieces);
    for (int i = 0; i < pieces; i++)
        add_box(clutter,
                bounds_around(vec_lerp(capsule.a, capsule.b, (double)i / pieces),
                              vec_lerp(capsule.a, capsule.b, (i + 1.0) / pieces), capsule.radius),
                cost);
}

void clutter_add_words(struct clutter *clutter, struct bounds box)
{
    add_box(clutter, box, COST_OF_WORDS);
}

void clutter_add_air(struct clutter *clutter)
{
    for (int row = 0; row < OUTLOOK_ROWS; row++)
        for (int column = 0; column < OUTLOOK_COLUMNS; column++)
            if (clutter->costs[row][column] == 0)
                raise_cost(clutter, column, row, COST_OF_AIR);
}

void clutter_add_sights(struct clutter *clutter, const struct sights *sights)
{
    double cost = clutter->is_before_round ? COST_OF_LASTING_SIGHT : COST_OF_SIGHT;
    for (size_t i = 0; sights != NULL && i < sights->count; i++) {
        vec2 size =
            vec_scale(vec_sub(sights->boxes[i].high, sights->boxes[i].low), 1.0 / OUTLOOK_SQUARE);
        add_box(clutter, sights->boxes[i], cost / (size.x * size.y));
    }
}

void clutter_add_path(struct clutter *clutter, const struct path *path, struct pose pose)
{
    for (size_t i = 0; i < path->count; i++)
        add_capsule(clutter,
                    (struct capsule){pose_to_world(pose, path->points[i > 0 ? i - 1 : 0]),
                                     pose_to_world(pose, path->points[i]), OUTLOOK_SQUARE},
                    COST_OF_THING);
}

static void add_land(struct clutter *clutter, const struct level *level)
{
    enum { PIT_ROWS = 4 }; /* in which open air shows a drop */
    bool solid[OUTLOOK_ROWS * OUTLOOK_COLUMNS];
    outlook_find_solid(level, solid);
    for (int row = 0; row < OUTLOOK_ROWS; row++)
        for (int column = 0; column < OUTLOOK_COLUMNS; column++) {
            const bool *here = &solid[row * OUTLOOK_COLUMNS + column];
            bool is_outline =
                (column > 0 && here[-1] != *here) || (row > 0 && here[-OUTLOOK_COLUMNS] != *here);
            vec2 corner = {column * OUTLOOK_SQUARE, row * OUTLOOK_SQUARE};
            if (is_outline)
                add_around(clutter, corner, (vec2){OUTLOOK_SQUARE, OUTLOOK_SQUARE},
                           COST_OF_OUTLINE);
            else if (*here)
                raise_cost(clutter, column, row, COST_OF_EARTH);
            else if (row >= OUTLOOK_ROWS - PIT_ROWS)
                raise_cost(clutter, column, row, COST_OF_HAZARD);
        }
    const struct level_pieces *terrain = &level->sections[LEVEL_TERRAIN];
    for (size_t i = 0; i < terrain->count; i++)
        if (scene_is_peg(&terrain->items[i]))
            add_capsule(clutter,
                        (struct capsule){terrain->items[i].points.points[0],
                                         terrain->items[i].points.points[0],
                                         terrain->items[i].radius + 2 * OUTLOOK_SQUARE},
                        COST_OF_THING);
}

/* A piece that is given by its outline, wherever it has moved to. */
static struct bounds bounds_of_body(const struct sim_thing *thing)
{
    const struct level_piece *piece = thing->piece;
    struct bounds box = {thing->pose.position, thing->pose.position};
    vec2 home = level_piece_centre(piece);
    for (size_t i = 0; i < piece->points.count; i++) {
        vec2 corner = pose_to_world(thing->pose, vec_sub(piece->points.points[i], home));
        box = bounds_union(box, bounds_around(corner, corner, piece->radius));
    }
    return box;
}

static void add_bear(struct clutter *clutter, const struct sim_view *view, vec2 at)
{
    const vec2 with_sign = {BEAR_HALF_WIDTH + 80, BEAR_HALF_HEIGHT + 44};
    const vec2 upwards = {0, -44};
    at = bear_kept_in_view(at);
    add_around(clutter, vec_add(at, upwards), with_sign, COST_OF_ACTOR);
    if (view->outcome.phase == SIM_WON)
        add_around(clutter, vec_add(bear_refuge(view, at), upwards), with_sign, COST_OF_ACTOR);
}

static void add_ring(struct clutter *clutter, vec2 centre, double radius, double cost)
{
    enum { SIDES = 32 };
    for (int i = 0; i < SIDES; i++)
        add_capsule(clutter,
                    (struct capsule){
                        vec_add_scaled(centre, vec_from_angle(2 * PI * i / SIDES), radius),
                        vec_add_scaled(centre, vec_from_angle(2 * PI * (i + 1) / SIDES), radius),
                        2},
                    cost);
}

static void add_thing(struct clutter *clutter, const struct sim_view *view,
                      const struct sim_thing *thing)
{
    const struct level_piece *piece = thing->piece;
    enum level_section section = level_kinds[piece->kind].section;
    if (piece->kind == KIND_BEAR) {
        add_bear(clutter, view, thing->pose.position);
        return;
    }
    if (thing->gone)
        return;
    if (thing->length > 0)
        add_capsule(clutter, (struct capsule){thing->knot, thing->ring, CATCH_RADIUS},
                    COST_OF_THING);
    if (piece->kind == KIND_PORTAL) /* which is shown taller than it is */
        add_around(clutter, thing->pose.position, vec_scale((vec2){1.4, 2}, piece->radius),
                   COST_OF_THING);
    if (piece->kind == KIND_BOMB && clutter->is_before_round)
        add_ring(clutter, thing->pose.position, BOMB_HARM_SHARE * piece->numbers[BOMB_REACH],
                 COST_OF_HAZARD);
    if (piece->kind == KIND_WELL) {
        add_around(clutter, piece->points.points[0], (vec2){64, 64}, COST_OF_THING);
        add_around(clutter, piece->points.points[0], vec_scale((vec2){0.7, 0.7}, piece->radius),
                   COST_OF_CORD);
    }
    if (piece->kind == KIND_SPRING) { /* the start of its arrows */
        vec2 pad = level_piece_centre(piece);
        add_capsule(
            clutter,
            (struct capsule){pad, vec_add_scaled(pad, spring_throw_direction(piece), 448), 32},
            COST_OF_HAZARD);
    }
    struct bounds box = level_piece_bounds(piece);
    /* Points, or a plate, stand out of these. */
    if (piece->kind == KIND_SPIKES || piece->kind == KIND_ZAPPER || piece->kind == KIND_SPRING)
        add_box(clutter, bounds_around(box.low, box.high, 2 * OUTLOOK_SQUARE), COST_OF_THING);
    else if (section == LEVEL_HAZARDS)
        add_box(clutter, box, COST_OF_HAZARD);
    else if (section == LEVEL_ZONES)
        add_box(clutter, box,
                sim_outcome_is_final(&view->outcome) ? COST_OF_SPENT_ZONE : COST_OF_ZONE);
    else if (piece->kind == KIND_BONE && theme_of_level(view->level)->dark)
        add_around(clutter, thing->pose.position, (vec2){96, 72}, COST_OF_THING);
    else if (piece->kind == KIND_BONE) /* by day it may lie aslant */
        add_around(clutter, vec_add(thing->pose.position, (vec2){0, -32}), (vec2){96, 104},
                   COST_OF_THING);
    else if (piece->shape == SHAPE_POINT)
        add_around(clutter, thing->pose.position, (vec2){64, 72}, COST_OF_THING);
    else if (piece->kind != KIND_ROPE)
        add_box(clutter, bounds_of_body(thing), COST_OF_THING);
}

static void add_dogs(struct clutter *clutter, const struct sim_view *view)
{
    /* There is room for a leap, and before the round for a shelter. */
    vec2 room = {DOG_HALF_WIDTH + 24, DOG_HALF_HEIGHT + 64};
    if (view->outcome.phase < SIM_RUNNING)
        room = (vec2){DOG_HALF_WIDTH + 72, DOG_HALF_HEIGHT + 60};
    else if (view->outcome.phase == SIM_WON && level_count_of_kind(view->level, KIND_BONE) > 0)
        room.x += 136; /* for the bone in its mouth */
    for (size_t i = 0; i < view->dog_count; i++) {
        vec2 at = view->dogs[i].position;
        add_around(clutter, at, room, COST_OF_ACTOR);
        if (view->outcome.phase == SIM_LOST &&
            view->outcome.cause.dog == (int)i) /* swollen, or thrown */
            add_around(clutter, (vec2){at.x, at.y - 0.8 * DOG_THROWN_HEIGHT},
                       (vec2){2 * DOG_HALF_WIDTH, room.y}, COST_OF_ACTOR);
    }
}

/* A splash, the way of a fall, or the swollen head and roughly where the stinger's trail is drawn.
 */
static void add_cause_of_loss(struct clutter *clutter, const struct sim_view *view)
{
    const vec2 splash = {176, 64};
    const struct sim_event *cause = &view->outcome.cause;
    const struct sim_bee *stinger =
        cause->kind == SIM_STING ? sim_view_bee(view, cause->bee) : NULL;
    if (cause->kind == SIM_STING) {
        struct bounds head = swelling_of(view).head;
        add_box(clutter, bounds_around(head.low, head.high, 2 * OUTLOOK_SQUARE), COST_OF_ACTOR);
    }
    if (cause->kind == SIM_FALL && sim_outcome_is_below_world(&view->outcome)) {
        vec2 start = view->level->sections[LEVEL_DOGS].items[cause->dog].points.points[0];
        vec2 brink = {cause->position.x, start.y};
        add_capsule(clutter, (struct capsule){start, brink, DOG_HALF_HEIGHT}, COST_OF_CORD);
        add_capsule(clutter, (struct capsule){brink, cause->position, DOG_HALF_WIDTH},
                    COST_OF_CORD);
    }
    if (stinger != NULL) {
        vec2 hive = view->hives[stinger->hive].position;
        add_capsule(clutter, (struct capsule){hive, cause->position, OUTLOOK_SQUARE},
                    COST_OF_HAZARD);
    } else if (cause->source != NULL &&
               (cause->source->kind == KIND_WATER || cause->source->kind == KIND_LAVA)) {
        add_around(clutter, vec_add(loss_splash_point(view, cause->dog), (vec2){0, -splash.y}),
                   splash, COST_OF_THING);
    }
}

void clutter_survey(struct clutter *clutter, const struct sim_view *view)
{
    const vec2 tree = {160, 96};
    *clutter = (struct clutter){.is_before_round = view->outcome.phase < SIM_RUNNING};
    add_land(clutter, view->level);
    add_dogs(clutter, view);
    for (size_t i = 0; i < view->hive_count; i++) {
        vec2 at = view->hives[i].position;
        add_around(clutter, at, (vec2){HIVE_RADIUS + 24, HIVE_RADIUS + 8}, COST_OF_THING);
        add_box(clutter, bounds_around((vec2){at.x, 0}, at, 2), COST_OF_HIVE_CORD);
        vec2 foot = {at.x, real_min(at.y + 5 * HIVE_RADIUS, WORLD_HEIGHT - 1)};
        if (level_terrain_contains(view->level, foot)) /* it may stand on a pole */
            add_box(clutter, bounds_around(at, foot, 2), COST_OF_THING);
        if (theme_of_level(view->level)->hanger != HANGER_CHAIN)
            add_around(clutter, (vec2){at.x, at.y - tree.y}, tree, COST_OF_HANGER);
    }
    for (size_t i = 0; i < view->thing_count; i++)
        add_thing(clutter, view, &view->things[i]);
    for (size_t i = 0; i < view->bee_count && sim_outcome_is_final(&view->outcome); i++)
        if (view->bees[i].alive &&
            (view->outcome.phase == SIM_LOST || bee_is_shut_in(view, &view->bees[i])))
            add_around(clutter, view->bees[i].position, (vec2){88, 104}, COST_OF_BEE);
    if (view->outcome.phase == SIM_LOST)
        add_cause_of_loss(clutter, view);
    clutter_add_path(clutter, &view->line.points, view->line.pose);
}

void clutter_add_drawn(struct clutter *clutter, const struct painter *painter)
{
    struct area area = painter->viewport.area;
    double margin = pixel_size(painter);
    for (int row = area.row; row < area.row + area.rows; row++)
        for (int column = area.column; column < area.column + area.columns; column++) {
            if (canvas_layer_at(painter->canvas, column, row) < LAYER_GUIDE)
                continue;
            struct bounds cell = cell_bounds(painter, column, row);
            add_box(clutter, bounds_around(cell.low, cell.high, margin), COST_OF_THING);
        }
}

/* Each entry is the cost of all the squares above it and to its left. */
struct totals {
    double of[OUTLOOK_ROWS + 1][OUTLOOK_COLUMNS + 1];
};

static double cost_of_covering(const struct totals *totals, struct bounds box)
{
    struct cell_range squares = squares_under(box);
    const double *top = totals->of[squares.first_row];
    const double *bottom = totals->of[squares.end_row];
    return bottom[squares.end_column] - bottom[squares.first_column] - top[squares.end_column] +
           top[squares.first_column];
}

/* Words that touch a thing seem to hide some of it, or to rest on it. */
static double cost_of_crowding(const struct totals *totals, struct bounds box, double gap)
{
    const double share = 0.2;
    return (1 - share) * cost_of_covering(totals, box) +
           share * cost_of_covering(totals, bounds_around(box.low, box.high, gap));
}

struct placing clutter_find_place(const struct clutter *clutter, const struct painter *painter,
                                  struct wish wish)
{
    struct totals totals = {0};
    for (int row = 0; row < OUTLOOK_ROWS; row++)
        for (int column = 0; column < OUTLOOK_COLUMNS; column++)
            totals.of[row + 1][column + 1] = clutter->costs[row][column] +
                                             totals.of[row][column + 1] +
                                             totals.of[row + 1][column] - totals.of[row][column];

    double lowest = real_min(area_bounds(painter, wish.within).high.y, WORLD_HEIGHT);
    int stride = int_max(wish.within.columns / OUTLOOK_COLUMNS, 1);
    struct placing best = {.cost = INFINITY, .hidden = INFINITY};
    for (int down = 0; down <= int_max(wish.within.rows - wish.rows, 0); down += stride)
        for (int across = 0; across <= int_max(wish.within.columns - wish.columns, 0);
             across += stride) {
            struct area area = {wish.within.column + across, wish.within.row + down, wish.columns,
                                wish.rows};
            struct bounds box = area_bounds(painter, area);
            double distance = wish.pull.x * fabs((box.low.x + box.high.x) / 2 - wish.top.x) +
                              wish.pull.y * fabs(box.low.y - wish.top.y);
            double hidden = cost_of_crowding(&totals, box, wish.gap);
            if (wish.pendant.y > 0) {
                vec2 corner = {(box.low.x + box.high.x - wish.pendant.x) / 2, box.high.y};
                struct bounds under = {corner, vec_add(corner, wish.pendant)};
                bool fits =
                    under.low.x >= 0 && under.high.x <= WORLD_WIDTH && under.high.y <= lowest;
                hidden += fits ? cost_of_crowding(&totals, under, wish.gap) : INFINITY;
            }
            double cost = hidden + distance / OUTLOOK_SQUARE;
            if (cost < best.cost)
                best = (struct placing){area, cost, hidden};
        }
    return best;
}
