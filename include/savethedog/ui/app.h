/* The program on a terminal: a stack of screens, of which the top one is shown. */
#pragma once

#include "savethedog/base/error.h"
#include "savethedog/ui/settings.h"

struct app;
struct guest;
struct screen;

/* These are only ever passed on. */
struct level;
struct sim_round;

/*
 * The last two are for tests. The fast clock runs a round at once and skips animations. The manual
 * one moves only on its keys. With either, nothing depends on the speed of the machine or the link.
 */
enum app_clock { APP_CLOCK_REAL, APP_CLOCK_FAST, APP_CLOCK_MANUAL };

struct app_frame_report {
    int tick;      /* of what is shown, or 0 */
    size_t inputs; /* events taken so far */
    size_t bytes;  /* written to the terminal so far */
};

/* Hears of what happens. Any function may be NULL. */
struct app_listener {
    void *context;
    void (*screen)(void *context, const char *name, const char *level); /* `level` may be NULL */
    void (*frame)(void *context, struct app_frame_report frame);
    void (*launch)(void *context, struct sim_round *round);
    void (*tick)(void *context, struct sim_round *round); /* after each of a round that is shown */
    /* May change a level that is about to be played. True if it did: it then earns nothing. */
    bool (*change_level)(void *context, struct level *level);
    void (*close)(void *context); /* once the terminal has been given back */
};

struct app_options {
    const char *settings[SETTING_COUNT]; /* NULL for the remembered one */
    double frames_per_second;
    bool kiosk;          /* touches no file but its guest's own, and cannot suspend */
    struct guest *guest; /* of a kiosk that remembers them, or NULL; taken over if it opens */
    double idle_seconds; /* without input before it exits; may be INFINITY */
    enum app_clock clock;
    struct app_listener listener;
};

/* Takes the terminal over. NULL if there is none. */
struct app *app_open(struct app_options options, struct error *error);

/* The app takes the screen over, and destroys it when it is left. */
void app_push(struct app *app, struct screen *screen);

/* Runs until the player quits, then gives the terminal back and destroys the app. */
void app_run(struct app *app);
