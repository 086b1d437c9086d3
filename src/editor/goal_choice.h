#pragma once

#include "draft.h"

/*
 * Call it before a commit. A level's first bone or bear brings its goal, and the last one to go
 * takes the goal away again, unless it can do without.
 */
void draft_match_goal_to_pieces(struct draft *draft);
