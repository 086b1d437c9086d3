/* Real rounds, drawn on a canvas and read back from its cells. */
#pragma once

#include "savethedog/render/hud.h"
#include "support/sim_fixture.h"

struct painter painter_for(int columns, int rows, enum glyph_set glyphs);
void draw_round(const struct painter *painter, const struct sim_view *view, double after_outcome,
                struct scene_memory *memory);
int count_glyph(const struct canvas *canvas, enum layer layer, wchar_t glyph);
int count_layer(const struct canvas *canvas, enum layer layer);
struct sim_round *round_with_stroke(const char *yaml, vec2 from, vec2 to);
