#include "sharing.h"

#include "gif_saving.h"
#include "savethedog/sim/replay.h"
#include "savethedog/stage/give_code.h"

struct sharing {
    bool has_gif; /* of the latest round */
};

static struct sharing *sharing_of(const struct screen *screen)
{
    return play_addon_state(screen, &sharing_addon);
}

static void share_code(struct screen *screen)
{
    struct sim_round *round = play_round(screen);
    struct replay *replay = sim_replay_of_round(round);
    replay->attempt.result = sim_replay_result(round);
    give_code(screen->app, replay->level, &replay->attempt);
    replay_destroy(replay);
}

static bool can_save_gif(const struct screen *screen)
{
    return play_is_won(screen) && !app_is_kiosk(screen->app) && !sharing_of(screen)->has_gif;
}

static void save_gif(struct screen *screen)
{
    sharing_of(screen)->has_gif = gif_save(screen->app, sim_replay_of_round(play_round(screen)));
}

static void forget_gif(struct screen *screen)
{
    sharing_of(screen)->has_gif = false;
}

static void draw_author(struct screen *screen, const struct painter *painter)
{
    const char *author = play_def_of(screen)->level->author;
    if (author[0] == '\0' || play_phase(screen) != SIM_READY)
        return;
    struct area area = painter->viewport.area;
    canvas_printf(painter->canvas, area.column, area.row, TEXT_PLATE_IN(COLOUR_QUIET), " by %s ",
                  author);
}

static const struct ui_command commands[] = {
    ON_KEYS("share-code", share_code, play_is_won, 'c'),
    ON_KEYS("save-gif", save_gif, can_save_gif, 'g'),
    {0},
};

static const struct key_hint hints[] = {
    {'c', "c", "share", "After a win, copy a code that dares a friend to beat it", play_is_won},
    {'g', "g", "GIF", "After a win, save it as a GIF in the working folder", can_save_gif},
    {0},
};

static const struct key_table keys = {commands, hints};

const struct play_addon sharing_addon = {.state_size = sizeof(struct sharing),
                                         .keys = &keys,
                                         .round_ended = forget_gif,
                                         .draw = draw_author};
