#include "guide.h"

#include "introduction.h"
#include "level_help.h"
#include "topic_card.h"

/* A level that is not recorded and is part of nothing is being tried by its author. */
static void introduce(struct screen *screen)
{
    const struct play_def *def = play_def_of(screen);
    bool is_trial = def->key == NULL && def->on_next == NULL && def->addon == NULL;
    bool is_won = def->key != NULL && progress_record(app_store(screen->app), def->key).stars > 0;
    if (!is_trial && !is_won)
        introduction_open(screen, def->level);
}

static void show_scene(const struct screen *screen, int index)
{
    topic_card_browse(screen->app, play_def_of(screen)->level, index);
}

static void explain(struct screen *screen)
{
    struct help_notes notes = {.heading = "In this level", .show = show_scene};
    level_help_add(&notes, play_def_of(screen)->level);
    help_open(screen, notes);
}

static const struct ui_command commands[] = {
    ON_KEYS("help", explain, ALWAYS, '?'),
    {0},
};

static const struct key_table keys = {commands, NULL};

const struct play_addon guide_addon = {.keys = &keys, .opened = introduce};
