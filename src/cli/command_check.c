#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "json.h"
#include "level_options.h"
#include "output.h"
#include "progress.h"
#include "savethedog/base/memory.h"
#include "savethedog/base/text.h"
#include "savethedog/level/campaign.h"
#include "savethedog/level/pack.h"
#include "savethedog/solve/quotas.h"
#include "solver_options.h"

enum { MOST_CHAPTERS = 99 };

static const struct command_option options[] = {
    {"chapter", "N", "Judge files as built-in levels of chapter N; alone, check that chapter", 0},
    {"deep", NULL, "Play several times the rounds", 0},
    {0},
};

/* One run of the command. */
struct checks {
    /* The levels to check, then any that they are only compared with. */
    struct level **levels;
    size_t count, capacity, checked;
    int chapter; /* that files are judged as; 0 for a player's own */
    bool as_json;
    struct check_options options;
    struct progress *progress;
    size_t done, failed;
    struct quota_tally all, by_chapter[MOST_CHAPTERS + 1];
    enum status status;
};

static void add_level(struct checks *checks, struct level *level)
{
    if (level == NULL) {
        checks->status = STATUS_BAD_INPUT;
        return;
    }
    checks->levels = memory_reserve(checks->levels, &checks->capacity, checks->count + 1,
                                    sizeof(struct level *));
    checks->levels[checks->count++] = level;
}

static void add_argument(struct checks *checks, const struct call *call, const char *name)
{
    struct pack folder = {0};
    struct error error;
    if (campaign_find(name) != 0 || !pack_add_folder(&folder, name, name, &error)) {
        add_level(checks, replay_take_level(call_open_replay(call, name)));
        return;
    }
    if (folder.count == 0)
        checks->status = report_usage("the folder %.200s holds no .yaml level files", name);
    for (size_t i = 0; i < folder.count; i++)
        add_level(checks, replay_take_level(call_open_replay(call, folder.entries[i].path)));
    pack_free(&folder);
}

/* Built-in levels of one chapter, or of all for 0, but for those whose id is there already. */
static void add_campaign(struct checks *checks, int chapter)
{
    for (int number = 1; number <= campaign_level_count(); number++) {
        const struct campaign_entry *entry = campaign_entry(number);
        bool wanted = chapter == 0 || entry->chapter == chapter;
        for (size_t i = 0; i < checks->count; i++)
            wanted &= strcmp(checks->levels[i]->id, entry->id) != 0;
        if (wanted)
            add_level(checks, campaign_load(number));
    }
}

static void fail(struct checks *checks)
{
    if (checks->status == STATUS_DONE)
        checks->status = STATUS_FAILED;
}

/* In a player's own level, only a solution that loses is more than advice. */
static const char *verdict_word(const struct check_report *report, enum check_property property,
                                bool strict)
{
    enum check_verdict verdict = report->findings[property].verdict;
    if (verdict == CHECK_HOLDS)
        return "ok";
    if (verdict == CHECK_SKIPPED)
        return "skipped";
    bool solution_loses = property == CHECK_WINNABLE && report->solution_loses;
    return strict || solution_loses ? "failed" : "advice";
}

static void print_json(const struct level *level, const struct check_report *report, bool strict,
                       bool passed)
{
    json_t *properties = json_array();
    for (enum check_property i = 0; i < CHECK_PROPERTY_COUNT; i++) {
        struct check_finding found = report->findings[i];
        text_clean(found.message);
        json_array_append_new(properties,
                              json_pack("{ss ss ss so sI}", "name", check_property_name(i),
                                        "verdict", verdict_word(report, i, strict), "message",
                                        found.message, "stroke", json_of_path(&found.stroke),
                                        "seed", (json_int_t)found.seed));
    }
    json_print_line(
        stdout,
        json_pack("{ss sb so sb sf si si ss sb so si sf}", "id", level->id, "ok", passed,
                  "properties", properties, "lazy_shape_wins", report->lazy_shape_wins,
                  "difficulty", report->difficulty, "plausible_strokes", report->plausible_strokes,
                  "plausible_wins", report->plausible_wins, "goal", level_goals[level->goal].name,
                  "straight_stroke_earns_three_stars", report->straight.verdict == CHECK_BROKEN,
                  "straight_stroke", json_of_path(&report->straight.stroke), "no_draw_zones",
                  report->no_draw_zones, "no_draw_share", report->no_draw_share));
}

static void print_finding(const struct level *level, const char *verdict, const char *name,
                          struct check_finding found)
{
    text_clean(found.message);
    printf("  %-6s  %s: %s\n", verdict, name, found.message);
    if (found.stroke.count > 0 || found.seed != level_seed(level)) {
        printf("%10s--seed %" PRIu64 " ", "", found.seed);
        print_stroke_option(&found.stroke);
        putchar('\n');
    }
}

static void print_text(const struct level *level, const struct check_report *report, bool strict,
                       bool passed)
{
    printf("%s: %s; difficulty %.1f (%d of %d plausible strokes win)\n", level->id,
           passed ? "ok" : "FAILED", report->difficulty, report->plausible_wins,
           report->plausible_strokes);
    for (enum check_property i = 0; i < CHECK_PROPERTY_COUNT; i++)
        if (report->findings[i].verdict != CHECK_SKIPPED)
            print_finding(level, verdict_word(report, i, strict), check_property_name(i),
                          report->findings[i]);
    print_finding(level, report->straight.verdict == CHECK_HOLDS ? "ok" : "note", "not straight",
                  report->straight);
    struct error remark;
    if (level_holds_bees_back(level, &remark))
        printf("  %-6s  %s\n", "note", remark.message);
}

static void show_progress(void *context, const struct check_progress *step)
{
    const struct checks *checks = context;
    progress_set(checks->progress, "level %zu of %zu, step %d of %d: %s", checks->done + 1,
                 checks->checked, step->done + 1, step->steps, step->doing);
}

static void check_and_print(struct checks *checks, const struct level *level)
{
    checks->options.chapter = checks->chapter > 0 ? checks->chapter : level->campaign.chapter;
    bool strict = checks->options.chapter > 0;
    struct check_report report = check_level(level, &checks->options);
    bool passed = !report.solution_loses;
    for (size_t i = 0; i < CHECK_PROPERTY_COUNT; i++)
        passed &= !strict || report.findings[i].verdict != CHECK_BROKEN;
    checks->failed += !passed;
    quota_count(&checks->all, level, &report);
    quota_count(&checks->by_chapter[checks->options.chapter], level, &report);
    progress_clear(checks->progress);
    if (checks->as_json)
        print_json(level, &report, strict, passed);
    else
        print_text(level, &report, strict, passed);
    output_flush();
    check_report_free(&report);
}

/* With --json, only what is broken is told, and apart from the levels' objects. */
static void print_quota(struct checks *checks, const char *scope, struct quota_finding found,
                        bool binds)
{
    text_clean(found.message);
    if (found.verdict != CHECK_BROKEN) {
        if (!checks->as_json)
            printf("ok: %s%s\n", scope, found.message);
        return;
    }
    fprintf(checks->as_json ? stderr : stdout, "%s: %s%s\n", binds ? "FAILED" : "advice", scope,
            found.message);
    if (binds)
        fail(checks);
}

static void print_chapter_quotas(struct checks *checks)
{
    for (int chapter = 1; chapter <= campaign_chapter_count(); chapter++) {
        struct quota_finding found =
            quota_judge(&checks->by_chapter[chapter], QUOTA_STRAIGHT, chapter);
        char scope[32];
        snprintf(scope, sizeof scope, "in chapter %d, ", chapter);
        if (found.verdict != CHECK_SKIPPED)
            print_quota(checks, scope, found, true);
    }
}

/* Quotas bind the campaign and its chapters, not any few built-in levels. */
static void sum_up(struct checks *checks, bool none_named)
{
    if (checks->failed > 0)
        fail(checks);
    if (checks->checked <= 1)
        return;
    bool binds = none_named || checks->chapter > 0;
    for (enum quota quota = 0; quota < QUOTA_COUNT; quota++)
        if (checks->all.quotas[quota].judged > 0)
            print_quota(checks, "", quota_judge(&checks->all, quota, checks->chapter), binds);
    if (none_named && checks->chapter == 0)
        print_chapter_quotas(checks);
    if (!checks->as_json)
        printf("%zu of %zu levels pass\n", checks->checked - checks->failed, checks->checked);
}

static enum status run(const struct call *call)
{
    static const struct level_number chapters = {"--chapter", "", 1, MOST_CHAPTERS, 1, true, NULL};
    struct checks checks = {.as_json = call_option(call, "json") != NULL,
                            .options.deep = call_option(call, "deep") != NULL};
    double chapter = 0;
    if (!call_number(call, &chapters, &chapter) || !call_jobs(call, &checks.options.jobs))
        return STATUS_BAD_INPUT;
    checks.chapter = (int)chapter;
    if (call->argument_count == 0 && checks.chapter > campaign_chapter_count())
        return report_usage("the last chapter is %d", campaign_chapter_count());
    if (call->argument_count == 0)
        add_campaign(&checks, checks.chapter);
    for (size_t i = 0; i < call->argument_count; i++)
        add_argument(&checks, call, call->arguments[i]);
    checks.checked = checks.count;
    if (checks.count > 0 && (checks.chapter > 0 || checks.levels[0]->campaign.number > 0))
        add_campaign(&checks, 0);
    checks.options.pack = (const struct level *const *)checks.levels;
    checks.options.pack_count = checks.count;
    checks.options.report = show_progress;
    checks.options.context = &checks;
    checks.progress = progress_start();
    for (; checks.done < checks.checked; checks.done++)
        check_and_print(&checks, checks.levels[checks.done]);
    progress_end(checks.progress);
    sum_up(&checks, call->argument_count == 0);
    for (size_t i = 0; i < checks.count; i++)
        level_destroy(checks.levels[i]);
    free(checks.levels);
    return checks.status;
}

const struct command command_check = {
    "check", "[LEVEL...]", "Prove that levels are good ones (default: every built-in one)",
    0,       SIZE_MAX,     {options, jobs_options, json_options},
    run,
};
