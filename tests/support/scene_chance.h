/* What the parts of random_scene.h share. */
#pragma once

#include "savethedog/base/random.h"
#include "savethedog/level/level.h"

#define GROUND 640.0

static inline vec2 vec_between(struct random *random, vec2 low, vec2 high)
{
    double x = random_between(random, low.x, high.x);
    return vec_round((vec2){x, random_between(random, low.y, high.y)});
}

static inline vec2 anywhere(struct random *random)
{
    return vec_between(random, (vec2){0, 0}, (vec2){WORLD_WIDTH, GROUND});
}

static inline bool one_in(struct random *random, int count)
{
    return random_below(random, count) == 0;
}

/* Each is its default, its least or its most. */
static inline void choose_numbers(struct level_piece *piece, struct random *random)
{
    for (size_t i = 0; i < level_kind_number_count(piece->kind); i++) {
        const struct level_number *number = &level_kinds[piece->kind].numbers[i];
        double ends[] = {number->standard, number->least, number->most};
        piece->numbers[i] = ends[random_below(random, 3)];
    }
}

/* random_rigging.c: adds walkers, and props from the bone on, where they will be in play. */
void add_rigging(struct level *level, const struct path *stroke, struct random *random);
void add_nail(struct level *level, const struct path *stroke, struct random *random);
