/* One line on standard error that rewrites itself, shown only on a terminal. */
#pragma once

void progress_show(const char *format, ...) __attribute__((format(printf, 1, 2)));
void progress_clear(void);
