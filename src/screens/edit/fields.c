#include "fields.h"

#include <stdio.h>
#include <string.h>

#define FAR 5000.0 /* units */

static void add(struct form *form, enum field_type type, size_t index, struct level_number number)
{
    form->fields[form->count++] = (struct field){type, index, number};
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

static void add_piece_fields(struct form *form)
{
    static const struct level_number places[] = {
        {"x", "units", -FAR, FAR, 640, false, "From the left; the world is 1280 wide"},
        {"y", "units", -FAR, FAR, 352, false, "From the top; the world is 704 high"}};
    static const struct level_number sizes[] = {
        {"width", "units", GRID, FAR, 64, false, "A dog is 112 wide"},
        {"height", "units", GRID, FAR, 64, false, "A dog is 88 high"}};
    const struct level_piece *piece = form->piece;
    const struct level_kind_info *kind = &level_kinds[piece->kind];
    if (next_kind(piece, 1) != piece->kind)
        add(form, FIELD_KIND, 0,
            (struct level_number){.key = "kind", .unit = "", .help = kind->help});
    for (size_t i = 0; i < level_kind_number_count(piece->kind); i++)
        add(form, FIELD_NUMBER, i, kind->numbers[i]);
    for (size_t axis = 0; axis < 2; axis++)
        add(form, FIELD_PLACE, axis, places[axis]);
    for (size_t axis = 0; axis < 2 && piece->points.count > 1; axis++)
        add(form, FIELD_SIZE, axis, sizes[axis]);
    if (piece->shape == SHAPE_CIRCLE)
        add(form, FIELD_RADIUS, 0,
            (struct level_number){"radius", "units", GRID / 2, FAR, 32, false, "Half its width"});
    for (size_t i = 0; i < TUNE_FIRST_OF_WORLD && level_sections[kind->section].has_tuning; i++)
        add(form, FIELD_TUNING, i, tuning_table[i]);
}

static void add_level_fields(struct form *form)
{
    double most = level_settings[LEVEL_INK].most;
    add(form, FIELD_NAME, 0,
        (struct level_number){.key = "name", .unit = "", .help = "What the level is called"});
    add(form, FIELD_TIP, 0,
        (struct level_number){.key = "tip", .unit = "", .help = "The first hint that t gives"});
    for (size_t i = 0; i < LEVEL_SETTING_COUNT; i++)
        add(form, FIELD_SETTING, i, level_settings[i]);
    add(form, FIELD_STARS, 0,
        (struct level_number){"two stars", "units", 0, most, 900, false,
                              "The most ink that earns two stars"});
    add(form, FIELD_STARS, 1,
        (struct level_number){"three stars", "units", 0, most, 700, false,
                              "The most ink that earns three"});
    add(form, FIELD_SOLUTION, 0,
        (struct level_number){
            .key = "solution", .unit = "", .help = "The last hint; play or solve to get one"});
    for (size_t i = 0; i < TUNE_COUNT; i++)
        add(form, FIELD_TUNING, i, tuning_table[i]);
}

struct form form_of(struct level *level, struct level_piece *piece)
{
    struct form form = {.level = level, .piece = piece};
    if (piece != NULL)
        add_piece_fields(&form);
    else
        add_level_fields(&form);
    return form;
}

bool field_is_number(const struct field *field)
{
    return field->number.most > field->number.least;
}

static struct tuning *tuning_of(const struct form *form)
{
    return form->piece != NULL ? &form->piece->tuning : &form->level->tuning;
}

bool field_is_stated(const struct form *form, const struct field *field)
{
    return field->type != FIELD_TUNING || tuning_of(form)->origin[field->index] != TUNING_DEFAULT;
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

static double piece_value(const struct level_piece *piece, const struct field *field)
{
    vec2 vector = field->type == FIELD_SIZE ? size_of(piece) : path_bounds(&piece->points).low;
    if (field->type == FIELD_NUMBER)
        return piece->numbers[field->index];
    return field->type == FIELD_RADIUS ? piece->radius : *axis_of(&vector, field->index);
}

static double value_of(const struct form *form, const struct field *field)
{
    if (field->type == FIELD_TUNING)
        return (field_is_stated(form, field) ? tuning_of(form) : &form->level->tuning)
            ->value[field->index];
    if (form->piece != NULL)
        return piece_value(form->piece, field);
    return (field->type == FIELD_STARS ? form->level->star_ink
                                       : form->level->settings)[field->index];
}

static void set_piece_value(struct level_piece *piece, const struct field *field, double value)
{
    vec2 vector = field->type == FIELD_SIZE ? size_of(piece) : (vec2){0, 0};
    if (field->type == FIELD_NUMBER) {
        piece->numbers[field->index] = value;
    } else if (field->type == FIELD_RADIUS) {
        piece->radius = value;
    } else if (field->type == FIELD_SIZE) {
        *axis_of(&vector, field->index) = value;
        shape_resize(piece, vector);
    } else {
        *axis_of(&vector, field->index) = value - piece_value(piece, field);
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

static void set_value(const struct form *form, const struct field *field, double value)
{
    double *stars = form->level->star_ink;
    if (field->type == FIELD_TUNING) {
        tuning_set(tuning_of(form), (enum tunable)field->index, value,
                   form->piece != NULL ? TUNING_HIVE : TUNING_LEVEL);
    } else if (form->piece != NULL) {
        set_piece_value(form->piece, field, value);
    } else if (field->type == FIELD_SETTING) {
        set_setting(form->level, field->index, value);
    } else {
        stars[0] = field->index == 0 ? value : real_max(stars[0], value);
        stars[1] = field->index == 1 ? value : real_min(stars[1], value);
    }
}

void field_show(const struct form *form, const struct field *field, char *text, size_t size)
{
    const struct level *level = form->level;
    if (field_is_number(field))
        snprintf(text, size, "%.15g", value_of(form, field));
    else if (form->piece != NULL)
        snprintf(text, size, "%s", level_kinds[form->piece->kind].name);
    else if (field->type == FIELD_SOLUTION)
        snprintf(text, size, "%s", level->solution.count > 0 ? "kept" : "none");
    else
        snprintf(text, size, "%s", field->type == FIELD_NAME ? level->name : level->tip);
}

bool field_parse(const struct form *form, const struct field *field, const char *text,
                 struct error *error)
{
    double value;
    if (field_is_number(field)) {
        if (!level_number_parse(&field->number, text, &value, error))
            return false;
        set_value(form, field, value);
        return true;
    }
    bool is_name = field->type == FIELD_NAME;
    size_t size = is_name ? sizeof form->level->name : sizeof form->level->tip;
    if (strlen(text) >= size)
        return error_set(error, "the %s is too long; the limit is %zu bytes", field->number.key,
                         size - 1);
    snprintf(is_name ? form->level->name : form->level->tip, size, "%s", text);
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

/* A round number, about a tenth of the usual value. */
static double step_of(const struct field *field)
{
    const struct level_number *number = &field->number;
    if (field->type == FIELD_PLACE || field->type == FIELD_SIZE || field->type == FIELD_RADIUS)
        return GRID / 2;
    double usual = number->standard != 0 ? fabs(number->standard) : number->most / 30;
    double step = pow(10, floor(log10(usual / 3)));
    return number->whole ? real_max(step, 1) : step;
}

void field_step(const struct form *form, const struct field *field, int way)
{
    if (field->type == FIELD_KIND && form->piece != NULL)
        change_kind(form->piece, way);
    if (!field_is_number(field))
        return;
    double value = round((value_of(form, field) + way * step_of(field)) * 1e6) / 1e6;
    set_value(form, field, real_clamp(value + 0.0, field->number.least, field->number.most));
}

void field_reset(const struct form *form, const struct field *field)
{
    if (field->type == FIELD_TUNING)
        tuning_set(tuning_of(form), (enum tunable)field->index, field->number.standard,
                   TUNING_DEFAULT);
    else if (field->type == FIELD_NUMBER || field->type == FIELD_SETTING)
        set_value(form, field, field->number.standard);
    else if (field->type == FIELD_STARS)
        level_set_default_stars(form->level);
    else if (field->type == FIELD_SOLUTION)
        path_free(&form->level->solution);
    else if (field->type == FIELD_TIP)
        form->level->tip[0] = '\0';
}
