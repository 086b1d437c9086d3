/* How the bees of a round behave: which way they face, when they move, and how they leave. */
#include "seating.h"

#define FLEEING_SPEED 1500.0 /* units/s² with which bees leave after a win */
#define TURNING_SPEED 70.0   /* units/s away from the dog, below which a bee still glares at it */
enum { TICKS_PER_WINGBEAT = 10 };
/* Bees of a swarm that are shown large. They move by turns, since each move costs bytes. */
enum { MOST_ENLARGED = 16, TICKS_PER_TURN = 12 };
/* So do big bees in a small window, where a step is coarse anyway and changes many cells. */
enum { LEAST_TICKS_PER_BIG_TURN = 6 };

/* The more of them there are, the longer each waits, so that together they cost no more. */
static int ticks_per_big_turn(const struct sim_view *view)
{
    return int_clamp((int)view->bee_count * 5 / 6, LEAST_TICKS_PER_BIG_TURN, TICKS_PER_TURN);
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
        if (!seating_can_reach(view, at, vec_add_scaled(at, way, stride)))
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

static void draw_seated(const struct scene *scene, struct seat *seats, size_t count)
{
    int unseated = 0;
    vec2 heap = {0, 0};
    for (struct seat *seat = seats; seat < seats + count; seat++) {
        seat->pose.faces_left = seat->shown.faces_left;
        if (isfinite(seat->shown.place.x))
            sprite_bee(scene->painter, seat->shown.place, seat->pose);
        else if (!seat->is_enlarged)
            heap = unseated++ == 0 ? seat->at : heap;
        else if (!bounds_contain(seating_swollen_head(scene->view), seat->at))
            bee_draw_speck(scene->painter, seat->at, seat->pose); /* there it would be a growth */
    }
    /* After a win they are on their way out, and no longer matter. */
    if (unseated > 0 && scene->view->outcome.phase != SIM_WON &&
        scene->painter->viewport.scale >= SCENE_READABLE_SCALE)
        heap_draw_tag(scene, heap, unseated, (size_t)unseated < count);
}

void swarm_draw(const struct scene *scene)
{
    const struct painter *painter = scene->painter;
    const struct sim_view *view = scene->view;
    struct bounds visible = viewport_bounds(&painter->viewport);
    /* In the lab a bee must be where its vectors start. */
    bool keeps_apart = scene->theme != theme_of_lab();
    bool is_swarm = view->bee_count > SCENE_REMEMBERED_BEES;
    /* Specks could be sparks, so a few among them are shown as bees. */
    size_t enlarged_every = view->bee_count / MOST_ENLARGED + 1;
    size_t next_enlarged = 0; /* the first living bee of each group, so that survivors show */
    struct seat seats[SCENE_REMEMBERED_BEES];
    size_t seated = 0;
    for (size_t i = 0; i < view->bee_count; i++) {
        const struct sim_bee *bee = &view->bees[i];
        if (!bee->alive)
            continue;
        struct bee_pose pose = bee_pose_of(scene, view->hives[bee->hive].kind, bee->tuning);
        pose.radius = bee->radius;
        pose.beat = (scene->clock + 3 * bee->id) / TICKS_PER_WINGBEAT % 2;
        pose.shade = bee->id;
        pose.in_swarm = is_swarm;
        vec2 at = fly(scene, bee, &pose.faces_left);
        /* One that flees is gone at the edge, where it would be a scrap in the last picture. */
        bool has_fled = view->outcome.phase == SIM_WON && !bounds_contain(visible, at);
        if (has_fled || !bounds_overlap(visible, bounds_around(at, at, 2 * bee->radius)))
            continue;
        size_t slot = i;
        int turn = 0; /* for one that moves in every frame */
        bool is_enlarged = keeps_apart && i >= next_enlarged && bee_enlarge(painter, &pose);
        if (is_enlarged) {
            next_enlarged = (i / enlarged_every + 1) * enlarged_every;
            slot = is_swarm ? i / enlarged_every : i;
            pose.beat = false;
            turn = 1 + (scene->clock + (int)slot) / TICKS_PER_TURN;
        } else if (is_big_and_coarse(painter, bee_box_of(painter, pose))) {
            pose.beat = false;
            turn = 1 + (scene->clock + (int)slot) / ticks_per_big_turn(view);
        }
        if (keeps_apart && bee_box_of(painter, pose).size.x > 0 && slot < SCENE_REMEMBERED_BEES &&
            seated < SCENE_REMEMBERED_BEES)
            seats[seated++] =
                (struct seat){pose, at, slot, .turn = turn, .is_enlarged = is_enlarged};
        else
            sprite_bee(painter, at, pose);
    }
    seating_arrange(scene, seats, seated);
    draw_seated(scene, seats, seated);
}
