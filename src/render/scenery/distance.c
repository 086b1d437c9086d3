#include "distance.h"

#include "noise.h"
#include "savethedog/base/memory.h"

/* The things of a row that repeats every `spacing` units, as far as they can be seen. */
struct slots {
    int first, last;
};

static struct slots slots_in_view(const struct vista *vista, double spacing)
{
    enum { OVERHANG = 2 };
    struct bounds seen = viewport_bounds(&vista->painter->viewport);
    /* A window a few rows high shows a world of no use, and must not take long over it. */
    double left = real_max(seen.low.x, -3 * WORLD_WIDTH);
    double right = real_min(seen.high.x, 4 * WORLD_WIDTH);
    return (struct slots){(int)floor(left / spacing) - OVERHANG,
                          (int)ceil(right / spacing) + OVERHANG};
}

/* `row` is any number that tells one row of things from another. */
static struct random random_for_slot(const struct vista *vista, double row, int slot)
{
    return vista_random(vista, hash_real((uint64_t)slot, row));
}

static double gap_to_piece(const struct level_piece *piece, vec2 point)
{
    const double actor_room = 56; /* units */
    vec2 centre = piece->points.points[0];
    if (piece->kind == KIND_WIND)
        return INFINITY;
    if (piece->kind == KIND_WELL) /* its rim is faint */
        return vec_distance(point, centre) - 0.9 * piece->radius;
    if (level_kinds[piece->kind].section == LEVEL_HIVES) /* it hangs from above */
        return segment_distance(centre, (vec2){centre.x, 0}, point) - actor_room;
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
    const double most_hidden = 0.15; /* of its box */
    return area_shared(thing, vista->words.outcome) + area_shared(thing, vista->words.note) >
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

/*
 * Whether a thing that stands alone can be here. Among the dogs and props, where the line will be
 * drawn, it would seem to be in play too. A walker may go to either edge.
 */
static bool is_off_stage(const struct vista *vista, vec2 middle, double radius)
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

static void note_sight(const struct vista *vista, struct bounds box)
{
    if (vista->sights->count < SCENE_MOST_SIGHTS)
        vista->sights->boxes[vista->sights->count++] = box;
}

enum { SPOT_TRIES = 32 };

bool vista_find_spot(const struct vista *vista, struct bounds among, double room, vec2 *spot)
{
    /* Tips, the countdown and the outcome lie along here, and would leave a scrap of it showing. */
    static const struct capsule words = {{380, 60}, {900, 60}, 20};
    struct random random = vista_random(vista, hash_real(0, room));
    for (int i = 0; i < SPOT_TRIES; i++) {
        double x = random_between(&random, among.low.x, among.high.x);
        vec2 tried = {x, random_between(&random, among.low.y, among.high.y)};
        if (segment_distance(words.a, words.b, tried) > words.radius + room &&
            is_off_stage(vista, tried, room) && !is_on_a_flight_path(vista->level, tried, room)) {
            *spot = paint_snap(vista->painter, tried, WHOLE_CELL);
            note_sight(vista, bounds_around(*spot, *spot, 0.75 * room));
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
    canvas_finish(painter->canvas);
    for (int i = 0; i < count && colours > 0; i++) {
        double x = random_between(&random, seen.low.x, seen.high.x);
        vec2 at = {x, random_between(&random, seen.low.y, seen.high.y)};
        colour shade = specks->colours[random_below(&random, colours)];
        if (at.y < specks->lowest)
            distance_draw_dot(vista, at, shade);
    }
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
    double spacing = WORLD_WIDTH / clouds.count;
    struct slots slots = slots_in_view(vista, spacing);
    for (int slot = slots.first; slot <= slots.last; slot++) {
        struct random random = random_for_slot(vista, clouds.highest, slot);
        double x = (slot + random_between(&random, 0.15, 0.85)) * spacing;
        vec2 base = {x, random_between(&random, clouds.highest, clouds.lowest)};
        double width = clouds.width * random_between(&random, 0.6, 1);
        struct bounds cloud = {{x - 0.55 * width, base.y - 0.4 * width * clouds.puffiness},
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

double distance_lift(const struct level *level, const struct outlook *outlook)
{
    const double clear_of_planks = 270; /* units down: the usual skyline is below such a one */
    /* In a cave or a pit it would be a floor or a lid, and behind a seesaw a row of scraps. */
    double lift = real_clamp(0.75 * (OUTLOOK_LOWEST_BRINK - outlook->depths), 0, 144);
    const struct level_pieces *props = &level->sections[LEVEL_PROPS];
    for (size_t i = 0; i < props->count; i++) {
        double most = clear_of_planks - level_piece_centre(&props->items[i]).y;
        if (props->items[i].kind == KIND_SEESAW && most > -160)
            lift = real_min(lift, most);
    }
    return lift;
}

double ridge_top(const struct vista *vista, const struct ridge *ridge, double x)
{
    struct random random = random_for_slot(vista, ridge->base, 0);
    vec2 at = {x / ridge->width + random_between(&random, 0, 1000), 0};
    double base = ridge->base - distance_lift(vista->level, vista->outlook);
    if (ridge->shape == RIDGE_PEAKED)
        return base - ridge->height * (1 - 3 * fabs(noise_rough(at)));
    double swell = vec_from_angle(2.4 * at.x).y;
    return base - ridge->height * (0.65 * noise_smooth(at) + 0.35 * swell);
}

bool ridge_is_in_view(const struct vista *vista, const struct ridge *ridge)
{
    const double least_share = 0.35; /* of its outline */
    int open = 0;
    for (int column = 0; column < OUTLOOK_COLUMNS; column++) {
        vec2 top = {column * OUTLOOK_SQUARE, ridge_top(vista, ridge, column * OUTLOOK_SQUARE)};
        open += outlook_is_open(vista->outlook, top) &&
                outlook_is_open(vista->outlook, (vec2){top.x, top.y + 48}) &&
                outlook_is_open(vista->outlook, (vec2){top.x, top.y - 96});
    }
    return open >= least_share * OUTLOOK_COLUMNS;
}

bool ridge_find_clearing(const struct vista *vista, const struct ridge *ridge, double room,
                         vec2 *spot)
{
    if (!ridge_is_in_view(vista, ridge))
        return false;
    struct random random = vista_random(vista, hash_real(1, room));
    for (int i = 0; i < SPOT_TRIES; i++) {
        double x = random_between(&random, room, WORLD_WIDTH - room);
        *spot = (vec2){x, ridge_top(vista, ridge, x)};
        struct bounds box = {{x - room, spot->y - 2 * room}, {x + room, spot->y}};
        bool is_steep = fabs(ridge_top(vista, ridge, x - room / 2) -
                             ridge_top(vista, ridge, x + room / 2)) > room / 2;
        if (!is_steep && vista_is_clear(vista, (vec2){x, spot->y - room / 2}, room)) {
            note_sight(vista, box);
            return !vista_is_behind_words(vista, box);
        }
    }
    return false;
}

bool ridge_find_spot(const struct vista *vista, const struct ridge *ridge, double size, vec2 *foot)
{
    if (!ridge_is_in_view(vista, ridge))
        return false;
    double radius = size / 2;
    struct random random = vista_random(vista, hash_real(0, size));
    for (int i = 0; i < SPOT_TRIES; i++) {
        double x = random_between(&random, radius, WORLD_WIDTH - radius);
        *foot = (vec2){x, ridge_top(vista, ridge, x)};
        if (fabs(ridge_top(vista, ridge, x - radius / 2) -
                 ridge_top(vista, ridge, x + radius / 2)) > radius / 3)
            continue; /* it would stick out of the slope */
        /* It must stand on land that shows, and not on ground that is in play. */
        if (foot->y < WORLD_HEIGHT - radius &&
            is_off_stage(vista, (vec2){x, foot->y - radius}, radius) &&
            vista_is_clear(vista, *foot, 1.4 * radius) &&
            outlook_is_open(vista->outlook, (vec2){x, foot->y + radius / 2})) {
            struct bounds box = {{x - radius, foot->y - size}, {x + radius, foot->y}};
            note_sight(vista, box);
            return !vista_is_behind_words(vista, box);
        }
    }
    return false;
}

static bool is_in_air(const struct vista *vista, vec2 point)
{
    return !outlook_square_is(
        vista->outlook, (int)real_clamp(point.x / OUTLOOK_SQUARE, 0, OUTLOOK_COLUMNS - 1),
        (int)real_clamp(point.y / OUTLOOK_SQUARE, -1, OUTLOOK_ROWS), SQUARE_SOLID);
}

/* How many squares of open air lie one way from a point, up to `most`. */
static int air_from(const struct vista *vista, vec2 from, int way, int most)
{
    int squares = 0;
    while (squares < most &&
           is_in_air(vista, (vec2){from.x, from.y + way * squares * OUTLOOK_SQUARE}))
        squares++;
    return squares;
}

/* Where only a scrap of land or of sky shows between the ground, the outline goes behind that. */
static void hide_scraps(const struct vista *vista, vec2 *outline, int count)
{
    enum { LARGEST_SCRAP = 6 }; /* squares */
    int end = 0;
    for (int first = 0; first < count; first = end + 1) {
        int deepest = 0;
        int highest = 0;
        for (end = first; end < count && is_in_air(vista, outline[end]); end++) {
            deepest = int_max(deepest, air_from(vista, outline[end], 1, LARGEST_SCRAP));
            highest = int_max(highest, air_from(vista, outline[end], -1, LARGEST_SCRAP));
        }
        int way = deepest < LARGEST_SCRAP ? 1 : -(highest < LARGEST_SCRAP);
        for (int i = int_max(first - 4, 0); i < int_min(end + 4, count) && end > first; i++)
            outline[i].y +=
                way * (1 + air_from(vista, outline[i], way, LARGEST_SCRAP)) * OUTLOOK_SQUARE;
    }
}

static void paint_ridge(const struct vista *vista, const struct ridge *ridge)
{
    enum { POINTS = 320 };
    const double fading_depth = 130;
    struct bounds seen = viewport_bounds(&vista->painter->viewport);
    vec2 corners[POINTS + 2] = {[POINTS] = seen.high, {seen.low.x, seen.high.y}};
    for (int i = 0; i < POINTS; i++) {
        double x = seen.low.x + (seen.high.x - seen.low.x) * i / (POINTS - 1);
        corners[i] = (vec2){x, real_min(ridge_top(vista, ridge, x), seen.high.y)};
    }
    hide_scraps(vista, corners, POINTS);
    colour shades[] = {ridge->colour, ridge->colour};
    if (ridge->foot != COLOUR_NONE)
        shades[1] = colour_with_rgb(ridge->colour, colour_true(ridge->foot));
    struct gradient fading = {shades, COUNT_OF(shades), ridge->base - ridge->height / 2,
                              ridge->base + fading_depth};
    paint_gradient(vista->painter, figure_polygon(corners, COUNT_OF(corners)),
                   (struct paint){.layer = LAYER_SKY}, fading);
}

void distance_paint_ridge(const struct vista *vista, const struct ridge *ridge)
{
    if (ridge_is_in_view(vista, ridge))
        paint_ridge(vista, ridge);
}

static void paint_misty(const struct vista *vista, const struct mountains *mountains,
                        struct figure figure, const struct figure *within, colour shade)
{
    colour shades[] = {shade, colour_with_rgb(shade, colour_true(mountains->mist))};
    struct gradient mist = {shades, COUNT_OF(shades), mountains->base - 0.6 * mountains->height,
                            mountains->base + 0.1 * mountains->height};
    paint_gradient(vista->painter, figure, (struct paint){.within = within}, mist);
}

static void paint_mountain(const struct vista *vista, const struct mountains *mountains,
                           struct placement placement)
{
    /* One unit high, about the middle of its base. Its flanks run on below that. */
    static const vec2 whole[] = {{-3, 1}, {-0.95, -0.3}, {-0.62, -0.55}, {-0.45, -0.6},
                                 {0, -1}, {0.38, -0.66}, {0.55, -0.62},  {1.05, -0.25},
                                 {3, 1},  {0, 9}};
    static const vec2 shaded_face[] = {{0, -1},      {2, -1},      {3, 1},       {0.9, 1},
                                       {0.3, -0.25}, {0.2, -0.45}, {-0.03, -0.7}};
    static const vec2 snow_line[] = {{-2, -2},      {2, -2},      {0.9, 0},      {0.55, 0.1},
                                     {0.4, -0.06},  {0.22, 0.12}, {0.05, -0.05}, {-0.18, 0.14},
                                     {-0.3, -0.05}, {-0.55, 0.1}, {-0.9, 0}};
    struct figure mountain = figure_placed(figure_polygon(whole, COUNT_OF(whole)), placement);
    struct figure face =
        figure_placed(figure_polygon(shaded_face, COUNT_OF(shaded_face)), placement);
    paint_misty(vista, mountains, mountain, &mountain, mountains->lit);
    paint_misty(vista, mountains, face, &mountain, mountains->shaded);
    if (mountains->snow <= 0)
        return;
    static const vec2 shaded_top[] = {{0, -1},      {0.38, -0.66}, {0.55, -0.62}, {1.05, -0.25},
                                      {0.3, -0.25}, {0.2, -0.45},  {-0.03, -0.7}};
    struct figure top = figure_placed(figure_polygon(shaded_top, COUNT_OF(shaded_top)), placement);
    placement.position.y -= (1 - mountains->snow) * mountains->height;
    struct figure snow = figure_placed(figure_polygon(snow_line, COUNT_OF(snow_line)), placement);
    paint_figure(vista->painter, snow,
                 (struct paint){.colour = mountains->lit_snow, .within = &mountain});
    paint_figure(vista->painter, snow,
                 (struct paint){.colour = mountains->shaded_snow, .within = &top});
}

void distance_paint_mountains(const struct vista *vista, struct mountains mountains)
{
    struct slots slots = slots_in_view(vista, mountains.spacing);
    struct ridge foothills = {RIDGE_ROLLING, mountains.base - 24, 32, 320,
                              .colour = mountains.mist};
    bool any = false;
    mountains.base -= distance_lift(vista->level, vista->outlook);
    /* Every other one stands in front of its neighbours. */
    for (int rank = 0; rank < 2; rank++)
        for (int slot = slots.first; slot <= slots.last; slot++) {
            if ((slot % 2 != 0) != rank)
                continue;
            struct random random = random_for_slot(vista, mountains.base, slot);
            double x = (slot + random_between(&random, 0, 0.8)) * mountains.spacing;
            double height = mountains.height * random_between(&random, 0.6, 1);
            double width = height * random_between(&random, 0.9, 1.3);
            if (!outlook_is_open(vista->outlook, (vec2){x, mountains.base - 0.7 * height}))
                continue;
            /* A snowy top that touched the ground would be an icicle on it. */
            if (mountains.snow > 0 &&
                !vista_is_clear(vista, (vec2){x, mountains.base - height}, 24))
                continue;
            paint_mountain(vista, &mountains,
                           (struct placement){{x, mountains.base}, .scale = {width, height}});
            any = true;
        }
    if (any)
        paint_ridge(vista, &foothills);
}

static void paint_tree(const struct vista *vista, const struct trees *trees, vec2 foot,
                       double height)
{
    struct placement placement = {foot, .scale = {height, height}};
    struct figure crown = ELLIPSE(0, -0.66, 0.46, 0.36);
    struct figure light = ELLIPSE(-0.15, -0.76, 0.4, 0.32);
    double half = real_max(0.06 * height, 1 / vista->painter->viewport.scale);
    struct figure trunk =
        BOX(foot.x - half, foot.y - height / 2, foot.x + half, foot.y + height / 4);
    distance_paint(vista, trunk, trees->trunk);
    crown = figure_placed(crown, placement);
    distance_paint(vista, crown, trees->shaded);
    paint_figure(vista->painter, figure_placed(light, placement),
                 (struct paint){.colour = trees->lit, .within = &crown});
}

void distance_paint_trees(const struct vista *vista, const struct ridge *ridge, struct trees trees)
{
    const double grove = 4;       /* trees */
    const double least_dots = 11; /* of height; a smaller one cannot be named */
    if (trees.height * vista->painter->viewport.scale < least_dots ||
        !ridge_is_in_view(vista, ridge))
        return;
    struct slots slots = slots_in_view(vista, trees.spacing);
    double groves = (double)(vista->seed % 1000) + ridge->base;
    for (int slot = slots.first; slot <= slots.last; slot++) {
        if (noise_smooth((vec2){slot / grove, groves}) < 0)
            continue;
        struct random random = random_for_slot(vista, ridge->base + trees.height, slot);
        vec2 foot = {(slot + random_between(&random, 0, 0.6)) * trees.spacing, 0};
        foot.x = paint_snap(vista->painter, foot, WHOLE_CELL).x;
        foot.y = ridge_top(vista, ridge, foot.x);
        double height = trees.height * random_between(&random, 0.7, 1);
        if (fabs(foot.x - trees.clearing.middle) < trees.clearing.width / 2)
            continue;
        vec2 middle = {foot.x, foot.y - height / 2};
        bool is_sunk = foot.y > WORLD_HEIGHT - trees.height; /* only its top would show */
        if (!is_sunk && is_off_stage(vista, middle, height / 2 + 32))
            paint_tree(vista, &trees, foot, height);
    }
}
