#include "shared_keys.h"

#include "app_state.h"
#include "savethedog/ui/help.h"

static bool may_leave(struct screen *screen, bool quitting)
{
    return screen->type->may_leave == NULL || screen->type->may_leave(screen, quitting);
}

static void go_back(struct screen *screen)
{
    if (may_leave(screen, false))
        app_pop(screen->app);
}

static bool has_way_back(const struct screen *screen)
{
    return screen->app->depth > 1;
}

static void quit(struct screen *screen)
{
    struct app *app = screen->app;
    for (size_t depth = app->depth; depth > 0; depth--)
        if (!may_leave(app->screens[depth - 1], true))
            return;
    app_quit(app);
}

static void show_help(struct screen *screen)
{
    help_open(screen, (struct help_notes){0});
}

static bool has_help(const struct screen *screen)
{
    return screen->type->about != NULL;
}

static bool letters_are_keys(const struct screen *screen)
{
    return screen->type->is_typing == NULL || !screen->type->is_typing(screen);
}

static bool offers_help(const struct screen *screen)
{
    return has_help(screen) && letters_are_keys(screen);
}

static void repaint(struct screen *screen)
{
    term_forget_screen(screen->app->term);
}

static const struct ui_command commands[] = {
    ON_KEYS("help", show_help, has_help, '?'),
    ON_KEYS("back", go_back, has_way_back, INPUT_ESCAPE),
    ON_KEYS("quit", quit, ALWAYS, 'q'),
    ON_KEYS("repaint", repaint, ALWAYS, INPUT_CONTROL('l')),
    {0},
};

static const struct key_hint hints[] = {
    {'?', "?", "help", "This help", offers_help},
    {INPUT_ESCAPE, "Esc", "back", "Go back", has_way_back},
    {'q', "q", "quit", "Quit the program", letters_are_keys},
    {0, "Ctrl-L", NULL, "Repaint the screen", ALWAYS},
    {0},
};

const struct key_table shared_keys = {commands, hints};
