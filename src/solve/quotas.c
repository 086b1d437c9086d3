#include "savethedog/solve/quotas.h"

#include <stdio.h>
#include <string.h>

enum { FIRST_HARD_CHAPTER = 6, STRAIGHT_LEVELS_IN_HARD_CHAPTER = 1, NO_LIMIT = -1 };

static const struct {
    const char *what;
    int levels, in_every; /* the limit, as a share */
    bool is_least, binds_chapters;
} rules[QUOTA_COUNT] = {
    [QUOTA_LAZY] = {"plain shapes win", 1, 3, false, true},
    [QUOTA_STRAIGHT] = {"a straight stroke earns three stars in", 1, 4, false, false},
    [QUOTA_ZONES] = {"there are no-draw zones in", 3, 10, false, false},
    [QUOTA_OTHER_GOAL] = {"the goal is not to survive in", 1, 4, true, false},
};

void quota_count(struct quota_tally *tally, const struct level *level,
                 const struct check_report *report)
{
    const bool counts[QUOTA_COUNT] = {
        [QUOTA_LAZY] = report->lazy_shape_wins,
        [QUOTA_STRAIGHT] = report->straight.verdict == CHECK_BROKEN,
        [QUOTA_ZONES] = report->no_draw_zones > 0,
        [QUOTA_OTHER_GOAL] = level->goal != GOAL_SURVIVE,
    };
    for (enum quota i = 0; i < QUOTA_COUNT; i++) {
        if (i == QUOTA_LAZY && report->findings[CHECK_NOT_LAZY].verdict == CHECK_SKIPPED)
            continue;
        tally->quotas[i].judged++;
        if (!counts[i])
            continue;
        char *ids = tally->quotas[i].ids;
        size_t used = strlen(ids);
        size_t room = sizeof tally->quotas[i].ids - used;
        const char *separator = tally->quotas[i].counted++ > 0 ? ", " : ": ";
        if (strlen(separator) + strlen(level->id) < room)
            snprintf(ids + used, room, "%s%s", separator, level->id);
    }
}

static int limit_of(enum quota quota, int levels, int chapter)
{
    if (quota == QUOTA_STRAIGHT && chapter >= FIRST_HARD_CHAPTER)
        return STRAIGHT_LEVELS_IN_HARD_CHAPTER;
    if (levels < rules[quota].in_every || (chapter > 0 && !rules[quota].binds_chapters))
        return NO_LIMIT;
    return levels * rules[quota].levels / rules[quota].in_every;
}

struct quota_finding quota_judge(const struct quota_tally *tally, enum quota quota, int chapter)
{
    int judged = tally->quotas[quota].judged;
    int counted = tally->quotas[quota].counted;
    int limit = limit_of(quota, judged, chapter);
    struct quota_finding found = {CHECK_SKIPPED, ""};
    char allowed[40] = "";
    if (limit != NO_LIMIT) {
        bool holds = rules[quota].is_least ? counted >= limit : counted <= limit;
        found.verdict = holds ? CHECK_HOLDS : CHECK_BROKEN;
        snprintf(allowed, sizeof allowed, " (at %s %d)", rules[quota].is_least ? "least" : "most",
                 limit);
    }
    bool names_help = chapter > 0 || (found.verdict == CHECK_BROKEN && !rules[quota].is_least);
    snprintf(found.message, sizeof found.message, "%s %d of %d levels%s%s", rules[quota].what,
             counted, judged, allowed, names_help ? tally->quotas[quota].ids : "");
    return found;
}
