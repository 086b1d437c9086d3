/* A level as a tree of keys and values: the one place that knows what a written level holds. */
#include "savethedog/level/write.h"

static void describe_numbers(struct level_sink *sink, const char *key, const double *values,
                             size_t count)
{
    sink->open(sink, key, true, true);
    for (size_t i = 0; i < count; i++)
        sink->number(sink, NULL, values[i]);
    sink->close(sink, true);
}

static void describe_path(struct level_sink *sink, const char *key, const struct path *path)
{
    sink->open(sink, key, true, true);
    for (size_t i = 0; i < path->count; i++)
        describe_numbers(sink, NULL, (double[]){path->points[i].x, path->points[i].y}, 2);
    sink->close(sink, true);
}

/* Only the values whose origin lies from `weakest` to `strongest`. */
static void describe_tuning(struct level_sink *sink, const struct tuning *tuning,
                            enum tuning_origin weakest, enum tuning_origin strongest)
{
    bool opened = false;
    for (size_t i = 0; i < TUNE_COUNT; i++) {
        if (tuning->origin[i] < weakest || tuning->origin[i] > strongest)
            continue;
        if (!opened)
            sink->open(sink, "tuning", false, false);
        opened = true;
        sink->number(sink, tuning_table[i].key, tuning->value[i]);
    }
    if (opened)
        sink->close(sink, false);
}

static void describe_shape(struct level_sink *sink, const struct level_piece *piece)
{
    const char *key = level_shape_keys[piece->shape];
    vec2 first = piece->points.points[0];
    if (piece->shape == SHAPE_POLYGON || piece->shape == SHAPE_LINE) {
        describe_path(sink, key, &piece->points);
    } else if (piece->shape == SHAPE_BOX) {
        vec2 size = vec_sub(piece->points.points[2], first);
        describe_numbers(sink, key, (double[]){first.x, first.y, size.x, size.y}, 4);
    } else {
        describe_numbers(sink, key, (double[]){first.x, first.y, piece->radius},
                         piece->shape == SHAPE_CIRCLE ? 3 : 2);
    }
}

static void describe_piece(struct level_sink *sink, const struct level *level,
                           const struct level_piece *piece)
{
    const struct level_kind_info *kind = &level_kinds[piece->kind];
    sink->open(sink, NULL, false, false);
    if (piece->kind != level_section_first_kind(kind->section))
        sink->text(sink, "kind", kind->name);
    describe_shape(sink, piece);
    for (size_t i = 0; i < level_kind_number_count(piece->kind); i++)
        sink->number(sink, kind->numbers[i].key, piece->numbers[i]);
    /* A hive's value that the command line or the lab overrode is no longer in force. */
    struct tuning in_force = level_hive_tuning(level, piece);
    /* What they set is written as the level's, which would give way to the kind's when read. */
    struct tuning of_kind = level_kind_tuning(piece);
    for (size_t i = 0; i < TUNE_COUNT; i++) {
        bool is_of_lure =
            kind->section == LEVEL_HIVES && (i == TUNE_FLOWER_WEIGHT || i == TUNE_BEAR_WEIGHT);
        bool is_implied = of_kind.origin[i] == TUNING_KIND || is_of_lure;
        if (is_implied && in_force.origin[i] > TUNING_HIVE)
            in_force.origin[i] = TUNING_HIVE;
    }
    describe_tuning(sink, &in_force, TUNING_HIVE, TUNING_HIVE);
    sink->close(sink, false);
}

static void describe_result(struct level_sink *sink, const struct level_result *result)
{
    sink->number(sink, "rules", result->rules);
    if (result->engine[0] != '\0')
        sink->text(sink, "engine", result->engine);
    sink->open(sink, "result", false, false);
    sink->text(sink, "outcome", result->outcome);
    sink->text(sink, "reason", result->reason);
    sink->number(sink, "ticks", result->ticks);
    sink->number(sink, "ink", result->ink);
    sink->number(sink, "stars", result->stars);
    sink->text(sink, "hash", result->hash);
    sink->close(sink, false);
}

static void describe_attempt(struct level_sink *sink, const struct attempt *attempt)
{
    if (attempt->result.recorded || attempt->stroke.count > 0)
        describe_path(sink, "stroke", &attempt->stroke);
    if (attempt->result.recorded)
        describe_result(sink, &attempt->result);
}

void level_describe(const struct level *level, const struct attempt *attempt,
                    enum level_detail detail, struct level_sink *sink)
{
    bool full = detail == LEVEL_IN_FULL;
    sink->open(sink, NULL, false, false);
    sink->number(sink, "format", LEVEL_FORMAT);
    sink->text(sink, "name", level->name);
    if (level->author[0] != '\0')
        sink->text(sink, "author", level->author);
    if (full || level->tip[0] != '\0')
        sink->text(sink, "tip", level->tip);
    if (level->goal != GOAL_SURVIVE)
        sink->text(sink, "goal", level_goals[level->goal].name);
    for (size_t i = 0; i < LEVEL_SETTING_COUNT; i++) {
        double value = level->settings[i];
        if (i == LEVEL_SEED && attempt != NULL)
            value = (double)attempt->seed;
        sink->number(sink, level_settings[i].key, value);
    }
    describe_numbers(sink, "stars", level->star_ink, 2);
    for (size_t section = 0; section < LEVEL_SECTION_COUNT; section++) {
        const struct level_pieces *pieces = &level->sections[section];
        if (!full && pieces->count == 0)
            continue;
        sink->open(sink, level_sections[section].key, true, false);
        for (size_t i = 0; i < pieces->count; i++)
            describe_piece(sink, level, &pieces->items[i]);
        sink->close(sink, true);
    }
    if (detail != LEVEL_WITHOUT_TUNING)
        describe_tuning(sink, &level->tuning, full ? TUNING_DEFAULT : TUNING_LEVEL, TUNING_LAB);
    if (full || level->solution.count > 0)
        describe_path(sink, "solution", &level->solution);
    if (attempt != NULL)
        describe_attempt(sink, attempt);
    sink->close(sink, false);
}
