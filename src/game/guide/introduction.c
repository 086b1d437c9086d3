/* It is never in the way: a drag, or a key that plays, puts it away and reaches the level whole. */
#include "introduction.h"

#include "../records.h"
#include "savethedog/base/memory.h"
#include "savethedog/level/campaign.h"
#include "savethedog/store/seen.h"
#include "topic_card.h"

#define LEAST_DRAG_CELLS 1.0

struct introduction {
    struct topic_card card;
    struct screen *play;
    struct path drag;   /* in cells, since a press that may yet be a click */
    bool left_by_space; /* the card before this one was; it may have been meant for the pen */
};

static struct introduction *introduction_of(const struct screen *screen)
{
    return (struct introduction *)screen;
}

/* The first level teaches the dog and the ground. Ordinary bees wait for the campaign's next. */
static topic_set topics_to_introduce(const struct level *level)
{
    topic_set set = topics_of_level(level) & ~(topic_bit(KIND_DOG) | topic_bit(KIND_GROUND));
    if (level->campaign.number == 0)
        return set & ~topic_bit(KIND_WORKER_HIVE);
    return level->campaign.number == 1 ? 0 : set;
}

struct news {
    struct store *store;
    topic_set topics;
};

static void drop_topics_of_won_level(const char *key, void *context)
{
    struct news *news = context;
    if (news->topics == 0)
        return;
    struct error ignored;
    int number = campaign_find(key);
    struct level *level = number > 0 ? campaign_load(number) : NULL;
    /* A built-in level may have held other things when it was won. */
    if (level == NULL || !record_is_current(progress_record(news->store, key), level)) {
        level_destroy(level);
        level = replay_take_level(record_best_round(news->store, key, &ignored));
    }
    if (level != NULL)
        news->topics &= ~topics_to_introduce(level);
    level_destroy(level);
}

static topic_set new_topics(struct store *store, const struct level *level)
{
    struct news news = {store, topics_to_introduce(level)};
    for (int topic = 0; topic < TOPIC_COUNT; topic++)
        if ((news.topics & topic_bit(topic)) && seen_has(store, topic_name(topic)))
            news.topics &= ~topic_bit(topic);
    seen_each_won_level(store, drop_topics_of_won_level, &news);
    return news.topics;
}

static void show(struct screen *screen, int index)
{
    struct topic_card *card = topic_card_of(screen);
    topic_card_show(card, index);
    seen_add(app_store(screen->app), topic_name(card->list.items[index]));
}

static bool has_more(const struct screen *screen)
{
    return topic_card_of(screen)->shown + 1 < topic_card_of(screen)->list.count;
}

static void move_on(struct screen *screen)
{
    introduction_of(screen)->left_by_space = false;
    if (has_more(screen))
        show(screen, topic_card_of(screen)->shown + 1);
    else
        screen_close(screen);
}

static void pass_key(struct screen *screen, int key)
{
    screen_close(screen);
    app_press_key(screen->app, key);
}

static void take_space(struct screen *screen)
{
    if (!has_more(screen)) {
        pass_key(screen, ' ');
        return;
    }
    move_on(screen);
    introduction_of(screen)->left_by_space = true;
}

static struct command_call command_of_play(const struct screen *screen, int32_t key)
{
    const struct screen *play = introduction_of(screen)->play;
    return key_table_find(play->type->keys[0], play, key);
}

static void pass_motion(struct screen *screen, struct key_motion motion)
{
    screen_close(screen);
    if (introduction_of(screen)->left_by_space)
        app_press_key(screen->app, ' ');
    struct command_call move_pen = command_of_play(screen, INPUT_UP);
    move_pen.motion = motion;
    command_call_run(move_pen, introduction_of(screen)->play);
}

static bool pass_letter(struct screen *screen, wchar_t character, bool pasted)
{
    int32_t key = (int32_t)character;
    bool is_own = key_table_find(screen->type->keys[0], screen, key).command != NULL;
    if (pasted || is_own || command_of_play(screen, key).command == NULL)
        return false;
    pass_key(screen, key);
    return true;
}

static void move_on_at_other_keys(struct screen *screen, struct command_call call)
{
    if (call.command == NULL)
        move_on(screen);
}

static void pass_drag(struct introduction *introduction, const struct input_mouse *latest)
{
    struct screen *play = introduction->play;
    screen_close(&introduction->card.screen);
    for (size_t i = 0; i < introduction->drag.count; i++)
        play->type->mouse(play, &(struct input_mouse){.action = i == 0 ? INPUT_PRESS : INPUT_DRAG,
                                                      .button = INPUT_LEFT_BUTTON,
                                                      .at = introduction->drag.points[i]});
    play->type->mouse(play, latest);
}

static void take_mouse(struct screen *screen, const struct input_mouse *mouse)
{
    struct path *drag = &introduction_of(screen)->drag;
    if (mouse_right_clicks(mouse))
        move_on(screen);
    if (mouse->action == INPUT_PRESS)
        drag->count = 0;
    if (mouse->button != INPUT_LEFT_BUTTON || (drag->count == 0 && !mouse_clicks(mouse)))
        return;
    if (drag->count > 0 && vec_distance(drag->points[0], mouse->at) >= LEAST_DRAG_CELLS) {
        pass_drag(introduction_of(screen), mouse);
    } else if (mouse_lets_go(mouse)) {
        drag->count = 0;
        move_on(screen);
    } else {
        path_append_distinct(drag, mouse->at);
    }
}

static void destroy(struct screen *screen)
{
    path_free(&introduction_of(screen)->drag);
    topic_card_destroy(screen);
}

static const struct ui_command commands[] = {
    ON_KEYS("move-on", move_on, ALWAYS, INPUT_ENTER),
    ON_KEYS("move-on-or-lower-pen", take_space, ALWAYS, ' '),
    ON_DIRECTIONS("move-pen", pass_motion, ALWAYS, DIRECTIONS_EIGHT),
    ON_KEY_VALUES("pass-key", pass_key, ALWAYS, {INPUT_TAB, INPUT_TAB}, {'?', '?'}),
    {0},
};

static const struct key_hint hints[] = {
    {INPUT_ENTER, "Enter", "next", NULL, has_more}, {INPUT_ENTER, "Enter", "play", NULL, ALWAYS},
    {0, "drag", "draw a line", NULL, ALWAYS},       {'?', "?", "help", NULL, ALWAYS},
    {INPUT_ESCAPE, "Esc", "skip", NULL, ALWAYS},    {0},
};

static const struct key_table keys = {commands, hints};

static const struct screen_type type = {
    .id = "introduction",
    .name = "introduction",
    .keys = {&keys},
    .overlay = true,
    .draw = topic_card_draw,
    .destroy = destroy,
    .mouse = take_mouse,
    .take_text = pass_letter,
    .before_command = move_on_at_other_keys,
    .next_change = topic_card_next_change,
    .advance = topic_card_advance,
};

void introduction_open(struct screen *play, const struct level *level)
{
    topic_set news = new_topics(app_store(play->app), level);
    if (news == 0)
        return;
    struct introduction *introduction = memory_new(1, sizeof *introduction);
    introduction->card = (struct topic_card){
        .screen = {.type = &type}, .heading = "New: ", .list = topic_list_of(news)};
    introduction->play = play;
    app_push(play->app, &introduction->card.screen);
    show(&introduction->card.screen, 0);
}
