#include "draft.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "goal_choice.h"
#include "savethedog/base/file.h"
#include "savethedog/base/file_name.h"
#include "savethedog/base/memory.h"
#include "savethedog/level/comments.h"
#include "savethedog/level/read.h"
#include "savethedog/level/write.h"

static void set_text(char **kept, const char *text)
{
    char *copy = memory_printf("%s", text);
    free(*kept);
    *kept = copy;
}

/* A file has one seed, and here it is the level's that can be edited. The caller frees the result.
 */
static struct attempt attempt_to_save(const struct draft *draft)
{
    struct attempt attempt = attempt_new(level_seed(draft->level), &draft->attempt.stroke);
    attempt.result = draft->attempt.result;
    return attempt;
}

char *draft_to_yaml(const struct draft *draft)
{
    struct attempt attempt = attempt_to_save(draft);
    char *text = level_to_commented_yaml(draft->level, &attempt, draft->source);
    attempt_free(&attempt);
    return text;
}

static void refresh_text(struct draft *draft)
{
    free(draft->text);
    draft->text = draft_to_yaml(draft);
}

static void take_replay(struct draft *draft, struct replay *replay, const char *source)
{
    level_destroy(draft->level);
    undo_free(&draft->history);
    attempt_free(&draft->attempt);
    draft->attempt = replay->attempt;
    replay->attempt = (struct attempt){0};
    draft->level = replay_take_level(replay);
    draft->history = undo_start(draft->level);
    set_text(&draft->source, source);
    refresh_text(draft);
}

static struct replay *parse(const char *text, size_t size, const char *path, struct error *error)
{
    if (size > LEVEL_MOST_BYTES) {
        error_set(error, "the file would be too large; the limit is %d KiB",
                  LEVEL_MOST_BYTES / 1024);
        return NULL;
    }
    if (strlen(text) != size) {
        error_set(error, "it is not UTF-8 text; save it as that to edit it here");
        return NULL;
    }
    char *id = level_id_of_path(path);
    struct replay *replay = replay_parse_draft(text, size, id, error);
    free(id);
    return replay;
}

static bool parses(const char *text, size_t size, struct error *error)
{
    struct replay *replay = parse(text, size, "", error);
    bool parsed = replay != NULL;
    replay_destroy(replay);
    return parsed;
}

static struct draft start(struct replay *replay, const char *path, const char *source)
{
    struct draft draft = {0};
    take_replay(&draft, replay, source);
    set_text(&draft.path, path);
    set_text(&draft.clean, draft.text);
    return draft;
}

struct draft draft_new(struct level *level, const char *path)
{
    return start(replay_of_level(level), path, "");
}

bool draft_open(struct draft *draft, const char *path, struct error *error)
{
    size_t size = 0;
    char *text = file_read(path, LEVEL_MOST_BYTES, &size, error);
    struct replay *replay = text != NULL ? parse(text, size, path, error) : NULL;
    if (replay != NULL) {
        *draft = start(replay, path, text);
        set_text(&draft->on_disk, text);
    }
    free(text);
    return replay != NULL;
}

bool draft_restore(struct draft *draft, const char *text, struct error *error)
{
    struct replay *replay = parse(text, strlen(text), draft->path, error);
    if (replay != NULL)
        take_replay(draft, replay, text);
    return replay != NULL;
}

void draft_free(struct draft *draft)
{
    level_destroy(draft->level);
    undo_free(&draft->history);
    attempt_free(&draft->attempt);
    free(draft->path);
    free(draft->source);
    free(draft->text);
    free(draft->clean);
    free(draft->on_disk);
}

void draft_revert(struct draft *draft)
{
    level_destroy(draft->level);
    draft->level = level_copy(draft->history.settled);
}

bool draft_commit(struct draft *draft, struct error *error)
{
    draft_match_goal_to_pieces(draft);
    char *text = draft_to_yaml(draft);
    bool changed = strcmp(text, draft->text) != 0;
    /* The reader is the judge of every limit, so whatever is committed will open again. */
    bool allowed = !changed || parses(text, strlen(text), error);
    if (changed && allowed) {
        undo_record(&draft->history, draft->level);
        set_text(&draft->text, text);
    } else {
        draft_revert(draft);
    }
    free(text);
    return allowed;
}

bool draft_travel(struct draft *draft, bool forward)
{
    if (!undo_travel(&draft->history, forward))
        return false;
    draft_revert(draft);
    refresh_text(draft);
    return true;
}

bool draft_is_unsaved(const struct draft *draft)
{
    return strcmp(draft->text, draft->clean) != 0;
}

enum draft_file draft_check_file(const struct draft *draft, struct error *error)
{
    size_t size = 0;
    char *text = file_read(draft->path, LEVEL_MOST_BYTES, &size, error);
    if (text == NULL)
        return errno == ENOENT || errno == ENOTDIR ? DRAFT_FILE_OURS : DRAFT_FILE_UNREADABLE;
    enum draft_file state = DRAFT_FILE_OURS;
    const char *known = draft->on_disk != NULL ? draft->on_disk : "";
    if (size > 0 && (size != strlen(known) || strcmp(text, known) != 0))
        state = parses(text, size, error) ? DRAFT_FILE_CHANGED : DRAFT_FILE_UNREADABLE;
    free(text);
    return state;
}

/* A file stays what it was, and a new one is what its name says. */
static bool is_json_file(const struct draft *draft, const char *path)
{
    if (draft->on_disk != NULL && strcmp(path, draft->path) == 0)
        return level_text_is_json(draft->on_disk);
    return file_name_ends_in(path, ".json");
}

bool draft_save(struct draft *draft, const char *path, struct error *error)
{
    struct attempt attempt = attempt_to_save(draft);
    char *json =
        is_json_file(draft, path) ? level_to_json(draft->level, &attempt, LEVEL_BRIEF) : NULL;
    attempt_free(&attempt);
    const char *text = json != NULL ? json : draft->text;
    /* JSON is longer than the YAML that was held to the limits. */
    bool opens = json == NULL || parses(json, strlen(json), error);
    bool saved = opens && file_replace(path, text, strlen(text), error);
    if (saved) {
        set_text(&draft->path, path);
        set_text(&draft->clean, draft->text);
        set_text(&draft->on_disk, text);
    }
    free(json);
    return saved;
}
