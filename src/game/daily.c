/* Each day's generated level, chosen from a calendar; the streak, and a line to share. */
#include "savethedog/game/daily.h"

#include <stdlib.h>

#include "board_screen.h"
#include "calendar.h"
#include "play.h"
#include "savethedog/base/memory.h"
#include "savethedog/base/task.h"
#include "savethedog/os/os.h"
#include "savethedog/solve/generate.h"
#include "savethedog/stage/chosen_outfit.h"
#include "savethedog/store/days.h"
#include "savethedog/store/progress.h"
#include "standing.h"
#include "still.h"

enum { SHARE_SIZE = 128, STILL_TICKS = 1 };
enum { EARLIEST_SEED = 19000101, LATEST_SEED = 99991231 };
#define POLL_SECONDS 0.05
#define FIRST_DAY ((time_t)0) /* that the calendar's keys lead back to */

struct daily {
    struct screen screen;
    struct calendar calendar;
    struct still still;
    /* The day whose level was last asked for. While `making` runs, it reads `day` and sets `level`.
     */
    time_t day;
    struct task *making;
    struct level *level;
    void (*when_made)(struct screen *screen); /* what the player is waiting for, or NULL */
    bool on_time; /* opened on its own day, so a win counts for the streak */
};

static struct daily *daily_of(const struct screen *screen)
{
    return (struct daily *)screen;
}

time_t daily_day_at(time_t now)
{
    struct tm local;
    localtime_r(&now, &local);
    return os_utc_time(
        &(struct tm){.tm_year = local.tm_year, .tm_mon = local.tm_mon, .tm_mday = local.tm_mday});
}

time_t daily_today(const struct app *app)
{
    return daily_day_at(app_calendar_time(app));
}

static uint64_t seed_of(const struct tm *date)
{
    return (uint64_t)((date->tm_year + 1900) * 10000LL + (date->tm_mon + 1) * 100LL +
                      date->tm_mday);
}

int daily_difficulty(uint64_t seed)
{
    _Static_assert((int)GENERATE_HARDEST == (int)WEEK_DAYS, "each weekday has its difficulty");
    if (seed < EARLIEST_SEED || seed > LATEST_SEED)
        return 0;
    struct tm date = {.tm_year = (int)(seed / 10000) - 1900,
                      .tm_mon = (int)(seed / 100 % 100) - 1,
                      .tm_mday = (int)(seed % 100)};
    time_t day = os_utc_time(&date);
    gmtime_r(&day, &date);
    if (seed_of(&date) != seed)
        return 0;
    return date.tm_wday == 0 ? WEEK_DAYS : date.tm_wday;
}

/* The seed is the date's digits, so `generate --seed 20270102` writes that day's level. */
static void make_level(void *context, const atomic_bool *cancel)
{
    struct daily *daily = context;
    struct tm parts;
    gmtime_r(&daily->day, &parts);
    uint64_t seed = seed_of(&parts);
    daily->level = generate_level(seed, daily_difficulty(seed),
                                  app_is_kiosk(daily->screen.app) ? 1 : 0, cancel);
}

static bool was_won_on_the_day(struct store *store, time_t day)
{
    return days_was_won(store, day_names(day).date);
}

/* A streak stands until today has passed without a win. */
static int streak_of(const struct app *app)
{
    struct store *store = app_store(app);
    time_t day = daily_today(app);
    int days = 0;
    if (!was_won_on_the_day(store, day))
        day -= DAY_SECONDS;
    for (; was_won_on_the_day(store, day); day -= DAY_SECONDS)
        days++;
    return days;
}

/* In ASCII, to be pasted anywhere. False if the day has not been won. */
static bool write_share(const struct app *app, time_t day, char line[SHARE_SIZE])
{
    struct day_names names = day_names(day);
    struct record best = progress_record(app_store(app), names.key);
    snprintf(line, SHARE_SIZE, "Save the Dog %s: %d/3 stars, %d ink, streak %d", names.date,
             best.stars, best.ink, streak_of(app));
    return best.stars > 0;
}

static void note_outcome(void *owner, struct sim_round *round)
{
    struct daily *daily = owner;
    struct app *app = daily->screen.app;
    if (sim_round_view(round)->outcome.phase != SIM_WON)
        return;
    if (daily->on_time)
        days_add_win(app_store(app), day_names(daily->day).date);
    char line[SHARE_SIZE];
    write_share(app, daily->day, line);
    app_notify(app, "%s", line);
}

static void drop_level(struct daily *daily)
{
    task_end(daily->making);
    level_destroy(daily->level);
    daily->making = NULL;
    daily->level = NULL;
}

static void make_chosen(struct daily *daily)
{
    drop_level(daily);
    daily->day = daily->calendar.chosen;
    daily->on_time = daily->day == daily_today(daily->screen.app);
    daily->making = app_start_task(daily->screen.app, make_level, daily);
}

/* Whether the chosen day's level is there. If not, `then` is called once it is. */
static bool is_made(struct daily *daily, void (*then)(struct screen *screen))
{
    if (daily->day != daily->calendar.chosen)
        make_chosen(daily);
    daily->when_made = daily->making != NULL ? then : NULL;
    return daily->making == NULL;
}

static void open_board(struct screen *screen)
{
    struct daily *daily = daily_of(screen);
    if (is_made(daily, open_board))
        board_open(screen->app, day_names(daily->day).key, daily->level);
}

static void play(struct screen *screen)
{
    struct daily *daily = daily_of(screen);
    if (!is_made(daily, play))
        return;
    struct day_names names = day_names(daily->day);
    play_open(screen->app, (struct play_def){.level = level_copy(daily->level),
                                             .key = names.key,
                                             .owner = daily,
                                             .on_outcome = note_outcome});
}

static double next_change(const struct screen *screen)
{
    return daily_of(screen)->making == NULL ? INFINITY : POLL_SECONDS;
}

static void advance(struct screen *screen, double seconds)
{
    (void)seconds;
    struct daily *daily = daily_of(screen);
    if (daily->making == NULL || !task_is_done(daily->making))
        return;
    task_end(daily->making);
    daily->making = NULL;
    if (daily->when_made != NULL)
        daily->when_made(screen);
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct daily *daily = daily_of(screen);
    struct calendar *calendar = &daily->calendar;
    calendar->today = daily_today(screen->app); /* midnight may have passed */
    if (calendar->last < calendar->today)
        calendar->last = calendar->today;
    struct moment moment = MOMENT_AT_REST;
    moment.outfit = outfit_chosen(screen->app);
    struct painter painter = still_draw(&daily->still, canvas, STILL_TICKS, moment);
    calendar_draw(calendar, canvas, app_store(screen->app),
                  (int)viewport_to_cells(&painter.viewport, (vec2){STILL_PANEL_X, 0}).x);
    char text[SHARE_SIZE] = "Making the level, and proving that it can be won...";
    if (daily->when_made == NULL && !write_share(screen->app, calendar->chosen, text))
        snprintf(text, sizeof text, "%s: Not won yet. Your streak is %d.",
                 day_names(calendar->chosen).date, streak_of(screen->app));
    canvas_fill(canvas, (struct area){0, canvas->rows - 2, canvas->columns, 1}, COLOUR_PANEL);
    canvas_text(canvas, 1, canvas->rows - 2, TEXT_PLAIN, text);
}

static void choose(struct daily *daily, time_t day)
{
    struct calendar *calendar = &daily->calendar;
    if (day > calendar->last)
        day = calendar->last;
    if (day == calendar->chosen || (day < FIRST_DAY && day < calendar->chosen))
        return;
    calendar->chosen = day;
    daily->when_made = NULL;
}

static void move(struct screen *screen, struct key_motion way)
{
    struct daily *daily = daily_of(screen);
    choose(daily, daily->calendar.chosen + (time_t)(way.x + way.y * WEEK_DAYS) * DAY_SECONDS);
}

static void turn_months(struct screen *screen, int months)
{
    choose(daily_of(screen), day_in_month(daily_of(screen)->calendar.chosen, months));
}

static void take_mouse(struct screen *screen, const struct input_mouse *mouse)
{
    struct daily *daily = daily_of(screen);
    time_t day;
    if (mouse->action == INPUT_WHEEL)
        turn_months(screen, mouse->wheel);
    if (!mouse_clicks(mouse))
        return;
    if (calendar_day_at(&daily->calendar, mouse, &day)) {
        choose(daily, day);
        play(screen);
    } else {
        turn_months(screen, calendar_arrow_at(&daily->calendar, mouse));
    }
}

static void destroy(struct screen *screen)
{
    struct daily *daily = daily_of(screen);
    char line[SHARE_SIZE];
    if (write_share(screen->app, daily->day, line))
        app_set_farewell(screen->app, line);
    drop_level(daily);
    still_free(&daily->still);
    free(daily);
}

static const struct ui_command commands[] = {
    ON_DIRECTIONS("choose", move, ALWAYS, DIRECTIONS_FOUR),
    ON_KEY_VALUES("turn-month", turn_months, ALWAYS, KEYS_PAGE(1)),
    ON_KEYS("play", play, ALWAYS, INPUT_ENTER, ' '),
    ON_KEYS("board", open_board, standing_is_kept, 'b'),
    {0},
};

static const struct key_hint hints[] = {
    {INPUT_ENTER, "Enter", "play", "Play the day's level; a click does too", ALWAYS},
    {'b', "b", "board", "On a host that remembers its guests: the board of least ink",
     standing_is_kept},
    {INPUT_LEFT, "arrows", "day", "Choose a day", ALWAYS},
    {INPUT_PAGE_UP, "PgUp/PgDn", "month", "Turn to another month", ALWAYS},
    {0},
};

static const struct key_table keys = {commands, hints};

static const struct screen_type type = {
    .id = "daily",
    .name = "the daily level",
    .about =
        "Everyone gets the same level on the same date, and the week grows harder from Monday. "
        "Win it on the day to keep your streak; "
        "such days stand in brackets. Your result is printed when you quit, ready to share.",
    .keys = {&keys},
    .draw = draw,
    .destroy = destroy,
    .mouse = take_mouse,
    .next_change = next_change,
    .advance = advance,
};

static struct daily *push_calendar(struct app *app, time_t day)
{
    struct daily *daily = memory_new(1, sizeof *daily);
    *daily = (struct daily){.screen = {&type, app}, .calendar = {.chosen = day, .last = day}};
    make_chosen(daily);
    app_push(app, &daily->screen);
    return daily;
}

void daily_open(struct app *app, time_t day)
{
    push_calendar(app, day)->when_made = play;
}

void daily_open_calendar(struct app *app)
{
    push_calendar(app, daily_today(app));
}
