/* A spring pad: a red plate on coils, and the path of what it throws. */
#include "body.h"

#define PLATE COLOUR_RGB(0xf03848, 196, RED + BRIGHT)
#define COIL COLOUR_RGB(0xf0f4fc, 231, WHITE + BRIGHT)
#define WIRE COLOUR_RGB(0x98a4b8, 247, WHITE)
#define HOUSING COLOUR_RGB(0x303848, 237, BLACK)

vec2 spring_throw_direction(const struct level_piece *pad)
{
    return vec_from_angle((pad->numbers[SPRING_TILT] - 90) * PI / 180);
}

/* The pad as if it lay flat: the origin is in the middle of its face, and y runs into it. */
struct face {
    struct pose pose;
    double half_width, depth;
};

static struct face face_of(const struct level_piece *pad)
{
    struct bounds box = level_piece_bounds(pad);
    vec2 size = piece_size(pad);
    vec2 centre = level_piece_centre(pad);
    double tilt = pad->numbers[SPRING_TILT];
    if (size.x >= size.y || fabs(tilt) < 45)
        return (struct face){{{centre.x, box.low.y}, {1, 0}}, size.x / 2, size.y};
    vec2 middle = {tilt > 0 ? box.high.x : box.low.x, centre.y};
    return (struct face){{middle, {0, copysign(1, tilt)}}, size.y / 2, size.x};
}

/* As far as the top of the flight, or for a level throw a little way. */
void mark_spring(const struct setting *setting, const struct level_piece *piece)
{
    enum { STEPS = 12, STEPS_AN_ARROW = 4 };
    const struct painter *painter = setting->painter;
    double gravity = setting->level->tuning.value[TUNE_GRAVITY];
    vec2 velocity = vec_scale(spring_throw_direction(piece), piece->numbers[SPRING_SPEED]);
    double step = real_clamp(-0.8 * velocity.y / real_max(gravity, 1), 0.3, 0.7) / STEPS;
    colour shade = by_sky(painter, setting->theme, COLOUR(160, RED), COLOUR(217, RED + BRIGHT));
    vec2 at = face_of(piece).pose.position;
    for (int i = 1; i <= STEPS; i++) {
        vec2 next = vec_add_scaled(at, velocity, step);
        if (level_terrain_contains(setting->level, next))
            return;
        mark_specks(painter, at, next, 1.5, shade);
        if (i % STEPS_AN_ARROW == 0)
            mark_boldly(painter, next, arrow_towards(painter, velocity), shade);
        at = next;
        velocity.y += gravity * step;
    }
}

static void paint_slab(const struct painter *painter, const struct face *face, double from,
                       double to, colour shade)
{
    struct placement placement = {.position = face->pose.position, .turn = face->pose.turn};
    struct figure slab = BOX(-face->half_width, from, face->half_width, to);
    paint_figure(painter, figure_placed(slab, placement), body_paint(shade));
}

/* A few wide zigzags in the open, which many fine ones in a box would not be taken for. */
static void paint_coils(const struct painter *painter, const struct face *face, double top)
{
    const double spacing = 80; /* units, as are the next two */
    const double pitch = 14;
    double swing = real_min(22, face->half_width);
    int coils = (int)real_clamp(round(2 * face->half_width / spacing), 1, 40);
    int turns = (int)real_clamp(round((face->depth - top) / pitch), 3, 12);
    double rise = (face->depth - top) / turns;
    for (int coil = 0; coil < coils; coil++) {
        double x = face->half_width * ((2.0 * coil + 1) / coils - 1);
        for (int i = 0; i < turns; i++) {
            double side = i % 2 == 0 ? swing : -swing;
            struct capsule wire = {
                pose_to_world(face->pose, (vec2){x - side, top + rise * i}),
                pose_to_world(face->pose, (vec2){x + side, top + rise * (i + 1)}), 2.5};
            paint_figure(painter, figure_capsule(wire),
                         (struct paint){WIRE, LAYER_THING, .emphasis = 1});
        }
    }
}

/* Where a cell is as deep as the pad, the coils are characters, in pairs. */
static void write_coils(const struct painter *painter, const struct face *face, double top)
{
    bool lying = face->pose.turn.y == 0;
    double inset = real_min(dot_size(painter), face->half_width / 2);
    vec2 first = pose_to_world(face->pose, (vec2){inset - face->half_width, top + 1});
    vec2 last = pose_to_world(face->pose, (vec2){face->half_width - inset, face->depth - 1});
    struct cell_range cells = cells_under(painter, bounds_around(first, last, 0));
    wchar_t coil = lying ? symbol_for(painter, L'≶', L'Z') : L'W';
    for (int row = cells.first_row; row < cells.end_row; row++)
        for (int column = cells.first_column; column < cells.end_column; column++) {
            int from_end = int_min(column - cells.first_column, cells.end_column - 1 - column);
            if (lying && from_end % 3 == 2)
                continue;
            if (look_is_solid(painter->canvas->look))
                paint_figure(painter, figure_box(cell_bounds(painter, column, row)),
                             body_paint(HOUSING));
            canvas_glyph(painter->canvas, column, row, coil, (struct brush){COIL, LAYER_THING});
        }
}

void draw_spring(const struct element *element)
{
    const double thickness = 14; /* units, as is the next */
    const double travel = 32;
    const struct painter *painter = element->painter;
    struct face face = face_of(element->piece);
    /* The coils begin on the border of a cell, since one cannot show both them and the plate. */
    vec2 under_plate = pose_to_world(face.pose, (vec2){0, thickness / 2});
    double top = pose_to_local(face.pose, paint_snap(painter, under_plate, WHOLE_CELL)).y;
    face.depth = real_max(face.depth, top + 2);
    double rest = real_min(top - thickness, 0);
    double lift =
        element->thing->strain > 0.4 ? real_max(travel, CELL_DOTS_HIGH * dot_size(painter)) : 0;
    top -= lift;
    if (painter->viewport.scale >= SCENE_DETAILED_SCALE &&
        painter->canvas->look.glyphs == GLYPHS_BRAILLE)
        paint_coils(painter, &face, top);
    else
        write_coils(painter, &face, top);
    paint_slab(painter, &face, rest - lift, top, PLATE);
}
