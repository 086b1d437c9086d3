#include "trail.h"

#include <ctype.h>
#include <stdio.h>

#include "awards.h"
#include "savethedog/base/memory.h"
#include "savethedog/base/text.h"
#include "savethedog/canvas/lettering.h"
#include "savethedog/render/hud.h"
#include "savethedog/ui/style.h"

/* Units. */
#define PITCH (WORLD_WIDTH / TRAIL_STOPS)
#define LOWEST_GROUND 608.0
#define RISE 32.0
#define HALF_LEDGE 40.0
#define DIP 48.0
#define SIGN_DEPTH 48.0
#define LEAP_HEIGHT 36.0
#define LEAST_HEIGHT_SHOWN 560.0

#define POLE COLOUR_RGB(0x6c4c34, 94, WHITE)
#define PENNANT COLOUR_RGB(0xe83c48, 196, RED + BRIGHT)
#define STEP COLOUR_RGB(0xfff4d8, 230, WHITE + BRIGHT)
enum { SIGN_COLUMNS = 5, SIGN_ROWS = 2, LEAST_COLUMNS_FOR_NAMES = 16 };

/* A digit is a stop's height. Between two, ' ' is a slope, '|' a cliff and 'v' a dip. */
static const struct profile {
    char ground[2 * TRAIL_STOPS];
    enum level_kind in_dips; /* KIND_GROUND for nothing */
    int view; /* chosen so that the map's picture of a level does not hide the landmark */
} profiles[] = {
    {"1 1 2 3 2 1 0 1 2 2", KIND_GROUND, 0}, {"3 2 1v1v1 2 1v1v1 2", KIND_WATER, 0},
    {"1 1 1 0 0 1 2 2 1 1", KIND_GROUND, 0}, {"3|2|1|0|0|1|1|2|2|3", KIND_GROUND, 0},
    {"2 2|1 1v1 1|2 2|1 1", KIND_WATER, 1},  {"0 1 2 4 3 4 2 1 2 3", KIND_GROUND, 0},
    {"2 1 2 1 0 1 2 3 2 1", KIND_GROUND, 0}, {"1|1|2|2|1|1|0|0|1|2", KIND_GROUND, 0},
    {"1v1 2 3v3 2v2 1v1 2", KIND_LAVA, 1},   {"2v2 1 1v1 2v2 3 2v2", KIND_GROUND, 0},
};

static double x_of(double stop)
{
    return (stop + 0.5) * PITCH;
}

static void add_pool(struct level *land, enum level_kind kind, double x, double rim)
{
    struct level_piece pool = level_piece_new(kind, SHAPE_POLYGON);
    double half = PITCH / 2 - HALF_LEDGE;
    vec2 corners[] = {{-half, DIP / 3}, {half, DIP / 3}, {half, DIP}, {-half, DIP}};
    for (size_t i = 0; i < COUNT_OF(corners); i++)
        path_append(&pool.points, vec_add(corners[i], (vec2){x, rim}));
    level_add(land, pool);
}

static void build_land(struct trail *trail, const struct profile *profile, const char *name)
{
    level_destroy(trail->land);
    trail->land = level_create();
    /* A level's name picks its view, and this one is never shown. */
    snprintf(trail->land->name, sizeof trail->land->name, "%.60s%*s", name, profile->view, "");
    for (size_t stop = 0; stop < TRAIL_STOPS; stop++)
        trail->heights[stop] = LOWEST_GROUND - RISE * (profile->ground[2 * stop] - '0');
    struct level_piece ground = level_piece_new(KIND_GROUND, SHAPE_POLYGON);
    struct path *outline = &ground.points;
    path_append(outline, (vec2){0, WORLD_HEIGHT});
    path_append(outline, (vec2){0, trail->heights[0]});
    for (size_t stop = 0; stop + 1 < TRAIL_STOPS; stop++) {
        char between = profile->ground[2 * stop + 1];
        double middle = x_of((double)stop + 0.5);
        double half = between == '|' ? 0 : PITCH / 2 - HALF_LEDGE;
        double here = trail->heights[stop];
        path_append(outline, (vec2){middle - half, here});
        if (between == 'v') {
            path_append(outline, (vec2){middle - half * 2 / 3, here + DIP});
            path_append(outline, (vec2){middle + half * 2 / 3, here + DIP});
        }
        if (between == 'v' && profile->in_dips != KIND_GROUND)
            add_pool(trail->land, profile->in_dips, middle, here);
        path_append_distinct(outline, (vec2){middle + half, trail->heights[stop + 1]});
    }
    path_append(outline, (vec2){WORLD_WIDTH, trail->heights[TRAIL_STOPS - 1]});
    path_append(outline, (vec2){WORLD_WIDTH, WORLD_HEIGHT});
    level_add(trail->land, ground);
}

void trail_set_place(struct trail *trail, int chapter, const char *name)
{
    build_land(trail, &profiles[(size_t)(chapter - 1) % COUNT_OF(profiles)], name);
    trail->land->campaign.chapter = chapter;
    trail->theme = theme_of_level(trail->land);
}

void trail_set_place_of(struct trail *trail, const struct level *level, const char *name)
{
    build_land(trail, &profiles[0], name);
    trail->theme = theme_of_level(level);
}

void trail_free(struct trail *trail)
{
    level_destroy(trail->land);
    backdrop_free(&trail->backdrop);
}

struct painter trail_draw(struct trail *trail, struct canvas *canvas, struct area area)
{
    vec2 dots = {area.columns * CELL_DOTS_WIDE, area.rows * CELL_DOTS_HIGH};
    double scale = real_min(dots.x / WORLD_WIDTH, dots.y / LEAST_HEIGHT_SHOWN);
    vec2 origin = {area.column * CELL_DOTS_WIDE + floor((dots.x - WORLD_WIDTH * scale) / 2),
                   area.row * CELL_DOTS_HIGH + dots.y - WORLD_HEIGHT * scale};
    struct painter painter = {canvas, {area, scale, origin}};
    canvas_clip(canvas, area);
    backdrop_draw_in(&trail->backdrop, &painter, trail->theme, trail->land);
    return painter;
}

int trail_stop_of(int index, int count)
{
    int stride = 2 * count <= TRAIL_STOPS ? 2 : 1;
    return (TRAIL_STOPS - 1 - (count - 1) * stride) / 2 + index * stride;
}

static void draw_flag(const struct painter *painter, vec2 foot, colour cloth)
{
    static const vec2 pennant[] = {{0, -80}, {16, -80}, {48, -64}, {16, -48}, {0, -48}};
    static const char *const typed[] = {"|>", "| ", NULL};
    if (!look_is_solid(painter->canvas->look)) {
        draw_art(painter, vec_add(foot, (vec2){8, -RISE}), typed, false,
                 (struct brush){cloth, LAYER_THING});
        return;
    }
    struct placement at = {.position = paint_snap(painter, foot, SQUARE_PIXEL)};
    double width = real_max(6, 1 / painter->viewport.scale);
    paint_figure(painter, figure_placed((struct figure)BOX(-width, -80, 0, 0), at),
                 (struct paint){.colour = POLE, .layer = LAYER_THING});
    paint_figure(painter, figure_placed(figure_polygon(pennant, COUNT_OF(pennant)), at),
                 (struct paint){.colour = cloth, .layer = LAYER_THING});
}

void trail_draw_marker(const struct trail *trail, const struct painter *painter, int stop,
                       struct stop_state state)
{
    vec2 foot = {x_of(stop), trail->heights[stop]};
    if (state.chosen)
        return; /* the dog stands there */
    if (state.stars > 0) {
        draw_flag(painter, foot, state.gold ? GOLD_COLOUR : PENNANT);
        return;
    }
    sprite_bee(painter, vec_add(foot, (vec2){0, -DIP}),
               (struct bee_pose){.kind = KIND_WORKER_HIVE,
                                 .radius = tuning_table[TUNE_BEE_RADIUS].standard,
                                 .faces_left = true,
                                 .beat = stop % 2,
                                 .on_dark_sky = trail->theme->dark});
}

static struct area sign_area(const struct trail *trail, const struct painter *painter, int stop)
{
    struct area whole = painter->viewport.area;
    vec2 at = viewport_to_cells(&painter->viewport,
                                (vec2){x_of(stop), trail->heights[stop] + SIGN_DEPTH});
    return (struct area){(int)at.x - SIGN_COLUMNS / 2,
                         int_min((int)at.y, whole.row + whole.rows - SIGN_ROWS), SIGN_COLUMNS,
                         SIGN_ROWS};
}

static void draw_name(struct canvas *canvas, struct area stop, const char *name)
{
    int columns = int_min(text_width(name) + 2, stop.columns - 1);
    struct area line = {stop.column + (stop.columns - columns + 1) / 2, stop.row + stop.rows,
                        columns, 1};
    if (!area_contains(canvas->clip, line.column, line.row))
        return;
    struct area clip = canvas_clip(canvas, line);
    const char *margin = columns > text_width(name) ? " " : "";
    canvas_printf(canvas, line.column, line.row, TEXT_PLATE_IN(COLOUR_TEXT), "%s%s ", margin, name);
    canvas_clip(canvas, clip);
}

struct area trail_draw_sign(const struct trail *trail, const struct painter *painter, int stop,
                            struct stop_state state)
{
    struct canvas *canvas = painter->canvas;
    struct area sign = sign_area(trail, painter, stop);
    struct text_style style = TEXT_PLATE_IN(state.stars > 0 ? COLOUR_GOOD : COLOUR_TEXT);
    if (state.chosen)
        style = TEXT_CHOSEN;
    char number[16];
    int digits = snprintf(number, sizeof number, "%d", state.number);
    int before = int_max(SIGN_COLUMNS - digits, 0) / 2;
    canvas_printf(canvas, sign.column, sign.row, style, "%*s%-*s", before, "",
                  SIGN_COLUMNS - before, number);
    if (!state.hides_stars) {
        const char *edge = state.gold ? gold_symbol(canvas) : " ";
        int column =
            canvas_text(canvas, sign.column, sign.row + 1, TEXT_PLATE_IN(GOLD_COLOUR), edge);
        column = hud_stars(canvas, column, sign.row + 1, state.stars, COLOUR_PANEL);
        canvas_text(canvas, column, sign.row + 1, TEXT_PLATE_IN(GOLD_COLOUR), edge);
    }
    vec2 low = viewport_to_cells(
        &painter->viewport, (vec2){x_of(stop - 0.5), trail->heights[stop] - 2 * DOG_HALF_HEIGHT});
    vec2 high = viewport_to_cells(&painter->viewport, (vec2){x_of(stop + 0.5), 0});
    int left = (int)lround(low.x);
    struct area whole = {left, (int)low.y, (int)lround(high.x) - left,
                         sign.row + SIGN_ROWS - (int)low.y};
    if (state.name != NULL && whole.columns >= LEAST_COLUMNS_FOR_NAMES) {
        draw_name(canvas, whole, state.name);
        whole.rows++;
    }
    return whole;
}

void trail_draw_steps(const struct trail *trail, const struct painter *painter, int from, int to)
{
    struct area start = sign_area(trail, painter, from);
    struct area end = sign_area(trail, painter, to);
    int first = start.column + SIGN_COLUMNS;
    int length = end.column - first;
    for (int i = (length + 1) % 2; i < length; i += 2) {
        int row = (int)lround(start.row + 1 + (end.row - start.row) * (i + 0.5) / length);
        canvas_glyph(painter->canvas, first + i, row, painter_is_ascii(painter) ? L'-' : L'·',
                     (struct brush){STEP, LAYER_GUIDE});
    }
}

void trail_draw_dog(const struct trail *trail, const struct painter *painter, double stop,
                    struct outfit outfit, struct dog_pose pose)
{
    double share = stop - floor(stop);
    double from = trail->heights[int_clamp((int)floor(stop), 0, TRAIL_STOPS - 1)];
    double to = trail->heights[int_clamp((int)ceil(stop), 0, TRAIL_STOPS - 1)];
    double ground = from + (to - from) * share - LEAP_HEIGHT * 4 * share * (1 - share);
    struct dog_coat coat = outfit_coat_in(outfit, trail->theme);
    sprite_dog(painter, (vec2){x_of(stop), ground - DOG_HALF_HEIGHT}, &coat, pose);
}

int trail_draw_heading(const struct painter *painter, struct area area, const char *text)
{
    const double height = 96; /* units */
    const struct viewport *viewport = &painter->viewport;
    char capitals[32];
    bool has_letters = snprintf(capitals, sizeof capitals, "%s", text) < (int)sizeof capitals;
    for (char *letter = capitals; *letter != '\0'; letter++) {
        has_letters &= (unsigned char)*letter < 0x80 && (isalnum(*letter) || *letter == ' ');
        *letter = (char)toupper((unsigned char)*letter);
    }
    struct painter within = *painter;
    within.viewport.area = area;
    vec2 size = lettering_size(&within, height, capitals);
    if (!has_letters || size.x == 0) {
        struct area clip = canvas_clip(painter->canvas, area);
        canvas_printf(painter->canvas,
                      area.column + int_max(area.columns - text_width(text) - 2, 0) / 2, area.row,
                      (struct text_style){COLOUR_STRONG, COLOUR_PANEL, STYLE_BOLD}, " %s ", text);
        canvas_clip(painter->canvas, clip);
        return area.row + 1;
    }
    vec2 top = viewport_from_cells(viewport, (vec2){area.column + area.columns / 2.0, area.row});
    lettering_draw(&within, (vec2){top.x, top.y + size.y / 2}, height,
                   (struct brush){COLOUR_ACCENT, LAYER_LETTERING}, capitals);
    return (int)ceil(viewport_to_cells(viewport, vec_add(top, size)).y);
}
