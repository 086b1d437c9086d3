/* The app's insides. app.c keeps them; the loop calls input and frame, which call neither. */
#pragma once

#include "savethedog/term/term.h"
#include "savethedog/ui/button_bar.h"
#include "savethedog/ui/screen.h"

enum { APP_MOST_SCREENS = 16 };

struct app {
    struct app_options options;
    struct term *term;
    struct store *store;
    struct canvas *canvas;
    const char *settings[SETTING_COUNT]; /* each is one of its definition's choices */
    struct screen *screens[APP_MOST_SCREENS];
    size_t depth;
    struct screen *left[APP_MOST_SCREENS]; /* popped, and waiting to be destroyed */
    size_t left_count;
    struct button_bar key_line;
    int32_t button_down; /* the key of the button on which `button_press` fell, or 0 */
    struct input_mouse button_press;
    char notice[512];
    struct area notice_area; /* empty for its usual place */
    char *farewell;
    struct app_job *jobs;
    bool quitting;
    size_t inputs;     /* events taken so far */
    double last_input; /* on clock_seconds */
    /* What the listener has last been told of. Each push and pop changes the screen. */
    bool screen_is_told;
    char *told_level;
};

static inline struct screen *app_top(const struct app *app)
{
    return app->screens[app->depth - 1];
}

/* Of the screen that fills the window: the top one, unless that is an overlay. */
size_t app_base_index(const struct app *app);

/* The least window for that screen. In a smaller one, time stands still and only q works. */
struct area app_needed_area(const struct app *app);
bool app_fits(const struct app *app);

/* Of the top screen that has one. */
struct screen_status app_status(const struct app *app);

/* When the player will have been away for too long; and quitting, if that is now. */
double app_idle_end(const struct app *app);
bool app_leaves_idle(struct app *app);

/* Each from its option, or else from the store, or else its default. */
void app_load_settings(struct app *app);

/* Those that are done, or all once the app is quitting. True if there were any. */
bool app_end_jobs(struct app *app);

void app_destroy_left_screens(struct app *app);

/* Gives the terminal back, and destroys the app with all its screens. */
void app_close(struct app *app);
