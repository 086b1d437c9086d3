/* The values of a piece or of the level, as rows of a form. All come from the reader's tables. */
#pragma once

#include "workspace.h"

enum property_type {
    PROPERTY_KIND,
    PROPERTY_PLACE, /* x or y */
    PROPERTY_SIZE,  /* width or height */
    PROPERTY_END,   /* x or y of a rope's knot, then of its ring */
    PROPERTY_RADIUS,
    PROPERTY_NUMBER,
    PROPERTY_NAME,
    PROPERTY_TIP,
    PROPERTY_AUTHOR,
    PROPERTY_GOAL,
    PROPERTY_SETTING,
    PROPERTY_STARS,
    PROPERTY_SOLUTION,
    PROPERTY_TUNING,
};

struct property {
    enum property_type type;
    size_t index;               /* among those of its type */
    struct level_number number; /* its key and help; for a number, also its range */
};

enum { MOST_PROPERTIES = TUNE_COUNT + LEVEL_SETTING_COUNT + PIECE_MOST_NUMBERS + 8 };

/* Lasts until the level is next committed. */
struct property_list {
    struct level *level;
    struct level_piece *piece; /* NULL for the level's own list */
    struct property properties[MOST_PROPERTIES];
    int count;
};

struct property_list properties_of(struct level *level, struct level_piece *piece);

bool property_is_number(const struct property *property);
/* False for a tunable that is left to its default, or for a hive's that is left to the level. */
bool property_is_stated(const struct property_list *list, const struct property *property);
void property_show(const struct property_list *list, const struct property *property, char *text,
                   size_t size);

/* These change the level, and leave committing to the caller. */
bool property_parse(const struct property_list *list, const struct property *property,
                    const char *text, struct error *error);
void property_step(const struct property_list *list, const struct property *property, int way);
void property_reset(const struct property_list *list, const struct property *property);
