#include "theme.h"

#include "savethedog/base/memory.h"
#include "savethedog/base/random.h"
#include "savethedog/level/level.h"

#define DIM(full) COLOUR(full, BLACK)

static const struct theme themes[] = {
    /* A meadow by moonlight. */
    {{DIM(16), DIM(232), DIM(233), DIM(234)},
     DIM(236),
     DIM(235),
     DIM(187),
     0,
     16,
     COLOUR(70, GREEN),
     COLOUR(22, GREEN),
     COLOUR(22, GREEN),
     COLOUR(28, BLACK)},
    /* A shore. */
    {{DIM(16), DIM(232), DIM(233), DIM(17)},
     DIM(236),
     DIM(234),
     DIM(153),
     0.2,
     0,
     COLOUR(186, YELLOW),
     COLOUR(101, YELLOW),
     COLOUR(59, YELLOW),
     COLOUR(144, BLACK)},
    /* A quarry. */
    {{DIM(16), DIM(232), DIM(233), DIM(234)},
     DIM(236),
     DIM(235),
     DIM(180),
     0.6,
     4,
     COLOUR(173, RED),
     COLOUR(131, RED),
     COLOUR(95, RED),
     COLOUR(137, BLACK)},
    /* High peaks. */
    {{DIM(232), DIM(17), DIM(17), DIM(17)},
     DIM(237),
     DIM(235),
     DIM(189),
     1,
     24,
     COLOUR(189, WHITE),
     COLOUR(60, BLUE),
     COLOUR(60, BLUE),
     COLOUR(103, CYAN)},
    /* A volcano. */
    {{DIM(16), DIM(232), DIM(233), DIM(52)},
     DIM(235),
     DIM(233),
     DIM(167),
     0.8,
     0,
     COLOUR(246, WHITE),
     COLOUR(240, MAGENTA),
     COLOUR(238, MAGENTA),
     COLOUR(130, RED)},
    /* Another world. */
    {{DIM(16), DIM(16), DIM(232), DIM(233)},
     DIM(235),
     DIM(234),
     DIM(74),
     0.45,
     0,
     COLOUR(141, CYAN),
     COLOUR(54, MAGENTA),
     COLOUR(53, MAGENTA),
     COLOUR(97, BLACK)},
};

const struct theme *theme_of_chapter(int chapter)
{
    return &themes[(size_t)int_max(chapter - 1, 0) % COUNT_OF(themes)];
}

struct ridge {
    double base, height, phase, jaggedness;
};

static double ridge_at(struct ridge ridge, double x)
{
    static const double waves[][2] = {{0.0047, 0.6}, {0.0113, 0.3}, {0.029, 0.1}};
    double rise = 0;
    for (size_t i = 0; i < COUNT_OF(waves); i++) {
        double angle = x * waves[i][0] + ridge.phase * (double)(i + 1);
        double peaked = 1 - 4 * fabs(angle / (2 * PI) - round(angle / (2 * PI)));
        rise += waves[i][1] * (vec_from_angle(angle).x * (1 - ridge.jaggedness) +
                               1.5 * peaked * ridge.jaggedness);
    }
    return ridge.base - ridge.height * rise;
}

static void paint_ridge(struct picture *picture, struct ridge ridge, colour shade)
{
    double pixels_per_unit = picture->viewport.scale * PIXELS_PER_DOT;
    for (int x = 0; x < picture->width; x++) {
        vec2 top = picture_to_world(picture, x, 0);
        double first = (ridge_at(ridge, top.x) - top.y) * pixels_per_unit;
        for (int y = (int)real_clamp(first, 0, picture->height); y < picture->height; y++)
            picture->pixels[y * picture->width + x] = shade;
    }
}

static void paint_trees(const struct theme *theme, struct picture *picture, struct ridge ridge,
                        struct random *random)
{
    for (int i = 0; i < theme->trees; i++) {
        double x = random_between(random, -200, WORLD_WIDTH + 200);
        double height = random_between(random, 50, 100);
        double y = ridge_at(ridge, x) + 12;
        vec2 corners[] = {{x - height / 4, y}, {x, y - height}, {x + height / 4, y}};
        picture_fill_polygon(picture, &(struct path){corners, 3, 3}, theme->near_hills);
    }
}

void theme_paint_sky(const struct theme *theme, struct picture *picture, bool with_scenery,
                     uint64_t seed)
{
    for (int y = 0; y < picture->height; y++) {
        /* Bands change between rows, so that a sprite never has to split one. */
        double depth = picture_to_world(picture, 0, y - y % PIXELS_HIGH).y;
        colour band = theme->sky[(int)real_clamp(depth / 112, 0, THEME_SKY_BANDS - 1)];
        for (int x = 0; x < picture->width; x++)
            picture->pixels[y * picture->width + x] = band;
    }
    if (!with_scenery)
        return;
    struct random random = random_stream(seed, 0);
    struct ridge far = {440, 70, random_between(&random, 0, 2 * PI), theme->jaggedness};
    struct ridge near = {545, 45, random_between(&random, 0, 2 * PI), theme->jaggedness / 2};
    paint_ridge(picture, far, theme->far_hills);
    paint_ridge(picture, near, theme->near_hills);
    paint_trees(theme, picture, near, &random);
}
