/* Beside a zapper: the swarm's losses, which would otherwise just be missing. */
#include <stdio.h>

#include "inlay.h"
#include "marks.h"
#include "savethedog/base/text.h"
#include "scene_parts.h"

/* On the first side of it that has room. False if none has. */
static bool write_beside(const struct scene *scene, const struct level_piece *zapper,
                         const char *text)
{
    static const vec2 sides[] = {{0, -1}, {0, 1}, {1, 0}, {-1, 0}};
    const struct painter *painter = scene->painter;
    double pixel = pixel_size(painter);
    vec2 centre = level_piece_centre(zapper);
    vec2 off = vec_add_scaled(vec_scale(piece_size(zapper), 0.5),
                              (vec2){text_width(text) / 2.0 + 1.5, 1.5}, pixel);
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        if (write_in_air(painter,
                         (vec2){centre.x + sides[i].x * off.x, centre.y + sides[i].y * off.y},
                         scene->theme->ink, text))
            return true;
    return false;
}

void toll_draw(const struct scene *scene)
{
    const struct sim_view *view = scene->view;
    int dead = view->bees_hatched;
    for (size_t i = 0; i < view->bee_count; i++)
        dead -= view->bees[i].alive;
    if (dead == 0 || scene->painter->viewport.scale < SCENE_READABLE_SCALE)
        return;
    char text[32];
    snprintf(text, sizeof text, "%d dead bee%s", dead, dead == 1 ? "" : "s");
    for (size_t i = 0; i < view->thing_count; i++)
        if (view->things[i].piece->kind == KIND_ZAPPER &&
            write_beside(scene, view->things[i].piece, text))
            return;
}
