#include "job.h"

#include <stdlib.h>

#include "savethedog/base/clock.h"
#include "savethedog/base/memory.h"
#include "savethedog/base/task.h"
#include "widgets.h"

#define GLANCE_SECONDS 0.1
enum { WIDTH = 44, SWEEP_COLUMNS = 8 };

struct job {
    struct screen screen;
    enum job_kind kind;
    struct level *level;
    job_done *done;
    void *owner;
    double started;
    struct task *task;
    atomic_size_t strokes;
    atomic_int ink;
    struct job_result result; /* the thread's until it has finished */
};

static struct job *job_of(const struct screen *screen)
{
    return (struct job *)screen;
}

static void note_progress(void *context, const struct solve_progress *progress)
{
    struct job *job = context;
    job->strokes = progress->strokes;
    job->ink = progress->ink;
}

static void work(void *context, const atomic_bool *cancel)
{
    struct job *job = context;
    if (job->kind == JOB_SOLVE)
        job->result.solved =
            solve_level(job->level, &(struct solve_options){.seconds = JOB_SOLVE_SECONDS,
                                                            .patience_ticks = SOLVE_USUAL_PATIENCE,
                                                            .cancel = cancel,
                                                            .report = note_progress,
                                                            .context = job});
    else
        job->result.checked =
            check_level(job->level, &(struct check_options){.chapter = 2, .cancel = cancel});
}

/* Neither job knows how long it has to go, so the bar sweeps rather than fills. */
static void draw_sweep(struct canvas *canvas, struct area row, double seconds)
{
    int span = row.columns - SWEEP_COLUMNS;
    int start = abs((int)(seconds * 20 + span) % (2 * span) - span);
    for (int i = 0; i < row.columns; i++) {
        bool lit = i >= start && i < start + SWEEP_COLUMNS;
        canvas_text(canvas, row.column + i, row.row,
                    (struct text_style){lit ? COLOUR_ACCENT : COLOUR_FAINT, COLOUR_NONE, 0},
                    lit ? canvas_symbol(canvas, "━", "=") : canvas_symbol(canvas, "─", "-"));
    }
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    static const struct text_style plain = {COLOUR_TEXT, COLOUR_NONE, 0};
    struct job *job = job_of(screen);
    double seconds = clock_seconds() - job->started;
    struct area inside =
        widget_panel(canvas, WIDTH, 3,
                     job->kind == JOB_SOLVE ? "Solving (Esc cancels)" : "Checking (Esc cancels)");
    draw_sweep(canvas, (struct area){inside.column, inside.row + 1, inside.columns, 1}, seconds);
    if (job->kind == JOB_CHECK) {
        canvas_text(canvas, inside.column, inside.row, plain,
                    "Trying the solution and lazy shapes");
        canvas_printf(canvas, inside.column, inside.row + 2, plain, "%.0f s", seconds);
        return;
    }
    int ink = job->ink;
    canvas_printf(canvas, inside.column, inside.row, plain,
                  "%zu lines tried in %.0f s of %d at most", (size_t)job->strokes, seconds,
                  JOB_SOLVE_SECONDS);
    if (ink > 0)
        canvas_printf(canvas, inside.column, inside.row + 2,
                      (struct text_style){COLOUR_GOOD, COLOUR_NONE, 0},
                      "The best so far takes %d ink", ink);
    else
        canvas_text(canvas, inside.column, inside.row + 2, plain, "No sturdy win yet");
}

static double next_change(const struct screen *screen)
{
    (void)screen;
    return GLANCE_SECONDS;
}

static void advance(struct screen *screen, double seconds)
{
    (void)seconds;
    struct job *job = job_of(screen);
    if (!task_is_done(job->task))
        return;
    app_pop(screen->app);
    job->done(job->owner, &job->result);
}

static void settle_for_best(struct screen *screen, int32_t key)
{
    (void)key;
    task_cancel(job_of(screen)->task);
}

static bool has_best(const struct screen *screen)
{
    return job_of(screen)->ink > 0;
}

static void destroy(struct screen *screen)
{
    struct job *job = job_of(screen);
    task_end(job->task);
    path_free(&job->result.solved.stroke);
    check_report_free(&job->result.checked);
    level_destroy(job->level);
    free(job);
}

static const struct action actions[] = {
    {{INPUT_ENTER}, "Enter", "good enough", NULL, settle_for_best, has_best},
    {.shown = NULL},
};

static const struct screen_type type = {
    .name = "waiting",
    .actions = actions,
    .overlay = true,
    .draw = draw,
    .destroy = destroy,
    .next_change = next_change,
    .advance = advance,
};

void job_start(struct app *app, enum job_kind kind, const struct level *level, job_done *done,
               void *owner)
{
    struct job *job = memory_new(1, sizeof *job);
    job->screen.type = &type;
    job->kind = kind;
    job->level = level_copy(level);
    for (int section = 0; section < LEVEL_SECTION_COUNT; section++)
        for (size_t i = 0; i < level->sections[section].count; i++)
            job->level->sections[section].items[i].place = (struct place){section + 1, (int)i};
    job->done = done;
    job->owner = owner;
    job->started = clock_seconds();
    job->task = task_start(work, job);
    app_push(app, &job->screen);
}
