/*
 * The dog as pixel art, for the sizes at which figures would be left to rounding.
 *
 * A character is a quadrant. Colours change only from one pair to the next, since a cell shows two.
 *   F fur    S saddle    W pale    R collar    D ear    t tongue
 *   e, E  the ear when it hangs, and when it is up; f is a hanging ear with fur behind it
 *   n     the nose
 *   T     the raised tail; a and b are its tip on each beat, and c is the tail tucked in
 *   1, 2  a leg on each beat of a tremble
 */
#include <string.h>

#include "dog.h"
#include "savethedog/base/memory.h"

enum { MOST_ROWS = 12 };

/* The head's top row is above the body's, and its right edge is the body's. */
static const struct size {
    double most_columns; /* of the collision shape */
    int eye_columns[2];  /* from the back of the head */
    int eye_row;         /* the middle of three plain rows of the head, of which two make a cell */
    const char *head[MOST_ROWS];
    const char *body[MOST_ROWS];
    const char *trot[2]; /* in place of the last row: stretched, and gathered */
} sizes[] = {
    // clang-format off
    {8, {1, 2}, 2,
     {"EE..EE..",
      "EDFFFF..",
      "DDFFFFnn",
      "ffFFWWWW",
      "..RRtt.."},
     {"..............",
      "ab............",
      "TT............",
      "FFSSSSFFFF....",
      "FFFFFFFFFF....",
      "1F2....2F1...."},
     {"WW..S..S..WW..", "..WW..WW......"}},
    {9.8, {1, 2}, 2,
     {"EE..EE....",
      "EDFFFFF...",
      "DDFFFFFF..",
      "eeFFFFWWnn",
      "ffFFWWWWW.",
      "..RRRRtt.."},
     {"..................",
      "aabb..............",
      "TT................",
      ".TT...............",
      "cFFFSSSSFFFFFF....",
      "cFFFFFFFFFFFF.....",
      "2F1.......2F1....."},
     {"WW..SS..SS..WW....", "..WWSS..WWSS......"}},
    {12.2, {2, 3}, 2,
     {".EE....EE...",
      ".DDDFFFFF...",
      "DDDDFFFFFF..",
      "eeffFFFFWWnn",
      ".effFFWWWWWW",
      "..RRRRWWtt.."},
     {"......................",
      "aabb..................",
      "TTT...................",
      ".TT...................",
      ".FFFSSSSSSFFFF........",
      "cFFFFFSSFFFFFFWW......",
      "cFFF.FFFFFFFFFW.......",
      ".2FF1.......2FF1......"},
     {"WWW..SS...SS..WWWW....", "...WWWSS..WWWSS......."}},
    {15.8, {3, 5}, 3,
     {".EEE.......EE...",
      ".EDDFFFFFFFFE...",
      ".DDDFFFFFFFFF...",
      "DDDDFFFFFFFFFF..",
      "eeffFFFFFFFFWWnn",
      "eeffFFFFWWWWWWWW",
      ".effFFWWWWWWWWW.",
      "..RRRRRRWWtttt..",
      "...........tt..."},
     {"............................",
      "............................",
      "aabb........................",
      "TTT.........................",
      ".TTT........................",
      "..FFFFSSSSSSFFFFFF..........",
      ".FFFFFSSSSSSFFFFFFFF........",
      "cFFFFFFFSSFFFFFFWWWW........",
      "ccFFFFFFFFFFFFFFFFWW........",
      "c2FF1..........2FF1.........",
      "..WWWW..........WWWW........"},
     {"WWW..SSS.....SSS..WWWW......", "....WWWW......WWWW.........."}},
    // clang-format on
};

#define FEWEST_COLUMNS 5.8

/* The keys that show in one pose. */
struct pixel_palette {
    char keys[20];
    struct paint paints[20];
    enum layer layer;
};

static void use(struct pixel_palette *palette, char key, colour shade)
{
    size_t count = strlen(palette->keys);
    palette->keys[count] = key;
    palette->paints[count] = (struct paint){.colour = shade, .layer = palette->layer};
}

static struct pixel_palette palette_of(const struct dog_picture *dog)
{
    const struct dog_coat *coat = &dog->coat;
    struct dog_expression expression = dog->expression;
    struct pixel_palette palette = {.layer = dog->layer};
    use(&palette, 'F', coat->fur);
    use(&palette, 'S', coat->saddle);
    use(&palette, 'W', coat->pale);
    use(&palette, 'R', coat->collar);
    use(&palette, 'D', coat->ears);
    use(&palette, expression.ears_up ? 'E' : 'e', coat->ears);
    use(&palette, 'f', expression.ears_up ? coat->fur : coat->ears);
    use(&palette, 'n', coat->nose);
    if (expression.tongue_out)
        use(&palette, 't', DOG_TONGUE);
    use(&palette, expression.tail_up ? 'T' : 'c', coat->fur);
    if (expression.tail_up)
        use(&palette, dog->pose.beat ? 'b' : 'a', coat->pale);
    use(&palette, expression.trembles && dog->pose.beat ? '2' : '1', coat->fur);
    return palette;
}

/* In square pixels. */
static vec2 size_of(const char *const *rows)
{
    vec2 size = {(double)strlen(rows[0]) / 2, 0};
    for (; *rows != NULL; rows++)
        size.y++;
    return size;
}

bool dog_paint_pixels(const struct painter *painter, const struct dog_picture *dog)
{
    double pixel = pixel_size(painter);
    double columns = 2 * DOG_HALF_WIDTH / pixel;
    const struct size *size = sizes;
    while (size < sizes + COUNT_OF(sizes) && columns > size->most_columns)
        size++;
    if (columns < FEWEST_COLUMNS || size == sizes + COUNT_OF(sizes))
        return false;

    struct pixel_palette palette = palette_of(dog);
    const char *rows[MOST_ROWS];
    memcpy(rows, size->body, sizeof rows);
    if (dog->pose.stride != STRIDE_NONE)
        rows[(int)size_of(rows).y - 1] = size->trot[dog->pose.stride == STRIDE_GATHERED];
    struct pixel_art art = {rows, palette.keys, palette.paints, QUADRANT, SQUARE_PIXEL};
    vec2 body_size = vec_scale(size_of(size->body), pixel);
    vec2 body = {dog->centre.x, dog->centre.y + DOG_HALF_HEIGHT - body_size.y / 2};
    body = paint_pixel_art(painter, body, art, dog->pose.faces_left);

    /* The head turns within its own box, so that it still covers its collision shape. */
    vec2 head_size = vec_scale(size_of(size->head), pixel);
    double top = body.y - body_size.y / 2 - pixel;
    vec2 head = {body.x + facing_sign(dog->pose.faces_left) * (body_size.x - head_size.x) / 2,
                 top + head_size.y / 2};
    bool looks_left = dog->pose.faces_left != dog->pose.looks_back;
    art.rows = size->head;
    if (dog->pose.looks_back) { /* it cranes its neck, or its muzzle would sink into its back */
        struct figure neck = BOX(head.x - pixel, head.y, head.x + pixel, top + head_size.y);
        paint_figure(painter, neck, (struct paint){.colour = dog->coat.fur, .layer = dog->layer});
        head.y -= pixel;
        top -= pixel;
    }
    paint_pixel_art(painter, head, art, looks_left);
    vec2 eyes[2];
    for (int i = 0; i < 2; i++) {
        double forward = (size->eye_columns[i] + 0.5) * pixel - head_size.x / 2;
        eyes[i] =
            (vec2){head.x + facing_sign(looks_left) * forward, top + (size->eye_row + 0.5) * pixel};
    }
    dog_draw_small_eyes(painter, dog, eyes[0], eyes[1]);
    return true;
}

/* A head like a ball, with a fat lip, on the same small body. O is a sore. */
bool dog_paint_swollen_pixels(const struct painter *painter, const struct dog_picture *dog)
{
    // clang-format off
    static const char *const swollen[] = {
        "..........................",
        "..........FFFFFFFF........",
        "......DDFFFFFFFFFFF.......",
        "....DDDDFFFFFFFFFFFF......",
        "....DDDDFFFFFFFFFFFFFFFFnn",
        "....DDDDFFFFFFFFFFFFFFFFnn",
        "WW..DDDDFFOOFFFFFFWWWWWWW.",
        "FF....DDFFFFFFFFWWWWttWW..",
        "FFSSSSFFRRRRRRRR....tt....",
        "FFFFFFFFFFFFFF............",
        "FF........FF..............",
        NULL};
    static const char *const cramped[] = {
        "......................",
        "......DDFFFFFFFF......",
        "....DDDDFFFFFFFFFF....",
        "WW..DDDDFFFFFFFFFFFFnn",
        "FF....DDOOFFFFWWWWWWW.",
        "FFSSSSFFRRRRRRWWttWW..",
        "FFFFFFFFFFFF....tt....",
        "FF......FF............",
        NULL};
    // clang-format on
    const char *const *rows = dog->pose.is_cramped ? cramped : swollen;
    const double most_columns = 9.8; /* of the collision shape */
    /* The point between them, in pixels from the middle, and how far each is from there. */
    vec2 eye = dog->pose.is_cramped ? (vec2){1, -1.5} : (vec2){0.5, -2};
    double apart = dog->pose.is_cramped ? 1 : 1.5;
    double pixel = pixel_size(painter);
    double columns = 2 * DOG_HALF_WIDTH / pixel;
    if (columns < FEWEST_COLUMNS || columns > most_columns)
        return false;
    struct pixel_palette palette = palette_of(dog);
    use(&palette, 'O', DOG_SORE);
    double forward = facing_sign(dog->pose.faces_left);
    vec2 size = vec_scale(size_of(rows), pixel);
    vec2 at = {dog->centre.x + 2 * forward * pixel, dog->centre.y + DOG_HALF_HEIGHT - size.y / 2};
    struct bounds visible = viewport_bounds(&painter->viewport);
    at.x = real_clamp(at.x, visible.low.x + size.x / 2, visible.high.x - size.x / 2);
    at.y = real_max(at.y, visible.low.y + size.y / 2);
    at = paint_pixel_art(
        painter, at, (struct pixel_art){rows, palette.keys, palette.paints, QUADRANT, SQUARE_PIXEL},
        dog->pose.faces_left);
    vec2 between = {at.x + forward * eye.x * pixel, at.y + eye.y * pixel};
    dog_draw_small_eyes(painter, dog, (vec2){between.x - apart * pixel, between.y},
                        (vec2){between.x + apart * pixel, between.y});
    return true;
}
