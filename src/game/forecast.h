/* Plays a round ahead of itself, to know from when on nothing can change any more. */
#pragma once

#include "savethedog/sim/round.h"

/* All zero is a fresh one. */
struct forecast {
    struct sim_round *ahead;
    struct path places; /* of the dogs, the props and the line's points, as each last moved */
    int still_since;    /* a tick */
};

/* Call it as the round goes on. It runs a few ticks for each of the round's. */
void forecast_follow(struct forecast *forecast, struct sim_round *round);

/* Whether all will stay where it is until the time is up, and that is worth skipping. */
bool forecast_is_settled(const struct forecast *forecast, const struct sim_view *now);

void forecast_free(struct forecast *forecast);
