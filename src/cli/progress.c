#include "progress.h"

#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

enum { WIDTH = 72 }; /* padding with spaces works on any terminal, even a dumb one */

void progress_show(const char *format, ...)
{
    char text[WIDTH + 1];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (isatty(STDERR_FILENO))
        fprintf(stderr, "%-*s\r", WIDTH, text);
}

void progress_clear(void)
{
    progress_show(" ");
}
