#include <png.h>
#include <stdlib.h>

#include "formats.h"
#include "savethedog/base/memory.h"
#include "type.h"

struct plate {
    struct typecase typecase;
    size_t width;
    uint8_t *rgb;
};

static void print_cell(struct plate *plate, const struct cell *cell, size_t left, size_t top)
{
    struct imprint imprint = typecase_print(&plate->typecase, cell);
    uint32_t shades[FULL_COVER + 1];
    for (int cover = 0; cover <= FULL_COVER; cover++)
        shades[cover] = imprint_rgb(imprint, cover);
    for (size_t y = top; y < top + (size_t)plate->typecase.height; y++) {
        uint8_t *pixel = &plate->rgb[3 * (y * plate->width + left)];
        for (int x = 0; x < plate->typecase.width; x++, imprint.cover++)
            for (int shift = 16; shift >= 0; shift -= 8)
                *pixel++ = (uint8_t)(shades[*imprint.cover] >> shift);
    }
}

static void take(void *context, const struct canvas *canvas, double seconds)
{
    (void)seconds;
    struct plate *plate = context;
    for (int row = 0; row < canvas->rows; row++)
        for (int column = 0; column < canvas->columns; column++)
            print_cell(plate, canvas_cell(canvas, column, row),
                       (size_t)column * (size_t)plate->typecase.width,
                       (size_t)row * (size_t)plate->typecase.height);
}

bool write_png(const struct film *film, FILE *out)
{
    const struct export_def *def = film->def;
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)(def->columns * def->cell_pixels),
                       .height = (png_uint_32)(def->rows * 2 * def->cell_pixels),
                       .format = PNG_FORMAT_RGB};
    struct plate plate = {{.width = def->cell_pixels, .height = 2 * def->cell_pixels},
                          image.width,
                          memory_new((size_t)image.width * image.height, 3)};
    film_play(film, take, &plate);
    bool written = png_image_write_to_stdio(&image, out, false, plate.rgb, 0, NULL);
    typecase_free(&plate.typecase);
    free(plate.rgb);
    return written;
}
