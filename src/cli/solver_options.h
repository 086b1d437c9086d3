/* What the commands that play many rounds have in common. */
#pragma once

#include "command.h"
#include "savethedog/base/geometry.h"

extern const struct command_option jobs_options[]; /* --jobs */

/* Every core unless --jobs says otherwise. False once a bad value has been reported. */
bool call_jobs(const struct call *call, int *jobs);

/* Prints the --stroke option that draws this stroke, without a newline. */
void print_stroke_option(const struct path *stroke);
