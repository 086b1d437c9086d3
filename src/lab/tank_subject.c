#include "tank_subject.h"

#include <stdlib.h>

#include "savethedog/base/memory.h"
#include "savethedog/render/tank.h"

enum {
    MOST_TICKS = 60 * TANK_TICKS_PER_SECOND,
    ROUND_TICKS = 12 * TANK_TICKS_PER_SECOND,
    FEEDING_TICK = 3 * TANK_TICKS_PER_SECOND,
    TAPPING_TICK = 9 * TANK_TICKS_PER_SECOND,
};
_Static_assert((int)TANK_TICKS_PER_SECOND == (int)SIM_TICKS_PER_SECOND, "the lab has one clock");

/* In units, along the way that one fish is facing. */
#define TAP_AHEAD 60.0
#define FOOD_BEYOND_TAP 100.0

#define USUAL_TOP_SPEED 300.0 /* units/s, for the scale of arrows and plots */

struct tank_subject {
    struct lab_subject subject;
    struct tank *tank;
    struct steer_meter meters[TANK_USUAL_FISH];
};

static struct tank_subject *own_of(const struct lab_subject *subject)
{
    return (struct tank_subject *)subject;
}

static void destroy(struct lab_subject *subject)
{
    tank_destroy(own_of(subject)->tank);
    free(subject);
}

static bool tick(struct lab_subject *subject)
{
    struct tank *tank = own_of(subject)->tank;
    const struct fish *fish = &tank->fish[tank->tick / ROUND_TICKS % tank->fish_count];
    vec2 ahead = vec_add_scaled(fish->position, fish->direction, TAP_AHEAD);
    if (tank->tick % ROUND_TICKS == FEEDING_TICK - 1)
        tank_feed(tank, vec_add_scaled(ahead, fish->direction, FOOD_BEYOND_TAP));
    if (tank->tick % ROUND_TICKS == TAPPING_TICK - 1)
        tank_startle(tank, ahead);
    tank_tick(tank);
    return true;
}

static uint64_t hash(struct lab_subject *subject)
{
    return tank_hash(own_of(subject)->tank);
}

static void measure(struct lab_subject *subject)
{
    struct tank_subject *own = own_of(subject);
    struct steer_sighting all[TANK_USUAL_FISH];
    for (size_t i = 0; i < TANK_USUAL_FISH; i++) {
        all[i] = (struct steer_sighting){own->tank->fish[i].position, &own->meters[i]};
        steer_meter_move(all[i].meter, (int64_t)own->tank->tick, all[i].position);
    }
    steer_meters_approach_each_other(all, TANK_USUAL_FISH, (int64_t)own->tank->tick);
}

static void *take_bookmark(struct lab_subject *subject, size_t *bytes)
{
    struct snapshot *snapshot = memory_new(1, sizeof *snapshot);
    tank_keep(own_of(subject)->tank, snapshot);
    *bytes = snapshot->size;
    return snapshot;
}

static void return_to(const void *bookmark)
{
    snapshot_put_back(bookmark);
}

static void drop_bookmark(void *bookmark)
{
    snapshot_free(bookmark);
    free(bookmark);
}

static bool spot_fish(const void *source, int index, struct agent_spot *spot)
{
    const struct fish *fish = &((const struct tank *)source)->fish[index];
    *spot = (struct agent_spot){index, fish->position, fish_body(fish).radius};
    return true;
}

static void read_fish(const void *source, int index, struct agent *agent)
{
    const struct tank *tank = source;
    const struct fish *fish = &tank->fish[index];
    const struct fish_steering *steering = &fish->steering;
    struct capsule body = fish_body(fish);
    *agent = (struct agent){
        .name = fish->character.name,
        .state = fish_state_names[fish->state],
        .position = fish->position,
        .velocity = vec_scale(fish->direction, fish->speed),
        .desired = vec_scale(vec_unit(steering->desired), steering->target_speed),
        .steered_from = vec_lerp(body.a, body.b, 0.5),
        .target = steering->goal,
        .has_target = !vec_equal(steering->terms[FISH_GOAL], (vec2){0, 0}),
        .radius = body.radius,
        .top_speed = USUAL_TOP_SPEED,
        .term_unit = 1,
        .neighbour_radius = tank->sight,
        .neighbours = steering->neighbours,
        .timers = {{"lock", fish->lock_ticks}, {"in state", fish->state_ticks}},
    };
    for (size_t i = 0; i < FISH_TERM_COUNT; i++)
        agent->terms[i] = (struct agent_term){fish_terms[i].name,          fish_terms[i].letter,
                                              steering->terms[i],          steering->weights[i],
                                              overlay_term_colour((int)i), AGENT_TERM_STEERS};
}

static struct agent_flock flock(struct lab_subject *subject)
{
    static const struct flock_type type = {spot_fish, read_fish, NULL, NULL};
    return (struct agent_flock){
        &type, own_of(subject)->tank, TANK_USUAL_FISH, TANK_USUAL_FISH, INFINITY, false};
}

static const struct steer_meter *meter(const struct lab_subject *subject, int fish)
{
    return &own_of(subject)->meters[fish];
}

static bool event(struct lab_subject *subject, size_t index, struct lab_event *found)
{
    uint64_t phase = own_of(subject)->tank->tick % ROUND_TICKS;
    *found = (struct lab_event){phase == FEEDING_TICK ? "food" : "tap", NO_AGENT, MARK_OTHER};
    return index == 0 && (phase == FEEDING_TICK || phase == TAPPING_TICK);
}

/* The overlays' colours are made for a dark ground, so here the water has one. */
static void draw(struct lab_subject *subject, const struct painter *painter, unsigned overlays,
                 int chosen, const char *plotted)
{
    (void)overlays;
    (void)chosen;
    (void)plotted;
    struct canvas *canvas = painter->canvas;
    bool light = canvas->look.light;
    canvas->look.light = false;
    tank_draw_bare(painter, own_of(subject)->tank);
    canvas_finish(canvas);
    canvas->look.light = light;
}

static const struct simulation_type simulation = {tick,          hash,      measure,
                                                  take_bookmark, return_to, drop_bookmark};

static const struct subject_type type = {
    .simulation = &simulation,
    .overlays = 1U << OVERLAY_VECTORS | 1U << OVERLAY_TARGET | 1U << OVERLAY_NEIGHBOURS |
                1U << OVERLAY_TRAILS | 1U << OVERLAY_LABELS,
    .first_overlays = 1U << OVERLAY_VECTORS | 1U << OVERLAY_TRAILS,
    .nearest_to = "another's head, in units",
    .destroy = destroy,
    .flock = flock,
    .event = event,
    .meter = meter,
    .draw = draw,
};

struct lab_subject *tank_subject(uint64_t seed, const struct lab_tank_tuning *tuning)
{
    struct tank_subject *own = memory_new(1, sizeof *own);
    own->subject = (struct lab_subject){.type = &type,
                                        .name = "The aquarium",
                                        .agent_noun = "fish",
                                        .world = {{0, 0}, TANK_USUAL_SIZE},
                                        .most_ticks = MOST_TICKS,
                                        .agent_count = TANK_USUAL_FISH};
    own->tank = tank_create((struct tank_def){TANK_USUAL_SIZE, TANK_USUAL_FISH, seed, TANK_NOON});
    for (size_t i = 0; i < TANK_TUNABLE_COUNT; i++)
        if (tuning->origin[i] != TUNING_DEFAULT)
            own->tank->tuning[i] = tuning->value[i];
    return &own->subject;
}
