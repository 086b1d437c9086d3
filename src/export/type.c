#include "type.h"

#include <stdlib.h>

#include "font.h"
#include "savethedog/base/memory.h"

/* Shapes are given in a cell that is 1 wide and 2 high. */
#define DOT_RADIUS 0.15
#define BOLD_DOT_RADIUS 0.24 /* of 0.25: fatter than a font's, so that a body reads as solid */
#define PEN_RADIUS 0.062
#define BOLD_PEN_RADIUS 0.092
enum { SAMPLES = 4, USUAL_INK = 7, USUAL_PAPER = 16 };

_Static_assert(SAMPLES *SAMPLES == FULL_COVER, "cover counts samples");

struct sort {
    wchar_t glyph;
    bool bold;
    uint8_t *cover;
};

static bool in_braille(unsigned dots, vec2 at, double radius)
{
    static const uint8_t bits[CELL_DOTS_HIGH][CELL_DOTS_WIDE] = {
        {0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};
    int x = (int)(at.x * 2);
    int y = (int)(at.y * 2);
    return (dots & bits[y][x]) && vec_distance(at, (vec2){x / 2.0 + 0.25, y / 2.0 + 0.25}) < radius;
}

/* U+2580 to U+259F, but for the shades. `at` is in eighths of the cell. */
static bool in_block(wchar_t glyph, vec2 at)
{
    /* From U+2596, with bits for top left, top right, bottom left and bottom right. */
    static const uint8_t quadrants[] = {4, 8, 1, 13, 9, 7, 11, 2, 6, 14};
    if (glyph >= L'▖')
        return quadrants[glyph - L'▖'] >> ((at.x >= 4) + 2 * (at.y >= 4)) & 1;
    if (glyph == L'▀' || glyph == L'▔')
        return at.y < (glyph == L'▀' ? 4 : 1);
    if (glyph == L'▐' || glyph == L'▕')
        return at.x >= (glyph == L'▐' ? 4 : 7);
    return glyph <= L'█' ? at.y >= L'█' - glyph : at.x < L'▐' - glyph;
}

static uint8_t cover_of(const struct sort *sort, vec2 corner, double pixel)
{
    wchar_t glyph = sort->glyph;
    if (glyph >= L'░' && glyph <= L'▓')
        return (uint8_t)((glyph - L'░' + 1) * FULL_COVER / 4);
    if (glyph >= L'▀' && glyph <= L'▟') /* by the pixel's centre, so that edges stay sharp */
        return FULL_COVER *
               in_block(glyph, (vec2){(corner.x + pixel / 2) * 8, (corner.y + pixel / 2) * 4});
    uint8_t cover = 0;
    for (int y = 0; y < SAMPLES; y++)
        for (int x = 0; x < SAMPLES; x++) {
            vec2 at = vec_add_scaled(corner, (vec2){x + 0.5, y + 0.5}, pixel / SAMPLES);
            if (glyph >= 0x2800 && glyph <= 0x28ff)
                cover += in_braille((unsigned)glyph & 0xffU, at,
                                    sort->bold ? BOLD_DOT_RADIUS : DOT_RADIUS);
            else if (glyph >= L' ' && glyph <= L'~')
                cover += font_covers((char)glyph, at, sort->bold ? BOLD_PEN_RADIUS : PEN_RADIUS);
            else
                cover += symbol_covers(glyph, at, PEN_RADIUS);
        }
    return cover;
}

static const uint8_t *find_cover(struct typecase *typecase, wchar_t glyph, bool bold)
{
    for (size_t i = 0; i < typecase->count; i++)
        if (typecase->sorts[i].glyph == glyph && typecase->sorts[i].bold == bold)
            return typecase->sorts[i].cover;
    struct sort sort = {glyph, bold,
                        memory_new((size_t)typecase->width * (size_t)typecase->height, 1)};
    double pixel = 1.0 / typecase->width;
    for (int y = 0; y < typecase->height; y++)
        for (int x = 0; x < typecase->width; x++)
            sort.cover[y * typecase->width + x] =
                cover_of(&sort, (vec2){x * pixel, y * pixel}, pixel);
    typecase->sorts =
        memory_reserve(typecase->sorts, &typecase->capacity, typecase->count + 1, sizeof sort);
    typecase->sorts[typecase->count++] = sort;
    return sort.cover;
}

void typecase_free(struct typecase *typecase)
{
    for (size_t i = 0; i < typecase->count; i++)
        free(typecase->sorts[i].cover);
    free(typecase->sorts);
}

struct imprint typecase_print(struct typecase *typecase, const struct cell *cell)
{
    uint8_t front =
        (uint8_t)(cell->foreground != COLOUR_NONE ? colour_full(cell->foreground) : USUAL_INK);
    uint8_t back =
        (uint8_t)(cell->background != COLOUR_NONE ? colour_full(cell->background) : USUAL_PAPER);
    /* Stars, pebbles and effects get finer dots than the things that matter. */
    bool bold =
        (cell->style & STYLE_BOLD) || (cell->layer > LAYER_EFFECT && cell->layer < LAYER_TEXT);
    bool reversed = cell->style & STYLE_REVERSE;
    return (struct imprint){find_cover(typecase, cell->glyph != 0 ? cell->glyph : L' ', bold),
                            reversed ? back : front, reversed ? front : back};
}

/* Squares are near enough to light itself; mixing the numbers would make thin strokes too dim. */
uint32_t imprint_rgb(struct imprint imprint, int cover)
{
    uint32_t mixed = 0;
    for (unsigned shift = 0; shift < 24; shift += 8) {
        double ink = colour_rgb(imprint.ink) >> shift & 0xffU;
        double paper = colour_rgb(imprint.paper) >> shift & 0xffU;
        double light = (ink * ink * cover + paper * paper * (FULL_COVER - cover)) / FULL_COVER;
        mixed |= (uint32_t)lround(sqrt(light)) << shift;
    }
    return mixed;
}
