/* A screen takes commands and time, and draws. Each one's struct starts with a `struct screen`. */
#pragma once

#include <stdio.h>

#include "savethedog/store/settings.h"
#include "savethedog/ui/app.h"
#include "savethedog/ui/app_clock.h"
#include "savethedog/ui/app_settings.h"
#include "savethedog/ui/keys.h"
#include "savethedog/ui/mouse.h"
#include "savethedog/ui/style.h"

struct screen {
    const struct screen_type *type;
    struct app *app; /* set when it is pushed */
};

enum { SCREEN_MOST_KEY_TABLES = 4 };

/* What a screen is showing, for the log and the clocks of tests. */
struct screen_status {
    const char *level; /* its id, or NULL */
    int tick;
    bool is_running; /* a round is on its way to an outcome */
};

/* Only `id`, `name`, `draw` and `destroy` are required. */
struct screen_type {
    const char *id; /* one lasting word, for the log */
    const char *name;
    const char *about; /* opens its help; without it there is none */
    /* In order of precedence. The keys that every screen shares come after them. */
    const struct key_table *keys[SCREEN_MOST_KEY_TABLES];
    int least_columns, least_rows; /* 0 for the usual */
    bool overlay;                  /* drawn over the screen below it */
    bool hovers;                   /* wants the pointer while no button is down */
    bool is_watched_live; /* its motion is its content, so the fast clock does not skip it */
    screen_condition *hides_key_line;
    screen_condition *is_typing; /* letters are text now, so "q quit" is not offered */

    void (*draw)(struct screen *screen, struct canvas *canvas);
    void (*destroy)(struct screen *screen);
    void (*mouse)(struct screen *screen, const struct input_mouse *mouse);
    /* Is offered each typed or pasted character. One that it leaves is a key, unless pasted. */
    bool (*take_text)(struct screen *screen, wchar_t character, bool pasted);
    /* Hears of every key that is not text, even one with no command, before it is acted on. */
    void (*before_command)(struct screen *screen, struct command_call call);
    /* Seconds until it needs `advance`: 0 while anything moves, INFINITY at rest. */
    double (*next_change)(const struct screen *screen);
    void (*advance)(struct screen *screen, double seconds);
    /* A descriptor, or -1; `advance` is called when it is readable, and must read it. */
    int (*watched)(const struct screen *screen);
    struct screen_status (*status)(const struct screen *screen);
    /* It has become the top screen again. */
    void (*resume)(struct screen *screen);
    /* Asked before Esc or q takes it away. To refuse is to ask the player first. */
    bool (*may_leave)(struct screen *screen, bool quitting);
};

/* The `destroy` of a screen that holds nothing but itself. */
void screen_free(struct screen *screen);

/* A command's handler that leaves the screen. */
void screen_close(struct screen *screen);

/* Leaves the top screen, unless it is the only one. It is destroyed once its handler returns. */
void app_pop(struct app *app);
/* Without asking. */
void app_quit(struct app *app);

/* Runs the top screen's command for a key, as a click on a button does. */
void app_press_key(struct app *app, int32_t key);

/* Shown above the key line until the next key or click. */
void app_notify(struct app *app, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Empty if there is none. */
const char *app_notice(const struct app *app);

/* For this frame, the notice goes here, and not above the key line. */
void app_place_notice(struct app *app, struct area area);

/* To the clipboard. A terminal may refuse, and never says so: show the text in another way too. */
void app_copy(struct app *app, const char *text);

/* Adds to what is printed on standard output once the terminal has been given back. */
void app_set_farewell(struct app *app, const char *text);

/* Tell whoever listens that the player's line has been let go, and of each tick that is shown. */
void app_report_launch(const struct app *app, struct sim_round *round);
void app_report_tick(const struct app *app, struct sim_round *round);

/* Applies what the command line changes in a level. True if it is then another round. */
bool app_change_level(const struct app *app, struct level *level);

/* False for a screen that is drawn under an overlay. */
bool app_is_on_top(const struct screen *screen);

struct store *app_store(const struct app *app);
bool app_is_kiosk(const struct app *app);
struct guest *app_guest(const struct app *app); /* may be NULL */
struct area app_area(const struct app *app);
