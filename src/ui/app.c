/* The app's life and its stack of screens. */
#include <assert.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "app_state.h"
#include "savethedog/base/clock.h"
#include "savethedog/base/memory.h"
#include "savethedog/store/guest.h"

enum { USUAL_LEAST_COLUMNS = 60, USUAL_LEAST_ROWS = 18 };

struct app *app_open(struct app_options options, struct error *error)
{
    struct term *term = term_open(
        (struct term_def){options.kiosk, options.idle_seconds, options.clock != APP_CLOCK_REAL},
        error);
    if (term == NULL)
        return NULL;
    struct app *app = memory_new(1, sizeof *app);
    app->options = options;
    app->term = term;
    app->store =
        options.guest != NULL ? guest_open_store(options.guest) : store_open(!options.kiosk);
    app->last_input = clock_seconds();
    app_load_settings(app);
    return app;
}

void app_push(struct app *app, struct screen *screen)
{
    assert(app->depth < APP_MOST_SCREENS);
    assert(screen->type->id != NULL);
    screen->app = app;
    app->screens[app->depth++] = screen;
    app->screen_is_told = false;
}

void app_pop(struct app *app)
{
    if (app->depth < 2)
        return;
    assert(app->left_count < APP_MOST_SCREENS);
    app->left[app->left_count++] = app->screens[--app->depth];
    app->screen_is_told = false;
    if (app_top(app)->type->resume != NULL)
        app_top(app)->type->resume(app_top(app));
}

void screen_free(struct screen *screen)
{
    free(screen);
}

void screen_close(struct screen *screen)
{
    app_pop(screen->app);
}

size_t app_base_index(const struct app *app)
{
    size_t index = app->depth - 1;
    while (index > 0 && app->screens[index]->type->overlay)
        index--;
    return index;
}

struct area app_needed_area(const struct app *app)
{
    const struct screen_type *type = app->screens[app_base_index(app)]->type;
    return (struct area){0, 0, type->least_columns > 0 ? type->least_columns : USUAL_LEAST_COLUMNS,
                         type->least_rows > 0 ? type->least_rows : USUAL_LEAST_ROWS};
}

bool app_fits(const struct app *app)
{
    struct area needed = app_needed_area(app);
    return app_area(app).columns >= needed.columns && app_area(app).rows >= needed.rows;
}

bool app_is_on_top(const struct screen *screen)
{
    return app_top(screen->app) == screen;
}

void app_quit(struct app *app)
{
    app->quitting = true;
}

void app_notify(struct app *app, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(app->notice, sizeof app->notice, format, arguments);
    va_end(arguments);
}

const char *app_notice(const struct app *app)
{
    return app->notice;
}

void app_place_notice(struct app *app, struct area area)
{
    app->notice_area = area;
}

void app_copy(struct app *app, const char *text)
{
    term_copy(app->term, text);
}

static bool ends_with(const char *text, const char *end)
{
    return strlen(text) >= strlen(end) && strcmp(text + strlen(text) - strlen(end), end) == 0;
}

void app_set_farewell(struct app *app, const char *text)
{
    char *earlier = app->farewell;
    if (earlier != NULL && ends_with(earlier, text))
        return; /* a screen that was visited twice */
    app->farewell =
        earlier != NULL ? memory_printf("%s\n\n%s", earlier, text) : memory_printf("%s", text);
    free(earlier);
}

struct screen_status app_status(const struct app *app)
{
    for (size_t i = app->depth; i-- > app_base_index(app);)
        if (app->screens[i]->type->status != NULL)
            return app->screens[i]->type->status(app->screens[i]);
    return (struct screen_status){0};
}

double app_idle_end(const struct app *app)
{
    return app->last_input + app->options.idle_seconds;
}

bool app_leaves_idle(struct app *app)
{
    if (clock_seconds() < app_idle_end(app))
        return false;
    app_set_farewell(app, "Nobody has played for a while, so the dog has gone home.");
    app_quit(app);
    return true;
}

void app_report_launch(const struct app *app, struct sim_round *round)
{
    const struct app_listener *listener = &app->options.listener;
    if (listener->launch != NULL)
        listener->launch(listener->context, round);
}

void app_report_tick(const struct app *app, struct sim_round *round)
{
    const struct app_listener *listener = &app->options.listener;
    if (listener->tick != NULL)
        listener->tick(listener->context, round);
}

bool app_change_level(const struct app *app, struct level *level)
{
    const struct app_listener *listener = &app->options.listener;
    return listener->change_level != NULL && listener->change_level(listener->context, level);
}

struct store *app_store(const struct app *app)
{
    return app->store;
}

bool app_is_kiosk(const struct app *app)
{
    return app->options.kiosk;
}

struct guest *app_guest(const struct app *app)
{
    return app->options.guest;
}

struct area app_area(const struct app *app)
{
    return term_area(app->term);
}

void app_destroy_left_screens(struct app *app)
{
    for (size_t i = 0; i < app->left_count; i++)
        app->left[i]->type->destroy(app->left[i]);
    app->left_count = 0;
}

void app_close(struct app *app)
{
    app_end_jobs(app);
    /* Screens go first: closing the terminal may end the process. */
    app_destroy_left_screens(app);
    for (; app->depth > 0; app->depth--)
        app_top(app)->type->destroy(app_top(app));
    canvas_destroy(app->canvas);
    store_close(app->store);
    guest_leave(app->options.guest);
    free(app->told_level);
    term_close(app->term, app->farewell);
    if (app->options.listener.close != NULL)
        app->options.listener.close(app->options.listener.context);
    free(app->farewell);
    free(app);
}
