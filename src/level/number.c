#include "savethedog/level/number.h"

#include <math.h>

#include "savethedog/base/text.h"

bool level_number_parse(const struct level_number *number, const char *text, double *value,
                        struct error *error)
{
    double parsed;
    if (text_is_comma_number(text))
        return error_set(error,
                         "%s is '%.40s', with a comma; use a decimal point and no thousands "
                         "separator, as in 1.5 or 1500",
                         number->key, text);
    if (!text_to_number(text, &parsed))
        return error_set(error, "%s must be a number, such as %.15g, not '%.40s'", number->key,
                         number->standard, text);
    if (parsed < number->least || parsed > number->most)
        return error_set(error, "%s is %.15g, out of range; use %.15g to %.15g", number->key,
                         parsed, number->least, number->most);
    if (number->whole && parsed != floor(parsed))
        return error_set(error, "%s must be a whole number, not %.15g", number->key, parsed);
    *value = parsed;
    return true;
}
