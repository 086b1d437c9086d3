#include "thrift.h"

#include <stdio.h>
#include <stdlib.h>

/* The length of the colour or attribute that starts the parameters. */
static size_t setting_length(const char *parameters, long code)
{
    size_t length = strcspn(parameters, ";m");
    if ((code == 38 || code == 48) && parameters[length] == ';')
        for (int more = parameters[length + 1] == '5' ? 2 : 4;
             more > 0 && parameters[length] == ';'; more--)
            length += 1 + strcspn(parameters + length + 1, ";m");
    return length;
}

/* Only what the display asks ncurses for can appear here: colours, bold, reverse and resets. */
static void take_settings(struct rendition *asked, const char *parameters)
{
    for (;; parameters++) {
        long code = strtol(parameters, NULL, 10);
        int length = (int)setting_length(parameters, code);
        if (code == 0)
            *asked = (struct rendition){0};
        else if (code == 1 || code == 22)
            asked->bold = code == 1;
        else if (code == 7 || code == 27)
            asked->reverse = code == 7;
        else if (code / 10 == 3 || code / 10 == 9)
            snprintf(asked->foreground, sizeof asked->foreground, "%.*s", code == 39 ? 0 : length,
                     parameters);
        else if (code / 10 == 4 || code / 10 == 10)
            snprintf(asked->background, sizeof asked->background, "%.*s", code == 49 ? 0 : length,
                     parameters);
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

static void catch_up(struct thrift *thrift, bool only_background, struct bytes *out)
{
    const struct rendition *asked = &thrift->asked;
    struct rendition *sent = &thrift->sent;
    size_t start = out->size;
    bool inked = !only_background || asked->reverse;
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

void thrift_copy(struct thrift *thrift, const char *text, size_t size, struct bytes *out)
{
    for (const char *end = text + size; text < end;) {
        size_t length = 1;
        if (text[0] == '\033' && text[1] == '[') {
            length = 2 + strspn(text + 2, "0123456789;:?");
            char final = text[length];
            length += final != '\0';
            if (final == 'm') {
                take_settings(&thrift->asked, text + 2);
                text += length;
                continue;
            }
            if (strchr("ABCDGHd", final) == NULL) /* all but cursor moves may paint a background */
                catch_up(thrift, true, out);
        } else if (text[0] == '\017' || strncmp(text, "\033(B", 3) == 0) {
            text += text[0] == '\017' ? 1 : 3; /* back to a character set that was never left */
            continue;
        } else if (strncmp(text, "\033]104", 5) == 0 || strncmp(text, "\033]R", 3) == 0) {
            /* We never change the palette, so resetting it could only undo the user's theme. */
            text += text[2] == 'R' ? 3 : text[5] == '\033' ? 7 : 6;
            continue;
        } else if (text[0] == '\033') {
            catch_up(thrift, false, out); /* so that nothing lands inside a longer sequence */
            length = text[1] == '(' || text[1] == ')' ? 3 : 2;
        } else if ((unsigned char)text[0] >= ' ') {
            catch_up(thrift, text[0] == ' ', out);
            while (((unsigned char)text[length] & 0xc0U) == 0x80)
                length++;
        }
        length = length < (size_t)(end - text) ? length : (size_t)(end - text);
        bytes_append(out, text, length);
        text += length;
    }
}
