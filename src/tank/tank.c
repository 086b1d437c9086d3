#include <assert.h>
#include <stdlib.h>

#include "parts.h"
#include "savethedog/base/memory.h"

/* Lengths are in units. */
#define ROOMY 560.0            /* the shorter side of a tank in which nothing need shrink */
#define WATER_PER_FISH 80000.0 /* units² that a fish of full size wants */
#define HEIGHT_PER_FISH 600.0
#define FULL_SIGHT 290.0
#define LEAST_SIGHT 110.0
#define STARTLE_REACH 120.0
#define WATER_SPACING 32.0
#define WIDEST_FINE_WATER 2400.0 /* a wider tank has a coarser net, and no more knots across */
#define LEAST_LONER_SCALE 0.5    /* only schooling fish get smaller */
enum { BUBBLE_LEAD_TICKS = 20 * TANK_TICKS_PER_SECOND };
enum { TICKS_PER_SEARCH = 3 }; /* finding neighbours is most of the work in a crowd */

/*
 * In steps, because fish look best at the sizes that they were drawn. `share` is the scale at which
 * the fish would just fill the water.
 */
static double fish_scale(double share, double tank_height)
{
    double roominess = real_min(share, tank_height / HEIGHT_PER_FISH);
    if (roominess > 1.7)
        return 1.5;
    if (roominess > 0.75)
        return 1;
    return share > 0.27 ? 0.5 : 0.25;
}

static void fit_to_size(struct tank *tank, vec2 size)
{
    assert(size.x > 0 && size.y > 0);
    tank->size = size;
    tank->room = real_min(real_min(size.x, size.y) / ROOMY, 1);
    double share = sqrt(size.x * size.y / WATER_PER_FISH / (double)tank->fish_count);
    tank->scale = fish_scale(share, size.y);
    tank->sight = real_max(FULL_SIGHT * real_min(tank->scale, share), LEAST_SIGHT);
    fx_net_free(&tank->water);
    tank->water = fx_net_create(size, WATER_SPACING * real_max(size.x / WIDEST_FINE_WATER, 1));
}

void tank_resize(struct tank *tank, vec2 size)
{
    vec2 stretch = {size.x / tank->size.x, size.y / tank->size.y};
    fit_to_size(tank, size);
    for (size_t i = 0; i < tank->fish_count; i++) {
        struct fish *fish = &tank->fish[i];
        const struct fish_species_info *species = &fish_species[fish->species];
        double least_scale = species->schools ? 0 : LEAST_LONER_SCALE;
        fish->length = species->length * real_max(tank->scale, least_scale);
        fish->position = tank_within_glass(
            tank, (vec2){fish->position.x * stretch.x, fish->position.y * stretch.y});
    }
}

struct tank *tank_create(struct tank_def def)
{
    assert(def.fish_count >= 1 && def.fish_count <= TANK_MOST_FISH);
    struct tank *tank = memory_new(1, sizeof *tank);
    *tank = (struct tank){.seed = def.seed,
                          .hour = def.hour,
                          .fish = memory_new(def.fish_count, sizeof *tank->fish),
                          .fish_count = def.fish_count,
                          .random = random_stream(def.seed, 0),
                          .school = school_create(def.fish_count)};
    for (size_t i = 0; i < TANK_TUNABLE_COUNT; i++)
        tank->tuning[i] = tank_tunables[i].standard;
    fit_to_size(tank, def.size);
    for (size_t i = 0; i < def.fish_count; i++)
        tank->fish[i] = fish_create(tank, i);
    tank_resize(tank, def.size);
    /* The vents were bubbling before anybody looked. */
    for (; tank->tick < BUBBLE_LEAD_TICKS; tank->tick++)
        specks_tick(tank);
    tank->tick = 0;
    return tank;
}

void tank_destroy(struct tank *tank)
{
    if (tank == NULL)
        return;
    school_destroy(tank->school);
    fx_net_free(&tank->water);
    free(tank->fish);
    free(tank);
}

void tank_tick(struct tank *tank)
{
    if (tank->tick++ % TICKS_PER_SEARCH == 0)
        school_steer(tank);
    specks_tick(tank);
    for (size_t i = 0; i < tank->fish_count; i++) {
        fish_decide(tank, &tank->fish[i]);
        fish_swim(tank, &tank->fish[i]);
    }
    fx_net_step(&tank->water);
}

void tank_keep(struct tank *tank, struct snapshot *snapshot)
{
    size_t knots = (size_t)tank->water.columns * (size_t)tank->water.rows;
    snapshot_keep(snapshot, tank, sizeof *tank);
    snapshot_keep(snapshot, tank->fish, tank->fish_count * sizeof *tank->fish);
    snapshot_keep(snapshot, tank->water.nodes, knots * sizeof *tank->water.nodes);
}

void tank_startle(struct tank *tank, vec2 at)
{
    fx_net_strike(&tank->water, (struct fx_force){at, 130, 12, 26});
    for (size_t i = 0; i < tank->fish_count; i++) {
        struct fish *fish = &tank->fish[i];
        if (fish_is_near(fish, at, STARTLE_REACH * fish->character.traits[FISH_TIMIDITY])) {
            fish->startled = true;
            fish->threat = at;
        }
    }
}

int tank_fish_at(const struct tank *tank, vec2 at, double reach)
{
    int nearest = -1;
    for (size_t i = 0; i < tank->fish_count; i++) {
        double gap = capsule_gap(fish_body(&tank->fish[i]), (struct capsule){at, at, 0});
        if (gap < reach) {
            reach = gap;
            nearest = (int)i;
        }
    }
    return nearest;
}

uint64_t tank_hash(const struct tank *tank)
{
    uint64_t hash = tank->tick;
    for (const struct fish *fish = tank->fish; fish < tank->fish + tank->fish_count; fish++)
        hash = hash_word(hash_vector(hash, fish->position), fish->state);
    return hash;
}
