#include "seating.h"

#include <assert.h>

#include "elements/elements.h"
#include "savethedog/base/memory.h"

#define STAYING_SHARE 0.45    /* of a bee's radius: how much nearer a new place must be */
#define BIG_STAYING_SHARE 0.6 /* a big one, however little it moves, changes all its cells */
#define NOWHERE ((vec2){INFINITY, INFINITY})
enum { MOST_STEPS = 10, MOST_KEPT_CLEAR = 16, MOST_WORDS = 2, PACKED_TICKS = 90 };

struct crowd {
    struct bounds taken[SCENE_REMEMBERED_BEES + 2 * MOST_KEPT_CLEAR + MOST_WORDS];
    size_t count;
    size_t hives; /* the first of those, on which a bee is shown only for want of room */
    bool is_still;
    bool is_packed; /* like the black squares of a chessboard, which leaves room for the most */
};

/* How close a bee may be to others. Each is tried when the one before finds no place. */
enum closeness {
    CLEAR_OF_WINGS,
    CLEAR_OF_TAILS,
    MEETS_AT_CORNERS,
    TOUCHES_A_HIVE,
    COVERS_A_THING,
    CLOSENESS_COUNT
};

static bool is_apart(const struct crowd *crowd, struct bounds box, enum closeness closeness)
{
    const double hair = 0.5; /* units, against rounding */
    for (size_t i = closeness >= TOUCHES_A_HIVE ? crowd->hives : 0; i < crowd->count; i++) {
        struct bounds other = crowd->taken[i];
        double across = real_min(box.high.x, other.high.x) - real_max(box.low.x, other.low.x);
        double down = real_min(box.high.y, other.high.y) - real_max(box.low.y, other.low.y);
        if (real_min(across, down) > -hair && real_max(across, down) > hair)
            return false;
        /* One squarely on another would run its stripes on, like a cob of corn. */
        if (down > -hair && fabs(box.low.x - other.low.x) < hair &&
            fabs(box.high.x - other.high.x) < hair)
            return false;
    }
    return true;
}

/* Its wings must be in the picture too. */
static bool is_clear(const struct painter *painter, struct bounds box, bool may_cover_things)
{
    if (box.low.y - pixel_size(painter) / 2 < viewport_bounds(&painter->viewport).low.y)
        return false;
    box = bounds_around(box.low, box.high, -1);
    vec2 low = viewport_to_cells(&painter->viewport, box.low);
    vec2 high = viewport_to_cells(&painter->viewport, box.high);
    for (int row = (int)floor(low.y); row < high.y; row++)
        for (int column = (int)floor(low.x); column < high.x; column++) {
            enum layer layer = canvas_layer_at(painter->canvas, column, row);
            if (layer == LAYER_LINE || layer == LAYER_DOG ||
                (layer == LAYER_THING && !may_cover_things) ||
                layer >= LAYER_MARK) /* or off the picture */
                return false;
        }
    return true;
}

static bool crosses_a_prop(const struct sim_view *view, vec2 from, vec2 to)
{
    for (size_t i = 0; i < view->thing_count; i++) {
        const struct sim_thing *thing = &view->things[i];
        enum level_kind kind = thing->piece->kind;
        if (thing->gone || (kind != KIND_CRATE && kind != KIND_SEESAW && kind != KIND_SPINNER))
            continue;
        vec2 home = level_piece_centre(thing->piece);
        struct capsule way = {vec_add(home, pose_to_local(thing->pose, from)),
                              vec_add(home, pose_to_local(thing->pose, to)), 0};
        if (level_piece_gap(thing->piece, way) <= 0)
            return true;
    }
    return false;
}

bool seating_can_reach(const struct sim_view *view, vec2 from, vec2 to)
{
    const double thinnest_wall = 16; /* units */
    int steps = 1 + (int)(vec_distance(from, to) / thinnest_wall);
    for (int step = steps; step > 0; step--)
        if (level_terrain_contains(view->level, vec_lerp(from, to, (double)step / steps)))
            return false;
    return !line_crosses(view, from, to) && !crosses_a_prop(view, from, to);
}

static struct bounds bounds_of(struct bee_box box, vec2 centre)
{
    return (struct bounds){vec_add_scaled(centre, box.size, -0.5),
                           vec_add_scaled(centre, box.size, 0.5)};
}

/* 0, -1, 1, -2, 2 and so on: with the nearest tried first, distance alone rules out most places. */
static int outwards(int index)
{
    return index % 2 == 0 ? index / 2 : -(index + 1) / 2;
}

/* A place moved up and left, on to a square of the board. */
static vec2 on_a_square(const struct painter *painter, struct bee_box box, vec2 place)
{
    double pixel = pixel_size(painter);
    vec2 corner = viewport_to_cells(&painter->viewport, bounds_of(box, place).low);
    vec2 past = {(double)(lround(corner.x) % lround(box.size.x / pixel)),
                 (double)(lround(2 * corner.y) % lround(box.size.y / pixel))};
    return vec_add_scaled(place, past, -pixel);
}

static bool is_on_black_square(const struct painter *painter, struct bounds box)
{
    double pixel = pixel_size(painter);
    vec2 corner = viewport_to_cells(&painter->viewport, box.low);
    long x = lround(corner.x);
    long y = lround(2 * corner.y);
    long width = lround((box.high.x - box.low.x) / pixel);
    long height = lround((box.high.y - box.low.y) / pixel);
    return (x / width + y / height) % 2 == 0;
}

/* `last` is where it was shown a frame ago. With no free place in reach, it is NOWHERE. */
static vec2 free_place(const struct scene *scene, const struct crowd *crowd,
                       const struct seat *seat, vec2 last, enum closeness closeness)
{
    const double most_nudge = 5.5; /* radii */
    const struct painter *painter = scene->painter;
    struct bee_box box = bee_box_of(painter, seat->pose);
    double pixel = pixel_size(painter);
    double radius = seat->pose.radius;
    vec2 step = {pixel, 2 * pixel * box.step.high / CELL_SAMPLES_HIGH};
    vec2 nearest = bee_box_snap(painter, box, seat->at);
    vec2 best = NOWHERE;
    if (crowd->is_packed) {
        nearest = on_a_square(painter, box, nearest);
        step = box.size;
    }
    double least = most_nudge * radius;
    if (crowd->is_packed || crowd->is_still)
        least *= 2; /* shut in, or with nothing left to misjudge */
    struct bee_box spaced = box;
    if (closeness == CLEAR_OF_WINGS)
        spaced.size = vec_add(box.size, (vec2){2 * pixel, 2 * pixel});
    else if (closeness == CLEAR_OF_TAILS)
        spaced.size.x += 2 * pixel;
    double staying = real_min(STAYING_SHARE * radius, pixel * 0.6);
    if (is_big_and_coarse(painter, box))
        staying = BIG_STAYING_SHARE * radius;
    int reach = int_min((int)ceil(least / real_min(step.x, step.y)) + crowd->is_packed, MOST_STEPS);
    for (int y = 0; y <= 2 * reach; y++)
        for (int x = 0; x <= 2 * reach; x++) {
            vec2 place = {nearest.x + outwards(x) * step.x, nearest.y + outwards(y) * step.y};
            double cost = vec_distance(place, seat->at);
            if (vec_distance_squared(place, last) < 1)
                cost -= staying;
            if (cost < least &&
                (!crowd->is_packed || is_on_black_square(painter, bounds_of(box, place))) &&
                is_apart(crowd, bounds_of(spaced, place), closeness) &&
                is_clear(painter, bounds_of(box, place), closeness >= COVERS_A_THING) &&
                (closeness != CLEAR_OF_WINGS ||
                 is_clear(painter, bounds_of(box, (vec2){place.x, place.y - pixel}), true)) &&
                !level_kind_contains(scene->view->level, KIND_LAVA, place) &&
                seating_can_reach(scene->view, seat->at, place)) {
                least = cost;
                best = place;
            }
        }
    return best;
}

static bool is_worth_trying(const struct scene *scene, const struct crowd *crowd,
                            const struct seat *seat, enum closeness closeness)
{
    if (closeness == CLEAR_OF_WINGS)
        return crowd->is_still && !crowd->is_packed;
    if (closeness == CLEAR_OF_TAILS)
        return bee_sticks_out(seat->pose.kind) && !crowd->is_packed;
    if (closeness == COVERS_A_THING && crowd->is_packed)
        return false; /* so many would bury it */
    return closeness == MEETS_AT_CORNERS || seat->turn == 0 ||
           is_big_and_coarse(scene->painter, bee_box_of(scene->painter, seat->pose));
}

/* `last` is how it was shown a frame ago. False if it has no place clear of all else. */
static bool take_seat(const struct scene *scene, struct crowd *crowd, struct seat *seat,
                      struct remembered_bee last)
{
    struct bee_box box = bee_box_of(scene->painter, seat->pose);
    bool waits = seat->turn != 0 && seat->turn == last.turn && isfinite(last.place.x) &&
                 is_clear(scene->painter, bounds_of(box, last.place), true) &&
                 seating_can_reach(scene->view, seat->at, last.place);
    bool touches = false;
    seat->shown =
        waits ? last : (struct remembered_bee){NOWHERE, seat->turn, seat->pose.faces_left};
    for (enum closeness tried = 0; tried < CLOSENESS_COUNT && !isfinite(seat->shown.place.x);
         tried++)
        if (is_worth_trying(scene, crowd, seat, tried)) {
            seat->shown.place = free_place(scene, crowd, seat, last.place, tried);
            touches = tried >= TOUCHES_A_HIVE;
        }
    if (isfinite(seat->shown.place.x))
        crowd->taken[crowd->count++] = bounds_of(box, seat->shown.place);
    return !touches;
}

/* Bees would bury a bomb, a portal or a bone, and with it what the round is about. */
static void keep_things_clear(const struct sim_view *view, struct crowd *crowd)
{
    const vec2 around_bone = {80, 80}; /* units, with room for wings and tails */
    const double around_bomb = 20;
    for (size_t i = 0; i < view->thing_count && crowd->count < crowd->hives + MOST_KEPT_CLEAR;
         i++) {
        const struct sim_thing *thing = &view->things[i];
        vec2 at = thing->pose.position;
        if (thing->piece->kind == KIND_BOMB && !thing->gone) {
            crowd->taken[crowd->count++] =
                bounds_around(at, at, thing->piece->radius + around_bomb);
        } else if (thing->piece->kind == KIND_PORTAL && crowd->is_packed) {
            crowd->taken[crowd->count++] = bounds_around(at, at, 1.3 * thing->piece->radius);
        } else if (thing->piece->kind == KIND_BONE && !thing->gone) {
            at = vec_add(bone_place(view, at), (vec2){0, -24});
            crowd->taken[crowd->count++] =
                (struct bounds){vec_sub(at, around_bone), vec_add(at, around_bone)};
        }
    }
}

/* With room for tails beside them, and for wings under them. */
static void keep_words_clear(const struct scene *scene, struct crowd *crowd)
{
    const struct bounds boxes[MOST_WORDS] = {scene->moment.words.outcome, scene->moment.words.note};
    for (size_t i = 0; i < MOST_WORDS; i++)
        if (boxes[i].high.x > boxes[i].low.x)
            crowd->taken[crowd->count++] =
                bounds_around(boxes[i].low, boxes[i].high, pixel_size(scene->painter));
}

struct bounds seating_swollen_head(const struct sim_view *view)
{
    if (view->outcome.phase != SIM_LOST || view->outcome.cause.kind != SIM_STING)
        return (struct bounds){NOWHERE, NOWHERE};
    struct bounds head = swelling_of(view).head;
    return bounds_around(head.low, head.high, 24);
}

/* False if some bee has no place of its own. `memory` may be NULL. */
static bool seat_all(const struct scene *scene, const struct scene_memory *memory,
                     struct seat *seats, size_t count, bool is_packed)
{
    const struct sim_view *view = scene->view;
    /* Once it is still, a wide berth costs few bytes. */
    struct crowd crowd = {.is_still = sim_outcome_is_final(&view->outcome), .is_packed = is_packed};
    for (size_t i = 0; i < view->hive_count && i < MOST_KEPT_CLEAR; i++)
        crowd.taken[crowd.count++] =
            bounds_around(view->hives[i].position, view->hives[i].position, HIVE_RADIUS + 16);
    crowd.hives = crowd.count;
    struct bounds head = seating_swollen_head(view);
    if (isfinite(head.low.x)) /* a bee that touched it would pass for part of it */
        crowd.taken[crowd.count++] = head;
    keep_things_clear(view, &crowd);
    keep_words_clear(scene, &crowd);
    bool all_apart = true;
    for (size_t i = 0; i < count; i++) {
        struct remembered_bee forgotten = {.place = NOWHERE};
        all_apart &= take_seat(scene, &crowd, &seats[i],
                               memory != NULL ? memory->bees[seats[i].slot] : forgotten);
    }
    return all_apart;
}

static bool has_bee_ahead(const struct painter *painter, const struct seat *seats, size_t count,
                          const struct seat *seat)
{
    struct bee_box box = bee_box_of(painter, seat->pose);
    vec2 ahead = vec_add(seat->shown.place,
                         (vec2){facing_sign(seat->shown.faces_left) * 1.1 * box.size.x, 0});
    for (size_t i = 0; i < count; i++) {
        vec2 off = vec_sub(seats[i].shown.place, ahead);
        if (&seats[i] != seat && fabs(off.x) < box.size.x && fabs(off.y) < 0.9 * box.size.y)
            return true;
    }
    return false;
}

void seating_arrange(const struct scene *scene, struct seat *seats, size_t count)
{
    assert(count <= SCENE_REMEMBERED_BEES);
    /* A picture that stands still is the same however it was reached. */
    bool remembers =
        isfinite(scene->moment.after_outcome) && !sim_outcome_is_final(&scene->view->outcome);
    struct scene_memory *memory = remembers ? scene->memory : NULL;
    /* Once packed they stay so for a while, since each change moves them all. */
    bool stays_packed = memory != NULL && scene->clock < memory->packed_until &&
                        scene->clock >= memory->packed_until - PACKED_TICKS;
    if (!seat_all(scene, memory, seats, count, stays_packed) && !stays_packed) {
        seat_all(scene, memory, seats, count, true);
        if (memory != NULL)
            memory->packed_until = scene->clock + PACKED_TICKS;
    }
    for (size_t i = 0; i < count; i++)
        seats[i].pose.is_crowded = bee_sticks_out(seats[i].pose.kind) &&
                                   has_bee_ahead(scene->painter, seats, count, &seats[i]);
    for (size_t i = 0; i < count && memory != NULL; i++)
        memory->bees[seats[i].slot] = seats[i].shown;
}
