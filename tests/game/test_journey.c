/* The map, the chapters' stories, gold, dogs and inks, the calendar and the endless run. */
#include <criterion/criterion.h>
#include <string.h>

#include "savethedog/base/memory.h"
#include "savethedog/level/campaign.h"
#include "savethedog/level/read.h"
#include "support/campaign_player.h"
#include "support/sanitized.h"
#include "support/shell.h"
#include "support/yard.h"

#define TITLE "savethedog --clock fast"
#define TITLE_IN_REAL_TIME "savethedog --fps 15" /* to see that a screen comes to rest */
#define PAGE_UP "\033[5~"
#define text_of(...) ((const char *)keep_until_exit(memory_printf(__VA_ARGS__)))

static void store(const char *name, const char *json)
{
    shell("mkdir -p state/savethedog");
    scratch_write(text_of("state/savethedog/%s.json", name), json);
}

/* Three stars on each of these levels. */
static void store_wins(int first, int last)
{
    const char *levels = "";
    for (int number = first; number <= last; number++)
        levels = text_of("%s%s\"%s\": {\"stars\": 3, \"ink\": 1}", levels,
                         number > first ? ", " : "", campaign_entry(number)->id);
    store("progress", text_of("{\"format\": 1, \"levels\": {%s}}", levels));
}

static void win_with(struct pty *game, const struct path *stroke)
{
    cr_assert(pty_shows(game, "draw a line"));
    drag_stroke(game, stroke);
    if (strstr(game->def.command, "--clock fast") == NULL)
        pty_type(game, "f");
    cr_assert(pty_shows(game, "SAVED"));
}

static void win_gold(struct pty *game, int number)
{
    struct path stroke = {0};
    struct error error;
    cr_assert(level_parse_stroke(campaign_entry(number)->least_stroke, &stroke, &error));
    win_with(game, &stroke);
    path_free(&stroke);
}

static void assert_rests(struct pty *game)
{
    cr_assert(pty_rests(game));
    cr_assert_eq(pty_pass(game, 0.3), 0);
}

static const char *name_of_level(int number)
{
    struct level *level = campaign_load(number);
    const char *name = text_of("%s", level->name);
    level_destroy(level);
    return name;
}

Test(journey, keys_and_clicks_go_from_place_to_place)
{
    struct pty *game = pty_start(TITLE_IN_REAL_TIME);
    cr_assert(pty_click_on(game, "Levels"));
    cr_assert(pty_shows(game, "A warm noon"));
    pty_type(game, PTY_RIGHT PTY_DOWN);
    cr_assert(pty_shows(game, name_of_level(12)));
    pty_type(game, PTY_LEFT PTY_LEFT);
    cr_assert(pty_shows(game, name_of_level(10)));
    cr_assert(pty_click_on(game, "Moon"));
    cr_assert(pty_shows(game, name_of_level(campaign_level_count())));
    pty_type(game, PTY_LEFT);
    cr_assert(pty_shows(game, name_of_level(campaign_level_count() - 1)));
    assert_rests(game);
    cr_assert(pty_click_on(game, text_of(" %d ", campaign_level_count() - 9)));
    cr_assert(pty_hides(game, "Choose a level"));
    cr_assert(pty_shows(game, name_of_level(campaign_level_count() - 9)));
}

Test(journey, a_long_pack_suits_the_smallest_window_in_every_glyph_set)
{
    yard_write("one.yaml", "Yard\nauthor: A model", 1);
    shell("mkdir pack && for i in $(seq 153); do sed \"s/Yard/Yard $i./\" one.yaml >pack/$i.yaml; "
          "done");
    static const char *const looks[] = {"braille", "blocks --colours 8", "ascii --colours none"};
    for (size_t i = 0; i < COUNT_OF(looks); i++) {
        struct pty *game = pty_start(text_of("savethedog play pack --glyphs %s", looks[i]),
                                     .columns = 60, .rows = 18);
        cr_assert(pty_shows(game, "Yard 1."));
        pty_type(game, PTY_ESCAPE);
        for (int number = 2; number <= 10; number++)
            cr_assert(pty_shows(game, text_of(" %d ", number)));
        pty_type(game, "lllllljjjjjjjjjjjjjjjjjj");
        cr_assert(pty_shows(game, "151-153"));
        cr_assert(pty_shows(game, "Yard 153."));
        cr_assert(pty_shows(game, "by A model"));
        cr_assert_eq(pty_quit(game), 0);
    }
}

Test(journey, the_win_that_completes_a_chapter_brings_its_end_and_the_next_opening)
{
    store_wins(1, 9);
    struct pty *game = pty_start(TITLE_IN_REAL_TIME);
    cr_assert(pty_click_on(game, "Play"));
    win_gold(game, 10);
    cr_assert(pty_shows(game, "Cocoa, a new dog!"));
    pty_type(game, "n");
    cr_assert(pty_shows(game, "The end of chapter 1"));
    cr_assert(pty_shows(game, "30 of 30 stars, 1 gold."),
              "records of another version are not gold");
    pty_type(game, PTY_ENTER);
    cr_assert(pty_shows(game, "Chapter 2"));
    cr_assert(pty_shows(game, "floats or blows away"));
    assert_rests(game);
    pty_type(game, PTY_ENTER);
    cr_assert(pty_shows(game, name_of_level(11)));
}

Test(journey, the_end_also_comes_on_the_way_back_to_the_map)
{
    store_wins(2, 10);
    struct pty *game = pty_start("savethedog play 1 --fps 15");
    win_gold(game, 1);
    pty_type(game, PTY_ESCAPE);
    cr_assert(pty_shows(game, "The end of chapter 1"));
    pty_type(game, PTY_ENTER);
    cr_assert(pty_shows(game, "Choose a level"));
    pty_resize(game, 200, 56);
    cr_assert(pty_shows(game, name_of_level(10)), "a large map names every level");
    assert_rests(game);
}

Test(journey, gold_is_for_the_least_ink_and_three_stars_are_not_enough)
{
    struct pty *game = pty_start("savethedog play 1 --clock fast");
    struct level *level = campaign_load(1);
    win_with(game, &level->solution);
    level_destroy(level);
    pty_type(game, PTY_ESCAPE);
    cr_assert(pty_shows(game, "★★★ best"));
    cr_assert_null(strstr(pty_screen(game), "gold"));
    pty_type(game, PTY_ENTER);
    win_gold(game, 1);
    cr_assert(pty_shows(game, "Gold!"));
    cr_assert_eq(pty_quit(game), 0);

    game = pty_start(TITLE);
    cr_assert(pty_click_on(game, "Levels"));
    cr_assert(pty_shows(game, "◆★★★◆"));
    cr_assert(pty_shows(game, "1 gold"));
}

static bool shows_colour(struct pty *game, int index)
{
    cr_assert(pty_settle(game));
    for (int row = 2; row < 24; row++)
        for (int column = 1; column <= 80; column++) {
            VTermScreenCell cell = pty_cell(game, column, row);
            if (VTERM_COLOR_IS_INDEXED(&cell.bg) && cell.bg.indexed.idx == index)
                return true;
        }
    return false;
}

Test(journey, an_earned_dog_is_remembered_and_one_not_earned_is_refused)
{
    enum { GINGER_FUR = 215, PEPPER_FUR = 246 };
    store_wins(1, 3);
    struct pty *game = pty_start(TITLE);
    cr_assert(pty_click_on(game, "Dogs and inks"));
    cr_assert(pty_click_on(game, "Pepper"));
    cr_assert(pty_click_on(game, "Cocoa"));
    cr_assert(pty_shows(game, "Cocoa takes 30 stars: 21 to go."));
    cr_assert_eq(pty_quit(game), 0);

    game = yard_start(YARD_FAST " --effects off", .logged = true);
    cr_assert(shows_colour(game, PEPPER_FUR));
    cr_assert_not(shows_colour(game, GINGER_FUR));
}

Test(journey, who_finished_the_first_release_keeps_every_star_and_may_play_anywhere)
{
    const char *wins = shell("sed 's/.*/\"&\": {\"stars\": 3, \"ink\": 999}/' '" SOURCE_ROOT
                             "/tests/released/1.0.0/level-ids.txt' | paste -sd,")
                           .out;
    store("progress", text_of("{\"format\": 1, \"levels\": {%s}}", wins));
    struct pty *game = pty_start(TITLE);
    cr_assert(pty_click_on(game, "Levels"));
    cr_assert(pty_shows(game, text_of(" 180/%d", 3 * campaign_level_count())));
    cr_assert(pty_shows(game, "not won yet"), "the map opens at the first new level");
    pty_type(game, "c");
    cr_assert(pty_shows(game, "You have 180 stars"));
    cr_assert(pty_click_on(game, "Comet"));
    pty_type(game, PTY_ESCAPE);
    cr_assert(pty_click_on(game, "Moon"));
    cr_assert(pty_shows(game, " 30/30"));
    pty_type(game, "\r");
    cr_assert(pty_shows(game, "draw a line"));
    cr_assert_not_null(strstr(shell("cat state/savethedog/settings.json").out, "Comet"));
}

Test(journey, an_outfit_changes_no_round)
{
    store("settings", "{\"format\": 1, \"dog\": \"Comet\", \"ink\": \"Rainbow\"}");
    struct pty *game = yard_start(YARD_FAST);
    pty_drag(game, YARD_SHELTER);
    cr_assert(yard_wins_as(game, YARD_STROKE));
}

Test(journey, the_calendar_shows_past_wins_and_plays_any_earlier_day, .disabled = SANITIZED)
{
    store("daily", "{\"format\": 1, \"won\": {\"2024-02-29\": true}}");
    store("progress",
          "{\"format\": 1, \"levels\": {\"daily-2024-02-29\": {\"stars\": 2, \"ink\": 444}}}");
    struct pty *game = pty_start("savethedog daily --date 2024-03-31 --fps 15");
    cr_assert(pty_shows(game, "draw a line"));
    pty_type(game, PTY_UP PTY_ESCAPE); /* moving the pen puts any introduction away */
    cr_assert(pty_shows(game, "March 2024"));
    pty_type(game, PAGE_UP);
    cr_assert(pty_shows(game, "2024-02-29: 2/3 stars, 444 ink"));
    cr_assert(pty_shows(game, "  26   27   28  [29]"), "it was a Thursday");
    cr_assert(pty_shows(game, "★★☆"));
    assert_rests(game);
    const char *name =
        shell("savethedog generate --seed 20240214 | sed -n 's/^name: //p' | tr -d '\"\\n'").out;
    cr_assert_str_not_empty(name);
    cr_assert(pty_click_on(game, "14"));
    cr_assert(pty_shows(game, name));
}

static struct level *stored_level_of_run(void)
{
    json_t *root = json_loads(scratch_read("state/savethedog/endless.json"), 0, NULL);
    const char *text = json_string_value(json_object_get(json_object_get(root, "run"), "level"));
    cr_assert_not_null(text);
    struct error error;
    struct level *level = level_parse(text, strlen(text), "run", &error);
    json_decref(root);
    return level;
}

Test(journey, a_run_goes_on_after_a_win_and_on_another_day)
{
    store("endless", "{\"format\": 1, \"run\": {\"seed\": 1, \"won\": 0, \"stars\": 0}}");
    struct pty *game = pty_start(TITLE_IN_REAL_TIME);
    cr_assert(pty_click_on(game, "Endless run"));
    cr_assert(pty_shows(game, "Level 1: "));
    assert_rests(game);
    pty_type(game, PTY_ENTER "n");
    cr_assert(pty_shows(game, "no skipping"));
    pty_type(game, PTY_ENTER);
    struct level *level = stored_level_of_run();
    win_with(game, &level->solution);
    level_destroy(level);
    pty_type(game, "n");
    cr_assert(pty_shows(game, "draw a line"));
    level = stored_level_of_run();
    cr_assert(pty_shows(game, text_of("2. %.8s", level->name)));
    cr_assert_eq(pty_quit(game), 0);

    game = pty_start(TITLE_IN_REAL_TIME);
    cr_assert(pty_click_on(game, "Endless run"));
    cr_assert(pty_shows(game, text_of("Level 2: %s", level->name)));
    level_destroy(level);
    cr_assert(pty_shows(game, "Won: 1   Stars: 3   Longest run: 1"));
    cr_assert_null(strstr(game->output, "Making"));
    pty_type(game, "ry");
    cr_assert(pty_shows(game, "Won: 0   Stars: 0   Longest run: 1"));
    cr_assert_eq(pty_quit(game), 0);
}

Test(journey, a_kiosk_writes_nothing)
{
    struct pty *game = pty_start(TITLE_IN_REAL_TIME " --kiosk");
    cr_assert(pty_click_on(game, "Dogs and inks"));
    cr_assert(pty_click_on(game, "Plain ink"));
    pty_type(game, PTY_ESCAPE);
    cr_assert(pty_click_on(game, "Endless run"));
    cr_assert(pty_shows(game, "Longest run: 0"));
    cr_assert_eq(pty_quit(game), 0);
    cr_assert_str_eq(shell("find . -type f -path '*savethedog*'").out, "");
}
