/* The sign of a drop: arrows along the foot of each stretch that has no floor. */
#include "savethedog/render/scene.h"
#include "scenery.h"

static void mark_way_out(const struct painter *painter, colour shade, int first, int end)
{
    enum { SPACING = 9, LEAST_WIDTH = 3 }; /* squares */
    enum { ARROWS = 2 };
    int count = int_max((end - first) / SPACING, 1);
    if (end - first < LEAST_WIDTH)
        return;
    for (int i = 0; i < count; i++) {
        vec2 at = {first + (end - first) * (i + 0.5) / count, OUTLOOK_ROWS - 0.5};
        struct cell_place place = cell_place_of(painter, vec_scale(at, OUTLOOK_SQUARE));
        /* White ones in a row would be a road's markings. */
        for (int up = 0; up < ARROWS; up++) {
            int row = place.row - up - i % 2;
            canvas_glyph(painter->canvas, place.column, row, L'↓',
                         (struct brush){shade, LAYER_SKY});
            canvas_embolden(painter->canvas, place.column, row);
        }
    }
}

void pits_mark(const struct vista *vista, bool by_night)
{
    if (vista->painter->viewport.scale < SCENE_READABLE_SCALE)
        return;
    int end = 0;
    for (int first = 0; first < OUTLOOK_COLUMNS; first = end + 1) {
        end = first;
        while (end < OUTLOOK_COLUMNS && vista->outlook->bottomless[end])
            end++;
        mark_way_out(vista->painter, by_night ? COLOUR(217, RED) : COLOUR(160, RED), first, end);
    }
}
