/*
 * Why a round was lost. It is played again to follow whoever ended it, and then again with one
 * force after another taken away: the first whose absence makes a difference is to blame.
 */
#pragma once

#include "savethedog/sim/bookmark.h"
#include "story.h"

enum { LOSS_LOOK_BACK_TICKS = SIM_TICKS_PER_SECOND, LOSS_SENTENCE_SIZE = 128 };

/* Each trial lacks its own force and all those before it. */
enum loss_force { FORCE_NONE, FORCE_SWARM, FORCE_BOMB, FORCE_WIND, FORCE_WELL, FORCE_LINE, FORCES };

/* How a trial stood at the tick of the loss, or at its own end if that came sooner. */
struct loss_trial {
    bool held; /* false if the level has no such force */
    bool harmed, line_burnt;
    struct pose line;
};

/* All zero is none. */
struct loss {
    struct sim_round *lost; /* borrowed */

    enum loss_force force;   /* of the trial under way; FORCES once all are over */
    struct level *level;     /* without the forces so far */
    struct sim_round *trial; /* NULL between trials */
    struct loss_trial trials[FORCES];

    /* The round as it was played, and its tick LOSS_LOOK_BACK_TICKS before the end. */
    struct sim_round *again;
    struct sim_bookmark *last_second;
    struct pose drawn;  /* the line's, as it was let go */
    struct path path;   /* of the bee that stung or else of the dog, a point a tick up to the end */
    bool warped;        /* the path starts at a portal */
    double end_gaps[2]; /* the least between the path and the line's first and last points */
    double line_gap;    /* and any part of the line */
    struct loss_story story;

    char sentence[LOSS_SENTENCE_SIZE]; /* empty until the trials are over */
};

/* The round must be lost, and must outlive this. */
void loss_begin(struct loss *loss, struct sim_round *lost);

/* Works until a time on clock_seconds at the latest. */
void loss_work(struct loss *loss, double deadline);

static inline bool loss_is_working(const struct loss *loss)
{
    return loss->lost != NULL && loss->force < FORCES;
}

/* Whether it ended in harm to a dog, and not for want of time or of a bear. */
bool loss_is_by_harm(const struct sim_view *view);

void loss_free(struct loss *loss);

/* sentence.c: writes the sentence, once the trials are over. */
void loss_write_sentence(struct loss *loss);
