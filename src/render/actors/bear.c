/* The bear and its stolen honey: in characters, pixel art or figures, as the display allows. */
#include "bear.h"

#include "elements/body.h"
#include "savethedog/base/memory.h"

#define FUR COLOUR_RGB(0xa8602c, 130, RED)
#define DARK_FUR COLOUR_RGB(0x5c2c14, 52, MAGENTA)
#define MUZZLE COLOUR_RGB(0xf8d8a8, 223, WHITE + BRIGHT)
#define NOSE COLOUR_RGB(0x140c08, 16, BLACK)
#define LUMP COLOUR_RGB(0xff4858, 203, MAGENTA + BRIGHT)
#define HONEY COLOUR_RGB(0xffc820, 220, YELLOW + BRIGHT)
#define LID COLOUR_RGB(0xd83030, 160, RED + BRIGHT) /* in blue it is the wings of a huge bee */

/* Columns across the collision shape, between which it is pixel art. */
#define FEWEST_COLUMNS 5.8
#define MOST_COLUMNS 9.8
#define POT_HEIGHT 72.0  /* units, as are the next */
#define POT_IN_ARMS 56.0 /* beside the bear, it would hang in the air at a brink or in a fall */
#define POT_BESIDE 96.0  /* in ASCII, where it would hide half the bear */

static struct paint paint_of(colour shade)
{
    return (struct paint){.colour = shade, .layer = LAYER_DOG};
}

static bool is_pixel_art(const struct painter *painter)
{
    double columns = 2 * BEAR_HALF_WIDTH / pixel_size(painter);
    return columns >= FEWEST_COLUMNS && columns <= MOST_COLUMNS;
}

static bool is_typed(const struct painter *painter)
{
    return painter_is_ascii(painter) && painter->viewport.scale >= SCENE_READABLE_SCALE;
}

static void draw_eyes(const struct painter *painter, vec2 between, double apart,
                      enum bear_mood mood)
{
    for (int side = -1; side <= 1; side += 2) {
        wchar_t glyph = painter->canvas->look.glyphs == GLYPHS_BRAILLE ? L'●' : L'o';
        if (mood != BEAR_GREEDY)
            glyph = side < 0 ? L'>' : L'<';
        draw_eye(painter, (vec2){between.x + side * apart / 2, between.y}, glyph,
                 (struct brush){NOSE, LAYER_DOG}, FUR);
    }
}

static void type_bear(const struct painter *painter, vec2 centre, struct bear_pose pose)
{
    const char *rows[] = {"()___()", pose.mood == BEAR_GREEDY ? "( o o )" : "( > < )",
                          pose.mood == BEAR_GREEDY ? "/ (Y) \\" : "\\ (O) /",
                          pose.beat ? " (_^_) " : "(_)-(_)", NULL};
    centre.y += BEAR_HALF_HEIGHT - 1 - 4 * pixel_size(painter);
    draw_art(painter, centre, rows, false, (struct brush){MUZZLE, LAYER_DOG});
}

/* A character is a quadrant: F fur, D dark fur, M muzzle, N nose. */
static void paint_pixels(const struct painter *painter, vec2 centre, struct bear_pose pose)
{
    enum { ROWS = 9, EYE_ROW = 2, CHIN_ROW = 5 };
    // clang-format off
    const char *rows[ROWS + 1] = {".FFFF........FFFF.",
                                  ".FDDFFFFFFFFFFDDF.",
                                  "..FFFFFFFFFFFFFF..",
                                  "..FFFFFFFFFFFFFF..",
                                  "..FFFFMMNNMMFFFF..",
                                  "....DDMMMMMMDD....",
                                  ".FFFFFFFFFFFFFFFF.",
                                  ".FDDFFMMMMMMFFDDF.",
                                  "..FFFFFF..FFFFFF.."};
    // clang-format on
    if (pose.mood != BEAR_GREEDY) { /* its paws are up */
        rows[CHIN_ROW] = "FF..FFMMMMMMFF..FF";
        rows[CHIN_ROW + 1] = "FFFFFFFFFFFFFFFFFF";
        rows[CHIN_ROW + 2] = "....FFFFFFFFFF....";
    }
    if (pose.mood == BEAR_FLEEING)
        rows[ROWS - 1] = pose.beat ? ".....FFFFFFFF....." : "FFFFFF......FFFFFF";
    const struct paint paints[] = {paint_of(FUR), paint_of(DARK_FUR), paint_of(MUZZLE),
                                   paint_of(NOSE)};
    double pixel = pixel_size(painter);
    centre.y += BEAR_HALF_HEIGHT - ROWS * pixel / 2;
    centre = paint_pixel_art(painter, centre,
                             (struct pixel_art){rows, "FDMN", paints, QUADRANT, SQUARE_PIXEL},
                             pose.faces_left);
    vec2 eyes = {centre.x, centre.y + (EYE_ROW + 0.5 - ROWS / 2.0) * pixel};
    draw_eyes(painter, eyes, 4 * pixel, pose.mood);
    static const vec2 lumps[] = {{0, -4}, {-3, 0}, {3, 0}}; /* in pixels */
    for (int i = 0; i < pose.lumps && i < (int)COUNT_OF(lumps); i++) {
        vec2 at = vec_add_scaled(centre, lumps[i], pixel);
        paint_figure(painter, figure_box(bounds_around(at, at, pixel / 2)), paint_of(LUMP));
    }
}

static void paint_figures(const struct painter *painter, vec2 centre, struct bear_pose pose)
{
    double paws = pose.mood == BEAR_GREEDY ? 28 : -16;
    double feet = pose.mood == BEAR_FLEEING && !pose.beat ? 44 : 26;
    const struct {
        struct figure figure;
        colour colour;
    } halves[] = {{ELLIPSE(37, -62, 17, 17), DARK_FUR},  {CAPSULE(34, 8, 56, paws, 13), DARK_FUR},
                  {ELLIPSE(0, 24, 44, 38), FUR},         {ELLIPSE(0, 31, 24, 22), MUZZLE},
                  {ELLIPSE(feet, 55, 21, 10), DARK_FUR}, {ELLIPSE(0, -31, 48, 36), FUR},
                  {ELLIPSE(0, -14, 22, 16), MUZZLE},     {ELLIPSE(0, -21, 11, 7), NOSE}};
    static const vec2 lumps[] = {{0, -66}, {-40, -16}, {32, 36}, {40, -16}};
    vec2 foot = paint_snap(painter, (vec2){centre.x, centre.y + BEAR_HALF_HEIGHT}, SQUARE_PIXEL);
    centre = (vec2){foot.x, foot.y - BEAR_HALF_HEIGHT};
    for (size_t i = 0; i < COUNT_OF(halves); i++)
        for (int side = -1; side <= 1; side += 2)
            paint_figure(
                painter,
                figure_placed(halves[i].figure, (struct placement){centre, .scale = {side, 1}}),
                paint_of(halves[i].colour));
    for (int i = 0; i < pose.lumps && i < (int)COUNT_OF(lumps); i++)
        paint_figure(painter, figure_disc(vec_add(centre, lumps[i]), 11), paint_of(LUMP));
    if (painter->viewport.scale >= SCENE_READABLE_SCALE)
        draw_eyes(painter, (vec2){centre.x, centre.y - 42}, 42, pose.mood);
}

/* A jar of honey, with a lid and a label. */
void sprite_honey_pot(const struct painter *painter, vec2 foot)
{
    // clang-format off
    static const struct sprite pot = {
        {".PPPPPP.",
         "..HHHH..",
         "HHHHHHHH",
         "HHLLLLHH",
         ".HHHHHH."},
        {" ,===. ",
         "(honey)"},
        {{'H', ELLIPSE(0, 4, 34, 30)}, {'H', BOX(-20, -32, 20, 0)}, {'P', BOX(-26, -44, 26, -28)},
         {'L', BOX(-16, -4, 16, 16)}}};
    // clang-format on
    const struct paint paints[] = {paint_of(HONEY), paint_of(LID), paint_of(COLOUR_STRONG)};
    if (is_typed(painter) || !painter_is_ascii(painter))
        paint_sprite(painter, (vec2){foot.x, foot.y - POT_HEIGHT / 2}, &pot, "HPL", paints);
}

void sprite_bear(const struct painter *painter, vec2 centre, struct bear_pose pose)
{
    if (is_typed(painter))
        type_bear(painter, centre, pose);
    else if (is_pixel_art(painter))
        paint_pixels(painter, centre, pose);
    else
        paint_figures(painter, centre, pose);
    double offset = is_typed(painter) ? POT_BESIDE + pixel_size(painter) : POT_IN_ARMS;
    if (pose.mood != BEAR_FLEEING)
        sprite_honey_pot(painter, (vec2){centre.x + facing_sign(pose.faces_left) * offset,
                                         centre.y + BEAR_HALF_HEIGHT});
}
