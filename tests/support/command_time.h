#pragma once

/*
 * The CPU time of `savethedog WORDS`, as the quickest of a few runs. A failed check is a result
 * too, so it exits only on status 2 or more.
 */
double command_milliseconds(const char *words);
