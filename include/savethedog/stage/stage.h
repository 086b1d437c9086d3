/* A round being shown: keeps it in step with the clock, and draws it. */
#pragma once

#include "savethedog/fx/effects.h"
#include "savethedog/render/hud.h"
#include "savethedog/sim/round.h"
#include "savethedog/ui/screen.h"

/* All zero is an empty stage. */
struct stage {
    struct sim_round *round;
    struct backdrop backdrop;
    struct scene_memory memory;
    struct fx_effects *effects; /* NULL while they are not shown */
    double owed;                /* seconds that have passed but are not yet a whole tick */
    double after_outcome;       /* seconds */
    double ambient,
        ambient_left; /* seconds that wind and water have moved, and may yet, before the round */
    bool paused, fast;
    const char *remark; /* for the top row; NULL for none */
    /* These are kept from round to round. */
    bool slow;
    struct hud_targets targets;
};

/* Takes the round over, in place of the last. */
void stage_set_round(struct stage *stage, struct sim_round *round);
void stage_free(struct stage *stage);

static inline enum sim_phase stage_phase(const struct stage *stage)
{
    return sim_round_view(stage->round)->outcome.phase;
}

/* The player is there: wind and water move for a few seconds more. */
void stage_wake(struct stage *stage);

/* As a screen's `next_change`. */
double stage_next_change(const struct stage *stage);

/* True if the round ended in this call. */
bool stage_advance(struct stage *stage, const struct app *app, double seconds);

/* Where the world lies in the app's window. */
struct viewport stage_viewport(const struct app *app);

/* The world and the status line. Returns the painter, clipped to the world, for drawing more. */
struct painter stage_draw(struct stage *stage, const struct app *app, struct canvas *canvas);
