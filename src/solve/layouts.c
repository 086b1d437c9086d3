#include "layouts.h"

#include <assert.h>
#include <stdio.h>

#include "level_features.h"
#include "savethedog/base/memory.h"

enum { SLOWEST_BEES = 160, FASTEST_BEES = 230 }; /* units/s */
enum { MOST_EXTRA_BEES = 4 };
enum { GENTLEST_WIND = 400, STRONGEST_WIND = 800 }; /* units/s^2 */

static const struct family *family_among(struct family_list list, int difficulty,
                                         struct random *stream)
{
    const struct family *chosen = NULL;
    int fitting = 0;
    for (const struct family *family = list.items; family < list.items + list.count; family++)
        if (family->easiest <= difficulty && difficulty <= family->hardest &&
            random_below(stream, ++fitting) == 0)
            chosen = family;
    assert(chosen != NULL);
    return chosen;
}

const struct family *layout_family(int difficulty, struct random *stream)
{
    const struct family_list lists[] = {shelter_families, falling_families, walking_families};
    return family_among(lists[chance_index(stream, COUNT_OF(lists))], difficulty, stream);
}

const struct family *layout_reliable_family(int difficulty, struct random *stream)
{
    return family_among(walking_families, difficulty, stream);
}

/* Each twist returns an adjective for the level's name. */
static const char *change_bees(struct plan *plan)
{
    static const struct {
        enum level_kind kind;
        const char *adjective;
    } kinds[] = {
        {KIND_RAMMER_HIVE, "Battered"},
        {KIND_SCOUT_HIVE, "Besieged"},
        {KIND_LIFTER_HIVE, "Restless"},
    };
    size_t pick = chance_index(plan->stream, COUNT_OF(kinds));
    struct level_piece *hive = &plan->level->sections[LEVEL_HIVES].items[0];
    struct level_piece other = level_piece_new(kinds[pick].kind, SHAPE_POINT);
    other.numbers[HIVE_BEES] = hive->numbers[HIVE_BEES];
    hive->kind = other.kind;
    memcpy(hive->numbers, other.numbers, sizeof hive->numbers);
    return kinds[pick].adjective;
}

/* Over the dogs' heads, where a roof would be. */
static const char *add_wind(struct plan *plan)
{
    struct bounds dogs = section_extent(plan->level, LEVEL_DOGS);
    double left = real_max(16 * floor(dogs.low.x / 16) - 192, 0);
    double right = real_min(16 * ceil(dogs.high.x / 16) + 192, WORLD_WIDTH);
    double bottom = 32 * floor(dogs.low.y / 32);
    double top = real_max(bottom - 256, 0);
    struct level_piece wind = level_piece_new(KIND_WIND, SHAPE_BOX);
    level_piece_set_box(&wind, (vec2){left, top}, (vec2){right - left, bottom - top});
    double push = GENTLEST_WIND + (STRONGEST_WIND - GENTLEST_WIND) * plan->hardness;
    wind.numbers[WIND_X] = 100 * round(push / 100) * chance_sign(plan->stream);
    level_add(plan->level, wind);
    return "Windy";
}

static const char *freeze(struct plan *plan)
{
    struct level_pieces *terrain = &plan->level->sections[LEVEL_TERRAIN];
    terrain->items[terrain->count - 1].kind = KIND_ICE;
    return "Frozen";
}

static const char *add_twist(struct plan *plan, unsigned twists)
{
    static const char *const adjectives[] = {
        "Clover", "Humming", "Mossy",   "Thistle", "Hazel",  "Amber",    "Drowsy", "Bramble",
        "Sunny",  "Nettle",  "Crooked", "Quiet",   "Pollen", "Foxglove", "Dusty",  "Heather",
    };
    static const struct {
        enum twist twist;
        const char *(*add)(struct plan *plan);
    } all[] = {{TWIST_BEES, change_bees}, {TWIST_WIND, add_wind}, {TWIST_ICE, freeze}};
    if (twists == 0 || !((twists & TWIST_NEEDED) || chance(plan->stream, 0.7 * plan->hardness)))
        return adjectives[chance_index(plan->stream, COUNT_OF(adjectives))];
    size_t pick;
    do
        pick = chance_index(plan->stream, COUNT_OF(all));
    while (!(twists & all[pick].twist));
    return all[pick].add(plan);
}

struct layout layout_draw(const struct family *family, double hardness, struct random *stream)
{
    struct level *level = level_create();
    struct plan plan = {.level = level,
                        .stream = stream,
                        .hardness = hardness,
                        .mirrored = chance(stream, 0.5),
                        .tip = family->tip};
    double speed = SLOWEST_BEES + (FASTEST_BEES - SLOWEST_BEES) * hardness;
    tuning_set(&level->tuning, TUNE_BEE_SPEED, round(speed), TUNING_LEVEL);
    family->draw(&plan);
    level->sections[LEVEL_HIVES].items[0].numbers[HIVE_BEES] += round(MOST_EXTRA_BEES * hardness);
    const char *adjective = add_twist(&plan, family->twists);
    const char *noun = family->nouns[chance_index(stream, COUNT_OF(family->nouns))];
    snprintf(level->name, sizeof level->name, "%s %s", adjective, noun);
    snprintf(level->tip, sizeof level->tip, "%s", plan.tip);
    polyline_snap(&plan.sketch);
    return (struct layout){level, plan.sketch};
}
