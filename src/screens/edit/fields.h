/* The values of a piece or of the level, as rows of a form. All come from the reader's tables. */
#pragma once

#include "desk.h"

enum field_type {
    FIELD_KIND,
    FIELD_PLACE, /* x or y */
    FIELD_SIZE,  /* width or height */
    FIELD_RADIUS,
    FIELD_NUMBER,
    FIELD_NAME,
    FIELD_TIP,
    FIELD_SETTING,
    FIELD_STARS,
    FIELD_SOLUTION,
    FIELD_TUNING,
};

struct field {
    enum field_type type;
    size_t index;               /* among those of its type */
    struct level_number number; /* its key and help; for a number, also its range */
};

enum { FORM_MOST_FIELDS = TUNE_COUNT + LEVEL_SETTING_COUNT + PIECE_MOST_NUMBERS + 8 };

/* Lasts until the level is next committed. */
struct form {
    struct level *level;
    struct level_piece *piece; /* NULL for the level's own form */
    struct field fields[FORM_MOST_FIELDS];
    int count;
};

struct form form_of(struct level *level, struct level_piece *piece);

bool field_is_number(const struct field *field);
/* False for a tunable that is left to its default, or for a hive's that is left to the level. */
bool field_is_stated(const struct form *form, const struct field *field);
void field_show(const struct form *form, const struct field *field, char *text, size_t size);

/* These change the level, and leave committing to the caller. */
bool field_parse(const struct form *form, const struct field *field, const char *text,
                 struct error *error);
void field_step(const struct form *form, const struct field *field, int way);
void field_reset(const struct form *form, const struct field *field);
