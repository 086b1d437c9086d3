#include "title.h"

#include <stdlib.h>

#include "board_screen.h"
#include "code_paste.h"
#include "endless.h"
#include "kennel.h"
#include "map_screen.h"
#include "savethedog/base/memory.h"
#include "savethedog/base/text.h"
#include "savethedog/canvas/lettering.h"
#include "savethedog/game/daily.h"
#include "savethedog/stage/chosen_outfit.h"
#include "savethedog/store/guest.h"
#include "savethedog/ui/list.h"
#include "savethedog/ui/panel.h"
#include "settings.h"
#include "still.h"

enum { STILL_TICKS = 190, MENU_COLUMNS = 20 };

static void open_map(struct app *app, const struct openers *openers)
{
    app_push(app, map_screen(app, openers, pack_of_game(app)));
}

static void play(struct app *app, const struct openers *openers)
{
    struct screen *map = map_screen(app, openers, pack_of_game(app));
    app_push(app, map);
    map_travel_to_chosen(map);
}

static void open_daily(struct app *app, const struct openers *openers)
{
    (void)openers;
    daily_open_calendar(app);
}

static void open_endless(struct app *app, const struct openers *openers)
{
    (void)openers;
    endless_open(app);
}

static void open_kennel(struct app *app, const struct openers *openers)
{
    (void)openers;
    kennel_open(app);
}

static void open_settings(struct app *app, const struct openers *openers)
{
    (void)openers;
    app_push(app, settings_screen());
}

static void open_aquarium(struct app *app, const struct openers *openers)
{
    openers->aquarium(app);
}

static void open_editor(struct app *app, const struct openers *openers)
{
    openers->edit_new(app, openers);
}

static void ask_name(struct app *app, const struct openers *openers)
{
    (void)openers;
    board_ask_name(app);
}

static void quit(struct app *app, const struct openers *openers)
{
    (void)openers;
    app_quit(app);
}

enum audience { EVERYONE, NOT_GUESTS, KNOWN_GUESTS };

static const struct menu_item {
    const char *text;
    void (*open)(struct app *app, const struct openers *openers);
    enum audience audience;
} items[] = {
    {"Play", play, EVERYONE},
    {"Levels", open_map, EVERYONE},
    {"Daily level", open_daily, EVERYONE},
    {"Endless run", open_endless, EVERYONE},
    {"Dogs and inks", open_kennel, EVERYONE},
    {"Aquarium", open_aquarium, EVERYONE},
    {"Make a level", open_editor, NOT_GUESTS},
    {"Your name", ask_name, KNOWN_GUESTS},
    {"Settings", open_settings, EVERYONE},
    {"Quit", quit, EVERYONE},
};

struct title {
    struct screen screen;
    struct still still;
    const struct openers *openers;
    const struct menu_item *listed[COUNT_OF(items)]; /* those for this player */
    struct list menu;
};

/* No terminal can be asked what its font has, so the player is. */
static void draw_font_test(const struct screen *screen, struct canvas *canvas)
{
    static const char question[] = " Boxes or gaps in place of these dots: ⠿⠿⠿? Press g. ";
    if (canvas->look.glyphs == GLYPHS_BRAILLE &&
        app_setting_is(screen->app, SETTING_GLYPHS, "auto"))
        canvas_text(canvas, canvas->columns - text_width(question), canvas->rows - 2,
                    (struct text_style){COLOUR_QUIET, COLOUR_PANEL, 0}, question);
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct title *title = (struct title *)screen;
    struct moment moment = MOMENT_AT_REST;
    moment.outfit = outfit_chosen(screen->app);
    struct painter painter = still_draw(&title->still, canvas, STILL_TICKS, moment);
    lettering_draw(&painter, (vec2){WORLD_WIDTH / 2, 92}, 104,
                   (struct brush){COLOUR_ACCENT, LAYER_LETTERING}, "SAVE THE DOG");
    draw_label(&painter, (vec2){WORLD_WIDTH / 2, 200}, TEXT_PLAIN,
               "Save the Dog: one line between a good dog and the bees");
    if (!app_is_on_top(screen))
        return; /* a panel would lie across the menu */
    vec2 middle = viewport_to_cells(&painter.viewport, (vec2){STILL_PANEL_X, 440});
    struct list *menu = &title->menu;
    list_place(menu, (struct area){(int)middle.x - MENU_COLUMNS / 2,
                                   (int)middle.y - menu->count / 2, MENU_COLUMNS, menu->count});
    panel_frame(canvas, (struct area){menu->area.column - 1, menu->area.row - 1, MENU_COLUMNS + 2,
                                      menu->count + 2});
    for (int i = 0; i < menu->count; i++)
        list_draw_label(menu, canvas, i, MENU_COLUMNS, title->listed[i]->text);
    const struct guest *guest = app_guest(screen->app);
    if (guest_is_known(guest))
        canvas_printf(canvas, 0, 0, TEXT_PLATE_IN(COLOUR_TEXT), " Welcome, %s ", guest_name(guest));
    draw_font_test(screen, canvas);
}

static void move(struct screen *screen, int rows)
{
    list_move(&((struct title *)screen)->menu, rows);
}

static void open_chosen(struct screen *screen)
{
    const struct title *title = (struct title *)screen;
    title->listed[title->menu.chosen]->open(screen->app, title->openers);
}

static void change_glyphs(struct screen *screen)
{
    const char *next = "blocks";
    if (app_setting_is(screen->app, SETTING_GLYPHS, "blocks"))
        next = "ascii";
    else if (app_setting_is(screen->app, SETTING_GLYPHS, "ascii"))
        next = "auto";
    app_change_setting(screen->app, SETTING_GLYPHS, next);
    app_notify(screen->app, "Glyphs: %s. If it still looks wrong, press g again.", next);
}

static void take_mouse(struct screen *screen, const struct input_mouse *mouse)
{
    if (list_take_mouse(&((struct title *)screen)->menu, mouse))
        open_chosen(screen);
}

static void destroy(struct screen *screen)
{
    still_free(&((struct title *)screen)->still);
    free(screen);
}

static const struct ui_command commands[] = {
    ON_KEY_VALUES("choose", move, ALWAYS, KEYS_UP_DOWN(1)),
    ON_KEYS("open", open_chosen, ALWAYS, INPUT_ENTER, ' '),
    ON_KEYS("change-glyphs", change_glyphs, ALWAYS, 'g'),
    {0},
};

static const struct key_hint hints[] = {
    {INPUT_DOWN, "arrows", "choose", "Choose from the menu", ALWAYS},
    {INPUT_ENTER, "Enter", "go", "Open it; a click does too", ALWAYS},
    {'g', "g", NULL, "Draw with other glyphs, for a font that has no braille", ALWAYS},
    {0, "paste", NULL, "Play a friend's dog1: code", ALWAYS},
    {0},
};

static const struct key_table keys = {commands, hints};

static const struct screen_type type = {
    .id = "title",
    .name = "the menu",
    .about = "Play opens the first level that you have not won. Drag the mouse to draw one line "
             "that keeps the bees off the dog.",
    .keys = {&keys},
    .hovers = true,
    .draw = draw,
    .destroy = destroy,
    .mouse = take_mouse,
    .take_text = code_paste_take_text,
};

static bool is_among(const struct app *app, enum audience audience)
{
    if (audience == KNOWN_GUESTS)
        return guest_is_known(app_guest(app));
    return audience == EVERYONE || !app_is_kiosk(app);
}

struct screen *title_screen(const struct app *app, const struct openers *openers)
{
    struct title *title = memory_new(1, sizeof *title);
    title->screen.type = &type;
    title->openers = openers;
    title->menu.wraps = true;
    for (size_t i = 0; i < COUNT_OF(items); i++)
        if (is_among(app, items[i].audience))
            title->listed[title->menu.count++] = &items[i];
    return &title->screen;
}
