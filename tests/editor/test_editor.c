#include "editing.h"
#include "savethedog/base/memory.h"
#include "savethedog/base/random.h"
#include "support/side_by_side.h"

static void save(struct pty *editor)
{
    pty_type(editor, "s");
    assert_shows(editor, "Saved ");
}

static void close_panel(struct pty *editor)
{
    cr_assert(pty_click_on(editor, "Esc back"));
    cr_assert(pty_hides(editor, "up/down"));
}

static void take(struct pty *editor, const char *kind)
{
    pty_type(editor, "a");
    assert_shows(editor, "Enter take");
    cr_assert(pty_click_on(editor, kind));
    cr_assert(pty_hides(editor, "Enter take"));
}

Test(editor, a_level_is_built_from_nothing_solved_saved_and_won)
{
    struct pty *editor = pty_start(EDIT "new.yaml");
    assert_shows(editor, "My level");
    pty_type(editor, "\tx\tx\tx");
    assert_shows(editor, "The level has no dogs; a adds one. (2 problems)");
    pty_drag(editor, "1,22 80,23");
    take(editor, " dog ");
    pty_click(editor, 41, 19);
    take(editor, "worker");
    pty_click(editor, 26, 14);
    pty_type(editor, PTY_ENTER PTY_DOWN "3" PTY_ENTER);
    close_panel(editor);
    pty_type(editor, "o" PTY_ENTER "Quiet 犬?" PTY_ENTER PTY_DOWN PTY_DOWN PTY_DOWN "3" PTY_ENTER);
    close_panel(editor);
    pty_type(editor, "f");
    assert_shows(editor, "Enter keep it");
    pty_type(editor, PTY_ENTER);
    save(editor);
    cr_assert_eq(pty_quit(editor), 0);

    cr_assert(file_holds("new.yaml", "name: Quiet 犬?\ncountdown: 3\n"));
    cr_assert(file_holds("new.yaml", "- at: [640, 596]\nterrain:\n  - box: [0, 640, 1280, 64]\n"));
    const json_t *level =
        json_array_get(json_lines(shell("savethedog show new.yaml --json").out), 0);
    const json_t *solution = json_object_get(level, "solution");
    char cells[2048] = "";
    for (size_t i = 0; i < json_array_size(solution); i++) {
        const json_t *point = json_array_get(solution, i);
        sprintf(cells + strlen(cells), "%s%.0f,%.0f", i > 0 ? " " : "",
                (json_number_value(json_array_get(point, 0)) + 8) / 16,
                (json_number_value(json_array_get(point, 1)) + 48) / 32);
    }
    struct pty *game = pty_start("savethedog play new.yaml --fps 15");
    assert_shows(game, "Quiet");
    pty_drag(game, cells);
    pty_type(game, "f");
    assert_shows(game, "SAVED");
    assert_shows(game, "★★★");
    cr_assert_eq(pty_quit(game), 0);
}

Test(editor, keys_alone_draw_move_reshape_and_undo_in_ascii)
{
    struct pty *editor = start_on(LEVEL, EDIT "yard.yaml --glyphs ascii");
    assert_shows(editor, "a add");
    pty_type(editor, "K LLjj ");                      /* a box */
    pty_type(editor, "lleeeej");                      /* moved, and its third corner pulled */
    pty_type(editor, "dua" PTY_RIGHT "\t" PTY_ENTER); /* a copy undone; then ice as a polygon */
    pty_type(editor, "KK LL J " PTY_ENTER);
    save(editor);
    cr_assert(file_holds("yard.yaml", "# floor\n  - box: [672, 288, 128, 48]\n  - kind: ice\n"),
              "%s", scratch_read("yard.yaml"));
    cr_assert(file_holds("yard.yaml", "polygon: [[800, 208], [928, 208], [928, 272]]"));
    for (const char *byte = pty_screen(editor); *byte != '\0'; byte++)
        cr_assert_lt((unsigned char)*byte, 0x80);
    cr_assert_eq(pty_quit(editor), 0);
}

Test(editor, a_long_check_shows_its_step_and_can_be_left)
{
    struct pty *editor =
        start_on("format: 1\ncountdown: 600\ndogs: [at: [640, 596]]\n"
                 "terrain: [box: [0, 640, 1280, 64]]\n"
                 "hives: [{at: [200, 200], bees: 5000, tuning: {bee_speed: 20}}]\n",
                 EDIT "yard.yaml");
    cr_assert(pty_click_on(editor, "c check"));
    assert_shows(editor, " s so far");
    cr_assert(pty_click_on(editor, "Esc back"));
    cr_assert(pty_hides(editor, "Checking"));
    cr_assert_eq(pty_quit(editor), 0);
}

Test(editor, a_line_that_wins_is_kept_and_check_finds_the_lazy_one)
{
    struct pty *editor = start_on(LEVEL, EDIT "yard.yaml");
    cr_assert(pty_click_on(editor, "p play"));
    assert_shows(editor, "draw a line");
    pty_drag(editor, "33,22 33,16 48,16 48,22");
    pty_type(editor, "f");
    assert_shows(editor, "SAVED");
    cr_assert(pty_click_on(editor, "Esc back"));
    assert_shows(editor, "Your best line wins");
    pty_type(editor, PTY_ENTER "c");
    assert_shows(editor, "✓ winnable");
    assert_shows(editor, "✗ not lazy");
    assert_shows(editor, "(drawn)");
    pty_type(editor, "vf");
    assert_shows(editor, "SAVED");
    cr_assert(pty_click_on(editor, "Esc back"));
    save(editor);
    cr_assert(strstr(shell("savethedog sim yard.yaml --solution --json").out, "\"win\""));

    pty_drag(editor, "41,20 56,20");
    pty_drag(editor, "26,14 62,14");
    pty_type(editor, "s");
    assert_shows(editor, "Its solution no longer wins");
    cr_assert_eq(pty_quit(editor), 0);
}

Test(editor, a_search_is_cancelled)
{
    struct pty *editor = start_on(LEVEL "  tuning: {bee_speed: 600}\nink: 16\n", EDIT "yard.yaml");
    assert_shows(editor, "a add");
    pty_type(editor, "f");
    cr_assert(pty_click_on(editor, "Esc back"));
    assert_shows(editor, "u undo");
    cr_assert_eq(pty_quit(editor), 0);
}

Test(editor, a_level_that_cannot_be_played_opens_to_be_mended)
{
    struct pty *editor = start_on("format: 1\ndogs: [{at: [640, 660]}]\nhives: [{at: [90, 90]}]\n"
                                  "terrain: [{box: [0, 640, 1280, 64]}]\n",
                                  EDIT "yard.yaml");
    assert_shows(editor, "! This dog is inside terrain.");
    pty_type(editor, "p");
    assert_shows(editor, "Mend this first");
    pty_type(editor, "K");
    save(editor);
    cr_assert_eq(pty_quit(editor), 0);
    cr_assert_eq(shell("savethedog show yard.yaml").status, 0);
}

Test(editor, a_value_out_of_range_is_refused_with_the_range)
{
    struct pty *editor = start_on(LEVEL, EDIT "yard.yaml");
    assert_shows(editor, "a add");
    pty_type(editor, "o" PTY_DOWN PTY_DOWN "jj5" PTY_ENTER);
    assert_shows(editor, "ink is 5, out of range; use 16 to");
    pty_type(editor, "500" PTY_ENTER "l");
    close_panel(editor);
    save(editor);
    cr_assert(file_holds("yard.yaml", "ink: 600\nseed: 1\nstars: [480, 360]\n"));
    cr_assert_eq(pty_quit(editor), 0);
}

Test(editor, new_levels_and_copies_are_saved_among_the_players_own)
{
    static const char *const runs[][2] = {
        {EDIT, "my-level-1"}, {EDIT, "my-level-2"}, {EDIT "first-shelter", "first-shelter-1"}};
    for (size_t i = 0; i < 3; i++) {
        struct pty *editor = pty_start(runs[i][0]);
        assert_shows(editor, "a add");
        save(editor);
        cr_assert_eq(pty_quit(editor), 0);
        cr_assert_eq(shell("savethedog show state/savethedog/levels/%s.yaml", runs[i][1]).status,
                     0);
    }
}

Test(editor, a_kiosk_and_a_missing_folder_are_refused)
{
    struct outcome kiosk = shell("savethedog edit --kiosk new.yaml");
    cr_assert(kiosk.status == 2);
    cr_assert(strstr(kiosk.err, "no editor"));
    struct outcome lost = shell("savethedog edit nowhere/new.yaml");
    cr_assert(lost.status == 2);
    cr_assert(strstr(lost.err, "no such folder"));
}

static void act_at_random(struct pty *editor, struct random *random)
{
    static const char *const keys[] = {" ", " ", "\r", "\r", "\t", "\x7f", "a", "d", "e", "g", "h",
                                       "j", "K", "L",  "o",  "r",  "u",    "x", "2", "4", "s", "?"};
    static const int buttons[] = {0, 0, 0, 32, 32, 35, 2, 65};
    int choice = random_below(random, 10);
    if (choice == 0)
        pty_type(editor, PTY_ESCAPE PTY_ESCAPE "[<35;9;9M");
    else if (choice < 6)
        pty_type(editor, "%s", keys[random_below(random, COUNT_OF(keys))]);
    else /* never the bars, whose buttons quit and start long work */
        pty_type(editor, "\033[<%d;%d;%d%c", buttons[random_below(random, COUNT_OF(buttons))],
                 1 + random_below(random, 80), 2 + random_below(random, 22),
                 choice == 6 ? 'm' : 'M');
}

Test(editor, random_input_leaves_a_file_that_opens_with_its_comments)
{
    struct random random = random_stream(8, 0);
    struct pty *editor = start_on(LEVEL, EDIT "yard.yaml");
    assert_shows(editor, "a add");
    for (int i = 0; i < 1500; i++) {
        act_at_random(editor, &random);
        pty_read(editor, 0.001);
    }
    for (int i = 0; i < 3; i++)
        pty_type(editor, PTY_ESCAPE PTY_ESCAPE "[<35;9;9M");
    pty_type(editor, "Slast" PTY_ENTER);
    assert_shows(editor, "Saved last.yaml");
    cr_assert_eq(pty_quit(editor), 0);
    cr_assert(file_holds("last.yaml", "# mine"));
    cr_assert(file_holds("last.yaml", " floor"));
    editor = pty_start(EDIT "last.yaml");
    assert_shows(editor, "a add");
    cr_assert_eq(pty_quit(editor), 0);
}

Test(editor, typing_on_a_text_row_edits_it)
{
    struct pty *editor = start_on(LEVEL, EDIT "yard.yaml");
    pty_type(editor, "o");
    assert_shows(editor, "Del reset");
    cr_assert_null(strstr(pty_screen(editor), "quit"));
    pty_type(editor,
             "Aqua" PTY_ENTER PTY_DOWN "\033[200~jump, пёс\033[201~" PTY_ENTER PTY_ESCAPE "s");
    cr_assert_eq(pty_quit(editor), 0);
    cr_assert(file_holds("yard.yaml", "name: Aqua\n"));
    cr_assert(file_holds("yard.yaml", "jump, пёс"));
}

Test(editor, alt_backspace_rubs_out_a_word_and_deletes_no_piece)
{
    struct pty *editor = start_on(LEVEL, EDIT "yard.yaml");
    assert_shows(editor, "a add");
    pty_type(editor, "\tSbig dog\033\177\177.yaml" PTY_ENTER);
    cr_assert_eq(pty_quit(editor), 0);
    cr_assert(file_holds("big.yaml", "at: [640, 596]"));
}
