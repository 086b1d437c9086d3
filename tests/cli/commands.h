/* What the tests of the headless commands share. */
#pragma once

#include <criterion/criterion.h>
#include <string.h>

#include "savethedog/base/memory.h"
#include "support/shell.h"

#define ROOF "520,656 520,500 640,440 760,500 760,656"

/* Writes l.yaml: a short level, so that no test depends on how the campaign is tuned. */
static inline void write_level(void)
{
    scratch_write("l.yaml",
                  "format: 1\ncountdown: 4\nseed: 5\nstars: [900, 700]\n"
                  "dogs: [{at: [640, 596]}]\nterrain: [{box: [0, 640, 1280, 64]}]\n"
                  "hives: [{at: [300, 440], bees: 4, tuning: {bee_radius: 16}}]\n"
                  "tuning: {bee_mass: 0.5}\n"
                  "solution: [[520, 656], [520, 500], [640, 440], [760, 500], [760, 656]]\n");
}

/* The JSON Lines of a command that must succeed and print nothing else. */
static inline const json_t *lines_of(struct outcome run)
{
    cr_assert_eq(run.status, 0, "%s", run.err);
    cr_assert_str_empty(run.err);
    const json_t *lines = json_lines(run.out);
    cr_assert_not_null(lines, "%s", run.out);
    return lines;
}

static inline const json_t *line_of(struct outcome run)
{
    const json_t *lines = lines_of(run);
    cr_assert_eq(json_array_size(lines), 1);
    return json_array_get(lines, 0);
}

static inline double number_at(const json_t *object, const char *key)
{
    cr_assert(json_is_number(json_object_get(object, key)), "no number at %s", key);
    return json_number_value(json_object_get(object, key));
}

static inline const char *text_at(const json_t *object, const char *key)
{
    cr_assert(json_is_string(json_object_get(object, key)), "no text at %s", key);
    return json_string_value(json_object_get(object, key));
}

/* Status 2, nothing on standard output, and one line of error that holds these words. */
static inline void expect_error(struct outcome run, const char *words)
{
    cr_expect_eq(run.status, 2, "%s: %s", words, run.err);
    cr_expect_str_empty(run.out);
    cr_expect_not_null(strstr(run.err, words), "expected '%s' in: %s", words, run.err);
    cr_expect_eq(strcspn(run.err, "\n") + 1, strlen(run.err), "%s", run.err);
}
