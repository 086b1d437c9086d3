/* What goals share: a dog that comes to harm loses the round. */
#pragma once

#include "savethedog/sim/view.h"

/* Lost by the first harm among the latest tick's events, or else still running. */
struct sim_outcome harm_outcome(const struct sim_view *view);

/* For a goal that must be won in time: lost if the time is up, or else still running. */
struct sim_outcome time_up_outcome(const struct sim_view *view);

/* 1 for a gap of none, and less for every unit more, however many. */
double nearness_of(double gap);

/* Mostly `share` of the way to the goal, and a little for having lasted. */
double progress_with_time(const struct sim_view *view, double share);
