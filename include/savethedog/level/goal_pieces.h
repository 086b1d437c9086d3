/* The pieces that a level's goal is played for. */
#pragma once

#include "savethedog/level/level.h"

size_t level_count_of_kind(const struct level *level, enum level_kind kind);

/* Whether its goal is for two dogs to get to each other. */
bool level_is_of_meeting(const struct level *level);

/* Fails if the goal lacks its pieces, or if there is a bone or bear that it ignores. */
bool level_check_goal(const struct level *level, struct error *error);
