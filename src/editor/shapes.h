/* The geometry of editing one piece. */
#pragma once

#include "savethedog/level/level.h"

#define GRID 16.0 /* units; also the thinnest that a shape may be */
enum { LEAST_CORNERS = 3 };
#define WORLD_BOUNDS ((struct bounds){{0, 0}, {WORLD_WIDTH, WORLD_HEIGHT}})

bool shape_is_under(const struct level_piece *piece, vec2 point, double reach);

void shape_move(struct level_piece *piece, vec2 by);
/* Stretches a box or polygon about its top left. */
void shape_resize(struct level_piece *piece, vec2 size);

/*
 * Handles reshape a piece. A box or polygon has an even one at each corner and an odd one halfway
 * along each side; a circle has four on its rim. A rope has one at each end, and a balloon one at
 * its ring.
 */
int shape_handle_count(const struct level_piece *piece);
vec2 shape_handle(const struct level_piece *piece, int handle);
bool shape_handle_is_corner(const struct level_piece *piece, int handle);
/* Returns the handle's new number: pulling a polygon's side makes a corner there. */
int shape_pull_handle(struct level_piece *piece, int handle, vec2 to);
void shape_remove_corner(struct level_piece *piece, int handle);

/* Stands a dog, a ball, a bear or a flower on anything solid within `reach` above or below its
 * feet. */
void shape_stand(const struct level *level, struct level_piece *piece, double reach);

/* A polygon from a freehand trace. One that does not come back is a skyline, solid below. */
struct path shape_from_trace(const struct path *trace);
