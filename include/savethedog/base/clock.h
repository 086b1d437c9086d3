#pragma once

/* Seconds on a clock that never goes back. No round may depend on it. */
double clock_seconds(void);
