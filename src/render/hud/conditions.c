/* A card that says, before the line is begun, what the level is played for and what it changes. */
#include <stdio.h>
#include <string.h>

#include "hud_parts.h"
#include "savethedog/base/memory.h"
#include "savethedog/base/text.h"
#include "savethedog/level/goal_pieces.h"
#include "savethedog/sim/goal.h"

#define EXTREME_RATIO 4.0
#define MUCH_HIDDEN 30.0 /* as clutter counts it */
enum {
    CHAPTERS_OF_SURVIVAL = 2,
    MANY_BEES = 30,
    PHRASE_SIZE = 64,
    MOST_PHRASES = 24,
    GAP_COLUMNS = 3
};

/* What is said of less than the usual value, and of more. */
static const struct change {
    enum tunable tunable;
    bool usual_in_swarm; /* it goes without saying that so many bees have less */
    const char *subject, *less, *more;
} changes[] = {
    {TUNE_GRAVITY, false, "Things fall", "slowly", "fast"},
    {TUNE_LINE_DENSITY, false, "Your line is", "light", "heavy"},
    {TUNE_LINE_FRICTION, false, "Your line is", "slippery", "grippy"},
    {TUNE_DOG_MASS, false, "The dog is", "light", "heavy"},
    {TUNE_BEE_MASS, true, "The bees are", "weak", "strong"},
    {TUNE_BEE_SPEED, false, "The bees fly", "slowly", "fast"},
    {TUNE_BEE_ACCELERATION, false, "The bees turn", "slowly", "sharply"},
    {TUNE_BEE_RADIUS, true, "The bees are", "small", "big"},
};

static const struct skill {
    enum level_kind kind;
    const char *subject, *less, *more;
} skills[] = {
    {KIND_RAMMER_HIVE, "Rammers ram your line", "feebly", "hard"},
    {KIND_SCOUT_HIVE, "Scouts find a way round", NULL, NULL},
    {KIND_LIFTER_HIVE, "Lifters lift your line", "feebly", "strongly"},
};

struct card {
    char phrases[MOST_PHRASES][PHRASE_SIZE];
    int count;
    int of_aim; /* how many phrases, from the first, tell the aim */
};

static void add_phrase(struct card *card, const char *text)
{
    if (card->count < MOST_PHRASES)
        snprintf(card->phrases[card->count++], PHRASE_SIZE, "%s", text);
}

static void add_ratio(struct card *card, const char *subject, const char *word, double ratio)
{
    char phrase[PHRASE_SIZE];
    bool extreme = ratio >= EXTREME_RATIO || ratio <= 1 / EXTREME_RATIO;
    snprintf(phrase, sizeof phrase, "%s %s%s", subject, extreme ? "very " : "", word);
    add_phrase(card, phrase);
}

/* The least and the most that the level, or any of its hives, has of a value. */
static void add_change(struct card *card, const struct level *level, struct change change,
                       bool is_swarm)
{
    const struct level_pieces *hives = &level->sections[LEVEL_HIVES];
    double usual = tuning_table[change.tunable].standard;
    double least = hives->count > 0 ? 1 : level->tuning.value[change.tunable] / usual;
    double most = least;
    if (change.tunable == TUNE_DOG_MASS && level->sections[LEVEL_DOGS].count > 1)
        change.subject = "The dogs are";
    for (size_t i = 0; i < hives->count; i++) {
        double ratio = level_hive_tuning(level, &hives->items[i]).value[change.tunable] / usual;
        least = real_min(least, ratio);
        most = real_max(most, ratio);
    }
    if (change.tunable == TUNE_GRAVITY && least == 0)
        add_phrase(card, level_count_of_kind(level, KIND_WELL) > 0 ? "Only gravity wells pull"
                                                                   : "Nothing falls");
    else if (least < 1 && !(is_swarm && change.usual_in_swarm))
        add_ratio(card, change.subject, change.less, least);
    if (most > 1)
        add_ratio(card, change.subject, change.more, most);
}

static void add_skill(struct card *card, const struct level *level, struct skill skill)
{
    const struct level_pieces *hives = &level->sections[LEVEL_HIVES];
    double usual = level_kinds[skill.kind].numbers[HIVE_STRENGTH].standard;
    double most = -1;
    for (size_t i = 0; i < hives->count; i++)
        if (hives->items[i].kind == skill.kind)
            most = real_max(most, hives->items[i].numbers[HIVE_STRENGTH]);
    if (most < 0)
        return;
    if (skill.more == NULL || most == usual)
        add_phrase(card, skill.subject);
    else
        add_ratio(card, skill.subject, most > usual ? skill.more : skill.less, most / usual);
}

static const char *aim_of(const struct sim_view *view)
{
    size_t bones = level_count_of_kind(view->level, KIND_BONE);
    if (view->level->goal == GOAL_SURVIVE && view->dog_count > 1)
        return "Keep every dog safe until the time is up.";
    if (view->level->goal == GOAL_STING && view->dog_count > 1)
        return "Make the bees sting the bear, and no dog.";
    if (view->level->goal == GOAL_REACH && bones == 1 && view->dog_count > 1)
        return "Get a dog to the bone in time.";
    if (view->level->goal != GOAL_REACH || bones == 1)
        return view->goal->aim;
    return bones == 0 ? "Bring two dogs together in time." : "Fetch every bone in time.";
}

/* On a narrow card it is broken at the first space past its middle. */
static void add_aim(struct card *card, const char *aim, bool is_narrow)
{
    const char *space = is_narrow ? strchr(aim + strlen(aim) / 2 - 1, ' ') : NULL;
    add_phrase(card, aim);
    if (space != NULL) {
        card->phrases[0][space - aim] = '\0';
        add_phrase(card, space + 1);
    }
    card->of_aim = card->count;
}

static struct card card_of(const struct sim_view *view, bool is_narrow)
{
    const struct level *level = view->level;
    /* Surviving goes without saying, until other goals are known or a dog walks off somewhere. */
    struct card card = {0};
    if (level->goal != GOAL_SURVIVE || level->campaign.chapter > CHAPTERS_OF_SURVIVAL ||
        level_count_of_kind(level, KIND_WALKER) > 0)
        add_aim(&card, aim_of(view), is_narrow);
    /* A newcomer knows of no usual bees to compare these with, and has a hint to read. */
    if (level->campaign.number == 1)
        return card;
    double bees = 0;
    for (size_t i = 0; i < level->sections[LEVEL_HIVES].count; i++)
        bees += level->sections[LEVEL_HIVES].items[i].numbers[HIVE_BEES];
    if (bees >= MANY_BEES) {
        char phrase[PHRASE_SIZE];
        snprintf(phrase, sizeof phrase, "A swarm of %.0f bees", bees);
        add_phrase(&card, phrase);
    }
    for (size_t i = 0; i < COUNT_OF(skills); i++)
        add_skill(&card, level, skills[i]);
    for (size_t i = 0; i < COUNT_OF(changes); i++)
        add_change(&card, level, changes[i], bees >= MANY_BEES);
    return card;
}

/* The phrases that share a row: as many from `first` on as fit, and at least one. */
struct row {
    int end, columns; /* with a space on each side */
};

static struct row row_from(const struct card *card, int first, int most_columns)
{
    struct row row = {first + 1, text_width(card->phrases[first]) + 2};
    bool stands_alone = card->of_aim > 1 && first < card->of_aim;
    while (row.end < card->count && !stands_alone &&
           row.columns + GAP_COLUMNS + text_width(card->phrases[row.end]) <= most_columns)
        row.columns += GAP_COLUMNS + text_width(card->phrases[row.end++]);
    return row;
}

/* Along the top or the bottom, in as few rows as it can, since the line will go in the middle. */
static struct placing find_place(const struct clutter *clutter, const struct painter *painter,
                                 const struct card *card)
{
    const double cost_of_row = 12;
    const double cost_of_bottom = 16; /* where a notice may pass over it */
    struct area within = painter->viewport.area;
    struct placing best = {.cost = INFINITY};
    /* From the widest shape that fits, to a phrase a row. */
    for (int limit = within.columns;;) {
        struct wish wish = {0, 0, within, HUD_TOP_MIDDLE, .pull = {0.3, 30}};
        for (int first = 0; first < card->count; wish.rows++) {
            struct row row = row_from(card, first, limit);
            wish.columns = int_max(wish.columns, row.columns);
            first = row.end;
        }
        for (int at_bottom = 0; at_bottom <= 1; at_bottom++) {
            wish.top.y = at_bottom * (WORLD_HEIGHT - wish.rows * 2 * pixel_size(painter));
            struct placing found = clutter_find_place(clutter, painter, wish);
            found.cost += cost_of_row * wish.rows + cost_of_bottom * at_bottom;
            if (found.cost < best.cost)
                best = found;
        }
        if (wish.columns > limit)
            return best;
        limit = wish.columns - 1;
    }
}

static void draw_card(struct canvas *canvas, struct area area, const struct card *card)
{
    const struct text_style of_aim = {COLOUR_ACCENT, COLOUR_RAISED, STYLE_BOLD};
    const struct text_style of_change = {COLOUR_STRONG, COLOUR_RAISED, 0};
    const struct text_style of_gap = {COLOUR_QUIET, COLOUR_RAISED, 0};
    for (int i = 0; i < card->count; area.row++) {
        struct row row = row_from(card, i, area.columns);
        canvas_printf(canvas, area.column, area.row, of_change, "%*s", area.columns, "");
        for (int column = area.column + 1 + int_max(area.columns - row.columns, 0) / 2; i < row.end;
             i++) {
            bool is_aim = i < card->of_aim;
            column = canvas_text(canvas, column, area.row, is_aim ? of_aim : of_change,
                                 card->phrases[i]);
            if (i + 1 < row.end)
                column = canvas_text(canvas, column, area.row, of_gap,
                                     is_aim ? "   " : canvas_symbol(canvas, " · ", " | "));
        }
    }
}

void hud_conditions(const struct painter *painter, const struct sim_view *view,
                    const struct sights *sights)
{
    struct card card = card_of(view, false);
    if (card.count == 0)
        return;
    struct clutter clutter;
    clutter_survey(&clutter, view);
    clutter_add_sights(&clutter, sights);
    clutter_add_drawn(&clutter, painter);
    struct placing place = find_place(&clutter, painter, &card);
    if (card.of_aim > 0 && place.hidden > MUCH_HIDDEN) {
        struct card narrow = card_of(view, true);
        struct placing other = find_place(&clutter, painter, &narrow);
        if (other.cost < place.cost) {
            card = narrow;
            place = other;
        }
    }
    draw_card(painter->canvas, place.area, &card);
}
