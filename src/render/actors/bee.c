/* A bee's picture: a speck, a row of cells, or figures, as its size allows. */
#include <assert.h>
#include <string.h>

#include "actors.h"
#include "elements/marks.h"
#include "savethedog/base/memory.h"
#include "scenery/noise.h"

#define WING COLOUR_RGB(0xf8fcff, 231, WHITE + BRIGHT)
#define NIGHT_WING COLOUR_RGB(0xa8c4e4, 153, WHITE)
#define DAY_WING COLOUR_RGB(0x5078e0, 63, WHITE + BRIGHT) /* white is lost on a pale sky */
#define STRIPE COLOUR_RGB(0x2c2014, 234, BLACK)
#define NIGHT_STRIPE COLOUR_RGB(0x704018, 94, RED)
#define HONEY COLOUR_RGB(0xffd820, 220, YELLOW + BRIGHT)
#define EYE COLOUR_RGB(0x140c08, 16, BLACK)
#define NIGHT_LIMB COLOUR_RGB(0xe8d8a8, 187, WHITE)
#define FIERCE_EYE COLOUR_RGB(0xd00010, 160, RED)

/* Columns across the collision shape. */
#define SMALLEST_BLOCK 0.8
#define SMALLEST_WITH_EYE 1.9
#define SMALLEST_SHAPED 3.3
#define SMALLEST_PAINTED_EYE 7.5

/* Each is first a yellow bee, and then has stripes of its hive's colour and a shape of its own.
 */
static const struct build {
    colour body, shadow;
    double height; /* of its body, as a share of its width */
    char ascii_band;
    bool blunt_head, long_wings, claws;
} builds[KIND_COUNT] = {
    [KIND_WORKER_HIVE] = {HONEY, COLOUR_RGB(0xe89c10, 172, YELLOW), 0.68, .ascii_band = '#'},
    [KIND_RAMMER_HIVE] = {COLOUR_RGB(0xf84020, 196, RED + BRIGHT), COLOUR_RGB(0xc02810, 160, RED),
                          0.8, .ascii_band = '@', .blunt_head = true},
    [KIND_SCOUT_HIVE] = {COLOUR_RGB(0x98e040, 112, GREEN + BRIGHT),
                         COLOUR_RGB(0x109040, 28, GREEN + BRIGHT), 0.5, .ascii_band = '=',
                         .long_wings = true},
    [KIND_LIFTER_HIVE] = {COLOUR_RGB(0xc868f0, 171, MAGENTA + BRIGHT),
                          COLOUR_RGB(0x9020c0, 91, MAGENTA + BRIGHT), 0.6, .ascii_band = 'W',
                          .claws = true},
};

struct bee_pose bee_pose_of(const struct scene *scene, enum level_kind kind,
                            const struct tuning *tuning)
{
    return (struct bee_pose){.kind = kind,
                             .radius = tuning->value[TUNE_BEE_RADIUS],
                             .fierce = tuning->value[TUNE_BEE_MASS] >
                                       tuning_table[TUNE_BEE_MASS].standard,
                             .on_dark_sky = has_night_sky(scene->theme)};
}

bool bee_sticks_out(enum level_kind kind)
{
    return builds[kind].blunt_head || builds[kind].long_wings || builds[kind].claws;
}

static double columns_of(const struct painter *painter, struct bee_pose pose)
{
    return 2 * pose.radius / pixel_size(painter);
}

static bool is_on_black(const struct painter *painter, struct bee_pose pose)
{
    return pose.on_dark_sky || painter->canvas->look.colours < 256;
}

static colour sting_of(const struct painter *painter, struct bee_pose pose)
{
    return is_on_black(painter, pose) && look_is_solid(painter->canvas->look) ? NIGHT_STRIPE
                                                                              : STRIPE;
}

static colour stripe_of(const struct painter *painter, struct bee_pose pose)
{
    bool has_hue = pose.kind != KIND_WORKER_HIVE && look_is_solid(painter->canvas->look);
    return has_hue ? builds[pose.kind].shadow : sting_of(painter, pose);
}

static colour eye_of(struct bee_pose pose)
{
    return pose.fierce && !builds[pose.kind].blunt_head ? FIERCE_EYE : EYE; /* it has red enough */
}

static colour limb_of(struct bee_pose pose)
{
    return pose.on_dark_sky ? NIGHT_LIMB : COLOUR_RGB(0x2c2014, 234, WHITE);
}

static struct paint wing_of(struct bee_pose pose)
{
    /* Below every body, so that a wing never takes a cell from one. */
    return (struct paint){.colour = pose.on_dark_sky ? NIGHT_WING : DAY_WING, .layer = LAYER_GUIDE};
}

struct bee_box bee_box_of(const struct painter *painter, struct bee_pose pose)
{
    double pixel = pixel_size(painter);
    double columns = columns_of(painter, pose);
    if (columns < (pose.in_swarm ? SMALLEST_SHAPED : SMALLEST_WITH_EYE))
        return (struct bee_box){{0, 0}, QUADRANT};
    if (painter_is_ascii(painter)) /* without its sting */
        return (struct bee_box){{real_clamp(round(columns) - 1, 2, 6) * pixel, 2 * pixel},
                                WHOLE_CELL};
    if (columns < SMALLEST_SHAPED)
        return (struct bee_box){{2 * pixel, 2 * pixel}, WHOLE_CELL};
    /* Three half rows always hold a whole cell for the eye. */
    double half_rows = fmax(round(columns * builds[pose.kind].height), 3);
    return (struct bee_box){{fmax(floor(columns + 0.4), 4) * pixel, half_rows * pixel},
                            SQUARE_PIXEL};
}

vec2 bee_box_snap(const struct painter *painter, struct bee_box box, vec2 centre)
{
    vec2 corner = paint_snap(painter, vec_add_scaled(centre, box.size, -0.5), box.step);
    return vec_add_scaled(corner, box.size, 0.5);
}

bool bee_enlarge(const struct painter *painter, struct bee_pose *pose)
{
    const double columns = 2;
    if (bee_box_of(painter, *pose).size.x > 0 || painter->viewport.scale < SCENE_READABLE_SCALE)
        return false;
    pose->radius = real_max(pose->radius, columns / 2 * pixel_size(painter));
    pose->in_swarm = false;
    return true;
}

/*
 * A bee of one cell: yellow, with stripes. There is one for a few cells, however many are in them,
 * so that a seething swarm changes few. Each has a place of its own, or they would make a lattice.
 */
void bee_draw_speck(const struct painter *painter, vec2 at, struct bee_pose pose)
{
    enum { COLUMNS = 3 };
    struct cell_place place = cell_place_of(painter, at);
    int group = (int)floor((double)place.column / COLUMNS);
    int column = COLUMNS * group + (int)(noise_at(group, place.row) * (COLUMNS - 1));
    if (canvas_layer_at(painter->canvas, column, place.row) >= LAYER_GUIDE)
        return;
    vec2 centre = cell_centre(painter, column, place.row);
    colour body = builds[pose.kind].body;
    if (look_is_solid(painter->canvas->look))
        draw_eye(painter, centre, symbol_for(painter, L'≡', L'='),
                 (struct brush){STRIPE, LAYER_GUIDE}, body);
    else
        draw_glyph(painter, centre, L'*', (struct brush){body, LAYER_GUIDE});
}

/* Smaller than it is, and in two shades, so that a swarm is not one blot. */
static void paint_speck(const struct painter *painter, vec2 centre, struct bee_pose pose)
{
    static const char *const striped[] = {"--##", NULL};
    const struct build *build = &builds[pose.kind];
    colour body = pose.shade % 3 == 0 ? build->shadow : build->body;
    double columns = columns_of(painter, pose);
    if (painter_is_ascii(painter)) {
        draw_glyph(painter, centre, pose.beat ? L'x' : L'*', (struct brush){body, LAYER_BEE});
    } else if (columns < SMALLEST_BLOCK || !look_is_solid(painter->canvas->look)) {
        bool shows_colour = is_on_black(painter, pose) || pose.shade % 3 == 0;
        /* Below the few that are shown large. */
        draw_dot(painter, centre, (struct brush){shows_colour ? body : STRIPE, LAYER_THING});
    } else if (columns < SMALLEST_WITH_EYE) {
        bee_draw_speck(painter, centre, pose);
    } else {
        const struct paint paints[] = {{.colour = body, .layer = LAYER_BEE},
                                       {.colour = stripe_of(painter, pose), .layer = LAYER_BEE}};
        struct pixel_art art = {striped, "#-", paints, QUADRANT, SQUARE_PIXEL};
        paint_pixel_art(painter, centre, art, pose.faces_left);
    }
}

/* Two whole cells, with an eye by which it can be counted. Tail and wings go where there is room.
 */
static void paint_in_cells(const struct painter *painter, vec2 centre, struct bee_pose pose)
{
    static const char *const wings[2][2][2] = {{{".##.#.", NULL}, {".###..", NULL}},
                                               {{"###.#.", NULL}, {"####..", NULL}}};
    const struct build *build = &builds[pose.kind];
    const wchar_t *cells = pose.faces_left ? L"►▌•" : L"◄▐•"; /* tail, middle and head */
    double pixel = pixel_size(painter);
    vec2 forward = {facing_sign(pose.faces_left) * pixel, 0};
    struct paint wing = wing_of(pose);
    paint_pixel_art(
        painter, (vec2){centre.x, centre.y - 1.5 * pixel},
        (struct pixel_art){wings[build->long_wings][pose.beat], "#", &wing, QUADRANT, QUADRANT},
        pose.faces_left);
    wchar_t tail = cells[0];
    if (painter->canvas->look.console && block_samples(tail) == 0)
        tail = L'-';
    draw_glyph(painter, vec_add_scaled(centre, forward, -1.5), tail,
               (struct brush){sting_of(painter, pose), LAYER_THING});
    bool has_symbols = !painter->canvas->look.console;
    if (build->blunt_head && !pose.is_crowded)
        draw_glyph(
            painter, vec_add_scaled(centre, forward, 1.5), L"▌▐" [pose.faces_left],
            (struct brush) { HONEY, LAYER_THING });
    for (int side = -1; side <= 1 && build->claws; side += 2)
        draw_glyph(painter, (vec2){centre.x + side * pixel / 2, centre.y + 2 * pixel},
                   (has_symbols ? L"┛┗" : L"┘└")[side > 0],
                   (struct brush){limb_of(pose), LAYER_LETTERING}); /* below another's wings */
    draw_eye(painter, vec_add_scaled(centre, forward, -0.5), cells[1],
             (struct brush){stripe_of(painter, pose), LAYER_BEE}, HONEY);
    draw_eye(painter, vec_add_scaled(centre, forward, 0.5), cells[2],
             (struct brush){eye_of(pose), LAYER_BEE}, HONEY);
}

/* Figures are in halves of the body's box, with the head at +x. */
static void paint_shaped(const struct painter *painter, vec2 centre, vec2 size,
                         struct bee_pose pose)
{
    static const struct figure wings[2][2] = {
        {ELLIPSE(-0.45, -1.35, 0.28, 0.62), ELLIPSE(0.18, -1.35, 0.25, 0.58)},
        {ELLIPSE(-0.62, -1.2, 0.38, 0.46), ELLIPSE(0.06, -1.25, 0.26, 0.46)}};
    static const struct figure claws[] = {BOX(-0.45, 0.7, -0.25, 1.55), BOX(0.2, 0.7, 0.4, 1.55)};
    static const vec2 sting[] = {{-1.35, 0.1}, {-0.85, -0.3}, {-0.85, 0.45}};
    const struct build *build = &builds[pose.kind];
    double forward = facing_sign(pose.faces_left);
    struct placement placement = {.position = centre, .scale = {forward * size.x / 2, size.y / 2}};
    struct paint dark = {.colour = stripe_of(painter, pose), .layer = LAYER_BEE};
    struct paint wing = wing_of(pose);
    struct placement spread = placement;
    spread.scale.x *= build->long_wings ? 1.5 : 1;
    for (size_t i = 0; i < COUNT_OF(wings[0]); i++)
        paint_figure(painter, figure_placed(wings[pose.beat][i], spread), wing);
    for (size_t i = 0; i < COUNT_OF(claws) && build->claws; i++)
        paint_figure(painter, figure_placed(claws[i], placement),
                     (struct paint){.colour = limb_of(pose), .layer = LAYER_THING});
    paint_figure(painter, figure_placed(figure_polygon(sting, COUNT_OF(sting)), placement),
                 (struct paint){.colour = sting_of(painter, pose), .layer = LAYER_GUIDE});
    struct figure body = figure_placed((struct figure)ELLIPSE(0, 0, 1.04, 1.04), placement);
    paint_figure(painter, body, (struct paint){.colour = HONEY, .layer = LAYER_BEE});

    /* Stripes fill whole columns: no cell then needs sky, body and stripe at once. */
    int columns = (int)round(size.x / pixel_size(painter));
    int stripe = int_max(columns / 5, 1);
    int head = int_max(columns * 2 / 5, 2); /* columns with no stripe */
    double column = 2.0 / columns;
    dark.within = &body;
    for (int first = columns - head - stripe; first >= 0; first -= 2 * stripe) {
        struct bounds band = {{first * column - 1, -2}, {(first + stripe) * column - 1, 2}};
        paint_figure(painter, figure_placed(figure_box(band), placement), dark);
    }
    if (build->blunt_head)
        paint_figure(painter, figure_placed((struct figure)BOX(0.4, -1, 1, 1), placement),
                     (struct paint){.colour = HONEY, .layer = LAYER_BEE});

    colour eye = eye_of(pose);
    if (columns < SMALLEST_PAINTED_EYE) {
        draw_eye(painter, placement_to_world(&placement, (vec2){1 - 1.5 * column, -0.01}), L'●',
                 (struct brush){eye, LAYER_BEE}, HONEY);
        return;
    }
    static const char *const large_eye[] = {"wwkk", "kkkk", NULL};
    const struct paint paints[] = {{.colour = eye, .layer = LAYER_BEE},
                                   {.colour = COLOUR_STRONG, .layer = LAYER_BEE}};
    paint_pixel_art(painter, placement_to_world(&placement, (vec2){0.6, -0.15}),
                    (struct pixel_art){large_eye, "kw", paints, QUADRANT, SQUARE_PIXEL},
                    pose.faces_left);
}

static void draw_in_ascii(const struct painter *painter, vec2 centre, vec2 size,
                          struct bee_pose pose)
{
    const struct build *build = &builds[pose.kind];
    char body[8] = "";
    size_t columns = (size_t)round(size.x / pixel_size(painter));
    assert(columns >= 2 && columns < sizeof body);
    memset(body, build->ascii_band, columns - 1);
    body[columns - 1] = 'o';
    draw_art(painter, centre, (const char *[]){body, NULL}, pose.faces_left,
             (struct brush){build->body, LAYER_BEE});
    vec2 sting = {centre.x - facing_sign(pose.faces_left) * (size.x / 2 + 1), centre.y};
    draw_glyph(painter, sting, L'-', (struct brush){build->body, LAYER_THING});
    draw_glyph(painter, (vec2){centre.x - 1, centre.y - size.y}, pose.beat ? L'_' : L'v',
               (struct brush){WING, LAYER_GUIDE});
}

void sprite_bee(const struct painter *painter, vec2 centre, struct bee_pose pose)
{
    assert(level_kinds[pose.kind].section == LEVEL_HIVES);
    struct bee_box box = bee_box_of(painter, pose);
    if (box.size.x == 0) {
        paint_speck(painter, centre, pose);
        return;
    }
    centre = bee_box_snap(painter, box, centre);
    if (painter_is_ascii(painter))
        draw_in_ascii(painter, centre, box.size, pose);
    else if (columns_of(painter, pose) < SMALLEST_SHAPED)
        paint_in_cells(painter, centre, pose);
    else
        paint_shaped(painter, centre, box.size, pose);
}
