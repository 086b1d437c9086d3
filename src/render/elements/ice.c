/* Ice is a deep, gleaming mass. */
#include <stdlib.h>

#include "inlay.h"
#include "marks.h"

#define ICE COLOUR_RGB(0x68c8e8, 81, CYAN)
#define FROST COLOUR_RGB(0xa8e8f8, 159, CYAN)
#define THIN 72.0 /* units */

/* Flat, frosty facets with straight edges, which water never has. */
static colour clear_ice(const struct spot *spot)
{
    static const colour facets[] = {COLOUR_RGB(0xc8f4fc, 195, CYAN), FROST,
                                    COLOUR_RGB(0x88d4ec, 123, CYAN),
                                    COLOUR_RGB(0x78c0dc, 116, CYAN)};
    const double facet = 144; /* units */
    if (spot->below < real_min(14, spot->thickness / 4))
        return COLOUR_STRONG;
    int rising = (int)floor((spot->at.x + spot->at.y) / facet);
    int falling = (int)floor((spot->at.x - 2 * spot->at.y) / (2 * facet));
    return facets[(size_t)abs(rising + 2 * falling) % COUNT_OF(facets)];
}

void paint_ice(const struct setting *setting)
{
    material_paint_flat(setting->painter, setting->level, KIND_ICE, 0,
                        (struct paint){ICE, LAYER_TERRAIN, .within = &material_world});
    material_paint_grain(setting->painter, setting->level, KIND_ICE, LAYER_TERRAIN,
                         (struct grain){clear_ice, .rim = COLOUR_RGB(0x2880a8, 31, CYAN)});
}

/* A thin sheet has no plain cells for a texture, and without flakes it is a stream of water. */
static void mark_thin_ice(const struct painter *painter, const struct level_piece *piece,
                          struct texture flakes)
{
    const double spacing = 96; /* units */
    vec2 size = piece_size(piece);
    vec2 along = size.x > size.y ? (vec2){size.x, 0} : (vec2){0, size.y};
    int count = (int)real_clamp(vec_length(along) / spacing, 1, 32);
    for (int i = 0; i < count; i++) {
        vec2 at = vec_add_scaled(level_piece_centre(piece), along, (i + 0.5) / count - 0.5);
        if (level_piece_contains(piece, at))
            draw_eye(painter, at, flakes.glyph, (struct brush){flakes.colour, LAYER_TERRAIN},
                     FROST);
    }
}

void mark_ice(const struct setting *setting, const struct level_piece *piece)
{
    const struct painter *painter = setting->painter;
    struct texture gleams = {symbol_for(painter, L'╱', L'/'), COLOUR_STRONG, 4, 1, true};
    if (look_shows_grain(painter->canvas->look)) {
        gleams.glyph = symbol_for(painter, L'❄', L'*');
        gleams.colour = COLOUR(31, CYAN);
        gleams.every = painter->viewport.scale >= SCENE_DETAILED_SCALE ? 97 : 23;
        gleams.stagger = 2 * gleams.every / 5;
    }
    if (look_shows_grain(painter->canvas->look) &&
        real_min(piece_size(piece).x, piece_size(piece).y) < THIN)
        mark_thin_ice(painter, piece, gleams);
    else
        mark_texture(painter, piece, gleams);
    /* Icicles hang wherever there is air under it, unless it is a ball. */
    struct cell_range cells = cells_under(painter, level_piece_bounds(piece));
    for (int row = cells.first_row; row < cells.end_row; row++)
        for (int column = cells.first_column; column < cells.end_column; column++)
            if (piece->shape != SHAPE_CIRCLE && noise_at(column, 0) < 0.5 &&
                level_piece_contains(piece, cell_centre(painter, column, row)))
                mark_in_air(painter, cell_centre(painter, column, row + 1),
                            symbol_for(painter, L'╿', L'\''), ICE);
}
