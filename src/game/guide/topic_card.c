#include "topic_card.h"

#include <stdlib.h>

#include "savethedog/base/memory.h"
#include "savethedog/base/text.h"
#include "savethedog/stage/stage.h"
#include "savethedog/ui/panel.h"

#define LEAST_SCALE 0.125 /* dots per unit, as a level has at 80x24 */
#define FRAME_SECONDS (2 * SIM_TICK_SECONDS)
enum { SHOWINGS = 2 };

static void start_scene(struct topic_card *card)
{
    demo_start(&card->demo, demo_level(card->list.items[card->shown]));
}

void topic_card_show(struct topic_card *card, int index)
{
    card->shown = index;
    card->showings_left = SHOWINGS;
    start_scene(card);
}

double topic_card_next_change(const struct screen *screen)
{
    return topic_card_of(screen)->showings_left > 0 ? FRAME_SECONDS : INFINITY;
}

void topic_card_advance(struct screen *screen, double seconds)
{
    struct topic_card *card = topic_card_of(screen);
    card->owed += seconds;
    while (card->owed >= SIM_TICK_SECONDS && card->showings_left > 0) {
        card->owed -= SIM_TICK_SECONDS;
        bool over = !demo_tick(&card->demo);
        /* The picture that stays is from before the bees go home. */
        if (card->showings_left == 1 && sim_round_view(card->demo.round)->outcome.phase == SIM_WON)
            over = true;
        if (over && --card->showings_left > 0)
            start_scene(card);
    }
}

static void draw_place_in_list(const struct topic_card *card, struct canvas *canvas,
                               struct area inside)
{
    if (card->list.count == 1)
        return;
    char place[32];
    snprintf(place, sizeof place, " %d of %d ", card->shown + 1, card->list.count);
    canvas_text(canvas, inside.column + inside.columns - text_width(place), inside.row - 1,
                TEXT_QUIET, place);
}

void topic_card_draw(struct screen *screen, struct canvas *canvas)
{
    struct topic_card *card = topic_card_of(screen);
    const struct topic *topic = &topics[card->list.items[card->shown]];
    struct bounds crop = TOPIC_SCENE_BOUNDS;
    vec2 size = vec_sub(crop.high, crop.low);
    double scale = real_max(stage_viewport(screen->app).scale, LEAST_SCALE);
    int columns = (int)(size.x * scale / CELL_DOTS_WIDE);
    int rows = (int)(size.y * scale / CELL_DOTS_HIGH);

    char title[64];
    snprintf(title, sizeof title, "%s%s", card->heading, topic->title);
    const char *more = topic->more != NULL ? topic->more : "";
    struct area unbounded = {0, 0, columns, 0};
    int sentence_rows = canvas_paragraph(canvas, unbounded, TEXT_STRONG, true, topic->sentence);
    int more_rows = canvas_paragraph(canvas, unbounded, TEXT_PLAIN, true, more);
    struct area inside = panel_centred(canvas, columns, rows + sentence_rows + more_rows, title);
    rows = inside.rows - sentence_rows - more_rows; /* a small window takes it off the sky */
    draw_place_in_list(card, canvas, inside);
    struct area words = {inside.column, inside.row + rows, inside.columns, sentence_rows};
    canvas_paragraph(canvas, words, TEXT_STRONG, true, topic->sentence);
    words = (struct area){words.column, words.row + sentence_rows, words.columns, more_rows};
    canvas_paragraph(canvas, words, TEXT_PLAIN, true, more);

    /* The ground is kept in view, whatever rounding takes off the sky. */
    struct area picture = {inside.column, inside.row, inside.columns, rows};
    vec2 corner = {picture.column * CELL_DOTS_WIDE, (picture.row + rows) * CELL_DOTS_HIGH};
    vec2 origin = vec_round(vec_add_scaled(corner, (vec2){crop.low.x, crop.high.y}, -scale));
    demo_draw(&card->demo, &(struct painter){canvas, {picture, scale, origin}},
              app_shows_effects(screen->app));
}

void topic_card_destroy(struct screen *screen)
{
    demo_free(&topic_card_of(screen)->demo);
    free(screen);
}

static void leaf(struct screen *screen, int step)
{
    struct topic_card *card = topic_card_of(screen);
    topic_card_show(card, (card->shown + step + card->list.count) % card->list.count);
}

static void close_on_other_keys(struct screen *screen, struct command_call call)
{
    if (call.command == NULL)
        screen_close(screen);
}

static void close_on_click(struct screen *screen, const struct input_mouse *mouse)
{
    if (mouse_clicks(mouse))
        screen_close(screen);
}

static const struct ui_command commands[] = {
    ON_KEY_VALUES("leaf", leaf, ALWAYS, KEYS_LEFT_RIGHT(1), KEYS_UP_DOWN(1), KEYS_TAB, {'r', 0}),
    {0},
};

static const struct key_hint hints[] = {
    {INPUT_RIGHT, "arrows", "next", NULL, ALWAYS},
    {'r', "r", "again", NULL, ALWAYS},
    {0},
};

static const struct key_table keys = {commands, hints};

static const struct screen_type type = {
    .id = "scene",
    .name = "scenes",
    .keys = {&keys},
    .overlay = true,
    .draw = topic_card_draw,
    .destroy = topic_card_destroy,
    .mouse = close_on_click,
    .before_command = close_on_other_keys,
    .next_change = topic_card_next_change,
    .advance = topic_card_advance,
};

void topic_card_browse(struct app *app, const struct level *level, int index)
{
    struct topic_card *card = memory_new(1, sizeof *card);
    *card = (struct topic_card){
        .screen = {.type = &type}, .heading = "", .list = topic_list_of(topics_of_level(level))};
    topic_card_show(card, index);
    app_push(app, &card->screen);
}
