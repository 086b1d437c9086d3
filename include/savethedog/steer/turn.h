/* Steering for things that have a heading, and cannot move sideways. */
#pragma once

#include "savethedog/base/geometry.h"

/*
 * The radians to turn from a unit heading towards a direction: the short way round, by `share` of
 * the error so that the turn eases out, and by no more than `most`.
 */
double steer_turn(vec2 heading, vec2 desired, double share, double most);

/* From a point to the nearest wall of a box; negative outside it. */
double steer_clearance(struct bounds box, vec2 point);

/* Away from each wall of a box: nothing at `far` from it, growing to 1 at `near`. */
vec2 steer_inward(struct bounds box, vec2 point, double near, double far);
