#include "map_screen.h"

#include <stdlib.h>

#include "board_screen.h"
#include "ending.h"
#include "kennel.h"
#include "map_draw.h"
#include "play.h"
#include "savethedog/base/memory.h"
#include "savethedog/level/campaign.h"
#include "standing.h"
#include "story.h"

#define LEAST_DOG_SPEED 7.0 /* stops/s */
#define DOG_HASTE 9.0       /* stops/s more for each stop still to go */

static struct map *map_of(const struct screen *screen)
{
    return (struct map *)screen;
}

/* 0 for a level that is not built in. */
static int chapter_of(const struct map *map, size_t index)
{
    return campaign_place_of(map->pack.entries[index].number).chapter;
}

static struct star_count count_chapter(const struct map *map, int chapter)
{
    size_t first = 0;
    while (chapter_of(map, first) != chapter)
        first++;
    size_t end = first;
    while (end < map->pack.count && chapter_of(map, end) == chapter)
        end++;
    return map_count_stars(map, first, end);
}

static void play_after_opening(void *owner)
{
    map_play_chosen(owner);
}

void map_travel_to_chosen(struct screen *screen)
{
    struct map *map = map_of(screen);
    int chapter = chapter_of(map, map->chosen);
    bool arrives = chapter > 1 && chapter_of(map, map->chosen - 1) != chapter;
    if (arrives && count_chapter(map, chapter).stars == 0)
        story_open(screen->app, (struct story_def){chapter, false, map, play_after_opening});
    else
        map_play_chosen(screen);
}

static void move_on(void *owner)
{
    struct map *map = owner;
    struct app *app = map->screen.app;
    /* The player's own levels follow the campaign on its map, but are no part of finishing it. */
    size_t end = map->pack.entries[map->chosen].number > 0 ? (size_t)campaign_level_count()
                                                           : map->pack.count;
    struct star_count count = map_count_stars(map, 0, end);
    bool is_last = map->chosen + 1 == end;
    if (count.unwon == 0 && map->just_won && (is_last || map->was_unwon)) {
        app_push(app, ending_screen(count.stars, count.most_stars));
    } else if (!is_last) {
        map_choose(&map->screen, map->chosen + 1);
        map_travel_to_chosen(&map->screen);
    } else if (count.unwon > 0) {
        app_notify(app, "That was the last level. %d still to win.", count.unwon);
    }
}

static void note_outcome(void *owner, struct sim_round *round)
{
    struct map *map = owner;
    int chapter = chapter_of(map, map->chosen);
    map->just_won = sim_round_view(round)->outcome.phase == SIM_WON;
    map->end_is_due = chapter > 0 && map->was_unwon && count_chapter(map, chapter).unwon == 0;
}

static void show_end(struct map *map, void (*then)(void *owner))
{
    map->end_is_due = false;
    story_open(map->screen.app, (struct story_def){chapter_of(map, map->chosen), true, map, then});
}

static void play_next(void *owner)
{
    struct map *map = owner;
    if (map->end_is_due)
        show_end(map, move_on);
    else
        move_on(map);
}

void map_play_chosen(struct screen *screen)
{
    struct map *map = map_of(screen);
    if (map->level == NULL)
        return;
    map->just_won = false;
    map->was_unwon = map_count_stars(map, map->chosen, map->chosen + 1).unwon > 0;
    play_open(screen->app, (struct play_def){.level = level_copy(map->level),
                                             .key = map->pack.entries[map->chosen].key,
                                             .owner = map,
                                             .on_outcome = note_outcome,
                                             .on_next = map->pack.count > 1 ? play_next : NULL,
                                             .path = map->pack.entries[map->chosen].path});
}

static void play(struct screen *screen)
{
    map_choose(screen, map_of(screen)->chosen); /* its file may have changed */
    map_play_chosen(screen);
}

/* To the same stop of that page, or its last. */
static void turn_to(struct map *map, const struct map_page *page)
{
    size_t index = page->first + (map->chosen - map_page(map)->first);
    map_choose(&map->screen, index < page->end ? index : page->end - 1);
}

static void turn_pages(struct screen *screen, int pages)
{
    struct map *map = map_of(screen);
    int page = (int)map->nodes[map->chosen].page + pages;
    turn_to(map, &map->pages[int_clamp(page, 0, (int)map->page_count - 1)]);
}

static void move(struct screen *screen, struct key_motion way)
{
    struct map *map = map_of(screen);
    if (way.y != 0)
        turn_pages(screen, way.y);
    else
        map_choose(screen,
                   (size_t)int_clamp((int)map->chosen + way.x, 0, (int)map->pack.count - 1));
}

static void take_mouse(struct screen *screen, const struct input_mouse *mouse)
{
    struct map *map = map_of(screen);
    if (mouse->action == INPUT_WHEEL)
        turn_pages(screen, mouse->wheel);
    for (size_t i = 0; i < map->page_count && mouse_clicks(mouse); i++)
        if (mouse_is_in(mouse, map->pages[i].tab))
            turn_to(map, &map->pages[i]);
    bool on_level = mouse_is_in(mouse, map->preview_area);
    bool chooses = !on_level && (mouse_clicks(mouse) || mouse->action == INPUT_HOVER);
    for (size_t i = map_page(map)->first; i < map_page(map)->end && chooses; i++)
        if (mouse_is_in(mouse, map->nodes[i].area)) {
            on_level = true;
            if (i != map->chosen)
                map_choose(screen, i);
        }
    if (on_level && mouse_clicks(mouse))
        play(screen);
}

static double next_change(const struct screen *screen)
{
    const struct map *map = map_of(screen);
    return map->end_is_due || map->dog_stop != map_stop_of(map, map->chosen) ? 0 : INFINITY;
}

static void advance(struct screen *screen, double seconds)
{
    struct map *map = map_of(screen);
    int stop = map_stop_of(map, map->chosen);
    double reach = seconds * (LEAST_DOG_SPEED + DOG_HASTE * fabs(stop - map->dog_stop));
    map->dog_stop = real_clamp(stop, map->dog_stop - reach, map->dog_stop + reach);
    if (map->end_is_due)
        show_end(map, NULL); /* the level was left with Esc */
}

static bool is_in_chapter(const struct screen *screen)
{
    return chapter_of(map_of(screen), map_of(screen)->chosen) > 0;
}

static void tell_story(struct screen *screen)
{
    const struct map *map = map_of(screen);
    int chapter = chapter_of(map, map->chosen);
    story_open(screen->app, (struct story_def){.chapter = chapter,
                                               .is_end = count_chapter(map, chapter).unwon == 0});
}

static void open_kennel(struct screen *screen)
{
    kennel_open(screen->app);
}

static bool has_best(const struct screen *screen)
{
    const struct map *map = map_of(screen);
    return store_is_on_disk(app_store(screen->app)) &&
           map_count_stars(map, map->chosen, map->chosen + 1).stars > 0;
}

static void watch_best(struct screen *screen)
{
    const struct map *map = map_of(screen);
    const struct pack_entry *entry = &map->pack.entries[map->chosen];
    struct error error;
    struct replay *replay = record_best_round(app_store(screen->app), entry->key, &error);
    if (replay == NULL) {
        app_notify(screen->app, "The best round does not open: %s", error.message);
        return;
    }
    replay->level->campaign = campaign_place_of(entry->number);
    app_push(screen->app, watch_screen(replay));
}

static void open_board(struct screen *screen)
{
    const struct map *map = map_of(screen);
    board_open(screen->app, map->pack.entries[map->chosen].key, map->level);
}

static bool has_board(const struct screen *screen)
{
    return standing_is_kept(screen) && map_of(screen)->level != NULL;
}

static bool is_editable(const struct screen *screen)
{
    return !app_is_kiosk(screen->app) && map_of(screen)->level != NULL;
}

static void edit(struct screen *screen)
{
    const struct map *map = map_of(screen);
    map->openers->edit(screen->app, map->openers, map->level, map->pack.entries[map->chosen].path);
}

/* The editor may have changed a level, or added one to the player's own. */
static void refresh(struct screen *screen)
{
    struct map *map = map_of(screen);
    if (map->pack.entries[0].number > 0)
        map_take_pack(map, pack_of_game(screen->app));
    map_choose(screen, map->chosen < map->pack.count ? map->chosen : 0);
}

static void destroy(struct screen *screen)
{
    struct map *map = map_of(screen);
    sim_round_destroy(map->preview);
    level_destroy(map->level);
    backdrop_free(&map->backdrop);
    pack_free(&map->pack);
    trail_free(&map->trail);
    free(map->pages);
    free(map->nodes);
    free(map);
}

static const struct ui_command commands[] = {
    ON_DIRECTIONS("choose", move, ALWAYS, DIRECTIONS_FOUR),
    ON_KEY_VALUES("turn-page", turn_pages, ALWAYS, KEYS_PAGE(1), KEYS_TAB),
    ON_KEYS("story", tell_story, is_in_chapter, 'o'),
    ON_KEYS("dogs-and-inks", open_kennel, ALWAYS, 'c'),
    ON_KEYS("play", play, ALWAYS, INPUT_ENTER, ' '),
    ON_KEYS("watch-best", watch_best, has_best, 'v'),
    ON_KEYS("board", open_board, has_board, 'b'),
    ON_KEYS("edit", edit, is_editable, 'e'),
    {0},
};

static const struct key_hint hints[] = {
    {INPUT_RIGHT, "arrows", "choose", "Choose a level; up and down go from place to place", ALWAYS},
    {INPUT_ENTER, "Enter", "play", "Play it; a click does too", ALWAYS},
    {'v', "v", "best round", "Watch your best round on it", has_best},
    {'c', "c", "dogs", "Choose among the dogs and inks that stars earn", ALWAYS},
    {'b', "b", "board", "On a host that remembers its guests: the board of least ink", has_board},
    {'e', "e", "edit", "Edit a copy of it, or your own level itself", is_editable},
    {'o', "o", NULL, "The chapter's opening, or its end once every level is won", is_in_chapter},
    {0},
};

static const struct key_table keys = {commands, hints};

static const struct screen_type type = {
    .id = "map",
    .name = "the level map",
    .about =
        "Every level is open from the start. If one has you stuck, play another. "
        "Under its picture is the ink for three stars, and for gold: the least that we know of.",
    .keys = {&keys},
    .hovers = true,
    .draw = map_draw,
    .destroy = destroy,
    .mouse = take_mouse,
    .next_change = next_change,
    .advance = advance,
    .resume = refresh,
};

struct screen *map_screen(struct app *app, const struct openers *openers, struct pack pack)
{
    struct map *map = memory_new(1, sizeof *map);
    map->screen = (struct screen){&type, app};
    map->openers = openers;
    map_take_pack(map, pack);
    size_t first = 0;
    while (first < pack.count && map_count_stars(map, first, first + 1).unwon == 0)
        first++;
    map_choose(&map->screen, first < pack.count ? first : 0);
    return &map->screen;
}
