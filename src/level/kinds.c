/* What a level can hold. The reader, the writer, the editor and the manual's test go by these. */
#include "savethedog/level/piece.h"

#define POINT (1U << SHAPE_POINT)
#define BOX (1U << SHAPE_BOX)
#define CIRCLE (1U << SHAPE_CIRCLE)
#define LINE (1U << SHAPE_LINE)
#define AREA (BOX | (1U << SHAPE_POLYGON) | CIRCLE)

const char *const level_shape_keys[SHAPE_COUNT] = {"at", "box", "polygon", "circle", "line"};

const struct level_section_info level_sections[LEVEL_SECTION_COUNT] = {
    [LEVEL_DOGS] = {"dogs", 1, 16, false},        [LEVEL_TERRAIN] = {"terrain", 0, 4000, false},
    [LEVEL_HIVES] = {"hives", 1, 64, true},       [LEVEL_ZONES] = {"zones", 0, 200, false},
    [LEVEL_HAZARDS] = {"hazards", 0, 200, false}, [LEVEL_PROPS] = {"props", 0, 100, false},
};

// clang-format off
#define HIVE_NUMBERS {"bees", "bees", 0, 5000, 10, true, "How many it holds; at most bee_limit fly at once"}, \
                     {"opens", "s", 0, 600, 0, false, "When the first comes out"}
#define MASS(standard) {"mass", "mass", 0.5, 50, standard, false, "A dog weighs 5"}

const struct level_kind_info level_kinds[KIND_COUNT] = {
    [KIND_DOG] = {"dog", "Sits still, and must come to no harm",
        LEVEL_DOGS, PRESENCE_MOVING, POINT, {{0}}},
    [KIND_WALKER] = {"walker", "A dog that trots on, and turns at walls",
        LEVEL_DOGS, PRESENCE_MOVING, POINT,
        {{"speed", "units/s", -300, 300, 120, false, "To the right"},
         {"waits", "s", 0, 600, 0.5, false, "When it sets off"}}},

    [KIND_GROUND] = {"ground", "Solid and fixed; as a circle, a peg",
        LEVEL_TERRAIN, PRESENCE_FIXED, AREA, {{0}}},
    [KIND_ICE] = {"ice", "Ground with no grip",
        LEVEL_TERRAIN, PRESENCE_FIXED, AREA, {{0}}},
    [KIND_GLASS] = {"glass", "Ground that breaks under load",
        LEVEL_TERRAIN, PRESENCE_FIXED, AREA,
        {{"strength", "mass", 0.1, 100, 7, false, "The weight that it bears; a dog is 5"}}},

    [KIND_WORKER_HIVE] = {"worker", "Ordinary bees, which press towards the dog",
        LEVEL_HIVES, PRESENCE_NO_PEN, POINT, {HIVE_NUMBERS}},
    [KIND_RAMMER_HIVE] = {"rammer", "Slow bees that back off and ram",
        LEVEL_HIVES, PRESENCE_NO_PEN, POINT,
        {HIVE_NUMBERS, {"strength", "times", 1, 6, 3, false, "Their mass, in bee_mass"}}},
    [KIND_SCOUT_HIVE] = {"scout", "Bees that find the way round",
        LEVEL_HIVES, PRESENCE_NO_PEN, POINT, {HIVE_NUMBERS}},
    [KIND_LIFTER_HIVE] = {"lifter", "Bees that heave at the line's ends",
        LEVEL_HIVES, PRESENCE_NO_PEN, POINT,
        {HIVE_NUMBERS, {"strength", "times", 0, 10, 4, false, "Their lift, in ordinary pushes"}}},

    [KIND_NO_DRAW] = {"no_draw", "Keeps the pen out, and nothing else",
        LEVEL_ZONES, PRESENCE_NO_PEN, AREA, {{0}}},
    [KIND_WIND] = {"wind", "Pushes all that is in it",
        LEVEL_ZONES, PRESENCE_OPEN, AREA,
        {{"push_x", "units/s^2", -3000, 3000, 600, false, "To the right"},
         {"push_y", "units/s^2", -3000, 3000, 0, false, "Downwards"}}},
    [KIND_WELL] = {"well", "Pulls all that is in it to its centre",
        LEVEL_ZONES, PRESENCE_OPEN, CIRCLE,
        {{"pull", "units/s^2", 0, 6000, 2500, false, "Near the centre; none at the rim"}}},

    [KIND_SPIKES] = {"spikes", "Solid, and hurt a dog",
        LEVEL_HAZARDS, PRESENCE_FIXED, BOX, {{0}}},
    [KIND_WATER] = {"water", "Floats the line, props and bees; a dog needs a boat",
        LEVEL_HAZARDS, PRESENCE_OPEN, AREA, {{0}}},
    [KIND_LAVA] = {"lava", "Burns the whole line, props, bees and dogs",
        LEVEL_HAZARDS, PRESENCE_NO_PEN, AREA, {{0}}},
    [KIND_ZAPPER] = {"zapper", "Kills bees, and hurts a dog",
        LEVEL_HAZARDS, PRESENCE_OPEN, AREA, {{0}}},

    [KIND_CRATE] = {"crate", "Slides and tumbles",
        LEVEL_PROPS, PRESENCE_MOVING, BOX, {MASS(3)}},
    [KIND_BOULDER] = {"boulder", "Rolls",
        LEVEL_PROPS, PRESENCE_MOVING, CIRCLE, {MASS(15)}},
    [KIND_SEESAW] = {"seesaw", "A plank that turns freely about its centre",
        LEVEL_PROPS, PRESENCE_MOVING, BOX, {MASS(10)}},
    [KIND_SPINNER] = {"spinner", "A plank that a motor turns",
        LEVEL_PROPS, PRESENCE_MOVING, BOX,
        {MASS(10), {"speed", "radians/s", -6, 6, 1.5, false, "Clockwise"}}},
    [KIND_BOMB] = {"bomb", "Rolls, then blows things away; hurts within half its reach",
        LEVEL_PROPS, PRESENCE_MOVING, CIRCLE,
        {MASS(3), {"fuse", "s", 0.1, 600, 3, false, "When it goes off"},
         {"reach", "units", 32, 1000, 300, false, "Of the blast"}}},
    [KIND_PORTAL] = {"portal", "Bees fly through to its partner when that is the shorter way",
        LEVEL_PROPS, PRESENCE_NO_PEN, CIRCLE,
        {{"pair", "", 1, 9, 1, true, "The number that it shares with its partner"}}},
    [KIND_BONE] = {"bone", "What a dog must reach",
        LEVEL_PROPS, PRESENCE_OPEN, POINT, {{0}}},
    [KIND_BEAR] = {"bear", "What the swarm must sting",
        LEVEL_PROPS, PRESENCE_MOVING, POINT,
        {MASS(12), {"stings", "stings", 1, 9, 3, true, "How many drive it off"},
         {"range", "units", 0, 1000, 192, false, "From its centre; a bee within it that sees the bear attacks"}}},
    [KIND_FLOWER] = {"flower", "Draws the bees that see it, for a while",
        LEVEL_PROPS, PRESENCE_MOVING, POINT,
        {MASS(2), {"range", "units", 32, 1000, 240, false, "Of its scent"},
         {"seconds", "s", 0.1, 600, 4, false, "How long its nectar lasts, while it draws bees"}}},
    [KIND_NAIL] = {"nail", "A line drawn through it turns on it; through two, it is fixed",
        LEVEL_PROPS, PRESENCE_OPEN, POINT, {{0}}},
    [KIND_ROPE] = {"rope", "Holds what its ring is on, or a line drawn through the ring",
        LEVEL_PROPS, PRESENCE_OPEN, LINE,
        {{"slack", "units", 0, 1000, 0, false, "How much longer it is than the way between its ends"}}},
    [KIND_BALLOON] = {"balloon", "Lifts what its ring is on, or a line drawn through the ring",
        LEVEL_PROPS, PRESENCE_MOVING, POINT,
        {{"lift", "mass", 0.5, 50, 8, false, "The weight that it carries; a dog is 5"},
         {"string", "units", 64, 600, 128, false, "From its centre down to its ring"}}},
    [KIND_SPRING] = {"spring", "A pad that throws whatever lands on it",
        LEVEL_PROPS, PRESENCE_FIXED, BOX,
        {{"speed", "units/s", 100, 900, 700, false, "Of the throw"},
         {"tilt", "degrees", -90, 90, 0, false, "Of the throw, clockwise from straight up"}}},
};
// clang-format on
