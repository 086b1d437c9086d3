#include "round_requests.h"

#include <stdlib.h>

#include "batch.h"
#include "json.h"
#include "line_service.h"
#include "savethedog/base/memory.h"
#include "savethedog/base/text.h"
#include "savethedog/level/read.h"
#include "savethedog/share/code.h"

struct defaults {
    const struct call *call;
    const struct replay *replay;
};

/* NULL for null too, which is how most languages write "not given". */
static json_t *field(const json_t *request, const char *key)
{
    json_t *value = json_object_get(request, key);
    return json_is_null(value) ? NULL : value;
}

static bool check_keys(json_t *request, struct error *error)
{
    static const char *const keys[] = {"stroke", "seed", "set", "level"};
    for (void *at = json_object_iter(request); at; at = json_object_iter_next(request, at)) {
        const char *key = json_object_iter_key(at);
        bool known = false;
        for (size_t i = 0; i < COUNT_OF(keys); i++)
            known |= strcmp(key, keys[i]) == 0;
        if (!known)
            return error_set(error, "unknown key '%.40s'; use stroke, seed, set or level", key);
    }
    return true;
}

static json_t *parse_request(const struct request_line *line, struct error *error)
{
    if (line->too_long) {
        error_set(error, "the line is too long; the limit is %d bytes", REQUEST_MOST_BYTES);
        return NULL;
    }
    if (strlen(line->text) != line->size) {
        error_set(error, "the line holds a zero byte, as UTF-16 does; write it as UTF-8");
        return NULL;
    }
    json_error_t problem;
    json_t *request = json_loads(
        line->text, JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL | JSON_REJECT_DUPLICATES, &problem);
    if (request == NULL)
        error_set(error, "not one whole JSON object at column %d: %s", problem.column,
                  problem.text);
    else if (!json_is_object(request))
        error_set(error, "expected an object, such as {\"stroke\": [[520, 656], [520, 464]]}");
    else if (check_keys(request, error))
        return request;
    json_decref(request);
    return NULL;
}

static bool read_number(const json_t *given, const struct level_number *number, double *value,
                        struct error *error)
{
    if (!json_is_number(given))
        return error_set(error, "%s must be a number without quotes, such as %.15g", number->key,
                         number->standard);
    *value = json_number_value(given);
    return level_number_check(number, *value, error);
}

static bool read_stroke(const json_t *points, struct path *stroke, struct error *error)
{
    if (!json_is_array(points))
        return error_set(error, "stroke must be a list of points, as [[520, 656], [520, 464]]");
    path_free(stroke);
    for (size_t i = 0; i < json_array_size(points); i++) {
        vec2 point;
        if (json_unpack(json_array_get(points, i), "[FF!]", &point.x, &point.y) != 0)
            return error_set(error, "point %zu of stroke must be two numbers, as [520, 656]",
                             i + 1);
        if (!level_extend_stroke(stroke, point, error))
            return false;
    }
    return true;
}

static bool read_tuning(json_t *set, struct tuning *tuning, struct error *error)
{
    if (!json_is_object(set))
        return error_set(error, "set must be an object, such as {\"bee_speed\": 300}");
    for (void *at = json_object_iter(set); at; at = json_object_iter_next(set, at)) {
        enum tunable which;
        double value = 0;
        if (!tuning_find(json_object_iter_key(at), &which, error) ||
            !read_number(json_object_iter_value(at), &tuning_table[which], &value, error))
            return false;
        tuning_set(tuning, which, value, TUNING_COMMAND_LINE);
    }
    return true;
}

/* The options hold on a line's own level as they do on the command's. */
static void apply_options(const struct defaults *defaults, struct replay *replay)
{
    const struct level *usual = defaults->replay->level;
    for (enum tunable i = 0; i < TUNE_COUNT; i++)
        if (usual->tuning.origin[i] == TUNING_COMMAND_LINE)
            tuning_set(&replay->level->tuning, i, usual->tuning.value[i], TUNING_COMMAND_LINE);
    if (call_option(defaults->call, "seed") != NULL)
        replay->level->settings[LEVEL_SEED] = usual->settings[LEVEL_SEED];
    bool draws_solution = call_option(defaults->call, "solution") != NULL;
    if (draws_solution || call_option(defaults->call, "stroke") != NULL) {
        path_free(&replay->attempt.stroke);
        replay->attempt.stroke = path_copy(draws_solution ? &replay->level->solution
                                                          : &defaults->replay->attempt.stroke);
    }
}

/* A file is read anew for each line, as a bot may have rewritten it. */
static struct replay *open_requested_level(const struct defaults *defaults, const json_t *level,
                                           struct error *error)
{
    if (level == NULL)
        return replay_copy(defaults->replay);
    char number[TEXT_NUMBER_SIZE];
    const char *name = json_is_number(level) ? text_of_number(json_number_value(level), number)
                                             : json_string_value(level);
    if (name == NULL) {
        error_set(error, "level must be a level's id or number, a file's name or a dog1: code");
        return NULL;
    }
    struct error problem;
    struct replay *replay = shared_open(name, &problem).replay;
    if (replay != NULL)
        apply_options(defaults, replay);
    else
        error_describe(&problem, code_is_meant(name) ? "level" : name, error->message,
                       sizeof error->message);
    return replay;
}

static bool apply_request(const struct defaults *defaults, const json_t *request,
                          struct replay *replay, struct error *error)
{
    struct level *level = replay->level;
    json_t *stroke = field(request, "stroke");
    json_t *seed = field(request, "seed");
    json_t *set = field(request, "set");
    if (stroke == NULL && call_option(defaults->call, "solution") && level->solution.count == 0)
        return error_set(error, "%s has no stored solution; give a stroke instead", level->id);
    if ((stroke != NULL && !read_stroke(stroke, &replay->attempt.stroke, error)) ||
        (set != NULL && !read_tuning(set, &level->tuning, error)) ||
        (seed != NULL &&
         !read_number(seed, &level_settings[LEVEL_SEED], &level->settings[LEVEL_SEED], error)))
        return false;
    replay->attempt.seed = level_seed(level);
    return true;
}

static char *answer(const void *defaults, const struct request_line *line)
{
    struct error error;
    json_t *request = parse_request(line, &error);
    struct replay *replay =
        request != NULL ? open_requested_level(defaults, field(request, "level"), &error) : NULL;
    json_t *reply;
    if (replay != NULL && apply_request(defaults, request, replay, &error)) {
        struct batch_round round = batch_play_alone(replay);
        reply = batch_round_json(&round);
        path_free(&round.line);
    } else {
        reply =
            json_pack("{ss sI}", "error", error.message, "input_line", (json_int_t)line->number);
    }
    replay_destroy(replay);
    json_decref(request);
    return json_to_line(reply);
}

enum status round_requests_serve(const struct call *call, const struct replay *usual, int jobs)
{
    const char *excluded =
        call_first_option(call, (const char *[]){"rounds", "sweep", "trace", "record", NULL});
    if (excluded != NULL)
        return report_usage("--batch plays one round for each line of input, and cannot take --%s",
                            excluded);
    return line_service_run(jobs, answer, &(struct defaults){call, usual});
}
