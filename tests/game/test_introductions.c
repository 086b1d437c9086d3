/* New things are introduced once, never in the way, and the help explains the level. */
#include <criterion/criterion.h>
#include <string.h>

#include "savethedog/base/memory.h"
#include "support/shell.h"
#include "support/yard.h"

#define GAME_WITH(level) "savethedog play " level " --fps 15"

/* The yard, with two new things well away from its shelter. */
static struct pty *start_yard_with_news(const char *command)
{
    yard_write("yard.yaml", "Yard", 1);
    shell("echo 'hazards: [{kind: lava, box: [0, 608, 64, 32]}]\n"
          "props: [{kind: crate, box: [1100, 576, 64, 64]}]' >> yard.yaml");
    struct pty *game = yard_start(command, .logged = strstr(command, "--clock") != NULL);
    cr_assert(pty_shows(game, "New: Lava"));
    return game;
}

static void expect_no_introduction(struct pty *game)
{
    cr_assert(pty_shows(game, "draw a line"));
    cr_assert_eq(pty_count(game, 0, "New:"), 0);
}

Test(introductions, come_one_after_another_and_only_once)
{
    struct pty *game = start_yard_with_news(YARD_FAST);
    cr_assert(pty_shows(game, "burns up your whole line"));
    cr_assert(pty_shows(game, "1 of 2"));
    pty_type(game, "z");
    cr_assert(pty_shows(game, "New: Crate"));
    pty_click(game, 40, 12);
    cr_assert(pty_shows(game, "Esc back"));
    pty_drag(game, YARD_SHELTER);
    cr_assert(yard_wins_as(game, YARD_STROKE)); /* which also forgets the win */
    cr_assert_eq(pty_quit(game), 0);
    expect_no_introduction(pty_start(YARD_FAST));
}

Test(introductions, one_that_was_skipped_comes_next_time)
{
    struct pty *game = start_yard_with_news(YARD_GAME);
    pty_type(game, PTY_ESCAPE);
    cr_assert(pty_shows(game, "Esc back"));
    cr_assert_eq(pty_quit(game), 0);
    cr_assert(pty_shows(pty_start(YARD_GAME), "New: Crate"));
}

Test(introductions, a_drag_goes_through_whole)
{
    struct pty *game = start_yard_with_news(YARD_FAST);
    pty_drag(game, YARD_SHELTER);
    cr_assert(yard_wins_as(game, YARD_STROKE));
}

Test(introductions, a_line_drawn_by_keys_goes_through_whole)
{
    struct pty *game = start_yard_with_news(YARD_FAST);
    pty_type(game, " KKLLlljjjjjj" PTY_ENTER);
    cr_assert(yard_wins_as(game, "512,640 512,448 768,448 768,640"));
}

Test(introductions, a_hint_is_not_hidden_behind_one)
{
    struct pty *game = start_yard_with_news(YARD_GAME);
    pty_type(game, "t");
    cr_assert(pty_shows(game, "Build a hut."));
    cr_assert(pty_hides(game, "New:"));
}

Test(introductions, the_first_level_has_none_and_the_second_tells_of_gaps)
{
    struct pty *game = pty_start("savethedog --fps 15");
    pty_type(game, PTY_ENTER PTY_ENTER);
    expect_no_introduction(game);
    pty_type(game, "n");
    cr_assert(pty_shows(game, "find a gap"));
}

/* That release's bug-zapper had a zapper too, but none of its levels had a walker. */
Test(introductions, a_win_of_the_first_release_counts_as_knowing_what_the_level_held_then)
{
    shell("mkdir state; cp -R " SOURCE_ROOT "/tests/released/1.0.0/state state/savethedog");
    scratch_write("state/savethedog/progress.json",
                  "{\"format\": 1, \"levels\": {\"bug-zapper\": {\"stars\": 3, \"ink\": 210},"
                  " \"hot-feet\": {\"stars\": 3, \"ink\": 210}}}");
    scratch_write("zapper.yaml", "format: 1\ndogs: [at: [640, 596]]\nhives: [at: [240, 240]]\n"
                                 "terrain: [box: [0, 640, 1280, 64]]\n"
                                 "hazards: [{kind: zapper, box: [900, 300, 64, 64]}]\n");
    expect_no_introduction(pty_start(GAME_WITH("zapper.yaml")));
    struct pty *game = pty_start(GAME_WITH("first-steps"));
    cr_assert(pty_shows(game, "New: Walking dog"));
    pty_type(game, "zzzzzzzz");
    cr_assert(pty_shows(game, "Esc back"));
    cr_assert_null(strstr(scratch_read("state/savethedog/seen.json"), "zapper"));
}

Test(introductions, a_win_on_a_file_counts_too)
{
    struct pty *game = start_yard_with_news(YARD_GAME);
    pty_drag(game, YARD_SHELTER);
    cr_assert(pty_shows(game, "SAVED"));
    cr_assert_eq(pty_quit(game), 0);
    shell("rm state/savethedog/seen.json");
    expect_no_introduction(pty_start(YARD_GAME));
}

Test(introductions, a_kiosk_remembers_only_in_memory)
{
    struct pty *game = pty_start(GAME_WITH("2 --kiosk"));
    cr_assert(pty_shows(game, "New: Bees"));
    pty_type(game, "zzz" PTY_ESCAPE);
    cr_assert(pty_hides(game, "draw a line"));
    size_t before = game->output_size;
    pty_type(game, PTY_ENTER);
    cr_assert(pty_shows(game, "draw a line"));
    cr_assert_eq(pty_count(game, before, "New:"), 0);
    cr_assert_eq(pty_quit(game), 0);
    cr_assert_null(scratch_read("state/savethedog/seen.json"));
}

Test(introductions, a_scene_moves_and_then_rests)
{
    struct pty *game = start_yard_with_news(YARD_MANUAL);
    cr_assert(pty_settle(game));
    size_t before = game->output_size;
    pty_type(game, ">");
    cr_assert(pty_settle(game));
    cr_assert_gt(game->output_size, before);
    pty_type(game, PTY_END);
    cr_assert(pty_settle(game));
    before = game->output_size;
    for (int second = 0; second < 3; second++) { /* longer than any stillness within a scene */
        pty_type(game, ">");
        cr_assert(pty_settle(game));
    }
    cr_assert_eq(game->output_size, before);
    cr_assert(pty_shows(game, "New: Lava"));
}

Test(introductions, fit_every_size_and_glyph_set)
{
    static const char *const commands[] = {
        YARD_GAME " --glyphs braille", YARD_GAME " --glyphs blocks", YARD_GAME " --glyphs ascii"};
    static const int sizes[][2] = {{60, 18}, {200, 60}, {60, 50}, {200, 18}};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        shell("rm -rf state/savethedog");
        struct pty *game = start_yard_with_news(commands[i]);
        for (size_t size = 0; size < COUNT_OF(sizes); size++) {
            pty_resize(game, sizes[size][0], sizes[size][1]);
            cr_assert(pty_shows(game, "One touch of lava burns up your whole line."));
            cr_assert(pty_shows(game, "Yard"));
        }
        cr_assert_eq(pty_quit(game), 0);
    }
}

Test(level_help, explains_what_the_level_holds_and_changes_and_shows_scenes_again)
{
    scratch_write("odd.yaml",
                  "format: 1\ndogs: [at: [640, 300]]\nterrain: [box: [0, 640, 1280, 64]]\n"
                  "hives: [{at: [99, 99], bees: 7, opens: 3, tuning: {orbit_weight: 2}}]\n"
                  "props: [{kind: boulder, circle: [900, 600, 40], mass: 20}]\n"
                  "tuning: {gravity: 500, line_friction: 0.2, bee_radius: 11}\n");
    struct pty *game = pty_start(GAME_WITH("odd.yaml"), .columns = 100, .rows = 50);
    pty_type(game, "?");
    static const char *const told[] = {
        "1 Boulder",
        "weighs 4 times",
        "2 Odd habits",
        "3 In mid-air",
        "has 7.",
        "5 Late hive",
        "3 s.",
        "Things fall slowly",
        "slides easily: 0.25",
        "narrow gaps: 0.5",
        "Circling the dog",
        "Try again",
    };
    for (size_t i = 0; i < COUNT_OF(told); i++)
        cr_assert(pty_shows(game, told[i]));
    cr_assert_null(strstr(pty_screen(game), "Lava"));

    pty_type(game, "2");
    cr_assert(pty_shows(game, "2 of 7"));
    pty_type(game, PTY_RIGHT);
    cr_assert(pty_shows(game, "3 of 7"));
    pty_type(game, PTY_ENTER);
    cr_assert(pty_click_on(game, "1 Boulder"));
    cr_assert(pty_shows(game, "1 of 7"));
    pty_type(game, PTY_ESCAPE);
    pty_resize(game, 60, 18);
    cr_assert(pty_shows(game, "Tab keys"));
    pty_type(game, "\t");
    cr_assert(pty_shows(game, "Keys"));
    cr_assert_eq(pty_quit(game), 0);
}
