/* Ways into the aquarium. */
#pragma once

#include "savethedog/render/tank.h"
#include "savethedog/screens/app.h"

struct tank_options {
    size_t fish_count;
    double hour;      /* negative to follow the local time */
    double seed;      /* negative for a new one at each visit */
    bool every_frame; /* at the app's frame rate, not at the tank's own thrifty one */
};

#define TANK_USUAL_OPTIONS ((struct tank_options){TANK_USUAL_FISH, -1, -1, false})

void tank_open(struct app *app);
void tank_open_with(struct app *app, struct tank_options options);

/* A minute in the life of twelve fish, in the steering debugger. */
void tank_open_lab(struct app *app, uint64_t seed, int first_tick);
