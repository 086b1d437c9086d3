/* What it costs to cover each part of a round, and the search for the cheapest place for words. */
#pragma once

#include "savethedog/render/scene.h"
#include "scenery/outlook.h"

/* The cost of each square of the world. Where things overlap, the dearest counts. */
struct clutter {
    bool is_before_round;
    float costs[OUTLOOK_ROWS][OUTLOOK_COLUMNS];
};

/* Everything in the round, with room for what its ending moves, so that it holds through that. */
void clutter_survey(struct clutter *clutter, const struct sim_view *view);

/* Adds the bodies and words that are on the canvas. Only a picture at rest gives a steady place. */
void clutter_add_drawn(struct clutter *clutter, const struct painter *painter);
void clutter_add_words(struct clutter *clutter, struct bounds box);
/* For a plain strip, which in the air would pass for a platform. */
void clutter_add_air(struct clutter *clutter);
void clutter_add_sights(struct clutter *clutter, const struct sights *sights);
void clutter_add_path(struct clutter *clutter, const struct path *path, struct pose pose);

struct wish {
    int columns, rows;
    struct area within;
    vec2 top;     /* where the middle of its top would best be */
    vec2 pull;    /* the cost of each square that it lies from there, across and down */
    vec2 pendant; /* units that must be clear too, centred under it; may be zero */
    double gap;   /* units that had better be clear all round */
};

struct placing {
    struct area area;
    double cost;
    double hidden; /* the part of that which is for what it covers */
};

struct placing clutter_find_place(const struct clutter *clutter, const struct painter *painter,
                                  struct wish wish);
