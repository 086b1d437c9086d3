/* What is said and shown of each topic. tests/game/test_scenes.c proves every sentence. */
#include "topics.h"

#define FLOOR "{box: [0, 672, 1280, 32]}"
/* A level needs a hive. These are empty and out of sight, and turn the dog to the left or right. */
#define NO_BEES "hives: [{at: [60, 60], bees: 0}]\n"
#define NO_BEES_AT_RIGHT "hives: [{at: [1220, 60], bees: 0}]\n"

// clang-format off
const struct topic topics[TOPIC_COUNT] = {
    [KIND_DOG] = {"The dog", "One sting, and the round is lost.",
        "Falling out of the world loses it too.",
        "countdown: 4\n"
        "dogs: [at: [816, 628]]\n"
        "hives: [{at: [400, 464], bees: 1}]\n"
        "terrain: [" FLOOR "]\n"},

    [KIND_GROUND] = {"Ground", "Your line falls when you let go, and the ground holds it up.", NULL,
        "countdown: 1.5\n"
        "dogs: [at: [640, 628]]\n" NO_BEES
        "terrain: [" FLOOR "]\n"
        "solution: [[512, 560], [544, 416], [736, 416], [768, 560]]\n"},

    [KIND_ICE] = {"Ice", "Ice has no grip: your line slides off the gentlest slope.", NULL,
        "countdown: 2.6\n"
        "dogs: [at: [336, 532]]\n" NO_BEES_AT_RIGHT
        "terrain: [{box: [0, 576, 416, 128]},\n"
        "  {kind: ice, polygon: [[416, 576], [1280, 688], [1280, 704], [416, 704]]}]\n"
        "solution: [[448, 560], [472, 464], [584, 478], [592, 580]]\n"},

    [KIND_GLASS] = {"Glass", "Glass bears a light load, and breaks under a heavy one.", NULL,
        "countdown: 2\n"
        "dogs: [at: [448, 500]]\n" NO_BEES_AT_RIGHT
        "terrain: [" FLOOR ", {box: [256, 544, 64, 128]}, {box: [576, 544, 128, 128]},\n"
        "  {box: [960, 544, 64, 128]},\n"
        "  {kind: glass, box: [320, 544, 256, 32]}, {kind: glass, box: [704, 544, 256, 32]}]\n"
        "props: [{kind: boulder, circle: [832, 408, 48]}]\n"},

    [KIND_WORKER_HIVE] = {"Bees", "Bees feel along your line, and find a gap if you leave one.", "They go for the nearest dog. Their hive is not solid.",
        "countdown: 7\n"
        "dogs: [at: [624, 628]]\n"
        "hives: [{at: [400, 416], bees: 4}]\n"
        "terrain: [" FLOOR ", {box: [672, 528, 96, 24]}]\n"
        "solution: [[496, 680], [496, 520], [744, 520]]\n"},

    [KIND_RAMMER_HIVE] = {"Rammers", "Rammers back off and charge, and shove harder than other bees.",
        NULL,
        "countdown: 5\n"
        "dogs: [at: [752, 628]]\n"
        "hives: [{kind: rammer, at: [320, 560], bees: 6, strength: 6}]\n"
        "terrain: [" FLOOR "]\n"
        "solution: [[544, 680], [560, 544], [816, 544], [832, 680]]\n"},

    [KIND_SCOUT_HIVE] = {"Scouts", "Scouts know the way round, and take it at once.", NULL,
        "countdown: 7\n"
        "dogs: [at: [800, 628]]\n"
        "hives: [{kind: scout, at: [480, 608], bees: 4}]\n"
        "terrain: [" FLOOR ", {box: [608, 480, 48, 192]}, {box: [448, 480, 160, 32]}]\n"},

    [KIND_LIFTER_HIVE] = {"Lifters", "Lifters take hold of an end of your line, and heave it up.", NULL,
        "countdown: 5\n"
        "dogs: [at: [704, 628]]\n"
        "hives: [{kind: lifter, at: [336, 528], bees: 4}]\n"
        "terrain: [" FLOOR "]\n"
        "solution: [[576, 680], [600, 528], [808, 528], [832, 680]]\n"},

    [KIND_NO_DRAW] = {"No drawing", "The pen cannot go in here, but your line can fall in.", NULL,
        "countdown: 1.5\n"
        "dogs: [at: [640, 628]]\n" NO_BEES
        "terrain: [" FLOOR "]\n"
        "zones: [{kind: no_draw, box: [448, 544, 384, 128]}]\n"
        "solution: [[520, 528], [544, 384], [736, 384], [760, 528], [768, 624]]\n"},

    [KIND_WIND] = {"Wind", "Wind carries your line along with it.", "It pushes dogs, bees and all else.",
        "countdown: 2.2\n"
        "dogs: [at: [944, 628]]\n" NO_BEES
        "terrain: [" FLOOR "]\n"
        "zones: [{kind: wind, box: [256, 352, 512, 320], push_x: 900}]\n"
        "solution: [[320, 480], [336, 400], [416, 400], [432, 480]]\n"},

    [KIND_WELL] = {"Gravity well", "A well pulls your line towards its middle, even upwards.",
        "It pulls dogs, bees and all else.",
        "countdown: 3\n"
        "dogs: [at: [912, 628]]\n" NO_BEES
        "terrain: [" FLOOR "]\n"
        "zones: [{kind: well, circle: [576, 480, 208], pull: 4000}]\n"
        "solution: [[464, 560], [496, 592], [560, 592]]\n"},

    [KIND_SPIKES] = {"Spikes", "Your line can stand on spikes, but a dog cannot.", NULL,
        "countdown: 3\n"
        "dogs: [at: [800, 408]]\n" NO_BEES
        "terrain: [" FLOOR "]\n"
        "hazards: [{kind: spikes, box: [352, 640, 576, 32]}]\n"
        "solution: [[416, 608], [432, 512], [560, 512], [576, 608]]\n"
        "tuning: {gravity: 400}\n"},

    [KIND_WATER] = {"Water", "Your line floats, and as a boat it keeps a dog dry.",
        "A dog in the water is lost. Bees cannot dive.",
        "countdown: 3\n"
        "dogs: [at: [640, 452]]\n" NO_BEES
        "terrain: [" FLOOR ", {box: [0, 512, 336, 160]}, {box: [944, 512, 336, 160]}]\n"
        "hazards: [{kind: water, box: [336, 544, 608, 128]}]\n"
        "solution: [[480, 400], [528, 520], [752, 520], [800, 400]]\n"},

    [KIND_LAVA] = {"Lava", "One touch of lava burns up your whole line.",
        "It burns dogs, bees and all else.",
        "countdown: 1.6\n"
        "dogs: [at: [560, 596]]\n" NO_BEES_AT_RIGHT
        "terrain: [" FLOOR ", {box: [0, 640, 672, 32]}, {box: [928, 640, 352, 32]}]\n"
        "hazards: [{kind: lava, box: [672, 640, 256, 32]}]\n"
        "solution: [[432, 512], [464, 384], [704, 384], [736, 528]]\n"},

    [KIND_ZAPPER] = {"Zapper", "A zapper kills the bees that fly into it.", "It hurts a dog too. Your line passes through it.",
        "countdown: 3.5\n"
        "dogs: [at: [880, 628]]\n"
        "hives: [{at: [352, 528], bees: 4, tuning: {spawn_seconds: 0.5}}]\n"
        "terrain: [" FLOOR "]\n"
        "hazards: [{kind: zapper, box: [640, 448, 48, 224]}]\n"},

    [KIND_CRATE] = {"Crate", "A crate or a plank is loose: it falls, and your line can rest on it.", "It can be pushed.",
        "countdown: 2.2\n"
        "dogs: [at: [368, 628]]\n" NO_BEES_AT_RIGHT
        "terrain: [" FLOOR "]\n"
        "props: [{kind: crate, box: [720, 400, 128, 128]}, {kind: crate, box: [544, 544, 128, 128]}]\n"
        "solution: [[520, 480], [690, 480]]\n"},

    [KIND_BOULDER] = {"Boulder", "A boulder rolls downhill, and shoves your line aside.", "It does not hurt a dog. A dark one is heavy.",
        "countdown: 2.6\n"
        "dogs: [at: [320, 468]]\n" NO_BEES_AT_RIGHT
        "terrain: [{polygon: [[0, 512], [400, 512], [720, 672], [1280, 672], [1280, 704], [0, 704]]}]\n"
        "props: [{kind: boulder, circle: [456, 480, 48]}]\n"
        "solution: [[736, 680], [752, 576], [816, 576], [832, 680]]\n"},

    [KIND_SEESAW] = {"Seesaw", "A seesaw tips towards the heavier side.", NULL,
        "countdown: 2.2\n"
        "dogs: [at: [480, 548]]\n" NO_BEES_AT_RIGHT
        "terrain: [" FLOOR "]\n"
        "props: [{kind: seesaw, box: [384, 592, 512, 24]},\n"
        "  {kind: crate, box: [752, 400, 96, 96], mass: 9}]\n"},

    [KIND_SPINNER] = {"Spinner", "A spinner keeps turning, and sweeps your line away.", NULL,
        "countdown: 3\n"
        "dogs: [at: [336, 628]]\n" NO_BEES_AT_RIGHT
        "terrain: [" FLOOR "]\n"
        "props: [{kind: spinner, box: [480, 516, 256, 24], speed: 2}]\n"
        "solution: [[592, 496], [608, 432], [688, 432], [704, 496]]\n"},

    [KIND_BOMB] = {"Bomb", "When its fuse runs out, a bomb blows away what is near.",
        "It kills bees and hurts a dog close by. A line between them shields from that, but not from the shove.",
        "countdown: 3.2\n"
        "dogs: [at: [336, 628]]\n" NO_BEES_AT_RIGHT
        "terrain: [" FLOOR "]\n"
        "props: [{kind: bomb, circle: [672, 640, 32], fuse: 1.5, reach: 260},\n"
        "  {kind: crate, box: [816, 608, 64, 64]}]\n"
        "solution: [[592, 680], [608, 560], [752, 560], [768, 680]]\n"},

    [KIND_PORTAL] = {"Portal", "Bees fly into one portal and out of its twin, as a short cut.",
        "They use it only while it is the shorter way to the dog. Nothing else goes through.",
        "countdown: 5\n"
        "dogs: [at: [944, 628]]\n"
        "hives: [{at: [320, 432], bees: 4, tuning: {spawn_seconds: 0.35}}]\n"
        "terrain: [" FLOOR ", {box: [608, 0, 64, 672]}]\n"
        "props: [{kind: portal, circle: [512, 592, 40]}, {kind: portal, circle: [752, 416, 40]}]\n"},

    [KIND_WALKER] = {"Walking dog", "This dog trots on, steps onto your line, and turns back at walls.",
        "It climbs gentle slopes, pushes what is lighter than itself, and walks off any edge.",
        "countdown: 5.5\n"
        "dogs: [{kind: walker, at: [336, 532], speed: 160}]\n" NO_BEES
        "terrain: [{box: [0, 576, 480, 128]}, {box: [688, 576, 592, 128]}, {box: [912, 416, 64, 160]}]\n"
        "solution: [[448, 544], [720, 544]]\n"},

    [KIND_BONE] = {"Bone", "Get the dog to the bone, unharmed, before the time runs out.",
        "Where there are several, every one must be fetched.",
        "goal: reach\n"
        "dogs: [{kind: walker, at: [336, 628], speed: 160}]\n" NO_BEES
        "terrain: [" FLOOR ", {box: [736, 544, 544, 128]}]\n"
        "props: [{kind: bone, at: [928, 512]}]\n"
        "solution: [[480, 656], [752, 520]]\n"},

    [KIND_BEAR] = {"Bear", "Bees sting the bear if they come near and see it. Lead them there.",
        "Each bee stings once. The dog must stay unharmed until the bear has had enough.",
        "goal: sting\n"
        "dogs: [at: [528, 628]]\n"
        "hives: [{at: [480, 400], bees: 6}]\n"
        "terrain: [" FLOOR "]\n"
        "props: [{kind: bear, at: [800, 608]}]\n"
        "solution: [[432, 680], [432, 472], [480, 472], [688, 680]]\n"},

    [KIND_FLOWER] = {"Flower", "A flower holds the bees that see it, until its nectar is gone.",
        "It can be pushed. Covered, it draws none, and keeps its nectar.",
        "countdown: 7\n"
        "dogs: [at: [912, 628]]\n"
        "hives: [{at: [336, 432], bees: 4}]\n"
        "terrain: [" FLOOR "]\n"
        "props: [{kind: flower, at: [560, 632], seconds: 2.5}]\n"},

    [KIND_NAIL] = {"Nail", "A line drawn through a nail hangs on it, and turns.",
        "Through two nails, it is fixed.",
        "countdown: 3\n"
        "dogs: [at: [368, 628]]\n" NO_BEES_AT_RIGHT
        "terrain: [" FLOOR "]\n"
        "props: [{kind: nail, at: [672, 448]}]\n"
        "solution: [[624, 448], [864, 448]]\n"},

    [KIND_ROPE] = {"Rope", "A line drawn through a rope's ring is tied to it.",
        "A rope also holds the dog or the thing that it ends on. It is in nobody's way.",
        "countdown: 3\n"
        "dogs: [at: [368, 628]]\n" NO_BEES_AT_RIGHT
        "terrain: [" FLOOR "]\n"
        "props: [{kind: rope, line: [[672, 384], [784, 480]]}]\n"
        "solution: [[704, 544], [784, 480], [864, 544]]\n"},

    [KIND_BALLOON] = {"Balloon", "A balloon lifts a line that is drawn through its ring.",
        "It also lifts what it is tied to. Spikes, lava, zappers and blasts pop it.",
        "countdown: 1.4\n"
        "dogs: [at: [400, 628]]\n" NO_BEES_AT_RIGHT
        "terrain: [" FLOOR "]\n"
        "props: [{kind: balloon, at: [704, 496], string: 96, lift: 4}]\n"
        "solution: [[624, 656], [704, 592], [784, 656]]\n"},

    [KIND_SPRING] = {"Spring pad", "A spring pad throws whatever lands on it.",
        "It throws dogs, your line and all else, but not bees.",
        "countdown: 2.4\n"
        "dogs: [at: [336, 628]]\n" NO_BEES_AT_RIGHT
        "terrain: [" FLOOR "]\n"
        "props: [{kind: spring, box: [464, 640, 128, 32], speed: 650, tilt: 20}]\n"
        "solution: [[480, 528], [496, 464], [560, 464], [576, 528]]\n"},

    [TOPIC_MEETING] = {"Two friends", "Bring two dogs together, unharmed, before the time runs out.", NULL,
        "goal: reach\n"
        "dogs: [{kind: walker, at: [352, 532], speed: 160}, at: [896, 532]]\n" NO_BEES
        "terrain: [{box: [0, 576, 512, 128]}, {box: [720, 576, 560, 128]}]\n"
        "solution: [[480, 544], [752, 544]]\n"},

    [TOPIC_PEG] = {"Peg", "A peg is solid and never moves: your line can hang on it.", NULL,
        "countdown: 2.5\n"
        "dogs: [at: [400, 628]]\n" NO_BEES_AT_RIGHT
        "terrain: [" FLOOR ", {circle: [696, 496, 24]}]\n"
        "solution: [[616, 544], [664, 400], [728, 400], [776, 544]]\n"},

    [TOPIC_OWN_MIX] = {"Odd habits", "Some hives fly in a way of their own. These bees circle the dog.",
        NULL,
        "countdown: 5.5\n"
        "dogs: [at: [672, 516]]\n"
        "hives: [{at: [320, 528], bees: 4, tuning: {seek_weight: 0, probe_weight: 0,\n"
        "  wander_weight: 0, orbit_weight: 1, standoff: 136, stuck_seconds: 60, spawn_seconds: 0.6}}]\n"
        "terrain: [{box: [624, 560, 96, 32]}]\n"},

    [TOPIC_LATE_HIVE] = {"Late hive", "A late hive keeps its bees in for a while, then lets them out.",
        NULL,
        "countdown: 4.5\n"
        "dogs: [at: [768, 628]]\n"
        "hives: [{at: [400, 496], bees: 3, opens: 2}]\n"
        "terrain: [" FLOOR "]\n"
        "solution: [[640, 680], [664, 528], [872, 528], [896, 680]]\n"},

    [TOPIC_MID_AIR] = {"In mid-air", "A dog in mid-air drops when you let go, and your line can catch it.",
        "Red arrows mark a drop with no bottom.",
        "countdown: 1.6\n"
        "dogs: [at: [640, 416]]\n" NO_BEES
        "terrain: [{box: [0, 608, 496, 96]}, {box: [784, 608, 496, 96]}]\n"
        "solution: [[432, 592], [512, 592], [560, 656], [720, 656], [768, 592], [848, 592]]\n"},
};
// clang-format on
