/* A round's bees as a flock, and the overlays that show its physics. */
#include <string.h>

#include "savethedog/render/overlay.h"
#include "savethedog/sim/terms.h"

#define LONGEST_CONTACT 40.0 /* units */
#define HEAVE_ARROW 80.0
#define LONGEST_FLIGHT 40.0 /* in a tick */

_Static_assert((int)SIM_CATEGORY_COUNT <= (int)AGENT_MOST_FLAGS,
               "a mask must fit an agent's flags");
_Static_assert((int)SIM_MOST_TERMS < (int)AGENT_MOST_TERMS, "an agent must hold a bee's terms");

static void read_terms(const struct sim_bee *bee, struct agent_term *terms)
{
    for (size_t i = 0; i < sim_term_count(); i++)
        if (sim_term_applies(i, bee->tuning))
            *terms++ = (struct agent_term){
                sim_term(i).name,
                sim_term(i).letter,
                bee->steering.terms[i],
                sim_term_weight(i, bee->tuning),
                overlay_term_colour((int)i),
                sim_term_role(i) == TERM_ON_LINE ? AGENT_TERM_ACTS_ELSEWHERE : AGENT_TERM_STEERS};
    /* In the unit of a heave: the hardest that the bee can turn or push. */
    vec2 push = vec_scale(bee->push, 1 / bee->tuning->value[TUNE_BEE_ACCELERATION]);
    if (!vec_equal(push, (vec2){0, 0}))
        *terms = (struct agent_term){"zone", 'Z', push, 1, COLOUR_GUIDE, AGENT_TERM_PUSHES};
}

static bool spot_bee(const void *source, int slot, struct agent_spot *spot)
{
    const struct sim_bee *bee = &((const struct sim_view *)source)->bees[slot];
    *spot = (struct agent_spot){bee->id, bee->position, bee->radius};
    return bee->alive;
}

static void read_bee(const void *source, int slot, struct agent *agent)
{
    const struct sim_view *view = source;
    const struct sim_bee *bee = &view->bees[slot];
    const struct sim_steering *steering = &bee->steering;
    const double *tuning = bee->tuning->value;
    *agent = (struct agent){
        .name = level_kinds[view->hives[bee->hive].kind].name,
        .state = sim_bee_state_name(bee->state),
        .position = bee->position,
        .velocity = bee->velocity,
        .desired = steering->desired,
        .steered_from = bee->before,
        .target = steering->target,
        .has_target = true,
        .radius = bee->radius,
        .top_speed = tuning[TUNE_BEE_SPEED],
        .neighbour_radius = bee->separation_radius,
        .term_unit = 1,
        .neighbours = steering->neighbours,
        .facts = {{"pace", NULL, steering->pace, false}},
        .timers = {{"state", bee->state_ticks},
                   {"stuck", bee->stuck_ticks},
                   {"harmless", bee->harmless_ticks}},
        .flags = {{"mask", {NULL}, bee->mask},
                  {"clamp",
                   {"acceleration", "speed"},
                   (unsigned)steering->acceleration_clamped | (unsigned)steering->speed_clamped
                                                                  << 1}},
    };
    read_terms(bee, agent->terms);
    for (enum sim_category category = 0; category < SIM_CATEGORY_COUNT; category++)
        agent->flags[0].names[category] = sim_category_name(category);
}

struct agent_flock flock_of_round(const struct sim_view *view)
{
    static const struct flock_type type = {spot_bee, read_bee, NULL, NULL};
    return (struct agent_flock){&type,          view, (int)view->bee_count, view->bees_hatched,
                                LONGEST_FLIGHT, false};
}

void overlay_outline(const struct painter *painter, struct capsule shape, struct brush brush)
{
    if (shape.radius * painter->viewport.scale < (painter_is_ascii(painter) ? 3 : 1.2)) {
        draw_stroke(painter, (struct capsule){shape.a, shape.b, 0}, brush);
    } else if (vec_equal(shape.a, shape.b)) {
        draw_ring(painter, shape.a, shape.radius, brush);
    } else {
        vec2 out = vec_scale(vec_perpendicular(vec_unit(vec_sub(shape.b, shape.a))), shape.radius);
        struct capsule spine = {shape.a, shape.b, 0};
        draw_stroke(painter, capsule_moved(spine, out), brush);
        draw_stroke(painter, capsule_moved(spine, vec_scale(out, -1)), brush);
        enum { SIDES = 8 };
        draw_arc(painter, shape.a, out, PI, SIDES, brush);
        draw_arc(painter, shape.b, vec_scale(out, -1), PI, SIDES, brush);
    }
}

static void draw_shape(void *painter, struct capsule shape, enum sim_category category)
{
    struct brush brush = {overlay_table[OVERLAY_SHAPES].colour, LAYER_THING};
    if (category == SIM_BEE)
        brush = (struct brush){COLOUR_ACCENT, LAYER_BEE};
    else if (category == SIM_LINE)
        brush = (struct brush){COLOUR_LINE, LAYER_LINE};
    else if (category == SIM_DOG)
        brush = (struct brush){COLOUR(216, RED + BRIGHT), LAYER_DOG};
    overlay_outline(painter, shape, brush);
}

/* As the level file has it: where the piece starts, whether or not anything collides with it. */
static void draw_piece(const struct painter *painter, const struct level_piece *piece)
{
    struct brush brush = {COLOUR_QUIET, LAYER_GUIDE};
    struct bounds box = level_piece_bounds(piece);
    vec2 centre = level_piece_centre(piece);
    if (piece->shape == SHAPE_CIRCLE)
        draw_ring(painter, centre, piece->radius, brush);
    for (size_t i = 0; i < piece->points.count && piece->points.count > 2; i++)
        draw_stroke(painter, level_piece_edge(piece, i), brush);
    /* The middle of a concave piece may lie outside it; further down is usually inside. */
    while (piece->shape == SHAPE_POLYGON && !level_piece_contains(piece, centre) &&
           centre.y < box.high.y)
        centre.y += (box.high.y - box.low.y) / 8;
    overlay_text(painter, centre, COLOUR_QUIET, level_kinds[piece->kind].name);
}

struct contact_tally {
    const struct painter *painter;
    int between_bees, on_line;
    vec2 push; /* the bees' impulses on the line, summed */
    double strongest;
};

static void count_contact(void *context, const struct sim_contact *contact)
{
    struct contact_tally *tally = context;
    unsigned pair = 1U << contact->first | 1U << contact->second;
    tally->strongest = real_max(tally->strongest, fabs(contact->impulse));
    tally->between_bees += pair == 1U << SIM_BEE;
    if (pair != (1U << SIM_BEE | 1U << SIM_LINE))
        return;
    tally->on_line++;
    tally->push =
        vec_add_scaled(tally->push, contact->normal,
                       contact->second == SIM_LINE ? contact->impulse : -contact->impulse);
}

/* By the impulse's root, so that a bee's nudge still shows beside a falling line's blow. */
static void draw_contact(void *context, const struct sim_contact *contact)
{
    const struct contact_tally *tally = context;
    vec2 reach = vec_scale(contact->normal,
                           LONGEST_CONTACT / 2 * sqrt(fabs(contact->impulse) / tally->strongest));
    overlay_arrow(tally->painter, vec_sub(contact->position, reach),
                  vec_add(contact->position, reach), overlay_table[OVERLAY_CONTACTS].colour, 0);
}

static void draw_contacts(const struct painter *painter, const struct sim_round *round)
{
    struct contact_tally tally = {.painter = painter, .strongest = 1};
    struct area area = painter->viewport.area;
    sim_round_each_contact(round, count_contact, &tally);
    canvas_finish(painter->canvas); /* so that the marks cut through sprites, and do not dye them */
    sim_round_each_contact(round, draw_contact, &tally);
    vec2 push = vec_round(tally.push);
    canvas_printf(painter->canvas, area.column, area.row + area.rows - 1,
                  (struct text_style){overlay_table[OVERLAY_CONTACTS].colour, COLOUR_DARK, 0},
                  " bee-bee %d, bee-line %d, push %.0f,%.0f ", tally.between_bees, tally.on_line,
                  push.x, push.y);
}

/* The plumb line shows whether the weight still lies between the feet. */
static void draw_mass(void *context, const struct sim_solid *solid)
{
    const struct painter *painter = context;
    struct brush brush = {overlay_table[OVERLAY_MASS].colour, LAYER_GUIDE};
    vec2 centre = solid->centre;
    if (solid->category != SIM_LINE || centre.y > WORLD_HEIGHT)
        return;
    vec2 plumb[] = {centre, {centre.x, WORLD_HEIGHT}};
    draw_dotted(painter, &(struct path){plumb, 2, 2}, 2, brush);
    overlay_text(painter, centre, brush.colour, "(+)");
}

/* What lifters do to the line is drawn where it acts, for every one of them. */
static void draw_heaves(const struct painter *painter, const struct sim_view *view)
{
    size_t heave = sim_term_find("heave");
    for (size_t i = 0; i < view->bee_count; i++) {
        const struct sim_steering *steering = &view->bees[i].steering;
        if (view->bees[i].alive && !vec_equal(steering->line_force, (vec2){0, 0}))
            overlay_arrow(
                painter, steering->grip,
                vec_add_scaled(steering->grip, vec_unit(steering->line_force), HEAVE_ARROW),
                overlay_term_colour((int)heave), sim_term(heave).letter);
    }
}

struct aid_pen {
    const struct painter *painter;
    const char *term;
};

/* Dotted, so that it is not taken for the term's arrow. */
static void draw_aid(void *context, const struct sim_aid *aid)
{
    enum { SPACING = 2 };
    const struct aid_pen *pen = context;
    struct brush brush = {overlay_term_colour((int)aid->term), LAYER_MARK};
    struct capsule shape = aid->shape;
    if (pen->term != NULL && strcmp(pen->term, sim_term(aid->term).name) != 0)
        return;
    if (shape.radius > 0)
        draw_dotted_ring(pen->painter, shape.a, shape.radius, SPACING, brush);
    else if (overlay_clip(pen->painter, &shape))
        draw_dotted(pen->painter, &(struct path){(vec2[]){shape.a, shape.b}, 2, 2}, SPACING, brush);
}

void overlay_aids(const struct painter *painter, struct sim_round *round, int bee, const char *term)
{
    const struct sim_bee *shown = sim_view_bee(sim_round_view(round), bee);
    if (shown != NULL && shown->alive)
        sim_round_each_aid(round, bee, draw_aid, &(struct aid_pen){painter, term});
}

void overlay_round(const struct painter *painter, struct sim_round *round, struct moment moment,
                   unsigned set)
{
    const struct sim_view *view = sim_round_view(round);
    struct painter copy = *painter;
    if (overlay_is_in(set, OVERLAY_SHAPES)) {
        sim_round_each_shape(round, draw_shape, &copy);
        for (size_t section = 0; section < LEVEL_SECTION_COUNT; section++)
            for (size_t i = 0; i < view->level->sections[section].count; i++)
                draw_piece(painter, &view->level->sections[section].items[i]);
        overlay_rigging(painter, view);
    } else {
        scene_draw_in(painter, theme_of_lab(), view, moment, NULL);
    }
    if (view->outcome.phase < SIM_RUNNING)
        return;
    if (overlay_is_in(set, OVERLAY_VECTORS))
        draw_heaves(painter, view);
    if (overlay_is_in(set, OVERLAY_CONTACTS))
        draw_contacts(painter, round);
    if (overlay_is_in(set, OVERLAY_MASS))
        sim_round_each_solid(round, draw_mass, &copy);
}
