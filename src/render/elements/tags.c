/* Name tags, for the few things that are too small or too plain to tell what they are. */
#include <string.h>

#include "inlay.h"
#include "marks.h"
#include "savethedog/level/ties.h"
#include "scene_parts.h"

/* In a round, bees and props pass over a tag: dodging them would cost bytes. */
static bool has_room(const struct scene *scene, vec2 at, double half_width)
{
    const struct painter *painter = scene->painter;
    struct bounds box = {{at.x - half_width, at.y}, {at.x + half_width, at.y + 1}};
    struct bounds visible = viewport_bounds(&painter->viewport);
    if (!bounds_contain(visible, box.low) || !bounds_contain(visible, box.high))
        return false;
    bool in_round = scene->view->outcome.phase >= SIM_RUNNING;
    struct cell_range cells = cells_under(painter, box);
    for (int column = cells.first_column; column < cells.end_column; column++) {
        enum layer layer = canvas_layer_at(painter->canvas, column, cells.first_row);
        if (layer == LAYER_TERRAIN || layer == LAYER_DOG || layer >= LAYER_LINE ||
            (layer >= LAYER_GUIDE && !in_round))
            return false;
    }
    return true;
}

/* Beside a thing of some half size, on the first side that has room. False if none has. */
static bool tag(const struct scene *scene, vec2 centre, vec2 half_size, const char *name)
{
    static const vec2 sides[] = {{0, -1}, {0, 1}, {1, 0}, {-1, 0}};
    double pixel = pixel_size(scene->painter);
    double half_width = (double)strlen(name) * pixel / 2;
    vec2 off = {half_size.x + half_width + pixel / 2, half_size.y + 1.5 * pixel};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        vec2 at = {centre.x + sides[i].x * off.x, centre.y + sides[i].y * off.y};
        vec2 cell = viewport_to_cells(&scene->painter->viewport, at);
        at.y = cell_centre(scene->painter, 0, (int)floor(cell.y)).y;
        if (has_room(scene, at, half_width)) {
            draw_tag(scene->painter, at, COLOUR(16, BLACK), COLOUR(231, WHITE), name);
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

static bool tag_catch(const struct scene *scene, vec2 at, const char *name)
{
    return tag(scene, at, (vec2){CATCH_RADIUS, CATCH_RADIUS + 8}, name);
}

static bool tag_thing(const struct scene *scene, const struct sim_thing *thing)
{
    const struct level_piece *piece = thing->piece;
    if (piece->kind == KIND_NAIL)
        return tag_catch(scene, thing->pose.position, "pivot");
    if (piece->kind == KIND_BONE)
        return tag(scene, thing->pose.position, (vec2){BONE_REACH + 16, BONE_REACH + 8}, "bone");
    if (piece->kind == KIND_PORTAL)
        return tag(scene, thing->pose.position, vec_scale((vec2){1.3, 2}, piece->radius), "portal");
    if (piece->kind == KIND_GLASS)
        return tag_piece(scene, piece, "glass");
    if (piece->kind != KIND_ROPE)
        return false;
    struct level_tie tie = level_tie_of(scene->view->level, piece);
    if (tie.at_ring != NULL)
        return false;
    bool on_dog = tie.at_knot != NULL && level_kinds[tie.at_knot->kind].section == LEVEL_DOGS;
    return tag_catch(scene, thing->ring, on_dog ? "leash" : "rope");
}

/* One of each kind is enough. */
static void tag_before_round(const struct scene *scene)
{
    const struct sim_view *view = scene->view;
    const struct level_pieces *terrain = &view->level->sections[LEVEL_TERRAIN];
    for (size_t i = 0; i < terrain->count; i++)
        if (scene_is_peg(&terrain->items[i]) && tag_piece(scene, &terrain->items[i], "peg"))
            break;
    bool tagged[KIND_COUNT] = {false};
    for (size_t i = 0; i < view->thing_count; i++) {
        const struct sim_thing *thing = &view->things[i];
        if (!tagged[thing->piece->kind])
            tagged[thing->piece->kind] = tag_thing(scene, thing);
    }
}

/* On two nails the line is fixed, so neither is a pivot. */
static void tag_pivot(const struct scene *scene)
{
    const struct sim_thing *pivot = NULL;
    for (size_t i = 0; i < scene->view->thing_count; i++) {
        const struct sim_thing *thing = &scene->view->things[i];
        if (thing->piece->kind != KIND_NAIL || !thing->holds)
            continue;
        if (pivot != NULL)
            return;
        pivot = thing;
    }
    if (pivot != NULL)
        tag_thing(scene, pivot);
}

void tags_draw(const struct scene *scene)
{
    if (scene->painter->viewport.scale < SCENE_READABLE_SCALE)
        return;
    if (scene->view->outcome.phase < SIM_RUNNING)
        tag_before_round(scene);
    else
        tag_pivot(scene);
}
