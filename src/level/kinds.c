/* What a level can hold. The reader, the writer and the manual's test all go by these tables. */
#include "savethedog/level/piece.h"

#define POINT (1U << SHAPE_POINT)
#define AREA ((1U << SHAPE_BOX) | (1U << SHAPE_POLYGON) | (1U << SHAPE_CIRCLE))

const char *const level_shape_keys[SHAPE_COUNT] = {"at", "box", "polygon", "circle"};

const struct level_section_info level_sections[LEVEL_SECTION_COUNT] = {
    [LEVEL_DOGS] = {"dogs", 1, 16, false},
    [LEVEL_TERRAIN] = {"terrain", 0, 4000, false},
    [LEVEL_HIVES] = {"hives", 1, 64, true},
};

const struct level_kind_info level_kinds[KIND_COUNT] = {
    [KIND_DOG] = {"dog", "Must outlast the countdown", LEVEL_DOGS, POINT, {{0}}},
    [KIND_GROUND] = {"ground", "Solid and fixed", LEVEL_TERRAIN, AREA, {{0}}},
    [KIND_WORKER_HIVE] = {"worker",
                          "A hive of ordinary bees",
                          LEVEL_HIVES,
                          POINT,
                          {{"bees", "bees", 0, 5000, 10, true, "How many bees it holds"}}},
};
