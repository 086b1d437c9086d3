/* Help with a level, in steps: the tip in words, then where to start, then the whole stroke. */
#pragma once

#include "savethedog/render/hud.h"
#include "savethedog/stage/stage.h"
#include "savethedog/ui/app_clock.h"

enum hint_step { HINT_NONE, HINT_TIP, HINT_START, HINT_STROKE, HINT_LESSON };

/* All zero is no hint. HINT_LESSON is the whole stroke with the drag itself explained. */
struct hint {
    enum hint_step step;
    struct path line;          /* what the pen makes of the solution; empty while there is none */
    const struct level *level; /* set once the line has been asked for */
    int jobs;                  /* threads for the search; 0 is every core */
    struct task *search;       /* the solver, while it runs for a level with no stored solution */
    atomic_size_t strokes_tried;
    struct path first_found, best_found; /* strokes */
    atomic_bool has_first;               /* set once that may be read */
};

/* The level must outlive the hint, which must stay where it is. */
void hint_show(struct hint *hint, const struct app *app, const struct level *level,
               enum hint_step step);

/* After the last step it hides again. */
void hint_next(struct hint *hint, const struct app *app, const struct level *level);

/* Takes the solver's answer, if it has one. Call it now and then while `search` is set. */
void hint_poll(struct hint *hint);

void hint_free(struct hint *hint);
void hint_draw_line(const struct hint *hint, const struct painter *painter,
                    const struct level *level, bool labelled);

/* Over all else, and clear of the hint's line, the player's points and the pen. Returns where. */
struct bounds hint_draw_words(const struct hint *hint, const struct painter *painter,
                              const struct stage *stage, const struct path *points,
                              const struct path *pen);
