/* Each bad file gets its place, its cause and a fix from the real program. */
#include "reading.h"

struct refusal {
    const char *text, *place, *words;
};

static void expect_each(const struct refusal *cases, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        scratch_write("l.yaml", cases[i].text);
        expect_refused(shell("savethedog show l.yaml --json"), cases[i].place, cases[i].words);
    }
}

Test(refusals, keys)
{
    static const struct refusal cases[] = {
        {LEAST "contdown: 5", "6:1",
         "unknown key 'contdown' in the level; did you mean 'countdown'?"},
        {LEAST "    bess: 5", "6:5", "did you mean 'bees'?"},
        {LEAST "tuning:\n  speed: 5", "7:3", "did you mean 'bee_speed'?"},
        {LEAST "gravity: 5", "6:1", "indent it under 'tuning:'"},
        {LEAST "    bee_mass: 5", "6:5", "indent it under 'tuning:'"},
        {LEAST "    tuning: {gravity: 5}", "6:23", "move it to the level's tuning"},
        {LEAST "zones: [{box: [0, 0, 50, 50], push_x: 1}]", "6:31", "did you mean 'kind: wind'?"},
        {LEAST "    kind: scot", "6:11", "did you mean 'scout'?"},
        {LEAST "    kind: rammers", "6:11", "did you mean 'rammer'?"},
        {LEAST "    kind: hornet", "6:11", "use one of worker, rammer, scout, lifter"},
        {LEAST "zones: [kind: gravity well]", "6:15", "did you mean 'well'?"},
        {LEAST "zones: [kind: no drawing]", "6:15", "no_draw"},
        {LEAST "    colour: red", "6:5", "use one of at, kind, tuning, bees, opens"},
        {LEAST "nmae: Yard", "6:1", "did you mean 'name'?"},
        {LEAST "tuning: {anger: 1}", "6:10", "'man savethedog-level' lists them all"},
        {LEAST "terrain: [{kind: lava}]", "6:18", "move this entry to 'hazards:'"},
        {LEAST "ink: 100\nINK: 200", "7:1", "repeated key 'ink' in the level; keep only one"},
        {LEAST "    at: [9, 9]", "6:5", "repeated key 'at'"},
        {LEAST "terrain: [{kind: ice}]", "6:11", "needs exactly one 'box' or"},
        {LEAST "\"ink\\0\": 100", "6:1", "unknown key 'ink?'"},
        {"", "1:1", "the file is empty; a level needs"},
        {"dogs: []", "1:1", "start the file with 'format: 1'"},
        {"novelty: 1\nformat: 2", "2:9", "upgrade"},
        {"format: 1\ndogs: [{at: [9, 9]}]", "1:1", "no hives; add"},
        {"format: 1\nhives: [{at: [9, 9]}]", "1:1", "no dogs; add"},
    };
    expect_each(cases, COUNT_OF(cases));
}

Test(refusals, syntax)
{
    static const struct refusal cases[] = {
        {LEAST "tuning:\n\tgravity: 5", "7:1", "a tab is used as indentation; indent with spaces"},
        {LEAST "    bees: 5\n  \topens: 1", "7:3", "a tab"},
        {LEAST "  -\tat: [9, 9]", "6:4", "a tab"},
        {"format: 1\rdogs:\r\t- at: [9, 9]", "3:1", "a tab"},
        {"format: 1\r\nname: é\rtip: é\001", "3:7", "control characters are not allowed; save"},
        {LEAST "name: caf\xe9 au lait", "6:11", "save the file as plain UTF-8"},
        {LEAST "ink:100\n", "6:1", "with a space after the colon"},
        {LEAST "tuning: {gravity:5}", "6:10", "needs a space after its colon"},
        {LEAST "tip: Hint: draw", "6:10", "put text that holds a colon in quotes"},
        {LEAST "tip: !Hi there", "6:6", "in quotes"},
        {LEAST "tip: [draw]", "6:6", "put it in quotes"},
        {LEAST "stars: [9, 8\nink: 100", "7:4", "starts on line 6; check its brackets"},
        {LEAST "ink:\u00a0100\n", "6:5", "no-break space"},
        {"format:\u00a01\ndogs: []\n", "1:8", "no-break space"},
        {LEAST "  - at:\u00a0[9, 9]\n\n    bees: 3\n", "6:8", "no-break space"},
        {LEAST "  - at:\u00a0[9, 9]\n", "6:5", "no-break space"},
        {LEAST "  - at: [9,\u202f9]\n", "6:12", "narrow no-break space"},
        {LEAST "    kind: scout\u00a0\n", "6:11", "no-break space"},
        {LEAST "name:\u3000Yard\n", "6:6", "full-width space"},
        {LEAST "tip: Attention\u00a0: les abeilles", "6:16", "holds a colon in quotes"},
        {"// mine\n{\"format\":1}", "1:1", "'//' starts no comment"},
        {LEAST "  - at: [9, 9, 9]", "6:9", "found 3; give no more"},
        {LEAST "  - at: [9]", "6:9", "found 1; give them all"},
        {LEAST "    <<: 5", "6:5", "as in '<<: *anchor'"},
        {LEAST "    <<: *hive", "6:9", "no anchor above has this name"},
        {LEAST "ink: 100\u00a0", "6:6", "no-break space"},
        {LEAST "\u00a0\u00a0\u00a0\u00a0bees: 5", "6:1", "no-break space"},
        {"```yaml\n" LEAST "```", "1:1", "delete this line"},
        {LEAST "---\n" LEAST, "7:1", "keep one level to a file"},
        {LEAST "terrain:\n  box: [0, 0, 50, 50]", "7:3", "start each entry with '- '"},
        {LEAST "  - at: 9, 9", "6:9", "in square brackets"},
        {LEAST "tuning: &a {gravity: *a}", "6:9", "must be a single number"},
        {LEAST "name: \"\\ud83d alone\"", "6:10", "invalid Unicode"},
        {"{\"name\": \"\\ud83d\\udc1d\", \"inc\": 1}", "1:26", "did you mean 'ink'?"},
    };
    expect_each(cases, COUNT_OF(cases));
}

Test(refusals, a_decimal_comma_anywhere)
{
    static const struct refusal cases[] = {
        {LEAST "countdown: 7,5", "6:12", "use a decimal point"},
        {LEAST "countdown: '7,5'", "6:12", "use a decimal point"},
        {LEAST "ink: 1,100", "6:6", "no thousands separator"},
        {LEAST "    opens: 0,5", "6:12", "use a decimal point"},
        {LEAST "tuning:\n  bee_mass: 1,5", "7:13", "use a decimal point"},
        {LEAST "tuning: {bee_mass: 1,5, gravity: 9}", "6:22", "use a decimal point"},
        {LEAST "  - {at: [9, 9], opens: 0,5}", "6:27", "use a decimal point"},
        {LEAST "  - at: [9,5, 9]", "6:9", "a decimal comma must be a point"},
        {LEAST "  - at: ['9,5', 9]", "6:10", "use a decimal point"},
        {LEAST "stars: [900, 700,5]", "6:8", "a decimal comma must be a point"},
        {LEAST "terrain: [box: [0, 0, 50,5, 50]]", "6:16", "a decimal comma must be a point"},
        {LEAST "terrain: [circle: [0, 0, 50,5]]", "6:19", "a decimal comma must be a point"},
        {LEAST "terrain: [polygon: [[0, 0], [0,5, 9]]]", "6:29", "a decimal comma must be a point"},
        {LEAST "solution: [[0, 0], [9, 9,5]]", "6:20", "a decimal comma must be a point"},
    };
    expect_each(cases, COUNT_OF(cases));
}

Test(refusals, numbers)
{
    static const struct refusal cases[] = {
        {LEAST "countdown: 0", "6:12", "out of range; use 0.1 to 600"},
        {LEAST "    bees: -1", "6:11", "out of range"},
        {LEAST "    bees: 2.5", "6:11", "whole number"},
        {LEAST "  - at: [9, 1e9]", "6:13", "out of range"},
        {LEAST "countdown: 10s", "6:12", "must be a number, such as 10, not '10s'"},
        {LEAST "countdown: nan", "6:12", "must be a number"},
        {LEAST "countdown: 1e999", "6:12", "must be a number"},
        {LEAST "countdown: 0x10", "6:12", "must be a number"},
        {LEAST "countdown:", "6:11", "must be a number"},
        {LEAST "stars: [700, 900]", "6:8", "write stars: [900, 700]"},
    };
    expect_each(cases, COUNT_OF(cases));
}

Test(refusals, every_tunable_is_taken_at_its_ends_and_refused_beyond_them)
{
    for (size_t i = 0; i < TUNE_COUNT; i++) {
        const struct level_number *row = &tuning_table[i];
        const double values[] = {row->least, row->most, row->least - 1, row->most + 1};
        for (size_t k = 0; k < COUNT_OF(values); k++) {
            struct error error;
            char *text = memory_printf(LEAST "tuning: {%s: %g}", row->key, values[k]);
            struct level *level = level_parse(text, strlen(text), "l", &error);
            if (k < 2) {
                cr_assert_not_null(level, "%s", text);
                cr_expect_eq(level->tuning.value[i], values[k], "%s", text);
            } else {
                cr_assert_null(level, "%s", text);
                cr_expect_not_null(strstr(error.message, "out of range"), "%s", text);
            }
            level_destroy(level);
            free(text);
        }
    }
}

#define PORTAL(x) "\n  - {kind: portal, circle: [" #x ", 100, 30]}"

Test(refusals, geometry)
{
    static const struct refusal cases[] = {
        {LEAST "terrain: [box: [0, 600, 1280, 64]]", "3:5", "this dog is inside terrain; it is"},
        {LEAST "terrain: [box: [400, 400, 500, 300]]", "3:5", "this dog is inside terrain"},
        {LEAST "terrain: [circle: [240, 240, 50]]", "5:5", "this hive is inside terrain; move"},
        {LEAST "hazards: [{kind: lava, box: [0, 600, 900, 64]}]", "3:5", "inside the lava"},
        {"format: 1\nhives: [at: [9, 9]]\ndogs:\n- at: [640, 596]\n- at: [660, 596]", "5:3",
         "overlaps a dog"},
        {LEAST "  - at: [1281, 9]", "6:5", "outside the world; x runs from 0 to 1280"},
        {LEAST "props:\n  - box: [0, 0, 64, 64]\n  - box: [32, 32, 64, 64]", "7:5",
         "this crate is inside the crate; move"},
        {LEAST "props:\n  - box: [0, 0, 200, 200]\n  - {kind: bomb, circle: [99, 99, 9]}", "7:5",
         "inside the bomb"},
        {LEAST "props:" PORTAL(100), "7:5", "exactly two portals must have pair: 1"},
        {LEAST "props:" PORTAL(100) PORTAL(300) PORTAL(500), "7:5", "exactly two portals"},
        {LEAST "terrain: [box: [0, 0, 100, 2]]", "6:11", "too thin; make it at least 16"},
        {LEAST "terrain: [polygon: [[0, 0], [99, 99], [99, 0], [0, 99]]]", "6:11",
         "crosses itself"},
        {LEAST "terrain: [polygon: [[0, 0], [50, 50], [99, 99]]]", "6:11", "too thin"},
        {LEAST "terrain: [polygon: [[0, 0], [9, 9], [0, 0]]]", "6:20", "3 different corners"},
    };
    expect_each(cases, COUNT_OF(cases));
}

Test(refusals, ropes_and_figures)
{
    static const struct refusal cases[] = {
        {LEAST "props: [{kind: rope, line: [9, 9, 9, 99]}]", "6:28", "the knot, then the ring"},
        {LEAST "props: [{kind: rope, line: [9, 9]}]", "6:28", "a line is two points"},
        {LEAST "props: [{kind: rope, line: [[9, 9], [9, 99], [9, 199]]}]", "6:28", "two points"},
        {LEAST "props: [{kind: rope}]", "6:9", "needs exactly one 'line'"},
        {LEAST "props: [{kind: rope, line: [[9, 9], [9, 9]]}]", "6:9", "rope is too short"},
        {LEAST "props: [{kind: rope, line: [[9, -9], [9, 99]]}]", "6:9", "9, -9 is outside"},
        {LEAST "props: [{kind: rope, line: [[620, 576], [670, 606]]}]", "6:9", "lie on one dog"},
        {LEAST "props: [{kind: balloon, at: [640, 540]}]", "3:5", "inside the balloon"},
        {LEAST "props: [{kind: flower, at: [99, 620]}]\nterrain: [box: [0, 640, 300, 64]]", "6:9",
         "put its centre 40 above the ground"},
        {LEAST "props: [{kind: bone, at: [99, 660]}]\nterrain: [box: [0, 640, 300, 64]]", "6:9",
         "this bone is inside terrain"},
        {"format: 1\nhives: [at: [9, 9]]\nprops: [{kind: bomb, circle: [640, 609, 8]}]\n"
         "dogs: [{kind: walker, at: [640, 596]}]",
         "4:8", "inside the bomb"},
    };
    expect_each(cases, COUNT_OF(cases));
}
