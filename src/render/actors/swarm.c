/*
 * Where the bees are shown. Cells are so coarse that bees which only touch would merge, so each
 * takes the nearest place where it shares no edge with another and keeps out of the line's cells.
 */
#include "actors.h"

#include "elements/elements.h"
#include "savethedog/base/memory.h"

#define FLEEING_SPEED 1500.0  /* units/s² with which bees leave after a win */
#define TURNING_SPEED 70.0    /* units/s away from the dog, below which a bee still glares at it */
#define STAYING_SHARE 0.45    /* of a bee's radius: how much nearer a new place must be */
#define BIG_STAYING_SHARE 0.6 /* a big one, however little it moves, changes all its cells */
#define NOWHERE ((vec2){INFINITY, INFINITY})
enum { TICKS_PER_WINGBEAT = 10, MOST_STEPS = 10 };
/* Bees of a swarm that are shown large. They move by turns, since each move costs bytes. */
enum { MOST_ENLARGED = 16, TICKS_PER_TURN = 12 };
/* So do big bees in a small window, where a step is coarse anyway and changes many cells. */
enum { LEAST_TICKS_PER_BIG_TURN = 6 };

struct crowd {
    struct bounds taken[SCENE_REMEMBERED_BEES + MOST_ENLARGED];
    size_t count;
    size_t hives; /* the first of those, on which a bee is shown only for want of room */
    bool is_still;
};

/* How close a bee may be to others. Each is tried when the one before finds no place. */
enum closeness { CLEAR_OF_WINGS, CLEAR_OF_TAILS, MEETS_AT_CORNERS, MEETS_AT_SIDES };

/* Boxes may meet at a corner, and if `may_touch` along a side too. */
static bool is_apart(const struct crowd *crowd, struct bounds box, bool may_touch)
{
    const double hair = 0.5; /* units, against rounding */
    for (size_t i = may_touch ? crowd->hives : 0; i < crowd->count; i++) {
        struct bounds other = crowd->taken[i];
        double across = real_min(box.high.x, other.high.x) - real_max(box.low.x, other.low.x);
        double down = real_min(box.high.y, other.high.y) - real_max(box.low.y, other.low.y);
        if (real_min(across, down) > (may_touch ? hair : -hair) && real_max(across, down) > hair)
            return false;
    }
    return true;
}

static bool is_clear_of_line_and_dogs(const struct painter *painter, struct bounds box)
{
    box = bounds_around(box.low, box.high, -1);
    vec2 low = viewport_to_cells(&painter->viewport, box.low);
    vec2 high = viewport_to_cells(&painter->viewport, box.high);
    for (int row = (int)floor(low.y); row < high.y; row++)
        for (int column = (int)floor(low.x); column < high.x; column++) {
            enum layer layer = canvas_layer_at(painter->canvas, column, row);
            if (layer == LAYER_LINE || layer == LAYER_DOG ||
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

/* A bee must never be shown on the wrong side of the line or a plank, or in the ground. */
static bool can_reach(const struct sim_view *view, vec2 from, vec2 to)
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

static bool is_coarse(const struct painter *painter)
{
    const double coarsest_smooth = 12; /* units a column */
    return pixel_size(painter) > coarsest_smooth;
}

static bool is_big_and_coarse(const struct painter *painter, struct bee_box box)
{
    return is_coarse(painter) && box.size.x > 3 * pixel_size(painter);
}

/* `last` is where it was shown a frame ago. With no free place in reach, it is NOWHERE. */
static vec2 free_place(const struct scene *scene, const struct crowd *crowd, struct bee_box box,
                       vec2 at, double radius, vec2 last, enum closeness closeness)
{
    const struct painter *painter = scene->painter;
    double pixel = pixel_size(painter);
    vec2 step = {pixel, 2 * pixel * box.step.high / CELL_SAMPLES_HIGH};
    vec2 nearest = bee_box_snap(painter, box, at);
    vec2 best = NOWHERE;
    static const double most_nudges[] = {[CLEAR_OF_WINGS] = 6,
                                         [CLEAR_OF_TAILS] = 5.5,
                                         [MEETS_AT_CORNERS] = 5.5,
                                         [MEETS_AT_SIDES] = 5.5}; /* in radii */
    double least = most_nudges[closeness] * radius;
    if (crowd->is_still && closeness != MEETS_AT_SIDES)
        least *= 2; /* nothing is left to misjudge */
    struct bee_box spaced = box;
    if (closeness == CLEAR_OF_WINGS)
        spaced.size = vec_add(box.size, (vec2){2 * pixel, 2 * pixel});
    else if (closeness == CLEAR_OF_TAILS)
        spaced.size.x += 2 * pixel;
    double staying = real_min(STAYING_SHARE * radius, pixel * 0.6);
    if (is_big_and_coarse(painter, box))
        staying = BIG_STAYING_SHARE * radius;
    int reach = int_min((int)ceil(least / pixel), MOST_STEPS);
    for (int y = 0; y <= 2 * reach; y++)
        for (int x = 0; x <= 2 * reach; x++) {
            vec2 place = {nearest.x + outwards(x) * step.x, nearest.y + outwards(y) * step.y};
            double cost = vec_distance(place, at);
            if (vec_distance_squared(place, last) < 1)
                cost -= staying;
            if (cost < least &&
                is_apart(crowd, bounds_of(spaced, place), closeness == MEETS_AT_SIDES) &&
                is_clear_of_line_and_dogs(painter, bounds_of(box, place)) &&
                can_reach(scene->view, at, place)) {
                least = cost;
                best = place;
            }
        }
    return best;
}

/* The more of them there are, the longer each waits, so that together they cost no more. */
static int ticks_per_big_turn(const struct sim_view *view)
{
    return int_clamp((int)view->bee_count * 5 / 6, LEAST_TICKS_PER_BIG_TURN, TICKS_PER_TURN);
}

/* False if there is no room for it. `kept` is how it was last shown, and then how it is now. */
static bool seat(const struct scene *scene, struct crowd *crowd, struct bee_pose pose, vec2 at,
                 int turn, struct remembered_bee *kept)
{
    struct bee_box box = bee_box_of(scene->painter, pose);
    bool waits = turn != 0 && turn == kept->turn && isfinite(kept->place.x) &&
                 is_clear_of_line_and_dogs(scene->painter, bounds_of(box, kept->place)) &&
                 can_reach(scene->view, at, kept->place);
    if (!waits) {
        vec2 place = NOWHERE;
        if (crowd->is_still)
            place = free_place(scene, crowd, box, at, pose.radius, kept->place, CLEAR_OF_WINGS);
        if (!isfinite(place.x) && bee_has_snout(pose.kind))
            place = free_place(scene, crowd, box, at, pose.radius, kept->place, CLEAR_OF_TAILS);
        if (!isfinite(place.x))
            place = free_place(scene, crowd, box, at, pose.radius, kept->place, MEETS_AT_CORNERS);
        if (!isfinite(place.x) && (turn == 0 || is_big_and_coarse(scene->painter, box)))
            place = free_place(scene, crowd, box, at, pose.radius, kept->place, MEETS_AT_SIDES);
        *kept = (struct remembered_bee){place, turn, pose.faces_left};
    }
    if (!isfinite(kept->place.x))
        return false;
    crowd->taken[crowd->count++] = bounds_of(box, kept->place);
    return true;
}

/* Up, and away from its dog. */
static vec2 way_of_flight(const struct sim_view *view, const struct sim_bee *bee)
{
    vec2 to_dog = vec_unit(vec_sub(view->dogs[bee->dog].position, bee->position));
    return vec_unit((vec2){-to_dog.x, -fabs(to_dog.y) - 0.6});
}

bool bee_is_shut_in(const struct sim_view *view, const struct sim_bee *bee)
{
    vec2 way = way_of_flight(view, bee);
    static const struct bounds world = {{0, 0}, {WORLD_WIDTH, WORLD_HEIGHT}};
    const double stride = 32; /* units */
    for (vec2 at = bee->position; bounds_contain(world, at); at = vec_add_scaled(at, way, stride))
        if (!can_reach(view, at, vec_add_scaled(at, way, stride)))
            return true;
    return false;
}

/* Its place and the way it faces. After a win it flies off, which the round does not simulate. */
static vec2 fly(const struct scene *scene, const struct sim_bee *bee, bool *faces_left)
{
    const struct sim_view *view = scene->view;
    vec2 at = vec_lerp(bee->before, bee->position, scene->moment.between);
    vec2 to_dog = vec_unit(vec_sub(view->dogs[bee->dog].position, at));
    if (view->outcome.phase == SIM_WON && isfinite(scene->moment.after_outcome)) {
        vec2 away = way_of_flight(view, bee);
        *faces_left = away.x < 0;
        if (bee_is_shut_in(view, bee))
            return at;
        int ticks = sim_ticks(scene->aftermath);
        /* By turns, since the banner and the fireworks need the bytes. */
        if (is_coarse(scene->painter))
            ticks = int_max(ticks - (ticks + bee->id) % ticks_per_big_turn(view), 0);
        double seconds = ticks * SIM_TICK_SECONDS;
        return vec_add_scaled(at, away, FLEEING_SPEED * seconds * seconds / 2);
    }
    bool steers = bee->state != BEE_HIT && fabs(bee->velocity.x) > TURNING_SPEED;
    *faces_left = (steers ? bee->velocity.x : to_dog.x) < 0;
    return at;
}

/* Bees would bury a bomb or a bone, and with it what the round is about. */
static void keep_things_clear(const struct sim_view *view, struct crowd *crowd)
{
    const vec2 around_bone = {72, 56}; /* units, with room for wings and tails */
    const double around_bomb = 20;
    for (size_t i = 0; i < view->thing_count && crowd->count < crowd->hives + MOST_ENLARGED; i++) {
        const struct sim_thing *thing = &view->things[i];
        vec2 at = thing->pose.position;
        if (thing->piece->kind == KIND_BOMB && !thing->gone) {
            crowd->taken[crowd->count++] =
                bounds_around(at, at, thing->piece->radius + around_bomb);
        } else if (thing->piece->kind == KIND_BONE && !thing->gone) {
            at = bone_place(view, at);
            crowd->taken[crowd->count++] =
                (struct bounds){vec_sub(at, around_bone), vec_add(at, around_bone)};
        }
    }
}

void swarm_draw(const struct scene *scene)
{
    const struct painter *painter = scene->painter;
    const struct sim_view *view = scene->view;
    struct bounds visible = viewport_bounds(&painter->viewport);
    /* In the lab a bee must be where its vectors start. */
    bool keeps_apart = scene->theme != theme_of_lab();
    /* A picture that stands still is the same however it was reached. */
    bool remembers = scene->memory != NULL && isfinite(scene->moment.after_outcome) &&
                     !sim_outcome_is_final(&view->outcome);
    bool is_swarm = view->bee_count > SCENE_REMEMBERED_BEES;
    /* Specks could be sparks, so a few among them are shown as bees. */
    size_t enlarged_every = view->bee_count / MOST_ENLARGED + 1;
    size_t next_enlarged = 0; /* the first living bee of each group, so that survivors show */
    struct crowd crowd;
    crowd.count = 0;
    crowd.is_still = sim_outcome_is_final(&view->outcome); /* so a wide berth costs few bytes */
    for (size_t i = 0; i < view->hive_count && i < MOST_ENLARGED; i++)
        crowd.taken[crowd.count++] =
            bounds_around(view->hives[i].position, view->hives[i].position, HIVE_RADIUS + 16);
    crowd.hives = crowd.count;
    struct bounds head = {NOWHERE, NOWHERE};
    if (view->outcome.phase == SIM_LOST && view->outcome.cause.kind == SIM_STING) {
        /* None may touch the swollen head, where it would pass for part of it. */
        const struct sim_dog *stung = &view->dogs[view->outcome.cause.dog];
        vec2 face = vec_add(stung->position, (vec2){facing_sign(stung->faces_left) * 80, -64});
        head = bounds_around(stung->position, face, DOG_HALF_WIDTH + 8);
        crowd.taken[crowd.count++] = head;
    }
    keep_things_clear(view, &crowd);
    for (size_t i = 0; i < view->bee_count; i++) {
        const struct sim_bee *bee = &view->bees[i];
        if (!bee->alive)
            continue;
        struct bee_pose pose = bee_pose_of(scene, view->hives[bee->hive].kind, bee->tuning);
        pose.radius = bee->radius;
        pose.beat = (scene->clock + 3 * bee->id) / TICKS_PER_WINGBEAT % 2;
        pose.probing = bee->state == BEE_PROBING && !sim_outcome_is_final(&view->outcome);
        pose.shade = bee->id;
        pose.in_swarm = is_swarm;
        vec2 at = fly(scene, bee, &pose.faces_left);
        if (!bounds_overlap(visible, bounds_around(at, at, 2 * bee->radius)))
            continue;
        size_t slot = i;
        int turn = 0; /* for one that moves in every frame */
        if (keeps_apart && i >= next_enlarged && bee_enlarge(painter, &pose)) {
            next_enlarged = (i / enlarged_every + 1) * enlarged_every;
            slot = is_swarm ? i / enlarged_every : i;
            pose.beat = false;
            turn = 1 + (scene->clock + (int)slot) / TICKS_PER_TURN;
        } else if (is_big_and_coarse(painter, bee_box_of(painter, pose))) {
            pose.beat = false;
            turn = 1 + (scene->clock + (int)slot) / ticks_per_big_turn(view);
        }
        if (keeps_apart && bee_box_of(painter, pose).size.x > 0 && slot < SCENE_REMEMBERED_BEES &&
            crowd.count < COUNT_OF(crowd.taken)) {
            struct remembered_bee forgotten = {.place = NOWHERE};
            struct remembered_bee *kept = remembers ? &scene->memory->bees[slot] : &forgotten;
            if (!seat(scene, &crowd, pose, at, turn, kept)) {
                /* On a swollen head, it would be a strange growth. */
                if (!bounds_contain(head, at))
                    bee_draw_speck(painter, at, pose);
                continue;
            }
            at = kept->place;
            pose.faces_left = kept->faces_left;
        }
        sprite_bee(painter, at, pose);
    }
}
