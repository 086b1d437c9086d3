#include "poster.h"

#include <string.h>

#include "savethedog/level/read.h"
#include "savethedog/render/hud.h"

static const char scene[] =
    "format: 1\n"
    "dogs: [at: [880, 564]]\n"
    "hives: [{at: [1170, 290], bees: 7, tuning: {spawn_seconds: 0.42, bee_acceleration: 500}}]\n"
    "terrain:\n"
    "- polygon: [[0, 672], [440, 672], [660, 608], [1090, 608], [1280, 560], [1280, 704], [0, "
    "704]]\n"
    "solution: [[730, 620], [736, 540], [764, 480], [816, 438], [880, 424], [944, 438],\n"
    "           [996, 480], [1024, 540], [1030, 620]]\n";

struct painter poster_draw(struct poster *poster, struct canvas *canvas, int ticks,
                           struct moment moment)
{
    if (poster->level == NULL) {
        struct error none;
        poster->level = level_parse(scene, strlen(scene), "poster", &none);
        poster->round = sim_round_start(poster->level, 1, &poster->level->solution);
        for (int tick = 0; tick < ticks; tick++)
            sim_round_tick(poster->round);
    }
    /* Placed as in a round, but reaching the top row, since there is no status line. */
    struct painter painter = {canvas, scene_viewport(hud_world_area(canvas_area(canvas)))};
    painter.viewport.area = (struct area){0, 0, canvas->columns, canvas->rows - 1};
    backdrop_draw(&poster->backdrop, &painter, poster->level);
    scene_draw(&painter, sim_round_view(poster->round), moment);
    return painter;
}

void poster_free(struct poster *poster)
{
    sim_round_destroy(poster->round);
    level_destroy(poster->level);
    backdrop_free(&poster->backdrop);
}
