#include "savethedog/base/error.h"

#include <stdarg.h>
#include <stdio.h>

#include "savethedog/base/text.h"

__attribute__((format(printf, 3, 0))) static void fill(struct error *error, struct place place,
                                                       const char *format, va_list arguments)
{
    error->place = place;
    vsnprintf(error->message, sizeof error->message, format, arguments);
    text_clean(error->message);
}

bool error_set(struct error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fill(error, (struct place){0, 0}, format, arguments);
    va_end(arguments);
    return false;
}

bool error_at(struct error *error, struct place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fill(error, place, format, arguments);
    va_end(arguments);
    return false;
}

void error_describe(const struct error *error, const char *source, char *text, size_t size)
{
    if (error->place.line > 0)
        snprintf(text, size, "%s:%d:%d: %s", source, error->place.line, error->place.column,
                 error->message);
    else
        snprintf(text, size, "%s: %s", source, error->message);
    text_clean(text);
}
