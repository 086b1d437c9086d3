/* Hills and mountains, and the trees on them. */
#include "distance.h"
#include "noise.h"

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
    struct random random = vista_random_for_slot(vista, ridge->base, 0);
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

/* How far its outline rises or falls across a thing that stands at `x`. */
static double rise_across(const struct vista *vista, const struct ridge *ridge, double x,
                          double width)
{
    return fabs(ridge_top(vista, ridge, x - width / 2) - ridge_top(vista, ridge, x + width / 2));
}

/* False if it is to be left out. It is noted even then, or the words would move once it had gone.
 */
static bool claim_sight(const struct vista *vista, struct bounds box)
{
    vista_note_sight(vista, box);
    return !vista_is_behind_words(vista, box);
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
        if (rise_across(vista, ridge, x, room) <= room / 2 &&
            vista_is_clear(vista, (vec2){x, spot->y - room / 2}, room))
            return claim_sight(
                vista, (struct bounds){{x - room, spot->y - 2 * room}, {x + room, spot->y}});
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
        if (rise_across(vista, ridge, x, radius) > radius / 3)
            continue; /* it would stick out of the slope */
        /* It must stand on land that shows, and not on ground that is in play. */
        if (foot->y < WORLD_HEIGHT - radius &&
            vista_is_off_stage(vista, (vec2){x, foot->y - radius}, radius) &&
            vista_is_clear(vista, *foot, 1.4 * radius) &&
            outlook_is_open(vista->outlook, (vec2){x, foot->y + radius / 2}))
            return claim_sight(
                vista, (struct bounds){{x - radius, foot->y - size}, {x + radius, foot->y}});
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
    struct slots slots = vista_slots_in_view(vista, mountains.spacing);
    struct ridge foothills = {RIDGE_ROLLING, mountains.base - 8, 20, 320, .colour = mountains.mist};
    bool any = false;
    mountains.base -= distance_lift(vista->level, vista->outlook);
    /* Every other one stands in front of its neighbours. */
    for (int rank = 0; rank < 2; rank++)
        for (int slot = slots.first; slot <= slots.last; slot++) {
            if ((slot % 2 != 0) != rank)
                continue;
            struct random random = vista_random_for_slot(vista, mountains.base, slot);
            double x = (slot + random_between(&random, 0, 0.8)) * mountains.spacing;
            double height = mountains.height * random_between(&random, 0.6, 1);
            double width = height * random_between(&random, 0.9, 1.3);
            if (!outlook_is_open(vista->outlook, (vec2){x, mountains.base - 0.7 * height}))
                continue;
            /* A snowy top that touched the ground would be an icicle on it. */
            if (mountains.snow > 0 &&
                !vista_is_clear(vista, (vec2){x, mountains.base - height}, 64))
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
    struct slots slots = vista_slots_in_view(vista, trees.spacing);
    double groves = (double)(vista->seed % 1000) + ridge->base;
    for (int slot = slots.first; slot <= slots.last; slot++) {
        if (noise_smooth((vec2){slot / grove, groves}) < 0)
            continue;
        struct random random = vista_random_for_slot(vista, ridge->base + trees.height, slot);
        vec2 foot = {(slot + random_between(&random, 0, 0.6)) * trees.spacing, 0};
        foot.x = paint_snap(vista->painter, foot, WHOLE_CELL).x;
        foot.y = ridge_top(vista, ridge, foot.x);
        double height = trees.height * random_between(&random, 0.7, 1);
        if (fabs(foot.x - trees.clearing.middle) < trees.clearing.width / 2)
            continue;
        vec2 middle = {foot.x, foot.y - height / 2};
        bool is_sunk = foot.y > WORLD_HEIGHT - trees.height; /* only its top would show */
        if (!is_sunk && vista_is_off_stage(vista, middle, height / 2 + 32) &&
            !vista_is_behind_words(vista, bounds_around(middle, middle, height / 2)))
            paint_tree(vista, &trees, foot, height);
    }
}
