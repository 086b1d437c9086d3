#include "app_frame.h"

#include <stdlib.h>
#include <string.h>

#include "key_line.h"
#include "savethedog/base/memory.h"
#include "savethedog/base/text.h"

static void prepare_canvas(struct app *app)
{
    struct area area = app_area(app);
    struct look look = term_look(app->term);
    if (app->canvas == NULL || app->canvas->columns != area.columns ||
        app->canvas->rows != area.rows) {
        canvas_destroy(app->canvas);
        app->canvas = canvas_create(area.columns, area.rows, look);
    }
    app->canvas->look = look;
    canvas_clear(app->canvas);
}

static void draw_too_small(const struct app *app)
{
    struct area area = canvas_area(app->canvas);
    struct area needed = app_needed_area(app);
    char text[160];
    snprintf(text, sizeof text, "Too small: needs %dx%d, has %dx%d. Paused.", needed.columns,
             needed.rows, area.columns, area.rows);
    struct text_style plain = {0};
    int rows =
        canvas_paragraph(app->canvas, (struct area){0, 0, area.columns, 0}, plain, true, text);
    area.row = int_max((area.rows - rows) / 2, 0);
    canvas_paragraph(app->canvas, area, plain, true, text);
}

static void draw_notice(struct app *app)
{
    static const struct text_style style = {COLOUR_STRONG, COLOUR_NONE, 0};
    struct canvas *canvas = app->canvas;
    struct area area = app->notice_area;
    if (area.rows == 0) {
        /* No wider than its words, since the ground is behind it. */
        area.columns = int_min(text_width(app->notice), canvas->columns - 2);
        area.column = (canvas->columns - area.columns) / 2;
        area.rows = canvas_paragraph(canvas, area, style, true, app->notice);
        area.row = canvas->rows - 1 - area.rows;
    }
    canvas_fill(canvas, (struct area){area.column - 1, area.row, area.columns + 2, area.rows},
                COLOUR_RAISED);
    canvas_paragraph(canvas, area, style, true, app->notice);
}

void app_draw(struct app *app)
{
    prepare_canvas(app);
    app->key_line.count = 0;
    if (!app_fits(app)) {
        draw_too_small(app);
        return;
    }
    const char *from_store = store_take_notice(app->store);
    if (from_store != NULL)
        app_notify(app, "%s", from_store);
    for (size_t i = app_base_index(app); i < app->depth; i++) {
        app->notice_area = (struct area){0}; /* only the top screen has a say */
        app->screens[i]->type->draw(app->screens[i], app->canvas);
        canvas_clip(app->canvas, canvas_area(app->canvas));
    }
    if (app->notice[0] != '\0')
        draw_notice(app);
    const struct screen *top = app_top(app);
    if (top->type->hides_key_line == NULL || !top->type->hides_key_line(top))
        key_line_draw(&app->key_line, app->canvas, top);
    canvas_finish(app->canvas);
}

static void tell_of_screen(struct app *app, const char *level)
{
    const char *id = level != NULL ? level : "";
    if (app->screen_is_told && strcmp(app->told_level, id) == 0)
        return;
    free(app->told_level);
    app->told_level = memory_printf("%s", id);
    app->screen_is_told = true;
    app->options.listener.screen(app->options.listener.context, app_top(app)->type->id, level);
}

void app_present(struct app *app)
{
    term_present(app->term, app->canvas);
    const struct app_listener *listener = &app->options.listener;
    if (listener->screen != NULL && app_fits(app))
        tell_of_screen(app, app_status(app).level);
    if (listener->frame != NULL)
        listener->frame(listener->context,
                        (struct app_frame_report){app_status(app).tick, app->inputs,
                                                  term_bytes_written(app->term)});
}
