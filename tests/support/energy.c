#include "energy.h"

#include <stdlib.h>

#include "savethedog/base/memory.h"

#define TOUCHING 32.0 /* units; what is nearer than this may have touched during the tick */
/* Units of height. A landing sinks up to 6.5 into the ground and is eased out again. */
#define MOST_RISE 8.0
#define LAYER_RISE                                                                                 \
    2.0 /* more for each further solid of a stack, which is eased out layer by layer */
enum { MOST_LAYERS = 4 };
#define MOST_STIR 20.0 /* units/s; the solver's noise, which is all that counts without gravity */

static double energy_of(const struct pictured_solid *solid, double gravity)
{
    double turning = solid->spin == 0 ? 0 : solid->moment * solid->spin * solid->spin / 2;
    double moving = solid->mass * vec_dot(solid->velocity, solid->velocity) / 2;
    return moving + turning - solid->mass * gravity * solid->centre.y;
}

static bool is_near(const struct picture *picture, const struct pictured_solid *solid,
                    struct capsule other)
{
    if (!bounds_overlap(solid->box, bounds_around(other.a, other.b, other.radius + TOUCHING)))
        return false;
    for (size_t i = 0; i < solid->shape_count; i++)
        if (capsule_gap(picture->shapes[solid->first_shape + i].capsule, other) < TOUCHING)
            return true;
    return false;
}

static bool has_end_at(const struct pictured_solid *solid, vec2 end)
{
    return bounds_contain(bounds_around(solid->box.low, solid->box.high, TOUCHING), end);
}

static bool solids_touch(const struct picture *picture, const struct pictured_solid *first,
                         const struct pictured_solid *second)
{
    for (size_t i = 0; i < picture->tie_count; i++) {
        struct pictured_tie tie = picture->ties[i];
        if ((has_end_at(first, tie.knot) && has_end_at(second, tie.ring)) ||
            (has_end_at(first, tie.ring) && has_end_at(second, tie.knot)))
            return true;
    }
    for (size_t i = 0; i < second->shape_count; i++)
        if (is_near(picture, first, picture->shapes[second->first_shape + i].capsule))
            return true;
    return false;
}

static bool is_in_any(const struct level *level, const struct pictured_solid *solid,
                      enum level_kind kind)
{
    const struct level_pieces *pieces = &level->sections[level_kinds[kind].section];
    struct bounds reach = bounds_around(solid->box.low, solid->box.high, TOUCHING);
    for (size_t i = 0; i < pieces->count; i++)
        if (pieces->items[i].kind == kind &&
            bounds_overlap(reach, level_piece_bounds(&pieces->items[i])))
            return true;
    return false;
}

static bool is_spinner(const struct level *level, const struct pictured_solid *solid)
{
    const struct level_pieces *props = &level->sections[LEVEL_PROPS];
    for (size_t i = 0; i < props->count; i++)
        if (props->items[i].kind == KIND_SPINNER &&
            vec_distance(level_piece_centre(&props->items[i]), solid->centre) < TOUCHING)
            return true;
    return false;
}

/* A ball of water has no banks, and lifts for nothing whatever swings in at its side. */
static bool is_in_ball_of_water(const struct level *level, const struct pictured_solid *solid)
{
    const struct level_pieces *hazards = &level->sections[LEVEL_HAZARDS];
    for (size_t i = 0; i < hazards->count; i++)
        if (hazards->items[i].kind == KIND_WATER && hazards->items[i].shape == SHAPE_CIRCLE &&
            bounds_overlap(solid->box, level_piece_bounds(&hazards->items[i])))
            return true;
    return false;
}

static bool is_driven(const struct level *level, const struct picture *picture,
                      const struct pictured_solid *solid)
{
    for (size_t i = 0; i < picture->bee_count; i++) {
        const struct pictured_bee *bee = &picture->bees[i];
        if (is_near(picture, solid, (struct capsule){bee->position, bee->position, bee->radius}))
            return true;
    }
    return picture->blast || solid->drives_itself || is_in_ball_of_water(level, solid) ||
           is_spinner(level, solid) || is_in_any(level, solid, KIND_SPRING) ||
           is_in_any(level, solid, KIND_WIND) || is_in_any(level, solid, KIND_WELL);
}

/* Gives the moving solids that touch, however indirectly, the index of the first among them. */
static size_t *find_groups(const struct picture *picture)
{
    size_t *group = memory_new(picture->solid_count, sizeof *group);
    for (size_t i = 0; i < picture->solid_count; i++) {
        group[i] = i;
        for (size_t k = 0; k < i && picture->solids[i].mass > 0; k++) {
            if (picture->solids[k].mass == 0 || group[k] == group[i] ||
                !solids_touch(picture, &picture->solids[i], &picture->solids[k]))
                continue;
            size_t kept = group[k] < group[i] ? group[k] : group[i];
            size_t dropped = group[k] + group[i] - kept;
            for (size_t member = 0; member <= i; member++)
                if (group[member] == dropped)
                    group[member] = kept;
        }
    }
    return group;
}

struct group_sums {
    double mass, gain;
    int members;
    bool driven, unknown, afloat; /* unknown: it has no open account */
};

static struct group_sums sum_group(const struct energy_books *books, const struct level *level,
                                   const struct picture *picture, const size_t *group, size_t first)
{
    struct group_sums sums = {0};
    for (size_t i = first; i < picture->solid_count; i++) {
        const struct pictured_solid *solid = &picture->solids[i];
        if (group[i] != first)
            continue;
        const struct energy_account *account = &books->accounts[solid->id];
        sums.members++;
        sums.mass += solid->mass;
        sums.gain += energy_of(solid, level->tuning.value[TUNE_GRAVITY]) - account->allowed;
        sums.unknown |= !account->open;
        sums.driven |= is_driven(level, picture, solid);
        sums.afloat |= is_in_any(level, solid, KIND_WATER);
    }
    return sums;
}

/*
 * Water holds the energy of what it has been pushed aside by, and gives it back. So what is afloat
 * keeps the allowance that it went in with, and is held to that, also once it is out again.
 */
static bool settle_group(struct energy_books *books, const struct level *level,
                         const struct picture *picture, const size_t *group, size_t first)
{
    double gravity = level->tuning.value[TUNE_GRAVITY];
    struct group_sums sums = sum_group(books, level, picture, group, first);
    bool excused = sums.driven || sums.unknown;
    double gain = excused ? 0 : sums.gain;
    double carried = sums.afloat ? gain : real_max(gain, 0);
    for (size_t i = first; i < picture->solid_count; i++) {
        const struct pictured_solid *solid = &picture->solids[i];
        if (group[i] != first)
            continue;
        books->accounts[solid->id] = (struct energy_account){
            .allowed = energy_of(solid, gravity) - carried * solid->mass / sums.mass,
            .open = !sums.driven && !(excused && sums.afloat),
        };
        books->judged += !excused;
    }
    double rise = MOST_RISE + LAYER_RISE * (int_min(sums.members, MOST_LAYERS) - 1);
    return gain <= sums.mass * (gravity * rise + MOST_STIR * MOST_STIR / 2);
}

enum fault judge_energy(struct energy_books *books, const struct level *level,
                        const struct picture *picture)
{
    if (books->accounts == NULL) {
        books->count = (size_t)picture->solids[picture->solid_count - 1].id + 1;
        books->accounts = memory_new(books->count, sizeof *books->accounts);
    }
    size_t *group = find_groups(picture);
    bool fair = true;
    for (size_t i = 0; i < picture->solid_count; i++)
        if (group[i] == i && picture->solids[i].mass > 0)
            fair &= settle_group(books, level, picture, group, i);
    free(group);
    return fair ? FAULT_NONE : FAULT_ENERGY_GAINED;
}

void energy_books_free(struct energy_books *books)
{
    free(books->accounts);
}
