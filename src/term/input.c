#include "savethedog/term/input.h"

#include <stdlib.h>
#include <string.h>

enum state { GROUND, ESCAPED, CONTROL_SEQUENCE, SHIFTED, OLD_MOUSE, CONSOLE_KEY, COMMAND };

/* Seconds. SSH has been seen to leave 0.2 s between the pieces of one report. */
#define ESCAPE_WAIT 0.3
#define ESCAPE_WAIT_FOR_REPORT 1.5
#define ESCAPE_FORGOTTEN 3.0
#define PASTE_FORGOTTEN 5.0

#define COLOUR_REPLY_BYTES "0123456789abcdefABCDEF;rg:/#"

enum { MOST_NUMBERS = 3 };

static size_t key_event(const struct input_parser *parser, int32_t key, struct input_event *event)
{
    *event = (struct input_event){.kind = parser->pasting ? INPUT_PASTED : INPUT_KEY, .key = key};
    return key != 0;
}

static size_t mouse_event(struct input_parser *parser, int code, bool released, vec2 at,
                          struct input_event *event)
{
    enum { MOTION = 32, WHEEL = 64, EXTRA = 128 };
    struct input_mouse mouse = {.button = (enum input_button)(code & 3), .at = at};
    if (code < 0 || (code & EXTRA) || ((code & WHEEL) && (released || (code & (2 | MOTION)))))
        return 0;
    if (code & WHEEL) {
        mouse = (struct input_mouse){INPUT_WHEEL, INPUT_NO_BUTTON, code & 1 ? 1 : -1, at};
    } else if (code & MOTION) {
        mouse.action = mouse.button == INPUT_NO_BUTTON ? INPUT_HOVER : INPUT_DRAG;
    } else if (released || mouse.button == INPUT_NO_BUTTON) {
        /* The old encoding does not say which button: take it that the left is let go last. */
        if (mouse.button == INPUT_NO_BUTTON)
            mouse.button = parser->held & 4U   ? INPUT_RIGHT_BUTTON
                           : parser->held & 2U ? INPUT_MIDDLE_BUTTON
                                               : INPUT_LEFT_BUTTON;
        mouse.action = INPUT_RELEASE;
        parser->held &= ~(1U << mouse.button);
    } else {
        parser->held = (mouse.button == INPUT_LEFT_BUTTON ? 0 : parser->held) | 1U << mouse.button;
    }
    *event = (struct input_event){.kind = INPUT_MOUSE, .mouse = mouse};
    return 1;
}

static size_t old_mouse_event(struct input_parser *parser, struct input_event *event)
{
    /* Past column 223 the byte is 0 or wraps round; either way it is below the first, 33. */
    const unsigned char *bytes = (const unsigned char *)parser->sequence;
    vec2 at = {(unsigned char)(bytes[1] - 33) + 0.5, (unsigned char)(bytes[2] - 33) + 0.5};
    return mouse_event(parser, bytes[0] - 32, false, at, event);
}

static int32_t key_of_letter(char letter)
{
    static const char letters[] = "ABCDHF";
    if (letter >= 'a' && letter <= 'd') /* rxvt's shifted arrows */
        return (INPUT_UP + letter - 'a') | INPUT_SHIFT;
    if (letter == 'Z')
        return INPUT_TAB | INPUT_SHIFT;
    const char *found = strchr(letters, letter);
    return found != NULL ? INPUT_UP + (int32_t)(found - letters) : 0;
}

static int32_t key_of_sequence(char final, const int *numbers)
{
    static const int32_t numbered[] = {
        0,          INPUT_HOME, 0, INPUT_DELETE, INPUT_END, INPUT_PAGE_UP, INPUT_PAGE_DOWN,
        INPUT_HOME, INPUT_END};
    int32_t key = key_of_letter(final);
    if (final == '~' || final == '$' || final == '^')
        key = numbers[0] > 0 && numbers[0] <= 8 ? numbered[numbers[0]] : 0;
    int modifiers = final == '$' ? 1 : final == '^' ? 4 : int_max(numbers[1] - 1, 0);
    return key == 0 ? 0
                    : key | (modifiers & 1 ? INPUT_SHIFT : 0) | (modifiers & 4 ? INPUT_CTRL : 0);
}

static size_t read_numbers(const char *text, int numbers[MOST_NUMBERS])
{
    size_t count = 0;
    for (char *end = NULL; count < MOST_NUMBERS; text = end + 1) {
        long number = strtol(text, &end, 10);
        numbers[count++] = (int)real_clamp((double)number, -99999, 99999);
        if (*end != ';')
            break;
    }
    return count;
}

static size_t end_sequence(struct input_parser *parser, char final, struct input_event *event)
{
    const char *text = parser->sequence;
    char lead = (char)(text[0] == '<' || text[0] == '?' || text[0] == '>' ? *text++ : '\0');
    int numbers[MOST_NUMBERS] = {0};
    size_t count = read_numbers(text, numbers);
    if (final == '~' && (numbers[0] == 200 || numbers[0] == 201)) {
        parser->pasting = numbers[0] == 200;
        return 0;
    }
    if (lead == '<' && (final == 'M' || final == 'm') && count == 3 && !parser->pasting) {
        vec2 at = {numbers[1] - 0.5, numbers[2] - 0.5};
        if (parser->cell_pixels.x > 0)
            at = (vec2){at.x / parser->cell_pixels.x, at.y / parser->cell_pixels.y};
        return mouse_event(parser, numbers[0], final == 'm', at, event);
    }
    *event = (struct input_event){.mode = numbers[0], .setting = numbers[1]};
    if (lead == '?' && (final == 'c' || final == 'y'))
        event->kind = final == 'c' ? INPUT_IDENTITY_REPLY : INPUT_MODE_REPLY;
    else if (lead == '\0' && final == 'n')
        event->kind = INPUT_STATUS_REPLY;
    else
        return lead == '\0' && !parser->pasting &&
               key_event(parser, key_of_sequence(final, numbers), event);
    return 1;
}

/* The only operating system command that we ask for is "11;rgb:RRRR/GGGG/BBBB". */
static size_t end_command(const struct input_parser *parser, struct input_event *event)
{
    const char *text = parser->sequence;
    if (strncmp(text, "11;rgb:", 7) != 0 || (text = strchr(text, '/')) == NULL)
        return 0;
    bool light = text[1] >= '8'; /* green's first hex digit says most about brightness */
    *event = (struct input_event){.kind = INPUT_BACKGROUND_REPLY, .light = light};
    return 1;
}

static void begin(struct input_parser *parser, enum state state)
{
    parser->state = (int)state;
    parser->length = 0;
    parser->sequence[0] = '\0';
}

static void collect(struct input_parser *parser, unsigned char byte)
{
    if (parser->length + 1 < sizeof parser->sequence) {
        parser->sequence[parser->length++] = (char)byte;
        parser->sequence[parser->length] = '\0';
    }
}

static size_t feed_ground(struct input_parser *parser, unsigned char byte,
                          struct input_event *event)
{
    wchar_t character = byte;
    if (byte < 0x80) {
        parser->character = (mbstate_t){0};
    } else {
        size_t used = mbrtowc(&character, (const char *)&byte, 1, &parser->character);
        if (used == (size_t)-1)
            parser->character = (mbstate_t){0};
        if (used != 1 || character >= INPUT_UP)
            return 0;
    }
    return key_event(parser,
                     byte == '\n'   ? INPUT_ENTER
                     : byte == '\b' ? INPUT_BACKSPACE
                                    : character,
                     event);
}

static size_t feed_sequence(struct input_parser *parser, unsigned char byte,
                            struct input_event *event)
{
    if (parser->length == 0 && (byte == 'M' || byte == '[')) {
        begin(parser, byte == 'M' ? OLD_MOUSE : CONSOLE_KEY);
        return 0;
    }
    /* rxvt ends shifted keys with '$', which elsewhere comes before the last byte. */
    if (byte < '@' && !(byte == '$' && parser->length == 1)) {
        collect(parser, byte);
        return 0;
    }
    parser->state = GROUND;
    return end_sequence(parser, (char)byte, event);
}

static size_t feed_escaped(struct input_parser *parser, unsigned char byte, bool stale,
                           struct input_event *events)
{
    static const char openers[] = "[O]\\";
    static const enum state opened[] = {CONTROL_SEQUENCE, SHIFTED, COMMAND, GROUND};
    const char *opener = byte != 0 && !stale ? strchr(openers, byte) : NULL;
    begin(parser, opener != NULL ? opened[opener - openers] : GROUND);
    if (opener != NULL)
        return 0;
    size_t count =
        !parser->escape_given && !parser->pasting && key_event(parser, INPUT_ESCAPE, events);
    return byte == INPUT_ESCAPE ? count : count + feed_ground(parser, byte, events + count);
}

static size_t feed_state(struct input_parser *parser, unsigned char byte, double now,
                         struct input_event *events)
{
    switch ((enum state)parser->state) {
    case ESCAPED:
        /* In a drag the rest of a report is likelier than '[' from the keyboard, however late. */
        return feed_escaped(parser, byte,
                            parser->held == 0 && now > parser->escape_time + ESCAPE_FORGOTTEN,
                            events);
    case CONTROL_SEQUENCE:
        return feed_sequence(parser, byte, events);
    case SHIFTED:
        if (byte < '@')
            return 0;
        parser->state = GROUND;
        return !parser->pasting &&
               key_event(parser, byte == 'M' ? INPUT_ENTER : key_of_letter((char)byte), events);
    case OLD_MOUSE:
        collect(parser, byte);
        parser->state = parser->length == 3 ? GROUND : OLD_MOUSE;
        return parser->length == 3 && !parser->pasting && old_mouse_event(parser, events);
    case CONSOLE_KEY:
        parser->state = GROUND;
        return 0;
    case COMMAND:
        collect(parser, byte);
        /* What does not start like a reply was Alt and ']', and must not swallow the keyboard. */
        if (byte < ' ' || strchr(COLOUR_REPLY_BYTES, byte) == NULL ||
            parser->length + 1 == sizeof parser->sequence ||
            strncmp(parser->sequence, "11;", (size_t)int_min((int)parser->length, 3)) != 0)
            parser->state = GROUND;
        return byte < ' ' ? end_command(parser, events) : 0;
    default:
        return byte == INPUT_ESCAPE ? 0 : feed_ground(parser, byte, events);
    }
}

size_t input_feed(struct input_parser *parser, unsigned char byte, double now,
                  struct input_event events[INPUT_MOST_EVENTS])
{
    /* A paste whose end was lost must not swallow the keyboard for good. */
    if (now > parser->byte_time + PASTE_FORGOTTEN)
        parser->pasting = false;
    parser->byte_time = now;
    /* In an old report, column 251 wraps round to the same byte as Esc. */
    bool is_column = parser->state == OLD_MOUSE && parser->length == 1 && !parser->pasting;
    size_t count = feed_state(parser, byte, now, events);
    if (byte == INPUT_ESCAPE && !is_column) {
        parser->state = ESCAPED;
        parser->escape_given = false;
        parser->escape_time = now;
    }
    return count;
}

double input_escape_deadline(const struct input_parser *parser, bool reply_due)
{
    if (parser->state != ESCAPED || parser->escape_given || parser->pasting)
        return INFINITY;
    return parser->escape_time +
           (parser->held != 0 || reply_due ? ESCAPE_WAIT_FOR_REPORT : ESCAPE_WAIT);
}

struct input_event input_give_escape(struct input_parser *parser)
{
    parser->escape_given = true;
    return (struct input_event){.kind = INPUT_KEY, .key = INPUT_ESCAPE};
}
