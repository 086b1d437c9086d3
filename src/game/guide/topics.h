/* The things that the game explains, and which of them a level holds. */
#pragma once

#include "savethedog/level/level.h"

/* A topic is a `level_kind`, or one of these. */
enum {
    TOPIC_OWN_MIX = KIND_COUNT,
    TOPIC_LATE_HIVE,
    TOPIC_MID_AIR,
    TOPIC_MEETING,
    TOPIC_PEG,
    TOPIC_COUNT
};

struct topic {
    const char *title;
    const char *sentence; /* true of the scene's round */
    const char *more;     /* what the scene does not show; may be NULL */
    const char *scene;    /* a level without its format; its solution is the line that is drawn */
};

extern const struct topic topics[TOPIC_COUNT];

/* The part of the world in which every scene plays. */
#define TOPIC_SCENE_BOUNDS ((struct bounds){{256, 352}, {1024, 704}})

typedef uint64_t topic_set;
_Static_assert(TOPIC_COUNT <= 64, "a topic_set has a bit for each topic");

static inline topic_set topic_bit(int topic)
{
    return (topic_set)1 << topic;
}

/* In the order of telling, with what most levels have at the end. */
struct topic_list {
    int items[TOPIC_COUNT];
    int count;
};

struct topic_list topic_list_of(topic_set set);

/* As it is stored. */
const char *topic_name(int topic);

topic_set topics_of_level(const struct level *level);

/* Whether a tunable is the weight of a steering term. */
static inline bool tunable_is_of_mix(enum tunable tunable)
{
    return tunable >= TUNE_SEEK_WEIGHT && tunable <= TUNE_HEAVE_WEIGHT;
}
