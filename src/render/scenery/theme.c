#include "savethedog/base/memory.h"
#include "scenery.h"

/* One for each chapter. A level in none goes to the last place of which it has a hallmark. */
static const struct known_place {
    const struct theme *theme;
    enum level_kind hallmarks[2];
} places[] = {
    {&theme_meadow, {KIND_DOG, KIND_DOG}},     {&theme_shore, {KIND_WATER, KIND_WATER}},
    {&theme_farm, {KIND_WALKER, KIND_BONE}},   {&theme_quarry, {KIND_BOULDER, KIND_BOULDER}},
    {&theme_mill, {KIND_NAIL, KIND_NAIL}},     {&theme_snow, {KIND_ICE, KIND_ICE}},
    {&theme_forest, {KIND_BEAR, KIND_FLOWER}}, {&theme_fair, {KIND_BALLOON, KIND_ROPE}},
    {&theme_volcano, {KIND_LAVA, KIND_LAVA}},  {&theme_moon, {KIND_WELL, KIND_WELL}},
};

static bool has_hallmark(const struct level *level, const struct known_place *place)
{
    return level_count_of_kind(level, place->hallmarks[0]) > 0 ||
           level_count_of_kind(level, place->hallmarks[1]) > 0;
}

const struct theme *theme_of_level(const struct level *level)
{
    if (level->campaign.chapter > 0)
        return places[(size_t)(level->campaign.chapter - 1) % COUNT_OF(places)].theme;
    size_t place = COUNT_OF(places) - 1;
    while (place > 0 && !has_hallmark(level, &places[place]))
        place--;
    return places[place].theme;
}

const struct theme *theme_of_lab(void)
{
    static const struct landscape landscape = {
        .crust = COLOUR(240, GREEN),
        .earth = COLOUR(236, GREEN),
    };
    static const struct theme lab = {
        .ink = COLOUR_LINE,
        .net = NIGHT_NET,
        .dark = true,
        .hanger_stem = COLOUR(240, WHITE),
        .haze = COLOUR_PAGE,
        .landscape = &landscape,
    };
    return &lab;
}
