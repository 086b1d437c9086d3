#include "try_out.h"

#include <stdio.h>
#include <string.h>

#include "job.h"
#include "problem.h"
#include "savethedog/sim/pen.h"
#include "savethedog/stage/give_code.h"

_Static_assert(CHECK_PROPERTY_COUNT + 2 <= FEEDBACK_MOST_LINES, "a check's findings must fit");

enum { MOST_BEE_TICKS = 200000 }; /* of a round that is played while the player waits */

/* SIM_RUNNING if the round is too large to finish. */
static enum sim_phase try_stroke(const struct level *level, const struct path *stroke, int *ink)
{
    struct sim_round *round = sim_round_start(level, level_seed(level), stroke);
    for (size_t work = 0; work < MOST_BEE_TICKS && sim_round_tick(round);)
        work += sim_round_view(round)->bee_count + 1;
    enum sim_phase phase = sim_round_view(round)->outcome.phase;
    *ink = sim_round_view(round)->ink;
    sim_round_destroy(round);
    return phase;
}

bool editor_solution_loses(const struct editor *editor)
{
    const struct level *level = editor_level(editor);
    int ink;
    return level->solution.count > 0 && try_stroke(level, &level->solution, &ink) == SIM_LOST;
}

/* If the level cannot be played, shows why. */
static bool is_playable(struct editor *editor)
{
    struct level_problem problem = workspace_problem(&editor->workspace);
    if (problem.count == 0)
        return true;
    workspace_choose(&editor->workspace, problem.pick);
    app_notify(editor->screen.app, "Mend this first: %s", problem.text);
    return false;
}

void editor_share(struct editor *editor)
{
    if (is_playable(editor))
        give_code(editor->screen.app, editor_level(editor), NULL);
}

static void offer(struct editor *editor, const struct path *stroke, int ink)
{
    struct feedback *feedback = &editor->feedback;
    struct level *proposed = level_copy(editor_level(editor));
    solve_set_stars(proposed, ink);
    feedback_add(feedback, TONE_PLAIN,
                 "Enter keeps it as the solution: three stars up to %.0f ink, two up to %.0f.",
                 proposed->star_ink[1], proposed->star_ink[0]);
    feedback->stroke = path_copy(stroke);
    feedback->seed = level_seed(proposed);
    feedback->ink = ink;
    level_destroy(proposed);
}

void editor_keep_stroke(struct editor *editor)
{
    struct level *level = editor_level(editor);
    path_free(&level->solution);
    level->solution = path_copy(&editor->feedback.stroke);
    solve_set_stars(level, editor->feedback.ink);
    workspace_commit(&editor->workspace);
    feedback_clear(&editor->feedback);
    app_notify(editor->screen.app, "The solution is kept, and shown as a dotted line.");
}

/* The pen's tidy line is a few whole numbers, where the pointer's path may be hundreds. */
static struct path tidiest_win(const struct level *level, const struct path *stroke, int *ink)
{
    struct path line = sim_line_of_stroke(level, stroke);
    int tidy_ink;
    if (line.count < stroke->count && try_stroke(level, &line, &tidy_ink) == SIM_WON) {
        *ink = tidy_ink;
        return line;
    }
    path_free(&line);
    return path_copy(stroke);
}

static void note_outcome(void *owner, struct sim_round *round)
{
    struct editor *editor = owner;
    const struct sim_view *view = sim_round_view(round);
    int ink = view->ink;
    if (view->outcome.phase != SIM_WON || (editor->feedback.ink > 0 && editor->feedback.ink < ink))
        return;
    struct path stroke = tidiest_win(view->level, sim_round_stroke(round), &ink);
    feedback_clear(&editor->feedback);
    feedback_add(&editor->feedback, TONE_GOOD, "Your best line wins with %d ink.", ink);
    offer(editor, &stroke, ink);
    path_free(&stroke);
    app_notify(editor->screen.app, "Esc goes back to the editor, where you can keep this line.");
}

void editor_play(struct editor *editor)
{
    struct app *app = editor->screen.app;
    if (is_playable(editor))
        editor->openers->play(app, level_copy(editor_level(editor)), note_outcome, editor);
}

static void start(struct editor *editor, enum job_kind kind, job_done *done)
{
    if (!is_playable(editor))
        return;
    job_start(editor->screen.app, kind, editor_level(editor), done, editor);
}

static void show_solved(void *owner, const struct job_result *result)
{
    struct editor *editor = owner;
    const struct solve_result *solved = &result->solved;
    if (solved->stroke.count == 0) {
        feedback_add(&editor->feedback, TONE_BAD, "The solver found no sturdy win.");
        feedback_add(&editor->feedback, TONE_PLAIN,
                     "Allow more ink, use fewer bees, or win it yourself with p.");
        return;
    }
    feedback_add(&editor->feedback, TONE_GOOD,
                 "This line takes %d ink, and wins %.0f%% with a shaky hand.", solved->ink,
                 100 * solved->win_rate);
    offer(editor, &solved->stroke, solved->ink);
}

void editor_solve(struct editor *editor)
{
    start(editor, JOB_SOLVE, show_solved);
}

static void choose_piece(struct editor *editor, int id)
{
    const struct level *level = editor_level(editor);
    const struct level_piece *piece = level_find_piece(level, id);
    if (piece == NULL)
        return;
    enum level_section section = level_kinds[piece->kind].section;
    size_t index = (size_t)(piece - level->sections[section].items);
    workspace_choose(&editor->workspace, (struct pick){true, section, index});
}

/* On one line, so that the level stays in sight. */
static void list_what_holds(struct feedback *feedback, const struct check_report *report)
{
    char names[sizeof feedback->lines->text] = "";
    for (enum check_property property = 0; property < CHECK_PROPERTY_COUNT; property++) {
        size_t used = strlen(names);
        if (report->findings[property].verdict == CHECK_HOLDS)
            snprintf(names + used, sizeof names - used, "%s%s", used > 0 ? ", " : "",
                     check_property_name(property));
    }
    if (names[0] != '\0')
        feedback_add(feedback, TONE_GOOD, "%s", names);
}

static void show_checked(void *owner, const struct job_result *result)
{
    struct editor *editor = owner;
    struct feedback *feedback = &editor->feedback;
    const struct check_report *report = &result->checked;
    /* The stroke that is drawn: a lazy one that won, or else the first that shows a fault. */
    const struct check_finding *drawn = &report->findings[CHECK_NOT_LAZY];
    list_what_holds(feedback, report);
    for (enum check_property property = 0; property < CHECK_PROPERTY_COUNT; property++) {
        const struct check_finding *found = &report->findings[property];
        if (found->verdict != CHECK_BROKEN)
            continue;
        if (drawn->stroke.count == 0)
            drawn = found;
        choose_piece(editor, found->piece);
        bool unsolved = property == CHECK_WINNABLE && editor_level(editor)->solution.count == 0;
        feedback_add(feedback, TONE_BAD, "%s: %s%s", check_property_name(property),
                     unsolved ? "no solution is kept; play or solve to get one" : found->message,
                     drawn == found && found->stroke.count > 0 ? " (drawn)" : "");
    }
    struct error remark;
    if (level_holds_bees_back(editor_level(editor), &remark))
        feedback_add(feedback, TONE_PLAIN, "Note: %s.", remark.message);
    feedback_add(feedback, TONE_PLAIN, "Of %d lines that a player might try, %d win.",
                 report->plausible_strokes, report->plausible_wins);
    feedback->stroke = path_copy(&drawn->stroke);
    feedback->seed = drawn->seed;
}

void editor_check(struct editor *editor)
{
    start(editor, JOB_CHECK, show_checked);
}

void editor_watch(struct editor *editor)
{
    if (!is_playable(editor))
        return;
    const struct feedback *feedback = &editor->feedback;
    const struct level *level = editor_level(editor);
    struct attempt attempt = feedback->stroke.count > 0
                                 ? attempt_new(feedback->seed, &feedback->stroke)
                                 : attempt_new(level_seed(level), &level->solution);
    editor->openers->watch(editor->screen.app, replay_create(level_copy(level), attempt));
}
