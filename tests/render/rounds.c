#include "rounds.h"

#include "savethedog/base/text.h"

struct painter painter_for(int columns, int rows, enum glyph_set glyphs)
{
    text_use_utf8();
    struct canvas *canvas =
        canvas_create(columns, rows, (struct look){.glyphs = glyphs, .colours = 256});
    return (struct painter){canvas, scene_viewport(hud_world_area(canvas_area(canvas)))};
}

void draw_round(const struct painter *painter, const struct sim_view *view, double after_outcome,
                struct scene_memory *memory)
{
    canvas_clear(painter->canvas);
    scene_draw_in(painter, theme_of_level(view->level), view,
                  (struct moment){.between = 1, .after_outcome = after_outcome}, memory);
    canvas_finish(painter->canvas);
}

int count_glyph(const struct canvas *canvas, enum layer layer, wchar_t glyph)
{
    int count = 0;
    for (int i = 0; i < canvas->columns * canvas->rows; i++)
        count += canvas->cells[i].layer == layer && (glyph == 0 || canvas->cells[i].glyph == glyph);
    return count;
}

int count_layer(const struct canvas *canvas, enum layer layer)
{
    return count_glyph(canvas, layer, 0);
}

struct sim_round *round_with_stroke(const char *yaml, vec2 from, vec2 to)
{
    struct level *level = fixture_level(yaml);
    vec2 ends[] = {from, to};
    return sim_round_start(level, 1, &(struct path){ends, 2, 2});
}
