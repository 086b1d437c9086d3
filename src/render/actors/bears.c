/* How the bears of a round behave: they gloat, flinch at each sting, and at last run off. */
#include <stdio.h>

#include "bear.h"
#include "elements/marks.h"
#include "savethedog/base/memory.h"
#include "savethedog/base/text.h"
#include "savethedog/sim/pen.h"

#define FLINCH_SECONDS 0.45
#define RUNNING_SPEED 150.0 /* units/s */
#define SURRENDER "I give up!"
#define HEART COLOUR_RGB(0xd81828, 160, RED)
enum { TICKS_PER_STRIDE = 7 };

/* Since the latest sting. A picture with no memory has seen none. */
static double seconds_since_sting(const struct scene *scene, size_t number, int stings)
{
    if (scene->memory == NULL || number >= SCENE_REMEMBERED_BEARS)
        return INFINITY;
    struct remembered_bear *kept = &scene->memory->bears[number];
    if (kept->stings != stings || kept->tick > scene->view->tick)
        *kept = (struct remembered_bear){stings, scene->view->tick};
    return (scene->clock - kept->tick) * SIM_TICK_SECONDS;
}

/* How far it can run one way, up to `most`, with ground underfoot and nothing in its way. */
static double clear_run(const struct sim_view *view, vec2 from, double forward, double most)
{
    const double step = 16; /* units */
    for (int steps = 0; steps * step < most; steps++) {
        vec2 ahead = {from.x + forward * (BEAR_HALF_WIDTH + (steps + 1) * step), from.y};
        bool blocked =
            ahead.x < 2 * step || ahead.x > WORLD_WIDTH - 2 * step ||
            level_terrain_contains(view->level, ahead) ||
            !level_terrain_contains(view->level, (vec2){ahead.x - forward * BEAR_HALF_WIDTH,
                                                        ahead.y + 1.5 * BEAR_HALF_HEIGHT});
        for (size_t i = 0; i < view->dog_count; i++)
            blocked |= vec_distance(view->dogs[i].position, ahead) < 1.5 * DOG_HALF_WIDTH;
        for (size_t i = 0; i < view->thing_count; i++)
            blocked |= !view->things[i].gone && view->things[i].piece->kind != KIND_BEAR &&
                       level_kinds[view->things[i].piece->kind].section == LEVEL_PROPS &&
                       vec_distance(view->things[i].pose.position, ahead) < 2 * BEAR_HALF_WIDTH;
        for (int level = -1; level <= 1; level++) { /* its head, belly and knees */
            vec2 down = {0, 0.75 * level * BEAR_HALF_HEIGHT};
            blocked |= line_crosses(view, vec_add(from, down), vec_add(ahead, down));
        }
        if (blocked)
            return steps * step;
    }
    return most;
}

/* The first place round a bear where a sign hides nothing. False if there is none. */
static bool find_room(const struct scene *scene, vec2 bear, const char *text, vec2 *place)
{
    const struct painter *painter = scene->painter;
    double row = 2 * pixel_size(painter);
    vec2 half = {text_width(text) * row / 4, 0};
    vec2 reach = {0,
                  LINE_RADIUS + row}; /* the line is drawn later, and would leave a scrap of it */
    double top = -BEAR_HALF_HEIGHT - 16;
    double aside = BEAR_HALF_WIDTH + row + half.x;
    const vec2 offsets[] = {{0, top - row},     {0, top - 2 * row},  {0, top - 3 * row},
                            {aside, top + row}, {-aside, top + row}, {0, BEAR_HALF_HEIGHT + row}};
    for (size_t i = 0; i < COUNT_OF(offsets); i++) {
        if (offsets[i].x != 0 && scene->view->outcome.phase == SIM_WON)
            continue; /* the banner may be there */
        *place = vec_add(bear, offsets[i]);
        if (is_open_air(painter, (struct bounds){vec_sub(*place, half), vec_add(*place, half)}) &&
            !line_crosses(scene->view, vec_sub(*place, reach), vec_add(*place, reach)))
            return true;
    }
    return false;
}

static void draw_sign(const struct scene *scene, vec2 at, colour ink, const char *text)
{
    if (scene->painter->viewport.scale >= SCENE_READABLE_SCALE)
        draw_tag(scene->painter, at, (struct brush){ink, LAYER_DOG}, COLOUR_STRONG, text);
}

static void draw_surrender(const struct scene *scene, vec2 bear)
{
    vec2 at;
    if (find_room(scene, bear, SURRENDER, &at))
        draw_sign(scene, at, COLOUR_DARK, SURRENDER);
}

/* A heart for each sting that it can still bear. */
static void draw_hearts(const struct scene *scene, vec2 bear, int left, int all)
{
    enum { MOST_HEARTS = 5 };
    const struct canvas *canvas = scene->painter->canvas;
    const char *heart = canvas_symbol(canvas, "♥", "<3");
    char text[64] = "";
    size_t length = 0;
    if (all > MOST_HEARTS || !look_has_symbols(canvas->look))
        snprintf(text, sizeof text, " %s x%d ", heart, left);
    else
        for (int i = 0; i < all; i++)
            length += (size_t)snprintf(text + length, sizeof text - length, "%s%s",
                                       i > 0 ? " " : "", i < left ? heart : "·");
    vec2 at;
    if (!find_room(scene, bear, text, &at))
        at = (vec2){bear.x, bear.y + BEAR_HALF_HEIGHT - pixel_size(scene->painter)};
    draw_sign(scene, at, HEART, text);
}

vec2 bear_kept_in_view(vec2 at)
{
    static const struct bounds in_view = {{0, 0},
                                          {WORLD_WIDTH, WORLD_HEIGHT - BEAR_HALF_HEIGHT / 2}};
    return bounds_clamp(in_view, at);
}

vec2 bear_refuge(const struct sim_view *view, vec2 from)
{
    double most = RUNNING_SPEED * SCENE_AFTERMATH_SECONDS;
    double left = clear_run(view, from, -1, most);
    double right = clear_run(view, from, 1, most);
    return (vec2){from.x + (left > right ? -left : right), from.y};
}

/* It leaves its honey behind. */
static void draw_flight(const struct scene *scene, vec2 from, struct bear_pose pose, double seconds)
{
    const struct painter *painter = scene->painter;
    double way = bear_refuge(scene->view, from).x - from.x;
    pose.mood = BEAR_FLEEING;
    pose.faces_left = way < 0;
    double forward = facing_sign(pose.faces_left);
    double run = real_min(RUNNING_SPEED * seconds, fabs(way));
    pose.beat = seconds < SCENE_AFTERMATH_SECONDS && scene->clock / TICKS_PER_STRIDE % 2;
    vec2 at = {from.x + forward * run, from.y};
    sprite_bear(painter, at, pose);
    double thrown = real_max(BEAR_HALF_WIDTH + 32 - run, 0); /* clear of one that cannot run */
    sprite_honey_pot(painter, (vec2){from.x - forward * thrown, from.y + BEAR_HALF_HEIGHT});
    draw_surrender(scene, at);
}

static void draw_bear(const struct scene *scene, const struct sim_thing *bear, size_t number)
{
    const struct level *level = scene->view->level;
    int needed = (int)bear->piece->numbers[BEAR_STINGS];
    int stings = (int)lround(bear->strain * needed);
    vec2 at = pose_lerp(bear->before, bear->pose, scene->moment.between).position;
    struct bear_pose pose = {.lumps = stings};
    /* While the round goes on it is still solid, so it stays where it is. */
    if (stings >= needed && scene->view->outcome.phase == SIM_WON) {
        draw_flight(scene, at, pose, scene->aftermath);
        return;
    }
    bool has_left =
        scene->view->outcome.phase == SIM_LOST && scene->view->outcome.cause.kind == SIM_BEAR_GONE;
    if (has_left)
        at = bear_kept_in_view(at);
    else if (bear->gone)
        return;
    /* It hides its honey from the hive, if there is room on that side. */
    vec2 home = level_piece_centre(bear->piece);
    pose.faces_left = scene->view->hive_count > 0 && scene->view->hives[0].position.x > home.x;
    vec2 pot = {home.x + facing_sign(pose.faces_left) * 2 * BEAR_HALF_WIDTH, home.y + 32};
    if (pot.x < 0 || pot.x > WORLD_WIDTH || level_terrain_contains(level, pot))
        pose.faces_left = !pose.faces_left;
    if (stings >= needed ||
        (stings > 0 && seconds_since_sting(scene, number, stings) < FLINCH_SECONDS))
        pose.mood = BEAR_STUNG;

    sprite_bear(scene->painter, at, pose);
    if (stings < needed)
        draw_hearts(scene, at, needed - stings, needed);
    else
        draw_surrender(scene, at);
}

void bears_draw(const struct scene *scene)
{
    size_t number = 0;
    for (size_t i = 0; i < scene->view->thing_count; i++)
        if (scene->view->things[i].piece->kind == KIND_BEAR)
            draw_bear(scene, &scene->view->things[i], number++);
}
