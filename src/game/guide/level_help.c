#include "level_help.h"

#include <stdlib.h>

#include "savethedog/base/memory.h"
#include "topics.h"

/* One of a kind's numbers, in words that go before and after it. */
static const struct figure_words {
    enum level_kind kind;
    int number;
    bool in_dogs; /* it is a mass */
    const char *before, *after;
} figures[] = {
    {KIND_GLASS, GLASS_STRENGTH, true, "Here it bears", " times the dog's weight"},
    {KIND_CRATE, PROP_MASS, true, "Here it weighs", " times as much as the dog"},
    {KIND_BOULDER, PROP_MASS, true, "Here it weighs", " times as much as the dog"},
    {KIND_BOMB, BOMB_FUSE, false, "Here the fuse lasts", " s"},
    {KIND_RAMMER_HIVE, HIVE_STRENGTH, false, "Each weighs as much as", " bees"},
    {KIND_LIFTER_HIVE, HIVE_STRENGTH, false, "Each lifts as hard as", " bees push"},
    {KIND_WALKER, WALKER_WAITS, false, "Here it sets off after", " s"},
    {KIND_BEAR, BEAR_STINGS, false, "Stings needed here:", ""},
    {KIND_FLOWER, FLOWER_SECONDS, false, "Here the nectar lasts", " s"},
    {KIND_BALLOON, BALLOON_LIFT, true, "Here it lifts", " times the dog's weight"},
};

/* What a value below the usual one means, and one above it. */
static const struct change_words {
    const char *name, *less, *more;
} changes[TUNE_COUNT] = {
    [TUNE_GRAVITY] = {"Gravity", "Things fall slowly, and are easy to lift", "Things fall fast"},
    [TUNE_LINE_FRICTION] = {"Line's grip", "Your line slides easily", "Your line holds fast"},
    [TUNE_LINE_DENSITY] = {"Line's weight", "Your line is easy to shove",
                           "Your line is hard to shove, and presses hard"},
    [TUNE_DOG_MASS] = {"Dog's weight", "The dog is easy to move", "The dog is hard to move"},
    [TUNE_BEE_MASS] = {"Bees' weight", "They shove feebly", "They shove hard"},
    [TUNE_BEE_SPEED] = {"Bees' speed", "They come slowly", "They come fast"},
    [TUNE_BEE_ACCELERATION] = {"Bees' agility", "They turn wide, and push feebly",
                               "They turn sharply, and push hard"},
    [TUNE_BEE_RADIUS] = {"Bees' size", "They fit through narrow gaps", "They need wide gaps"},
    [TUNE_SPAWN_SECONDS] = {"Bees' spacing", "They pour out together", "They come out one by one"},
    [TUNE_BEE_LIMIT] = {"Bees at once", "Few can be out together", "Many can be out together"},
};

struct range {
    double least, most;
};
#define EMPTY_RANGE ((struct range){INFINITY, -INFINITY})

static void widen(struct range *range, double value)
{
    *range = (struct range){real_min(range->least, value), real_max(range->most, value)};
}

static double in_hundredths(double value)
{
    return round(value * 100) / 100;
}

static void write_range(FILE *text, const char *before, struct range range, const char *after)
{
    fprintf(text, " %s %g", before, in_hundredths(range.least));
    if (range.most > range.least)
        fprintf(text, " to %g", in_hundredths(range.most));
    fprintf(text, "%s.", after);
}

static void write_figure(FILE *text, const struct level *level, struct figure_words words)
{
    const struct level_pieces *pieces = &level->sections[level_kinds[words.kind].section];
    double unit = words.in_dogs ? level->tuning.value[TUNE_DOG_MASS] : 1;
    struct range range = EMPTY_RANGE;
    for (size_t i = 0; i < pieces->count; i++)
        if (pieces->items[i].kind == words.kind)
            widen(&range, pieces->items[i].numbers[words.number] / unit);
    write_range(text, words.before, range, words.after);
}

static void write_hives(FILE *text, const struct level *level, int topic)
{
    const struct level_pieces *hives = &level->sections[LEVEL_HIVES];
    struct range opening = EMPTY_RANGE;
    double bees = 0;
    for (const struct level_piece *hive = hives->items; hive < hives->items + hives->count;
         hive++) {
        if ((int)hive->kind == topic)
            bees += hive->numbers[HIVE_BEES];
        if (hive->numbers[HIVE_OPENS] > 0)
            widen(&opening, hive->numbers[HIVE_OPENS]);
    }
    if (bees > 0)
        fprintf(text, " This level has %.0f.", bees);
    if (topic == TOPIC_LATE_HIVE)
        write_range(text, "Here the wait is", opening, " s");
}

static void add_topic(struct help_notes *notes, const struct level *level, int topic)
{
    char *words = NULL;
    size_t size = 0;
    FILE *text = open_memstream(&words, &size);
    /* The scene's bees have other habits than this level's. */
    fputs(topic == TOPIC_OWN_MIX ? "Some of these bees fly in a way of their own, told below."
                                 : topics[topic].sentence,
          text);
    if (topics[topic].more != NULL)
        fprintf(text, " %s", topics[topic].more);
    write_hives(text, level, topic);
    for (size_t i = 0; i < COUNT_OF(figures); i++)
        if ((int)figures[i].kind == topic)
            write_figure(text, level, figures[i]);
    fclose(text);
    help_notes_add(notes, topics[topic].title, words);
    free(words);
}

static void add_change(struct help_notes *notes, enum tunable tunable, double value, double usual)
{
    const struct change_words *words = &changes[tunable];
    char text[200];
    if (tunable == TUNE_GRAVITY && value == 0)
        snprintf(text, sizeof text, "None: nothing falls.");
    else if (words->name != NULL)
        snprintf(text, sizeof text, "%s: %g times the usual.",
                 value < usual ? words->less : words->more, in_hundredths(value / usual));
    else
        snprintf(text, sizeof text, "%s: %g, where %g is usual.", tuning_table[tunable].help, value,
                 usual);
    help_notes_add(notes, words->name != NULL ? words->name : "Bees' habits", text);
}

/* Of the hives' values, the one furthest below what is usual for its kind, and the furthest above.
 */
static void add_changes(struct help_notes *notes, const struct level *level, enum tunable tunable)
{
    const struct level_pieces *hives = &level->sections[LEVEL_HIVES];
    struct change {
        double value, usual;
    } lowest = {0}, highest = {0};
    for (size_t i = 0; i < hives->count; i++) {
        struct tuning own = level_hive_tuning(level, &hives->items[i]);
        if (own.origin[tunable] == TUNING_KIND)
            continue;
        struct change change = {own.value[tunable],
                                level_kind_tuning(&hives->items[i]).value[tunable]};
        if (change.value - change.usual < lowest.value - lowest.usual)
            lowest = change;
        if (change.value - change.usual > highest.value - highest.usual)
            highest = change;
    }
    if (lowest.value < lowest.usual)
        add_change(notes, tunable, lowest.value, lowest.usual);
    if (highest.value > highest.usual)
        add_change(notes, tunable, highest.value, highest.usual);
}

void level_help_add(struct help_notes *notes, const struct level *level)
{
    struct topic_list list = topic_list_of(topics_of_level(level));
    for (int i = 0; i < list.count; i++)
        add_topic(notes, level, list.items[i]);
    notes->showable = list.count;
    for (enum tunable tunable = TUNE_FIRST_OF_WORLD; tunable < TUNE_COUNT; tunable++)
        add_changes(notes, level, tunable);
    for (enum tunable tunable = 0; tunable < TUNE_FIRST_OF_WORLD; tunable++)
        add_changes(notes, level, tunable);
}
