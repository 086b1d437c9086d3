#include "endless.h"

#include <stdlib.h>
#include <string.h>

#include "play.h"
#include "savethedog/base/memory.h"
#include "savethedog/base/random.h"
#include "savethedog/base/task.h"
#include "savethedog/level/read.h"
#include "savethedog/level/write.h"
#include "savethedog/solve/generate.h"
#include "savethedog/stage/chosen_outfit.h"
#include "savethedog/store/run.h"
#include "savethedog/ui/dialog.h"
#include "savethedog/ui/panel.h"
#include "trail.h"

#define POLL_SECONDS 0.05
enum { LEVELS_PER_PLACE = 5, TEXT_COLUMNS = 50, TEXT_ROWS = 2 };

/* A level that is being made. Its thread has all but `task` to itself until that ends. */
struct order {
    struct task *task; /* NULL if none has been asked for */
    uint32_t seed;
    int step, jobs;
    struct level *level;
};

struct endless {
    struct screen screen;
    struct stored_run run;
    struct level *level; /* the one to win next; NULL until `order` brings it */
    struct order order;  /* for that level, and once it is there for the one after */
    bool plays_when_made;
    int stars_in_play; /* the most on the level that is being played; 0 until it is won */
    struct trail trail;
};

static struct endless *endless_of(const struct screen *screen)
{
    return (struct endless *)screen;
}

static int place_of(const struct endless *endless)
{
    return endless->run.won / LEVELS_PER_PLACE + 1;
}

static void make_level(void *context, const atomic_bool *cancel)
{
    struct order *order = context;
    order->level = generate_level_of_run(order->seed, order->step, order->jobs, cancel);
}

static void drop_order(struct order *order)
{
    task_end(order->task);
    level_destroy(order->level);
    *order = (struct order){0};
}

/* While a level is played, one thread makes the next, so that the game keeps its pace. */
static void place_order(struct endless *endless)
{
    bool is_awaited = endless->level == NULL;
    struct order *order = &endless->order;
    drop_order(order);
    *order = (struct order){.seed = endless->run.seed,
                            .step = endless->run.won + (is_awaited ? 1 : 2),
                            .jobs = is_awaited && !app_is_kiosk(endless->screen.app) ? 0 : 1};
    order->task = app_start_task(endless->screen.app, make_level, order);
}

/* With its level, so that a run goes on at once another day. */
static void save(const struct endless *endless)
{
    char *text = endless->level != NULL ? level_to_yaml(endless->level, NULL, LEVEL_BRIEF) : NULL;
    run_write(app_store(endless->screen.app), endless->run, text);
    free(text);
}

/* Returns whether the level that was awaited has come. */
static bool take_order(struct endless *endless)
{
    struct order *order = &endless->order;
    if (endless->level != NULL || !task_is_done(order->task))
        return false;
    endless->level = order->level;
    order->level = NULL;
    drop_order(order);
    save(endless);
    return true;
}

static void note_outcome(void *owner, struct sim_round *round)
{
    struct endless *endless = owner;
    int stars = sim_view_stars(sim_round_view(round));
    if (stars <= endless->stars_in_play)
        return;
    if (endless->stars_in_play == 0) {
        endless->run.won++;
        level_destroy(endless->level);
        endless->level = NULL;
    }
    endless->run.stars += stars - endless->stars_in_play;
    endless->stars_in_play = stars;
    if (!take_order(endless))
        save(endless);
}

static void play(struct screen *screen);

static void play_next(void *owner)
{
    struct endless *endless = owner;
    if (endless->stars_in_play > 0)
        play(&endless->screen);
    else
        app_notify(endless->screen.app, "A run has no skipping. Win this level, or start again.");
}

static void play(struct screen *screen)
{
    struct endless *endless = endless_of(screen);
    take_order(endless);
    endless->plays_when_made = endless->level == NULL;
    if (endless->level == NULL)
        return;
    if (endless->order.task == NULL)
        place_order(endless);
    endless->stars_in_play = 0;
    struct level *level = level_copy(endless->level);
    level->campaign.chapter = place_of(endless); /* for its scenery */
    snprintf(level->name, sizeof level->name, "%d. %.200s", endless->run.won + 1,
             endless->level->name);
    play_open(screen->app, (struct play_def){.level = level,
                                             .owner = endless,
                                             .on_outcome = note_outcome,
                                             .on_next = play_next});
}

static void show_place(struct screen *screen)
{
    trail_set_place(&endless_of(screen)->trail, place_of(endless_of(screen)), "Endless");
}

static void start_run(struct endless *endless)
{
    uint64_t seed = hash_word(endless->run.seed, (uint64_t)app_calendar_time(endless->screen.app));
    endless->run = (struct stored_run){.seed = (uint32_t)seed};
    endless->plays_when_made = false;
    level_destroy(endless->level);
    endless->level = NULL;
    save(endless);
    place_order(endless);
    show_place(&endless->screen);
}

static void start_again(void *owner)
{
    start_run(owner);
}

static void ask_to_start_again(struct screen *screen)
{
    struct endless *endless = endless_of(screen);
    struct question_def question = {
        "A new run", endless, {{'y', "start again", start_again}, {'n', "keep this run", NULL}}};
    if (endless->run.won == 0)
        start_run(endless);
    else
        question_ask(screen->app, question, "Leave this run at level %d, and start from level 1?",
                     endless->run.won + 1);
}

static double next_change(const struct screen *screen)
{
    return endless_of(screen)->level == NULL ? POLL_SECONDS : INFINITY;
}

static void advance(struct screen *screen, double seconds)
{
    (void)seconds;
    if (take_order(endless_of(screen)) && endless_of(screen)->plays_when_made)
        play(screen);
}

static void draw_way(const struct endless *endless, const struct painter *painter)
{
    int here = endless->run.won % LEVELS_PER_PLACE;
    for (int i = 0; i < LEVELS_PER_PLACE; i++) {
        int stop = trail_stop_of(i, LEVELS_PER_PLACE);
        struct stop_state state = {.number = endless->run.won - here + i + 1,
                                   .stars = i < here,
                                   .chosen = i == here,
                                   .hides_stars = true};
        if (i > 0)
            trail_draw_steps(&endless->trail, painter, trail_stop_of(i - 1, LEVELS_PER_PLACE),
                             stop);
        trail_draw_marker(&endless->trail, painter, stop, state);
        trail_draw_sign(&endless->trail, painter, stop, state);
    }
    trail_draw_dog(&endless->trail, painter, trail_stop_of(here, LEVELS_PER_PLACE),
                   outfit_chosen(endless->screen.app), (struct dog_pose){.mood = DOG_CALM});
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct endless *endless = endless_of(screen);
    struct area area = {0, 0, canvas->columns, canvas->rows - 1};
    struct painter painter = trail_draw(&endless->trail, canvas, area);
    draw_way(endless, &painter);
    area.row = canvas->rows / 16;
    int row = trail_draw_heading(&painter, area, "Endless") + canvas->rows / 20;
    struct area line = {(canvas->columns - TEXT_COLUMNS) / 2, row + 1, TEXT_COLUMNS, TEXT_ROWS};
    panel_frame(canvas, panel_around(line));
    line.rows = 1;
    char text[LEVEL_NAME_SIZE + 32];
    int next = endless->run.won + 1;
    if (endless->level != NULL)
        snprintf(text, sizeof text, "Level %d: %s", next, endless->level->name);
    else
        snprintf(text, sizeof text, "Making level %d, and proving it can be won...", next);
    canvas_paragraph(canvas, line, TEXT_STRONG, true, text);
    line.row++;
    snprintf(text, sizeof text, "Won: %d   Stars: %d   Longest run: %d", endless->run.won,
             endless->run.stars, run_longest(app_store(screen->app)));
    canvas_paragraph(canvas, line, TEXT_IN(COLOUR_ACCENT), true, text);
}

static void take_mouse(struct screen *screen, const struct input_mouse *mouse)
{
    if (mouse_clicks(mouse))
        play(screen);
}

static void destroy(struct screen *screen)
{
    struct endless *endless = endless_of(screen);
    take_order(endless);
    drop_order(&endless->order);
    level_destroy(endless->level);
    trail_free(&endless->trail);
    free(endless);
}

static const struct ui_command commands[] = {
    ON_KEYS("play", play, ALWAYS, INPUT_ENTER, ' '),
    ON_KEYS("new-run", ask_to_start_again, ALWAYS, 'r'),
    {0},
};

static const struct key_hint hints[] = {
    {INPUT_ENTER, "Enter", "play", "Play the run's next level; a click does too", ALWAYS},
    {'r', "r", "new run", "Start a new run, with other levels", ALWAYS},
    {0},
};

static const struct key_table keys = {commands, hints};

static const struct screen_type type = {
    .id = "endless",
    .name = "the endless run",
    .about = "Win a level to reach the next. The ideas grow harder, the bees faster and the ink "
             "shorter. Try as often as you like; the run waits for you when you leave.",
    .keys = {&keys},
    .draw = draw,
    .destroy = destroy,
    .mouse = take_mouse,
    .next_change = next_change,
    .advance = advance,
    .resume = show_place,
};

void endless_open(struct app *app)
{
    struct endless *endless = memory_new(1, sizeof *endless);
    endless->screen = (struct screen){&type, app};
    app_push(app, &endless->screen);
    if (!run_read(app_store(app), &endless->run)) {
        start_run(endless);
        return;
    }
    const char *text = run_next_level(app_store(app));
    struct error made_anew;
    if (text != NULL)
        endless->level = level_parse(text, strlen(text), "endless", &made_anew);
    if (endless->level == NULL)
        place_order(endless);
    show_place(&endless->screen);
}
