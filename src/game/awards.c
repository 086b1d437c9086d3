#include "awards.h"

#include <string.h>

#include "play_addon.h"
#include "records.h"
#include "savethedog/level/campaign.h"
#include "savethedog/render/hud.h"

int gold_ink(const struct level *level)
{
    return level->campaign.number > 0 ? campaign_entry(level->campaign.number)->least_ink : 0;
}

bool gold_is_won(struct store *store, int number)
{
    const struct campaign_entry *entry = campaign_entry(number);
    struct record record = progress_record(store, entry->id);
    if (record.stars == 0 || record.ink > entry->least_ink)
        return false;
    struct level *level = campaign_load(number);
    bool current = record_is_current(record, level);
    level_destroy(level);
    return current;
}

int campaign_stars(struct store *store)
{
    int stars = 0;
    for (int number = 1; number <= campaign_level_count(); number++)
        stars += progress_record(store, campaign_entry(number)->id).stars;
    return stars;
}

const struct reward *reward_after(int stars)
{
    for (size_t i = 0; i < reward_count; i++)
        if (rewards[i].stars > stars)
            return &rewards[i];
    return NULL;
}

struct awards {
    const struct reward *next; /* to be earned */
};

static void note_next_reward(struct screen *screen)
{
    struct awards *awards = play_addon_state(screen, &awards_addon);
    awards->next = reward_after(campaign_stars(app_store(screen->app)));
}

static void note_targets(struct screen *screen)
{
    const struct play_def *def = play_def_of(screen);
    if (def->key != NULL)
        play_targets(screen)->gold = gold_ink(def->level);
    note_next_reward(screen);
}

static void tell_of_awards(struct screen *screen)
{
    if (!play_is_won(screen))
        return;
    struct app *app = screen->app;
    const struct reward *next = ((struct awards *)play_addon_state(screen, &awards_addon))->next;
    int gold = play_targets(screen)->gold;
    int ink = sim_round_view(play_round(screen))->ink;
    if (next != NULL && campaign_stars(app_store(app)) >= next->stars)
        app_notify(app, "You have earned %s, a new %s! Press c on the map to choose it.",
                   next->name, next->kind == REWARD_DOG ? "dog" : "ink");
    else if (ink == gold)
        app_notify(app, "Gold! No known line takes less than %d ink.", gold);
    else if (ink < gold)
        app_notify(app, "Gold! %d ink beats the best known line, of %d.", ink, gold);
    note_next_reward(screen);
}

/* In the last row it could hide the floor that the dog stands on. */
static void place_news(struct screen *screen, const struct painter *painter)
{
    const char *news = app_notice(screen->app);
    const struct sim_view *view = sim_round_view(play_round(screen));
    /* A share code has a line of its own, and must be copied whole. */
    if (sim_outcome_is_final(&view->outcome) && news[0] != '\0' && strchr(news, '\n') == NULL)
        app_place_notice(screen->app,
                         hud_place_caption(painter, view, play_backdrop(screen), news));
}

const struct play_addon awards_addon = {
    .state_size = sizeof(struct awards),
    .opened = note_targets,
    .round_ended = tell_of_awards,
    .draw = place_news,
};
