/* Each kind of element is a small file of rules here, and a row in things.c. */
#pragma once

#include "world.h"

/* Any may be NULL. */
struct element_rules {
    void (*init)(struct world *world, struct thing *thing); /* as the round is made */
    /* Before the launch, each time that the line may have changed. It may be empty. */
    void (*meet_line)(struct thing *thing, const struct path *line);
    void (*build)(struct world *world, struct thing *thing);
    void (*fasten)(struct world *world, struct thing *thing); /* once every solid is built */
    void (*before_step)(struct world *world, struct thing *thing);
    /* Contacts tell only of the latest substep. It may not add or remove anything. */
    void (*after_substep)(struct world *world, struct thing *thing);
    void (*after_step)(struct world *world, struct thing *thing);
};

extern const struct element_rules element_glass, element_wind, element_well, element_spikes,
    element_water, element_lava, element_zapper, element_loose_prop, element_seesaw,
    element_spinner, element_bomb, element_portal, element_bone, element_bear, element_flower,
    element_nail, element_rope, element_balloon, element_spring;

/* balloon.c: it must not be gone. */
void balloon_pop(struct world *world, struct thing *balloon);

/* props.c: each gives a thing the solid of a prop. */
void prop_build_upright(struct world *world, struct thing *thing);
void prop_build(struct world *world, struct thing *thing);
