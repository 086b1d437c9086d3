/* A portal: a tall, hollow whirl. Partners share a colour. */
#include "marks.h"

#define TALLNESS 1.9 /* like a doorway, where a disc would be a button */

static const struct portal_colours {
    colour ring, gleam, eye, glow;
} pairs[] = {
    {COLOUR(201, MAGENTA), COLOUR(219, MAGENTA + BRIGHT), COLOUR(53, BLACK), COLOUR(127, BLACK)},
    {COLOUR(38, CYAN), COLOUR(123, CYAN + BRIGHT), COLOUR(23, BLACK), COLOUR(31, BLACK)},
    {COLOUR(40, GREEN), COLOUR(157, GREEN + BRIGHT), COLOUR(22, BLACK), COLOUR(28, BLACK)},
    {COLOUR(197, RED), COLOUR(217, RED + BRIGHT), COLOUR(52, BLACK), COLOUR(161, BLACK)},
    {COLOUR(63, BLUE), COLOUR(153, BLUE + BRIGHT), COLOUR(17, BLACK), COLOUR(20, BLACK)},
};

static size_t pair_of(const struct level_piece *portal)
{
    return (size_t)portal->numbers[PORTAL_PAIR] - 1;
}

static const struct portal_colours *colours_of(const struct level_piece *portal)
{
    return &pairs[pair_of(portal) % COUNT_OF(pairs)];
}

void paint_portal_glow(const struct setting *setting, const struct level_piece *piece)
{
    paint_glow(setting->painter, piece->points.points[0], 3 * piece->radius,
               (struct veil){.tint = colours_of(piece)->ring, .strength = 0.45});
}

struct whirl {
    const struct portal_colours *colours;
    vec2 centre, radii;
    double turned; /* in turns */
};

/* One arm that winds in from the rim, as dots in the dark of the doorway. Several make a letter. */
static void draw_spiral(const struct painter *painter, const struct whirl *whirl)
{
    enum { DOTS = 96 };
    const double windings = 1.8;
    const double reach = 0.85; /* of its radii */
    for (int i = 1; i <= DOTS; i++) {
        double out = (double)i / DOTS;
        vec2 way = vec_from_angle(2 * PI * (whirl->turned - windings * out));
        vec2 off = {way.x * whirl->radii.x, way.y * whirl->radii.y};
        vec2 at = vec_add_scaled(whirl->centre, off, reach * out);
        if (layer_at(painter, at) <= LAYER_EFFECT)
            draw_dot(painter, at, (struct brush){whirl->colours->gleam, LAYER_EFFECT});
    }
}

/* In so few cells a spiral is a scribble, so a small one has a ring that keeps sinking inwards. */
static void paint_depths(const struct painter *painter, const struct whirl *whirl)
{
    double size = 0.66 - 0.3 * fmod(2 * whirl->turned, 1);
    paint_figure(painter, figure_ellipse(whirl->centre, vec_scale(whirl->radii, size)),
                 (struct paint){.colour = whirl->colours->glow});
    paint_figure(painter, figure_ellipse(whirl->centre, vec_scale(whirl->radii, size - 0.28)),
                 (struct paint){.colour = COLOUR(16, BLACK)});
}

static colour shade_doorway(const void *context, vec2 world)
{
    const struct whirl *whirl = context;
    vec2 off = vec_sub(world, whirl->centre);
    const double rim = 8; /* units */
    vec2 inner = {off.x / real_max(whirl->radii.x - rim, 1),
                  off.y / real_max(whirl->radii.y - 1.3 * rim, 1)};
    return vec_length(inner) > 1 ? whirl->colours->ring : SHADE_SKIP;
}

/* A boulder that plugs it stretches it, or the rim would be stamped on the stone. */
static bool stretch_round_plug(const struct element *element, struct whirl *whirl)
{
    const double rim = 28; /* units */
    const struct sim_view *view = element->view;
    for (size_t i = 0; i < view->thing_count; i++) {
        const struct sim_thing *stone = &view->things[i];
        double radius = stone->piece->radius;
        if (stone->piece->kind != KIND_BOULDER || stone->gone || radius <= element->piece->radius ||
            vec_distance(stone->pose.position, element->pose.position) > radius / 2)
            continue;
        whirl->radii = (vec2){radius + rim, radius + 1.5 * rim};
        return true;
    }
    return false;
}

void draw_portal(const struct element *element)
{
    enum { STEPS_A_TURN = 16 };
    const struct painter *painter = element->painter;
    const struct portal_colours *colours = colours_of(element->piece);
    double radius = element->piece->radius;
    struct whirl whirl = {colours,
                          paint_snap(painter, element->pose.position, SQUARE_PIXEL),
                          {1.3 * radius, TALLNESS * radius},
                          (double)(element->step % STEPS_A_TURN) / STEPS_A_TURN};
    bool is_plugged =
        look_shows_grain(painter->canvas->look) && stretch_round_plug(element, &whirl);
    struct figure doorway = figure_ellipse(whirl.centre, whirl.radii);
    if (is_plugged) {
        paint_figure(painter, doorway,
                     (struct paint){.colour = colours->ring, .layer = LAYER_EFFECT});
        paint_figure(painter, figure_ellipse(whirl.centre, vec_sub(whirl.radii, (vec2){14, 16})),
                     (struct paint){.colour = colours->eye, .layer = LAYER_EFFECT});
        return;
    }
    if (painter_is_ascii(painter)) {
        mark_ring_of_cells(painter, whirl.centre, radius - 2.5 * dot_size(painter), radius + 4,
                           L'o', colours->gleam);
    } else {
        paint_figure(painter, doorway, (struct paint){.colour = colours->eye});
        paint_shaded(painter, doorway, (struct paint){.layer = LAYER_THING, .emphasis = 1},
                     shade_doorway, &whirl);
    }
    if (look_shows_grain(painter->canvas->look) && painter->viewport.scale < SCENE_DETAILED_SCALE)
        paint_depths(painter, &whirl);
    else
        draw_spiral(painter, &whirl);
    /* Where colour cannot tell the pairs apart, a letter does. */
    char letter[] = {(char)('A' + pair_of(element->piece)), '\0'};
    if (!look_is_solid(painter->canvas->look) || pair_of(element->piece) >= COUNT_OF(pairs))
        mark_with_text(painter, whirl.centre, colours->gleam, letter);
}
