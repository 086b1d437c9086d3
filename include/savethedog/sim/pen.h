/* The one pen: turns a pointer's path into a line that stays out of obstacles and within the ink.
 */
#pragma once

#include "savethedog/level/level.h"

#define LINE_RADIUS 7.0

struct sim_pen;

/* The level must outlive the pen. */
struct sim_pen *sim_pen_create(const struct level *level);
void sim_pen_destroy(struct sim_pen *pen);

/* Back to a full pen and no line. */
void sim_pen_clear(struct sim_pen *pen);

/* The pointer is now here, with its button down. */
void sim_pen_move(struct sim_pen *pen, vec2 pointer);

/* The pointer positions that counted. Fed to a fresh pen, they give the same line. */
const struct path *sim_pen_stroke(const struct sim_pen *pen);

/* The line so far: smoothed, simplified, whole numbers. Empty if too short to be a line. */
const struct path *sim_pen_line(struct sim_pen *pen);

int sim_pen_ink(struct sim_pen *pen);
bool sim_pen_is_dry(const struct sim_pen *pen);

/* What a fresh pen makes of a whole stroke. The caller frees it. */
struct path sim_line_of_stroke(const struct level *level, const struct path *stroke);
