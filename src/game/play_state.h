/* What the files of the play screen share. */
#pragma once

#include "forecast.h"
#include "hint.h"
#include "play_addon.h"
#include "review.h"
#include "savethedog/stage/adjust.h"
#include "savethedog/stage/stage_screen.h"
#include "savethedog/ui/key_list.h"

enum { PLAY_MOST_ADDONS = 8 };

enum { PLAY_ABOUT_SIZE = 192 };

struct play {
    struct stage_screen staged;
    char about[PLAY_ABOUT_SIZE]; /* for its help */
    struct screen_type type;
    struct key_list keys;
    struct play_def def;
    char *key;
    struct {
        const struct play_addon *type;
        void *state;
    } addons[PLAY_MOST_ADDONS];
    size_t addon_count;
    struct hint hint;
    struct review review;
    struct forecast forecast;
    struct kept_line last_line;
    struct replay *last_round;
    struct input_mouse retry_press; /* the latest press or release since a loss */
};

static inline struct play *play_of(const struct screen *screen)
{
    return (struct play *)screen;
}

/* play_keys.c */
void play_add_keys(struct key_list *list);
