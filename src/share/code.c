/* What a code holds, and in which order. */
#include "savethedog/share/code.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "envelope.h"
#include "level_code.h"
#include "savethedog/level/campaign.h"
#include "savethedog/level/write.h"
#include "savethedog/sim/pen.h"
#include "savethedog/sim/replay.h"
#include "stroke_code.h"

/* All are part of the format. */
enum { ID_SIZE = 64, REASON_SIZE = 16, FINGERPRINT_BITS = 24, HASH_BITS = 64, STAR_COUNTS = 4 };
enum { ENGINE_DIGITS = 4, ENGINE_BITS = 4 * ENGINE_DIGITS, HEXADECIMAL = 16 };

enum { MOST_COUNT = 1000000 };                       /* as in a replay file */
enum { MOST_TEXT_BYTES = 4 * CODE_MOST_CHARACTERS }; /* room for indenting and quoting */

struct heading {
    bool has_round, built_in;
    char id[ID_SIZE];
    /* Of a built-in level. */
    uint64_t fingerprint;
    bool has_seed;
    uint64_t seed;
};

static void code_heading(struct coder *coder, struct heading *heading)
{
    heading->has_round = coder_flag(coder, heading->has_round);
    heading->built_in = coder_flag(coder, heading->built_in);
    coder_word(coder, heading->id, sizeof heading->id);
    if (!heading->built_in)
        return;
    heading->fingerprint = coder_bits(coder, heading->fingerprint, FINGERPRINT_BITS);
    heading->has_seed = coder_flag(coder, heading->has_seed);
    if (heading->has_seed)
        heading->seed = coder_number(coder, heading->seed);
}

static void code_count(struct coder *coder, double *count)
{
    *count = (double)coder_number(coder, (uint64_t)*count);
}

/* Only its first digits are kept, which is enough to tell this program's from another. */
static void code_engine(struct coder *coder, struct level_result *result)
{
    if (!coder_flag(coder, result->engine[0] != '\0'))
        return;
    result->engine[ENGINE_DIGITS] = '\0';
    uint64_t start = coder_bits(coder, strtoull(result->engine, NULL, HEXADECIMAL), ENGINE_BITS);
    uint64_t ours = sim_engine_fingerprint();
    if (ours >> (HASH_BITS - ENGINE_BITS) == start)
        snprintf(result->engine, sizeof result->engine, "%016" PRIx64, ours);
    else
        snprintf(result->engine, sizeof result->engine, "%04" PRIx64, start);
}

static void code_result(struct coder *coder, struct level_result *result)
{
    static const char usual_reason[] = "survived";
    result->recorded = true;
    code_count(coder, &result->rules);
    code_engine(coder, result);
    bool won = coder_flag(coder, strcasecmp(result->outcome, "win") == 0);
    snprintf(result->outcome, sizeof result->outcome, "%s", won ? "win" : "lose");
    if (coder_flag(coder, strcmp(result->reason, usual_reason) == 0))
        memcpy(result->reason, usual_reason, sizeof usual_reason);
    else
        coder_word(coder, result->reason, REASON_SIZE);
    code_count(coder, &result->ticks);
    code_count(coder, &result->ink);
    result->stars =
        coder_digit(coder, (uint32_t)real_min(result->stars, STAR_COUNTS - 1), STAR_COUNTS);
    snprintf(result->hash, sizeof result->hash, "%016" PRIx64,
             coder_bits(coder, strtoull(result->hash, NULL, HEXADECIMAL), HASH_BITS));
}

/* The built-in level that differs from this one in its seed at most, or NULL. */
static struct level *find_built_in(const struct level *level)
{
    static const struct attempt same_seed = {0};
    char *text = level_to_yaml(level, &same_seed, LEVEL_IN_FULL);
    struct level *found = NULL;
    int count = campaign_level_count();
    int likeliest = int_max(campaign_find(level->id), 1);
    for (int tried = 0; tried < count && found == NULL; tried++) {
        struct level *built_in = campaign_load((likeliest - 1 + tried) % count + 1);
        char *its_text = level_to_yaml(built_in, &same_seed, LEVEL_IN_FULL);
        if (strcmp(text, its_text) == 0)
            found = built_in;
        else
            level_destroy(built_in);
        free(its_text);
    }
    free(text);
    return found;
}

static bool write_level(struct coder *coder, const struct level *level, uint64_t seed,
                        bool has_round, struct error *error)
{
    struct level *named = find_built_in(level);
    struct heading heading = {.has_round = has_round, .built_in = named != NULL, .seed = seed};
    if (named == NULL)
        named = level_copy(level);
    memcpy(heading.id, named->id, ID_SIZE - 1);
    heading.fingerprint = level_fingerprint(named);
    heading.has_seed = seed != level_seed(named);
    code_heading(coder, &heading);
    named->settings[LEVEL_SEED] = (double)seed;
    /* A replay states every tunable. In a code, the edition of the rules stands for the defaults.
     */
    for (size_t i = 0; i < TUNE_COUNT && has_round; i++)
        if (named->tuning.origin[i] == TUNING_LEVEL &&
            named->tuning.value[i] == tuning_table[i].standard)
            named->tuning.origin[i] = TUNING_DEFAULT;
    bool written = heading.built_in || level_code_write(coder, named, error);
    level_destroy(named);
    return written;
}

static void write_round(struct coder *coder, const struct level *level,
                        const struct attempt *attempt)
{
    struct level_result result = attempt->result;
    code_result(coder, &result);
    struct sim_pen *pen = sim_pen_create(level);
    for (size_t i = 0; i < attempt->stroke.count; i++)
        sim_pen_move(pen, attempt->stroke.points[i]);
    struct path counted = *sim_pen_stroke(pen);
    stroke_code(coder, &counted);
    sim_pen_destroy(pen);
}

char *code_write(const struct level *level, const struct attempt *attempt, struct error *error)
{
    bool has_round = attempt != NULL && attempt->result.recorded;
    struct coder coder;
    coder_start(&coder, false);
    char *code = NULL;
    if (write_level(&coder, level, has_round ? attempt->seed : level_seed(level), has_round,
                    error)) {
        if (has_round)
            write_round(&coder, level, attempt);
        coder_finish(&coder);
        code = envelope_close(coder.number, error);
    }
    coder_free(&coder);
    return code;
}

static struct level *read_built_in(const struct heading *heading, bool *changed,
                                   struct error *error)
{
    int number = campaign_find(heading->id);
    if (number == 0 || strcmp(campaign_entry(number)->id, heading->id) != 0) {
        error_set(error, "this code is for the built-in level '%s', which this release lacks",
                  heading->id);
        return NULL;
    }
    if ((double)heading->seed > level_settings[LEVEL_SEED].most) {
        envelope_refuse_as_damaged(error);
        return NULL;
    }
    struct level *level = campaign_load(number);
    *changed = level_fingerprint(level) % (1U << FINGERPRINT_BITS) != heading->fingerprint;
    if (heading->has_seed)
        level->settings[LEVEL_SEED] = (double)heading->seed;
    return level;
}

static bool read_round(struct coder *coder, struct attempt *attempt)
{
    const struct level_result *result = &attempt->result;
    code_result(coder, &attempt->result);
    stroke_code(coder, &attempt->stroke);
    return result->rules >= 1 && result->rules <= MOST_COUNT && result->ticks <= MOST_COUNT &&
           result->ink <= MOST_COUNT;
}

static struct shared read_contents(struct coder *coder, struct error *error)
{
    struct shared shared = {.from_code = true};
    struct heading heading = {0};
    code_heading(coder, &heading);
    struct level *level = heading.built_in ? read_built_in(&heading, &shared.level_changed, error)
                                           : level_code_read(coder, heading.id, error);
    if (level == NULL)
        return shared;
    shared.replay = replay_of_level(level);
    struct attempt *attempt = &shared.replay->attempt;
    if ((heading.has_round && !read_round(coder, attempt)) || mpz_sgn(coder->number) != 0) {
        replay_destroy(shared.replay);
        envelope_refuse_as_damaged(error);
        return (struct shared){0};
    }
    shared.other_rules = heading.has_round && attempt->result.rules != SIM_RULES;
    return shared;
}

struct shared code_read_scanned(const struct code_scanner *scanner, struct error *error)
{
    if (!code_scanner_check(scanner, error))
        return (struct shared){0};
    struct coder coder;
    coder_start(&coder, true);
    envelope_open(scanner, coder.number);
    struct shared shared = read_contents(&coder, error);
    coder_free(&coder);
    return shared;
}

struct shared code_read(const char *text, struct error *error)
{
    if (strlen(text) > MOST_TEXT_BYTES) {
        error_set(error, "this is too long for a code; the limit is %d characters",
                  CODE_MOST_CHARACTERS);
        return (struct shared){0};
    }
    struct code_scanner scanner = {0};
    while (*text != '\0' && scanner.phase != CODE_ENDED)
        code_scan(&scanner, (unsigned char)*text++);
    bool runs_on = isalnum((unsigned char)*text);
    if (runs_on && code_scanner_check(&scanner, error)) {
        error_set(error, "this code is damaged or too long: more is joined to its end");
        return (struct shared){0};
    }
    return code_read_scanned(&scanner, error);
}

const char *shared_remark(const struct shared *shared)
{
    if (shared->level_changed && shared->other_rules)
        return "This level and the rules differ from those that the code was made with.";
    if (shared->level_changed)
        return "This level differs from the one in the release that made the code.";
    if (shared->other_rules)
        return "The code's round was played under other rules, and may end otherwise here.";
    return NULL;
}
