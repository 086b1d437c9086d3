/* What a loss shows and says, each on a round that is built to end that way. */
#include <criterion/criterion.h>
#include <string.h>

#include "savethedog/base/memory.h"
#include "support/shell.h"
#include "support/yard.h"

#define DOG "dogs: [at: [640, 596]]\n"
#define FLOOR "terrain: [box: [0, 640, 1280, 64]]\n"
#define PERCH "terrain: [box: [570, 640, 140, 64]]\n"
#define ABOVE "hives: [{at: [640, 300], bees: 2}]\n"
#define LATE "hives: [{at: [640, 300], bees: 2, opens: 2}]\n"
#define LEFT "hives: [{at: [300, 580], bees: 2}]\n"
#define RIGHT "hives: [{at: [980, 580], bees: 2}]\n"
#define NO_BEES "hives: [{at: [100, 100], bees: 0}]\n"
#define MID_AIR "dogs: [at: [640, 400]]\n"
#define WALKER "dogs: [{kind: walker, at: [200, 596], speed: 240, waits: 1}]\n"
#define REACH "goal: reach\ncountdown: 4\n" WALKER NO_BEES
#define STING "goal: sting\ncountdown: 4\n" DOG
#define BANKS "terrain: [box: [0, 640, 400, 64], box: [700, 640, 580, 64]]\n"
#define BONE "props: [{kind: bone, at: [1200, 608]}]\n"
#define DOME "32,22 34,16 47,16 49,22"
#define ASIDE "5,20 12,20"
#define ELSEWHERE "Your line was not in the bee's way."

static struct pty *drag_in_yard(const char *command, const char *pieces, const char *cells)
{
    scratch_write("yard.yaml", keep_until_exit(memory_printf("format: 1\nink: 1500\n%s", pieces)));
    struct pty *game = yard_start(command, .logged = true);
    pty_drag(game, cells);
    return game;
}

/* The words on the slip of paper, however they are wrapped. */
static const char *note_of(struct pty *game)
{
    enum { WRITING = 52 };
    static char words[80 * 24];
    size_t length = 0;
    for (int row = 2; row < 24; row++)
        for (int column = 1; column <= 80; column++) {
            VTermScreenCell cell = pty_cell(game, column, row);
            bool on_paper = VTERM_COLOR_IS_INDEXED(&cell.fg) && cell.fg.indexed.idx == WRITING;
            if (on_paper && cell.chars[0] > ' ' && cell.chars[0] <= '~')
                words[length++] = (char)cell.chars[0];
            else if (length > 0 && words[length - 1] != ' ')
                words[length++] = ' ';
        }
    words[length > 0 ? length - 1 : 0] = '\0';
    return words;
}

static const struct {
    const char *pieces, *cells, *sentence;
} losses[] = {
    {DOG FLOOR ABOVE, ASIDE, ELSEWHERE},
    {DOG FLOOR LEFT, "33,16 45,17 51,21", "A bee got past the left end of your line."},
    {DOG FLOOR RIGHT, "46,17 34,17 29,21", "A bee got past the right end of your line."},
    {DOG FLOOR RIGHT, "39,17 45,15", "A bee got past the top end of your line."},
    {DOG FLOOR LEFT, "34,21 36,17", "A bee flew past your line."},
    {DOG FLOOR "hives: [{at: [440, 560], bees: 2, opens: 1}]\n", "20,21 20,14 50,14 50,21",
     "A bee came out of its hive inside your line."},
    {DOG FLOOR RIGHT, "38,15 58,11", "Your line left that side of the dog open."},
    {DOG PERCH LATE "hazards: [{kind: lava, box: [0, 660, 560, 44]}]\n", "20,15 30,15",
     "The lava burnt your line."},
    {DOG PERCH LATE, "20,15 30,15", "Nothing held your line, and it fell out of the picture."},
    {DOG FLOOR LEFT "tuning: {gravity: 100}\n", "33,7 33,2 48,2 48,7",
     "A bee got there while your line was still falling."},
    {DOG FLOOR "hives: [{at: [300, 500], bees: 2, opens: 2}]\n", "32,22 29,14",
     "Your line toppled over."},
    {DOG FLOOR "hives: [{at: [200, 200], bees: 2, opens: 2}]\n", "16,13 32,13",
     "Your line dropped out of the bee's way."},
    {DOG FLOOR "hives: [{at: [300, 580], bees: 8}]\ntuning: {line_friction: 0.05}\n",
     "24,22 33,22 33,18 24,18", "The swarm pushed your line aside."},
    {DOG FLOOR "hives: [{at: [200, 400], bees: 12}]\n", "22,22 23,10 24,22",
     "The swarm tipped your line over."},
    {DOG FLOOR "hives: [{at: [640, 300], kind: lifter, bees: 8}, {at: [200, 600], bees: 4}]\n",
     "22,13 40,10", "The swarm lifted your line."},
    {DOG FLOOR LATE "zones: [{kind: wind, box: [0, 0, 450, 520], push_x: -3000, push_y: -2000}]\n",
     "8,12 22,12", "The wind blew your line away."},
    {"dogs: [at: [832, 628]]\n"
     "terrain: [box: [0, 544, 768, 160], box: [768, 672, 128, 32], box: [896, 544, 384, 160]]\n"
     "hives: [{at: [1184, 448], bees: 7}, {at: [432, 448], bees: 7}]\n"
     "zones: [{kind: wind, box: [768, 320, 128, 352], push_x: 0, push_y: -1600}]\n",
     "40,18 66,18", "The wind lifted your line."},
    {DOG FLOOR LATE "zones: [{kind: well, circle: [200, 350, 300], pull: 6000}]\n", "21,19 27,14",
     "The gravity well pulled your line aside."},
    {DOG FLOOR LATE "props: [{kind: bomb, circle: [200, 616, 24], fuse: 0.5}]\n", "16,21 22,21",
     "The bomb threw your line aside."},
    {DOG FLOOR
     "hives: [{at: [150, 200], bees: 2}]\n"
     "props: [{kind: portal, circle: [260, 260, 40]}, {kind: portal, circle: [800, 560, 40]}]\n",
     "30,22 30,14 58,14 58,22", "A bee came through the portal."},
    {DOG "terrain: [box: [0, 640, 1280, 64], box: [500, 480, 40, 160], box: [740, 480, 40, 160],"
         " {kind: glass, box: [540, 480, 200, 16], strength: 1}]\n" ABOVE,
     ASIDE, "The glass broke, and let a bee through."},
    {"dogs: [at: [640, 556]]\nterrain: [{kind: glass, box: [500, 600, 400, 16], strength: "
     "1}]\n" NO_BEES "props: [{kind: boulder, circle: [800, 300, 40]}]\n",
     "5,5 12,5", "The glass broke, and the dog fell."},
    {DOG FLOOR NO_BEES "props: [{kind: bomb, circle: [740, 616, 24], fuse: 0.5}]\n", ASIDE,
     "Nothing stood between the bomb and the dog."},
    {MID_AIR NO_BEES, "5,5 12,5", "Your line did not keep the dog from falling."},
    {MID_AIR NO_BEES "hazards: [{kind: water, box: [400, 600, 500, 104]}]\n", "5,5 12,5",
     "Your line did not keep the dog from the water."},
    {MID_AIR NO_BEES "hazards: [{kind: lava, box: [0, 600, 1280, 104]}]\n", "35,18 45,18",
     "The lava burnt your line, so nothing held the dog."},
    {DOG PERCH NO_BEES
     "zones: [{kind: wind, box: [400, 400, 880, 300], push_x: 3000, push_y: 0}]\n",
     "5,5 12,5", "The wind blew the dog over the edge."},
    {"dogs: [at: [640, 296]]\nterrain: [{kind: ice, box: [570, 340, 140, 20]}]\n" NO_BEES
     "tuning: {line_density: 0.08, dog_mass: 1}\n",
     "34,6 44,2", "Your line sent the dog over the edge."},

    {REACH FLOOR BONE, "70,5 74,5", "The time ran out before the dog got to the bone."},
    {REACH FLOOR BONE, "44,17 44,22 52,22",
     "The dog turned back at your line, and the time ran out."},
    {REACH FLOOR BONE, "22,17 22,22 30,22",
     "The dog turned back at your line, and went out of the picture."},
    {REACH "terrain: [box: [0, 640, 1280, 64], box: [700, 500, 40, 140]]\n" BONE, "70,5 74,5",
     "The dog turned back, and the time ran out."},
    {REACH FLOOR "props: [{kind: bone, at: [600, 400]}]\n", "70,5 74,5",
     "The dog passed under the bone, and the time ran out."},
    {REACH FLOOR "props: [{kind: bone, at: [400, 608]}, {kind: bone, at: [1200, 608]}]\n",
     "70,5 74,5", "The time ran out with 1 of the 2 bones fetched."},
    {"goal: reach\ncountdown: 1\ndogs: [at: [200, 596], at: [900, 596]]\n" NO_BEES FLOOR,
     "70,5 74,5", "The time ran out before the dogs met."},
    {STING "terrain: [box: [500, 640, 780, 64]]\n" LEFT "props: [{kind: bear, at: [1180, 576]}]\n",
     "3,21 7,21", "Your line fell away, and the dog was stung."},
    {REACH BANKS BONE, "70,5 74,5", "The dog fell before it got to the bone."},
    {STING FLOOR LEFT "props: [{kind: bear, at: [1180, 576]}]\n", "60,5 64,5",
     "The dog was stung before the bear gave up."},
    {REACH BANKS BONE, "17,21 32,21", "Your line gave way under the dog."},
    {REACH BANKS BONE, "30,20 40,20", "Nothing held your line, and it fell out of the picture."},
    {STING FLOOR ABOVE "props: [{kind: bear, at: [100, 576]}]\n", DOME,
     "No bee came near enough to notice the bear."},
    {STING "terrain: [box: [0, 640, 1280, 64], box: [300, 100, 32, 540]]\n" ABOVE
           "props: [{kind: bear, at: [200, 576], range: 600}]\n",
     DOME, "Bees came near the bear, but something was in their way."},
    {STING FLOOR "hives: [{at: [200, 400], bees: 1}, {at: [640, 300], bees: 1}]\n"
                 "props: [{kind: bear, at: [200, 576]}]\n",
     DOME, "The time ran out, and the bear had only 1 of its 3 stings."},
    {STING FLOOR "hives: [{at: [200, 400], bees: 1}]\nprops: [{kind: bear, at: [200, 576]}]\n",
     DOME, "No bees were left to sting the bear."},
    {STING PERCH LATE "props: [{kind: bear, at: [200, 576]}]\n", "70,5 74,5",
     "The bear fell out of the picture before it gave up."},
    {DOG FLOOR LEFT "props: [{kind: flower, at: [200, 600], seconds: 1}]\n", "70,5 74,5",
     "The nectar ran out, and your line was not in the bees' way."},
    {DOG PERCH LATE "hazards: [{kind: water, box: [0, 544, 560, 160]}]\n"
                    "zones: [{kind: wind, box: [0, 544, 560, 160], push_x: -3000}]\n",
     "20,15 30,15", "The current swept your line"},
    {DOG FLOOR "hives: [{at: [200, 600], bees: 1}]\n", "22,21 28,21", "A bee flew past your line."},
    {DOG FLOOR LATE "props: [{kind: nail, at: [200, 250]}]\n", "8,11 20,11",
     "Your line missed the nail: draw right through it."},
    {DOG FLOOR LATE "props: [{kind: nail, at: [900, 400]}]\n", "36,14 60,14",
     "Your line swung out of the way on its nail."},
    {DOG FLOOR LATE "props: [{kind: balloon, at: [200, 272]}]\n", "8,14 18,14",
     "The balloon carried your line away."},
    {DOG FLOOR LATE "props: [{kind: balloon, at: [200, 272]}]\n"
                    "hazards: [{kind: spikes, box: [100, 160, 200, 32]}]\n",
     "8,14 18,14", "The balloon popped, and let your line go."},
    {"dogs: [at: [640, 400]]\n" LATE
     "props: [{kind: balloon, at: [640, 240], string: 160, lift: 12}]\n"
     "hazards: [{kind: spikes, box: [540, 128, 200, 32]}]\n",
     "8,14 18,14", "The dog's balloon popped. Your line left the picture."},
};

Test(losses, each_is_given_its_own_reason)
{
    for (size_t i = 0; i < COUNT_OF(losses); i++) {
        struct pty *game = drag_in_yard(YARD_FAST, losses[i].pieces, losses[i].cells);
        pty_type(game, "z");
        cr_assert(pty_settle(game));
        /* The label on a bear's pot is in the same ink. */
        cr_expect_not_null(strstr(note_of(game), losses[i].sentence), "Row %zu said: %s", i,
                           note_of(game));
        pty_hang_up(game);
    }
}

static void step_to_look_back(struct pty *game)
{
    pty_type(game, PTY_END);
    for (int tenths = 0; pty_settle(game) && !strstr(pty_screen(game), "The last second, slowly");
         tenths++) {
        cr_assert_lt(tenths, 30, "%s", pty_screen(game));
        pty_type(game, "......");
    }
}

Test(losses, the_last_second_is_shown_again_and_then_the_reason)
{
    struct pty *game = drag_in_yard(YARD_MANUAL, DOG FLOOR ABOVE, ASIDE);
    step_to_look_back(game);
    pty_type(game, PTY_END);
    cr_assert(pty_hides(game, "The last second"));
    cr_assert(pty_settle(game));
    cr_assert(pty_shows(game, "STUNG after"));
    cr_assert_str_eq(note_of(game), ELSEWHERE);
}

Test(losses, any_key_skips_the_look_back_and_retry_needs_no_other)
{
    struct pty *game = drag_in_yard(YARD_MANUAL, DOG FLOOR ABOVE, ASIDE);
    step_to_look_back(game);
    pty_type(game, "z");
    cr_assert(pty_hides(game, "The last second"));
    cr_assert(pty_settle(game));
    cr_assert_str_eq(note_of(game), ELSEWHERE);

    pty_drag(game, ASIDE);
    step_to_look_back(game);
    pty_type(game, "r");
    cr_assert(pty_shows(game, "draw a line"));
    cr_assert_str_empty(note_of(game));
}

Test(losses, all_comes_to_rest_in_real_time)
{
    struct pty *game = drag_in_yard(YARD_GAME, DOG FLOOR ABOVE, ASIDE);
    cr_assert(pty_shows(game, "STUNG after"));
    cr_assert(pty_rests(game));
}

Test(wins, say_what_became_of_a_line_that_is_gone)
{
#define LEDGE "countdown: 3\nterrain: [box: [0, 640, 500, 64]]\ndogs: [at: [300, 596]]\n" NO_BEES
    static const struct {
        const char *pieces, *sentence;
    } wins[] = {{LEDGE, "Your line fell, but you won."},
                {LEDGE "hazards: [{kind: lava, box: [500, 660, 780, 44]}]\n",
                 "Your line burnt, but you won."}};
    for (size_t i = 0; i < COUNT_OF(wins); i++) {
        struct pty *game = drag_in_yard(YARD_MANUAL, wins[i].pieces, "55,10 65,10");
        pty_type(game, ">>>>");
        cr_expect(pty_shows(game, "SAVED") && pty_shows(game, wins[i].sentence));
        pty_quit(game);
    }
}
