/* What a walker, the bees round a bear, and the line's load did in a round that was lost. */
#pragma once

#include "savethedog/sim/view.h"

enum loss_slip {
    SLIP_NONE,
    SLIP_TURNED_AT_WALL,
    SLIP_TURNED_AT_LINE,
    SLIP_PASSED_UNDER_BONE,
    SLIP_PASSED_OVER_BONE,
};

/* All zero is one that has not begun. */
struct loss_story {
    enum loss_slip slip; /* the walker's latest */
    bool has_trodden_line;
    struct pose line_when_trodden;
    bool bee_came_in_range; /* of a bear that still needed stings */
};

/* The dog that came to harm, or else the first walker, or else SIM_NOBODY. */
int loss_story_dog(const struct sim_view *end);

/* Call it after each tick of the round that ends in `end`. */
void loss_story_observe(struct loss_story *story, const struct sim_view *view,
                        const struct sim_view *end);

/* From a capsule to the spine of a line that has not burnt, or else INFINITY. */
double loss_gap_to_line(const struct sim_line *line, struct capsule capsule);

/* One that is above it may yet come down. */
bool line_has_left_the_world(const struct path *line, struct pose pose);
/* The same, or above it, from where it may yet come down. */
bool line_is_out_of_sight(const struct path *line, struct pose pose);
