/* What can be done to one bee. */
#pragma once

#include "world.h"

void bee_place(struct bee *bee, vec2 position);

/* Starts it afresh at a hive's or a portal's door. */
void bee_come_out(struct world *world, struct bee *bee, vec2 position, int harmless_ticks);
/* Takes it out of the round, with no event. */
void bee_retire(struct world *world, struct bee *bee);
void bee_kill(struct world *world, struct bee *bee, const struct level_piece *killer);

/* An acceleration for this tick, on top of its steering. */
void bee_push(struct bee *bee, vec2 acceleration);
void bee_halt(struct bee *bee);

/* Leaves the dog out of what it collides with, for as long as it is harmless. */
void bee_update_mask(struct bee *bee);

/* Also forgets how long it has been held up. */
void bee_leave_route(struct bee *bee);

/* Another dog wins it over if that one is within `loyalty` times the present one's distance. */
void bee_choose_dog(const struct world *world, struct sim_bee *bee, double loyalty);

/* The distance that a shortcut saves, less a margin for the flight to its centre. */
double shortcut_saving(struct shortcut shortcut, vec2 from, vec2 target);

/* Where its dog will be, or the portal that leads there soonest. */
vec2 bee_target(const struct world *world, const struct sim_bee *bee);

/* Whether nothing but dogs and bees lies between it and the middle of a thing that is solid. */
bool bee_sees(const struct world *world, const struct sim_bee *bee, const struct thing *thing);
