/* Reading the options that a command was called with. */
#include <assert.h>
#include <string.h>

#include "command.h"
#include "savethedog/base/text.h"
#include "savethedog/level/level.h"

const char *call_option(const struct call *call, const char *name)
{
    for (size_t i = call->option_count; i-- > 0;)
        if (strcmp(call->options[i].name, name) == 0)
            return call->options[i].value;
    return NULL;
}

const char *call_first_option(const struct call *call, const char *const *names)
{
    while (*names != NULL && call_option(call, *names) == NULL)
        names++;
    return *names;
}

bool call_number(const struct call *call, const struct level_number *number, double *value)
{
    assert(text_starts_with(number->key, "--"));
    const char *text = call_option(call, number->key + strlen("--"));
    struct error error;
    if (text == NULL || level_number_parse(number, text, value, &error))
        return true;
    report_error("savethedog", &error);
    return false;
}

bool call_seed(const struct call *call, double *seed)
{
    struct level_number range = level_settings[LEVEL_SEED];
    range.key = "--seed";
    return call_number(call, &range, seed);
}
