/* Which words stand over a round, and where its outcome goes. */
#include "hud_parts.h"
#include "ribbon.h"

#define MARGIN 32.0 /* units */
enum { LAST_SECONDS = 3 };

static const char *word_of(const struct sim_outcome *outcome)
{
    static const char *const hazards[KIND_COUNT] = {
        [KIND_SPIKES] = "OUCH",   [KIND_WATER] = "SPLASH", [KIND_LAVA] = "BURNT",
        [KIND_ZAPPER] = "ZAPPED", [KIND_BOMB] = "BOOM",
    };
    if (outcome->cause.kind == SIM_FALL)
        return sim_outcome_is_below_world(outcome) ? "FELL" : "GONE";
    if (outcome->cause.kind == SIM_HURT && hazards[outcome->cause.source->kind] != NULL)
        return hazards[outcome->cause.source->kind];
    return outcome->word;
}

static struct placing find_place(const struct clutter *clutter, const struct painter *painter,
                                 const struct sim_view *view, const struct ribbon *ribbon)
{
    struct wish wish = {ribbon->band.columns,   ribbon->band.rows,
                        painter->viewport.area, .top = {WORLD_WIDTH / 2, MARGIN},
                        .pull = HUD_MILD_PULL,  .gap = OUTLOOK_SQUARE};
    wish.within.rows--; /* messages go in the last row */
    wish.within.column++;
    wish.within.columns -= 2;
    if (wish.columns > wish.within.columns && ribbon->form != RIBBON_TYPED)
        return (struct placing){.cost = INFINITY};
    /* Elsewhere, so small a word would label something else. */
    if (ribbon->form == RIBBON_TYPED && !ribbon->is_win && view->outcome.cause.dog != SIM_NOBODY)
        wish.top = view->dogs[view->outcome.cause.dog].position;
    if (ribbon->pendant.rows > 1) /* so tall, it would fill the middle of the scene */
        wish.pull.y *= 2;
    wish.pendant =
        vec_scale((vec2){ribbon->pendant.columns, 2 * ribbon->pendant.rows}, pixel_size(painter));
    return clutter_find_place(clutter, painter, wish);
}

/* The grandest form that hides little, and need not go far down into the scene. */
static struct ribbon choose_ribbon(const struct clutter *clutter, const struct painter *painter,
                                   const struct sim_view *view)
{
    /* As clutter counts it; the last is about the sun and a corner of the ground. */
    static const double handicaps[RIBBON_FORM_COUNT] = {0, 8, 22, 70};
    struct ribbon best = {0};
    double least = INFINITY;
    for (int form = 0; form < RIBBON_FORM_COUNT && handicaps[form] < least; form++) {
        struct ribbon ribbon =
            ribbon_measure(painter, word_of(&view->outcome), view->outcome.phase == SIM_WON,
                           (enum ribbon_form)form);
        struct placing place = find_place(clutter, painter, view, &ribbon);
        if (place.cost + handicaps[form] < least) {
            least = place.cost + handicaps[form];
            best = ribbon;
            ribbon_place(&best, place.area);
        }
    }
    return best;
}

static struct ribbon ribbon_of(const struct painter *painter, const struct sim_view *view,
                               const struct sights *sights)
{
    struct clutter clutter;
    clutter_survey(&clutter, view);
    clutter_add_sights(&clutter, sights);
    return choose_ribbon(&clutter, painter, view);
}

struct area hud_place_outcome(struct clutter *clutter, const struct painter *painter,
                              const struct sim_view *view)
{
    struct ribbon ribbon = choose_ribbon(clutter, painter, view);
    clutter_add_words(clutter, area_bounds(painter, ribbon.band));
    if (ribbon.pendant.rows > 0)
        clutter_add_words(clutter, area_bounds(painter, ribbon.pendant));
    return ribbon.band;
}

struct bounds hud_outcome_bounds(const struct painter *painter, const struct sim_view *view,
                                 const struct sights *sights)
{
    struct ribbon ribbon = ribbon_of(painter, view, sights);
    struct area whole = ribbon.band;
    whole.rows += ribbon.pendant.rows;
    return area_bounds(painter, whole);
}

void hud_lettering(const struct painter *painter, const struct sim_view *view,
                   const struct sights *sights, struct moment moment)
{
    struct area clip = canvas_clip(painter->canvas, painter->viewport.area);
    if (sim_outcome_is_final(&view->outcome)) {
        struct ribbon ribbon = ribbon_of(painter, view, sights);
        ribbon_draw(painter, &ribbon, sim_view_stars(view), moment.after_outcome);
    } else if (view->outcome.phase == SIM_RUNNING && hud_seconds_left(view) <= LAST_SECONDS) {
        hud_countdown(painter, view);
    } else if (view->outcome.phase == SIM_READY) {
        hud_conditions(painter, view, sights);
    }
    canvas_clip(painter->canvas, clip);
}
