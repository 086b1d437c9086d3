/* The dogs and inks that stars earn. They are only looks: no round can tell them apart. */
#pragma once

#include "savethedog/render/ink.h"
#include "savethedog/render/sprites.h"

/* All zero is the dog and the ink that everyone starts with. */
struct outfit {
    const struct dog_coat *coat;
    const struct ink *ink;
};

enum reward_kind { REWARD_DOG, REWARD_INK, REWARD_KIND_COUNT };

struct reward {
    const char *name; /* also what the store knows it by */
    enum reward_kind kind;
    int stars;            /* of the campaign, that earn it */
    struct outfit outfit; /* only the part of its kind is set */
};

/* By rising stars. Each kind starts with one that takes none. */
extern const struct reward rewards[];
extern const size_t reward_count;

/* NULL, or an unknown name, gives the kind's first. */
const struct reward *reward_find(enum reward_kind kind, const char *name);

/* The outfit's coat in the light of a place. */
struct dog_coat outfit_coat_in(struct outfit outfit, const struct theme *theme);

/* That of every second dog, so that two that touch are not one beast. */
struct dog_coat outfit_friends_coat_in(struct outfit outfit, const struct theme *theme);
