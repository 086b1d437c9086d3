/* What the files that word a loss share. A function that returns true has written the sentence. */
#pragma once

#include "loss.h"

#define LOSS_MOVED 48.0 /* units; a line that moved this far always matters */

/* sentence.c */
__attribute__((format(printf, 2, 3))) bool loss_say(struct loss *loss, const char *format, ...);
/* Of the line's point that is furthest from where it was. */
double loss_distance_moved(const struct loss *loss, struct pose from, struct pose to);

/* goals.c */
/* What a walker did wrong, if anything, and then `ending`, such as "the time ran out". */
bool loss_say_slip(struct loss *loss, const char *ending);
bool loss_say_line_gave_way(struct loss *loss);
bool loss_say_nectar_ran_out(struct loss *loss);
/* The plain fact, where there was a goal to meet. `fate` is such as "was stung". */
bool loss_say_cut_short(struct loss *loss, const char *fate);
/* For a round in which no dog came to harm. */
bool loss_say_goal_missed(struct loss *loss);

/* fastenings.c */
/* A ring or a nail that the line just missed, or a balloon that popped or flew off with it. */
bool loss_say_fastening_failed(struct loss *loss);
bool loss_say_dogs_balloon_popped(struct loss *loss);
bool loss_say_line_swung(struct loss *loss);
