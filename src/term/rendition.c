#include "rendition.h"

#include <stdlib.h>

/* The codes of Select Graphic Rendition. Each row of ten holds the colours of one sort. */
enum { RESET = 0, BOLD = 1, REVERSE = 7, BOLD_OFF = 22, REVERSE_OFF = 27 };
enum { FOREGROUNDS = 30, LONG_FOREGROUND = 38, DEFAULT_FOREGROUND = 39, BRIGHT_FOREGROUNDS = 90 };
enum { BACKGROUNDS = 40, LONG_BACKGROUND = 48, DEFAULT_BACKGROUND = 49, BRIGHT_BACKGROUNDS = 100 };

/* The length of the colour or attribute that starts the parameters. */
static size_t setting_length(const char *parameters, long code)
{
    size_t length = strcspn(parameters, ";m");
    if ((code != LONG_FOREGROUND && code != LONG_BACKGROUND) || parameters[length] != ';')
        return length;
    /* Either "5;INDEX" or "2;RED;GREEN;BLUE" follows. */
    int more = parameters[length + 1] == '5' ? 2 : 4;
    for (; more > 0 && parameters[length] == ';'; more--)
        length += 1 + strcspn(parameters + length + 1, ";m");
    return length;
}

static void set_colour(char *colour_parameters, const char *parameters, size_t length)
{
    if (length >= RENDITION_COLOUR_SIZE)
        length = 0;
    memcpy(colour_parameters, parameters, length);
    colour_parameters[length] = '\0';
}

void rendition_apply(struct rendition *rendition, const char *parameters)
{
    for (;; parameters++) {
        long code = strtol(parameters, NULL, 10);
        long row = code - code % 10;
        size_t length = setting_length(parameters, code);
        if (code == RESET)
            *rendition = (struct rendition){0};
        else if (code == BOLD || code == BOLD_OFF)
            rendition->bold = code == BOLD;
        else if (code == REVERSE || code == REVERSE_OFF)
            rendition->reverse = code == REVERSE;
        else if (row == FOREGROUNDS || row == BRIGHT_FOREGROUNDS)
            set_colour(rendition->foreground, parameters, code == DEFAULT_FOREGROUND ? 0 : length);
        else if (row == BACKGROUNDS || row == BRIGHT_BACKGROUNDS)
            set_colour(rendition->background, parameters, code == DEFAULT_BACKGROUND ? 0 : length);
        parameters += length;
        if (*parameters != ';')
            return;
    }
}

static void add_setting(struct bytes *out, size_t start, const char *setting)
{
    bytes_append_text(out, out->size == start ? "\033[" : ";");
    bytes_append_text(out, setting);
}

void rendition_send(struct rendition *sent, const struct rendition *asked, bool for_blank,
                    struct bytes *out)
{
    size_t start = out->size;
    bool inked = !for_blank || asked->reverse;
    /* A reset loses the colours too. Any terminal that has the long ones knows a better way. */
    bool has_long_colours = strchr(sent->background, ';') != NULL;
    if (has_long_colours && inked && sent->bold && !asked->bold) {
        add_setting(out, start, "22");
        sent->bold = false;
    }
    if ((sent->reverse && !asked->reverse) || (inked && sent->bold && !asked->bold)) {
        add_setting(out, start, "0"); /* the one way to turn them off that every terminal knows */
        *sent = (struct rendition){0};
    }
    if (asked->reverse && !sent->reverse)
        add_setting(out, start, "7");
    sent->reverse = asked->reverse;
    if (inked && asked->bold && !sent->bold) {
        add_setting(out, start, "1");
        sent->bold = true;
    }
    if (inked && strcmp(asked->foreground, sent->foreground) != 0) {
        add_setting(out, start, asked->foreground[0] != '\0' ? asked->foreground : "39");
        memcpy(sent->foreground, asked->foreground, sizeof sent->foreground);
    }
    if (strcmp(asked->background, sent->background) != 0) {
        add_setting(out, start, asked->background[0] != '\0' ? asked->background : "49");
        memcpy(sent->background, asked->background, sizeof sent->background);
    }
    if (out->size > start)
        bytes_append_text(out, "m");
}
