#include <criterion/criterion.h>

#include "savethedog/base/memory.h"
#include "savethedog/level/campaign.h"
#include "savethedog/render/effects.h"
#include "savethedog/render/scene.h"
#include "support/effects_bytes.h"
#include "support/sim_fixture.h"

#define HIVE "hives: [{at: [300, 300]}]\ncountdown: 4\n"

Test(effects, a_round_is_the_same_with_them_and_they_come_to_rest)
{
    const struct level *level = fixture_level(FIXTURE_MEADOW HIVE FIXTURE_DOME);
    struct sim_round *plain = fixture_round(level, 5);
    struct sim_round *round = fixture_round(level, 5);
    struct fx_effects *effects = fx_effects_create(sim_round_view(round));
    while (sim_round_tick(round))
        fx_effects_tick(effects, sim_round_view(round));
    sim_round_finish(plain);
    cr_assert_eq(sim_round_view(round)->hash, sim_round_view(plain)->hash);

    int ticks = 0;
    bool confetti = false;
    for (; fx_effects_moving(effects, sim_round_view(round)) && ticks < 1000; ticks++) {
        fx_effects_tick(effects, sim_round_view(round));
        confetti |= effects->particles.count > 0 && effects->particles.items[0].kind == FX_CONFETTI;
    }
    cr_assert(confetti);
    cr_assert_leq(ticks, 3 * SIM_TICKS_PER_SECOND);
    fx_effects_destroy(effects);
}

Test(effects, every_event_worth_seeing_stirs_the_net)
{
    static const enum sim_event_kind kinds[] = {SIM_SPAWN,      SIM_HIT,     SIM_IMPACT, SIM_WARP,
                                                SIM_ZAP,        SIM_SHATTER, SIM_SPLASH, SIM_BLAST,
                                                SIM_STING,      SIM_HURT,    SIM_FALL,   SIM_REACH,
                                                SIM_BEAR_STING, SIM_POP,     SIM_BOUNCE};
    struct sim_round *round = fixture_round(fixture_level(FIXTURE_MEADOW HIVE), 1);
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        struct sim_view view = *sim_round_view(round);
        struct fx_effects *effects = fx_effects_create(&view);
        cr_assert_not(fx_effects_moving(effects, &view));
        struct sim_event event = {kinds[i], -1, -1, {600, 300}, 400, NULL};
        view.events = &event;
        view.event_count = 1;
        view.tick++;
        fx_effects_tick(effects, &view);
        cr_assert(effects->net.moving, "%s", sim_event_name(kinds[i]));
        cr_assert(effects->particles.count > 0 || kinds[i] <= SIM_HIT, "%s",
                  sim_event_name(kinds[i]));
        fx_effects_destroy(effects);
    }
}

Test(effects, lava_throws_up_fire_and_water_drops)
{
    const struct sim_view *start =
        sim_round_view(fixture_round(fixture_level(FIXTURE_MEADOW HIVE), 1));
    for (int lava = 0; lava < 2; lava++) {
        struct level_piece pool = {.kind = lava ? KIND_LAVA : KIND_WATER};
        struct sim_event splash = {
            .kind = SIM_SPLASH, .position = {600, 300}, .speed = 400, .source = &pool};
        struct fx_effects *effects = fx_effects_create(start);
        struct sim_view view = *start;
        view.events = &splash;
        view.event_count = 1;
        view.tick++;
        fx_effects_tick(effects, &view);
        cr_assert_gt(effects->particles.count, 0);
        cr_assert_eq(effects->particles.items[0].kind, lava ? FX_FIRE : FX_DROP);
        fx_effects_destroy(effects);
    }
}

Test(effects, the_pool_of_particles_never_overflows)
{
    static struct fx_particles particles;
    fx_particles_emit(&particles, (vec2){0, 0}, (struct fx_burst){FX_ROCKET, 5000, 900});
    cr_assert_eq(particles.count, FX_MOST_PARTICLES);
    for (int tick = 0; tick < 180; tick++) {
        fx_particles_step(&particles, SIM_TICK_SECONDS);
        cr_assert_leq(particles.count, FX_MOST_PARTICLES);
    }
    cr_assert_eq(particles.count, 0);
}

static void draw(struct canvas *canvas, struct backdrop *backdrop, const struct sim_view *view,
                 const struct fx_effects *effects)
{
    struct painter painter = {canvas, scene_viewport(canvas_area(canvas))};
    canvas_clear(canvas);
    backdrop_draw(backdrop, &painter, view->level);
    if (effects != NULL)
        effects_draw(&painter, effects, view, theme_of_level(view->level)->net);
    scene_draw(&painter, view, MOMENT_AT_REST);
    canvas_finish(canvas);
}

/* A block's opposite, with the colours swapped, is the same picture. */
static bool looks_alike(struct cell a, struct cell b)
{
    if (block_samples(a.glyph) == ~block_samples(b.glyph))
        return a.foreground == b.background && a.background == b.foreground;
    return a.glyph == b.glyph && a.foreground == b.foreground;
}

/* How many cells the effects change. Each must have been empty, or far scenery. */
static int cells_taken(enum glyph_set glyphs, struct backdrop *backdrop,
                       const struct sim_view *view, const struct fx_effects *effects)
{
    struct look look = {.glyphs = glyphs, .colours = 256};
    struct canvas *without = canvas_create(80, 22, look);
    struct canvas *with = canvas_create(80, 22, look);
    draw(without, backdrop, view, NULL);
    draw(with, backdrop, view, effects);
    int taken = 0;
    int covered = 0;
    for (int i = 0; i < 80 * 22; i++) {
        struct cell before = without->cells[i];
        struct cell after = with->cells[i];
        bool changed = !looks_alike(before, after);
        taken += changed;
        bool was_free =
            before.layer <= LAYER_NET || (before.glyph == L' ' && before.layer <= LAYER_EFFECT);
        covered += changed && !was_free;
    }
    cr_assert_eq(covered, 0, "at tick %d", view->tick);
    canvas_destroy(without);
    canvas_destroy(with);
    return taken;
}

Test(effects, they_take_only_empty_cells)
{
    const struct level *level = fixture_level(FIXTURE_MEADOW HIVE FIXTURE_DOME);
    for (enum glyph_set glyphs = 0; glyphs < GLYPH_SET_COUNT; glyphs++) {
        struct sim_round *round = fixture_round(level, glyphs);
        struct fx_effects *effects = fx_effects_create(sim_round_view(round));
        struct backdrop backdrop = {0};
        cr_assert_eq(cells_taken(glyphs, &backdrop, sim_round_view(round), effects), 0);
        int taken = 0;
        for (int tick = 0; tick < 330; tick++) {
            sim_round_tick(round);
            fx_effects_tick(effects, sim_round_view(round));
            if (tick % 6 == 0)
                taken += cells_taken(glyphs, &backdrop, sim_round_view(round), effects);
        }
        cr_assert_gt(taken, 100);
        backdrop_free(&backdrop);
        fx_effects_destroy(effects);
    }
}

Test(effects, a_well_shows_in_the_knots_of_a_net_at_rest_and_has_no_strands)
{
    const struct level *level =
        fixture_level(FIXTURE_MEADOW HIVE "zones: [{kind: well, circle: [800, 250, 180]}]\n");
    const struct sim_view *view = sim_round_view(fixture_round(level, 1));
    struct fx_effects *effects = fx_effects_create(view);
    struct backdrop backdrop = {0};
    cr_assert_not(fx_effects_moving(effects, view));
    cr_assert_gt(cells_taken(GLYPHS_BLOCKS, &backdrop, view, effects), 20);
    cr_assert_eq(cells_taken(GLYPHS_BRAILLE, &backdrop, view, effects), 0);
    backdrop_free(&backdrop);
    fx_effects_destroy(effects);
}

Test(effects, they_add_at_most_three_fifths_to_the_bytes)
{
    struct level *first = campaign_load(1);
    const struct level *levels[] = {first, fixture_level(FIXTURE_MEADOW HIVE FIXTURE_DOME)};
    for (size_t k = 0; k < 2; k++) {
        const struct level *level = levels[k];
        const struct path strokes[] = {level->solution, {0}};
        for (size_t i = 0; i < COUNT_OF(strokes); i++) {
            size_t without = round_bytes(level, &strokes[i], false);
            size_t with = round_bytes(level, &strokes[i], true);
            cr_assert(with > without && with * 5 <= without * 8, "level %zu: %zu against %zu", k,
                      with, without);
        }
    }
    level_destroy(first);
}
