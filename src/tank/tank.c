#include <stdlib.h>

#include "parts.h"
#include "savethedog/base/memory.h"

#define ROOMY 560.0            /* the shorter side of a tank in which nothing need shrink */
#define WATER_PER_FISH 80000.0 /* units² that a fish of full size wants */
#define LEAST_SIGHT 110.0
#define STARTLE_REACH 120.0
#define WATER_SPACING 32.0
enum { BUBBLE_LEAD_TICKS = 20 * TANK_TICKS_PER_SECOND };
enum { TICKS_PER_GLANCE = 3 }; /* finding neighbours is most of the work in a crowd */

static void fit_to_size(struct tank *tank, vec2 size)
{
    tank->size = size;
    tank->room = real_min(real_min(size.x, size.y) / ROOMY, 1);
    double share = sqrt(size.x * size.y / WATER_PER_FISH / (double)tank->fish_count);
    /* In steps, because fish look best at the sizes that they were drawn. */
    double roominess = real_min(share, size.y / 600);
    tank->scale = roominess > 1.7 ? 1.5 : roominess > 0.75 ? 1 : share > 0.27 ? 0.5 : 0.25;
    tank->sight = real_max(290 * real_min(tank->scale, share), LEAST_SIGHT);
    fx_net_free(&tank->water);
    tank->water = fx_net_create(size, WATER_SPACING * real_max(size.x / 2400, 1));
}

void tank_resize(struct tank *tank, vec2 size)
{
    vec2 stretch = {size.x / tank->size.x, size.y / tank->size.y};
    fit_to_size(tank, size);
    for (size_t i = 0; i < tank->fish_count; i++) {
        struct fish *fish = &tank->fish[i];
        const struct fish_species_info *species = &fish_species[fish->species];
        fish->length = species->length * real_max(tank->scale, species->schools ? 0 : 0.5);
        fish->position = tank_within_glass(
            tank, (vec2){fish->position.x * stretch.x, fish->position.y * stretch.y});
    }
}

struct tank *tank_create(struct tank_def def)
{
    struct tank *tank = memory_new(1, sizeof *tank);
    *tank = (struct tank){.seed = def.seed,
                          .hour = def.hour,
                          .fish = memory_new(def.fish_count, sizeof *tank->fish),
                          .fish_count = def.fish_count,
                          .random = random_stream(def.seed, 0),
                          .school = school_create(def.fish_count)};
    fit_to_size(tank, def.size);
    for (size_t i = 0; i < def.fish_count; i++)
        tank->fish[i] = fish_hatch(tank, i);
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
    if (tank->tick++ % TICKS_PER_GLANCE == 0)
        school_steer(tank);
    specks_tick(tank);
    for (size_t i = 0; i < tank->fish_count; i++) {
        fish_decide(tank, &tank->fish[i]);
        fish_swim(tank, &tank->fish[i]);
    }
    fx_net_step(&tank->water);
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
        hash =
            hash_word(hash_real(hash_real(hash, fish->position.x), fish->position.y), fish->state);
    return hash;
}

double tank_daylight(const struct tank *tank)
{
    /* Dawn is from 5:30 to 7:30, and dusk from 19:00 to 21:00. */
    return real_clamp(real_min(tank->hour - 5.5, 21 - tank->hour) / 2, 0, 1);
}

double tank_sand(const struct tank *tank, double x)
{
    double dunes = 0.2 * vec_from_angle(x * 0.0058 + 0.6).x + 0.08 * vec_from_angle(x * 0.0147).y;
    return tank->size.y - real_clamp(tank->size.y * 0.105, 24, 116) * (1 + dunes);
}
