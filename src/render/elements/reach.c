/* Rings that show how far a bomb hurts, and how far bees smell a flower or a bear's honey. */
#include "marks.h"
#include "scene_parts.h"

static const struct reach {
    wchar_t glyph; /* on the ring; 0 for none */
    int range;     /* which of the piece's numbers */
    double share;  /* of that range; 0 for a kind that has no ring */
    bool lures;
    colour by_day, by_night;
} reaches[KIND_COUNT] = {
    [KIND_BOMB] = {L'✸', BOMB_REACH, BOMB_HARM_SHARE, false, COLOUR(160, RED + BRIGHT),
                   COLOUR(215, RED + BRIGHT)},
    [KIND_FLOWER] = {L'✿', FLOWER_RANGE, 1, true, COLOUR(162, MAGENTA),
                     COLOUR(218, MAGENTA + BRIGHT)},
    [KIND_BEAR] = {0, BEAR_RANGE, 1, true, COLOUR(130, YELLOW), COLOUR_ACCENT},
};

struct ring {
    const struct reach *reach;
    vec2 centre;
    double radius;
    int marks; /* an even number; 0 if it is not shown */
    colour colour;
};

/* It is for planning. A bomb's comes back as it is about to go off. */
static bool is_shown(const struct sim_view *view, const struct sim_thing *thing)
{
    const double warning = 0.5; /* seconds */
    if (thing->gone || sim_outcome_is_final(&view->outcome))
        return false;
    if (thing->piece->kind == KIND_BOMB &&
        (1 - thing->strain) * thing->piece->numbers[BOMB_FUSE] < warning)
        return true;
    return view->outcome.phase < SIM_RUNNING;
}

static struct ring ring_of(const struct scene *scene, const struct sim_thing *thing)
{
    const double spacing = 9; /* dots */
    const struct painter *painter = scene->painter;
    const struct reach *reach = &reaches[thing->piece->kind];
    if (reach->share == 0 || !is_shown(scene->view, thing))
        return (struct ring){0};
    double radius = reach->share * thing->piece->numbers[reach->range];
    /* Snapped, so that a thing that creeps does not redraw it in every frame. */
    return (struct ring){
        reach, paint_snap(painter, thing->pose.position, (struct samples){16, 8}), radius,
        2 * (int)real_clamp(PI * radius * painter->viewport.scale / spacing, 4, 100),
        by_sky(painter, scene->theme, reach->by_day, reach->by_night)};
}

/* Clockwise from the top. */
static vec2 way_to_mark(const struct ring *ring, int mark)
{
    return vec_from_angle(2 * PI * mark / ring->marks - PI / 2);
}

static void draw_arc_of(const struct painter *painter, const struct ring *ring, int mark)
{
    vec2 from = vec_add_scaled(ring->centre, way_to_mark(ring, mark), ring->radius);
    vec2 to = vec_add_scaled(ring->centre, way_to_mark(ring, mark + 1), ring->radius);
    mark_specks(painter, from, to, 1, ring->colour);
}

/* A smell rises from its source, or the ring would be any kind of border. */
static void draw_wafts(const struct painter *painter, const struct ring *ring)
{
    static const vec2 places[] = {{-96, -40}, {96, -40}}; /* units */
    for (size_t i = 0; i < COUNT_OF(places); i++)
        for (int wisp = -1; wisp <= 1; wisp++)
            mark_in_air(
                painter,
                vec_add(vec_add(ring->centre, places[i]), (vec2){wisp * pixel_size(painter), 0}),
                symbol_for(painter, L'ʃ', L'~'), ring->colour);
}

/* A smell that fills the picture has only scraps of a ring in the corners. */
static bool has_arc_in_view(const struct ring *ring)
{
    static const struct bounds world = {{0, 0}, {WORLD_WIDTH, WORLD_HEIGHT}};
    int seen = 0;
    for (int i = 0; i < ring->marks; i++)
        seen +=
            bounds_contain(world, vec_add_scaled(ring->centre, way_to_mark(ring, i), ring->radius));
    return 4 * seen >= ring->marks || ring->radius < WORLD_HEIGHT / 2;
}

/* There the blast does not reach, and its ring would seem to belong to something else. */
static bool is_under_a_roof(const struct level *level, vec2 bomb, vec2 at)
{
    return at.y > bomb.y && (level_terrain_contains(level, vec_lerp(bomb, at, 0.35)) ||
                             level_terrain_contains(level, vec_lerp(bomb, at, 0.5)));
}

/* In 256 colours a tint would be opaque, so motes fill the air. */
static void sprinkle_within(const struct scene *scene, const struct ring *ring)
{
    const struct painter *painter = scene->painter;
    struct cell_range cells =
        cells_under(painter, bounds_around(ring->centre, ring->centre, ring->radius));
    for (int row = cells.first_row; row < cells.end_row; row++)
        for (int column = cells.first_column; column < cells.end_column; column++) {
            vec2 at = cell_centre(painter, column, row);
            if ((column + 2 * row) % 4 == 0 && vec_distance(at, ring->centre) < ring->radius &&
                (ring->reach->lures || !is_under_a_roof(scene->view->level, ring->centre, at)))
                mark_in_air(painter, at, symbol_for(painter, L'·', L'.'), ring->colour);
        }
}

/* Arrows across it, and a tint within, keep an arc of it from passing for a path. */
void reach_draw(const struct scene *scene, const struct sim_thing *thing)
{
    const struct painter *painter = scene->painter;
    struct ring ring = ring_of(scene, thing);
    bool is_before_round = scene->view->outcome.phase < SIM_RUNNING;
    if (ring.marks > 0 && is_before_round && painter->canvas->look.colours == COLOURS_24BIT)
        paint_veil(painter, figure_disc(ring.centre, ring.radius),
                   (struct veil){.tint = ring.colour, .strength = 0.14});
    else if (ring.marks > 0 && is_before_round && thing->piece->kind != KIND_FLOWER &&
             look_shows_grain(painter->canvas->look))
        sprinkle_within(scene, &ring);
    if (ring.marks > 0 && is_before_round && ring.reach->lures)
        draw_wafts(painter, &ring);
    if (ring.marks > 0 && ring.reach->lures && !has_arc_in_view(&ring))
        return;
    for (int i = 0; i < ring.marks; i++) {
        vec2 way = way_to_mark(&ring, i);
        /* Arrows towards a lure would make a magnet of it. */
        wchar_t glyph = i % 2 == 0 && !ring.reach->lures
                            ? arrow_towards(painter, way)
                            : symbol_for(painter, ring.reach->glyph, L'*');
        vec2 at = vec_add_scaled(ring.centre, way, ring.radius);
        if (!ring.reach->lures && is_under_a_roof(scene->view->level, ring.centre, at))
            continue;
        if (ring.reach->glyph != 0 && (i % 2 == 1 || !ring.reach->lures))
            mark_boldly(painter, at, glyph, ring.colour);
        if (is_before_round)
            draw_arc_of(painter, &ring, i);
    }
}
