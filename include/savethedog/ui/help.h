/* A screen's help with notes of its own, between what it is about and its keys. */
#pragma once

#include "savethedog/ui/screen.h"

struct help_note {
    char *name, *text;
};

struct help_notes {
    const char *heading;
    struct help_note *items;
    size_t count, capacity;
    /* The first so many are numbered. A digit or a click calls `show`, with the explained screen.
     */
    int showable;
    void (*show)(const struct screen *screen, int index);
};

/* Copies both texts. */
void help_notes_add(struct help_notes *notes, const char *name, const char *text);

/* Over the screen that it explains. Takes the notes over. */
void help_open(const struct screen *screen, struct help_notes notes);
