/* The film is played twice: to choose the 255 colours that matter most, and to draw it in them. */
#include <cgif.h>
#include <stdlib.h>
#include <string.h>

#include "formats.h"
#include "savethedog/base/memory.h"
#include "type.h"

enum { SHADES = 5, PAIRS = 256 * 256 };
enum { TRANSPARENT = 0, PALETTE_SIZE = 256 };

/* One ink on one paper, at each shade from bare paper to full ink. */
struct pair {
    uint32_t uses;
    uint8_t shades[SHADES];
};

struct reel {
    struct typecase typecase;
    struct pair *pairs;
    uint32_t palette[PALETTE_SIZE];
    int palette_count;
    struct cell *shown;
    size_t width, height;
    uint8_t *pixels;
    CGIF *gif;
    double time;
    bool failed;
};

static struct imprint imprint_of_pair(size_t index)
{
    return (struct imprint){NULL, (uint8_t)(index / 256), (uint8_t)(index % 256)};
}

static uint32_t rgb_of(size_t pair, int shade)
{
    return imprint_rgb(imprint_of_pair(pair), shade * FULL_COVER / (SHADES - 1));
}

/* The cell's imprint, unless it looks as it did in the frame before. */
static bool print_if_changed(struct reel *reel, const struct canvas *canvas, int index,
                             struct imprint *imprint)
{
    if (reel->time > 0 && cells_look_alike(&canvas->cells[index], &reel->shown[index]))
        return false;
    reel->shown[index] = canvas->cells[index];
    *imprint = typecase_print(&reel->typecase, &canvas->cells[index]);
    return true;
}

static void count_pairs(void *context, const struct canvas *canvas, double seconds)
{
    struct reel *reel = context;
    struct imprint imprint;
    for (int i = 0; i < canvas->columns * canvas->rows; i++)
        if (print_if_changed(reel, canvas, i, &imprint))
            reel->pairs[imprint.ink * 256 + imprint.paper].uses++;
    reel->time += seconds;
}

static int distance_between(uint32_t first, uint32_t second)
{
    int sum = 0;
    for (unsigned shift = 0; shift < 24; shift += 8) {
        int difference = (int)(first >> shift & 0xffU) - (int)(second >> shift & 0xffU);
        sum += difference * difference;
    }
    return sum;
}

/* The nearest entry, or a new one if that is further off than `tolerance` and there is room. */
static uint8_t palette_entry(struct reel *reel, uint32_t rgb, int tolerance)
{
    int best = TRANSPARENT;
    int least = INT32_MAX;
    for (int i = TRANSPARENT + 1; i < reel->palette_count; i++)
        if (distance_between(rgb, reel->palette[i]) < least) {
            least = distance_between(rgb, reel->palette[i]);
            best = i;
        }
    if (least > tolerance * tolerance && reel->palette_count < PALETTE_SIZE)
        reel->palette[best = reel->palette_count++] = rgb;
    return (uint8_t)best;
}

/* Pure colours first and exactly; then the edges' shades, from the pairs that are used most. */
static void choose_palette(struct reel *reel)
{
    enum { EDGE_TOLERANCE = 14 };
    reel->palette_count = TRANSPARENT + 1;
    for (size_t i = 0; i < PAIRS; i++)
        for (int shade = 0; shade < SHADES && reel->pairs[i].uses > 0; shade += SHADES - 1)
            reel->pairs[i].shades[shade] = palette_entry(reel, rgb_of(i, shade), 0);
    for (int magnitude = 31; magnitude >= 0; magnitude--)
        for (size_t i = 0; i < PAIRS; i++)
            for (int shade = 1; shade < SHADES - 1 && reel->pairs[i].uses >> magnitude == 1;
                 shade++)
                reel->pairs[i].shades[shade] =
                    palette_entry(reel, rgb_of(i, shade), EDGE_TOLERANCE);
}

static void paint_cell(struct reel *reel, struct imprint imprint, uint8_t *corner)
{
    const uint8_t *shades = reel->pairs[imprint.ink * 256 + imprint.paper].shades;
    for (int y = 0; y < reel->typecase.height; y++, corner += reel->width)
        for (int x = 0; x < reel->typecase.width; x++)
            corner[x] = shades[(*imprint.cover++ * (SHADES - 1) + FULL_COVER / 2) / FULL_COVER];
}

/* Cells that have not changed are left transparent, which costs next to nothing. */
static void add_frame(void *context, const struct canvas *canvas, double seconds)
{
    struct reel *reel = context;
    struct imprint imprint;
    memset(reel->pixels, TRANSPARENT, reel->width * reel->height);
    for (int i = 0; i < canvas->columns * canvas->rows; i++)
        if (print_if_changed(reel, canvas, i, &imprint))
            paint_cell(reel, imprint,
                       &reel->pixels[(size_t)(i / canvas->columns) * (size_t)reel->typecase.height *
                                         reel->width +
                                     (size_t)(i % canvas->columns) * (size_t)reel->typecase.width]);
    CGIF_FrameConfig frame = {
        .pImageData = reel->pixels,
        .attrFlags = reel->time > 0 ? CGIF_FRAME_ATTR_HAS_SET_TRANS : 0,
        .genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW,
        .delay = (uint16_t)(lround((reel->time + seconds) * 100) - lround(reel->time * 100)),
        .transIndex = TRANSPARENT,
    };
    reel->failed |= cgif_addframe(reel->gif, &frame) != CGIF_OK;
    reel->time += seconds;
}

static int put_bytes(void *out, const uint8_t *bytes, size_t count)
{
    return fwrite(bytes, 1, count, out) == count ? 0 : -1;
}

static CGIF *start_gif(const struct reel *reel, FILE *out)
{
    uint8_t palette[3 * PALETTE_SIZE];
    for (int i = 0; i < 3 * PALETTE_SIZE; i++)
        palette[i] = (uint8_t)(reel->palette[i / 3] >> (16 - 8 * (i % 3)));
    return cgif_newgif(&(CGIF_Config){
        .pGlobalPalette = palette,
        .attrFlags = CGIF_ATTR_IS_ANIMATED,
        .width = (uint16_t)reel->width,
        .height = (uint16_t)reel->height,
        .numGlobalPaletteEntries = (uint16_t)reel->palette_count,
        .pWriteFn = put_bytes,
        .pContext = out,
    });
}

bool write_gif(const struct film *film, FILE *out)
{
    const struct export_def *def = film->def;
    struct reel reel = {
        .typecase = {.width = def->cell_pixels, .height = 2 * def->cell_pixels},
        .pairs = memory_new(PAIRS, sizeof *reel.pairs),
        .shown = memory_new((size_t)def->columns * (size_t)def->rows, sizeof *reel.shown),
        .width = (size_t)def->columns * (size_t)def->cell_pixels,
        .height = (size_t)def->rows * 2 * (size_t)def->cell_pixels,
    };
    reel.pixels = memory_new(reel.width, reel.height);
    film_play(film, count_pairs, &reel);
    choose_palette(&reel);
    reel.time = 0;
    reel.gif = start_gif(&reel, out);
    if (reel.gif != NULL)
        film_play(film, add_frame, &reel);
    bool written = reel.gif != NULL && cgif_close(reel.gif) == CGIF_OK && !reel.failed;
    typecase_free(&reel.typecase);
    free(reel.pairs);
    free(reel.shown);
    free(reel.pixels);
    return written;
}
