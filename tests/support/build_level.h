/* Levels and strokes made in code. */
#pragma once

#include "savethedog/level/level.h"

/* Each result lasts until its section next changes. */
struct level_piece *build_point(struct level *level, enum level_kind kind, vec2 at);
struct level_piece *build_box(struct level *level, enum level_kind kind, vec2 top_left, vec2 size);
struct level_piece *build_hive(struct level *level, vec2 at, int bees);

void build_tuning(struct level *level, enum tunable which, double value);

/* Appends part of an ellipse. Half a turn from PI is a dome, drawn from left to right. */
void build_arc(struct path *stroke, vec2 centre, vec2 radii, double from_radians, double radians,
               int segments);
