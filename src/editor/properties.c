#include "properties.h"

#include "savethedog/ui/stepper.h"

#include <stdio.h>
#include <string.h>

#define FAR 5000.0 /* units */

static void add(struct property_list *list, enum property_type type, size_t index,
                struct level_number number)
{
    list->properties[list->count++] = (struct property){type, index, number};
}

/* In its section, and able to take its shape. */
static enum level_kind next_kind(const struct level_piece *piece, int way)
{
    int kind = (int)piece->kind;
    do
        kind = (kind + way + KIND_COUNT) % KIND_COUNT;
    while (level_kinds[kind].section != level_kinds[piece->kind].section ||
           !(level_kinds[kind].shapes >> piece->shape & 1U));
    return (enum level_kind)kind;
}

static void add_piece_properties(struct property_list *list)
{
    static const struct level_number places[] = {
        {"x", "units", -FAR, FAR, 640, false, "From the left; the world is 1280 wide"},
        {"y", "units", -FAR, FAR, 352, false, "From the top; the world is 704 high"}};
    static const struct level_number sizes[] = {
        {"width", "units", GRID, FAR, 64, false, "A dog is 112 wide"},
        {"height", "units", GRID, FAR, 64, false, "A dog is 88 high"}};
    const struct level_piece *piece = list->piece;
    const struct level_kind_info *kind = &level_kinds[piece->kind];
    if (next_kind(piece, 1) != piece->kind)
        add(list, PROPERTY_KIND, 0,
            (struct level_number){.key = "kind", .unit = "", .help = kind->help});
    for (size_t i = 0; i < level_kind_number_count(piece->kind); i++)
        add(list, PROPERTY_NUMBER, i, kind->numbers[i]);
    if (piece->shape == SHAPE_LINE) {
        static const char *const ends[] = {"knot x", "knot y", "ring x", "ring y"};
        for (size_t i = 0; i < sizeof ends / sizeof *ends; i++) {
            struct level_number number = places[i % 2];
            number.key = ends[i];
            add(list, PROPERTY_END, i, number);
        }
        return;
    }
    for (size_t axis = 0; axis < 2; axis++)
        add(list, PROPERTY_PLACE, axis, places[axis]);
    for (size_t axis = 0; axis < 2 && piece->points.count > 1; axis++)
        add(list, PROPERTY_SIZE, axis, sizes[axis]);
    if (piece->shape == SHAPE_CIRCLE)
        add(list, PROPERTY_RADIUS, 0,
            (struct level_number){"radius", "units", GRID / 2, FAR, 32, false, "Half its width"});
    for (size_t i = 0; i < TUNE_FIRST_OF_WORLD && level_sections[kind->section].has_tuning; i++)
        add(list, PROPERTY_TUNING, i, tuning_table[i]);
}

static void add_level_properties(struct property_list *list)
{
    double most = level_settings[LEVEL_INK].most;
    add(list, PROPERTY_NAME, 0,
        (struct level_number){.key = "name", .unit = "", .help = "What the level is called"});
    add(list, PROPERTY_TIP, 0,
        (struct level_number){.key = "tip", .unit = "", .help = "The first hint that t gives"});
    add(list, PROPERTY_GOAL, 0,
        (struct level_number){
            .key = "goal", .unit = "", .help = level_goals[list->level->goal].help});
    for (size_t i = 0; i < LEVEL_SETTING_COUNT; i++)
        add(list, PROPERTY_SETTING, i, level_settings[i]);
    add(list, PROPERTY_STARS, 0,
        (struct level_number){"two stars", "units", 0, most, 900, false,
                              "The most ink that earns two stars"});
    add(list, PROPERTY_STARS, 1,
        (struct level_number){"three stars", "units", 0, most, 700, false,
                              "The most ink that earns three"});
    add(list, PROPERTY_AUTHOR, 0,
        (struct level_number){.key = "author", .unit = "", .help = "Shown with the level"});
    add(list, PROPERTY_SOLUTION, 0,
        (struct level_number){
            .key = "solution", .unit = "", .help = "The last hint; play or solve to get one"});
    for (size_t i = 0; i < TUNE_COUNT; i++)
        add(list, PROPERTY_TUNING, i, tuning_table[i]);
}

struct property_list properties_of(struct level *level, struct level_piece *piece)
{
    struct property_list list = {.level = level, .piece = piece};
    if (piece != NULL)
        add_piece_properties(&list);
    else
        add_level_properties(&list);
    return list;
}

bool property_is_number(const struct property *property)
{
    return property->number.most > property->number.least;
}

static struct tuning *tuning_of(const struct property_list *list)
{
    return list->piece != NULL ? &list->piece->tuning : &list->level->tuning;
}

bool property_is_stated(const struct property_list *list, const struct property *property)
{
    return property->type != PROPERTY_TUNING ||
           tuning_of(list)->origin[property->index] != TUNING_DEFAULT;
}

static double *axis_of(vec2 *vector, size_t axis)
{
    return axis == 0 ? &vector->x : &vector->y;
}

static vec2 size_of(const struct level_piece *piece)
{
    struct bounds box = path_bounds(&piece->points);
    return vec_sub(box.high, box.low);
}

static double *end_value(const struct level_piece *rope, const struct property *property)
{
    return axis_of(&rope->points.points[property->index / 2], property->index % 2);
}

static double piece_value(const struct level_piece *piece, const struct property *property)
{
    if (property->type == PROPERTY_END)
        return *end_value(piece, property);
    vec2 vector =
        property->type == PROPERTY_SIZE ? size_of(piece) : path_bounds(&piece->points).low;
    if (property->type == PROPERTY_NUMBER)
        return piece->numbers[property->index];
    return property->type == PROPERTY_RADIUS ? piece->radius : *axis_of(&vector, property->index);
}

static double value_of(const struct property_list *list, const struct property *property)
{
    const struct level *level = list->level;
    if (property->type == PROPERTY_TUNING && property_is_stated(list, property))
        return tuning_of(list)->value[property->index];
    if (property->type == PROPERTY_TUNING)
        return level->tuning.value[property->index];
    if (list->piece != NULL)
        return piece_value(list->piece, property);
    if (property->type == PROPERTY_STARS)
        return level->star_ink[property->index];
    return level->settings[property->index];
}

static void set_piece_value(struct level_piece *piece, const struct property *property,
                            double value)
{
    vec2 vector = property->type == PROPERTY_SIZE ? size_of(piece) : (vec2){0, 0};
    if (property->type == PROPERTY_NUMBER) {
        piece->numbers[property->index] = value;
    } else if (property->type == PROPERTY_END) {
        *end_value(piece, property) = value;
    } else if (property->type == PROPERTY_RADIUS) {
        piece->radius = value;
    } else if (property->type == PROPERTY_SIZE) {
        *axis_of(&vector, property->index) = value;
        shape_resize(piece, vector);
    } else {
        *axis_of(&vector, property->index) = value - piece_value(piece, property);
        shape_move(piece, vector);
    }
}

/* Star limits that nobody has chosen follow the ink, and none lies beyond it. */
static void set_setting(struct level *level, size_t index, double value)
{
    double stars[] = {level->star_ink[0], level->star_ink[1]};
    level_set_default_stars(level);
    bool chosen = stars[0] != level->star_ink[0] || stars[1] != level->star_ink[1];
    level->settings[index] = value;
    level_set_default_stars(level);
    for (size_t i = 0; i < 2 && chosen; i++)
        level->star_ink[i] = index == LEVEL_INK ? real_min(stars[i], value) : stars[i];
}

static void set_value(const struct property_list *list, const struct property *property,
                      double value)
{
    double *stars = list->level->star_ink;
    if (property->type == PROPERTY_TUNING) {
        tuning_set(tuning_of(list), (enum tunable)property->index, value,
                   list->piece != NULL ? TUNING_HIVE : TUNING_LEVEL);
    } else if (list->piece != NULL) {
        set_piece_value(list->piece, property, value);
    } else if (property->type == PROPERTY_SETTING) {
        set_setting(list->level, property->index, value);
    } else if (property->index == 0) {
        /* Three stars never allow more ink than two, so one limit pushes the other along. */
        stars[0] = value;
        stars[1] = real_min(stars[1], value);
    } else {
        stars[0] = real_max(stars[0], value);
        stars[1] = value;
    }
}

static char *text_of(struct level *level, const struct property *property)
{
    if (property->type == PROPERTY_TIP)
        return level->tip;
    return property->type == PROPERTY_AUTHOR ? level->author : level->name;
}

void property_show(const struct property_list *list, const struct property *property, char *text,
                   size_t size)
{
    const struct level *level = list->level;
    if (property_is_number(property))
        snprintf(text, size, "%.15g", value_of(list, property));
    else if (list->piece != NULL)
        snprintf(text, size, "%s", level_kinds[list->piece->kind].name);
    else if (property->type == PROPERTY_GOAL)
        snprintf(text, size, "%s", level_goals[level->goal].name);
    else if (property->type == PROPERTY_SOLUTION)
        snprintf(text, size, "%s", level->solution.count > 0 ? "kept" : "none");
    else
        snprintf(text, size, "%s", text_of(list->level, property));
}

bool property_parse(const struct property_list *list, const struct property *property,
                    const char *text, struct error *error)
{
    double value;
    if (property_is_number(property)) {
        if (!level_number_parse(&property->number, text, &value, error))
            return false;
        set_value(list, property, value);
        return true;
    }
    size_t size = property->type == PROPERTY_TIP ? LEVEL_TIP_SIZE : LEVEL_NAME_SIZE;
    if (strlen(text) >= size)
        return error_set(error, "the %s is too long; the limit is %zu bytes", property->number.key,
                         size - 1);
    snprintf(text_of(list->level, property), size, "%s", text);
    return true;
}

/* Numbers of the same name carry over, if the author has set them. */
static void change_kind(struct level_piece *piece, int way)
{
    struct level_piece old = *piece;
    const struct level_kind_info *was = &level_kinds[old.kind];
    piece->kind = next_kind(piece, way);
    const struct level_kind_info *kind = &level_kinds[piece->kind];
    for (size_t i = 0; i < PIECE_MOST_NUMBERS; i++) {
        const struct level_number *number = &kind->numbers[i];
        bool carries = number->key != NULL && was->numbers[i].key != NULL &&
                       strcmp(number->key, was->numbers[i].key) == 0 &&
                       old.numbers[i] != was->numbers[i].standard;
        piece->numbers[i] =
            carries ? real_clamp(old.numbers[i], number->least, number->most) : number->standard;
    }
}

/* Places and sizes go by half the grid, whatever their usual value. */
static struct stepper stepper_of(const struct property *property)
{
    const struct level_number *number = &property->number;
    enum property_type type = property->type;
    if (type == PROPERTY_PLACE || type == PROPERTY_SIZE || type == PROPERTY_END ||
        type == PROPERTY_RADIUS)
        return (struct stepper){number->least, number->most, GRID / 2};
    return stepper_for(number->least, number->most, number->standard, number->whole);
}

void property_step(const struct property_list *list, const struct property *property, int way)
{
    if (property->type == PROPERTY_KIND && list->piece != NULL)
        change_kind(list->piece, way);
    if (property->type == PROPERTY_GOAL)
        list->level->goal = (enum level_goal)(
            ((int)list->level->goal + way % GOAL_COUNT + GOAL_COUNT) % GOAL_COUNT);
    if (property_is_number(property))
        set_value(list, property,
                  stepper_apply(stepper_of(property), value_of(list, property), way));
}

void property_reset(const struct property_list *list, const struct property *property)
{
    if (property->type == PROPERTY_TUNING)
        tuning_set(tuning_of(list), (enum tunable)property->index, property->number.standard,
                   TUNING_DEFAULT);
    else if (property->type == PROPERTY_NUMBER || property->type == PROPERTY_SETTING)
        set_value(list, property, property->number.standard);
    else if (property->type == PROPERTY_GOAL)
        list->level->goal = GOAL_SURVIVE;
    else if (property->type == PROPERTY_STARS)
        level_set_default_stars(list->level);
    else if (property->type == PROPERTY_SOLUTION)
        path_free(&list->level->solution);
    else if (property->type == PROPERTY_TIP || property->type == PROPERTY_AUTHOR)
        text_of(list->level, property)[0] = '\0';
}
