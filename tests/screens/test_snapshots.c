/* Every screen under the manual clock: as it was kept, and the same however the input arrives. */
#include <criterion/criterion.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "savethedog/base/memory.h"
#include "savethedog/base/random.h"
#include "savethedog/sim/replay.h"
#include "support/lab_fixture.h"
#include "support/pty_log.h"
#include "support/pty_snapshot.h"
#include "support/sanitized.h"
#include "support/yard.h"

#define SNAPSHOTS SOURCE_ROOT "/tests/screens/snapshots/"
#define text_of(...) ((char *)keep_until_exit(memory_printf(__VA_ARGS__)))

#define PRESS(cell) "\033[<0;" cell "M"
#define MOVE(cell) "\033[<32;" cell "M"
#define LET_GO(cell) "\033[<0;" cell "m"
#define HELD_SHELTER PRESS("33;22") MOVE("33;16") MOVE("48;16")
#define SHELTER HELD_SHELTER MOVE("48;22") LET_GO("48;22")
#define USELESS PRESS("5;20") MOVE("12;20") LET_GO("12;20")
#define DOWN_2 PTY_DOWN PTY_DOWN

struct visit {
    const char *screen; /* as the log names it */
    const char *words;  /* of the command */
    const char *input;
    int columns, rows;
};

enum delivery { AT_ONCE, KEY_BY_KEY, IN_PIECES };

#define LONG_PAUSE 0.3 /* seconds; longer than any gap that means something on the real clock */
#define SHORT_PAUSE 0.002
enum { LONGEST_PIECE = 5 };

static void send_key_by_key(struct pty *game, const char *input)
{
    for (size_t size; *input != '\0'; input += size) {
        size = *input == '\033' ? 3 + strspn(input + 2, "0123456789;<") : 1;
        pty_type(game, "%.*s", (int)size, input);
        cr_assert(pty_settle(game));
    }
}

/* No piece ends in ESC, which by itself is the Esc key. The last byte comes after a long pause. */
static void send_in_pieces(struct pty *game, const char *input)
{
    game->def.mute = true; /* a terminal would not put an answer in the middle of a report */
    for (size_t left = strlen(input), size; left > 0; input += size, left -= size) {
        size = left > LONGEST_PIECE + 1 ? 1 + hash_word(1, left) % LONGEST_PIECE : 1;
        size += input[size - 1] == '\033';
        pty_pass(game, size == left ? LONG_PAUSE : SHORT_PAUSE);
        pty_type(game, "%.*s", (int)size, input);
    }
}

static const char *take_snapshot(const struct visit *visit, enum delivery delivery)
{
    shell("rm -rf state pack; mkdir pack; cp " SHELTER_REPLAY " .");
    yard_write("yard.yaml", "Yard", 2);
    yard_write("pack/a.yaml", "Yard", 1);
    yard_write("pack/b.yaml", "Garden", 2);
    if (strstr(visit->words, "trace.jsonl") != NULL)
        shell("savethedog sim shelter.yaml --trace trace.jsonl");
    struct pty *game = pty_start(text_of("savethedog %s --clock manual", visit->words),
                                 .columns = visit->columns, .rows = visit->rows, .logged = true);
    cr_assert(pty_settle(game));
    if (delivery == AT_ONCE)
        pty_type(game, "%s", visit->input);
    else if (delivery == KEY_BY_KEY)
        send_key_by_key(game, visit->input);
    else
        send_in_pieces(game, visit->input);
    const char *screen = pty_screen_name(game);
    cr_assert_str_eq(screen, visit->screen, "on %s:\n%s", screen, pty_screen(game));
    const char *snapshot = keep_until_exit(pty_snapshot(game));
    pty_hang_up(game);
    pty_exit_status(game);
    return snapshot;
}

static void expect_same(const char *wanted, const char *found, const char *complaint)
{
    if (strcmp(wanted, found) == 0)
        return;
    scratch_write("wanted", wanted);
    scratch_write("found", found);
    fputs(shell("diff wanted found | head -n 40").out, stderr);
    cr_expect_fail("%s", complaint);
}

static void check_screen(const char *name, struct visit visit)
{
    const char *snapshot = take_snapshot(&visit, AT_ONCE);
    if (!SANITIZED) { /* the plain build compares the three ways, in a third of the time */
        expect_same(snapshot, take_snapshot(&visit, KEY_BY_KEY),
                    "it differs when typed key by key");
        expect_same(snapshot, take_snapshot(&visit, IN_PIECES), "it differs when typed in pieces");
    }

    sim_silence_engine();
    const char *path = text_of(SNAPSHOTS "%s.txt", name);
    const char *engine = text_of("engine %016" PRIx64 "\n", sim_engine_fingerprint());
    const char *whole = text_of("screen %s\n%s%s", visit.screen, snapshot, engine);
    if (getenv("RENEW_SNAPSHOTS") != NULL)
        scratch_write(path, whole);
    const char *kept = scratch_read(path);
    cr_assert_not_null(kept, "%s is missing; run tests/screens/renew", path);
    /* Under another build of the physics library, bees fly slightly otherwise. */
    if (strstr(kept, engine) != NULL)
        expect_same(kept, whole, "it has changed; if that is meant, run tests/screens/renew");
}

#define SNAPSHOT(name, ...)                                                                        \
    Test(snapshots, name)                                                                          \
    {                                                                                              \
        check_screen(#name, (struct visit){__VA_ARGS__});                                          \
    }
#define AT_80X24 80, 24

SNAPSHOT(title, "title", "", PTY_DOWN, AT_80X24)
SNAPSHOT(story, "story", "", PTY_DOWN PTY_ENTER "o>", AT_80X24)
SNAPSHOT(map, "map", "", PTY_DOWN PTY_ENTER PTY_RIGHT ">", AT_80X24)
SNAPSHOT(daily, "daily", "", DOWN_2 PTY_ENTER PTY_LEFT, AT_80X24)
SNAPSHOT(endless, "endless", "", DOWN_2 PTY_DOWN PTY_ENTER ">", AT_80X24)
SNAPSHOT(kennel, "kennel", "", DOWN_2 DOWN_2 PTY_ENTER PTY_DOWN, AT_80X24)
SNAPSHOT(settings, "settings", "", DOWN_2 DOWN_2 DOWN_2 PTY_DOWN PTY_ENTER, AT_80X24)
SNAPSHOT(code, "code", "", "dog1:abq", AT_80X24)
SNAPSHOT(code_refused, "code", "", "dog2:abcdefghq", AT_80X24)
SNAPSHOT(drawing, "play", "play yard.yaml", "tt" HELD_SHELTER "...", AT_80X24)
SNAPSHOT(round, "play", "play 1", SHELTER ">>..", AT_80X24)
SNAPSHOT(round_24_bit, "play", "play 1 --colours 24bit", USELESS ">", 60, 18)
SNAPSHOT(round_plain, "play", "play 1 --colours none --glyphs ascii", SHELTER ">>", AT_80X24)
SNAPSHOT(won, "play", "play yard.yaml", SHELTER PTY_END ">", AT_80X24)
SNAPSHOT(lost, "play", "play yard.yaml", USELESS PTY_END ">", AT_80X24)
SNAPSHOT(adjusting, "play", "play yard.yaml", USELESS PTY_END "a\t" PTY_UP, AT_80X24)
SNAPSHOT(introduction, "introduction", "play cork", ">.", AT_80X24)
SNAPSHOT(help, "help", "play 1", "?" PTY_DOWN, AT_80X24)
SNAPSHOT(scene, "scene", "play cork", PTY_ESCAPE "?1>", AT_80X24)
SNAPSHOT(ending, "ending", "play pack", SHELTER PTY_END "n" SHELTER PTY_END "n>", AT_80X24)
SNAPSHOT(watch, "watch", "replay shelter.yaml", ">>.", AT_80X24)
SNAPSHOT(editor, "editor", "edit yard.yaml", "\t" PTY_LEFT PTY_LEFT "u", AT_80X24)
SNAPSHOT(editor_checked, "editor", "edit yard.yaml", "c.", AT_80X24)
SNAPSHOT(palette, "palette", "edit yard.yaml", "a" PTY_DOWN, AT_80X24)
SNAPSHOT(form, "form", "edit yard.yaml", "o" PTY_DOWN, AT_80X24)
SNAPSHOT(prompt, "prompt", "edit yard.yaml", "Sa.b", AT_80X24)
SNAPSHOT(question, "question", "edit yard.yaml", "\tdq", AT_80X24)
SNAPSHOT(lab, "lab", "lab shelter.yaml --tick 100", "\t >..", 100, 30)
SNAPSHOT(lab_trace, "lab", "lab trace.jsonl --tick 100", "\t>.", AT_80X24)
SNAPSHOT(tuning, "tuning", "lab shelter.yaml --tick 100", "t" PTY_RIGHT ".", AT_80X24)
SNAPSHOT(worst, "worst", "lab shelter.yaml", "w" PTY_DOWN, AT_80X24)
SNAPSHOT(redraw, "redraw", "lab shelter.yaml", "d" PRESS("20;15") MOVE("25;12"), AT_80X24)
SNAPSHOT(aquarium, "aquarium", "tank", "f>\t>.", AT_80X24)

Test(snapshots, every_screen_has_one)
{
    /* Under this clock work ends before the next frame, so nobody waits, and no kiosk opens. */
    struct outcome missing = shell(
        "grep -rho '\\.id = \"[a-z]*\"' '" SOURCE_ROOT "/src' | cut -d'\"' -f2 | sort -u >all &&"
        "test -s all && cat '" SNAPSHOTS "'* | sed -n 's/^screen //p' | sort -u | comm -23 all -");
    cr_assert_str_eq(missing.out, "board\nwaiting\n");
}
