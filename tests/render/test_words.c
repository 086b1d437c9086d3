/* What is written on a level: what it changes, its counts, and the outcome. */
#include <criterion/criterion.h>
#include <wctype.h>

#include "savethedog/base/text.h"
#include "savethedog/level/campaign.h"
#include "savethedog/render/hud.h"
#include "support/sim_fixture.h"

#define HIVE "hives: [at: [100, 100]]\n"

/* As the game shows it, either before the line or after the end. */
static struct canvas *picture_of_level(struct level *level, bool finished)
{
    text_use_utf8();
    struct sim_round *round = finished ? fixture_round(level, 1) : sim_round_create(level, 1);
    if (finished)
        sim_round_finish(round);
    const struct sim_view *view = sim_round_view(round);
    struct canvas *canvas =
        canvas_create(80, 24, (struct look){.glyphs = GLYPHS_BRAILLE, .colours = 256});
    struct painter painter = {canvas, scene_viewport(hud_world_area(canvas_area(canvas)))};
    struct backdrop backdrop = {0};
    hud_status_line(canvas, view, "", (struct hud_targets){0});
    backdrop_draw(&backdrop, &painter, view->level);
    backdrop_free(&backdrop);
    scene_draw(&painter, view, MOMENT_AT_REST);
    hud_lettering(&painter, view, NULL, MOMENT_AT_REST);
    if (!finished)
        scene_mark_drops(&painter, view->level);
    canvas_finish(canvas);
    if (!finished)
        sim_round_destroy(round);
    return canvas;
}

static struct canvas *picture_of(const char *yaml, bool finished)
{
    return picture_of_level(fixture_level(yaml), finished);
}

/* The row that holds the text, or -1. Destroys the canvas. */
static int row_of(struct canvas *canvas, const wchar_t *text)
{
    int found = -1;
    for (int row = 0; row < 24; row++) {
        wchar_t line[81] = {0};
        for (int column = 0; column < 80; column++)
            line[column] = canvas_cell(canvas, column, row)->glyph;
        found = wcsstr(line, text) != NULL ? row : found;
    }
    canvas_destroy(canvas);
    return found;
}

Test(conditions, what_a_level_changes_is_said_before_drawing_and_only_then)
{
    const char *yaml = FIXTURE_MEADOW
        "hives: [{at: [100, 100], tuning: {bee_mass: 2}}, {at: [900, 100], kind: lifter, strength: "
        "8}]\n"
        "tuning: {gravity: 160, line_density: 0.048, line_friction: 0.2, dog_mass: 2}\n";
    const wchar_t *phrases[] = {L"Things fall very slowly",    L"Your line is very heavy",
                                L"Your line is very slippery", L"The dog is light",
                                L"The bees are strong",        L"Lifters lift your line"};
    for (size_t i = 0; i < sizeof phrases / sizeof *phrases; i++)
        cr_expect_gt(row_of(picture_of(yaml, false), phrases[i]), 0, "%ls", phrases[i]);
    cr_assert_eq(row_of(picture_of(yaml, true), L"Things fall"), -1);
    cr_assert_eq(row_of(picture_of(FIXTURE_MEADOW HIVE, false), L"bees"), -1);
}

Test(conditions, keep_off_a_hive_and_the_ground)
{
    const char *yaml = FIXTURE_MEADOW "hives: [{at: [640, 48], bees: 40}]\n";
    struct canvas *canvas = picture_of(yaml, false);
    cr_expect_eq(canvas_cell(canvas, 40, 2)->layer, LAYER_THING);
    int row = row_of(canvas, L"A swarm of 40 bees");
    cr_expect_geq(row, 1);
    cr_expect_lt(row, 10);
}

Test(conditions, share_the_top_row_if_they_fit)
{
    const char *yaml = FIXTURE_MEADOW "hives: [at: [100, 400]]\n"
                                      "tuning: {gravity: 400, dog_mass: 2}\n";
    cr_expect_eq(row_of(picture_of(yaml, false), L"Things fall"), 1);
    cr_expect_eq(row_of(picture_of(yaml, false), L"The dog is"), 1);
}

Test(conditions, are_folded_into_a_cliff_rather_than_hide_a_roof)
{
    const char *yaml =
        "format: 1\ngoal: sting\ndogs: [at: [640, 628]]\nhives: [at: [900, 400]]\n"
        "terrain: [box: [0, 0, 448, 704], box: [448, 16, 832, 48],\n"
        "          box: [448, 672, 832, 32]]\nprops: [{kind: bear, at: [1100, 608]}]\n";
    int row = row_of(picture_of(yaml, false), L"Make the bees sting the");
    cr_expect_gt(row, 0);
    cr_expect_eq(row_of(picture_of(yaml, false), L"bear, not the dog."), row + 1);
}

Test(conditions, a_shut_hive_says_under_its_door_when_it_opens)
{
    const char *yaml = FIXTURE_MEADOW "hives: [{at: [100, 100], opens: 3}]\n";
    cr_assert_eq(row_of(picture_of(yaml, false), L"3s"), 6);
}

Test(names, only_a_dog_with_nothing_under_it_is_in_mid_air)
{
    cr_assert_eq(row_of(picture_of(FIXTURE_MEADOW HIVE, false), L"↓ ↓ ↓"), -1);
    cr_assert_gt(row_of(picture_of("format: 1\ndogs: [at: [640, 300]]\n" HIVE, false), L"↓ ↓ ↓"),
                 0);
}

Test(outcome, names_the_hazard)
{
    const char *yaml = "format: 1\ndogs: [at: [640, 300]]\n" HIVE
                       "hazards: [{kind: lava, box: [0, 500, 300, 100]},"
                       " {kind: water, box: [400, 500, 500, 100]}]\n";
    cr_assert_eq(row_of(picture_of(yaml, true), L"LOST: water"), 0);
    yaml = FIXTURE_MEADOW HIVE "props: [{kind: bomb, circle: [740, 616, 24], fuse: 0.5}]\n";
    cr_assert_eq(row_of(picture_of(yaml, true), L"LOST: bomb"), 0);
}

Test(outcome, blames_the_bomb_and_not_the_spikes_beside_it)
{
    const char *yaml = FIXTURE_MEADOW "hives: [{at: [100, 100], bees: 0}]\n"
                                      "hazards: [{kind: spikes, box: [700, 608, 64, 32]}]\n"
                                      "props: [{kind: bomb, circle: [540, 616, 24], fuse: 1}]\n";
    cr_assert_eq(row_of(picture_of(yaml, true), L"LOST: bomb"), 0);
}

#define BEAR_LEVEL(hive)                                                                           \
    "format: 1\ngoal: sting\nterrain: [box: [0, 640, 1280, 64]]\ndogs: [at: [1180, 596]]\n"        \
    "props: [{kind: bear, at: [500, 576], stings: 2}]\nhives: [" hive "]\n"

Test(sting, the_aim_and_the_stings_to_go_are_told_and_the_bear_gives_up)
{
    const char *yaml = BEAR_LEVEL("at: [200, 500]");
    cr_expect_gt(row_of(picture_of(yaml, false), L"sting the bear"), 0);
    cr_expect_gt(row_of(picture_of(yaml, false), L"♥ ♥"), 0);
    cr_expect_eq(row_of(picture_of(yaml, false), L"s left"), 0);
    cr_expect_gt(row_of(picture_of(yaml, true), L"I give up!"), 0);
    cr_expect_gt(row_of(picture_of(BEAR_LEVEL("{at: [200, 500], bees: 0}"), true), L"♥ ♥"), 0);
}

Test(reach, a_walker_shows_its_way_until_it_sets_off)
{
    const char *yaml = "format: 1\ngoal: reach\nterrain: [box: [0, 640, 1280, 64]]\n"
                       "dogs: [{kind: walker, at: [800, 596], speed: -120}, at: [300, 596]]\n"
                       "hives: [{at: [100, 100], bees: 0}]\n";
    cr_expect_gt(row_of(picture_of(yaml, false), L"◄ ◄ ◄"), 0);
    cr_expect_gt(row_of(picture_of(yaml, false), L"two dogs together"), 0);
    cr_expect_eq(row_of(picture_of(yaml, true), L"◄"), -1);
}

Test(sting, the_hearts_keep_off_a_roof)
{
    const char *roofed = "format: 1\ngoal: sting\ndogs: [at: [1180, 596]]\n" HIVE
                         "terrain: [box: [0, 640, 1280, 64], box: [300, 300, 400, 200]]\n"
                         "props: [{kind: bear, at: [500, 576], stings: 2}]\n";
    const int row_under_roof = 17;
    cr_expect_lt(row_of(picture_of(BEAR_LEVEL("at: [200, 500]"), false), L"♥ ♥"), row_under_roof);
    cr_expect_geq(row_of(picture_of(roofed, false), L"♥ ♥"), row_under_roof);
}

Test(reach, a_walker_that_waits_says_for_how_long)
{
    const char *yaml = "format: 1\nterrain: [box: [0, 640, 1280, 64]]\n" HIVE
                       "dogs: [{kind: walker, at: [800, 596], waits: 3}]\n";
    cr_expect_gt(row_of(picture_of(yaml, false), L"► ► ► in 3s"), 0);
}

Test(tags, a_hive_with_no_room_for_a_bee_beside_it_tells_its_number_in_words)
{
    const char *yaml = "format: 1\ndogs: [at: [1000, 596]]\nhives: [{at: [400, 352], bees: 7}]\n"
                       "terrain: [box: [0, 640, 1280, 64], box: [128, 192, 192, 448],\n"
                       "          box: [480, 192, 192, 448], box: [320, 192, 160, 64],\n"
                       "          box: [320, 416, 160, 224]]\n";
    cr_expect_gt(row_of(picture_of(yaml, false), L"7 bees"), 0);
}

Test(tags, every_hive_of_the_campaign_tells_its_number)
{
    for (int number = 1; number <= campaign_level_count(); number++) {
        struct level *level = campaign_load(number);
        struct canvas *canvas = picture_of_level(level, false);
        size_t told = 0;
        for (int i = 80; i + 2 < 80 * 24; i++) {
            const struct cell *cell = &canvas->cells[i];
            told += cell[0].glyph == L'×' && iswdigit((wint_t)cell[1].glyph);
            told +=
                iswdigit((wint_t)cell[0].glyph) && cell[1].glyph == L' ' && cell[2].glyph == L'b';
        }
        cr_expect_geq(told, level->sections[LEVEL_HIVES].count, "level %d", number);
        canvas_destroy(canvas);
        level_destroy(level);
    }
}

Test(tags, a_hive_tells_how_many_bees_it_holds_until_the_round)
{
    const char *yaml = "format: 1\ndogs: [at: [640, 596]]\nterrain: [box: [0, 640, 1280, 64]]\n"
                       "hives: [{at: [200, 300], bees: 2}, {at: [1000, 300], bees: 17}]\n"
                       "solution: [[300, 500], [500, 500]]\n";
    cr_expect_gt(row_of(picture_of(yaml, false), L"×2"), 0);
    cr_expect_gt(row_of(picture_of(yaml, false), L"×17"), 0);
    cr_expect_eq(row_of(picture_of(yaml, true), L"×17"), -1);
}

Test(outcome, is_a_small_plate_where_large_letters_would_hide_things)
{
    const char *crowded =
        "format: 1\ncountdown: 3\nterrain: [box: [0, 640, 1280, 64]]\ndogs: [at: [640, 596]]\n"
        "hives: [{at: [400, 130], bees: 0}, {at: [860, 130], bees: 0}, {at: [400, 300], bees: 0},"
        " {at: [860, 300], bees: 0}, {at: [400, 470], bees: 0}, {at: [860, 470], bees: 0}]\n";
    cr_expect_gt(row_of(picture_of(crowded, true), L"SAVED"), 0);
    /* In the open it is large, and spelt only in the top row. */
    const char *open = FIXTURE_MEADOW "hives: [{at: [100, 100], bees: 0}]\n";
    cr_expect_eq(row_of(picture_of(open, true), L"SAVED"), 0);
}

Test(outcome, a_missed_deadline_is_told_in_plain_words)
{
    const char *yaml = BEAR_LEVEL("{at: [200, 500], bees: 0}");
    cr_assert_eq(row_of(picture_of(yaml, true), L"TOO LATE: the time is up"), 0);
}

static int row_for_caption(const char *yaml)
{
    struct sim_round *round = fixture_round(fixture_level(yaml), 1);
    sim_round_finish(round);
    cr_assert_eq(sim_round_view(round)->outcome.phase, SIM_WON);
    struct canvas *canvas = canvas_create(80, 24, (struct look){.colours = 256});
    struct painter painter = {canvas, scene_viewport(hud_world_area(canvas_area(canvas)))};
    int row = hud_place_caption(&painter, sim_round_view(round), &(struct backdrop){0},
                                "Gold! No known line takes less than 180 ink.")
                  .row;
    canvas_destroy(canvas);
    return row;
}

Test(outcome, news_lies_in_the_last_row_unless_the_floor_is_there)
{
    const char *deep = "format: 1\ncountdown: 3\nterrain: [box: [0, 560, 1280, 144]]\n"
                       "dogs: [at: [640, 516]]\nhives: [{at: [100, 100], bees: 0}]\n";
    const char *shallow = "format: 1\ncountdown: 3\nterrain: [box: [0, 680, 1280, 24]]\n"
                          "dogs: [at: [640, 636]]\nhives: [{at: [100, 100], bees: 0}]\n";
    cr_expect_eq(row_for_caption(deep), 22);
    cr_expect_lt(row_for_caption(shallow), 19);
}
