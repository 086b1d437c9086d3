/* After a loss: the last second again, slowly, with the path that ended it and the reason. */
#pragma once

#include "loss/loss.h"
#include "savethedog/stage/stage.h"

/* All zero is none. */
struct review {
    struct loss loss;
    enum { REVIEW_OVER, REVIEW_WAITING, REVIEW_SHOWING } state;
    double seconds; /* in that state */
    struct scene_memory memory;
};

/* The round must be lost, and must outlive the review. */
void review_begin(struct review *review, struct sim_round *lost);
void review_free(struct review *review);

/* Goes to the end, where the path and the reason stay. */
void review_skip(struct review *review);

bool review_is_moving(const struct review *review);
void review_advance(struct review *review, const struct app *app, double seconds);

/* In place of `stage_draw`, for the stage that has the lost round. */
struct painter review_draw(struct review *review, struct stage *stage, const struct app *app,
                           struct canvas *canvas);
