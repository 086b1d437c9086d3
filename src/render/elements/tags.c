/* Name tags, for the few things that are too small or too plain to tell what they are. */
#include <stdio.h>
#include <string.h>

#include "inlay.h"
#include "marks.h"
#include "savethedog/level/ties.h"
#include "scene_parts.h"

/* In a round, bees pass over a tag: dodging them would cost bytes. */
static bool has_room(const struct scene *scene, vec2 at, double half_width)
{
    const struct sim_view *view = scene->view;
    struct bounds box = {{at.x - half_width, at.y}, {at.x + half_width, at.y}};
    if (view->outcome.phase < SIM_RUNNING) {
        vec2 gap = {pixel_size(scene->painter), 0}; /* or two tags would run into one word */
        return is_open_air(scene->painter,
                           (struct bounds){vec_sub(box.low, gap), vec_add(box.high, gap)});
    }
    struct cell_place first = cell_place_of(scene->painter, box.low);
    for (int column = first.column; column <= cell_place_of(scene->painter, box.high).column;
         column++) {
        enum layer layer = canvas_layer_at(scene->painter->canvas, column, first.row);
        if (layer == LAYER_TERRAIN || layer == LAYER_THING || layer == LAYER_DOG ||
            layer >= LAYER_LINE)
            return false;
    }
    return true;
}

/* Beside a thing of some half size, on the first side that has room. False if none has. */
static bool tag(const struct scene *scene, vec2 centre, vec2 half_size, const char *name)
{
    static const vec2 sides[] = {{0, -1}, {0, 1}, {1, 0}, {-1, 0}, {0.6, -1}, {-0.6, -1}};
    const struct painter *painter = scene->painter;
    double pixel = pixel_size(painter);
    double half_width = (double)strlen(name) * pixel / 2;
    vec2 off = {half_size.x + half_width + 1.5 * pixel, half_size.y + 1.5 * pixel};
    /* At first with air beyond it too, or it could be the name of what is there. */
    for (int beyond = 2; beyond >= 0; beyond -= 2)
        for (size_t i = 0; i < COUNT_OF(sides); i++) {
            vec2 at = {centre.x + sides[i].x * off.x, centre.y + sides[i].y * off.y};
            at.y = cell_centre(painter, 0, cell_place_of(painter, at).row).y;
            if (has_room(scene, at, half_width) &&
                has_room(scene, vec_add_scaled(at, sides[i], beyond * pixel), half_width)) {
                draw_name_tag(painter, at, name);
                return true;
            }
        }
    return false;
}

static bool tag_piece(const struct scene *scene, const struct level_piece *piece, const char *name)
{
    const double frame = 16; /* units by which that of a pane may stand out */
    struct bounds box = level_piece_bounds(piece);
    box = bounds_around(box.low, box.high, piece->kind == KIND_GLASS ? frame : 0);
    return tag(scene, level_piece_centre(piece), vec_scale(vec_sub(box.high, box.low), 0.5), name);
}

static bool tag_peg(const struct scene *scene, const struct level_piece *peg)
{
    return tag(scene, peg->points.points[0], (vec2){peg->radius, peg->radius}, "peg");
}

static bool tag_catch(const struct scene *scene, vec2 at, const char *name)
{
    return tag(scene, at, (vec2){CATCH_RADIUS + 16, CATCH_RADIUS + 8}, name);
}

static bool tag_thing(const struct scene *scene, const struct sim_thing *thing)
{
    const struct level_piece *piece = thing->piece;
    if (piece->kind == KIND_NAIL)
        return tag(scene, thing->pose.position, (vec2){56, 56}, "nail");
    if (piece->kind == KIND_CRATE && crate_is_plank(piece))
        return tag_piece(scene, piece, "loose plank");
    if (piece->kind == KIND_SPINNER && spinner_is_roller(piece))
        return tag(scene, thing->pose.position, (vec2){64, 64}, "roller");
    if (piece->kind == KIND_PORTAL)
        return tag(scene, thing->pose.position, vec_scale((vec2){1.3, 2}, piece->radius), "portal");
    if (piece->kind == KIND_WELL)
        return tag(scene, thing->pose.position, vec_scale((vec2){0.6, 0.6}, piece->radius),
                   "gravity well");
    if (piece->kind == KIND_SPRING)
        return tag_piece(scene, piece, "spring");
    if (piece->kind == KIND_GLASS)
        return tag_piece(scene, piece, "glass");
    if (piece->kind == KIND_ROPE || piece->kind == KIND_BALLOON)
        return level_tie_of(scene->view->level, piece).at_ring == NULL &&
               tag_catch(scene, thing->ring, "tie ring");
    return reach_name(scene, thing);
}

/* One of each kind is enough. */
static void tag_before_round(const struct scene *scene)
{
    const struct sim_view *view = scene->view;
    const struct level_pieces *terrain = &view->level->sections[LEVEL_TERRAIN];
    for (size_t i = 0; i < terrain->count; i++)
        if (scene_is_peg(&terrain->items[i]) && tag_peg(scene, &terrain->items[i]))
            break;
    bool tagged[KIND_COUNT] = {false};
    for (size_t i = 0; i < view->thing_count; i++) {
        const struct sim_thing *thing = &view->things[i];
        enum level_kind kind = thing->piece->kind == KIND_BALLOON ? KIND_ROPE : thing->piece->kind;
        if (!tagged[kind])
            tagged[kind] = tag_thing(scene, thing);
    }
}

/* Beside a zapper: the swarm's losses, which would otherwise just be missing. */
static void tag_toll(const struct scene *scene)
{
    const struct sim_view *view = scene->view;
    int dead = view->bees_hatched;
    for (size_t i = 0; i < view->bee_count; i++)
        dead -= view->bees[i].alive;
    char text[32];
    snprintf(text, sizeof text, "%d dead bee%s", dead, dead == 1 ? "" : "s");
    for (size_t i = 0; i < view->thing_count && dead > 0; i++)
        if (view->things[i].piece->kind == KIND_ZAPPER &&
            tag_piece(scene, view->things[i].piece, text))
            return;
}

void tags_draw(const struct scene *scene)
{
    if (scene->painter->viewport.scale < SCENE_READABLE_SCALE)
        return;
    if (scene->view->outcome.phase < SIM_RUNNING)
        tag_before_round(scene);
    else
        tag_toll(scene);
}
