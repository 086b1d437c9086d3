/* A dog's picture: what each mood does to it, and which way of drawing suits the display. */
#include "dog.h"

#include "savethedog/base/memory.h"

const struct dog_coat dog_coat_ginger = {
    .fur = COLOUR_RGB(0xf09c40, 215, YELLOW),
    .ears = COLOUR_RGB(0x8c4820, 94, RED),
    .saddle = COLOUR_RGB(0xcc7428, 172, YELLOW),
    .pale = COLOUR_RGB(0xfff6e4, 231, WHITE + BRIGHT),
    .collar = COLOUR_RGB(0xe02838, 160, RED + BRIGHT),
    .nose = COLOUR_RGB(0x38242c, 236, MAGENTA),
};

#define SOOT COLOUR_RGB(0x484040, 238, BLUE)
#define ASH COLOUR_RGB(0x948478, 246, WHITE)
#define SMALLEST_ASCII_SCALE 0.08
#define LARGE_SCALE 0.17 /* from which a small cross is lost in a face */

static const struct dog_expression expressions[DOG_MOOD_COUNT] = {
    [DOG_CALM] = {EYES_OPEN, 'o', .tail_up = true},
    [DOG_WORRIED] = {EYES_ANXIOUS, 'O', .tail_up = true, .trembles = true},
    [DOG_STUNG] = {EYES_CROSSED, 'x', .tongue_out = true},
    [DOG_HAPPY] = {EYES_SMILING, '^', .tail_up = true, .tongue_out = true},
    [DOG_SIGHING] = {EYES_SHUT, '-', .tail_up = false},
    [DOG_FALLING] = {EYES_WIDE, '0', .ears_up = true, .tail_up = true},
    [DOG_HURT] = {EYES_CROSSED, '>', .tail_up = true, .tongue_out = true},
    [DOG_SOAKED] = {EYES_CROSSED, '~', .tongue_out = true, .trembles = true},
    [DOG_SINGED] = {EYES_CROSSED, '@', .tail_up = true, .tongue_out = true},
};

void dog_draw_small_eyes(const struct painter *painter, const struct dog_picture *dog, vec2 first,
                         vec2 second)
{
    static const wchar_t *const pairs[] = {
        [EYES_OPEN] = L"••",    [EYES_ANXIOUS] = L"••", [EYES_WIDE] = L"••",
        [EYES_SMILING] = L"^^", [EYES_SHUT] = L"--",    [EYES_CROSSED] = L"××"};
    const wchar_t plain[] = {(wchar_t)dog->expression.ascii_eye,
                             (wchar_t)dog->expression.ascii_eye};
    struct look look = painter->canvas->look;
    bool has_symbols = look.glyphs == GLYPHS_BRAILLE && look.colours > 0;
    bool far_apart = fabs(first.x - second.x) > 1.5 * pixel_size(painter);
    enum dog_eyes eyes = dog->expression.eyes;
    bool shows_whites = far_apart && (eyes == EYES_WIDE || eyes == EYES_ANXIOUS);
    const wchar_t *pair = has_symbols ? pairs[eyes] : plain;
    if (eyes == EYES_OPEN && has_symbols && far_apart)
        pair = L"●●"; /* side by side, these would be sunglasses */
    if (eyes == EYES_CROSSED && has_symbols && painter->viewport.scale > LARGE_SCALE)
        pair = L"XX";
    if (dog->pose.looks_up && has_symbols && (eyes == EYES_OPEN || eyes == EYES_ANXIOUS))
        pair = far_apart ? L"◓◓" : L"°°"; /* a raised nose would scramble so small a face */
    colour face = shows_whites ? COLOUR_STRONG : dog->coat.fur;
    struct brush brush = {DOG_EYE, dog->layer};
    draw_eye(painter, first, pair[first.x > second.x], brush, face);
    draw_eye(painter, second, pair[first.x < second.x], brush, face);
}

/* '@' stands for an eye, '%' for the tail and 'U' for the tongue. */
static const struct ascii_dog {
    double most_rows; /* of the collision shape */
    size_t rows;
    const char *art[7];
} ascii_dogs[] = {
    {4, 3, {"%  (@@_", "(===.U'", "||  || "}},
    {6.2, 5, {"      .--.  ", "%    (|@@ \\_", " \\____\\   _o", " (      /U  ", "  ||--||    "}},
    {INFINITY,
     7,
     {"         .---.  ", "%       /|@ @ \\_", " \\\\     \\|     _O", "  \\\\____.=\\  .U' ",
      "  (         )   ", "  | |'---'| |   ", "  |_>     |_>   "}},
};

static char ascii_part(char key, bool is_leg, const struct dog_picture *dog)
{
    if (key == '@')
        return dog->expression.ascii_eye;
    if (key == 'U' && !dog->expression.tongue_out)
        return '-';
    if (key == '|' && is_leg && dog->pose.stride != STRIDE_NONE)
        return dog->pose.stride == STRIDE_STRETCHED ? '/' : '\\';
    if (key != '%')
        return key;
    if (!dog->expression.tail_up)
        return '_';
    return dog->pose.beat ? '|' : '\\';
}

static void draw_in_ascii(const struct painter *painter, const struct dog_picture *dog)
{
    enum { MOST_ROWS = COUNT_OF(ascii_dogs->art), MOST_COLUMNS = 20 };
    double row = 2 * pixel_size(painter);
    const struct ascii_dog *size = ascii_dogs;
    while (2 * DOG_HALF_HEIGHT / row >= size->most_rows)
        size++;
    char text[MOST_ROWS][MOST_COLUMNS] = {0};
    const char *rows[MOST_ROWS + 1] = {0};
    for (size_t y = 0; y < size->rows; y++) {
        for (size_t x = 0; size->art[y][x] != '\0'; x++)
            text[y][x] = ascii_part(size->art[y][x], y + 1 == size->rows, dog);
        rows[y] = text[y];
    }
    /* Placed by its feet, since the art is seldom exactly the dog's height. */
    vec2 centre = dog->centre;
    centre.y += DOG_HALF_HEIGHT - 1 - (double)size->rows * row / 2;
    draw_art(painter, centre, rows, dog->pose.faces_left, (struct brush){dog->coat.fur, LAYER_DOG});
}

void sprite_dog(const struct painter *painter, vec2 centre, const struct dog_coat *coat,
                struct dog_pose pose)
{
    struct dog_picture dog = {centre, *coat, pose, expressions[pose.mood], LAYER_DOG};
    if (pose.mood == DOG_SINGED) {
        dog.coat.saddle = dog.coat.ears = SOOT;
        dog.coat.fur = ASH;
    }
    if (painter_is_ascii(painter) && painter->viewport.scale > SMALLEST_ASCII_SCALE) {
        draw_in_ascii(painter, &dog);
        return;
    }
    /* The loss has moved it to where the line or a prop may be too. */
    if (pose.is_leaving || pose.mood == DOG_SOAKED || pose.mood == DOG_HURT ||
        pose.mood == DOG_SINGED)
        dog.layer = LAYER_MARK;
    if (pose.mood == DOG_STUNG) {
        dog.layer = LAYER_MARK; /* it swells through the line and the bees */
        if (!dog_paint_swollen_pixels(painter, &dog))
            dog_paint_swollen(painter, &dog);
    } else if (!dog_paint_pixels(painter, &dog)) {
        dog_paint_figures(painter, &dog);
    }
}
