/* The play screen: its rounds, and its picture. */
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

#include "awards.h"
#include "play_state.h"
#include "records.h"
#include "savethedog/base/memory.h"
#include "savethedog/sim/goal.h"
#include "savethedog/sim/replay.h"

#define HINT_POLL_SECONDS 0.1
#define LAST_LINE_SPACING 1.5 /* dots */

void play_retry(struct screen *screen)
{
    struct play *play = play_of(screen);
    const struct level *level = play->def.level;
    review_free(&play->review);
    forecast_free(&play->forecast);
    stage_set_round(&play->staged.stage, sim_round_create(level, level_seed(level)));
    stroke_input_reset(&play->staged.input);
    play->retry_press.action = INPUT_RELEASE;
    play->staged.stage.targets.has_all_stars =
        play->key != NULL &&
        progress_record(app_store(screen->app), play->key).stars == STARS_PER_LEVEL;
}

/* Keeps the attempt, to show faintly, to adjust and to watch again. */
static void note_launch(struct screen *screen)
{
    struct play *play = play_of(screen);
    kept_line_take(&play->last_line, &play->staged.input, play->staged.stage.round);
    app_report_launch(screen->app, play->staged.stage.round);
    replay_destroy(play->last_round);
    play->last_round = sim_replay_of_round(play->staged.stage.round);
}

static void finish(struct play *play)
{
    struct sim_round *round = play->staged.stage.round;
    const struct sim_view *view = sim_round_view(round);
    if (view->outcome.phase == SIM_WON && play->key != NULL) {
        struct record before = record_win(app_store(play->staged.screen.app), play->key, round);
        int stars = sim_view_stars(view);
        if (stars < STARS_PER_LEVEL)
            app_notify(play->staged.screen.app,
                       "That took %d ink. The next star needs %.0f or less.", view->ink,
                       view->level->star_ink[stars - 1]);
        else if (view->ink < before.ink)
            app_notify(play->staged.screen.app, "A new best: %d ink, down from %d.", view->ink,
                       before.ink);
    }
    if (view->outcome.phase == SIM_LOST)
        review_begin(&play->review, round);
    if (view->outcome.cause.kind == SIM_STING && view->out_of_ink)
        app_notify(play->staged.screen.app,
                   "That line used all the ink, and ended where it ran out.");
    for (size_t i = 0; i < play->addon_count; i++)
        if (play->addons[i].type->round_ended != NULL)
            play->addons[i].type->round_ended(&play->staged.screen);
    if (play->def.on_outcome != NULL)
        play->def.on_outcome(play->def.owner, round);
}

static void advance(struct screen *screen, double seconds)
{
    struct play *play = play_of(screen);
    hint_poll(&play->hint);
    bool ended = stage_advance(&play->staged.stage, screen->app, seconds);
    forecast_follow(&play->forecast, play->staged.stage.round);
    review_advance(&play->review, screen->app, seconds);
    if (ended)
        finish(play);
}

static double next_change(const struct screen *screen)
{
    const struct play *play = play_of(screen);
    if (review_is_moving(&play->review))
        return 0;
    double hint_due = play->hint.search != NULL ? HINT_POLL_SECONDS : INFINITY;
    return real_min(stage_next_change(&play->staged.stage), hint_due);
}

static void draw_aids(struct play *play, const struct painter *painter)
{
    const struct level *level = play->def.level;
    const struct sim_view *view = sim_round_view(play->staged.stage.round);
    const struct stroke_input *input = &play->staged.input;
    colour faint = theme_of_level(level)->net[2]; /* shows on every sky */
    draw_dotted(painter, &play->last_line.points, LAST_LINE_SPACING,
                (struct brush){faint, LAYER_LETTERING});
    if (view->outcome.phase == SIM_READY)
        scene_mark_drops(painter, level);
    bool shows_points = input->adjusting || (!input->by_keys && input->points.count > 1);
    hint_draw_line(&play->hint, painter, level, !shows_points);
    stroke_input_draw(input, painter, level);
    vec2 pen = input->pen;
    struct path pen_path = {&pen, input->by_keys ? 1 : 0, 1};
    play->staged.stage.backdrop.words.note =
        hint_draw_words(&play->hint, painter, &play->staged.stage, &input->points, &pen_path);
}

/* A win with no line in the picture would leave the player looking for it behind the banner. */
static void tell_of_lost_line(struct stage *stage, const struct painter *painter)
{
    const struct sim_view *view = sim_round_view(stage->round);
    if (view->ink == 0 || !line_has_left_the_world(&view->line.points, view->line.pose))
        return;
    const char *text = view->line.points.count == 0 ? "Your line burnt, but you won."
                                                    : "Your line fell, but you won.";
    stage->backdrop.words.note =
        hud_note(painter, view, (struct hud_note){text, .sights = &stage->backdrop.sights});
}

/* NULL while the round may go either way. */
static const char *foregone_conclusion(const struct play *play)
{
    const struct stage *stage = &play->staged.stage;
    if (stage->fast || !forecast_is_settled(&play->forecast, sim_round_view(stage->round)))
        return NULL;
    return play->def.level->goal == GOAL_SURVIVE ? "No bee will get there now. Press f to skip."
                                                 : "This cannot win any more. Press r to retry.";
}

static void draw_once(struct screen *screen, struct canvas *canvas)
{
    struct play *play = play_of(screen);
    struct stage *stage = &play->staged.stage;
    stage->remark = foregone_conclusion(play);
    struct painter painter = play_is_lost(screen)
                                 ? review_draw(&play->review, stage, screen->app, canvas)
                                 : stage_draw(stage, screen->app, canvas);
    if (play_is_won(screen))
        tell_of_lost_line(stage, &painter);
    for (size_t i = 0; i < play->addon_count; i++)
        if (play->addons[i].type->draw != NULL)
            play->addons[i].type->draw(screen, &painter);
    if (play_awaits_line(screen))
        draw_aids(play, &painter);
}

/* Scenery makes way for a note, whose place is known only once all else is drawn. */
static void draw(struct screen *screen, struct canvas *canvas)
{
    const struct bounds *note = &play_of(screen)->staged.stage.backdrop.words.note;
    struct bounds before = *note;
    draw_once(screen, canvas);
    if (vec_distance(before.low, note->low) + vec_distance(before.high, note->high) > 0) {
        canvas_clear(canvas);
        draw_once(screen, canvas);
    }
}

static void note_key(struct screen *screen, struct command_call call)
{
    review_skip(&play_of(screen)->review);
    stage_screen_note_key(screen, call);
}

/* After a loss, the next stroke is its own retry; a mere click leaves the outcome showing. */
static void retry_on_drag(struct play *play, const struct input_mouse *mouse)
{
    if (mouse->action != INPUT_DRAG) {
        play->retry_press = *mouse;
        return;
    }
    struct input_mouse press = play->retry_press;
    if (press.action != INPUT_PRESS || vec_distance(mouse->at, press.at) < TAP_CELLS)
        return;
    play_retry(&play->staged.screen);
    stage_screen_mouse(&play->staged.screen, &press);
}

static void take_mouse(struct screen *screen, const struct input_mouse *mouse)
{
    if (mouse->action == INPUT_PRESS)
        review_skip(&play_of(screen)->review);
    if (play_is_lost(screen) && mouse->button == INPUT_LEFT_BUTTON)
        retry_on_drag(play_of(screen), mouse);
    stage_screen_mouse(screen, mouse);
}

static void destroy(struct screen *screen)
{
    struct play *play = play_of(screen);
    for (size_t i = 0; i < play->addon_count; i++) {
        if (play->addons[i].type->closed != NULL)
            play->addons[i].type->closed(screen);
        free(play->addons[i].state);
    }
    key_list_free(&play->keys);
    review_free(&play->review);
    forecast_free(&play->forecast);
    hint_free(&play->hint);
    stage_screen_free(&play->staged);
    kept_line_free(&play->last_line);
    replay_destroy(play->last_round);
    level_destroy(play->def.level);
    free(play->key);
    free(play);
}

static const struct screen_type type = {
    .id = "play",
    .name = "playing",
    .draw = draw,
    .destroy = destroy,
    .mouse = take_mouse,
    .before_command = note_key,
    .next_change = next_change,
    .advance = advance,
    .status = stage_screen_status,
};

static void join(struct play *play, const struct play_addon *addon)
{
    assert(play->addon_count < PLAY_MOST_ADDONS);
    play->addons[play->addon_count].type = addon;
    if (addon->state_size > 0)
        play->addons[play->addon_count].state = memory_new(1, addon->state_size);
    play->addon_count++;
    key_list_add_without_help(&play->keys, addon->keys);
}

static struct screen *play_screen(struct app *app, struct play_def def)
{
    struct play *play = memory_new(1, sizeof *play);
    if (def.addon != NULL)
        join(play, def.addon);
    for (size_t i = 0; play_addons[i] != NULL; i++)
        join(play, play_addons[i]);
    play_add_keys(&play->keys);
    for (size_t i = play->addon_count; i-- > 0;)
        key_list_add_help(&play->keys, play->addons[i].type->keys);
    play->type = type;
    snprintf(
        play->about, sizeof play->about,
        "Draw one line. When you let go it falls, and the bees come. %s Less ink earns more stars.",
        def.level->goal == GOAL_SURVIVE ? "Keep every dog safe until the countdown ends."
                                        : sim_goal_of(def.level)->aim);
    play->type.about = play->about;
    play->type.keys[0] = &play->keys.table;
    play->staged.screen = (struct screen){&play->type, app};
    play->staged.launched = note_launch;
    play->def = def;
    play->key = def.key != NULL ? memory_printf("%s", def.key) : NULL;
    play->def.key = play->key;
    play_retry(&play->staged.screen);
    if (def.level->campaign.number == 1 && def.key != NULL &&
        progress_record(app_store(app), def.key).stars == 0)
        hint_show(&play->hint, app, def.level, HINT_LESSON);
    return &play->staged.screen;
}

void play_open(struct app *app, struct play_def def)
{
    if (app_change_level(app, def.level)) {
        def.key = NULL;
        def.on_outcome = NULL;
        def.addon = NULL;
        app_notify(app, "With another seed or tuning, a win earns no stars.");
    }
    struct screen *screen = play_screen(app, def);
    app_push(app, screen);
    const struct play *play = play_of(screen);
    for (size_t i = 0; i < play->addon_count; i++)
        if (play->addons[i].type->opened != NULL)
            play->addons[i].type->opened(screen);
}
