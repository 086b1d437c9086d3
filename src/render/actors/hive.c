/* Hives, and what they tell of their bees before any has flown. */
#include <stdio.h>

#include "actors.h"
#include "savethedog/base/memory.h"
#include "savethedog/base/text.h"
#include "savethedog/render/hud.h"
#include "scenery/distance.h"

#define DOOR COLOUR_RGB(0x301808, 233, BLACK)
#define SHUTTER COLOUR_RGB(0x7c4c24, 94, RED)
#define SMALLEST_ROUNDED 11.0 /* columns across */
#define SMALLEST_ASCII_SCALE 0.08
#define WIDEST 96.0 /* units */
#define DOOR_WIDTH 26.0
#define DOOR_HEIGHT 26.0
enum { BANDS = 5, DOOR_BAND = 3 };

#define HORN COLOUR_RGB(0xfffcec, 231, WHITE + BRIGHT)
#define STRAW COLOUR_RGB(0xffc440, 221, YELLOW + BRIGHT)
#define DULL_STRAW COLOUR_RGB(0xc8a470, 180, YELLOW)
#define DULL_BAND COLOUR_RGB(0xa07848, 137, YELLOW)

/* Every hive is a stack of straw bands. Widths are in sixths of the widest. */
static const struct design {
    colour light, dark; /* its bees' colour, and that of the door's band */
    int widths[BANDS];
    const char *ascii[4];
    /* In units from the middle of its top, on the right; the left mirrors it. */
    struct landmark_part badge[2];
} designs[KIND_COUNT] = {
    [KIND_WORKER_HIVE] = {STRAW,
                          COLOUR_RGB(0xe09018, 172, YELLOW),
                          {3, 5, 6, 6, 4},
                          .ascii = {" .=. ", "(===)", "(=o=)"}},
    /* With horns. */
    [KIND_RAMMER_HIVE] = {COLOUR_RGB(0xf48838, 208, RED + BRIGHT),
                          COLOUR_RGB(0xe03018, 160, RED),
                          {3, 5, 6, 6, 4},
                          {"/===\\", "|###|", "|#o#|"},
                          {{BOX(32, 16, 56, 32), HORN}, {BOX(48, 0, 56, 16), HORN}}},
    /* Tapering. */
    [KIND_SCOUT_HIVE] = {COLOUR_RGB(0xb8e860, 155, GREEN + BRIGHT),
                         COLOUR_RGB(0x90a028, 106, GREEN),
                         {2, 4, 6, 6, 3},
                         .ascii = {"  ^  ", " /=\\ ", "(=o=)"}},
    /* A bell. */
    [KIND_LIFTER_HIVE] = {COLOUR_RGB(0xf898e0, 213, MAGENTA + BRIGHT),
                          COLOUR_RGB(0xb070c8, 134, MAGENTA),
                          {2, 4, 4, 6, 6},
                          .ascii = {" (=) ", " )=( ", "(=o=)"}},
};

/* How far a band's top is below the hive's: in whole pixels, so that bands have clean edges. */
static double band_top(const struct painter *painter, int band)
{
    double pixel = pixel_size(painter);
    return round(band * 2 * HIVE_RADIUS / BANDS / pixel) * pixel;
}

/* Only the door's band tells the kind, so that every hive is first a hive. */
static colour colour_of_band(const struct design *design, int band, bool is_dull)
{
    if (band == DOOR_BAND && !(is_dull && design == &designs[KIND_WORKER_HIVE]))
        return design->dark;
    if (is_dull)
        return band % 2 == 0 ? DULL_STRAW : DULL_BAND;
    return band % 2 == 0 ? STRAW : designs[KIND_WORKER_HIVE].dark;
}

void sprite_hive(const struct painter *painter, vec2 centre, enum level_kind kind,
                 enum hive_state state)
{
    const struct design *design = &designs[kind];
    if (painter_is_ascii(painter) && painter->viewport.scale > SMALLEST_ASCII_SCALE) {
        draw_art(painter, centre, design->ascii, false, (struct brush){design->light, LAYER_THING});
        return;
    }
    double pixel = pixel_size(painter);
    bool rounded = WIDEST / pixel >= SMALLEST_ROUNDED;
    vec2 top = paint_snap(painter, (vec2){centre.x, centre.y - HIVE_RADIUS}, SQUARE_PIXEL);
    for (int band = 0; band < BANDS; band++) {
        double half = design->widths[band] * WIDEST / 12;
        double upper = top.y + band_top(painter, band);
        double lower = top.y + band_top(painter, band + 1);
        struct paint straw = {.colour = colour_of_band(design, band, state == HIVE_EMPTY),
                              .layer = LAYER_THING};
        half = fmax(floor(half / pixel + 0.4), 0.5) * pixel;
        struct figure coil = ELLIPSE(top.x, (upper + lower) / 2, half + 2, (lower - upper) * 0.9);
        straw.within = rounded ? &coil : NULL;
        paint_figure(painter, (struct figure)BOX(top.x - half, upper, top.x + half, lower), straw);
    }
    /* A stalk fills the rest of the top cell, which has no third colour to spare for the cord. */
    vec2 cell = viewport_to_cells(&painter->viewport, (vec2){top.x, top.y + 1});
    double stalk = viewport_from_cells(&painter->viewport, (vec2){0, floor(cell.y)}).y;
    paint_figure(painter, (struct figure)BOX(top.x - pixel / 2, stalk, top.x + pixel / 2, top.y),
                 (struct paint){.colour = colour_of_band(design, 0, state == HIVE_EMPTY),
                                .layer = LAYER_THING});
    for (size_t i = 0; i < COUNT_OF(design->badge) && design->badge[i].colour != COLOUR_NONE; i++)
        for (int side = -1; side <= 1; side += 2)
            paint_figure(
                painter,
                figure_placed(design->badge[i].figure, (struct placement){top, .scale = {side, 1}}),
                (struct paint){.colour = design->badge[i].colour, .layer = LAYER_THING});
    double sill = top.y + band_top(painter, DOOR_BAND + 1);
    double half = fmax(round(DOOR_WIDTH / 2 / pixel), 1) * pixel;
    double lintel = sill - fmax(floor(DOOR_HEIGHT / pixel), 1) * pixel;
    struct figure arch = ELLIPSE(top.x, sill, half * 1.1, sill - lintel);
    paint_figure(painter, (struct figure)BOX(top.x - half, lintel, top.x + half, sill),
                 (struct paint){state == HIVE_SHUT ? SHUTTER : DOOR, LAYER_THING,
                                .within = rounded ? &arch : NULL});
}

/* Hives that would touch are shown a little apart, so that they can be counted. */
static vec2 place_of(const struct scene *scene, size_t index)
{
    const struct sim_view *view = scene->view;
    const double pitch = WIDEST + 2 * pixel_size(scene->painter);
    vec2 own = view->hives[index].position;
    double shift = 0;
    for (size_t i = 0; i < view->hive_count; i++) {
        vec2 off = vec_sub(own, view->hives[i].position);
        if (off.x != 0 && fabs(off.x) < pitch && fabs(off.y) < HIVE_RADIUS)
            shift += copysign(pitch - fabs(off.x), off.x) / 2;
    }
    return (vec2){own.x + real_clamp(shift, -HIVE_RADIUS / 2, HIVE_RADIUS / 2), own.y};
}

static void write_on_hive(const struct painter *painter, vec2 at, const char *text)
{
    at = paint_snap(painter, at, SQUARE_PIXEL);
    at.y += 4;
    /* On straw, so that the hive keeps its shape. */
    struct text_style style = {DOOR, STRAW, STYLE_BOLD};
    if (!look_shows_grain(painter->canvas->look))
        style = (struct text_style){COLOUR_STRONG, SHUTTER, STYLE_BOLD};
    draw_label(painter, at, style, text);
}

struct count {
    char text[16];
};

static struct count count_of(const struct painter *painter, int bees)
{
    struct count count;
    snprintf(count.text, sizeof count.text, "%s%d", canvas_symbol(painter->canvas, "×", "x"), bees);
    return count;
}

/* How many bees a sentry stands for, on the first side of it that has room, if one has. */
static bool draw_count(const struct scene *scene, struct bounds sentry, const char *count)
{
    static const vec2 sides[] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {0, 1.5}, {0, -2}};
    const struct painter *painter = scene->painter;
    double pixel = pixel_size(painter);
    vec2 middle = vec_lerp(sentry.low, sentry.high, 0.5);
    vec2 half = {text_width(count) * pixel / 2, 0};
    vec2 reach = {sentry.high.x - middle.x + half.x + 2, sentry.high.y - middle.y + pixel};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        vec2 at = {middle.x + sides[i].x * reach.x, middle.y + sides[i].y * reach.y};
        if (is_open_air(painter, (struct bounds){vec_sub(at, half), vec_add(at, half)})) {
            hud_label(painter, at, scene->theme->ink, count);
            return true;
        }
    }
    return false;
}

/* Beyond a lid or a wall, a bee would seem to have got out. */
static bool is_shut_off(const struct painter *painter, vec2 hive, vec2 bee)
{
    double step = pixel_size(painter);
    vec2 way = vec_unit(vec_sub(bee, hive));
    for (int i = 2; WIDEST / 2 + i * step < vec_distance(hive, bee); i++) {
        enum layer layer = layer_at(painter, vec_add_scaled(hive, way, WIDEST / 2 + i * step));
        if (layer == LAYER_TERRAIN || layer == LAYER_THING)
            return true;
    }
    return false;
}

/* One of its bees waits beside it, as large and fierce as they will be, if there is room. */
static void draw_sentry(const struct scene *scene, size_t index)
{
    /* The first is towards the dog. The last are on its cord, if it has one. */
    static const vec2 sides[] = {{1, 0},    {-1, 0},     {1, -0.6},   {-1, -0.6}, {1, 0.6},
                                 {-1, 0.6}, {0, 1},      {0.6, -1},   {-0.6, -1}, {0, -1},
                                 {0, -1.6}, {0.3, -1.6}, {-0.3, -1.6}};
    const struct painter *painter = scene->painter;
    const struct sim_view *view = scene->view;
    struct tuning tuning =
        level_hive_tuning(view->level, &view->level->sections[LEVEL_HIVES].items[index]);
    struct bee_pose pose = bee_pose_of(scene, view->hives[index].kind, &tuning);
    int bees = view->hives[index].bees_inside;
    struct count count = count_of(painter, bees);
    vec2 hive = place_of(scene, index);
    pose.faces_left = view->dog_count > 0 && view->dogs[0].position.x < hive.x;
    bee_enlarge(painter, &pose);
    struct bee_box box = bee_box_of(painter, pose);
    double pixel = pixel_size(painter);
    vec2 half = {box.size.x / 2 + pixel - 1, box.size.y / 2 - 1}; /* with its sting */
    vec2 reach = {facing_sign(pose.faces_left) * (WIDEST / 2 + half.x + pixel),
                  HIVE_RADIUS + half.y + 3 * pixel};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        vec2 at = bee_box_snap(
            painter, box, (vec2){hive.x + sides[i].x * reach.x, hive.y + sides[i].y * reach.y});
        struct bounds room = {vec_sub(at, half), vec_add(at, half)};
        room.low.y -= pixel; /* for its wings */
        if (is_open_air(painter, room) && !is_shut_off(painter, hive, at)) {
            sprite_bee(painter, at, pose);
            if (!draw_count(scene, room, count.text))
                write_on_hive(painter, hive, count.text);
            return;
        }
    }
    /* With no bee beside it, a number alone says little. */
    char in_words[24];
    snprintf(in_words, sizeof in_words, "%d %s", bees, bees == 1 ? "bee" : "bees");
    struct bounds straw = bounds_around(hive, hive, HIVE_RADIUS);
    if (!draw_count(scene, straw, in_words) && !draw_count(scene, straw, count.text))
        write_on_hive(painter, hive, count.text);
}

void sentries_draw(const struct scene *scene)
{
    if (scene->painter->viewport.scale < SCENE_READABLE_SCALE ||
        scene->view->outcome.phase >= SIM_RUNNING)
        return;
    for (size_t i = 0; i < scene->view->hive_count; i++)
        if (scene->view->hives[i].bees_inside > 0)
            draw_sentry(scene, i);
}

static void draw_wait(const struct scene *scene, const struct sim_hive *hive, vec2 at,
                      bool is_on_pole)
{
    const struct painter *painter = scene->painter;
    int tick = scene->view->tick;
    char wait[16];
    snprintf(wait, sizeof wait, "%ds", (hive->opening_tick - tick - 1) / SIM_TICKS_PER_SECOND + 1);
    /* Under it or over it, since on it the digits take the place of its bands and door. */
    double pixel = pixel_size(painter);
    vec2 half = {text_width(wait) * pixel / 2 - 1, 0};
    vec2 top = paint_snap(painter, (vec2){at.x, at.y - HIVE_RADIUS}, SQUARE_PIXEL);
    const vec2 places[] = {{top.x, top.y + band_top(painter, BANDS) + 1.1 * pixel},
                           {top.x + 3 * pixel, top.y - pixel / 2},
                           {top.x - 3 * pixel, top.y - pixel / 2}};
    for (size_t i = is_on_pole; i < COUNT_OF(places); i++)
        if (is_open_air(painter,
                        (struct bounds){vec_sub(places[i], half), vec_add(places[i], half)}) &&
            write_in_air(painter, places[i], scene->theme->ink, wait))
            return;
    write_on_hive(painter, at, wait);
}

void hives_draw(const struct scene *scene)
{
    const struct sim_view *view = scene->view;
    bool readable = scene->painter->viewport.scale >= SCENE_READABLE_SCALE;
    for (size_t i = 0; i < view->hive_count; i++) {
        const struct sim_hive *hive = &view->hives[i];
        bool open = view->tick >= hive->opening_tick;
        vec2 at = place_of(scene, i);
        bool is_on_pole = hanger_draw(scene, at);
        bool has_emptied = hive->bees_inside == 0 && view->outcome.phase >= SIM_RUNNING;
        enum hive_state once_open = has_emptied ? HIVE_EMPTY : HIVE_OPEN;
        sprite_hive(scene->painter, at, hive->kind, open ? once_open : HIVE_SHUT);
        if (readable && !open)
            draw_wait(scene, hive, at, is_on_pole);
    }
}
