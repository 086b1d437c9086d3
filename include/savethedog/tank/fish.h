/* One fish: who it is, what it is doing, and why. */
#pragma once

#include "savethedog/steer/steer.h"

enum fish_species {
    FISH_CLOWN,
    FISH_TETRA,
    FISH_ANGEL,
    FISH_TANG,
    FISH_PUFFER,
    FISH_VEILTAIL,
    FISH_EMBER,
    FISH_SARDINE,
    FISH_SPECIES_COUNT,
};

struct fish_species_info {
    const char *name;
    double length; /* units, in a tank of scale 1 */
    double depth;  /* that it likes, from 0 at the surface to 1 on the bottom */
    bool schools;  /* the others keep looser company, and dawdle now and then */
};
extern const struct fish_species_info fish_species[FISH_SPECIES_COUNT];

enum fish_trait { FISH_ACTIVITY, FISH_TIMIDITY, FISH_GREED, FISH_SOCIABILITY, FISH_TRAIT_COUNT };

/* Each trait is a factor in this range. */
#define FISH_LEAST_TRAIT 0.7
#define FISH_MOST_TRAIT 1.4

struct fish_trait_info {
    const char *key;
    const char *words[3]; /* for little of it, some and much */
};
extern const struct fish_trait_info fish_traits[FISH_TRAIT_COUNT];

enum { FISH_NAME_COLUMNS = 16, FISH_NAME_SIZE = 4 * FISH_NAME_COLUMNS + 1 };

struct fish_character {
    char name[FISH_NAME_SIZE];
    double traits[FISH_TRAIT_COUNT];
};

/* The word for how much of a trait a character has. */
const char *fish_trait_word(const struct fish_character *character, enum fish_trait trait);

enum fish_state {
    FISH_CRUISE,
    FISH_AVOID_EDGE,
    FISH_CHASE_FOOD,
    FISH_FLEE,
    FISH_CALM,
    FISH_STATE_COUNT,
};
extern const char *const fish_state_names[FISH_STATE_COUNT];

enum fish_term {
    FISH_SEPARATION,
    FISH_ALIGNMENT,
    FISH_COHESION,
    FISH_WANDER,
    FISH_DEPTH,
    FISH_EDGE,
    FISH_GOAL, /* towards food or the pointer, or away from a fright */
    FISH_TERM_COUNT,
};

extern const struct steer_term fish_terms[FISH_TERM_COUNT];

/* What steered a fish in the latest tick. */
struct fish_steering {
    vec2 terms[FISH_TERM_COUNT];
    double weights[FISH_TERM_COUNT];
    vec2 desired; /* its direction plus every weighted term */
    vec2 goal;    /* the point that the goal term is about */
    double turn;  /* radians */
    double target_speed;
    int neighbours;
};

/* Each joint follows the one before it, so a turn travels down the body. */
enum { FISH_JOINTS = 6 };
struct fish_joint {
    double facing; /* 1 to the right, -1 to the left; between them it is seen end on */
    double pitch;  /* radians; positive is nose down */
};

struct fish {
    enum fish_species species;
    struct fish_character character;
    enum fish_state state;
    int state_ticks; /* so far */
    int lock_ticks;  /* left before the state may change again */
    vec2 position;   /* of its head */
    vec2 direction;  /* the heading as a unit vector */
    double heading;  /* radians from -pi to pi, clockwise from the right */
    double speed;    /* units/s */
    double length;   /* units */
    bool resting;
    struct fish_steering steering;

    struct fish_joint joints[FISH_JOINTS];
    double side;  /* 1 or -1: the way that the head is turning to face */
    double beat;  /* the tail's phase, in radians */
    double alarm; /* from 0 to 1; rises fast in flight and fades slowly */

    struct random random;
    struct steer_wander wander;
    vec2 threat;
    bool startled;      /* and not yet fleeing, because of the lock */
    double calm_from;   /* the speed at which it began to calm down */
    double depth;       /* that it wants for now */
    double wanted_side; /* 1 or -1: the side of the tank that it is making for */
    bool dawdling;
    double plan_seconds; /* until it chooses the last three anew */
};
