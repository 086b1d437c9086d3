/* The creatures. Each picture matches its collision shape as nearly as cells allow. */
#pragma once

#include "savethedog/canvas/paint.h"
#include "savethedog/level/piece.h"

/* What tells one dog from another. */
struct dog_coat {
    colour fur;
    colour ears, saddle;
    colour pale; /* muzzle, chest, paws and the tip of the tail */
    colour collar, nose;
};

extern const struct dog_coat dog_coat_ginger;

enum dog_mood {
    DOG_CALM,
    DOG_WORRIED,
    DOG_STUNG,
    DOG_HAPPY,
    DOG_SIGHING,
    DOG_FALLING,
    DOG_HURT,
    DOG_SOAKED,
    DOG_SINGED,
    DOG_MOOD_COUNT,
};

enum dog_stride { STRIDE_NONE, STRIDE_STRETCHED, STRIDE_GATHERED };

struct dog_pose {
    enum dog_mood mood;
    bool faces_left;
    bool looks_back, looks_up;
    bool is_leaving; /* the picture, so that the round is lost */
    enum dog_stride stride;
    bool beat;       /* picks one of two pictures; alternate it to wag or tremble */
    double swelling; /* of a stung dog's head, from 0 to about 1 */
    bool is_cramped; /* so that it swells less */
};

void sprite_dog(const struct painter *painter, vec2 centre, const struct dog_coat *coat,
                struct dog_pose pose);

struct bee_pose {
    enum level_kind kind; /* of its hive */
    double radius;
    bool faces_left;
    bool beat;        /* of the wings */
    bool fierce;      /* stronger than is usual for its kind */
    bool is_crowded;  /* another is so close ahead that a long head would join them up */
    bool on_dark_sky; /* where black stripes would cut it in two */
    bool in_swarm;    /* of so many that a small one is only a speck */
    int shade;        /* any number; tiny bees that differ in it stand apart */
};

void sprite_bee(const struct painter *painter, vec2 centre, struct bee_pose pose);

/* An empty one is dull, so that bees stand out on it. */
enum hive_state { HIVE_SHUT, HIVE_OPEN, HIVE_EMPTY };

void sprite_hive(const struct painter *painter, vec2 centre, enum level_kind kind,
                 enum hive_state state);
