#include "backlog.h"

#include <assert.h>
#include <limits.h>

#include "savethedog/base/vec.h"

/* The usual sizes, in bytes. They only rank the runs, so they need not be exact. */
enum { JUMP_COST = 8, STEP_COST = 4, SEQUENCE_COST = 2, COLOUR_COST = 9, ATTRIBUTE_COST = 3 };

static uint32_t hash_of(const char *colour_parameters)
{
    uint32_t hash = 0;
    for (; *colour_parameters != '\0'; colour_parameters++)
        hash = hash * 31 + (unsigned char)*colour_parameters;
    return hash;
}

static bool suits(const struct run *run, const struct rendition *rendition, bool is_blank)
{
    const struct rendition *own = &run->rendition;
    if (own->reverse != rendition->reverse || strcmp(own->background, rendition->background) != 0)
        return false;
    return is_blank || run->is_blank ||
           (own->bold == rendition->bold && strcmp(own->foreground, rendition->foreground) == 0);
}

bool backlog_add(struct backlog *backlog, struct terminal_cursor at,
                 const struct rendition *rendition, const char *character, size_t length)
{
    assert(at.known && length < BACKLOG_RUN_SIZE);
    bool is_blank = *character == ' ' && !rendition->reverse;
    struct run *run = NULL;
    if (backlog->count > 0) {
        struct run *last = &backlog->runs[backlog->count - 1];
        int end = last->at.column + last->columns;
        if (at.row < last->at.row || (at.row == last->at.row && at.column < end))
            return false;
        if (at.row == last->at.row && at.column == end && suits(last, rendition, is_blank) &&
            strlen(last->text) + length < BACKLOG_RUN_SIZE)
            run = last;
    }
    if (run == NULL) {
        if (backlog->count == BACKLOG_RUNS)
            return false;
        run = &backlog->runs[backlog->count++];
        *run = (struct run){.at = at, .is_blank = true};
    }
    if (run->is_blank) {
        run->is_blank = is_blank;
        run->rendition = *rendition;
        run->foreground = hash_of(rendition->foreground);
        run->background = hash_of(rendition->background);
    }
    strncat(run->text, character, length);
    run->columns++;
    return true;
}

static int cost_of_move(struct terminal_cursor from, struct terminal_cursor to)
{
    if (!from.known)
        return JUMP_COST;
    /* Line feeds and backspaces are a byte each. */
    int down = to.row - from.row;
    int left = from.column - to.column;
    return (down >= 0 ? int_min(down, STEP_COST) : STEP_COST) +
           (left >= 0 ? int_min(left, STEP_COST) : STEP_COST);
}

struct run backlog_take(struct backlog *backlog, struct terminal_cursor cursor,
                        const struct rendition *rendition)
{
    assert(backlog->count > 0);
    uint32_t foreground = hash_of(rendition->foreground);
    uint32_t background = hash_of(rendition->background);
    struct run *best = backlog->runs;
    int least = INT_MAX;
    for (struct run *run = backlog->runs; run < backlog->runs + backlog->count; run++) {
        int cost = COLOUR_COST * (run->background != background) +
                   ATTRIBUTE_COST * (run->rendition.reverse != rendition->reverse);
        if (!run->is_blank)
            cost += COLOUR_COST * (run->foreground != foreground) +
                    ATTRIBUTE_COST * (run->rendition.bold != rendition->bold);
        cost += SEQUENCE_COST * (cost > 0) + cost_of_move(cursor, run->at);
        if (cost < least) {
            least = cost;
            best = run;
        }
    }
    struct run taken = *best;
    *best = backlog->runs[--backlog->count];
    return taken;
}
