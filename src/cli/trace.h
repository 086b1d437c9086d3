/* A round, tick by tick, as JSON Lines. */
#pragma once

#include <stdio.h>

#include "savethedog/sim/round.h"

/* Runs the round to its end, writing a line after each tick. */
void trace_round(struct sim_round *round, FILE *file);
