/* The play screen's commands. */
#include "play_state.h"
#include "savethedog/lab/lab.h"
#include "savethedog/sim/replay.h"

static void go_on(struct screen *screen)
{
    app_pop(screen->app);
    play_of(screen)->def.on_next(play_of(screen)->def.owner);
}

static void give_hint(struct screen *screen)
{
    struct play *play = play_of(screen);
    bool launched = play_phase(screen) >= SIM_RUNNING;
    if (launched)
        play_retry(screen);
    /* Whoever asks after a failed try wants the whole line kept, not put away. */
    if (!launched || play->hint.step < HINT_STROKE)
        hint_next(&play->hint, screen->app, play->def.level);
}

static bool is_laying_line(const struct screen *screen)
{
    return play_awaits_line(screen) && sim_round_view(play_round(screen))->line.points.count > 0;
}

/* The line that is being laid, or else the last one. */
static void adjust(struct screen *screen)
{
    struct play *play = play_of(screen);
    if (is_laying_line(screen))
        kept_line_take(&play->last_line, &play->staged.input, play_round(screen));
    play_retry(screen);
    adjust_begin(&play->staged.input, play_round(screen), &play->last_line);
    app_notify(screen->app,
               "Drag a point, or drag elsewhere to move it all. Taps and arrows work too.");
}

static bool can_adjust(const struct screen *screen)
{
    bool has_line = play_of(screen)->last_line.points.count > 1 || is_laying_line(screen);
    return has_line && !stage_screen_is_adjusting(screen);
}

static bool offers_adjusting(const struct screen *screen)
{
    return can_adjust(screen) && !stage_screen_is_running(screen);
}

static void watch_again(struct screen *screen)
{
    app_push(screen->app, watch_screen(replay_copy(play_of(screen)->last_round)));
}

static void open_lab(struct screen *screen)
{
    struct play *play = play_of(screen);
    struct sim_round *round = play->staged.stage.round;
    bool has_last = play_awaits_line(screen) && !is_laying_line(screen) && play->last_round != NULL;
    lab_open(screen->app, has_last ? replay_copy(play->last_round) : sim_replay_of_round(round),
             play->def.path, sim_round_view(round)->tick);
}

static bool is_begun(const struct screen *screen)
{
    return play_phase(screen) != SIM_READY;
}

static bool has_next(const struct screen *screen)
{
    return play_of(screen)->def.on_next != NULL;
}

static bool is_won_with_next(const struct screen *screen)
{
    return play_phase(screen) == SIM_WON && has_next(screen);
}

static bool wants_hint(const struct screen *screen)
{
    return !stage_screen_is_running(screen) && play_phase(screen) != SIM_WON;
}

static bool has_more_hint(const struct screen *screen)
{
    enum hint_step step = play_of(screen)->hint.step;
    return wants_hint(screen) && step > HINT_NONE && step < HINT_STROKE;
}

static bool shows_whole_hint(const struct screen *screen)
{
    return play_phase(screen) < SIM_RUNNING && play_of(screen)->hint.step >= HINT_STROKE;
}

static bool is_lost_with_next(const struct screen *screen)
{
    return play_is_lost(screen) && has_next(screen);
}

static bool has_last_round(const struct screen *screen)
{
    return play_of(screen)->last_round != NULL && !stage_screen_is_running(screen);
}

static const struct ui_command commands[] = {
    ON_KEYS("next-after-win", go_on, is_won_with_next, INPUT_ENTER),
    ON_KEYS("next-level", go_on, has_next, 'n'),
    ON_KEYS("retry-after-loss", play_retry, play_is_lost, INPUT_ENTER),
    ON_KEYS("retry", play_retry, is_begun, 'r'),
    ON_KEYS("adjust", adjust, can_adjust, 'a'),
    ON_KEYS("hint", give_hint, ALWAYS, 't'),
    ON_KEYS("watch", watch_again, has_last_round, 'v'),
    ON_KEYS("lab", open_lab, ALWAYS, 'd'),
    {0},
};

static const struct key_hint hints[] = {
    {'n', "n", "next level", NULL, is_won_with_next},
    {'r', "r", "clear", NULL, stage_screen_is_clicking},
    {'r', "r", "retry", "Try again", is_begun},
    {'a', "a", "adjust", "Take the line back, to move it or its points (Tab)", offers_adjusting},
    {'n', "n", NULL, "Next level, whether this one is won or not", ALWAYS},
    {'t', "t", "more hint", NULL, has_more_hint},
    {'t', "t", "hide hint", NULL, shows_whole_hint},
    {'t', "t", "hint", "A hint; press again for more", wants_hint},
    {'v', "v", "watch", "Watch the last round again", has_last_round},
    {'d', "d", "lab", "Open the round in the steering lab", has_last_round},
    {'n', "n", "skip", NULL, is_lost_with_next},
    {0},
};

static const struct key_table keys = {commands, hints};

static const struct key_hint mouse_hints[] = {
    {0, "drag", "draw a line", "Draw; let go to launch, or right-click to cancel",
     stage_screen_awaits_mouse},
    {0},
};

static const struct key_table mouse_keys = {NULL, mouse_hints};

void play_add_keys(struct key_list *list)
{
    key_list_add(list, &mouse_keys);
    key_list_add_without_help(list, &stage_adjust_keys);
    key_list_add(list, &stage_pen_keys);
    key_list_add(list, &stage_pause_keys);
    key_list_add(list, &keys);
    key_list_add_help(list, &stage_adjust_keys);
}
