#include "distance.h"

#include <stdlib.h>

#include "savethedog/base/memory.h"

struct slots vista_slots_in_view(const struct vista *vista, double spacing)
{
    enum { OVERHANG = 2 };
    struct bounds seen = viewport_bounds(&vista->painter->viewport);
    /* A window a few rows high shows a world of no use, and must not take long over it. */
    double left = real_max(seen.low.x, -3 * WORLD_WIDTH);
    double right = real_min(seen.high.x, 4 * WORLD_WIDTH);
    return (struct slots){(int)floor(left / spacing) - OVERHANG,
                          (int)ceil(right / spacing) + OVERHANG};
}

struct random vista_random_for_slot(const struct vista *vista, double row, int slot)
{
    return vista_random(vista, hash_real((uint64_t)slot, row));
}

static double gap_to_piece(const struct level_piece *piece, vec2 point)
{
    const double actor_room = 56;   /* units, as is the next */
    const double sentry_room = 120; /* for the bee and the number that stand beside a hive */
    vec2 centre = piece->points.points[0];
    if (piece->kind == KIND_WIND)
        return INFINITY;
    if (piece->kind == KIND_WELL) /* its rim is faint */
        return vec_distance(point, centre) - 0.9 * piece->radius;
    if (level_kinds[piece->kind].section == LEVEL_HIVES) /* it hangs from above */
        return real_min(segment_distance(centre, (vec2){centre.x, 0}, point) - actor_room,
                        vec_distance(point, centre) - sentry_room);
    if (level_kinds[piece->kind].section == LEVEL_DOGS)
        return vec_distance(point, centre) - actor_room;
    return level_piece_gap(piece, (struct capsule){point, point, 0});
}

bool vista_is_clear(const struct vista *vista, vec2 point, double room)
{
    const double prop_margin = 56; /* units: a nail's ring or a bone reaches past its shape */
    const struct level *level = vista->level;
    if (!outlook_is_open(vista->outlook, point))
        return false;
    for (enum level_section section = 0; section < LEVEL_SECTION_COUNT; section++)
        for (size_t i = 0; i < level->sections[section].count; i++)
            if (gap_to_piece(&level->sections[section].items[i], point) <
                room + (section == LEVEL_PROPS ? prop_margin : 0))
                return false;
    return true;
}

static double area_shared(struct bounds first, struct bounds second)
{
    vec2 size = vec_sub(bounds_clamp(first, second.high), bounds_clamp(first, second.low));
    return size.x * size.y;
}

bool vista_is_behind_words(const struct vista *vista, struct bounds thing)
{
    const double most_hidden = 0.08; /* of its box */
    return area_shared(thing, vista->words.outcome) + area_shared(thing, vista->words.note) +
               area_shared(thing, vista->words.swollen_head) >
           most_hidden * area_shared(thing, thing);
}

static bool is_on_a_flight_path(const struct level *level, vec2 point, double room)
{
    const struct level_pieces *hives = &level->sections[LEVEL_HIVES];
    const struct level_pieces *dogs = &level->sections[LEVEL_DOGS];
    for (size_t i = 0; i < hives->count; i++)
        for (size_t k = 0; k < dogs->count; k++)
            if (segment_distance(hives->items[i].points.points[0], dogs->items[k].points.points[0],
                                 point) < room)
                return true;
    return false;
}

bool vista_is_off_stage(const struct vista *vista, vec2 middle, double radius)
{
    const struct level *level = vista->level;
    static const enum level_section sections[] = {LEVEL_DOGS, LEVEL_PROPS};
    struct bounds stage = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (size_t i = 0; i < COUNT_OF(sections); i++)
        for (size_t k = 0; k < level->sections[sections[i]].count; k++) {
            const struct level_piece *piece = &level->sections[sections[i]].items[k];
            vec2 at = level_piece_centre(piece);
            vec2 reach = {piece->kind == KIND_WALKER ? WORLD_WIDTH : 0, 0};
            stage = bounds_union(stage, bounds_around(vec_sub(at, reach), vec_add(at, reach), 0));
        }
    return !bounds_overlap(stage, bounds_around(middle, middle, radius)) &&
           vista_is_clear(vista, middle, radius);
}

void vista_note_sight(const struct vista *vista, struct bounds box)
{
    if (vista->sights->count < SCENE_MOST_SIGHTS)
        vista->sights->boxes[vista->sights->count++] = box;
}

bool vista_find_spot(const struct vista *vista, struct bounds among, double room, vec2 *spot)
{
    /* Tips, the countdown and the outcome lie along here, and would leave a scrap of it showing. */
    static const struct capsule words = {{380, 60}, {900, 60}, 20};
    struct random random = vista_random(vista, hash_real(0, room));
    for (int i = 0; i < SPOT_TRIES; i++) {
        double x = random_between(&random, among.low.x, among.high.x);
        vec2 tried = {x, random_between(&random, among.low.y, among.high.y)};
        if (segment_distance(words.a, words.b, tried) > words.radius + room &&
            vista_is_off_stage(vista, tried, room) &&
            !is_on_a_flight_path(vista->level, tried, room)) {
            *spot = paint_snap(vista->painter, tried, WHOLE_CELL);
            vista_note_sight(vista, bounds_around(*spot, *spot, 0.75 * room));
            return true;
        }
    }
    return false;
}

void distance_paint(const struct vista *vista, struct figure figure, colour shade)
{
    paint_figure(vista->painter, figure, (struct paint){.colour = shade, .layer = LAYER_SKY});
}

void distance_paint_landmark(const struct vista *vista, vec2 foot,
                             const struct landmark_part *parts, size_t count)
{
    struct placement placement = {.position = paint_snap(vista->painter, foot, WHOLE_CELL)};
    for (size_t i = 0; i < count; i++)
        distance_paint(vista, figure_placed(parts[i].figure, placement), parts[i].colour);
}

void distance_paint_glow(const struct vista *vista, vec2 centre, double radius, colour light,
                         double strength)
{
    paint_glow(vista->painter, centre, radius, (struct veil){.tint = light, .strength = strength});
}

void distance_paint_sun(const struct vista *vista, struct bounds among, struct sun sun)
{
    const double margin = 70; /* units */
    vec2 centre;
    if (!vista_find_spot(vista, among, sun.radius + margin, &centre))
        return;
    distance_paint_glow(vista, centre, 280 + 2 * sun.radius, sun.glow, 0.65);
    *vista->sun = bounds_around(centre, centre, sun.radius);
    if (!vista_is_behind_words(vista, *vista->sun))
        distance_paint(vista, figure_disc(centre, sun.radius), sun.disc);
}

void distance_draw_dot(const struct vista *vista, vec2 at, colour shade)
{
    const struct cell *cell = cell_holding(vista->painter, at);
    if (cell != NULL && block_samples(cell->glyph) == 0 && !cell_is_stippled(cell))
        draw_dot(vista->painter, at, (struct brush){shade, LAYER_SKY});
}

void distance_paint_specks(const struct vista *vista, const struct specks *specks)
{
    const struct painter *painter = vista->painter;
    struct area area = painter->viewport.area;
    struct random random = vista_random(vista, hash_real(0, specks->lowest));
    /* A larger window has more of them, but further apart in cells. */
    int count = (int)(specks->share * sqrt(area.columns * area.rows * 80.0 * 24));
    struct bounds seen = viewport_bounds(&painter->viewport);
    int colours = (int)count_of_colours(specks->colours, SPECK_MOST_COLOURS);
    bool *taken = memory_new((size_t)(area.columns + 2) * (size_t)area.rows, sizeof *taken);
    canvas_finish(painter->canvas);
    for (int i = 0; i < count && colours > 0; i++) {
        double x = random_between(&random, seen.low.x, seen.high.x);
        vec2 at = {x, random_between(&random, seen.low.y, seen.high.y)};
        colour shade = specks->colours[random_below(&random, colours)];
        vec2 place = viewport_to_cells(&painter->viewport, at);
        /* Two side by side would be a mark. */
        int column = int_clamp((int)place.x - area.column, 0, area.columns - 1);
        int row = int_clamp((int)place.y - area.row, 0, area.rows - 1);
        bool *here = &taken[row * (area.columns + 2) + column + 1];
        if (at.y >= specks->lowest || here[-1] || here[0] || here[1])
            continue;
        *here = true;
        distance_draw_dot(vista, at, shade);
    }
    free(taken);
}

static void paint_cloud(const struct vista *vista, const struct clouds *clouds, vec2 base,
                        double width, struct random *random)
{
    enum { PUFFS = 5 };
    struct figure above_base = BOX(-1e6, -1e6, 1e6, base.y);
    struct figure puffs[PUFFS];
    for (int i = 0; i < PUFFS; i++) {
        double across = 2.0 * i / (PUFFS - 1) - 1;
        double radius = width * (0.2 - 0.08 * fabs(across)) * random_between(random, 0.8, 1.25);
        double rise = radius * (0.75 - 0.6 * fabs(across)) * clouds->puffiness;
        puffs[i] = figure_ellipse((vec2){base.x + 0.38 * width * across, base.y - rise},
                                  (vec2){1.25 * radius, radius * clouds->puffiness});
        paint_figure(vista->painter, puffs[i],
                     (struct paint){.colour = clouds->shaded, .within = &above_base});
    }
    above_base.b.y -= 8;
    for (int i = 0; i < PUFFS; i++) {
        struct figure lit = puffs[i];
        lit.a = vec_add(lit.a, (vec2){-0.1 * lit.b.x, -0.22 * lit.b.y});
        lit.b = vec_scale(lit.b, 0.88);
        paint_figure(vista->painter, lit,
                     (struct paint){.colour = clouds->lit, .within = &above_base});
    }
}

void distance_paint_clouds(const struct vista *vista, struct clouds clouds)
{
    const double below_card = 88; /* units: two rows of words, in a small window */
    double spacing = WORLD_WIDTH / clouds.count;
    struct slots slots = vista_slots_in_view(vista, spacing);
    for (int slot = slots.first; slot <= slots.last; slot++) {
        struct random random = vista_random_for_slot(vista, clouds.highest, slot);
        double x = (slot + random_between(&random, 0.15, 0.85)) * spacing;
        vec2 base = {x, random_between(&random, clouds.highest, clouds.lowest)};
        double width = clouds.width * random_between(&random, 0.6, 1);
        double height = 0.4 * width * clouds.puffiness;
        base.y = real_max(base.y, below_card + height);
        struct bounds cloud = {{x - 0.55 * width, base.y - height},
                               {x + 0.55 * width, base.y + 16}};
        struct bounds seen = viewport_bounds(&vista->painter->viewport);
        if (x < seen.low.x || x > seen.high.x || /* only a scrap of it would show */
            bounds_overlap(cloud, *vista->sun) || vista_is_behind_words(vista, cloud) ||
            !vista_is_clear(vista, (vec2){x - width / 4, base.y - 16}, width / 5) ||
            !vista_is_clear(vista, (vec2){x + width / 4, base.y - 16}, width / 5))
            continue;
        /* A base on a cell's border leaves the cell's two colours for light and shade. */
        paint_cloud(vista, &clouds, paint_snap(vista->painter, base, WHOLE_CELL), width, &random);
    }
}
